"""What whoever runs a server may choose. docs/hosting.md explains each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    public_url: str | None = None
    allowed_hosts: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ("127.0.0.1", "::1")
    games_an_hour: int = 2000
    sockets: int = 2500
    jobs: int = 200
    absence: float = 120
    patience: float = 20
