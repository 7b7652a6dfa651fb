"""The puzzles that come with Pipworks: for each game a file, with one JSON row a puzzle."""

import json
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from pipworks.bots.arguments import require_game
from pipworks.coach.puzzles.puzzle import Puzzle
from pipworks.core.game import Game
from pipworks.games import KITS, load_written


class Row(NamedTuple):
    """A puzzle as text. Reading its position is left until it is wanted."""

    game: str
    position: str
    rating: int
    themes: list[str]
    lines: list[str]
    """The solution, and then its alternatives."""

    @property
    def id(self) -> str:
        """It stays the same when other puzzles come and go."""
        return sha256(f"{self.game} {self.position}".encode()).hexdigest()[:8]

    def puzzle(self) -> Puzzle:
        solution, *others = (tuple(line.split()) for line in self.lines)
        position = load_written(self.game).parse(self.position)
        return Puzzle(position, solution, self.rating, tuple(self.themes), tuple(others))

    def __str__(self) -> str:
        return json.dumps(self, separators=(",", ":"))


def row_of(puzzle: Puzzle) -> Row:
    position, lines = puzzle.position, (puzzle.solution, *puzzle.alternatives)
    written = [" ".join(line) for line in lines]
    return Row(str(position.game), str(position), puzzle.rating, list(puzzle.themes), written)


@cache
def shipped(name: str) -> dict[str, Row]:
    """All of a game's puzzles, under whatever options, by their ids."""
    lines = KITS[name].require_puzzles().shipped.read_bytes().splitlines()
    return {row.id: row for row in (Row(*json.loads(line)) for line in lines)}


def puzzles(game: Game | str) -> list[Puzzle]:
    """The puzzles that come with Pipworks.

    A game's bare name, such as "hue", gives all of them. A preset, a text with options or a `Game`
    gives those under exactly its rules, which may be none.
    """
    rules = require_game(game)
    is_bare = isinstance(game, str) and "(" not in game and str(rules) == rules.name
    rows = shipped(rules.name).values()
    return [row.puzzle() for row in rows if is_bare or row.game == str(rules)]
