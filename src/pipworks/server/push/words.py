"""A notification's sentences."""

import math
from collections.abc import Collection

from pipworks.core.language import tr, tr_count
from pipworks.play.seating import HUMAN
from pipworks.play.table import Table
from pipworks.server.push.notices import Notice


def words_of(notice: Notice, table: Table, seats: Collection[str]) -> dict[str, str]:
    """Its `title` and `body`, for the holder of these seats."""
    others = [seat for seat, who in table.players.items() if who == HUMAN and seat not in seats]
    only, *more = {table.names.get(seat) for seat in others} or {None}
    game, name = table.game.title, None if more else only
    match notice.kind:
        case "ready":
            title = tr("Your game of {game} is ready", game=game)
            named = tr("You are playing with {name}, and every seat is taken.", name=name)
            body = named if name else tr("Every seat is taken.")
        case "turn":
            title = tr("Your turn in {game}", game=game)
            named = tr("{name} is waiting for your move.", name=name)
            body = named if name else tr("The game is waiting for your move.")
        case "rematch":
            title = tr("A rematch of {game}?", game=game)
            named = tr("{name} would like to play again.", name=name)
            body = named if name else tr("You are invited to play again.")
        case "clock":
            title = tr("Your time is running out in {game}", game=game)
            body = _time_left(notice.seconds_left or 0)
    return {"title": title, "body": body}


def _time_left(seconds: float) -> str:
    if (minutes := math.ceil(seconds / 60)) <= 1:
        return tr("You have less than a minute left to move.")
    if minutes <= 60:
        return tr_count(
            "You have less than {count} minute left to move.",
            "You have less than {count} minutes left to move.",
            minutes,
        )
    return tr_count(
        "You have less than {count} hour left to move.",
        "You have less than {count} hours left to move.",
        math.ceil(minutes / 60),
    )
