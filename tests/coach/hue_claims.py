import re

from pipworks.games.hue.rules.grid import SQUARES
from tests.coach.claims import Forms

SENTENCES, DEEDS = Forms(), Forms()
AT, MOVE = "[a-h][1-8]", r"(?:[A-Z]@[a-h][1-8]|[a-h][1-8](?:[-x][a-h][1-8])?[+*]?|pass)"
DIE = rf"(?:your|the|Light's|Dark's) (?:influence die|[a-z]+ [1-6]) on {AT}"
OTHER = rf"({MOVE}|another move)"
SQUARE_COUNT = r"(\d+) empty squares? to (Light|Dark)'s (\d+)"
COLOURS = dict(
    zip(["red", "orange", "yellow", "green", "blue", "indigo", "violet"], "ROYGBIV", strict=True)
)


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


def rival(seat):
    return "D" if seat == "L" else "L"


def owner(position, square):
    return position.owners[SQUARES[square]]


def seat_named(word, you):
    return {"your": you, "you": you, "the": "."}.get(word, word[0])


def find(position, phrase, you, whose=True):
    """The square of the die that a phrase names, which must be just as it says."""
    word, kind, pips, _, square = phrase.split()
    die = board(position)[square]
    if kind == "influence":
        assert die[0] == seat_named(word, you)
    else:
        assert die == COLOURS[kind] + pips
        assert not whose or owner(position, square) == seat_named(word, you)
    return square


def takers(position, seat, square):
    """The squares from which a seat, were it to move, could remove a die."""
    turned = with_turn(position, seat)
    moves = [str(move) for move in turned.moves()]
    blasts = [m for m in moves if m[-1] == "*" and m[:2] != square]
    return {m[:2] for m in moves if m[2:5] == f"x{square}"} | {
        m[:2] for m in blasts if board(turned.play(m))[square] == "."
    }


def can_step(position, seat, origin, target):
    return f"{origin}-{target}" in map(str, with_turn(position, seat).moves())


def assert_squares(position, you, ours, theirs):
    owners = [owner(position, square) for square, die in board(position).items() if die == "."]
    assert (owners.count(you), owners.count(rival(you))) == (int(ours), int(theirs))


# What one turn does. Each check is given the player, the move, and the positions around it.


@DEEDS(r"(.*?), and (you win|you lose|the game is drawn)")
def _(you, move, before, after, deed, outcome):
    winner = {"you win": you, "you lose": rival(you)}.get(outcome)
    assert after.result.winner == (winner and before.game.team_of(winner))
    if deed == "reaches the limit of quiet turns":
        assert after.result.reason == "quiet limit"
    else:
        DEEDS.check(deed, you, move, before, after)


@DEEDS(rf"takes ({DIE})")
def _(you, move, before, after, die):
    assert move[2:5] == "x" + find(before, die, you)


@DEEDS(rf"spends ({DIE}) to blast (nothing|{DIE}(?:(?:,| and) {DIE})*)")
def _(you, move, before, after, orange, dice):
    assert move == find(before, orange, you) + "*"
    gone = {square for square, die in board(before).items() if die != board(after)[square]}
    assert gone == {move[:2], *(find(before, die, you) for die in re.findall(DIE, dice))}


def assert_handover(you, move, before, after, die, now):
    square = find(after, die, you, whose=False)
    assert owner(after, square) == now
    was_on = move[:2] if move[3:5] == square else square
    if board(before)[was_on] != ".":
        assert owner(before, was_on) != now
        assert "influence" in die or owner(before, was_on) == seat_named(die.split()[0], you)


@DEEDS(rf"leaves ({DIE}) in nobody's control")
def _(you, move, before, after, die):
    assert_handover(you, move, before, after, die, ".")


@DEEDS(rf"(?:takes|gives (you|Light|Dark)) control of ({DIE})(, sphere and all)?")
def _(you, move, before, after, receiver, die, sphere):
    assert bool(sphere) == ("violet" in die)
    now = seat_named(receiver, you) if receiver else before.seat
    assert_handover(you, move, before, after, die, now)


@DEEDS(rf"regains control of ({DIE})")
def _(you, move, before, after, die):
    assert "influence" in die
    assert seat_named(die.split()[0], you) == before.seat
    assert_handover(you, move, before, after, die, before.seat)


@DEEDS(rf"threatens (?:both )?({DIE}(?: and {DIE})?)")
def _(you, move, before, after, dice):
    for die in re.findall(DIE, dice):
        assert takers(after, before.seat, find(after, die, you))


