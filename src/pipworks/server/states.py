"""A table as anyone may see it. `models.py` describes these, and a test holds the two equal."""

from typing import Any

from pipworks.server.storage.queries import Stored
from pipworks.server.table import PLAYING, STOPPED

_AS_THEY_ARE = (
    *("id", "ply", "status", "event", "hosts", "away", "public", "assistance", "clock", "clocks"),
    *("resigning", "offering_draw", "rematch"),
)


def summary_of(stored: Stored) -> dict[str, Any]:
    table = stored.table
    dice = {"commitment": table.commitment, "randomness": table.randomness}
    return {name: getattr(table, name) for name in _AS_THEY_ARE} | {
        "game": table.game_text,
        "position": table.position_text,
        "seat": table.position.seat,
        "result": table.result and vars(table.result),
        "stopped": table.reason if table.status == STOPPED else None,
        "seats": table.players,
        "names": table.shown_names,
        "dice": dice | {"secret": stored.revealed_secret} if table.commitment else None,
    }


def state_of(stored: Stored) -> dict[str, Any]:
    moves = stored.table.position.moves() if stored.table.status == PLAYING else []
    return summary_of(stored) | {"moves": list(map(str, moves))}
