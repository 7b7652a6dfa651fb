"""The addresses and names in a server's settings, as people write them."""

import ipaddress
import socket
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlsplit

from pipworks.core.errors import ParseError
from pipworks.core.text import quoted
from pipworks.server.settings import Settings


def checked(settings: Settings, own_names: Iterable[str]) -> Settings:
    """Each in the form that requests are compared with. One that could match none is refused."""
    proxies = [each for text in _split(settings.trusted_proxies) for each in _networks(text)]
    return replace(
        settings,
        public_url=settings.public_url and _origin(settings.public_url, "--public-url"),
        push_services=tuple(
            _origin(url, "--push-service").lower() for url in settings.push_services
        ),
        allowed_hosts=(*map(_name, _split(settings.allowed_hosts)), *map(str.lower, own_names)),
        trusted_proxies=("*",) if "*" in proxies else tuple(proxies),
    )


def _split(texts: Iterable[str]) -> Iterator[str]:
    return (part for text in texts for part in text.replace(",", " ").split())


def _networks(text: str) -> list[str]:
    if text == "*":
        return [text]
    with suppress(ValueError):
        return [str(ipaddress.ip_network(text.strip("[]"), strict=False))]
    with suppress(OSError, UnicodeError):
        found = socket.getaddrinfo(text, None, type=socket.SOCK_STREAM)
        return [str(address[0]) for *_, address in found]
    advice = "an address, a network such as 10.0.0.0/24, or a name that can be looked up"
    raise ParseError(f"--trust-proxy takes {advice}, and {quoted(text)} is none of them")


def _name(text: str) -> str:
    with suppress(ValueError):
        return str(ipaddress.ip_address(text))
    with suppress(ValueError):
        if (name := urlsplit(text if "//" in text else f"//{text}").hostname) and "*" not in name:
            return name.encode("idna").decode()
    raise ParseError(f"--allow-host takes one name, such as games.example.org, not {quoted(text)}")


def _origin(url: str, flag: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc}"
    raise ParseError(f"{flag} must be like https://games.example.org, not {quoted(url)}")
