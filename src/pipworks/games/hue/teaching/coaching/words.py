"""The coach's sentences. "You" is the player whose move is judged."""

from collections.abc import Sequence

from pipworks.core.text import counted, listed, sentence
from pipworks.games.hue.rules.dice import NAMES, OPPONENT
from pipworks.games.hue.rules.grid import SQUARE_NAMES
from pipworks.games.hue.rules.moves import Blast, Place, Promote, Step
from pipworks.games.hue.teaching.coaching.clauses import deed_of, die_on
from pipworks.games.hue.teaching.coaching.facts import (
    Block,
    Chased,
    Development,
    Ending,
    Path,
    Planting,
    Rescue,
    Space,
    Threat,
    Unmoved,
    Unowned,
    Unpromoted,
    WeighedFact,
)
from pipworks.games.hue.teaching.coaching.lines import Change, Line, Turn
from pipworks.games.hue.teaching.coaching.threats import Attack, ControlThreat


def against(weighed: WeighedFact, played: Line, better: Line) -> str:
    other = str(better.turns[0].move)
    if isinstance(weighed.fact, Space) and weighed.index:
        ours, theirs = weighed.fact.better
        instead = f"after {other} and {better.turns[1].move} it is {ours} to {theirs}"
        return f"{_cramped(weighed, played)}; {instead}."
    if not weighed.is_missed:
        return _allowed(weighed, played, other)
    if isinstance(weighed.fact, Unmoved):
        return f"This promotes on the spot, where {other} gains the same pip and a step."
    deed = deed_of(weighed, better)
    if weighed.index == 0:
        return f"This misses {other}, which {deed}."
    return f"This misses {other}: {_later(better, weighed.index, deed)}."


def names_the_better(weighed: WeighedFact, played: Line) -> bool:
    """Whether `against` does."""
    fact = weighed.fact
    is_contrast = isinstance(fact, Space | Block | Path) and not _blocks(fact, played)
    return weighed.is_missed or is_contrast


def _blocks(fact: object, line: Line) -> bool:
    first = line.turns[0]
    target = fact.step.target if isinstance(fact, Path) else None
    return target is not None and first.acts_on == target and not first.before.cells[target]


def veiled(weighed: WeighedFact, played: Line, better: Line) -> str:
    """What is wrong, without naming the better move."""
    if isinstance(weighed.fact, Space) and weighed.index:
        return f"{_cramped(weighed, played)}."
    if not weighed.is_missed:
        return _allowed(weighed, played, "another move")
    match weighed.fact:
        case Ending():
            return (
                f"This misses a move that {'leads to a win' if weighed.index else 'wins at once'}."
            )
        case Change(now=None):
            return f"This misses {'a move that leads to ' * bool(weighed.index)}a capture."
        case Change():
            return "This misses a move that wins a fight for control."
        case Threat():
            return "This misses a move that makes a threat."
        case Planting():
            return "This misses a chance to plant a violet, for one more sphere."
        case Development():
            return "This misses a move that gains more by placing or promoting a die."
    return "This promotes on the spot, though the die could step as well."


def in_favour(weighed: WeighedFact, line: Line) -> str:
    first, seat = line.turns[0], line.seat
    match weighed.fact:
        case Rescue(attack):
            saved = die_on(first.before, attack.square, seat)
            return f"This saves {saved} from {attack.position.describe(attack.move.origin)}."
        case Space(worse, better):
            return (
                f"This gains space: you control {_squares(better, seat)}, "
                f"where it was {worse[0]} to {worse[1]}."
            )
        case Block(position, step):
            die, square = die_on(position, step.origin, seat), SQUARE_NAMES[step.target]
            return f"This keeps {die} from stepping to {square}."
        case Path(position, step):
            die, square = die_on(position, step.origin, seat), SQUARE_NAMES[step.target]
            return f"This clears {square} for {die}."
    return _allowed(weighed, line, "")


