"""The chance that the team to play wins, before its roll."""

import math

from pipworks.core.compiled.jit import Array, Struct, inlined, kernel
from pipworks.core.compiled.network import forward
from pipworks.games.movers.engine.features import list_features


@inlined
def _tanh(x: float) -> float:
    """Its last bit breaks ties, and C libraries agree far more often on `expm1` than on `tanh`."""
    if abs(x) >= 1:
        return math.copysign(1 - 2 / (math.expm1(2 * abs(x)) + 2), x)
    drop = math.expm1(-2 * abs(x))
    return math.copysign(drop / (drop + 2), x)


@kernel
def evaluate(
    rules: Struct, tables: Struct, position: Struct, survey: Struct, weights: Array, blind: bool
) -> float:
    """From -1 to 1, for an unfinished game. A blind look sees no piece in danger."""
    list_features(rules, tables, position, survey, blind)
    return _tanh(survey.prior + forward(weights, survey.features, survey.size))
