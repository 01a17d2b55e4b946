"""Tells clients apart by the request alone, with no session and no query."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest

# One household or school gets this much of IPv6, and may use any address in it.
IPV6_PREFIX = 64


def client_address(request: HttpRequest) -> str:
    """The peer's address or, if the peer is a trusted proxy, the address that it saw."""
    peer: str = request.META.get("REMOTE_ADDR", "")
    if not _is_within(peer, settings.TRUSTED_PROXIES):
        return peer
    # A proxy adds its entry last. Any before it came from the client.
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip()
    return str(parse_address(forwarded) or peer)


def network_of(address: str) -> str:
    parsed = parse_address(address)
    if isinstance(parsed, IPv6Address):
        return str(IPv6Network((int(parsed), IPV6_PREFIX), strict=False))
    return str(parsed)


def browser_token(request: HttpRequest) -> str:
    """The cookie of a login or a guest. It may be made up, so count the address as well."""
    cookies = request.COOKIES
    return cookies.get(settings.SESSION_COOKIE_NAME) or cookies.get(settings.GUEST_COOKIE_NAME, "")


def _is_within(address: str, networks: tuple[str, ...]) -> bool:
    parsed = parse_address(address)
    return parsed is not None and any(parsed in ip_network(network) for network in networks)


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