def threatened(threat: Attack | ControlThreat, seat: str) -> str:
    target = die_on(threat.position, threat.square, seat)
    if isinstance(threat, Attack):
        return sentence(
            f"{threat.position.describe(threat.move.origin)} can {_verb(threat)} {target}"
        )
    return f"{NAMES[OPPONENT[seat]]}'s {threat.move} would take control of {target}."


def _allowed(weighed: WeighedFact, line: Line, other: str) -> str:
    """For a fact of the move's own line."""
    first, seat = line.turns[0], line.seat
    match weighed.fact:
        case Space(_, (ours, theirs)):
            return f"{_cramped(weighed, line)}; {other} makes it {ours} to {theirs}."
        case Path(position, step):
            die, square = die_on(position, step.origin, seat), SQUARE_NAMES[step.target]
            if _blocks(weighed.fact, line):
                return f"This blocks {die} from stepping to {square}."
            return f"This leaves {square} blocked to {die}, where {other} clears it."
        case Block(position, step):
            die, square = die_on(position, step.origin, seat), SQUARE_NAMES[step.target]
            return f"This lets {die} step to {square}, which {other} would block."
        case Unpromoted():
            return f"This moves {_actor(first)} without the promotion that comes free with a step."
        case Unowned():
            assert isinstance(first.move, Place)
            placed = f"the {NAMES[first.move.colour]} die on {SQUARE_NAMES[first.move.target]}"
            return f"This spends a turn on {placed}, which nobody controls."
        case Chased(attack):
            return (
                f"{_by(line, 1)} attacks {die_on(attack.position, attack.square, seat)}, "
                f"and you spend your next turn, {line.turns[2].move}, moving it again."
            )
        case Threat([attack]) if (
            weighed.index == 0 and attack.position.sides[attack.square] == seat
        ):
            target = die_on(attack.position, attack.square, seat)
            return f"This leaves {target} open to {attack.position.describe(attack.move.origin)}."
    return _in_the_line(weighed, line)


def _cramped(weighed: WeighedFact, line: Line) -> str:
    assert isinstance(weighed.fact, Space)
    reply = f" and {line.turns[1].move}" if weighed.index else ""
    return f"After this{reply} you control {_squares(weighed.fact.worse, line.seat)}"


def _in_the_line(weighed: WeighedFact, line: Line) -> str:
    index, turn = weighed.index, line.turns[weighed.index]
    is_removal = isinstance(weighed.fact, Change) and weighed.fact.now is None
    if index == 1 and is_removal and isinstance(turn.move, Step):
        target = die_on(turn.before, turn.move.target, line.seat)
        return f"This leaves {target} to {turn.before.describe(turn.move.origin)}."
    deed = deed_of(weighed, line)
    return f"This {deed}." if index == 0 else sentence(_later(line, index, deed))


def _later(line: Line, index: int, deed: str) -> str:
    between = [turn.move for turn in line.turns[1:index]]
    return f"{f'after {listed(between)}, ' if between else ''}{_by(line, index)} {deed}"


def _by(line: Line, index: int) -> str:
    turn = line.turns[index]
    if turn.before.seat == line.seat:
        return f"your {turn.move}"
    name = NAMES[turn.before.seat]
    if index > 1:
        return f"{name}'s {turn.move}"
    return (
        f"{name}'s next {'promotion' if isinstance(turn.move, Promote) else 'move'}, {turn.move},"
    )


def _squares(counts: Sequence[int], seat: str) -> str:
    return f"{counted(counts[0], 'empty square')} to {NAMES[OPPONENT[seat]]}'s {counts[1]}"


def _verb(attack: Attack) -> str:
    return "blast" if isinstance(attack.move, Blast) else "take"


def _actor(turn: Turn) -> str:
    assert isinstance(turn.move, Step)
    return die_on(turn.before, turn.move.origin, turn.before.seat)
