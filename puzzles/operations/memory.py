import ctypes
import platform

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
LARGE_BLOCK = 128 * 1024


def give_back_large_blocks() -> None:
    """Has glibc return each large block to the system as it is freed, and share the rest.

    It starts out that way, but raises its threshold to the largest block freed so far, and gives
    threads heaps of their own. Each then keeps the room that a hash or an old lexicon once took.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
        mallopt(M_ARENA_MAX, 1)
