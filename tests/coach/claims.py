"""Reads the coach's sentences as a player would, and replays what they claim on the readable rules.

It shares no code with the coach. A sentence of a form that it does not know counts as false.
"""

import re
from dataclasses import dataclass

from pipworks.games import kit_of


@dataclass
class Said:
    position: object
    move: str
    line: tuple
    better: str | None = None
    better_line: tuple = ()

    def __post_init__(self):
        self.played = replayed(self.position, [self.move, *self.line])
        self.other = self.better and replayed(self.position, [self.better, *self.better_line])

    def instead(self, name):
        """The positions along the line of the move that a sentence names beside the one played."""
        if self.better:
            assert name in (self.better, "another move")
            return self.other
        return replayed(self.position, [name])


def replayed(position, steps):
    positions = [position]
    for step in steps:
        last = positions[-1]
        positions.append(last.with_roll(step) if last.rolls() else last.play(step))
    return positions


class Forms(list):
    """Patterns, each with the check of what it says."""

    def __call__(self, pattern):
        return lambda check: self.append((re.compile(pattern), check))

    def check(self, text, *given):
        for pattern, check in self:
            if found := pattern.fullmatch(text):
                return check(*given, *found.groups())
        raise AssertionError(f"unknown form: {text}")


def is_narration(said, text):
    kit = kit_of(said.position.game)

    def narrate(move):
        return kit.narration.narrate(said.position, kit.notation.parse_move(move))

    played = narrate(said.move)
    if len(said.position.moves()) == 1:
        played = f"There is no choice: {played}"
    contrast = said.better and f"{played[:-1]}; with {said.better}, "
    return text == played or (contrast and text == contrast + narrate(said.better))
