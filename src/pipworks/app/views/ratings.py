"""What a page needs to keep its player's rating: a game's scale, and what a table counts for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pipworks.bots import level_ratings, measured_game, seconds_at_a_table
from pipworks.bots.ratings import rung_ratings
from pipworks.core.contracts.kit import Kit
from pipworks.core.game import DARK, LIGHT, PASS, Game, rival
from pipworks.games import RETIRED_SCALES, kit_of, load_written, preset_of
from pipworks.games.rule_sets import rule_sets, title_of
from pipworks.play import events
from pipworks.play.events import Event
from pipworks.play.seating import HUMAN, OPEN, Seating, level_of, seats_of
from pipworks.play.table import OVER, Table

Flaw = Literal[
    "position",
    "timed level",
    "take-back",
    "hand-over",
    "not played out",
    "imported",
    "two versions",
]
_FEWEST_MOVES = 2


@dataclass(frozen=True)
class Scale:
    game: str
    """The measured game that it belongs to."""
    title: str
    is_borrowed: bool
    is_retired: bool
    """Then it only keeps its players' ratings, and the levels are those of the nearest scale."""
    least: int
    most: int
    levels: Mapping[str, int]
    timed_levels: Sequence[str]
    """Those that think for longer at a table than when they were measured."""


@dataclass(frozen=True)
class RatedGame:
    """A game between a team of people and one level of the computer."""

    scale: Scale
    seats: Sequence[str]
    """The people's."""
    opponent: int
    first_move: int | None
    """The number of the event in which they first chose a move."""
    flaw: Flaw | None
    """Why it cannot count. Hints leave no trace in a log, so the page sees to those."""
    score: float | None


def scale_of(game: Game) -> Scale | None:
    if not kit_of(game).computer:
        return None
    measured, levels = measured_game(game), level_ratings(game)
    least, *_, most = rung_ratings(game)
    is_retired = False
    if (preset := preset_of(game)) and preset.retired:
        is_retired = True
        measured, (least, most) = game, RETIRED_SCALES[preset.name]
    timed = [level for level in levels if seconds_at_a_table(level)]
    title = title_of(measured, 60)
    return Scale(str(measured), title, measured != game, is_retired, least, most, levels, timed)


def scales_of(kit: Kit[Any, Any]) -> list[Scale]:
    """Every scale on which a browser may have results."""
    if not kit.computer:
        return []
    texts = [*kit.computer.ladder.scales, *(preset.game for preset in kit.presets)]
    games = dict.fromkeys([*(each.game for each in rule_sets(kit)), *map(load_written, texts)])
    return [scale for scale in map(scale_of, games) if scale and not scale.is_borrowed]


def rated_game(table: Table, log: Sequence[Event]) -> RatedGame | None:
    game, (seating, is_reseated) = table.game, _first_seating(log)
    scale, found = scale_of(game), _team_and_level(game, seating)
    if not (scale and found):
        return None
    (team, level), result = found, table.result
    seats = seats_of(game, team)
    moves = [
        event.number
        for event in log
        if isinstance(event, events.Moved) and event.seat in seats and event.move != PASS
    ]
    flaws: dict[Flaw, bool] = {
        "position": log[0].position != str(game.start()),
        "timed level": level in scale.timed_levels,
        "take-back": any(isinstance(event, events.TakenBack) for event in log),
        "hand-over": is_reseated,
        "not played out": table.status in OVER and (not result or len(moves) < _FEWEST_MOVES),
    }
    least, *_, most = rung_ratings(game)
    return RatedGame(
        scale,
        seats,
        scale.levels.get(level) or max(least, min(most, int(level))),
        moves[0] if moves else None,
        next((flaw for flaw, is_there in flaws.items() if is_there), None),
        {team: 1.0, None: 0.5}.get(result.winner, 0.0) if result else None,
    )


def _first_seating(log: Sequence[Event]) -> tuple[Seating, bool]:
    """Who sat when the game began, and whether anyone else has since played a seat."""
    seating: Seating = {}
    is_reseated = False
    for event in log:
        is_full = bool(seating) and OPEN not in seating.values()
        if isinstance(event, events.Created | events.Seated) and not is_full:
            seating |= event.players
        elif isinstance(event, events.Seated | events.BotSeated):
            is_reseated = True
    return seating, is_reseated


def _team_and_level(game: Game, seating: Seating) -> tuple[str, str] | None:
    players = {team: {seating[seat] for seat in seats_of(game, team)} for team in (LIGHT, DARK)}
    for team, own in players.items():
        other, *more = players[rival(team)]
        if own == {HUMAN} and not more and (level := level_of(other)):
            return team, level
    return None
