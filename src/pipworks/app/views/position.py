"""A position as the page draws it, and the roll or move that led to it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, cast

from pipworks.app.arguments import Notation
from pipworks.app.operations import Queue, operation
from pipworks.core.contracts.display import Arrangement, Cue, Scene, Threat
from pipworks.core.contracts.narration import Effect, told
from pipworks.core.game import Position, Result
from pipworks.core.language import tr
from pipworks.games import kit_of, load_written

_ROLLING = Cue(sound="rattle", motion="tumble")


@dataclass(frozen=True)
class Outcome:
    winner: Literal["light", "dark"] | None
    reason: str


def outcome_of(result: Result | None) -> Outcome | None:
    return Outcome(cast(Any, result.winner), result.reason) if result else None


@dataclass(frozen=True, kw_only=True)
class CuedEffect(Effect):
    cue: Cue


@dataclass(frozen=True)
class ToldStep:
    kind: Literal["roll", "move"]
    text: str
    seat: str
    words: str
    effects: Sequence[CuedEffect]


@dataclass(frozen=True)
class PossibleRoll:
    roll: str
    chance: float
    words: str


@dataclass(frozen=True)
class Odds:
    risks: Sequence[Threat]
    none: str
    """What to say if there are no risks."""


@dataclass(frozen=True, kw_only=True)
class View(Scene):
    """One view serves both ends of the board, so all who follow a game can share it."""

    position: str
    seat: str
    team: str
    result: Outcome | None
    roll: str | None
    """In words."""
    rolls: Sequence[PossibleRoll]
    """While one is due."""
    standings: Mapping[str, str]
    flipped: Arrangement
    odds: Odds | None
    step: ToldStep | None


@operation("board/views", Queue.PAGES, is_cached=True)
def views(
    game: Notation, position: Notation, steps: Sequence[Notation] = (), odds: bool = False
) -> list[View]:
    """The view after each step in turn or, with no steps, the position's own."""
    rules, found = load_written(game), list[View]()
    each_step: Sequence[str | None] = steps or (None,)
    for step in each_step:
        before = rules.parse(found[-1].position if found else position)
        found.append(view_of(before, step, with_odds=odds))
    return found


def view_of(position: Position, step: str | None = None, *, with_odds: bool = False) -> View:
    """Of a position, or of the one after a step: a roll if one is due, or else a move."""
    if step is None:
        return _view(position, None, with_odds)
    after = position.with_roll(step) if position.rolls() else position.play(step)
    return _view(after, _told(position, step, after), with_odds)


def view_after(before: Position, step: str, after: Position) -> View:
    """As `view_of`, for a step that has been taken already."""
    return _view(after, _told(before, step, after), with_odds=False)


def _view(position: Position, step: ToldStep | None, with_odds: bool) -> View:
    kit = kit_of(position.game)
    in_words, risks = kit.dice.in_words if kit.dice else str, kit.display.risks
    roll = kit.pending_roll(position)
    return View(
        **vars(kit.display.scene(position)),
        position=str(position),
        seat=position.seat,
        team=position.team,
        result=outcome_of(position.result),
        roll=roll and in_words(roll),
        rolls=[_possible(in_words, *each) for each in position.rolls()],
        standings={seat: kit.narration.standing(position, seat) for seat in position.game.seats},
        flipped=kit.display.arrangement(position, True),
        odds=Odds(risks.of(position), risks.none) if with_odds and risks else None,
        step=step,
    )


@lru_cache(maxsize=1024)
def _possible(in_words: Callable[[str], str], roll: str, chance: float) -> PossibleRoll:
    return PossibleRoll(roll, chance, in_words(roll))


def _told(before: Position, text: str, after: Position) -> ToldStep:
    kit, seat = kit_of(before.game), before.seat
    if kit.dice and before.rolls():
        roll = str(kit.dice.pending(after))
        return _rolled(seat, kit.narration.seat_names[seat], roll, kit.dice.in_words)
    move, cues = kit.notation.parse_move(text), kit.display.cues
    effects = [CuedEffect(**vars(e), cue=cues[e.kind]) for e in kit.narration.effects(before, move)]
    return ToldStep("move", str(move), seat, told(effects), effects)


@lru_cache(maxsize=1024)
def _rolled(seat: str, player: str, roll: str, in_words: Callable[[str], str]) -> ToldStep:
    words = tr("{player} rolls {roll}.", player=player, roll=in_words(roll))
    return ToldStep("roll", roll, seat, words, [CuedEffect("rolled", [], words, cue=_ROLLING)])