@DEEDS(rf"brings in (the \w+ 1 on {AT}), where you control it")
def _(you, move, before, after, die):
    assert move[1:] == "@" + find(after, die.replace("the", "your"), you)


@DEEDS(rf"plants a violet on ({AT}), where it casts a sphere for you")
def _(you, move, before, after, square):
    assert (move, owner(after, square)) == (f"V@{square}", you)


@DEEDS(rf"plants a violet on ({AT}): one more pip for ({DIE}) would make it yours, sphere and all")
def _(you, move, before, after, square, caster):
    assert (move, owner(after, square)) == (f"V@{square}", ".")
    assert owner(with_turn(after, you).play(find(after, caster, you) + "+"), square) == you


@DEEDS(rf"raises the defence and the sphere of your (influence die|violet) on ({AT}) to (\d)")
def _(you, move, before, after, kind, square, pips):
    assert move.endswith(square + "+")
    assert board(after)[square] == COLOURS.get(kind, you) + pips


@DEEDS(rf"raises your (\w+) on ({AT}) to an attack of (\d) and a defence of (\d)")
def _(you, move, before, after, colour, square, attack, defence):
    pips = int(attack) - (colour == "red")
    assert move.endswith(square + "+")
    assert pips == int(defence) - (colour == "green")
    find(after, f"your {colour} {pips} on {square}", you)


def assert_in_line(said, positions, steps, between, actor, kind, move, deed):
    before, you = re.findall(MOVE, between or ""), said.position.seat
    index = len(before) + 1
    assert [*before, move] == list(steps[:index])
    assert positions[index].seat == seat_named(actor, you)
    assert kind != "promotion" or re.fullmatch(rf"{AT}\+", move)
    DEEDS.check(deed, you, move, *positions[index : index + 2])


LATER = (
    rf"(?:[Aa]fter ({MOVE}(?:(?:,| and) {MOVE})*), )?"
    rf"(your|Light's|Dark's) (?:next (move|promotion), )?({MOVE}),? (.*)\."
)


@SENTENCES(rf"This leaves ({DIE}) (open )?to ({DIE})\.")
def _(said, die, is_only_open, attacker):
    you, after = said.position.seat, said.played[1]
    square, origin = find(after, die, you), find(after, attacker, you, whose=False)
    assert origin in takers(after, rival(you), square)
    assert is_only_open or said.line[0].startswith(f"{origin}x{square}")


@SENTENCES(rf"This saves ({DIE}) from ({DIE})\.")
def _(said, die, attacker):
    you, (before, after, *_) = said.position.seat, said.played
    square = find(before, die, you)
    assert find(before, attacker, you, whose=False) in takers(before, rival(you), square)
    square = said.move[3:5] if said.move[:2] == square and len(said.move) > 4 else square
    assert board(after)[square] != "."
    assert after.result or not takers(after, rival(you), square)


@SENTENCES(rf"After this you control {SQUARE_COUNT}; {OTHER} makes it (\d+) to (\d+)\.")
def _(said, ours, name, theirs, other, *instead):
    assert name[0] == rival(said.position.seat)
    assert_squares(said.played[1], said.position.seat, ours, theirs)
    assert_squares(said.instead(other)[1], said.position.seat, *instead)


@SENTENCES(
    rf"After this and ({MOVE}) you control {SQUARE_COUNT}"
    rf"(?:; after ({MOVE}) and ({MOVE}) it is (\d+) to (\d+))?\."
)
def _(said, reply, ours, _name, theirs, other, its_reply, *instead):
    assert reply == said.line[0]
    assert_squares(said.played[2], said.position.seat, ours, theirs)
    if other:
        assert its_reply == said.better_line[0]
        assert_squares(said.instead(other)[2], said.position.seat, *instead)


@SENTENCES(rf"This gains space: you control {SQUARE_COUNT}, where it was (\d+) to (\d+)\.")
def _(said, ours, _name, theirs, *was):
    assert_squares(said.played[1], said.position.seat, ours, theirs)
    assert_squares(said.position, said.position.seat, *was)
    assert int(ours) - int(theirs) > int(was[0]) - int(was[1])


@SENTENCES(rf"This lets ({DIE}) step to ({AT}), which {OTHER} would block\.")
def _(said, die, target, other):
    you = said.position.seat
    origin = find(said.played[1], die, you)
    assert f"{origin}-{target}" in [step[:5] for step in said.line[::2]]
    assert board(said.instead(other)[1])[target] != "."


