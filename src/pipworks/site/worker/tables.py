"""The routes of a table. Every person at it is on this one screen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from pipworks.app.tables.concession import is_hopeless
from pipworks.app.tables.messages import Update
from pipworks.app.tables.state import Summary
from pipworks.app.views.ratings import Flaw, RatedGame, rated_game
from pipworks.core import dice
from pipworks.games import load_written
from pipworks.play.actions import Player
from pipworks.play.clocks import Clock
from pipworks.play.errors import ConflictError
from pipworks.play.referee import Referee
from pipworks.play.seating import HUMAN, OPEN, seat_named, swapped
from pipworks.play.table import OVER, Table, new_game_id
from pipworks.play.terms import Terms, rematch_terms
from pipworks.site.worker import thinking
from pipworks.site.worker.request import Request
from pipworks.site.worker.saves import Save


@dataclass(frozen=True)
class ComputersTurn:
    game: str
    position: str
    level: str
    seed: int
    turn_event: int
    least_seconds: float


@dataclass(frozen=True)
class News:
    """For the page that shows a game, which also has its clock read and its computer think."""

    update: Update
    at: float
    """The time of the last event."""
    is_clock_running: bool
    turn: ComputersTurn | None


def seats_of_people(table: Table) -> dict[str, str]:
    """Each with its token."""
    return {seat: seat for seat, player in table.players.items() if player == HUMAN}


def _set_up(request: Request, terms: Terms) -> Save:
    secret = dice.new_secret()
    referee = Referee.for_new_table(new_game_id(), secret, terms.checked())
    return request.keep(Save.new(referee, secret, request.now))


def _admitted(save: Save) -> dict[str, Any]:
    return vars(save.stored.summary) | {"tokens": seats_of_people(save.table), "invitation": None}


def _create(request: Request) -> dict[str, Any]:
    asked = request.json
    game, clock = load_written(asked["game"]), asked.get("clock")
    start = game.parse(asked["position"]) if asked.get("position") else game.start()
    rest = {name: asked[name] for name in ("assistance", "clock_waits", "pace") if name in asked}
    terms = Terms(start, asked["seats"], asked.get("names", {}), clock and Clock(**clock), **rest)
    return _admitted(_set_up(request, terms))


def _state(request: Request, game_id: str) -> Summary:
    return request.save_of(game_id).stored.summary


def _acting(action: Callable[..., object]) -> Callable[[Request, str], Summary]:
    def act(request: Request, game_id: str) -> Summary:
        with request.changing(game_id) as you:
            action(you, **request.json)
        return _state(request, game_id)

    return act


def _claim(request: Request, game_id: str, seat: str) -> dict[str, Any]:
    with request.changing(game_id) as you:
        table = you.referee.table
        if table.players[seat := seat_named(table.game, seat)] == OPEN:
            you.referee.seat(seat, table.names.get(seat), request.json.get("randomness"), False)
    return _admitted(request.save_of(game_id))


def _sit(request: Request, game_id: str) -> dict[str, Any]:
    """A seat is open only if a tab was closed in the midst of setting the table up."""
    for seat in request.save_of(game_id).table.players:
        _claim(request, game_id, seat)
    return _admitted(request.save_of(game_id))


def _rematch(request: Request, game_id: str) -> dict[str, Any]:
    save = request.save_of(game_id)
    table = save.table
    if table.status not in OVER:
        raise ConflictError("the game is not over yet")
    if table.rematch in request.games:
        following = request.save_of(table.rematch)
    else:
        start = table.game.parse(save.rows[0]["position"])
        following = _set_up(request, rematch_terms(table, start))
        with request.changing(game_id) as you:
            you.referee.announce_rematch(request.seats[0], following.table.id)
    invitations = {swapped(table.game, seat): "" for seat in request.seats}
    return vars(following.stored.summary) | {"invitations": invitations}


def _news(request: Request, game_id: str, after: int = 0, at: str = "") -> News:
    """`at` is the time of the event last heard. An import may have put another log in its place."""
    save = request.save_of(game_id)
    table, turn = save.table, None
    if at and [row["at"] for row in save.rows[after - 1 : after]] != [float(at)]:
        raise ConflictError("the game has been replaced")
    if level := table.level_to_move:
        when = (table.turn_event, table.least_seconds_to_move)
        turn = ComputersTurn(table.game_text, table.position_text, level, table.seed_to_move, *when)
    update = Update(events=save.events(after), state=save.stored.summary)
    return News(update, save.rows[-1]["at"], bool(table.seat_on_the_clock), turn)


def _rated(request: Request, game_id: str) -> RatedGame | None:
    """It is also handed the heads of the game's other versions."""
    save = request.save_of(game_id)
    rated, known = rated_game(save.table, save.events()), save.particulars
    others = (kept["head"].get("version_of") for kept in request.games.values())
    flaws: dict[Flaw, bool] = {
        "take-back": bool(known and known.undone),
        "two versions": save.game_id in others,
        "imported": bool(save.origin) and not (known and known.is_unaided),
    }
    flaw = next((flaw for flaw, is_there in flaws.items() if is_there), None)
    return rated and replace(rated, flaw=rated.flaw or flaw)


def _resignation_offer(request: Request, game_id: str, again: bool = False) -> str | None:
    """This thinks, and leaves the clocks to the requests that do not."""
    table = request.save_of(game_id).table
    request.changed.clear()
    if levels := table.levels_that_may_resign:
        thinking.load_engine(table.game.name)
    return table.position_text if levels and is_hopeless(table.position, levels, again) else None


def _accept_resignation(you: Player, offered_in: str | None) -> None:
    table = you.referee.table
    you.accept_resignation(table if offered_in == table.position_text else None)


_GAME, _UI = "/api/games/{game_id}", "/ui/games/{game_id}"
ROUTES: dict[str, Callable[..., object]] = {
    "POST /api/games": _create,
    f"GET {_GAME}": _state,
    f"POST {_GAME}/seats/{{seat}}": _claim,
    f"POST {_GAME}/arrival": _acting(Player.arrive),
    f"POST {_GAME}/moves": _acting(lambda you, ply, move, event=None: you.move(ply, move, event)),
    f"POST {_GAME}/take-back": _acting(Player.take_back),
    f"POST {_GAME}/resignation": _acting(lambda you: you.set_resigning(True)),
    f"DELETE {_GAME}/resignation": _acting(lambda you: you.set_resigning(False)),
    f"POST {_GAME}/draw": _acting(lambda you, **body: you.set_drawing(True, **body)),
    f"DELETE {_GAME}/draw": _acting(lambda you: you.set_drawing(False)),
    f"POST {_GAME}/rematch": _rematch,
    f"POST {_UI}/sit": _sit,
    f"GET {_UI}/events": _news,
    f"POST {_UI}/computer": _acting(lambda you, **found: you.referee.play_for_computer(**found)),
    f"GET {_UI}/rated": _rated,
    f"GET {_UI}/concession": _resignation_offer,
    f"POST {_UI}/concession": _acting(_accept_resignation),
}
