"""The chance that the team to play wins, before its roll."""

import math

from pipworks.core.compiled.jit import Array, Struct, kernel
from pipworks.core.compiled.network import forward
from pipworks.games.movers.engine.features import list_features


@kernel
def evaluate(
    rules: Struct, tables: Struct, position: Struct, survey: Struct, weights: Array, blind: bool
) -> float:
    """From -1 to 1, for an unfinished game. A blind look sees no piece in danger."""
    list_features(rules, tables, position, survey, blind)
    return math.tanh(survey.prior + forward(weights, survey.features, survey.size))
