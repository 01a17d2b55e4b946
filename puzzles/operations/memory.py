import ctypes
import platform

M_MMAP_THRESHOLD = -3
LARGE_BLOCK = 128 * 1024


def give_back_large_blocks() -> None:
    """Has glibc return each large block to the system as it is freed.

    It starts out that way, but raises its threshold to the largest block freed so far. Each thread
    then keeps the room that a password's hash, or an old lexicon's tables, once took.
    """
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
