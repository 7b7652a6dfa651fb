"""One moment of a game, as the page draws it."""

from itertools import pairwise
from typing import Any

from pipworks.bots.workers import Workers
from pipworks.games import kit_of
from pipworks.server.models import State
from pipworks.server.table import MOVE, PLAYING, Event, Table
from pipworks.server.tables import Tables


def frame(tables: Tables, workers: Workers, game_id: str, number: int | None) -> dict[str, Any]:
    """The game just after an event, or as it stands now."""
    table = tables.get(game_id)
    game, kit = table.game, kit_of(table.game)
    number = min(number or table.event, table.event)
    # Enough for every seat's last roll and move.
    events = tables.events(game_id, max(0, number - 2 * len(game.seats) - 3), number)
    position = game.parse(events[-1].position)
    scene = kit.scene(position)
    is_live = number == table.event and table.status == PLAYING
    turns = [(before, event) for before, event in pairwise(events) if event.type == MOVE]
    return {
        "event": number,
        "state": State.of(table).model_dump(exclude={"moves"}),
        "seat": position.seat,
        "standings": {seat: kit.standing(position, seat) for seat in game.seats},
        "recent": [_turn(table, *turn) for turn in turns[-len(game.seats) :]],
        "sprites": [vars(sprite) for sprite in scene.sprites],
        "spots": [vars(spot) for spot in scene.spots],
        "choices": [vars(choice) for choice in scene.choices] if is_live else [],
        "compiling": bool(table.level_to_move) and not workers.is_ready(game.name),
        "prompt": scene.prompt,
    }


def _turn(table: Table, before: Event, event: Event) -> dict[str, Any]:
    kit, position = kit_of(table.game), table.game.parse(before.position)
    move = kit.parse_move(event.details["move"])
    return {
        "ply": event.ply,
        "seat": position.seat,
        "text": kit.narrate(position, move),
        "effects": [vars(effect) for effect in kit.effects(position, move)],
    }
