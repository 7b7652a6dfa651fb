"""What each sentence about In-Hue-Ence means, as a question about any legal move."""

import re

from pipworks.games.hue.rules.grid import SQUARES
from pipworks.games.hue.teaching.coaching import words
from tests.coach.claims import Move, read, spots_in
from tests.coach.hue_board import (
    AT,
    answered,
    arrival,
    at,
    bars,
    beside,
    board,
    goes,
    grows,
    idles,
    is_fighter,
    is_stray,
    kind,
    lead,
    origin,
    over,
    owner,
    places_fighter,
    prey,
    progress,
    removed,
    rival,
    source,
    takers,
    takings,
    trains,
    wins_in,
    with_turn,
    you,
)

WORDS = words
COLOURS = dict(
    zip(["red", "orange", "yellow", "green", "blue", "indigo", "violet"], "ROYGBIV", strict=True)
)


# A fault is asked of a move `m`, given the sentence's blanks and the move that it was said of.


def exposes(m, said, played):
    if m is played:
        assert at(said.attacker) in takers(m.after, rival(m), at(said.die))
    return takers(m.after, rival(m), goes(m, source(played, said.die)))


def for_nothing(m, said, played):
    square = goes(m, source(played, said.die))
    dear = {s for s in removed(m) if board(m.before)[s][0] == rival(m)}
    replies = takings(m.after, rival(m), square)
    unpunished = any(not takers(each.after, you(m), arrival(each)) for each in replies)
    return exposes(m, said, played) and unpunished and not dear


def loses(m, said, played):
    replies = takings(m.after, rival(m), goes(m, source(played, said.die)))
    return exposes(m, said, played) and any(wins_in(each) == 1 for each in replies)


def holder(m, said):
    return owner(m.after, goes(m, at(said.die)))


def reply_leaves(*holders):
    def check(m, said, played):
        reply, square = answered(m, played), goes(m, source(played, said.die))
        is_alike = source(played, said.die) or m.text[0] == played.text[0]
        now = reply and square and is_alike and owner(reply.after, goes(reply, square))
        return now == rival(m) or now in holders

    return check


def reply_attacks(m, said, played):
    reply = answered(m, played)
    return reply and takers(reply.after, rival(m), goes(m, source(played, said.die)))


def covers(m, square):
    now = goes(m, square)
    return now and lead(m.after, you(m), now) > lead(m.before, you(m), square)


def no_violet(m, said, _):
    assert m.before.in_pool("V") == int(getattr(said, "count", 1))
    return not m.text.startswith("V@")


def changes_sides(m, said, played):
    square = goes(m, source(played, said.die))
    if m is played:
        assert arrival(m) == said.square in takers(m.after, rival(m), square)
    is_lost = re.search("[-x]", m.text) and owner(m.after, arrival(m)) == rival(m)
    return is_lost and takers(m.after, rival(m), square)


def strays(m, said, _):
    return origin(m) == at(said.die) and holder(m, said) in (".", rival(m))


def capturing(check):
    return lambda m, said, played: check(m, said, played) and (m is not played or removed(m))


def steps_back(m, *_):
    forward = kind(m) == you(m) and origin(m) and int(arrival(m)[1]) - int(origin(m)[1])
    return forward == (-1 if you(m) == "L" else 1)


def spreads(m, _):
    def held(position):
        return sum(max(-1, min(1, lead(position, you(m), s))) for s in board(position))

    return held(m.after) > held(m.before)


