"""Seeded random numbers inside kernels: SplitMix64, whose whole state is one field, `random`."""

import math

from pipworks.core.compiled.jit import Struct, inlined, kernel, signed
from pipworks.core.compiled.machine import shift_down, wrapping_add, wrapping_multiply

_STEP = signed(0x9E3779B97F4A7C15)
_FIRST, _SECOND = signed(0xBF58476D1CE4E5B9), signed(0x94D049BB133111EB)


@inlined
def mix64(bits: int) -> int:
    bits = wrapping_multiply(bits ^ shift_down(bits, 30), _FIRST)
    bits = wrapping_multiply(bits ^ shift_down(bits, 27), _SECOND)
    return int(bits ^ shift_down(bits, 31))


@inlined
def stream(seed: int, index: int) -> int:
    """The state that starts a seed's stream with this index, such as a game's number."""
    return mix64(wrapping_add(mix64(seed), wrapping_multiply(index + 1, _STEP)))


@inlined
def number_below(source: Struct, limit: int) -> int:
    """For limits up to a few thousand, whose bias is then under one part in 10^10."""
    source.random = wrapping_add(source.random, _STEP)
    return int(shift_down(mix64(source.random), 17) * limit >> 47)


@inlined
def uniform(source: Struct) -> float:
    return (number_below(source, 1 << 15) + 0.5) / (1 << 15)


@kernel
def normal(source: Struct) -> float:
    """Nearly normal, with a standard deviation of 1."""
    return (uniform(source) + uniform(source) + uniform(source) + uniform(source) - 2) * math.sqrt(
        3
    )


@kernel
def gumbel(source: Struct) -> float:
    """Added to log-odds, it makes the largest few a draw from them without replacement."""
    return -math.log(-math.log(uniform(source)))


@inlined
def draw_below(seed: int, index: int, limit: int) -> int:
    """As `number_below`, for one draw that owes nothing to those before it."""
    return int(shift_down(stream(seed, index), 17) * limit >> 47)
