"""The rulebook, in our own words."""

from pipworks.core.contracts.book import Book, Figure, Section
from pipworks.core.language import tr
from pipworks.games.hue.display.artwork import cut_outs
from pipworks.games.hue.teaching.rulings import RULINGS
from pipworks.games.hue.teaching.strategy import STRATEGY


def _position(ranks: str) -> str:
    return f"{ranks} L 0000000 0"


_SECTIONS = (
    Section(
        tr("What you need"),
        (
            tr(
                "Two players, a chessboard, and dice. A full set has 72: eight each of red, "
                "orange, yellow, green, blue, indigo and violet, eight white and eight black. The "
                "printed set has a board, and stand-ins for the dice. The dice are never rolled. "
                "They are pieces, and the pips on top are their strength."
            ),
            tr(
                "The white dice (L) are Light's influence dice, and the black ones (D) are Dark's. "
                "You win by removing your opponent's influence dice. The coloured dice belong to "
                "nobody: they do the fighting, for whoever has more influence over them."
            ),
        ),
    ),
    Section(
        tr("Setting up"),
        (
            tr(
                "{size} {home_rows} {start_pips} The coloured dice lie beside the board as the "
                "pool. {pool} Light moves first, and then you take turns. {head_start}"
            ),
            tr(
                "The standard game is on 8×8 with eight influence dice each. The shorter one, on "
                "6×6 with four each, is the one to play first, and the examples here use its board."
            ),
        ),
        [
            Figure(
                "set-up",
                tr("The set-up. The 6×6 game uses only what is inside the line."),
                frame=("b2", "g7"),
                only={"size": (8,), "home_rows": (2,)},
            ),
            Figure("set-up", tr("The set-up."), only={"size": (8,), "home_rows": (1,)}),
            Figure("set-up", tr("The set-up."), only={"size": (6,)}),
        ],
    ),
    Section(
        tr("Influence"),
        (
            tr(
                "An influence die casts a sphere over the squares around it. {distance} Dice in "
                "between do not matter."
            ),
            tr(
                "You control a coloured die when more of your spheres cover its square than your "
                "opponent's. On a tie nobody does. Count at the start of each turn, because "
                "control changes as dice move and grow. {influence_control}"
            ),
            tr(
                "In these figures the squares that Light holds are pale and Dark's are dark, and a "
                "white or black dot on a die shows who controls it. Its letter is the same in "
                "every language, as in the notation: R is red, O orange, Y yellow, G green, B "
                "blue, I indigo and V violet, and L and D are Light's and Dark's influence dice."
            ),
        ),
        [
            Figure(
                "sphere",
                tr("An influence die with two pips, and its sphere."),
                _position(".....D1/....../....../..L2.../....../......"),
                sphere_of="c3",
            ),
            Figure(
                "contested",
                tr(
                    "Light controls the red die, by two spheres to one. One sphere of each side "
                    "covers the green, so nobody controls it."
                ),
                _position("....../...D3../....../..R2.G1./....../..L2L3.."),
                only={"distance": ("steps",)},
            ),
            Figure(
                "contested",
                tr(
                    "Light controls the red die, by two spheres to one. One sphere of each side "
                    "covers the green, so nobody controls it."
                ),
                _position("....../...D2../....../..R2.G1./....../.L2L2..."),
                only={"distance": ("king",)},
            ),
        ],
    ),
    Section(
        tr("Your turn"),
        (
            tr("Do just one of these three things."),
            tr("Place. Take any die from the pool and put it on any empty square, showing 1."),
            tr(
                "Move, promote, or both. Take one die that you control. You may move it, and you "
                "may then promote it by turning it up one pip, to at most 6. Or you may promote it "
                "where it stands. Most dice move one square up, down or sideways. A die that you "
                "move may be promoted even if it has left your influence. {influence_moves}"
            ),
            tr("Blast with an orange die that you control, as described under the colours."),
            tr("You may pass only if you can do none of them."),
        ),
    ),
    Section(
        tr("Capturing"),
        (
            tr(
                "A coloured die other than violet may end its move on another die that has as many "
                "pips or fewer, and so removes it. That may be an influence die, or a die that "
                "nobody controls. Influence dice never capture."
            ),
            "{own_captures} {promotion} {captured}",
        ),
        [
            Figure(
                "capture",
                tr(
                    "The blue 3 captures Dark's influence 3, since a tie goes to the attacker, and "
                    "is then promoted."
                ),
                _position(".D3..D1./....../....../....../.B3..../.L1...."),
                "b2xb6+",
                plays_them=True,
            )
        ],
    ),
    Section(
        tr("Red, orange, green and violet"),
        (
            tr("Red attacks as if it had one more pip."),
            tr(
                "Orange may blast instead of moving. Remove it, and each of the four dice straight "
                "beside it that it could capture. An orange that is hit does not blast in turn."
            ),
            tr("Green defends as if it had one more pip, against blasts too."),
            tr("Violet casts a sphere for whoever controls it, and never captures."),
        ),
        [
            Figure(
                "orange",
                tr(
                    "The orange 3 blasts two neighbours. The green 3 defends with 4, and the "
                    "diagonal neighbour is out of reach."
                ),
                _position(".....D1/....../..D1Y1../.R3O3G3../....../.L3L3..."),
                "c3*",
                plays_them=True,
                only={"own_captures": (True,)},
            ),
            Figure(
                "orange",
                tr(
                    "The orange 3 blasts Dark's influence die, and spares Light's own red. The "
                    "green 3 defends with 4, and the diagonal neighbour is out of reach."
                ),
                _position(".....D1/....../..D1Y1../.R3O3G3../....../.L3L3..."),
                "c3*",
                plays_them=True,
                only={"own_captures": (False,)},
            ),
        ],
    ),
    Section(
        tr("Yellow, blue and indigo"),
        (
            tr("Yellow moves one square in any direction, diagonals too."),
            tr(
                "Blue moves like a rook in chess: any distance along a row or a column, without "
                "jumping."
            ),
            tr("Indigo moves like a bishop: any distance along a diagonal, without jumping."),
        ),
        [
            Figure(
                "yellow",
                tr("Yellow's moves."),
                _position(".....D1/....../....../..Y1.../....../L4....."),
                "c3-b2 c3-b3 c3-b4 c3-c2 c3-c4 c3-d2 c3-d3 c3-d4",
            ),
            Figure(
                "blue",
                tr("Blue's longest moves. It may stop sooner, and it cannot jump."),
                _position(".....D1/....../....../..B1.G2./....../L4....."),
                "c3-c6 c3-c1 c3-a3 c3-d3",
            ),
            Figure(
                "indigo",
                tr("Indigo's longest moves, one of them a capture."),
                _position(".....D1/....../....../..I1.../....../L4....."),
                "c3-a5 c3-e1 c3-b2 c3xf6",
            ),
        ],
    ),
    Section(
        tr("Counting with violets"),
        (
            tr(
                "A violet's sphere can win other violets, so count them in rounds. First decide "
                "who controls each violet from the influence dice alone. Then decide them all "
                "again, adding the spheres of the violets as you have just given them out. A "
                "violet's sphere does not cover its own square. Repeat until nothing changes, and "
                "then decide the other dice."
            ),
            tr(
                "Rarely, the rounds go in a circle. A violet then belongs to a player only if it "
                "does in every round of that circle."
            ),
        ),
        [
            Figure(
                "violets",
                tr(
                    "Light's influence die wins the first violet, that one wins the second, and "
                    "the second wins the yellow die."
                ),
                _position("D1...../....Y2./....../...V2V2./....../..L3..."),
                only={"distance": ("steps",)},
            ),
            Figure(
                "violets",
                tr(
                    "Light's influence die wins the first violet, that one wins the second, and "
                    "the second wins the yellow die."
                ),
                _position("D1....Y2/....../...V2../..V1.../....../L2....."),
                only={"distance": ("king",)},
            ),
        ],
    ),
    Section(
        tr("The end"),
        (
            tr(
                "{lose_at} It does not matter who removed the dice. If one blast brings both "
                "players to that, it is a draw."
            ),
            tr("{quiet_limit} Both players' turns count."),
        ),
    ),
)

BOOK = Book(
    tr(
        "In-Hue-Ence is the work of an unnamed author, whose rulebook survives without its "
        "figures. This one is in our words, with the figures drawn anew. The appendix shows what "
        "we had to decide."
    ),
    _SECTIONS,
    RULINGS,
    cut_outs,
    playing_scale=0.28,
    least_scale=0.21,
    example_board={"size": 6, "lose_at": 0},
    strategy=STRATEGY,
)
