"""What the lab counts, and the kernels that it shares with the environments."""

from functools import lru_cache

from pipworks.core.contracts.lab import Lab, Simulator, Usage
from pipworks.games.hue.rules.dice import COLOURS, NAMES, VIOLET
from pipworks.games.hue.rules.game import Hue
from pipworks.games.hue.rules.grid import SQUARE_NAMES

_COLOURS = [NAMES[colour] for colour in COLOURS]

# In the order of the columns in `counting.py`.
_USAGE = Usage(
    counts={f"{name}_placed": f"{name} dice placed" for name in _COLOURS}
    | {f"{name}_captures": f"dice taken by {name}" for name in _COLOURS if name != NAMES[VIOLET]}
    | {f"{name}_captured": f"{name} dice taken" for name in [*_COLOURS, "influence"]}
    | {"steps": "dice moved", "promotions": "promotions", "blasts": "blasts"}
    | {"own_captures": "dice taken by their own side"},
    maps={"placed": "Dice placed", "arrived": "Moves ended", "taken": "Dice taken"},
    places=lambda game: {SQUARE_NAMES[square]: square for square in game.grid.squares},
)


@lru_cache(maxsize=64)
def _simulator(game: Hue) -> Simulator:
    from pipworks.games.hue.engine.simulator import HueSimulator  # This loads Numba.

    return HueSimulator(game)


LAB = Lab[Hue](_USAGE, _simulator)