FAULTS = {
    "misses win": lambda m, *_: wins_in(m) != 1,
    "misses forced win": lambda m, *_: not wins_in(m),
    "slower win": lambda m, _, played: not 0 < wins_in(m) < wins_in(played),
    "loses": loses,
    "loses by force": lambda m, _, played: (reply := answered(m, played)) and wins_in(reply),
    "ends": lambda m, *_: m.after.result and not wins_in(m),
    **dict.fromkeys(["ignores", "walks in", "unshields", "thaws"], exposes),
    **dict.fromkeys(["ignores, for nothing", "walks in, for nothing"], for_nothing),
    "ignores, for a fighter": lambda m, *of: exposes(m, *of) and trains(m),
    "ignores, for a new fighter": lambda m, *of: exposes(m, *of) and places_fighter(m),
    "destroys": lambda m, said, _: at(said.die) in removed(m),
    "strays": strays,
    "strays, capturing": capturing(strays),
    "changes sides": changes_sides,
    "changes sides, capturing": capturing(changes_sides),
    "steps back": steps_back,
    "lets go": lambda m, said, _: holder(m, said) in (".", rival(m)),
    "hands over": lambda m, said, _: holder(m, said) == rival(m),
    "allows gain": reply_leaves(),
    "allows freeze": reply_leaves("."),
    **dict.fromkeys(["allows attack", "allows outgrowing"], reply_attacks),
    **dict.fromkeys(
        ["misses capture", "misses caster"], lambda m, said, _: at(said.die) not in removed(m)
    ),
    "places instead": lambda m, *_: "@" in m.text,
    "promotes instead": lambda m, *_: m.text[2:] == "+",
    "moves instead": lambda m, *_: "-" in m.text and is_fighter(m),
    "steps instead": lambda m, *_: "-" in m.text and kind(m) == you(m),
    "takes instead": lambda m, said, _: "x" in m.text and at(said.die) not in removed(m),
    "misses gain": lambda m, said, _: holder(m, said) != you(m),
    "misses freeze": lambda m, said, _: holder(m, said) == rival(m),
    "misses attack": lambda m, said, _: (
        holder(m, said) and not takers(m.after, you(m), at(said.die))
    ),
    "no cover": lambda m, said, _: not covers(m, at(said.die)),
    **dict.fromkeys(["no violet", "not the last violet"], no_violet),
    "could wait": lambda m, *of: no_violet(m, *of) and origin(m) and not removed(m),
    "violet in reach": lambda m, *_: m.text[:2] == "V@" and rival(m) in over(m.after, arrival(m)),
    "no sphere": lambda m, *_: not grows(m),
    "trains fighter": lambda m, *_: trains(m),
    "promotes fighter": lambda m, *_: trains(m) and m.text[2:] == "+",
    "idle fighter": idles,
    "idle pip": lambda m, *_: idles(m) and m.text[2:] == "+",
    "new fighter": places_fighter,
    "home fighter": lambda m, *_: (
        is_fighter(m) and owner(m.after, goes(m, None)) == you(m) and not bars(m, rival(m))
    ),
    "unowned": lambda m, *_: is_stray(m) and is_fighter(m) and not bars(m, rival(m)),
    "gift": lambda m, *_: (
        places_fighter(m) and owner(m.after, arrival(m)) == rival(m) and not bars(m, rival(m))
    ),
    "edge fighter": lambda m, *_: places_fighter(m) and len(beside(m, arrival(m))) < 4,
    "stray violet": lambda m, *_: is_stray(m) and kind(m) == "V",
    "no pip": lambda m, *_: (
        re.fullmatch(f"{AT}[-x]{AT}", m.text) and board(m.before)[origin(m)][1] < "6"
    ),
    "wrong die": lambda m, said, _: origin(m) == at(said.die),
    **dict.fromkeys(
        ["wrong die, take", "wrong use, take"],
        lambda m, said, _: origin(m) == at(said.die) and at(said.prize) not in removed(m),
    ),
    "wrong die, gain": lambda m, said, _: (
        origin(m) == at(said.die) and owner(m.after, goes(m, at(said.prize))) != you(m)
    ),
    "wrong die, violet": lambda m, said, _: origin(m) == at(said.die) and m.before.in_pool("V"),
    "no step": lambda m, *_: re.fullmatch(rf"{AT}\+", m.text),
    "retreats": lambda m, *_: progress(m) < 0,
    "stays back": lambda m, *_: progress(m) <= 0,
    "back pip": lambda m, *_: grows(m) and m.text[2:] == "+" and len(beside(m, origin(m))) < 4,
    "shuts in": lambda m, *_: is_fighter(m) and not removed(m) and bars(m, you(m)),
    "allows advance": lambda m, _, played: answered(m, played),
}
SECOND_FAULTS = {
    "no threat": lambda m, _: not removed(m) and prey(m.after, you(m)) <= prey(m.before, you(m)),
    "no block": lambda m, _: not bars(m, rival(m)),
}


# A merit is asked of the move that is praised, or offered as the remedy.


def saves(how):
    def check(m, said):
        die, attacker = at(getattr(said, "die", None) or origin(m)), at(said.attacker)
        if hasattr(said, "played") and board(m.before)[die] != board(said.played.after)[die]:
            die = source(said.played, said.die)  # It is named where it went.
        was_attacked = attacker in takers(m.before, rival(m), die)
        now = goes(m, die)
        return was_attacked and now and not takers(m.after, rival(m), now) and how(m, die, attacker)

    return check


def in_line(m, die, attacker):
    """Whether the attacker still has a clear way to a die."""
    cells, target = m.after.cells, SQUARES[goes(m, die)]
    lines = m.after.game.grid.lines[board(m.after)[attacker][0]][SQUARES[attacker]]
    return target in [next((square for square in line if cells[square]), None) for line in lines]


def falls(m, square):
    """Whether the move's line takes a die."""
    for before, step in zip(m.positions[1:], m.line, strict=False):
        square = square and goes(Move(before, step), square)
    return not square


def threatens(m, said):
    return all(takers(m.after, you(m), square) for square in spots_in(said.die))


def freezes(m, said):
    is_tied = lead(m.after, you(m), at(said.die)) == 0
    return is_tied and (owner(m.before, at(said.die)), holder(m, said)) == (rival(m), ".")


