"""Links that another device can open, and short codes for people to read aloud and type."""

import secrets
import socket
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urljoin

import psutil
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from puzzles.web.clients import parse_address

# No vowels, so that a code spells nothing. No digits, so that a phone needs one keyboard.
# Of letters that sound alike, such as B, D, P and T, or M and N, only one is here.
CODE_ALPHABET = "BFHJLMQRSWXZ"
CODE_LENGTH = 6
# Set on a frame's request: the address of the page around it, or "".
HOST_PAGE = "host_page"


class ShareLink(NamedTuple):
    url: str
    # Whether it opens only on the machine that asked. `{% link_warning %}` says what to do.
    local_only: bool = False

    def __str__(self) -> str:
        return self.url

    @property
    def spoken(self) -> str:
        """As someone would type it."""
        return self.url.removeprefix("https://").removeprefix("http://").removesuffix("/")


def link_to_share(request: HttpRequest, path: str) -> ShareLink:
    """The whole address of `path`, which comes from `reverse`."""
    if settings.PUBLIC_URL:
        return ShareLink(urljoin(settings.PUBLIC_URL, path))
    host, port = split_domain_port(request.get_host())
    if not _is_this_machine(host):
        return ShareLink(request.build_absolute_uri(path))
    listening = parse_address(request.META["SERVER_NAME"].strip("[]"))
    # A browser that says "localhost" from elsewhere came through a container's published port,
    # and the container's own address is of no use to a phone.
    if listening and listening.is_unspecified and _is_this_machine(request.META["REMOTE_ADDR"]):
        return ShareLink(f"{request.scheme}://{names_on_network()[0]}{port and f':{port}'}{path}")
    return ShareLink(request.build_absolute_uri(path), local_only=True)


def _is_this_machine(host: str) -> bool:
    if address := parse_address(host.strip("[]")):
        return address.is_loopback or address.is_unspecified
    return host.rpartition(".")[2] == "localhost"


def new_code(length: int = CODE_LENGTH) -> str:
    """No letter comes twice. Six letters give 665,280 codes, so check that it is free."""
    return "".join(secrets.SystemRandom().sample(CODE_ALPHABET, length))


def read_code(typed: str) -> str:
    """A code as it is stored, whatever case, spaces or hyphens it was typed with."""
    return "".join(filter(str.isalnum, typed)).upper()


def names_on_network() -> list[str]:
    """What a phone could call this machine. Nothing is sent to find out."""
    live = [name for name, stats in psutil.net_if_stats().items() if stats.isup]
    addresses = [
        each.address
        for name in live
        for each in psutil.net_if_addrs().get(name, ())
        if each.family == socket.AF_INET and not ip_address(each.address).is_loopback
    ]
    return addresses or [socket.gethostname().partition(".")[0] + ".local"]
