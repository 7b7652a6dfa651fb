"""What whoever runs a server may choose. docs/hosting.md explains each."""

from dataclasses import dataclass

UNSTARTED_DAYS = 7
"""How long a table that never started is kept after its last change."""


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
    megabytes_a_day: float = 200
    connections: int = 5
    push_services: tuple[str, ...] = ()
    contact: str | None = None
    members_only: bool = False