def prize(said):
    return at(getattr(said, "prize", None) or said.die)


def gains(m, said):
    return owner(m.after, goes(m, prize(said))) == you(m) != owner(m.before, prize(said))


def plants(m, said):
    left = int(getattr(said, "count", m.after.in_pool("V")))
    is_told = m.text == f"V@{getattr(said, 'square', arrival(m))}"
    return (
        is_told
        and owner(m.after, arrival(m)) != rival(m)
        and left in (m.after.in_pool("V"), m.before.in_pool("V"))
    )


MERITS = {
    "win": lambda m, _: wins_in(m) == 1,
    "forced": lambda m, _: wins_in(m) > 1 and m.positions[-1].result,
    "take": lambda m, said: prize(said) in removed(m) if hasattr(said, "die") else removed(m),
    "flee": saves(lambda m, die, attacker: goes(m, die) != die and not in_line(m, die, attacker)),
    "toughen": saves(lambda m, die, _: origin(m) == die and m.text[-1] == "+"),
    "shield": saves(lambda m, die, attacker: goes(m, die) == die and not in_line(m, die, attacker)),
    "disarm": saves(lambda m, _, attacker: owner(m.after, attacker) != rival(m)),
    "strike": lambda m, said: removed(m) and not takers(m.after, rival(m), at(said.die)),
    "gain": gains,
    "save": lambda m, said: (
        takers(m.before, rival(m), at(said.die))
        and (now := goes(m, at(said.die)))
        and not takers(m.after, rival(m), now)
    ),
    "spread": spreads,
    "freeze": freezes,
    "pin": lambda m, said: freezes(m, said) and threatens(m, said),
    **dict.fromkeys(["cover", "guard"], lambda m, said: covers(m, at(said.die))),
    "outgrow": lambda m, said: re.fullmatch(rf"{AT}\+", m.text) and threatens(m, said),
    **dict.fromkeys(["attack", "fork"], threatens),
    **dict.fromkeys(["violet", "last", "plant"], plants),
    "advance": lambda m, _: progress(m) > 0,
    "grow": lambda m, _: grows(m),
    "block": lambda m, said: at(said.die) in bars(m, rival(m)),
    "spoil": lambda m, _: {*over(m.before, goes(m, None))} == {rival(m)} and m.before.in_pool("V"),
    "free": lambda m, _: re.fullmatch(rf"{AT}[-x]{AT}\+", m.text),
    "unpromoted": lambda m, _: m.text[-1] != "+" and owner(m.after, arrival(m)) != you(m),
    "prepare": lambda m, said: falls(m, at(said.die)),
    "aim": lambda m, said: is_fighter(m) and in_line(m, at(said.die), arrival(m)),
    "wait": lambda m, _: all(
        owner(m.before, s) == owner(m.after, goes(m, s))
        for s, die in board(m.before).items()
        if die != "."
    ),
    "better": lambda *_: True,
}
"""By the first word of a sentence's key."""


def assert_names(text, *moves):
    """Each die is as the sentence says, before the move or, without its pips, after it."""
    before, seats = moves[0].before, {"your": you(moves[0]), "the": "."}
    for whose, name, pips, square in re.findall(rf"(\w+)(?:'s)? (\w+) (\d|die) on ({AT})", text):
        seat = seats.get(whose.lower(), whose[0])
        if pips != "die":
            assert board(before)[square] == COLOURS[name] + pips
            assert owner(before, square) == seat
        elif name == "influence":
            letter = rival(moves[0]) if seat == "." else seat
            assert letter in [
                board(each)[square][0] for each in (before, *(m.after for m in moves))
            ]


def assert_move(phrase, m):
    assert {*spots_in(phrase)} == {*re.findall(AT, m.text)}
    if "@" in m.text:
        assert COLOURS[phrase.split()[2]] == m.text[0]
    elif "-" in m.text:
        assert ("promotion" in phrase) == (m.text[-1] == "+")


def has_merit(key, said, m):
    is_planting = re.match("violet|last|plant it|plant the", key)
    if is_planting and owner(m.after, arrival(m)) != ("." if "abroad" in key else you(m)):
        return False
    if "safe" in key and rival(m) in over(m.after, arrival(m)):
        return False
    return MERITS[re.split("[ ,]", key)[0]](m, said)


def check_threat(position, text):
    ((key, said),), turn = read(text, words.THREATS), Move(position, "")
    if key != "control":
        assert at(said.attacker) in takers(position, rival(turn), at(said.die))
        return
    turned, named = with_turn(position, rival(turn)), {*spots_in(said.reply)}
    meant = (m for m in map(str, turned.moves()) if {*re.findall(AT, m)} == named)
    assert any(owner(turned.play(m), at(said.die)) == rival(turn) for m in meant)
