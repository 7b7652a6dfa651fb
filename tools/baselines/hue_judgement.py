"""How good a position is, by hand-set weights."""

from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import DARK_SEAT, LIGHT_SEAT, OPPONENT, SEATS, VIOLET, Die
from pipworks.games.hue.rules.grid import Square, offset
from pipworks.games.hue.rules.movegen import die_moves, victims
from pipworks.games.hue.rules.moves import Blast, Step
from pipworks.games.hue.rules.position import HuePosition

_INFLUENCE_DIE, _INFLUENCE_PIP = 24.0, 1.0
_VIOLET, _VIOLET_PIP = 1.0, 0.6
_FIGHTER, _FIGHTER_PIP = 1.2, 0.7
_SQUARE_HELD = 0.08
# A fighter is worth more the fewer steps and promotions it is from taking an influence die.
_HUNT, _HUNT_STEP, _HUNT_PIP = 5.0, 0.35, 0.6
# The share of its best capture that a seat counts on, when it is to move and when it is not.
_CAPTURE_NOW, _CAPTURE_NEXT = 0.8, 0.1
_SIGN = {LIGHT_SEAT: 1, DARK_SEAT: -1, NOBODY: 0}


def lead(position: HuePosition) -> float:
    dice, owners = position.dice(), position.owners
    influence = {seat: {s: die for s, die in dice.items() if die.kind == seat} for seat in SEATS}
    worth = {
        square: _SIGN[owner] * _worth(square, die, influence[OPPONENT[owner]])
        for square, die in dice.items()
        if (owner := owners[square]) != NOBODY
    }
    total = sum(worth.values()) + _SQUARE_HELD * (
        owners.count(LIGHT_SEAT) - owners.count(DARK_SEAT)
    )
    for seat in SEATS:
        share = _CAPTURE_NOW if seat == position.seat else _CAPTURE_NEXT
        total += share * _SIGN[seat] * _best_capture(position, seat, worth)
    # A lead fades as the quiet limit nears, so whoever has it makes progress.
    return total * (1 - position.quiet / position.game.quiet_limit / 2)


def _worth(square: Square, die: Die, enemies: dict[Square, Die]) -> float:
    if die.kind in SEATS:
        return _INFLUENCE_DIE + _INFLUENCE_PIP * die.pips
    if die.kind == VIOLET:
        return _VIOLET + _VIOLET_PIP * die.pips
    to_go = min(
        _HUNT_STEP * sum(offset(square, there)) + _HUNT_PIP * max(0, enemy.defence - die.attack)
        for there, enemy in enemies.items()
    )
    return _FIGHTER + _FIGHTER_PIP * die.attack + max(0, _HUNT - to_go)


def _best_capture(position: HuePosition, seat: str, worth: dict[Square, float]) -> float:
    best = 0.0
    for move in die_moves(position, seat):
        if isinstance(move, Step) and move.captures:
            best = max(best, -_SIGN[seat] * worth.get(move.target, 0))
        elif isinstance(move, Blast):
            removed = [move.origin, *victims(position, move)]
            best = max(best, -_SIGN[seat] * sum(worth.get(square, 0) for square in removed))
    return best
