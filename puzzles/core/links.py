"""Links that are meant for another device, such as a phone that scans a QR code."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import urljoin

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from puzzles.plumbing.network import names_on_network


class Link(NamedTuple):
    url: str
    # Whether it opens only on the machine that asked. `{% link_warning %}` says what to do.
    local_only: bool = False

    def __str__(self) -> str:
        return self.url

    @property
    def spoken(self) -> str:
        """As someone would type it."""
        return self.url.removeprefix("https://").removeprefix("http://").removesuffix("/")


def link_to_share(request: HttpRequest, path: str) -> Link:
    """The whole address of `path`, which comes from `reverse`."""
    if settings.PUBLIC_URL:
        return Link(urljoin(settings.PUBLIC_URL, path))
    host, port = split_domain_port(request.get_host())
    if not _is_this_machine(host):
        return Link(request.build_absolute_uri(path))
    listening = _address(request.META["SERVER_NAME"])
    # A browser that says "localhost" from elsewhere came through a container's published port,
    # and the container's own address is of no use to a phone.
    if listening and listening.is_unspecified and _is_this_machine(request.META["REMOTE_ADDR"]):
        return Link(f"{request.scheme}://{names_on_network()[0]}{port and f':{port}'}{path}")
    return Link(request.build_absolute_uri(path), local_only=True)


def _is_this_machine(host: str) -> bool:
    if address := _address(host):
        return address.is_loopback or address.is_unspecified
    return host.rpartition(".")[2] == "localhost"


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
