"""The claims of the race's lessons, each as a check of the start and of a right answer's end."""

import pipworks
from pipworks.games import KITS
from pipworks.games.movers.rules.seats import IN_NOTCH, SLOTS

GAME = pipworks.load(KITS["movers"].guide.first_game)
LESSONS = KITS["movers"].guide.lessons
CROSSINGS = GAME.terrain.crossings


def placed(seat, at, roll, bridges="-", walls="-"):
    """The seat's first piece is out. A Mover's others are home, and a Builder's is beside it."""
    places = {"DM": "s,s,s,s", "LB": "s,s", "LM": "s,s,s,s", "DB": "s,s"}
    places[seat] = f"{at},c3,c3,c3" if seat.endswith("M") else f"{at},{at}"
    return GAME.parse(f"{' '.join(places.values())} {bridges} {walls} {seat} {roll}")


def rolled(position, roll):
    return GAME.parse(f"{str(position).rpartition(' ')[0]} {roll}")


def own(position, seat):
    return [position.places[slot] for slot in SLOTS[seat]]


def ends(position):
    """Where the first piece of the seat to play can get to."""
    moves = [move for move in position.moves() if str(move).startswith(("1-", "1="))]
    return {own(position.play(move), position.seat)[0] for move in moves}


def allows(position, move):
    try:
        position.play(move)
    except pipworks.IllegalMoveError:
        return False
    return True


def solves(*moves):
    def check(start, _):
        (lesson,) = (each for each in LESSONS if GAME.parse(each.position) == start)
        return all(lesson.goal(start.play(move)) for move in moves)

    return check


def facing(origin, target):
    return CROSSINGS[origin][target].facing


def dice(position):
    return str(position.roll)


def seats_in_turn():
    position, seats = GAME.start(), []
    for _ in range(5):
        seats.append(position.seat)
        position = position.with_roll("21")
        position = position.play(position.moves()[0])
    return seats


def crosses(seat, **markers):
    """From c2 to b2, with a 1 that has no other way there."""
    return "b2" in ends(placed(seat, "c2", "11x1", **markers))


def crosses_free(seat):
    return allows(placed(seat, "e1", "22x1", bridges="d2:e1"), "1-d2-d3")


