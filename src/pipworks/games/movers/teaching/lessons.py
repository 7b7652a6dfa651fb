"""The tutorial, on the small board."""

from pipworks.core.contracts.teaching import Condition, Lesson
from pipworks.core.language import tr
from pipworks.games.movers.rules.seats import IN_NOTCH, SLOTS


def _first_piece_on(hexagon: str) -> Condition:
    return lambda after: after.places[0] == hexagon


LESSONS = (
    Lesson(
        tr("Two dice, two steps"),
        tr(
            "You are the Dark Mover, with the four round grey pieces. Each turn you roll two dice "
            "and play both with one piece. {crossing}"
        ),
        "e1,s,s,s s,s s,s,s,s s,s - - DM 21",
        tr("Step from e1 by the 1 and by the 2, to reach d3."),
        _first_piece_on("d3"),
        tr("Pick the piece on e1, then d3. Either die may go first."),
        tr("You must always play the whole roll if you can. If no piece can, you pass."),
    ),
    Lesson(
        tr("The sum"),
        tr("You may add the dice instead, and take one step by their sum."),
        "b2,s,s,s s,s s,s,s,s s,s - - DM 51",
        tr("Use the sum, 6, to step from b2 to a1."),
        _first_piece_on("a1"),
        tr("Five and one make six. Side 6 of b2 leads to a1."),
        tr("One roll often gives a piece several ways to go."),
    ),
    Lesson(
        tr("Entering"),
        tr(
            "Pieces start in notches around the board. One enters through a side that faces its "
            "notch, by the number on that side, and then plays the rest of the roll."
        ),
        "s,s,s,s s,s s,s,s,s s,s - - DM 63",
        tr("Bring a piece in, and get it next to the gold centre."),
        lambda after: any(place in after.game.terrain.crossings["c3"] for place in after.places),
        tr("Try the piece with one dot: in by the 3, then on by the 6."),
        tr("Now it is one step from home."),
    ),
    Lesson(
        tr("The pair, and bridges"),
        tr(
            "If your two dice are the two numbers that face each other across a gap, you may cross "
            "that gap with both. This is the pair. A Mover may then leave a bridge there, except "
            "in a gap that touches the centre."
        ),
        "e1,s,s,s s,s s,s,s,s s,s - - DM 41",
        tr("Cross from e1 to d2 by the pair, and leave a bridge."),
        lambda after: "d2:e1" in after.bridges,
        tr("Pick the piece on e1, then d2, then choose to leave a bridge."),
        tr("From the next turn on, every Mover may cross it for free. Light's may too."),
    ),
    Lesson(
        tr("Crossing bridges"),
        tr(
            "A Mover crosses bridges for free before, between and after its steps. The dice must "
            "still be played in full."
        ),
        "e1,s,s,s s,s s,s,s,s s,s d2:e1,c2:d2 - DM 21",
        tr("Use the bridges to get from e1 all the way to b3."),
        _first_piece_on("b3"),
        tr("Cross both bridges to c2, then play the 1 and the 2."),
        tr("Bridges give the same roll more places to go."),
    ),
    Lesson(
        tr("Doubles"),
        tr("After a double you also roll the big gold die. {doubles}"),
        "d1,s,s,s s,s s,s,s,s s,s - - DM 22x3",
        tr("This is a double 2 with a big 3. Take all three steps, from d1 to d4."),
        _first_piece_on("d4"),
        tr("Side 2 leads east. Pick the piece on d1, then d4."),
        tr("You could also have stopped after one step, or two."),
    ),
    Lesson(
        tr("The Builder captures"),
        tr(
            "Your partner is the Dark Builder, with the two brown houses. It moves as a Mover "
            "does, and sends Light Mover pieces back. {captures}"
        ),
        "s,s,s,s s,s b2,b3,s,s b1,s - - DB 22x3",
        tr("Play the Builder, and capture both Light pieces in one move."),
        lambda after: all(after.places[slot] == IN_NOTCH for slot in SLOTS["LM"]),
        tr("A Builder captures on its way too. Go east through b2 to b3."),
        tr("Both go back to their notches. Builders themselves are never captured."),
    ),
    Lesson(
        tr("Walls"),
        tr(
            "When a Builder plays the pair, it may leave a wall. Walls stop every Mover. Builders "
            "ignore both walls and bridges."
        ),
        "s,s,s,s s,s s,a3,s,s a1,s - - DB 63",
        tr("Cross from a1 to b2 by the pair, and leave a wall behind you."),
        lambda after: "a1:b2" in after.walls,
        tr("Pick the Builder on a1, then b2, then choose to leave a wall."),
        tr("It stops your own Mover too, so build on the other team's side."),
    ),
    Lesson(
        tr("Breaking a wall"),
        tr(
            "A Mover may spend its turn breaking a wall beside its piece, if a die or the sum "
            "matches either number at that gap. The piece does not move."
        ),
        "e2,s,s,s s,s s,s,s,s s,s - d3:e2 DM 54",
        tr("The wall stands between a 1 and a 4, and you rolled a 4. Break it."),
        lambda after: not after.walls,
        tr("Pick the piece on e2, then choose to break the wall."),
        tr("The way is open from the next turn."),
    ),
    Lesson(
        tr("Breaking a bridge"),
        tr("A Builder breaks bridges in the same way."),
        "s,s,s,s s,s a1,s,s,s b2,s a1:b2 - DB 42",
        tr("The bridge joins a 6 and a 3, and your dice add up to 6. Break it."),
        lambda after: not after.bridges,
        tr("Pick the Builder on b2, then choose to break the bridge."),
        tr("Light's piece on a1 has lost its shortcut."),
    ),
    Lesson(
        tr("Coming home"),
        tr("{centre} No Builder may enter there. The first team with all four pieces home wins."),
        "c3,c3,c3,d2 d1,s c3,b2,s,c3 s,s - - DM 41",
        tr("Bring your last piece home."),
        lambda after: after.result,
        tr("The play must end on the centre. The pair leads there from d2."),
        "{first}",
    ),
)
