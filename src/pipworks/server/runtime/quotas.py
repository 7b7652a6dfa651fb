"""What one client may ask of this process. For use on the event loop alone."""

import ipaddress
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

from limits import RateLimitItemPerHour
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from pipworks.server.errors import TooManyError
from pipworks.server.settings import Settings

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


@contextmanager
def _counted(counts: Counter[str]) -> Iterator[None]:
    who = client.get()
    counts[who] += 1
    try:
        yield
    finally:
        counts[who] -= 1
        if not counts[who]:
            del counts[who]


class Quotas:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._new_games = RateLimitItemPerHour(settings.games_an_hour)
        self.sockets: Counter[str] = Counter()
        self.jobs: Counter[str] = Counter()

    def new_game(self) -> None:
        if not self._limiter.hit(self._new_games, client.get()):
            most = self._new_games.amount
            raise TooManyError(f"one address may start {most:,} games an hour: try again later")

    @contextmanager
    def socket(self) -> Iterator[None]:
        if self.sockets[client.get()] >= self._settings.sockets:
            raise TooManyError(f"one address may hold {self._settings.sockets:,} sockets")
        with _counted(self.sockets):
            yield

    def require_room_for_a_job(self) -> None:
        if self.jobs[client.get()] >= self._settings.jobs:
            raise TooManyError(
                "the computer has too much waiting from your address: try again soon"
            )

    def job(self) -> AbstractContextManager[None]:
        return _counted(self.jobs)
