"""The facts that tell for or against a move, each weighed in pips."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import MAX_PIPS, OPPONENT, VIOLET
from pipworks.games.hue.rules.movegen import die_moves
from pipworks.games.hue.rules.moves import Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching.lines import Change, Line, Turn
from pipworks.games.hue.teaching.coaching.threats import Attack, attacks, claims

_THE_GAME = 200
_FADE = 0.7  # What happens a turn later is so much less sure to follow from the move.
_THREAT = 0.22  # Of a die's worth, for attacking it without taking it.
_SQUARE, _LEAST_SQUARES = 0.3, 3
_BLOCK, _PLANTING, _BARE = 1.6, 0.2, 0.1
_COSTLY_SWING, _COSTLY_TURNS = 8, 3


@dataclass(frozen=True)
class Ending:
    """The line's last turn ends the game."""


@dataclass(frozen=True)
class Threat:
    attacks: Sequence[Attack]


@dataclass(frozen=True)
class Rescue:
    attack: Attack


@dataclass(frozen=True)
class Space:
    """The empty squares of the player and of the opponent, in two positions."""

    worse: tuple[int, int]
    better: tuple[int, int]


@dataclass(frozen=True)
class Block:
    """A die is put on the square that an opposing influence die would step to."""

    position: HuePosition
    step: Step


@dataclass(frozen=True)
class Path:
    """One of the player's influence dice can step towards the middle in one position only."""

    position: HuePosition
    """The one in which it can."""
    step: Step


@dataclass(frozen=True)
class Unpromoted:
    """A step leaves out its promotion."""


@dataclass(frozen=True)
class Unmoved:
    """A die is promoted on the spot, and the better move does that after a step."""


@dataclass(frozen=True)
class Chased:
    """The reply attacks the die that has just acted, and it is moved again."""

    attack: Attack


@dataclass(frozen=True)
class Unowned:
    """Nobody controls the die that is placed."""


@dataclass(frozen=True)
class Planting:
    """A violet is placed where the player controls it, or is the first who can."""

    claim: Promote | None
    """What would give control of it, if nobody has that yet."""


@dataclass(frozen=True)
class Development:
    """A die of one's own is placed or promoted."""


Fact = (
    Ending
    | Change
    | Threat
    | Rescue
    | Space
    | Block
    | Path
    | Unpromoted
    | Unmoved
    | Chased
    | Unowned
    | Planting
    | Development
)


@dataclass(frozen=True)
class WeighedFact:
    fact: Fact
    weight: float
    index: int = 0
    """Of the turn that shows it."""
    is_missed: bool = False
    """Whether it is a merit of the better move, and so lies in that one's line."""
    is_costly: bool = False


def weightiest(facts: Iterable[WeighedFact]) -> WeighedFact | None:
    return max(facts, key=lambda each: each.weight, default=None)


def faults(played: Line, better: Line) -> Iterator[WeighedFact]:
    """Only what differs between the two lines, since the rest is no fault of the move."""
    yield from _endings(played, better)
    yield from _lasting_changes(played, better)
    yield from _threats(played, better)
    yield from _lost_time(played, better)
    yield from _missed_block(played, better)
    yield from _paths(played.turns[0].after, better.turns[0].after, played.seat)
    for index, (worse, other) in enumerate(zip(played.turns[:2], better.turns, strict=False)):
        yield from _space(worse.after, other.after, played.seat, index)
    yield from _placements(played.turns[0], better.turns[0])
    if _develops(better.turns[0]) and played.turns[0].acts_on != better.turns[0].acts_on:
        yield WeighedFact(Development(), _BARE, is_missed=True)


def _prospect(line: Line) -> float:
    """A win is better the sooner it comes, and a loss the later."""
    return (line.score or 0) * _FADE ** len(line.turns)


def _endings(played: Line, better: Line) -> Iterator[WeighedFact]:
    is_worse = _prospect(played) < _prospect(better)
    if (played.score == -1 and is_worse) or (played.score == 0 and better.score in (None, 1)):
        last = len(played.turns) - 1
        yield WeighedFact(Ending(), _THE_GAME * _FADE**last, last, is_costly=last <= _COSTLY_TURNS)
    if better.score == 1 and is_worse:
        last = len(better.turns) - 1
        yield WeighedFact(
            Ending(), _THE_GAME * _FADE ** (last + 0.5), last, True, last <= _COSTLY_TURNS
        )


