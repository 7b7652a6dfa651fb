"""How soon a game can be won by force. A search skips moves, so only a proof can say."""

from pipworks.core.contracts.puzzles import Prover
from pipworks.core.game import Game, Move, Position
from pipworks.games import kit_of

LONGEST_WIN = 3
"""In the winner's turns. A longer proof would take too long."""


def prover_of(game: Game) -> Prover | None:
    puzzling = kit_of(game).puzzles
    return puzzling.prover() if puzzling and puzzling.prover else None


def has_won(before: Position, after: Position) -> bool:
    return bool(after.result and after.result.winner == before.team)


def fastest_win(position: Position, *, is_thorough: bool = True) -> tuple[int, list[Move]]:
    """In how many turns the seat to play wins, and by which moves. Without a win, 0 and none.

    Unless it is thorough, the longest proof is tried only near the end of a game.
    """
    if not (prover := prover_of(position.game)):
        moves = [move for move in position.moves() if has_won(position, position.play(move))]
        return int(bool(moves)), moves
    most_turns = LONGEST_WIN if is_thorough or prover.is_near_the_end(position) else LONGEST_WIN - 1
    for turns in range(1, most_turns + 1):
        if moves := prover.winning_moves(position, turns):
            return turns, moves
    return 0, []


def turns_to_win(position: Position, move: Move) -> int:
    """In how many turns a move wins against every defence, itself included, or else 0."""
    after, prover = position.play(move), prover_of(position.game)
    if after.result or not prover:
        return int(has_won(position, after))
    return next((n + 1 for n in range(1, LONGEST_WIN) if prover.loses_within(after, n)), 0)


def wins_soonest(position: Position, move: Move) -> bool:
    """Whether a move is proved to win, and no other to win sooner."""
    return 0 < turns_to_win(position, move) <= fastest_win(position)[0]
