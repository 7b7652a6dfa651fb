"""Whether a fault accounts for a move's loss: every move that shares it must lose much as well."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from pipworks.coach.judgement import best_move, chance_after
from pipworks.coach.wins import turns_to_win
from pipworks.core.game import Move, Position
from pipworks.games import kit_of

_SHARE = 0.58
"""Of the loss, what such a move must give up. A deeper search should still find half."""
_BEYOND_DOUBT = 0.75  # A move that loses this share in the ranking is not searched again.
_BLIND = 0.3  # If the ranking sees less than this of the loss, it clears no move.
_SEARCHES_A_FAULT, _SHORTER = 3, 3
_SEARCHES = ((0.2, 6), (0.1, 2))  # For a loss of at least so much, so many in all.
_SLIGHT = 0.02


class FaultTest:
    """One shallow search ranks the moves. The best few that share a fault are searched again."""

    def __init__(self, position: Position, move: Move, at_level: Callable[[float], float]) -> None:
        kit, best = kit_of(position.game), best_move(position).chance
        self._position, self._computer = position, kit.require_computer()
        played = chance_after(position, move)
        # Once a game is decided all chances look alike, and only the ranking's odds differ.
        loss = at_level(best) - at_level(played)
        self._scale, self._loss = (at_level, loss) if loss >= _SLIGHT else (_log_odds, 0.0)

        effort, wanted = kit.require_coaching().ranking
        ranked = self._computer.engine().search(position, effort, 0, wanted, move)
        top = self._scale(max(chance for _, chance in ranked))
        drops = {each: top - self._scale(chance) for each, chance in ranked}
        self._seen_loss = drops.pop(move)
        is_blind = self._seen_loss < _BLIND * self._loss
        bar = math.inf if is_blind else _BEYOND_DOUBT * max(self._loss, self._seen_loss)
        self._doubtful = {each: drop for each, drop in drops.items() if drop < bar}
        self._is_blind, self._searched = is_blind, dict[Move, bool]()
        # With dice, a search of one more turn would cost many times as much.
        cost = 0 if position.play(move).rolls() else round(loss, 2)
        self._most_searches = next((most for least, most in _SEARCHES if cost >= least), 0)

    def passes(self, is_shared_by: Callable[[Move], object]) -> bool:
        if any(is_shared_by(move) for move, loses in self._searched.items() if not loses):
            return False
        sharing = list(islice(filter(is_shared_by, self._doubtful), _SEARCHES_A_FAULT + 1))
        for beyond in sharing[_SEARCHES_A_FAULT:]:
            if not self._is_blind and self._doubtful[beyond] < self._seen_loss / 2:
                return False
        return all(map(self._loses_enough, sharing[:_SEARCHES_A_FAULT]))

    def _loses_enough(self, move: Move) -> bool:
        if move not in self._searched and len(self._searched) < self._most_searches:
            self._searched[move] = self._drop(move) >= _SHARE * self._loss
        is_far_behind = self._doubtful[move] >= _SHARE * self._seen_loss
        return self._searched.get(move, is_far_behind and not self._is_blind)

    def _drop(self, move: Move) -> float:
        position, after = self._position, self._position.play(move)
        best = best_move(position).chance
        if after.result or (best == 1 and turns_to_win(position, move)):
            return self._scale(best) - self._scale(chance_after(position, move))
        usual = self._computer.analysis
        theirs = self._computer.engine().chance(after, replace(usual, work=usual.work // _SHORTER))
        return self._scale(best) - self._scale(1 - theirs)


def _log_odds(chance: float) -> float:
    return math.log((chance + 1e-9) / (1 - chance + 1e-9))