@SENTENCES(rf"This (?:keeps|blocks) ({DIE}) from stepping to ({AT})\.")
def _(said, die, target):
    origin = find(said.position, die, said.position.seat)
    seat = board(said.position)[origin][0]
    assert board(said.position)[target] == "."
    assert not can_step(said.played[1], seat, origin, target)
    assert abs(SQUARES[origin] - SQUARES[target]) in (1, 8)


@SENTENCES(rf"This leaves ({AT}) blocked to ({DIE}), where {OTHER} clears it\.")
def _(said, target, die, other):
    you = said.position.seat
    origin = find(said.played[1], die, you)
    assert "." not in (board(said.position)[target], board(said.played[1])[target])
    assert can_step(said.instead(other)[1], you, origin, target)


@SENTENCES(rf"This clears ({AT}) for ({DIE})\.")
def _(said, target, die):
    you = said.position.seat
    assert board(said.position)[target] != "."
    assert can_step(said.played[1], you, find(said.played[1], die, you), target)


@SENTENCES(rf"This moves ({DIE}) without the promotion that comes free with a step\.")
def _(said, die):
    assert said.move[:2] == find(said.position, die, said.position.seat)
    said.position.play(said.move + "+")


@SENTENCES(
    rf"This promotes on the spot, (?:where ({MOVE}) gains the same pip and a step"
    r"|though the die could step as well)\."
)
def _(said, other):
    assert other in (None, said.better)
    assert re.fullmatch(rf"{AT}\+", said.move)
    assert re.fullmatch(rf"{said.move[:2]}[-x]{AT}\+", said.better)


@SENTENCES(rf"This spends a turn on the (\w+) die on ({AT}), which nobody controls\.")
def _(said, colour, square):
    assert (said.move, owner(said.played[1], square)) == (f"{COLOURS[colour]}@{square}", ".")


@SENTENCES(
    rf"\w+'s next \w+, ({MOVE}), attacks ({DIE}), "
    rf"and you spend your next turn, ({MOVE}), moving it again\."
)
def _(said, reply, die, again):
    you = said.position.seat
    square = find(said.played[2], die, you)
    assert (reply, again) == said.line[:2]
    assert square in said.move
    assert again.startswith(f"{square}-")
    assert takers(said.played[2], rival(you), square)


@SENTENCES(rf"This misses ({MOVE}), which (.*)\.")
def _(said, other, deed):
    DEEDS.check(deed, said.position.seat, other, *said.instead(other)[:2])


@SENTENCES(rf"This misses ({MOVE}): {LATER}")
def _(said, other, *later):
    assert_in_line(said, said.instead(other), said.better_line, *later)


@SENTENCES(r"This misses (?:a move that )?(.*)\.")
def _(said, what):
    you, steps = said.position.seat, [said.better, *said.better_line]
    first, last = said.other[1], said.other[-1]
    removals = [step for step in steps[::2] if "x" in step or "*" in step]
    is_won = last.result and last.result.winner == said.position.team
    theirs = [
        s for s, die in board(first).items() if die != "." and first.sides[SQUARES[s]] == rival(you)
    ]
    assert {
        "wins at once": lambda: is_won and first == last,
        "leads to a win": lambda: is_won,
        "a capture": lambda: said.better in removals[:1],
        "leads to a capture": lambda: removals,
        "wins a fight for control": lambda: len({each.owners for each in said.other}) > 1,
        "makes a threat": lambda: any(takers(first, you, square) for square in theirs),
        "a chance to plant a violet, for one more sphere": lambda: said.better.startswith("V@"),
        "gains more by placing or promoting a die": lambda: re.search("[@+]", said.better),
    }[what]()


@SENTENCES(r"This (.*)\.")
def _(said, deed):
    DEEDS.check(deed, said.position.seat, said.move, *said.played[:2])


@SENTENCES(LATER)
def _(said, *later):
    assert_in_line(said, said.played, said.line, *later)


def check_threat(position, text):
    you = position.seat
    if found := re.fullmatch(rf"T(he \w+ \d on {AT}) can (?:take|blast) ({DIE})\.", text):
        origin = find(position, "t" + found[1], you, whose=False)
        assert origin in takers(position, rival(you), find(position, found[2], you))
    else:
        move, die = re.fullmatch(rf"\w+'s ({MOVE}) would take control of ({DIE})\.", text).groups()
        after = with_turn(position, rival(you)).play(move)
        assert owner(after, find(position, die, you)) == rival(you)
