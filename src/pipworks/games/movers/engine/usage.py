"""What the lab counts, and the kernels that it shares with the environments."""

from functools import lru_cache

from pipworks.core.contracts.lab import Lab, Simulator, Usage
from pipworks.games.movers.rules.game import Movers

# In the order of the columns in `counting.py`.
_USAGE = Usage(
    counts={
        "both_dice": "plays of both dice",
        "sums": "plays of the sum",
        "pairs": "plays of the pair",
        "doubles": "plays of a double",
        "bridges": "bridges built",
        "walls": "walls built",
        "walls_broken": "walls broken",
        "bridges_broken": "bridges broken",
        "hits": "pieces hit",
        "bridged_plays": "plays that needed a bridge",
        "walled_turns": "turns that a wall restricted",
    },
    maps={
        "movers": "Movers' plays ended",
        "builders": "Builders' plays ended",
        "hits": "Pieces hit",
        "bridges": "Bridges built beside",
        "walls": "Walls built beside",
    },
    places=lambda game: {name: at for at, name in enumerate(game.terrain.shape.hexagons)},
)


@lru_cache(maxsize=64)
def _simulator(game: Movers) -> Simulator:
    from pipworks.games.movers.engine.simulator import MoversSimulator  # This loads Numba.

    return MoversSimulator(game)


LAB = Lab[Movers](_USAGE, _simulator)
