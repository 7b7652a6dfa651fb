"""What the home page offers for each game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from pipworks.app.views.ratings import Scale, scale_of, scales_of
from pipworks.games import KITS
from pipworks.games.rule_sets import rule_sets
from pipworks.play.seating import HUMAN, against_the_computer


@dataclass(frozen=True)
class Offer:
    """A rule set, with what starts a game under it."""

    name: str
    title: str
    pitch: str
    game: str
    scale: Scale | None
    seats: Sequence[str]
    computer_seats: Sequence[str]


@dataclass(frozen=True)
class Card:
    name: str
    title: str
    lessons: Sequence[str]
    """Their titles."""
    has_puzzles: bool
    offers: Sequence[Offer]
    scales: Sequence[Scale]


@cache
def card_of(name: str) -> Card:
    kit = KITS[name]
    offers = [
        Offer(
            each.name,
            each.title,
            each.pitch,
            str(each.game),
            scale_of(each.game),
            each.game.seats,
            [seat for seat, who in against_the_computer(each.game, "").items() if who != HUMAN],
        )
        for each in rule_sets(kit)
    ]
    lessons = [lesson.title for lesson in kit.guide.lessons]
    return Card(name, kit.rules.title, lessons, bool(kit.puzzles), offers, scales_of(kit))