CLAIMS = {
    "Two dice, two steps": {
        "You are the Dark Mover, with the four": lambda start, _: (
            start.seat == "DM" and len(own(start, "DM")) == 4
        ),
        "play both with one piece": lambda start, _: all(
            sum(a != b for a, b in zip(start.places, start.play(move).places, strict=True)) <= 1
            for move in start.moves()
        ),
        "{crossing}": lambda start, _: (
            facing("e1", "d2")[0] == 1 and ends(rolled(start, "11x1")) == {"d2"}
        ),
        "from e1 by the 1 and by the 2, to reach d3": lambda start, end: (
            (start.places[0], dice(start), end.places[0]) == ("e1", "21", "d3")
        ),
        "the piece on e1, then d3": solves("1-d2-d3"),
        "Either die may go first": solves("1-d2-d3", "1-e2-d3"),
        "play the whole roll if you can": lambda start, _: (
            not allows(start, "1-d2") and not allows(start, "pass")
        ),
        "If no piece can, you pass": lambda *_: (
            [*map(str, placed("DM", "e1", "44x1").moves())] == ["pass"]
        ),
    },
    "The sum": {
        "take one step by their sum": lambda start, _: allows(rolled(start, "42"), "1-a1"),
        "the sum, 6, to step from b2 to a1": solves("1-a1"),
        "Five and one make six": lambda start, _: dice(start) == "51",
        "Side 6 of b2 leads to a1": lambda *_: facing("b2", "a1")[0] == 6,
        "several ways to go": lambda start, _: len(ends(rolled(start, "21"))) > 1,
    },
    "Entering": {
        "Pieces start in notches": lambda *_: set(GAME.start().places) == {IN_NOTCH},
        "by the number on that side, and then plays the rest": lambda start, _: (
            allows(rolled(start, "33x1"), "1-d4")
            and not allows(rolled(start, "11x1"), "1-d4")
            and not allows(start, "1-d4")
        ),
        "get it next to the gold centre": lambda _, end: set(own(end, "DM")) & set(CROSSINGS["c3"]),
        "one dot: in by the 3, then on by the 6": lambda start, end: (
            solves("1-d4-c4")(start, end) and facing("d4", "c4")[0] == 6
        ),
        "one step from home": lambda _, end: any(
            "c3" in CROSSINGS[place] for place in own(end, "DM") if place != IN_NOTCH
        ),
    },
    "The pair, and bridges": {
        "you may cross that gap with both": lambda start, _: (
            (facing("e1", "d2"), dice(start)) == ((1, 4), "41") and allows(start, "1-d2")
        ),
        "This is the pair": lambda start, _: not allows(rolled(start, "51"), "1-d2"),
        "may then leave a bridge there, except in a gap that touches the centre": lambda start, _: (
            allows(start, "1=d2")
            and allows(placed("DM", "b2", "52"), "1=b3")
            and not allows(placed("DM", "d2", "41"), "1=c3")
        ),
        "from e1 to d2 by the pair": lambda _, end: (
            (end.places[0], *end.bridges) == ("d2", "d2:e1")
        ),
        "then choose to leave a bridge": solves("1=d2"),
        "every Mover may cross it for free": lambda *_: crosses_free("DM"),
        "Light's may too": lambda *_: crosses_free("LM"),
    },
    "Crossing bridges": {
        "for free before, between and after its steps": lambda *_: allows(
            placed("DM", "e1", "21", bridges="a3:b3,b2:c2,d1:e1"), "1-d1-c2-b2-b3-a3"
        ),
        "must still be played in full": lambda start, _: not allows(start, "1-d2-c2"),
        "from e1 all the way to b3": lambda start, end: (
            (start.places[0], end.places[0]) == ("e1", "b3")
        ),
        "both bridges to c2, then play the 1 and the 2": solves("1-d2-c2-b2-b3"),
        "the same roll more places to go": lambda start, _: (
            ends(start) > ends(placed("DM", "e1", dice(start)))
        ),
    },
    "Doubles": {
        "After a double you also roll the big": lambda *_: all(
            ("x" in roll) == (roll[0] == roll[1]) for roll, _ in GAME.start().rolls()
        ),
        "{doubles}": lambda start, _: ends(rolled(start, "22x2")) == {"d2", "d3"},
        "a double 2 with a big 3": lambda start, _: dice(start) == "22x3",
        "all three steps, from d1 to d4": solves("1-d2-d3-d4"),
        "Side 2 leads east": lambda *_: facing("d1", "d2")[0] == 2,
        "the piece on d1, then d4": lambda start, end: (
            (start.places[0], end.places[0]) == ("d1", "d4")
        ),
        "stopped after one step, or two": lambda start, _: ends(start) == {"d2", "d3", "d4"},
    },
    "The Builder captures": {
        "the Dark Builder, with the two": lambda start, _: (
            GAME.team_of("DB") == GAME.team_of("DM") and len(own(start, "DB")) == 2
        ),
        "It moves as a Mover does": lambda *_: (
            ends(placed("DB", "e1", "21")) == ends(placed("DM", "e1", "21"))
        ),
        "{captures}": lambda start, _: set(own(start.play("1-b2-b3-b4"), "LM")) == {IN_NOTCH},
        "capture both Light pieces in one move": lambda start, _: (
            start.seat == "DB" and own(start, "LM").count(IN_NOTCH) == 2
        ),
        "captures on its way too": lambda _, end: "b2" not in end.places,
        "Go east through b2 to b3": solves("1-b2-b3"),
        "Both go back to their notches": lambda _, end: set(own(end, "LM")) == {IN_NOTCH},
        "Builders themselves are never captured": lambda *_: all(
            own(GAME.parse(f"s,s,s,s b2,s s,s,s,s b1,s - - DB {roll}").play("1-b2"), "LB")[0]
            == "b2"
            for roll in ("22x1", "52")
        ),
    },
    "Walls": {
        "plays the pair, it may leave a wall": lambda start, _: (
            start.play("1=b2").walls and not start.play("1-b2").walls
        ),
        "Walls stop every Mover": lambda *_: all(
            crosses(seat) and not crosses(seat, walls="b2:c2") for seat in ("DM", "LM")
        ),
        "Builders ignore both walls and bridges": lambda *_: all(
            crosses(seat, walls="b2:c2") and not crosses_free(seat) for seat in ("DB", "LB")
        ),
        "from a1 to b2 by the pair": lambda start, _: (
            (facing("a1", "b2"), dice(start)) == ((3, 6), "63")
        ),
        "then choose to leave a wall": solves("1=b2"),
        "It stops your own Mover too": lambda *_: (
            ends(placed("DM", "a1", "33x1", walls="a1:b2")) == set()
        ),
    },
    "Breaking a wall": {
        "if a die or the sum matches either number": lambda start, _: (
            [allows(rolled(start, roll), "1xd3") for roll in ("61", "64", "31", "65")]
            == [True, True, True, False]
        ),
        "The piece does not move": lambda start, end: end.places == start.places,
        "between a 1 and a 4, and you rolled a 4": lambda start, _: (
            (*start.walls, facing("e2", "d3")) == ("d3:e2", (1, 4)) and "4" in dice(start)
        ),
        "Break it": lambda _, end: not end.walls,
        "the piece on e2, then choose to break": solves("1xd3"),
        "The way is open from the next turn": lambda _, end: allows(
            GAME.parse(str(end).replace("LB -", "DM 11x1")), "1-d3"
        ),
    },
    "Breaking a bridge": {
        "breaks bridges in the same way": lambda start, end: (
            [allows(rolled(start, roll), "1xa1") for roll in ("61", "53", "21", "54")]
            == [True, True, True, False]
            and end.places == start.places
        ),
        "joins a 6 and a 3, and your dice add up to 6": lambda start, _: (
            (*start.bridges, facing("b2", "a1"), dice(start)) == ("a1:b2", (6, 3), "42")
        ),
        "Break it": lambda _, end: not end.bridges,
        "the Builder on b2, then choose to break": solves("1xa1"),
        "Light's piece on a1 has lost its shortcut": lambda start, end: (
            "a1" in own(end, "LM") and start.bridges - end.bridges == {"a1:b2"}
        ),
    },
    "Coming home": {
        "{centre}": lambda start, _: not rolled(start, "21").play("4-c3-c4").result,
        "No Builder may enter there": lambda *_: "c3" not in ends(placed("DB", "d2", "41")),
        "all four pieces home wins": lambda start, end: (
            not start.result and end.result.winner == "dark"
        ),
        "Bring your last piece home": lambda *both: (
            [own(each, "DM").count("c3") for each in both] == [3, 4]
        ),
        "The play must end on the centre": lambda start, _: not allows(rolled(start, "21"), "4-c3"),
        "The pair leads there from d2": lambda start, _: (
            (start.places[3], facing("d2", "c3"), dice(start)) == ("d2", (1, 4), "41")
        ),
        "{first}": lambda *_: seats_in_turn() == ["DM", "LB", "LM", "DB", "DM"],
    },
}