def _lasting_changes(played: Line, better: Line) -> Iterator[WeighedFact]:
    lead = better.swing - played.swing
    for line, sign in ((played, -1), (better, 1)):
        for identity, change in line.changes:
            index, is_missed = change.index, line is better
            size = min(
                sign * change.gain(line.seat), better.fates[identity] - played.fates[identity]
            )
            # What a side later does to itself, or to dice not yet placed, is not this move's doing.
            is_forced = not index or (change.turn.before.seat == line.seat) == is_missed
            lasts = sign * line.fates[identity] > 0 and identity[0] <= 0
            if size > 0 and is_forced and lasts and (lead > 0 or index <= 1):
                weight = size * _FADE ** (index + is_missed / 2) / (1 if lead > 0 else 3)
                is_costly = min(lead, 2 * size) >= _COSTLY_SWING and index <= _COSTLY_TURNS
                yield WeighedFact(change, weight, index, is_missed, is_costly)


def _influence_steps(position: HuePosition, seat: str) -> list[Step]:
    moves = [] if position.result else die_moves(position, seat)
    return [m for m in moves if isinstance(m, Step) and position.die(m.origin).kind == seat]


def _blocked(turn: Turn) -> list[Step]:
    """The steps of opposing influence dice that a move takes away."""
    steps = _influence_steps(turn.before, OPPONENT[turn.before.seat])
    return [step for step in steps if step.target == turn.acts_on]


def _paths(worse: HuePosition, better: HuePosition, seat: str) -> Iterator[WeighedFact]:
    grid = better.game.grid

    def remoteness(square: int) -> int:
        return sum(grid.distance(square, other) for other in grid.squares)

    for step in _influence_steps(better, seat):
        stands = worse.cells[step.origin] == better.cells[step.origin]
        is_shut = stands and worse.cells[step.target] and worse.die(step.target).kind != seat
        if is_shut and remoteness(step.target) < remoteness(step.origin):
            yield WeighedFact(Path(better, step), _BLOCK * _FADE)


def _missed_block(played: Line, better: Line) -> Iterator[WeighedFact]:
    steps = _blocked(better.turns[0])
    for index, turn in enumerate(played.turns[: _COSTLY_TURNS + 1]):
        if index % 2 and isinstance(turn.move, Step) and turn.move in steps:
            yield WeighedFact(Block(turn.before, turn.move), _BLOCK, index)


def _new_attacks(turn: Turn, seat: str) -> list[Attack]:
    old = {turn.carried(attack.square) for attack in attacks(turn.before, seat)}
    return [attack for attack in attacks(turn.after, seat) if attack.square not in old]


def _pressure(found: Sequence[Attack]) -> float:
    return _THREAT * sum(attack.worth for attack in found[:2])


def _threats(played: Line, better: Line) -> Iterator[WeighedFact]:
    seat, rival = played.seat, OPPONENT[played.seat]
    made, missed = (_new_attacks(line.turns[0], rival) for line in (played, better))
    if (lead := _pressure(missed) - _pressure(made)) > 0:
        yield WeighedFact(Threat(missed[:2]), lead, is_missed=True)
    left, avoided = (attacks(line.turns[0].after, seat) for line in (played, better))
    if (lead := _pressure(left[:1]) - _pressure(avoided[:1])) > 0:
        yield WeighedFact(Threat(left[:1]), lead)
    for index in range(1, min(len(played.turns), len(better.turns), _COSTLY_TURNS + 1), 2):
        met, spared = (_new_attacks(line.turns[index], seat) for line in (played, better))
        if (lead := _pressure(met) - _pressure(spared)) > 0:
            yield WeighedFact(Threat(met[:2]), lead * _FADE**index, index)


