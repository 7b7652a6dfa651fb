"""A user's own bots at the terminal's table. Only the command line names one, never a record."""

import random
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from pipworks.core.game import Game, Move, Position
from pipworks.core.text import compact, printable
from pipworks.play.seating import BOT, PROGRAM, Seating, parse_seating, seat_named


class Chooser(Protocol):
    def choose(self, position: Position) -> Move | str: ...


Loader = Callable[[str, int], Chooser]
"""From a bot's text and a seed. Its `choose` may raise `ForfeitError`."""


@dataclass(frozen=True)
class SeatedBot:
    text: str
    player: Chooser


def names_own_bot(text: str) -> bool:
    return text.lower().endswith(".py") or (":" in text and not compact(text).startswith(BOT))


def parse_seats(game: Game, assignments: Iterable[str]) -> tuple[Seating, dict[str, str]]:
    """The seats that `--seat` gives out, and the text of each own bot among them."""
    seating, texts = Seating(), {}
    for part in (each for text in assignments for each in re.split(r",(?=\s*\w+\s*=)", text)):
        seat, equals, who = part.partition("=")
        if equals and names_own_bot(who.strip()):
            seating[seat_named(game, seat)] = PROGRAM
            texts[seat_named(game, seat)] = who.strip()
        else:
            seating |= parse_seating(game, [part])
    return seating, {seat: text for seat, text in texts.items() if seating[seat] == PROGRAM}


def loaded(
    game: Game, texts: Mapping[str, str], seed: int | None, load: Loader
) -> dict[str, SeatedBot]:
    """As in a match, a bot that has a whole team plays it as one object."""
    rng = random.Random(seed)
    parts = {seat: (game.team_of(seat), text) for seat, text in texts.items()}
    players = {part: load(part[1], rng.getrandbits(31)) for part in dict.fromkeys(parts.values())}
    return {seat: SeatedBot(printable(part[1]), players[part]) for seat, part in parts.items()}
