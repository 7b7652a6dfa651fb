"""The parts of a sentence: the name of a die, and what one turn does."""

from pipworks.core.text import listed
from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import NAMES, SEATS, VIOLET
from pipworks.games.hue.rules.grid import SQUARE_NAMES, Square
from pipworks.games.hue.rules.movegen import victims
from pipworks.games.hue.rules.moves import Blast, Place
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching.facts import (
    Development,
    Planting,
    Threat,
    WeighedFact,
)
from pipworks.games.hue.teaching.coaching.lines import Change, Line, Turn


def deed_of(weighed: WeighedFact, line: Line) -> str:
    """What the fact's turn does, as a clause that follows the name of its move."""
    turn, seat, fact = line.turns[weighed.index], line.seat, weighed.fact
    if isinstance(fact, Development):
        return _developed(turn)
    if isinstance(fact, Planting):
        return _planted(fact, turn)
    if isinstance(fact, Threat):
        targets = [die_on(turn.after, attack.square, seat) for attack in fact.attacks]
        return f"threatens {'both ' * (len(targets) > 1)}{listed(targets)}"
    if isinstance(fact, Change) and fact.now is not None:
        return _handover(fact, seat)
    removal = _removal(turn, seat)
    if isinstance(fact, Change):
        return removal
    outcome = {1: "you win", 0: "the game is drawn"}.get(line.score or 0, "you lose")
    if turn.after.result and turn.after.result.reason == "quiet limit":
        return "reaches the limit of quiet turns, and the game is drawn"
    return f"{removal}, and {outcome}"


def _removal(turn: Turn, seat: str) -> str:
    lost = [die_on(turn.before, square, seat) for square in victims(turn.before, turn.move)]
    if not isinstance(turn.move, Blast):
        return f"takes {listed(lost)}" if lost else ""
    orange = die_on(turn.before, turn.move.origin, seat)
    return f"spends {orange} to blast {listed(lost) if lost else 'nothing'}"


def _handover(change: Change, seat: str) -> str:
    actor, place = change.turn.before.seat, SQUARE_NAMES[change.square]
    is_influence = change.die.kind in SEATS
    owner = _whose(change.die.kind if is_influence else change.was, seat)
    die = f"{owner} {'influence die' if is_influence else change.die.name} on {place}"
    sphere = ", sphere and all" * (change.die.kind == VIOLET)
    if change.now == NOBODY:
        return f"leaves {die} in nobody's control"
    if change.now == actor:
        return f"{'regains' if change.die.kind == actor else 'takes'} control of {die}{sphere}"
    return (
        f"gives {'you' if change.now == seat else NAMES[str(change.now)]} control of {die}{sphere}"
    )


def _planted(planting: Planting, turn: Turn) -> str:
    assert turn.acts_on is not None
    planted = f"plants a violet on {SQUARE_NAMES[turn.acts_on]}"
    if not planting.claim:
        return f"{planted}, where it casts a sphere for you"
    caster = die_on(turn.after, planting.claim.origin, turn.before.seat)
    return f"{planted}: one more pip for {caster} would make it yours, sphere and all"


def _developed(turn: Turn) -> str:
    assert turn.acts_on is not None
    die, place = turn.after.die(turn.acts_on), SQUARE_NAMES[turn.acts_on]
    if isinstance(turn.move, Place):
        return f"brings in the {die.name} on {place}, where you control it"
    kind = "influence die" if die.kind in SEATS else NAMES[die.kind]
    if die.casts_sphere:
        return f"raises the defence and the sphere of your {kind} on {place} to {die.pips}"
    return (
        f"raises your {kind} on {place} to an attack of {die.attack} and a defence of {die.defence}"
    )


def _whose(owner: str, seat: str) -> str:
    return "your" if owner == seat else "the" if owner == NOBODY else f"{NAMES[owner]}'s"


def die_on(position: HuePosition, square: Square, seat: str) -> str:
    """`your red 4 on c3`, `Dark's influence die on d6`."""
    die = position.die(square)
    name = "influence die" if die.kind in SEATS else die.name
    return f"{_whose(position.sides[square], seat)} {name} on {SQUARE_NAMES[square]}"
