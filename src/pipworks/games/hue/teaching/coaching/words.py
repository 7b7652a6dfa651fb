"""The coach's sentences. "You" is the player whose move is judged."""

from collections.abc import Sequence

from pipworks.core.contracts.coaching import Habit
from pipworks.core.text import counted, listed, sentence
from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import NAMES, OPPONENT, SEATS, VIOLET
from pipworks.games.hue.rules.grid import SQUARE_NAMES, Square
from pipworks.games.hue.rules.movegen import victims
from pipworks.games.hue.rules.moves import Blast, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching.findings import (
    Block,
    Chased,
    Development,
    Ending,
    Finding,
    Path,
    Rescue,
    Space,
    Threat,
    Unmoved,
    Unowned,
    Unpromoted,
)
from pipworks.games.hue.teaching.coaching.lines import Change, Line, Turn
from pipworks.games.hue.teaching.coaching.threats import Attack, ControlThreat

HABITS = {
    "ending": Habit(
        "overlooking the end of the game",
        "When few influence dice are left, look first for a way for either side to end it.",
    ),
    "material": Habit(
        "leaving dice where they can be taken",
        "Before you move, look at each enemy die: what can it reach, and is its attack enough?",
    ),
    "captures": Habit(
        "missing captures",
        "Each turn, look at what your dice can take, now or after one more pip.",
    ),
    "blasts": Habit(
        "overlooking blasts",
        "An orange can remove every neighbour whose defence is at most its pips. Count them first.",
    ),
    "control": Habit(
        "losing the fight for control",
        "Count the spheres over a die, and count again as they would be after one enemy promotion.",
    ),
    "violets": Habit(
        "neglecting violets",
        "A violet's sphere changes sides with it, so keep yours deep in your own spheres.",
    ),
    "threats": Habit(
        "letting the opponent attack first",
        "Make threats of your own, and promote a die before an attacker is strong enough for it.",
    ),
    "tempo": Habit(
        "wasting turns",
        "Promote whenever you move, and put dice where they will not have to move again.",
    ),
    "space": Habit(
        "giving up space",
        "Walk your influence dice towards the middle as you promote them. Keep their way clear.",
    ),
}


def topic_of(finding: Finding) -> str:
    match finding.fact:
        case Ending():
            return "ending"
        case Change(now=None) as change:
            if isinstance(change.turn.move, Blast):
                return "blasts"
            is_own_gain = change.index % 2 == 0 and change.was != change.turn.before.seat
            return "captures" if is_own_gain else "material"
        case Change(die=die):
            return "violets" if die.kind == VIOLET else "control"
        case Threat() | Rescue():
            return "threats"
        case Space() | Block() | Path():
            return "space"
        case Unowned():
            return "control"
    return "tempo"


def against(finding: Finding, played: Line, better: Line) -> str:
    other = str(better.turns[0].move)
    if isinstance(finding.fact, Space) and finding.index:
        ours, theirs = finding.fact.better
        instead = f"after {other} and {better.turns[1].move} it is {ours} to {theirs}"
        return f"{_cramped(finding, played)}; {instead}."
    if not finding.is_missed:
        return _allowed(finding, played, other)
    if isinstance(finding.fact, Unmoved):
        return f"This promotes on the spot, where {other} gains the same pip and a step."
    deed = _deed(finding, better)
    if finding.index == 0:
        return f"This misses {other}, which {deed}."
    return f"This misses {other}: {_later(better, finding.index, deed)}."


def veiled(finding: Finding, played: Line, better: Line) -> str:
    """What is wrong, without naming the better move."""
    if isinstance(finding.fact, Space) and finding.index:
        return f"{_cramped(finding, played)}."
    if not finding.is_missed:
        return _allowed(finding, played, "another move")
    match finding.fact:
        case Ending():
            return (
                f"This misses a move that {'leads to a win' if finding.index else 'wins at once'}."
            )
        case Change(now=None):
            return f"This misses {'a move that leads to ' * bool(finding.index)}a capture."
        case Change():
            return "This misses a move that wins a fight for control."
        case Threat():
            return "This misses a move that makes a threat."
        case Development():
            return "This misses a move that gains more by placing or promoting a die."
    return "This promotes on the spot, though the die could step as well."


def in_favour(finding: Finding, line: Line) -> str:
    first, seat = line.turns[0], line.seat
    match finding.fact:
        case Rescue(attack):
            saved = _named(first.before, attack.square, seat)
            return f"This saves {saved} from {_attacker(attack.position, attack.move)}."
        case Space(worse, better):
            return (
                f"This gains space: you control {_squares(better, seat)}, "
                f"where it was {worse[0]} to {worse[1]}."
            )
        case Block(position, step):
            die, square = _named(position, step.origin, seat), SQUARE_NAMES[step.target]
            return f"This keeps {die} from stepping to {square}."
        case Path(position, step):
            die, square = _named(position, step.origin, seat), SQUARE_NAMES[step.target]
            return f"This clears {square} for {die}."
    return _allowed(finding, line, "")


