"""The gradients of the networks' two losses, and of a feature's parents.

A table is an array of records with one field, `units`, so that a row's width is compiled in.
"""

from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from pipworks.core.compiled.jit import Array, Struct
from pipworks.core.compiled.machine import MOST_ACTIVE

compiled: Any = numba.njit(fastmath=True, nogil=True, error_model="numpy", _nrt=False)
_ZERO, _WHOLE, _MOST = np.float32(0), np.float32(1), np.float32(MOST_ACTIVE)


def as_table(floats: Array) -> Array:
    return floats.view([("units", "f4", floats.shape[-1])])[:, 0]


def _added(_: Any, total: Any, kept: Any, row: Any, share: Any) -> Any:
    vector = ir.VectorType(ir.FloatType(), row.size // 4)

    def emit(_: Any, builder: Any, __: Any, values: Any) -> None:
        def scaled(record: Any, factor: Any) -> Any:
            one = builder.insert_element(vector(None), factor, ir.IntType(32)(0))
            every = builder.shuffle_vector(
                one, one, ir.VectorType(ir.IntType(32), vector.count)(None)
            )
            units = builder.load(builder.bitcast(record, vector.as_pointer()), align=4)
            return builder.fmul(units, every, flags=("fast",))

        result = builder.fadd(scaled(*values[:2]), scaled(*values[2:]), flags=("fast",))
        builder.store(result, builder.bitcast(values[0], vector.as_pointer()), align=4)

    return numba.none(total, numba.float32, row, numba.float32), emit


_mix: Any = intrinsic(_added)
"""`_mix(total, a, row, b)` makes `total` into `a * total + b * row`, as one vector."""


@compiled
def fold(values: Array, weights: Array, used: Array, parents: Array, shares: Array) -> None:
    for feature in used:
        _mix(weights[feature], _ZERO, values[parents[feature, 0]], shares[feature, 0])
        for column in range(1, parents.shape[1]):
            if shares[feature, column]:
                _mix(
                    weights[feature],
                    _WHOLE,
                    values[parents[feature, column]],
                    shares[feature, column],
                )


@compiled
def unfold(shared: Array, gradient: Array, used: Array, parents: Array, shares: Array) -> None:
    """Hand the features' gradients on to their parents, and clear them."""
    for feature in used:
        for column in range(parents.shape[1]):
            if shares[feature, column]:
                _mix(
                    shared[parents[feature, column]],
                    _WHOLE,
                    gradient[feature],
                    shares[feature, column],
                )
        _mix(gradient[feature], _ZERO, gradient[feature], _ZERO)


@compiled
def _sum(sums: Struct, weights: Array, features: Array) -> None:
    for feature in features:
        _mix(sums, _WHOLE, weights[feature], _WHOLE)


@compiled
def _spread(slopes: Struct, gradient: Array, features: Array) -> None:
    for feature in features:
        _mix(gradient[feature], _WHOLE, slopes, _WHOLE)


@compiled
def _output(outputs: Struct, sums: Struct) -> float:
    total = _ZERO
    for unit in range(len(sums.units)):
        active = min(max(sums.units[unit], _ZERO), _MOST)
        total += active * active * outputs.units[unit]
    return float(total)


@compiled
def _back(outputs: Struct, gradient: Struct, sums: Struct, miss: Any) -> None:
    """Turn the sums into the slopes at them, given the slope at the output."""
    for unit in range(len(sums.units)):
        active = min(max(sums.units[unit], _ZERO), _MOST)
        gradient.units[unit] += miss * active * active
        sums.units[unit] = (
            (miss + miss) * outputs.units[unit] * (active if active < _MOST else _ZERO)
        )


@compiled
def value_slopes(
    weights: Array, gradient: Array, spare: Array, features: Array, turns: Array
) -> float:
    """Of the cross-entropy, whose slope at the output is simply the miss."""
    sums, squared = spare[0], 0.0
    for row in range(len(turns)):
        outputs, inputs = features[row, 0], features[row, 1 : turns[row].size]
        _mix(sums, _ZERO, sums, _ZERO)
        _sum(sums, weights, inputs)
        miss = np.tanh(turns[row].prior + _output(weights[outputs], sums)) - turns[row].target
        squared += miss * miss
        _back(weights[outputs], gradient[outputs], sums, np.float32(miss / len(turns)))
        _spread(sums, gradient, inputs)
    return squared / len(turns)


@compiled
def choice_slopes(
    weights: Array, gradient: Array, spare: Array, features: Array, choices: Array, odds: Array
) -> float:
    """Of the cross-entropy between a softmax over some moves and the one chosen.

    A row of `choices` counts the general features, the moves and each move's features, and names
    the move chosen. `features` holds each row's general features and then its moves', end to end.
    """
    at, loss, context = 0, 0.0, spare[-1]
    for row in range(len(choices)):
        moves, each, chosen = choices[row, 1], choices[row, 2], choices[row, 3]
        outputs, first, total = features[at], at + choices[row, 0], 0.0
        _mix(context, _ZERO, context, _ZERO)
        _sum(context, weights, features[at + 1 : first])
        for move in range(moves):
            _mix(spare[move], _ZERO, context, _WHOLE)
            _sum(spare[move], weights, features[first + move * each : first + (move + 1) * each])
            odds[move] = np.exp(_output(weights[outputs], spare[move]))
            total += odds[move]
        loss -= np.log(odds[chosen] / total)
        _mix(context, _ZERO, context, _ZERO)
        for move in range(moves):
            miss = np.float32((odds[move] / total - (move == chosen)) / len(choices))
            _back(weights[outputs], gradient[outputs], spare[move], miss)
            _mix(context, _WHOLE, spare[move], _WHOLE)
            _spread(
                spare[move], gradient, features[first + move * each : first + (move + 1) * each]
            )
        _spread(context, gradient, features[at + 1 : first])
        at = first + moves * each
    return loss / len(choices)
