"""Bots of one's own: `expert` with one fixed idea each, to see whether the idea pays.

pipworks match movers examples/plans.py:NoBridges expert
"""

import pipworks


class Plan:
    def __init__(self, seed: int) -> None:
        self.expert = pipworks.Bot("expert", seed=seed)

    def choose(self, position: pipworks.Position) -> str:
        return self.amend(str(self.expert.choose(position)), position)

    def amend(self, move: str, position: pipworks.Position) -> str:
        return move


class NoBridges(Plan):
    def amend(self, move: str, position: pipworks.Position) -> str:
        return move.replace("=", "-") if position.seat.endswith("M") else move


class NoWalls(Plan):
    def amend(self, move: str, position: pipworks.Position) -> str:
        return move.replace("=", "-") if position.seat.endswith("B") else move


class AlwaysBuild(Plan):
    """Leaves a marker whenever it can."""

    def amend(self, move: str, position: pipworks.Position) -> str:
        return (
            move if "=" in move else next((str(m) for m in position.moves() if "=" in str(m)), move)
        )


class NoViolets(Plan):
    """Places another colour on the same square instead, while there is one."""

    def amend(self, move: str, position: pipworks.Position) -> str:
        others = (str(m) for m in position.moves() if str(m)[1:] == move[1:] and str(m)[0] != "V")
        return next(others, move) if move.startswith("V@") else move


class Swell(Plan):
    """Spends its first eight turns promoting in place, unless `expert` would capture."""

    turns = 0

    def amend(self, move: str, position: pipworks.Position) -> str:
        self.turns += 1
        promotions = (str(m) for m in position.moves() if len(str(m)) == 3 and str(m)[2] == "+")
        return next(promotions, move) if self.turns <= 8 and "x" not in move else move
