"""Who a client is, as far as limits go: an IPv4 address, or an IPv6 network."""

import ipaddress
import zlib
from contextvars import ContextVar

client: ContextVar[str] = ContextVar("client", default="")
"""Whom the work in hand is for. Tasks inherit it, so a bot's turns count against their cause."""


def client_at(address: str) -> str:
    """One household has a whole /64 of IPv6 addresses."""
    if ":" not in address:
        return address
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


def client_digest() -> int:
    """Enough to tell clients apart in the lobby, and too little to find one's address."""
    return zlib.crc32(client.get().encode()) & 0xFFFF
