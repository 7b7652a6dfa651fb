"""The claims of In-Hue-Ence's lessons, each as a check of the start and of a right answer's end."""

from itertools import product

import pipworks
from pipworks.games import KITS
from pipworks.games.hue.rules.control import NOBODY, casters_over
from pipworks.games.hue.rules.grid import SQUARE_NAMES, SQUARES

GAME = pipworks.load(KITS["hue"].guide.first_game)
BOARD = {file + rank for file, rank in product("abcdef", "123456")}
STRAIGHT, DIAGONAL = {"b3", "d3", "c2", "c4"}, {"b2", "b4", "d2", "d4"}
PIPS = range(1, 7)


def placed(**dice):
    """Light is to move, and controls what stands on c3."""
    dice = {"a1": "L6", "f6": "D1", **dice}
    ranks = ("".join(dice.get(file + rank, ".") for file in "abcdef") for rank in "654321")
    return GAME.parse(f"{'/'.join(ranks)} L 0000000 0")


def dice(position):
    return {SQUARE_NAMES[square]: str(die) for square, die in position.dice().items()}


def owner(position, square):
    return position.owners[SQUARES[square]]


def held(position, seat="L"):
    return {square for square in BOARD if owner(position, square) == seat}


def casters(position, square):
    over = casters_over(GAME.grid, position.cells, SQUARES[square])
    return sorted(position.die(each).kind for each in over)


def moves(position):
    return set(map(str, position.moves()))


def reach(die, **others):
    steps = moves(placed(c3=die, **others))
    return {move[3:5] for move in steps if move.startswith("c3-")}


def takes(attacker, defender):
    target = "d4" if attacker[0] == "I" else "c4"
    return f"c3x{target}" in moves(placed(c3=attacker, b1="L6", **{target: defender}))


def takes_with(attacker, defender, bonus):
    return all(
        takes(f"{attacker}{own}", f"{defender}{other}") == (own + bonus >= other)
        for own, other in product(PIPS, PIPS)
    )


def never_captures(kind):
    return not any(takes(f"{kind}6", f"{other}1") for other in "ROYGBIVD")


def darks_moves(position):
    return moves(GAME.parse(str(position).replace(" L ", " D ")))


def solves(move):
    return lambda start, _: move in moves(start) and is_right(start, move)


def is_right(start, move):
    (lesson,) = (each for each in KITS["hue"].guide.lessons if GAME.parse(each.position) == start)
    return lesson.goal(start.play(move))


def gone(start, end):
    return sorted(die for square, die in dice(start).items() if square not in dice(end))


def count(position, kind):
    return sum(die[0] == kind for die in dice(position).values())


def new_square(start, end):
    (square,) = dice(end).keys() - dice(start).keys()
    return square


def has_sprite(position, key, symbol):
    sprites = KITS["hue"].display.scene(position).sprites
    return any((each.key, each.symbol) == (key, symbol) for each in sprites)


def blasts(orange, neighbour):
    after = placed(c3=orange, **dict.fromkeys(STRAIGHT | DIAGONAL, neighbour)).play("c3*")
    return (STRAIGHT | DIAGONAL | {"c3"}) - dice(after).keys()


def violet_reaches(**others):
    """Who holds d5, which only the violet on d4 covers."""
    return owner(placed(a1="L1", d4="V1", **others), "d5")


