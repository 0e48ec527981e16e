"""Who sent a request, as far as limits go."""

from collections.abc import Mapping
from functools import lru_cache
from ipaddress import IPv6Address, ip_address
from typing import Any

from django.conf import settings

_UNKNOWN = "0.0.0.0"


def address_in(meta: Mapping[str, Any]) -> str:
    """Take the address that the outermost trusted proxy saw. Anything before it is the sender's own word."""
    hops = [*filter(None, meta.get("HTTP_X_FORWARDED_FOR", "").split(",")), meta.get("REMOTE_ADDR", "")]
    return _counted_as(hops[-1 - settings.TRUSTED_PROXY_COUNT :][0].strip()[:64])


def network_in(meta: Mapping[str, Any]) -> str:
    """For what one person must not multiply. An IPv6 customer may be given a whole /48."""
    address = address_in(meta)
    return str(IPv6Address(int(IPv6Address(address)) >> 80 << 80)) if ":" in address else address


@lru_cache(maxsize=4096)
def _counted_as(text: str) -> str:
    """Some proxies add the port, which is new for each connection. One IPv6 household has a whole /64."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return _UNKNOWN
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Address(int(address) >> 64 << 64))
    return str(address)
