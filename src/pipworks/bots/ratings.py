"""Ratings: an Elo scale for each game that was measured, and the nearest of those for any other."""

from collections.abc import Sequence
from functools import lru_cache

from pipworks.bots.arguments import require_game
from pipworks.bots.levels import LEVELS
from pipworks.core.contracts.effort import Effort
from pipworks.core.game import Game
from pipworks.games import kit_of, load_written, preset_of


@lru_cache(maxsize=64)
def measured_game(game: Game) -> Game:
    """The game whose scale serves this one: itself, or the likest on a board of its size."""
    ladder = kit_of(game).require_computer().ladder

    def distance(other: Game) -> tuple[int, int]:
        differing = sum(value != other.options[name] for name, value in game.options.items())
        return abs(ladder.board_size(game) - ladder.board_size(other)), differing

    return min(map(load_written, ladder.scales), key=distance)


def rung_ratings(game: Game) -> Sequence[int]:
    return kit_of(game).require_computer().ladder.scales[str(measured_game(game))]


def level_ratings(game: Game | str) -> dict[str, int]:
    """The Elo rating of each named level, with "novice" at 400.

    Under options that have no scale of their own, these are the nearest measured game's.
    """
    game = require_game(game)
    rungs, ratings = kit_of(game).require_computer().ladder.levels, rung_ratings(game)
    return {level: ratings[rungs[level]] for level in LEVELS}


def effort_of(game: Game, level: str) -> Effort:
    """For a level as `level_named` gives it."""
    ladder = kit_of(game).require_computer().ladder
    if level in LEVELS:
        return ladder.rungs[ladder.levels[level]]
    return ladder.effort_at(rung_ratings(game), int(level))


def rating_notes(game: Game, levels: Sequence[str]) -> list[str]:
    """What someone who asks for these players should know: where a rating is not what it seems."""
    asked = sorted({int(level) for level in levels if level.isdecimal()})
    if not asked:
        return []
    least, *_, most = rung_ratings(game)
    notes = [
        f"Ratings in this game run from {least} to {most}, so {rating} plays at {nearest}."
        for rating in asked
        if (nearest := max(least, min(most, rating))) != rating
    ]
    if (measured := measured_game(game)) != game:
        name = preset.name if (preset := preset_of(measured)) else measured
        notes.append(f"Ratings were not measured under these rules, so they are those of {name}.")
    return notes
