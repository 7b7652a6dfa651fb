"""In-Hue-Ence under one choice of options, and its set-up."""

from collections.abc import Mapping
from typing import cast

from pipworks.core.game import Game
from pipworks.games.hue.rules.cells import packed
from pipworks.games.hue.rules.dice import (
    COLOURS,
    DARK_SEAT,
    DICE,
    LIGHT_SEAT,
    MAX_PIPS,
    SEATS,
)
from pipworks.games.hue.rules.grid import grid_for, square_at
from pipworks.games.hue.rules.options import OPTIONS
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.rules.position_text import parse_position

_HOME_FILES = 4


class Hue(Game):
    name = "hue"
    title = "In-Hue-Ence"
    seats = SEATS
    _light_seats = (LIGHT_SEAT,)
    _declared = OPTIONS
    _has_draws = True

    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__(options)
        options = self.options
        self.grid = grid_for(options["size"], options["distance"] == "king")
        self.promotes_first = options["promotion"] == "before"
        self.refills_pool = options["captured"] == "pool"
        self.own_captures = bool(options["own_captures"])
        self.influence_moves = bool(options["influence_moves"])
        self.quiet_limit = cast(int, options["quiet_limit"])
        self.influence_obeys = options["influence_control"] == "majority"
        self.pool = cast(int, options["pool"])
        self.lose_at = cast(int, options["lose_at"])

    def start(self) -> HuePosition:
        """H1: influence dice stand on the four central files of the home rows."""
        size, pips = self.grid.size, cast(int, self.options["start_pips"])
        first_file = (size - _HOME_FILES) // 2
        dice = {}
        for row in range(cast(int, self.options["home_rows"])):
            for file in range(first_file, first_file + _HOME_FILES):
                dice[square_at(file, row)] = DICE[LIGHT_SEAT, pips]
                dice[square_at(file, size - 1 - row)] = DICE[DARK_SEAT, pips]
        if self.options["head_start"]:
            dice[square_at(first_file + 1, size - 1)] = DICE[DARK_SEAT, min(pips + 1, MAX_PIPS)]
        return HuePosition(self, packed(dice), LIGHT_SEAT, (self.pool,) * len(COLOURS), 0)

    def parse(self, text: str) -> HuePosition:
        return HuePosition(self, *parse_position(self.grid, text))