def threatened(threat: Attack | ControlThreat, seat: str) -> str:
    target = _named(threat.position, threat.square, seat)
    if isinstance(threat, Attack):
        return sentence(f"{_attacker(threat.position, threat.move)} can {_verb(threat)} {target}")
    return f"{NAMES[OPPONENT[seat]]}'s {threat.move} would take control of {target}."


def _allowed(finding: Finding, line: Line, other: str) -> str:
    """For a fact of the move's own line."""
    first, seat = line.turns[0], line.seat
    match finding.fact:
        case Space(_, (ours, theirs)):
            return f"{_cramped(finding, line)}; {other} makes it {ours} to {theirs}."
        case Path(position, step):
            die, square = _named(position, step.origin, seat), SQUARE_NAMES[step.target]
            if first.acts_on == step.target and not first.before.cells[step.target]:
                return f"This blocks {die} from stepping to {square}."
            return f"This leaves {square} blocked to {die}, where {other} clears it."
        case Block(position, step):
            die, square = _named(position, step.origin, seat), SQUARE_NAMES[step.target]
            return f"This lets {die} step to {square}, which {other} would block."
        case Unpromoted():
            return f"This moves {_actor(first)} without the promotion that comes free with a step."
        case Unowned():
            assert isinstance(first.move, Place)
            placed = f"the {NAMES[first.move.colour]} die on {SQUARE_NAMES[first.move.target]}"
            return f"This spends a turn on {placed}, which nobody controls."
        case Chased(attack):
            return (
                f"{_by(line, 1)} attacks {_named(attack.position, attack.square, seat)}, "
                f"and you spend your next turn, {line.turns[2].move}, moving it again."
            )
        case Threat([attack]) if (
            finding.index == 0 and attack.position.sides[attack.square] == seat
        ):
            target = _named(attack.position, attack.square, seat)
            return f"This leaves {target} open to {_attacker(attack.position, attack.move)}."
    return _in_the_line(finding, line)


def _cramped(finding: Finding, line: Line) -> str:
    assert isinstance(finding.fact, Space)
    reply = f" and {line.turns[1].move}" if finding.index else ""
    return f"After this{reply} you control {_squares(finding.fact.worse, line.seat)}"


def _in_the_line(finding: Finding, line: Line) -> str:
    index, turn = finding.index, line.turns[finding.index]
    is_removal = isinstance(finding.fact, Change) and finding.fact.now is None
    if index == 1 and is_removal and isinstance(turn.move, Step):
        target = _named(turn.before, turn.move.target, line.seat)
        return f"This leaves {target} to {_attacker(turn.before, turn.move)}."
    deed = _deed(finding, line)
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


def _deed(finding: Finding, line: Line) -> str:
    """What the finding's turn does, as a clause that follows the name of its move."""
    turn, seat, fact = line.turns[finding.index], line.seat, finding.fact
    if isinstance(fact, Development):
        return _developed(turn)
    if isinstance(fact, Threat):
        targets = [_named(turn.after, attack.square, seat) for attack in fact.attacks]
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
    lost = [_named(turn.before, square, seat) for square in victims(turn.before, turn.move)]
    if not isinstance(turn.move, Blast):
        return f"takes {listed(lost)}" if lost else ""
    orange = _named(turn.before, turn.move.origin, seat)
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
        return f"takes control of {die}{sphere}"
    return (
        f"gives {'you' if change.now == seat else NAMES[str(change.now)]} control of {die}{sphere}"
    )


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


def _squares(counts: Sequence[int], seat: str) -> str:
    return f"{counted(counts[0], 'empty square')} to {NAMES[OPPONENT[seat]]}'s {counts[1]}"


def _verb(attack: Attack) -> str:
    return "blast" if isinstance(attack.move, Blast) else "take"


def _actor(turn: Turn) -> str:
    assert isinstance(turn.move, Step)
    return _named(turn.before, turn.move.origin, turn.before.seat)


def _attacker(position: HuePosition, move: Step | Blast) -> str:
    return position.describe(move.origin)


def _whose(owner: str, seat: str) -> str:
    return "your" if owner == seat else "the" if owner == NOBODY else f"{NAMES[owner]}'s"


def _named(position: HuePosition, square: Square, seat: str) -> str:
    """`your red 4 on c3`, `Dark's influence die on d6`."""
    die = position.die(square)
    name = "influence die" if die.kind in SEATS else die.name
    return f"{_whose(position.sides[square], seat)} {name} on {SQUARE_NAMES[square]}"
