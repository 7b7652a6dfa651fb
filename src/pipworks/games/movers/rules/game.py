"""Movers & Builders under one choice of options, and its set-up."""

from collections.abc import Mapping
from typing import cast

from pipworks.core.game import DARK, Game
from pipworks.games.movers.rules.board import Board
from pipworks.games.movers.rules.moves import NOTHING
from pipworks.games.movers.rules.options import OPTIONS
from pipworks.games.movers.rules.paths import path_rules_for
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.position_text import parse_position
from pipworks.games.movers.rules.rolls import ROLLS, full_hand
from pipworks.games.movers.rules.seats import IN_NOTCH, PIECES, SEATS, Piece
from pipworks.games.movers.rules.terrain import terrain_for


class Movers(Game):
    name = "movers"
    title = "Movers & Builders"
    seats = SEATS
    _light_seats = ("LM", "LB")
    _declared = OPTIONS

    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__(options)
        options = self.options
        self.board = cast(Board, options["board"])
        self.terrain = terrain_for(self.board, options["crossing"])
        self.hands = {
            roll: full_hand(roll, options["doubles"] == "exact") for roll in ROLLS.values()
        }
        self.path_rules = path_rules_for(
            self.terrain,
            options["centre"] == "any-step",
            options["captures"] == "landing",
            None if options["builders_in_centre"] else self.terrain.centre,
            options["building"] == "any",
        )
        self.sum_breaks = options["breaking"] == "any"

    def start(self) -> MoversPosition:
        first, second = ("DM", "LM") if self.options["first"] == DARK else ("LM", "DM")
        places = [IN_NOTCH] * len(PIECES)
        if self.options["head_start"]:
            slot = PIECES.index(Piece(second, 2))
            places[slot] = min(self.terrain.crossings[self.board.starts[slot]])
        return MoversPosition(self, tuple(places), NOTHING, NOTHING, first, None)

    def parse(self, text: str) -> MoversPosition:
        return MoversPosition(
            self, *parse_position(self.terrain.shape, self.path_rules.barred, text)
        )
