"""What a move achieves, each merit weighed in pips."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from pipworks.core.contracts.coaching import Analyst, Phrase, phrase
from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import NAMES, SEATS, VIOLET, Die
from pipworks.games.hue.rules.grid import Square
from pipworks.games.hue.rules.moves import Place, Promote, Step
from pipworks.games.hue.teaching.coaching import traits, words
from pipworks.games.hue.teaching.coaching.lines import Line, Turn, standing_of, worth
from pipworks.games.hue.teaching.coaching.naming import (
    both,
    die_after,
    die_named,
    move_named,
    square_named,
)
from pipworks.games.hue.teaching.coaching.threats import attacked, targets

THE_GAME = 200
# Shares of a die's worth.
_RESCUE, _FREEZING, _WINNING_ATTACK, _THREAT, _COVER = 0.8, 0.7, 0.6, 0.15, 0.3
_PREPARING, _WAITING = 0.12, 0.1
_LEAST_CONTESTED, TRIFLE, _AIM = 5, 1.0, 1.1
_VIOLET, _BLOCK, _ADVANCE, _GROWTH, _SPOILING, _FREE_PIP = 3.2, 2.0, 1.4, 1.2, 1.2, 0.5


@dataclass(frozen=True)
class Merit:
    key: str
    """Of its sentences."""
    plan: str
    weight: float
    square: Square | None = None
    """Of the die that it is about, before the move."""
    blanks: Mapping[str, Phrase | int] = field(default_factory=dict)
    through: int = 1
    """The turn of the line that shows it."""

    def told(self, turn: Turn, sentences: Mapping[str, str] = words.MERITS) -> Phrase:
        named = {} if self.square is None else {"die": die_named(turn.before, self.square)}
        blanks = {"move": move_named(turn), **named, **self.blanks}
        sentence = sentences[self.key]
        if isinstance(turn.move, Place) and not traits.keeps_hold(turn):
            sentence = sentences.get(f"{self.key}, abroad", sentence)
        elif traits.plants_violet(turn) and not traits.plants_in_reach(turn):
            sentence = sentences.get(f"{self.key}, safe", sentence)
        return phrase(sentence, rival=NAMES[turn.rival], **blanks)


def merits(line: Line, analyst: Analyst) -> list[Merit]:
    """The weightiest first."""
    turn = line.first
    turns = analyst.turns_to_win(turn.before, turn.move)
    won = [_win(line, turns)] if turns else []
    if turn.after.result:
        return won
    found = [*won, *(_pinning(line, each) for each in merits_at_a_glance(turn)), *_attacks(line)]
    if all(merit.weight < _GROWTH for merit in found):
        found += _preparations(line)
    return sorted(found, key=lambda merit: -merit.weight)


def merits_at_a_glance(turn: Turn) -> list[Merit]:
    """Those that need no line."""
    rescues = (rescue(turn, square) for square in attacked(turn.before, turn.seat))
    return [*filter(None, rescues), *_dice_won(turn), *_ground_won(turn)]


def _win(line: Line, turns: int) -> Merit:
    before, rival = line.first.before, line.first.rival
    prey = [square for square, die in before.dice().items() if die.kind == rival]
    falls = {square: fall for square in prey if (fall := line.fall(square, 0)) is not None}
    first = min(falls, key=falls.__getitem__, default=prey[0])
    key = "win" if turns == 1 else "forced win"
    return Merit(key, "take", THE_GAME, first, through=2 * turns - 2)


def rescue(turn: Turn, square: Square) -> Merit | None:
    """How a move saves a die that is attacked, if it does."""
    before, now = turn.before, turn.carried(square)
    if now is None or turn.after.sides[now] != turn.seat or traits.exposes(turn, now):
        return None
    origin = targets(before, turn.rival)[square][0].origin
    if turn.carried(origin) is None:
        key, plan = "strike", "take"
    elif not traits.reaches(turn.after, origin, now):
        key, plan = ("flee", "afar") if now != square else ("shield", "shield")
        if key == "shield" and traits.exposes(turn, turn.acts_on) and not _is_cheap(turn):
            return None
    elif turn.after.owners[origin] != turn.rival:
        key, plan = "disarm", "freeze"
    elif turn.promotes and turn.acts_on == now:
        key, plan = "toughen", "outgrow"
    else:
        return None
    blanks = {"attacker": die_named(before, origin)}
    return Merit(key, plan, _RESCUE * worth(before.die(square)), square, blanks)


def _is_cheap(turn: Turn) -> bool:
    return turn.acts_on is None or turn.after.die(turn.acts_on).kind not in SEATS


def _dice_won(turn: Turn) -> Iterator[Merit]:
    before = turn.before
    for square, die in before.dice().items():
        was, now = before.sides[square], turn.holder(square)
        gain = standing_of(now, turn.seat) - standing_of(was, turn.seat)
        if square in turn.taken and was != turn.seat:
            key = "take frozen" if was == NOBODY else "take caster" if die.casts_sphere else "take"
            yield Merit(key, "take", worth(die), square)
        elif now is None or die.kind in SEATS:
            continue
        elif gain > 0 and now == turn.seat:
            key = "gain violet" if die.kind == VIOLET else "gain"
            yield Merit(key, "control", gain * _hold_on(die), square)
        elif gain > 0 and not traits.lead_over(turn.after, square, turn.seat):
            yield Merit("freeze", "freeze", _hold_on(die), square)
        elif _is_contested(turn, square) and traits.covers(turn, square):
            yield Merit(
                "guard" if was == turn.seat else "cover", "control", _COVER * worth(die), square
            )


def _hold_on(die: Die) -> float:
    """A new 1 is not worth the fight."""
    return _FREEZING * worth(die) if die.pips > 1 or die.casts_sphere else TRIFLE


def _is_contested(turn: Turn, square: Square) -> bool:
    """Whether a die of some size stays put, and one sphere would change who has it."""
    is_large = worth(turn.before.die(square)) >= _LEAST_CONTESTED
    stays = turn.carried(square) == square
    return is_large and stays and abs(traits.lead_over(turn.before, square, turn.seat)) <= 1


def _pinning(line: Line, merit: Merit) -> Merit:
    """Freezing a die is worth more if the line then takes it."""
    turn, square = line.first, merit.square
    if merit.key != "freeze" or square is None:
        return merit
    if (attacks := targets(turn.after, turn.seat).get(square)) and (fall := line.fall(square, 1)):
        blanks = {"attacker": die_after(turn, attacks[0].origin)}
        return Merit("pin", "freeze", worth(turn.before.die(square)), square, blanks, fall)
    return merit


def _attacks(line: Line) -> Iterator[Merit]:
    turn, before = line.first, line.first.before
    old = targets(before, turn.seat)
    new = [square for square in attacked(turn.after, turn.rival) if square not in old]
    new = [
        square for square in new if square != turn.acts_on and before.sides[square] == turn.rival
    ]
    for square in new:
        origin, fall = targets(turn.after, turn.seat)[square][0].origin, line.fall(square, 1)
        is_won = fall is not None and fall % 2 == 0
        weight = (_WINNING_ATTACK if is_won else _THREAT) * worth(before.die(square))
        through = fall if fall and is_won else 1
        blanks = {"attacker": die_after(turn, origin)}
        if turn.move == Promote(origin):
            yield Merit("outgrow", "outgrow", weight, square, blanks, through)
        elif is_won and square in new[:2] and len(new) > 1:
            pair = {"die": both(*(die_named(before, each) for each in new[:2]))}
            yield Merit("fork", "take", weight, square, pair, through)
        else:
            yield Merit("attack", "take", weight, square, blanks, through)


def _preparations(line: Line) -> Iterator[Merit]:
    """For a move that does little at once."""
    turn = line.first
    is_armed = traits.spends_on_fighter(turn) and traits.keeps_hold(turn)
    at = turn.acts_on if is_armed else None
    for square, die in turn.before.dice().items():
        if turn.before.sides[square] != turn.rival or square in turn.taken:
            continue
        if (fall := line.fall(square, 1)) and fall % 2 == 0:
            yield Merit("prepare", "take", 1 + _PREPARING * worth(die), square, through=fall)
        is_aimed = at is not None and traits.reaches(turn.after, at, square)
        is_weak = square not in targets(turn.after, turn.seat)
        if die.kind in SEATS and is_aimed and is_weak:
            yield Merit("aim", "outgrow", _AIM, square)


def _ground_won(turn: Turn) -> Iterator[Merit]:
    if (square := turn.acts_on) is None:
        return
    source, at = turn.source(square), {"square": square_named(square)}
    if traits.plants_violet(turn) and turn.after.owners[square] != turn.rival:
        left = turn.after.in_pool(VIOLET)
        key = "violet" if left else "last violet"
        yield Merit(key, "violets", _VIOLET, None, {**at, "count": left})
    if traits.spends_on_fighter(turn):
        for other in traits.barred(turn, turn.rival)[:1]:
            yield Merit("block", "block", _BLOCK, other, at)
    if traits.spoils_corner(turn):
        yield Merit("spoil", "block", _SPOILING, None, at)
    if traits.progress(turn) > 0:
        yield Merit("advance", "advance", _ADVANCE, source)
    if turn.promotes and traits.grows_spheres(turn):
        yield Merit("grow", "grow", _GROWTH, source)
    if turn.promotes and isinstance(turn.move, Step) and not turn.taken:
        yield Merit("free pip", "free-pip", _FREE_PIP, source)
    is_step = isinstance(turn.move, Step) and not (turn.promotes or turn.taken)
    if is_step and all(turn.holder(s) == turn.before.owners[s] for s in turn.before.dice()):
        yield Merit("wait", "control", _WAITING, source)
