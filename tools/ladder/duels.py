"""Matches between two efforts, in compiled code, since the weak levels think for microseconds.

As in `pipworks match`, pairs of games share an opening or their dice, with the sides swapped. They
share the players' random numbers too, so that equal players split every pair.
"""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, cast

import numba
import numpy as np

from pipworks.core.compiled.budget import BUDGET, set_budget
from pipworks.core.compiled.cache import keep_compiled
from pipworks.core.compiled.jit import Array, F, Struct, allocate, wide
from pipworks.core.compiled.rng import draw_below, stream
from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.lab import DARK_WON, GOING, LIGHT_WON
from pipworks.core.game import Game
from pipworks.games import kit_of
from pipworks.games.hue.engine import moves as hue_moves
from pipworks.games.hue.engine import root as hue_root
from pipworks.games.hue.engine import rules as hue_rules
from pipworks.games.hue.engine import state as hue_state
from pipworks.games.hue.engine.workspace import NO_MOVE
from pipworks.games.movers.engine import rules as movers_rules
from pipworks.games.movers.engine import search as movers_search
from pipworks.games.movers.engine.board_tables import tables_of
from pipworks.games.movers.engine.state import ROLL_OF_WAY, packed, rules_of
from pipworks.lab.running.starts import RANDOM_OPENING
from tools.baselines import plans
from tools.baselines.plans import NO_PLAN, hue_choice, movers_choice

_MOST_TURNS = 1000


def _compiled(function: F) -> F:
    return cast(F, numba.njit(function, nogil=True))


def _cached(function: F) -> F:
    """The cache's folder is named by the engines' source alone, so the plans' goes in the name."""
    function.__qualname__ += "_" + sha256(Path(plans.__file__).read_bytes()).hexdigest()[:8]
    compiled = _compiled(function)
    keep_compiled(compiled)
    return compiled


@_compiled
def _take_budget(own: Array, budgets: Array, player: int, seed: int, turn: int) -> None:
    own["budget"][0] = budgets[player]
    own[0].budget.seed = own[0].budget.random = stream(seed, turn)


@_cached
def _hue_game(
    space: Any, start: Array, budgets: Array, light: int, seed: int, plan: int, opening: int
) -> tuple[int, int]:
    own, stack, plies, table = space
    stack[0], rules, position = start[0], own[0].rules, stack[0]
    hue_rules.fill_in(rules, position)
    for turn in range(_MOST_TURNS):
        if hue_rules.ending(rules, position) != GOING:
            break
        player = position.side ^ light
        _take_budget(own, budgets, player, seed, turn)
        if turn < opening:
            move = hue_moves.random_move(rules, position, own[0].budget, plies[0].moves)
        else:
            hue_root.think(own[0], stack, plies, table, wide(1), wide(NO_MOVE))
            move = hue_choice(own[0], position, plies[0], NO_PLAN if player else plan)
        hue_rules.play(rules, position, move)
    return hue_rules.ending(rules, position), turn


@_cached
def _movers_game(
    space: Any, start: Array, budgets: Array, light: int, seed: int, plan: int, opening: int
) -> tuple[int, int]:
    """Its dice vary the opening enough."""
    own, stack, scratch = space
    stack[0], rules, position = start[0], own[0].rules, stack[0]
    for turn in range(_MOST_TURNS):
        if movers_rules.ending(rules, position) != GOING:
            break
        player = light if movers_rules.is_light(position.seat) else 1 - light
        _take_budget(own, budgets, player, seed, turn)
        position.roll = ROLL_OF_WAY[draw_below(~seed, turn, len(ROLL_OF_WAY))]
        movers_search.think(own[0], stack, scratch, wide(1), wide(movers_search.NO_MOVE))
        movers_rules.play(
            rules, position, movers_choice(own[0], position, NO_PLAN if player else plan)
        )
    return movers_rules.ending(rules, position), turn


def _hue(game: Any, own: Struct) -> tuple[Callable[..., tuple[int, int]], Array]:
    own["rules"] = hue_state.rules_of(game)
    return _hue_game, hue_state.pack(game.start())


def _movers(game: Any, own: Struct) -> tuple[Callable[..., tuple[int, int]], Array]:
    own["rules"], own["tables"] = rules_of(game), tables_of(game)
    return _movers_game, packed(game.start())


class Played(NamedTuple):
    light_points: float
    """A draw or an unfinished game counts half."""
    turns: int


def _player(game: Game, *efforts: Effort) -> Callable[[int, int, int, int], Played]:
    """It takes the number of Light's effort, a seed, the first effort's plan, and the opening."""
    engine: Any = kit_of(game).require_computer().engine()
    space, budgets = engine._workspace(), allocate(BUDGET, 2)
    play, start = {"hue": _hue, "movers": _movers}[game.name](game, space[0])
    for budget, effort in zip(budgets, efforts, strict=True):
        set_budget(budget, effort, 0)

    def played(light: int, seed: int, plan: int, opening: int) -> Played:
        ending, turns = play(space, start, budgets, light, seed, plan, opening)
        return Played({LIGHT_WON: 1.0, DARK_WON: 0.0}.get(ending, 0.5), turns)

    return played


def _seeds(seed: int, count: int) -> list[int]:
    return cast(list[int], np.random.default_rng(seed).integers(2**62, size=count).tolist())


def duel(
    game: Game, first: Effort, second: Effort, pairs: int, seed: int, plan: int = NO_PLAN
) -> float:
    """The share of the points that the first effort gets, with any forced plan."""
    play, points = _player(game, first, second), 0.0
    for own in _seeds(seed, pairs):
        as_light, as_dark = (play(light, own, plan, RANDOM_OPENING) for light in (0, 1))
        points += as_light.light_points + 1 - as_dark.light_points
    return points / (2 * pairs)


def self_play(game: Game, effort: Effort, games: int, seed: int, opening: int) -> list[Played]:
    """Between equal players, after so many random turns."""
    play = _player(game, effort, effort)
    return [play(0, own, NO_PLAN, opening) for own in _seeds(seed, games)]
