"""Where the server listens, and what to type to reach it."""

import errno
import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address

from django.core.management import CommandError

# Linux's requests for an interface's flags and IPv4 address, and the flag of a live link.
SIOCGIFFLAGS, SIOCGIFADDR, IFF_RUNNING = 0x8913, 0x8915, 0x40


@contextmanager
def claim(host: str, port: int) -> Iterator[str]:
    """Makes sure that the port is free and stays ours. Gives the host as a numeric address.

    Granian listens with SO_REUSEPORT, so two servers would each get half of the players. Holding
    the UDP port of the same number keeps a second one out, even while the first is starting.
    """
    family, address = _look_up(host)
    with socket.socket(family, socket.SOCK_DGRAM) as held:
        try:
            held.bind((address, port))
            socket.create_server((address, port), family=family).close()
        except OSError as error:
            reasons = {
                errno.EADDRINUSE: f"Port {port} is already in use. Choose another with --port.",
                errno.EACCES: f"This user may not listen on port {port}. Try --port 8000.",
                errno.EADDRNOTAVAIL: f"{host} is not an address of this machine. Check --host.",
            }
            other = f"Cannot listen on {host}, port {port}: {error.strerror}."
            raise CommandError(reasons.get(error.errno or 0, other)) from None
        yield address


def _look_up(host: str) -> tuple[socket.AddressFamily, str]:
    try:
        # IPv4 sorts first.
        family, *_, (address, *_) = min(socket.getaddrinfo(host.strip("[]"), None))
    except (OSError, UnicodeError):
        raise CommandError(f"{host!r} is not a name or an address. Check --host.") from None
    return family, str(address)


def local_address(address: str) -> str:
    """How this machine reaches a server that listens on `address`."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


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
