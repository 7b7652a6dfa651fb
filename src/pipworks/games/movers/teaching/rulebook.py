"""The rulebook, in our own words."""

from pipworks.core.contracts.book import Book, Figure, Section
from pipworks.core.language import tr
from pipworks.games.movers.display.artwork import cut_outs
from pipworks.games.movers.teaching.rulings import RULINGS
from pipworks.games.movers.teaching.strategy import STRATEGY

_BY_NEAR = {"crossing": ("leave", "either")}
_BY_FAR = {"crossing": ("enter",)}

_SECTIONS = (
    Section(
        tr("What you need"),
        (
            tr(
                "Four players in two teams, Light and Dark. With fewer, one person plays both "
                "parts of a team. You need the board, the twelve pieces, some bridges and walls, "
                "two ordinary dice, and a third that you can tell from them: the big die."
            ),
            tr(
                "In each team one player is the Mover, with four round pieces: grey for Dark and "
                "clear for Light. The other is the Builder, with two house-shaped pieces: dark "
                "brown for Dark and blonde for Light. The first team to bring all four of its "
                "Mover's pieces to the centre wins. Its Builder holds up the other team."
            ),
        ),
        [
            Figure(
                "pieces",
                tr(
                    "The pieces. Light's Mover is above and Dark's below. Light's Builder is on "
                    "the left, with a bridge, and Dark's on the right, with a wall."
                ),
                "d1,d2,d3,d4 c1,c2 b1,b2,b3,b4 c4,c5 c1:c2 c4:c5 DM -",
                about="b1 c1 c5 d4",
            )
        ],
    ),
    Section(
        tr("Setting up"),
        (
            tr(
                "{board} Put each piece in the notch that bears its name, outside the hexagons: "
                "DM1 is the Dark Mover's piece 1, LB2 the Light Builder's piece 2, and so on. "
                "These letters are the same in every language. In the figures a piece's number is "
                "shown in dots."
            ),
            "{first} {head_start}",
        ),
        [Figure("start", tr("The start."))],
    ),
    Section(
        tr("Your turn"),
        (
            tr(
                "Roll two dice, then choose one of your pieces and play the roll with it. Every "
                "hexagon has a number on each side, and each step goes to a neighbouring hexagon "
                "by a number. {crossing} Nothing steps off the board."
            ),
            tr(
                "With two different dice you may take a step by each, in either order, even ending "
                "where you began. Or you may take one step by their sum. Or you may play the pair "
                "or break a marker, as described below."
            ),
            tr(
                "You must play the whole roll if any of your pieces can. If none can, you pass: "
                "half a roll is never played. Pieces never block each other, and any number may "
                "share a hexagon."
            ),
        ),
        [
            Figure(
                "singly",
                tr("A 2 and a 1 played singly, in either order."),
                "e1,s,s,s s,s s,s,s,s s,s - - DM 21",
                "1-d2-d3 1-e2-d3",
                only=_BY_NEAR,
            ),
            Figure(
                "sum",
                tr("The same roll played as its sum, 3."),
                "d2,s,s,s s,s s,s,s,s s,s - - DM 21",
                "1-e2",
                only=_BY_NEAR,
            ),
            Figure(
                "singly",
                tr("A 2 and a 1 played singly, in either order."),
                "d3,s,s,s s,s s,s,s,s s,s - - DM 21",
                "1-d2-e1 1-e2-e1",
                only=_BY_FAR,
            ),
            Figure(
                "sum",
                tr("The same roll played as its sum, 3."),
                "e2,s,s,s s,s s,s,s,s s,s - - DM 21",
                "1-d2",
                only=_BY_FAR,
            ),
        ],
    ),
    Section(
        tr("Entering the board"),
        (
            tr(
                "A notch touches two hexagons. A piece steps in through either of the two sides "
                "that face it, by the number on that side. That is a step like any other, so it "
                "may be one die, the sum, or the first step of a double."
            ),
        ),
        [
            Figure(
                "entering",
                tr(
                    "With a 2 and a 1, piece 1 enters by the 2 and goes on by the 1. Or piece 3 "
                    "enters by the sum."
                ),
                "s,s,s,s s,s s,s,s,s s,s - - DM 21",
                "1-e3-d4 3-e1",
                only=_BY_NEAR,
            ),
            Figure(
                "entering",
                tr("With a 2 and a 1, piece 3 enters by the sum."),
                "s,s,s,s s,s s,s,s,s s,s - - DM 21",
                "3-e1",
                only=_BY_FAR,
            ),
        ],
    ),
    Section(
        tr("Doubles"),
        (
            tr(
                "After a double, roll the big die too. {doubles} You may break a marker instead, "
                "but there is no sum and no pair."
            ),
        ),
        [
            Figure(
                "double",
                tr(
                    "Light's Mover rolls a double 3 and a big 2, and takes two steps by 3. That "
                    "brings the piece home."
                ),
                "s,s,s,s s,s a1,s,s,s s,s - - LM 33x2",
                "1-b2-c3",
                only=_BY_NEAR,
            ),
            Figure(
                "double",
                tr(
                    "Light's Mover rolls a double 6 and a big 2, and takes two steps by 6. That "
                    "brings the piece home."
                ),
                "s,s,s,s s,s a1,s,s,s s,s - - LM 66x2",
                "1-b2-c3",
                only=_BY_FAR,
            ),
        ],
    ),
    Section(
        tr("The pair, and markers"),
        (
            tr(
                "Two numbers face each other across every gap. If they are your two dice, a piece "
                "beside that gap may cross it with both, whichever is on its side. This is the "
                "pair. It cannot be played from a notch."
            ),
            tr(
                "{building} A Mover leaves a bridge, and a Builder a wall. A gap holds only one "
                "marker, and none may touch the centre. Markers belong to nobody, and if you run "
                "out, use anything else."
            ),
        ),
        [
            Figure(
                "bridge",
                tr("A Mover plays 6 and 3 as the pair, and leaves a bridge."),
                "e2,s,s,s s,s s,s,s,s s,s - - DM 63",
                "1=d2",
                plays_them=True,
            ),
            Figure(
                "wall",
                tr("A Builder does the same, and leaves a wall."),
                "s,s,s,s s,s s,s,s,s a1,s - - DB 63",
                "1=b2",
                plays_them=True,
            ),
        ],
    ),
    Section(
        tr("Bridges and walls"),
        (
            tr(
                "A wall stops every Mover. A bridge lets every Mover cross for free, either way, "
                "from the next turn on. You may cross any bridges before, between and after your "
                "steps, but you must still play the whole roll. Builders take no notice of either."
            ),
        ),
        [
            Figure(
                "crossing",
                tr("A free crossing, and then the 2 and the 1."),
                "e2,s,s,s s,s s,s,s,s s,s d2:e2 - DM 21",
                "1-d2-d3-c4",
                only=_BY_NEAR,
            ),
            Figure(
                "crossing",
                tr("A free crossing, and then the 5 and the 4."),
                "e2,s,s,s s,s s,s,s,s s,s d2:e2 - DM 54",
                "1-d2-d3-c4",
                only=_BY_FAR,
            ),
            Figure(
                "centre",
                tr(
                    "The centre's edges stay free. This pair brings the piece home, but may leave "
                    "no bridge."
                ),
                "d3,s,s,s s,s s,s,s,s s,s - - DM 63",
                "1-c3",
            ),
        ],
    ),
    Section(
        tr("Breaking"),
        (
            tr(
                "A Mover may remove a wall, and a Builder a bridge, from a side of the hexagon "
                "where one of their pieces stands. {breaking} On a double only the doubled number "
                "counts. That is the whole turn: the piece does not move, and captures nothing."
            ),
        ),
        [
            Figure(
                "break",
                tr("The wall stands between a 1 and a 4, so the 4 breaks it."),
                "e2,s,s,s s,s s,s,s,s s,s - d3:e2 DM 54",
                "1xd3",
                plays_them=True,
            )
        ],
    ),
    Section(
        tr("Capturing"),
        (
            tr(
                "{captures} Each piece of the other team's Mover there goes back to its own notch. "
                "A Mover that enters a Builder's hexagon is safe, and Builders are never captured. "
                "{builders_in_centre}"
            ),
        ),
        [
            Figure(
                "capture",
                caption,
                f"s,s,s,s s,s b2,a2,s,s b1,s - - DB {roll}",
                "1-b2-a2",
                plays_them=True,
                only={"captures": (captures,), **crossing},
            )
            for roll, crossing in (("21", _BY_NEAR), ("54", _BY_FAR))
            for captures, caption in {
                "path": tr(
                    "Dark's Builder captures one piece on its way, and another where it lands."
                ),
                "landing": tr(
                    "Dark's Builder passes one piece, and captures another where it lands."
                ),
            }.items()
        ],
    ),
    Section(
        tr("The end"),
        (
            tr(
                "{centre} It then plays no more. A team wins as soon as its fourth piece is home. "
                "There are no draws."
            ),
        ),
    ),
)

BOOK = Book(
    tr(
        "This game is the work of an unnamed author, whose rulebook has no title and has lost "
        "every figure. The name and the words here are ours, and the board is our reconstruction: "
        "the original may differ. The appendix shows what we had to decide."
    ),
    _SECTIONS,
    RULINGS,
    cut_outs,
    playing_scale=0.4,
    least_scale=0.27,
    close_up=(290, 200),
    example_board={"board": "small"},
    example_note=tr("This is the small board, not yours."),
    strategy=STRATEGY,
)
