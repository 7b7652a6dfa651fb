"""How long this process has been able to serve without a break."""

import time

_BREAK_SECONDS = 2.0  # The periodic tasks reach the database far more often than this.


class Uptime:
    def __init__(self) -> None:
        self._since = self._last = time.monotonic()

    def note_success(self) -> None:
        now = time.monotonic()
        if now - self._last > _BREAK_SECONDS:
            self._since = now
        self._last = now

    def note_failure(self) -> None:
        self._since = time.monotonic()

    @property
    def seconds(self) -> float:
        self.note_success()  # A break that has only just ended counts too.
        return self._last - self._since
