"""The 51 rolls, and the ways in which each may be spent (M5, M6)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from pipworks.core.errors import ParseError
from pipworks.core.language import tr
from pipworks.core.text import compact, listed, quoted

Pair = tuple[int, int]
Cost = int | Pair
"""What pays for a crossing: one number, or the pair (higher die first)."""


@dataclass(frozen=True, slots=True, eq=False)
class Hand:
    """What is left of a roll partway through a play."""

    spends: tuple[tuple[Cost, "Hand"], ...]
    """Each cost that can be paid next, and the hand that remains."""
    may_stop: bool


SPENT = Hand((), may_stop=True)


@dataclass(frozen=True, slots=True, eq=False)
class Roll:
    """One of the values in `ROLLS`, so rolls compare by identity."""

    high: int
    low: int
    big: int | None = None

    @property
    def probability(self) -> float:
        return 1 / 216 if self.big else 1 / 18

    def numbers(self, with_sum: bool) -> tuple[int, ...]:
        """M9: the single numbers that the roll could be played as."""
        if self.big:
            return (self.high,)
        return (self.high, self.low, self.high + self.low) if with_sum else (self.high, self.low)

    def breaks(self, facing: tuple[int, ...], with_sum: bool) -> bool:
        """Whether the roll can break a marker between these facing numbers."""
        numbers = self.numbers(with_sum)
        return facing[0] in numbers or facing[1] in numbers

    @cache  # noqa: B019 - there are only 51 rolls.
    def in_words(self) -> str:
        if self.big:
            return tr("a double {pips} with a big {big}", pips=self.high, big=self.big)
        return listed([self.high, self.low])

    def __str__(self) -> str:
        return f"{self.high}{self.low}" + (f"x{self.big}" if self.big else "")


_FACES = range(1, 7)
ROLLS = {
    str(roll): roll
    for roll in [Roll(high, low) for high in _FACES for low in range(1, high)]
    + [Roll(face, face, big) for face in _FACES for big in _FACES]
}
COSTS: tuple[Cost, ...] = (*range(1, 12), *((r.high, r.low) for r in ROLLS.values() if not r.big))
LIKE_A_ROLL = r"[0-9](?:\s*+-\s*+|[,|])?[0-9](?:(?:\s*+x\s*+|\*)[0-9])?"
ODDS = [(text, roll.probability) for text, roll in ROLLS.items()]


@cache
def full_hand(roll: Roll, exact_doubles: bool) -> Hand:
    if roll.big:
        hand = SPENT
        for _ in range(roll.big - 1):
            hand = Hand(((roll.high, hand),), may_stop=not exact_doubles)
        return Hand(((roll.high, hand),), may_stop=False)
    high, low = roll.high, roll.low
    only_high, only_low = Hand(((high, SPENT),), False), Hand(((low, SPENT),), False)
    return Hand(
        ((high, only_low), (low, only_high), (high + low, SPENT), ((high, low), SPENT)), False
    )


def parse_roll(text: str) -> Roll:
    if text in ROLLS:
        return ROLLS[text]
    found = re.fullmatch("([1-6])[-,|]?([1-6])(?:[x*]([1-6]))?", compact(text))
    if not found:
        raise ParseError(
            tr(
                "{text} is not a roll. Write 63, or 33x2 for a double and big die",
                text=quoted(text),
            )
        )
    low, high = sorted((found[1], found[2]))
    if high == low and not found[3]:
        raise ParseError(tr("the double {roll} needs its big die, as in {roll}x2", roll=high + low))
    if high != low and found[3]:
        raise ParseError(tr("{roll} is no double, so it has no big die", roll=high + low))
    return ROLLS[high + low + (f"x{found[3]}" if found[3] else "")]


def roll_showing(faces: Iterator[int]) -> str:
    """The roll that the next faces make: two dice, and after a double the big die."""
    low, high = sorted((next(faces), next(faces)))
    return str(Roll(high, low, next(faces) if high == low else None))
