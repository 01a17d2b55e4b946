"""Where the server listens, and what to type to reach it."""

import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError


@contextmanager
def reserve_port(host: str, port: int) -> Iterator[str]:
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
