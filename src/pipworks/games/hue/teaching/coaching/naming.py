"""Dice and moves in words, for the blanks of a sentence."""

from pipworks.core.contracts.coaching import Phrase, phrase
from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import NAMES, SEATS, VIOLET
from pipworks.games.hue.rules.grid import SQUARE_NAMES, Square
from pipworks.games.hue.rules.moves import Blast, HueMove, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching import words
from pipworks.games.hue.teaching.coaching.lines import Turn


def square_named(square: Square) -> Phrase:
    return Phrase(SQUARE_NAMES[square], (SQUARE_NAMES[square],))


def _name(key: str, **blanks: Phrase | str | int) -> Phrase:
    return phrase(words.NAMES[key], **blanks)


def die_named(position: HuePosition, square: Square) -> Phrase:
    """To the player who is to move."""
    die, side = position.die(square), position.sides[square]
    if side == NOBODY:
        return Phrase(position.describe(square), square_named(square).spots)
    whose = "your" if side == position.seat else "their"
    key = f"{whose} {'influence' if die.kind in SEATS else 'fighter'}"
    return _name(key, rival=NAMES[side], die=die.name, square=square_named(square))


def die_after(turn: Turn, square: Square) -> Phrase:
    """Of a square after the move. The die that has moved is not yet there in the picture."""
    if square != turn.acts_on or isinstance(turn.move, Promote):
        return die_named(turn.before, square)
    kind = turn.after.die(square).kind
    key = "your influence" if kind in SEATS else "played"
    if isinstance(turn.move, Place):
        key = "planted" if kind == VIOLET else "placed"
    return _name(key, square=square_named(square))


def both(first: Phrase, second: Phrase) -> Phrase:
    return _name("two", first=first, second=second)


def move_named(turn: Turn, move: HueMove | None = None) -> Phrase:
    """A turn's own move, or a reply to it."""

    def die(square: Square) -> Phrase:
        if move and turn.after.die(square).kind == turn.rival:
            return _name("the influence", square=square_named(square))
        return die_after(turn, square) if move else die_named(turn.before, square)

    sides = turn.before.sides
    match move or turn.move:
        case Place(colour, target):
            return _name(f"place {colour}", square=square_named(target))
        case Step(origin, target, captures=True) if not move and sides[target] == turn.seat:
            return _name("take own", victim=die(target), die=die(origin))
        case Step(origin, target, captures=True):
            return _name("take", victim=die(target), die=die(origin))
        case Step(origin, target, promotes=promotes):
            key = "step and promote" if promotes else "step"
            return _name(key, die=die(origin), square=square_named(target))
        case Promote(origin):
            return _name("promote", die=die(origin))
        case Blast(origin):
            return _name("blast", die=die(origin))
    return _name("pass")
