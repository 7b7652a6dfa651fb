"""In-Hue-Ence's options, with the rule that each value puts in force."""

from pipworks.core.language import tr, tr_as, tr_count
from pipworks.core.options import Derived, Option, Wording

OPTIONS = (
    Option(
        "size",
        (8, 6),
        8,
        tr("Squares along each edge of the board."),
        {
            8: Wording("8×8", tr("The board is 8×8: a whole chessboard.")),
            6: Wording(
                "6×6", tr("The board is 6×6: a chessboard without its outer ring of squares.")
            ),
        },
        title=tr_as("option", "Size"),
    ),
    Option(
        "home_rows",
        (1, 2),
        Derived(tr("2 on 8×8, 1 on 6×6"), lambda options: 2 if options["size"] == 8 else 1),
        tr("Rows of four influence dice that each player starts with."),
        {
            1: Wording(
                tr("one home row"),
                tr(
                    "Each player starts with four influence dice, on the middle squares of their "
                    "nearest row."
                ),
            ),
            2: Wording(
                tr("two home rows"),
                tr(
                    "Each player starts with eight influence dice, on the four middle squares of "
                    "their two nearest rows."
                ),
            ),
        },
        title=tr_as("option", "Home rows"),
    ),
    Option(
        "start_pips",
        range(1, 7),
        1,
        tr("Pips that the influence dice start with."),
        lambda pips: Wording(
            tr_count("start with {count} pip", "start with {count} pips", pips),
            tr_count(
                "The influence dice start with {count} pip.",
                "The influence dice start with {count} pips.",
                pips,
            ),
        ),
        title=tr_as("option", "Start pips"),
    ),
    Option(
        "distance",
        ("steps", "king"),
        "steps",
        tr("Spheres reach by straight steps, or like a king, diagonally too."),
        {
            "steps": Wording(
                tr("straight spheres"),
                tr(
                    "A sphere reaches as many steps as its die has pips: up, down and sideways, "
                    "but never diagonally."
                ),
            ),
            "king": Wording(
                tr("diagonal spheres"),
                tr(
                    "A sphere reaches as many steps as its die has pips, and a step may be "
                    "diagonal, as a king's is in chess."
                ),
            ),
        },
        title=tr_as("option", "Distance"),
    ),
    Option(
        "promotion",
        ("after", "before"),
        "after",
        tr("A die that moves and promotes gains its pip after or before it attacks."),
        {
            "after": Wording(
                tr("attack, then promote"),
                tr("A die that captures and is promoted in one turn attacks without its new pip."),
            ),
            "before": Wording(
                tr("promote, then attack"),
                tr("A die that captures and is promoted in one turn attacks with its new pip."),
            ),
        },
        title=tr_as("option", "Promotion"),
    ),
    Option(
        "captured",
        ("out", "pool"),
        "out",
        tr("Removed coloured dice are out of the game, or go back to the pool."),
        {
            "out": Wording(
                tr("captured dice are out"), tr("A die that is removed is out of the game.")
            ),
            "pool": Wording(
                tr("captured dice return"),
                tr("A coloured die that is removed goes back to the pool."),
            ),
        },
        title=tr_as("option", "Captured"),
    ),
    Option(
        "own_captures",
        (True, False),
        True,
        tr("Whether captures and blasts may remove dice that you control."),
        {
            True: Wording(
                tr("own captures"),
                tr("Captures and blasts may remove any die, even one of your own."),
            ),
            False: Wording(
                tr("no own captures"), tr("Captures and blasts spare every die that you control.")
            ),
        },
        title=tr_as("option", "Own captures"),
    ),
    Option(
        "influence_moves",
        (True, False),
        True,
        tr("Whether influence dice may move as well as promote."),
        {
            True: Wording(
                tr("influence dice move"), tr("Influence dice may move as well as be promoted.")
            ),
            False: Wording(
                tr("influence dice stay put"),
                tr("Influence dice may be promoted, but they never move."),
            ),
        },
        title=tr_as("option", "Influence moves"),
    ),
    Option(
        "quiet_limit",
        range(2, 1001),
        100,
        tr("The game is drawn after this many turns of plain moves and passes in a row."),
        lambda turns: Wording(
            tr_count("draw after {count} quiet turn", "draw after {count} quiet turns", turns),
            tr_count(
                "The game is drawn after {count} turn in which nothing is placed, promoted or "
                "removed.",
                "The game is drawn after {count} turns in a row in which nothing is placed, "
                "promoted or removed.",
                turns,
            ),
        ),
        title=tr_as("option", "Quiet limit"),
    ),
    Option(
        "influence_control",
        ("owner", "majority"),
        "owner",
        tr("An influence die obeys its own player, or the majority of spheres like any other die."),
        {
            "owner": Wording(
                tr("influence dice obey their owner"),
                tr("You always control your own influence dice, and never your opponent's."),
            ),
            "majority": Wording(
                tr("influence dice obey majorities"),
                tr(
                    "An influence die is controlled like any other, by more spheres over its "
                    "square. Whoever moves it, its sphere counts for its own colour."
                ),
            ),
        },
        title=tr_as("option", "Influence control"),
    ),
    Option(
        "pool",
        range(1, 9),
        8,
        tr("Dice of each colour that the pool starts with."),
        lambda dice: Wording(
            tr("{dice} of each colour", dice=dice),
            tr_count(
                "The pool starts with {count} die of each colour.",
                "The pool starts with {count} dice of each colour.",
                dice,
            ),
        ),
        title=tr_as("option", "Pool"),
    ),
    Option(
        "lose_at",
        range(4),
        0,
        tr("A player who is down to this many influence dice has lost."),
        lambda left: Wording(
            tr_count("lose with {count} die left", "lose with {count} dice left", left),
            tr_count(
                "A player who is down to {count} influence die has lost.",
                "A player who is down to {count} influence dice has lost.",
                left,
            )
            if left
            else tr("A player with no influence dice left has lost."),
        ),
        title=tr_as("option", "Lose at"),
    ),
    Option(
        "head_start",
        (False, True),
        False,
        tr("Whether one of Dark's influence dice starts with one more pip, up to 6."),
        {
            False: Wording(tr("no head start"), tr("Neither player has a head start.")),
            True: Wording(
                tr("Dark's head start"),
                tr(
                    "To make up for moving second, Dark turns up one of the middle two dice of the "
                    "back row by one pip before the game."
                ),
            ),
        },
        title=tr_as("option", "Head start"),
    ),
)
