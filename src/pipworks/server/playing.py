"""What a seated player may do to a game under way."""

from collections.abc import Sequence
from itertools import pairwise

from pipworks.core.errors import IllegalMoveError, ParseError
from pipworks.core.game import PASS, rival
from pipworks.games import kit_of
from pipworks.server.errors import ForbiddenError
from pipworks.server.history import line_of
from pipworks.server.storage import queries
from pipworks.server.storage.queries import Stored
from pipworks.server.table import MOVE, PLAYING, Table
from pipworks.server.tables import Change, Tables, require_seats


def move(
    tables: Tables, game_id: str, tokens: Sequence[str], ply: int, text: str, seen: int | None
) -> Stored:
    with tables.changing(game_id) as change:
        table = change.table
        if ply < table.ply:
            _require_repeat(change, tokens, ply, text)
            return change.stored
        seats = change.playing_seats(tokens)
        if ply > table.ply or not (seen is None or table.turn_event <= seen <= table.event):
            raise change.conflict(f"the game stands at ply {table.ply}, event {table.event}")
        _require_turn(table, table.position.seat, seats)
        change.referee.play(kit_of(table.game).parse_move(text))
    return change.outcome


def _require_turn(table: Table, seat: str, held: list[str]) -> None:
    if seat not in held:
        raise ForbiddenError(f"that move is for {kit_of(table.game).seat_names[seat]} to make")


def _require_repeat(change: Change, tokens: Sequence[str], ply: int, text: str) -> None:
    """A move sent again is acknowledged again. Any other comes too late."""
    table = change.table
    seats = require_seats(change.db, table.id, tokens)
    played = queries.move_at(change.db, table.id, ply).details
    try:
        is_same = str(kit_of(table.game).parse_move(text)) == played["move"]
    except ParseError:
        is_same = False
    if not is_same:
        raise change.conflict(f"{played['move']} was already played on that turn")
    _require_turn(table, played["seat"], seats)


def move_for_computer(tables: Tables, thought_about: Table, text: str) -> None:
    """Play a bot's move, unless the turn is no longer the one that it thought about."""
    with tables.changing(thought_about.id) as change:
        if change.table.level_to_move and change.table.turn_event == thought_about.turn_event:
            change.referee.play(text)


def take_back(tables: Tables, game_id: str, tokens: Sequence[str], ply: int | None) -> Stored:
    """Undo the last move that these seats chose before `ply`, and all that followed it."""
    with tables.changing(game_id) as change:
        table, seats = change.table, change.playing_seats(tokens)
        if not table.assistance:
            raise ForbiddenError("this table does not allow take-backs")
        if ply is not None and ply > table.ply:  # As when the same request comes twice.
            raise change.conflict(f"the game stands at ply {table.ply}")
        line = line_of(queries.events_between(change.db, game_id, 0, table.event))
        for before, event in reversed(list(pairwise(line))):
            is_theirs = event.type == MOVE and event.details["seat"] in seats
            if is_theirs and event.details["move"] != PASS:
                change.referee.take_back(event.details["seat"], before)
                break
        else:
            raise IllegalMoveError("there is no move of yours to take back")
    return change.outcome


def set_resigning(tables: Tables, game_id: str, tokens: Sequence[str], resigning: bool) -> Stored:
    with tables.changing(game_id) as change:
        for seat in _one_teams_seats(change, tokens):
            if change.table.status == PLAYING:
                (change.referee.resign if resigning else change.referee.play_on)(seat)
    return change.outcome


def set_drawing(tables: Tables, game_id: str, tokens: Sequence[str], is_willing: bool) -> Stored:
    with tables.changing(game_id) as change:
        game, (seat, *_) = change.table.game, _one_teams_seats(change, tokens)
        if not kit_of(game).has_draws:
            raise IllegalMoveError(f"there is no draw in {game.title}")
        if not change.table.people_of(rival(game.team_of(seat))):
            raise IllegalMoveError("the computer always plays on")
        (change.referee.offer_draw if is_willing else change.referee.decline_draw)(seat)
    return change.outcome


def _one_teams_seats(change: Change, tokens: Sequence[str]) -> list[str]:
    table, seats = change.table, change.playing_seats(tokens)
    if len({table.game.team_of(seat) for seat in seats}) > 1:
        raise ParseError("these tokens hold seats of both teams: send one team's")
    return seats