CLAIMS = {
    "Influence": {
        "You are Light": lambda start, _: start.seat == "L",
        "squares around them, which are shaded light": lambda start, _: all(
            has_sprite(start, f"held-{square}", "held-L")
            for square in ("a1", "f1", "b2", "c2", "d2", "e2")
        ),
        "control one only while it stands in your influence": lambda *_: (
            owner(placed(a1="L1", a2="R1").play("a2-a3"), "a3") == NOBODY
        ),
        "on any empty square, and it obeys whoever controls that square": lambda start, _: all(
            owner(start.play(f"{colour}@{square}"), square) == owner(start, square)
            for colour, square in product("ROYGBIV", BOARD - dice(start).keys())
        ),
        "Place any die from the pool on a light square": lambda start, _: all(
            is_right(start, f"{colour}@{square}")
            for colour, square in product("ROYGBIV", held(start) - dice(start).keys())
        ),
        "and then a light square": lambda start, end: new_square(start, end) in held(start),
        "The white dot on the die": lambda start, end: has_sprite(
            end, f"owner-{new_square(start, end)}", "owner-L"
        ),
        "outside your influence, so the die is not yours": lambda start, _: all(
            owner(start.play(f"R@{square}"), square) != "L"
            for square in BOARD - held(start) - dice(start).keys()
        ),
    },
    "Promotion": {
        "gains one pip, up to six": lambda start, _: (
            dice(start.play("c1+"))["c1"] == "L2" and "c3+" not in moves(placed(c3="R6"))
        ),
        "{distance}": lambda start, _: (
            held(start.play("c1+")) - {"c1"} == {"a1", "b1", "d1", "e1", "b2", "c2", "d2", "c3"}
        ),
        "so that its sphere reaches the red die": lambda start, end: (
            (casters(start, "c3"), casters(end, "c3")) == ([], ["L"])
        ),
        "promote it to 2": solves("c1+"),
        "two steps, and the red die is yours": lambda _, end: (
            "L2" in dice(end).values() and owner(end, "c3") == "L"
        ),
        "wins the red die, but not by promoting": lambda start, _: (
            "c3" in held(start.play("c1-c2"))
        ),
    },
    "Moving": {
        "Most dice move one square up, down or sideways": lambda *_: all(
            reach(f"{kind}1") == STRAIGHT for kind in "ROGVL"
        ),
        "may be promoted in the same turn": lambda start, _: {"c2-c3", "c2-c3+"} <= moves(start),
        "Move the red die up one square": lambda start, _: dice(start)["c2"] == "R1",
        "then c3, then choose to move and promote": solves("c2-c3+"),
        "both a step and a pip": lambda _, end: dice(end)["c3"] == "R2",
    },
    "Contested control": {
        "Where spheres overlap, count them": lambda _, end: len(casters(end, "c3")) == 3,
        "on a tie nobody does": lambda start, _: owner(start, "c3") == NOBODY,
        "one sphere of each side covers it": lambda start, _: casters(start, "c3") == ["D", "L"],
        "Win the green die": lambda _, end: dice(end)["c3"] == "G2" and "c3" in held(end),
        "b1 starts three steps from the green one": lambda *_: (
            GAME.grid.distance(SQUARES["b1"], SQUARES["c3"]) == 3
        ),
        "Promote it, or bring it closer": lambda start, _: (
            is_right(start, "b1+") and is_right(start, "b1-b2")
        ),
        "Two spheres to one": lambda _, end: "".join(casters(end, "c3")) in ("DLL", "DLV"),
        "counted afresh after every turn": lambda start, _: (
            "c3" not in held(start.play("b1+").play("V@c4"))
        ),
    },
    "Capturing": {
        "onto a die with as many pips or fewer": lambda *_: all(
            takes_with(kind, "Y", 0) for kind in "OYGBI"
        ),
        "Influence dice never capture": lambda *_: never_captures("L"),
        "The dice that can, every colour but violet": lambda *_: (
            [kind for kind in "ROYGBIVL" if never_captures(kind)] == ["V", "L"]
        ),
        "Dark controls the blue 4 and the indigo 3": lambda start, _: (
            {"B4", "I3"} <= {dice(start).get(square) for square in held(start, "D")}
        ),
        "your green 3 can beat": lambda start, _: dice(start)["d3"] == "G3" and "d3" in held(start),
        "Three pips beat three, but not four": lambda start, _: (
            moves(start) & {"d3xe3", "d3xd4"} == {"d3xe3"}
        ),
        "Move the green die onto the indigo one": solves("d3xe3"),
        "A tie goes to the attacker": lambda *_: takes("Y3", "Y3"),
        "{captured}": lambda start, end: end.pool == start.pool,
    },
    "Red attacks": {
        "Each colour has one power": lambda *_: len(KITS["hue"].guide.legend) == 2 + 7,
        "Red attacks as if it had one more pip": lambda *_: takes_with("R", "Y", +1),
        "Dark's yellow 3": lambda start, _: dice(start)["c4"] == "Y3" and "c4" in held(start, "D"),
        "Your red 2 attacks with 3": lambda start, _: (
            dice(start)["c3"] == "R2" and takes("R2", "Y3")
        ),
        "Move it onto the yellow die": solves("c3xc4"),
        "a red 6 can take any die": lambda *_: all(takes("R6", f"{k}6") for k in "ROYGBIVLD"),
    },
    "Green defends": {
        "Green defends as if it had one more pip": lambda *_: takes_with("Y", "G", -1),
        "Your orange 2 cannot take the green 2": lambda start, _: (
            (dice(start)["c3"], dice(start)["c4"]) == ("O2", "G2")
            and not moves(start) & {"c3xc4", "c3xc4+"}
        ),
        "Promote it where it stands": solves("c3+"),
        "promote it to 3": lambda _, end: dice(end)["c3"] == "O3",
        "Now it attacks with 3": lambda _, end: "c3xc4" in moves(end.play("R@f6")),
        "green still attacks with just its pips": lambda *_: takes_with("G", "Y", 0),
    },
    "Yellow steps diagonally": {
        "any of the eight directions": lambda *_: reach("Y1") == STRAIGHT | DIAGONAL,
        "Dark's red die": lambda start, _: dice(start)["d4"] == "R2" and "d4" in held(start, "D"),
        "one diagonal step from your yellow one": solves("c3xd4"),
        "it could not have taken your yellow first": lambda start, _: (
            "d4-c4" in darks_moves(start) and not any("xc3" in each for each in darks_moves(start))
        ),
    },
    "Blue slides straight": {
        "along a rank or a file, without jumping": lambda *_: (
            reach("B1", c5="G6") == {"a3", "b3", "d3", "e3", "f3", "c1", "c2", "c4"}
        ),
        "one of Dark's influence dice": lambda *both: [count(p, "D") for p in both] == [2, 1],
        "all the way up its file": solves("b2xb6"),
        "is no longer yours": lambda _, end: "b6" not in held(end),
    },
    "Indigo slides diagonally": {
        "along a diagonal, without jumping": lambda *_: (
            reach("I1", d4="G6") == {"b2", "b4", "a5", "d2", "e1"}
        ),
        "one of Dark's influence dice": lambda *both: [count(p, "D") for p in both] == [2, 1],
        "Follow the long diagonal": solves("b2xf6"),
        "with one pip is easy prey": lambda *_: all(takes(f"{k}1", "D1") for k in "ROYGBI"),
        "Promote yours, or shield them": lambda *_: (
            not takes("I1", "D2") and "c3xf6" not in moves(placed(c3="I1", e5="G1"))
        ),
    },
    "Orange blasts": {
        "Instead of moving, orange may blast": lambda start, _: {"c3*", "c3-c2"} <= moves(start),
        "itself and each of its four neighbours that it could capture": lambda *_: (
            (blasts("O2", "Y2"), blasts("O2", "G2")) == (STRAIGHT | {"c3"}, {"c3"})
        ),
        "{own_captures}": lambda *_: takes("Y1", "L1") and blasts("O1", "R1") > {"c2"},
        "Blast with the orange die": lambda start, end: end == start.play("c3*"),
        "then choose Blast": lambda start, _: any(
            each.label.startswith("Blast") for each in KITS["hue"].display.scene(start).choices
        ),
        "an influence die, but also your own two neighbours": lambda start, end: (
            gone(start, end) == ["B1", "D2", "O3", "R2"] and {"b3", "d3"} <= held(start)
        ),
        "Look before you blast": lambda start, end: len(gone(start, end)) > 2,
    },
    "Violet spreads influence": {
        "casts a sphere for whoever controls it, and never captures": lambda *_: (
            (violet_reaches(d3="L1"), violet_reaches()) == ("L", NOBODY) and never_captures("V")
        ),
        "its sphere works for them": lambda *_: violet_reaches(d3="D1") == "D",
        "only a few violets and each can add a sphere": lambda start, end: (
            (start.in_pool("V"), end.in_pool("V")) == (8, 7)
            and casters(end, "d4") == [*casters(start, "d4"), "V"]
        ),
        "before they run out": lambda *_: not any("V@" in move for move in moves(placed())),
        "wins you the yellow die": lambda start, end: "d4" in held(end) - held(start),
        "in your influence, and next to the yellow die": lambda start, end: (
            new_square(start, end) in held(start) & {"c4", "e4", "d3", "d5"}
        ),
        "Chains of violets": lambda *_: (
            "a6" in held(placed(a1="L1", a2="V1", a3="V1", a4="V1", a5="V1"))
        ),
    },
    "Winning": {
        "removing all of your opponent's influence dice": lambda *_: (
            placed(c3="I1").play("c3xf6").result.winner == "light"
            and not placed(c3="I1", f5="D1").play("c3xf6").result
        ),
        "A red outline warns that one of yours can be taken": lambda start, _: (
            ("a1", "L") in [(t.spot, t.seat) for t in KITS["hue"].display.scene(start).threats]
        ),
        "Dark threatens your die on a1": lambda start, _: "a6xa1" in darks_moves(start),
        "Dark's last influence die": lambda *both: [count(p, "D") for p in both] == [1, 0],
        "Your indigo die has a clear diagonal": solves("f2xb6"),
        "That is the whole game": lambda _, end: end.result.winner == "light",
    },
}
