"""Forced wins by brute force, with the readable rules alone."""


def is_won(position, team, plies):
    if position.result or not plies:
        return bool(position.result) and position.result.winner == team
    each = (is_won(position.play(move), team, plies - 1) for move in position.moves())
    return any(each) if position.team == team else all(each)


def winning_moves(position, turns):
    team, plies = position.team, 2 * turns - 2
    return {str(move) for move in position.moves() if is_won(position.play(move), team, plies)}
