"""The chances between players of some strength. A lead counts for less the weaker they are."""

import json
import math
from bisect import bisect_right
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from pipworks.bots import DEFAULT_LEVEL, level_named
from pipworks.bots.ratings import level_ratings, measured_game, rung_ratings
from pipworks.core.errors import ParseError
from pipworks.core.game import Game
from pipworks.play.seating import HUMAN, OPEN, PROGRAM, SEATS_TAG, Seating, level_of, parse_seating

AtLevel = Callable[[float], float]
Rating = int | str | None
"""A number or a level's name. None is for a position whose players are not known."""

CURVES_FILE = Path(__file__).with_name("chances.json")
UNKNOWN_PLAYERS = "expert"


class Curve(NamedTuple):
    """From the engine's chance to that between equal players, as a cubic in the log-odds."""

    slope: float = 1.0
    bend: float = 0.0

    def chance(self, engines: float) -> float:
        if engines in (0, 1):
            return engines
        odds = math.log(engines / (1 - engines))
        odds = self.slope * odds + self.bend * odds**3
        return 0.5 + 0.5 * math.tanh(max(-30, min(30, odds)) / 2)


@cache
def _curves() -> Mapping[str, Mapping[str, list[float]]]:
    """What `tools/calibration.py` fitted: for each scale, the curves of some of its rungs."""
    curves: dict[str, dict[str, list[float]]] = json.loads(CURVES_FILE.read_bytes())
    return curves


def at_level(game: Game, rating: Rating = None) -> AtLevel:
    """Between two fitted rungs the curve is a blend of theirs, and beyond them the nearest's."""
    number, rungs = rating_on_scale(game, rating), rung_ratings(game)
    fitted = _curves().get(str(measured_game(game)), {"0": Curve()})
    ratings, curves = [rungs[int(rung)] for rung in fitted], list(fitted.values())
    above = bisect_right(ratings, number)
    if above in (0, len(ratings)):
        return Curve(*curves[max(0, above - 1)]).chance
    share = (number - ratings[above - 1]) / (ratings[above] - ratings[above - 1])
    pairs = zip(curves[above - 1], curves[above], strict=True)
    return Curve(*(weaker + share * (stronger - weaker) for weaker, stronger in pairs)).chance


def rating_on_scale(game: Game, rating: Rating) -> int:
    """A number beyond an end of the scale stands for that end."""
    level = level_named(UNKNOWN_PLAYERS if rating is None else rating)
    least, *_, most = rung_ratings(game)
    return max(least, min(most, level_ratings(game).get(level) or int(level)))


def table_rating(game: Game, seating: Seating, people: Rating = None) -> int:
    """That of the computer's seats, or with none of those the people's, as far as it is known."""
    if levels := [level for player in seating.values() if (level := level_of(player))]:
        return round(mean(rating_on_scale(game, level) for level in levels))
    return rating_on_scale(game, (people or DEFAULT_LEVEL) if seating else None)


def record_rating(game: Game, tags: Mapping[str, str], people: Rating = None) -> int:
    """A record from the lab has no `Seats`, and has its levels for the teams' names."""
    names = {seat: tags.get(game.team_of(seat).title()) for seat in game.seats}
    named = {
        seat: seating_in(game, f"{seat}={name}").get(seat, HUMAN)
        for seat, name in names.items()
        if name
    }
    return table_rating(game, seating_in(game, tags.get(SEATS_TAG, "")) or named, people)


def seating_in(game: Game, tag: str) -> Seating:
    try:
        return parse_seating(game, [tag], [PROGRAM, OPEN])
    except ParseError:  # Someone else's record may use the tag for something else.
        return {}
