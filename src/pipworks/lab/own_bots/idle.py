"""Bots' processes between games. Each is kept a while, as loading a bot can be slow."""

import threading
from collections.abc import Hashable

from pipworks.lab.own_bots.process import BotProcess

_MOST, _SECONDS = 4, 10  # A cluster's worker is never told that a run has ended.
_lock = threading.Lock()
_idle: dict[BotProcess, tuple[Hashable, threading.Timer]] = {}


def take(bot: Hashable) -> BotProcess | None:
    with _lock:
        process = next((each for each in _idle if _idle[each][0] == bot and each.is_alive), None)
        if process:
            _idle.pop(process)[1].cancel()
    return process


def keep(bot: Hashable, process: BotProcess) -> None:
    timer = threading.Timer(_SECONDS, _close, [process])
    timer.daemon = True
    with _lock:
        _idle[process] = bot, timer
        surplus = list(_idle)[:-_MOST]
    timer.start()
    for each in surplus:
        _close(each)


def close_all() -> None:
    for process in list(_idle):
        _close(process)


def _close(process: BotProcess) -> None:
    with _lock:
        kept = _idle.pop(process, None)
    if kept:
        kept[1].cancel()
        process.close()
