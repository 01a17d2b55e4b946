"""This machine's addresses on the local network."""

import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import ip_address

# Linux's requests for an interface's flags and IPv4 address, and the flag of a live link.
SIOCGIFFLAGS, SIOCGIFADDR, IFF_RUNNING = 0x8913, 0x8915, 0x40


def names_on_network() -> list[str]:
    """What a phone could call this machine. Nothing is sent to find out."""
    addresses = [each for each in _interface_addresses() if not ip_address(each).is_loopback]
    return addresses or [socket.gethostname().partition(".")[0] + ".local"]


def _interface_addresses() -> Iterator[str]:
    if sys.platform == "linux":
        from fcntl import ioctl

        with socket.socket() as handle:
            for _, name in socket.if_nameindex():
                request = struct.pack("256s", name.encode())
                with suppress(OSError):
                    (flags,) = struct.unpack_from("H", ioctl(handle, SIOCGIFFLAGS, request), 16)
                    if flags & IFF_RUNNING:
                        yield socket.inet_ntoa(ioctl(handle, SIOCGIFADDR, request)[20:24])