def _lost_time(played: Line, better: Line) -> Iterator[WeighedFact]:
    first, other = played.turns[0], better.turns[0].move
    move = first.move
    other_promotes = isinstance(other, Promote) or (isinstance(other, Step) and other.promotes)
    if isinstance(move, Step) and not move.promotes and other_promotes:
        is_only_difference = other == Step(move.origin, move.target, move.captures, True)
        if first.before.die(move.origin).pips < MAX_PIPS:
            yield WeighedFact(Unpromoted(), 6 if is_only_difference else 1.2)
    steps_too = isinstance(other, Step) and other.promotes and move == Promote(other.origin)
    if steps_too:
        yield WeighedFact(Unmoved(), 1.5, is_missed=True)
    if isinstance(move, Place | Step) and len(played.turns) > 2:
        again = played.turns[2].move
        for attack in _new_attacks(played.turns[1], played.seat):
            flees = isinstance(again, Step) and not again.captures and again.origin == attack.square
            if attack.square == move.target and flees:
                yield WeighedFact(Chased(attack), 1 + _pressure([attack]), 2)


def _placements(played: Turn, better: Turn) -> Iterator[WeighedFact]:
    if planting := _planting(better):
        if _planting(played):
            return
        yield WeighedFact(planting, _PLANTING, is_missed=True)
    if isinstance(played.move, Place) and played.after.owners[played.move.target] == NOBODY:
        yield WeighedFact(Unowned(), 1.8)


def _empty_squares(position: HuePosition, seat: str) -> tuple[int, int]:
    owners = [position.owners[s] for s in position.game.grid.squares if not position.cells[s]]
    return owners.count(seat), owners.count(OPPONENT[seat])


def _space(
    worse: HuePosition, better: HuePosition, seat: str, index: int = 0
) -> Iterator[WeighedFact]:
    fact = Space(_empty_squares(worse, seat), _empty_squares(better, seat))
    gain = fact.better[0] - fact.better[1] - fact.worse[0] + fact.worse[1]
    if gain >= _LEAST_SQUARES and not (worse.result or better.result):
        yield WeighedFact(fact, _SQUARE * gain * _FADE ** (2 * index), index)


def merits(line: Line) -> Iterator[WeighedFact]:
    """What a move achieves. One that lets the game end at once has nothing else worth saying."""
    first, last, seat = line.turns[0], len(line.turns) - 1, line.seat
    if line.score == 1 or (line.score is not None and last <= 1):
        yield WeighedFact(Ending(), _THE_GAME * _FADE**last, last)
    for identity, change in line.changes:
        gain = min(change.gain(seat), line.fates[identity])
        is_earned = change.turn.before.seat == seat and identity[0] <= 0
        if gain > 0 and is_earned and (line.swing > 0 or not change.index):
            yield WeighedFact(change, gain * _FADE**change.index, change.index)
    still = {attack.square for attack in attacks(first.after, seat)}
    for attack in attacks(first.before, seat):
        square = first.carried(attack.square)
        is_kept = first.after.cells[square] and first.after.sides[square] == seat
        if is_kept and square not in still and line.fates[-1, attack.square] >= 0:
            yield WeighedFact(Rescue(attack), _FADE * attack.worth)
    if made := _new_attacks(first, OPPONENT[seat]):
        yield WeighedFact(Threat(made[:2]), _pressure(made))
    yield from _space(first.before, first.after, seat)
    yield from _paths(first.before, first.after, seat)
    for step in _blocked(first)[:1]:
        yield WeighedFact(Block(first.before, step), _BLOCK / 2)
    if planting := _planting(first):
        yield WeighedFact(planting, _PLANTING)
    if _develops(first):
        yield WeighedFact(Development(), _BARE)


def _planting(turn: Turn) -> Planting | None:
    move, after, seat = turn.move, turn.after, turn.before.seat
    if not isinstance(move, Place) or move.colour != VIOLET:
        return None
    if (owner := after.owners[move.target]) == seat:
        return Planting(None)
    if owner != NOBODY or claims(after, OPPONENT[seat], move.target):
        return None
    return next(map(Planting, claims(after, seat, move.target)), None)


def _develops(turn: Turn) -> bool:
    square, move = turn.acts_on, turn.move
    is_own = square is not None and turn.after.sides[square] == turn.before.seat
    return is_own and not turn.removes and (not isinstance(move, Step) or move.promotes)
