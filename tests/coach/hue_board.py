"""What stands on an In-Hue-Ence board, and what a move does there, read from their notation."""

import re

from pipworks.coach.wins import turns_to_win
from pipworks.games.hue.rules.grid import SQUARES
from pipworks.games.hue.rules.moves import parse_move
from tests.coach.claims import Move, spots_in

AT = "[a-h][1-8]"


def board(position):
    ranks = reversed(str(position).split()[0].split("/"))
    return {
        f"{file}{rank}": die
        for rank, text in enumerate(ranks, 1)
        for file, die in zip("abcdefgh", re.findall(r"\.|[A-Z]\d", text), strict=False)
    }


def with_turn(position, seat):
    cells, _, pool, _ = str(position).split()
    return position.game.parse(f"{cells} {seat} {pool} 0")


def you(m):
    return m.before.seat


def rival(m):
    return "D" if m.before.seat == "L" else "L"


def owner(position, square):
    return position.owners[SQUARES[square]] if square else None


def at(phrase):
    return spots_in(phrase)[0]


def origin(m):
    return m.text[:2] if re.match(AT, m.text) else None


def arrival(m):
    return None if m.text[-1] == "*" or m.text == "pass" else re.findall(AT, m.text)[-1]


def kind(m):
    """Of the die that is placed, moved or promoted."""
    return board(m.after)[arrival(m)][0] if arrival(m) else ""


def removed(m):
    if m.text[-1] != "*":
        return {arrival(m)} if "x" in m.text else set()
    return {s for s, die in board(m.before).items() if die != board(m.after)[s]}


def goes(m, square):
    """Where the die of a square stands afterwards. A square of None is for the die placed."""
    if square is None:
        return arrival(m) if "@" in m.text else None
    return None if square in removed(m) else arrival(m) if square == origin(m) else square


def source(played, phrase):
    """Where a die stood that a sentence names as the move played leaves it."""
    is_moved = at(phrase) == arrival(played) and not re.search(r"\d on", phrase)
    return origin(played) if is_moved else at(phrase)


def takings(position, seat, square):
    """The moves by which a seat, were it to play, could remove a die."""
    if position.result or not square:
        return []
    turned = with_turn(position, seat)
    moves = (Move(turned, str(each)) for each in turned.moves() if re.search("[x*]", str(each)))
    return [m for m in moves if square in removed(m) and square != origin(m)]


def takers(position, seat, square):
    return {origin(m) for m in takings(position, seat, square)}


def over(position, square):
    """Whose spheres cover a square."""
    distance = position.game.grid.distance
    return [
        owner(position, place) if die[0] == "V" else die[0]
        for place, die in board(position).items()
        if die[0] in "LDV" and 0 < distance(SQUARES[place], SQUARES[square]) <= int(die[1])
    ]


def lead(position, seat, square):
    return sum({seat: 1, ".": 0}.get(side, -1) for side in over(position, square))


def remoteness(m, square):
    grid = m.before.game.grid
    return sum(grid.distance(SQUARES[square], other) for other in grid.squares)


def progress(m):
    is_step = kind(m) in ("L", "D") and origin(m)
    return remoteness(m, origin(m)) - remoteness(m, arrival(m)) if is_step else 0


def beside(m, square):
    return [
        s for s in board(m.before) if SQUARES[s] in m.before.game.grid.neighbours[SQUARES[square]]
    ]


def bars(m, seat):
    """The influence dice beside the square that a move fills, which is nearer the middle."""
    target = arrival(m)
    if not target or board(m.before)[target] != "." or not m.before.game.influence_moves:
        return []
    return [
        s
        for s in beside(m, target)
        if board(m.after)[s][0] == seat and remoteness(m, target) < remoteness(m, s)
    ]


def is_fighter(m):
    return kind(m) != "" and kind(m) in "ROYGBI"


def grows(m):
    return m.text.startswith("V@") or (m.text[-1] == "+" and not is_fighter(m))


def places_fighter(m, *_):
    return is_fighter(m) and "@" in m.text


def is_stray(m):
    return owner(m.after, goes(m, None)) in (".", rival(m))


def trains(m):
    return is_fighter(m) and not removed(m) and "@" not in m.text


def prey(position, seat):
    turned = with_turn(position, seat)
    moves = (Move(turned, str(each)) for each in turned.moves() if re.search("[x*]", str(each)))
    gone = {s for m in moves for s in removed(m)}
    return {s for s in gone if position.sides[SQUARES[s]] not in (seat, ".")}


def idles(m, *_):
    return trains(m) and prey(m.after, you(m)) <= prey(m.before, you(m))


def wins_in(m):
    return turns_to_win(m.before, parse_move(m.text))


def answered(m, played):
    """The reply in the line of the move played, made after another."""
    is_legal = played.line[0] in map(str, m.after.moves())
    return Move(m.after, played.line[0]) if is_legal else None
