"""What one client may ask of this process. For use on the event loop alone."""

from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from limits import RateLimitItemPerHour
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from pipworks.core.language import number, tr
from pipworks.server.errors import TooManyError
from pipworks.server.runtime.allowance import Allowance
from pipworks.server.settings import Settings
from pipworks.server.storage.clients import client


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
        self.storage = Allowance(settings.megabytes_a_day)

    def new_game(self) -> None:
        if not self._limiter.hit(self._new_games, client.get()):
            most = self._new_games.amount
            raise TooManyError(
                tr(
                    "one address may start {number} games an hour: try again later",
                    number=number(most),
                )
            )

    @contextmanager
    def socket(self) -> Iterator[None]:
        if self.sockets[client.get()] >= self._settings.sockets:
            raise TooManyError(f"one address may hold {self._settings.sockets:,} sockets")
        with _counted(self.sockets):
            yield

    def require_room_for_a_job(self) -> None:
        if self.jobs[client.get()] >= self._settings.jobs:
            raise TooManyError(
                tr("the computer has too much waiting from your address: try again soon")
            )

    def job(self) -> AbstractContextManager[None]:
        return _counted(self.jobs)
