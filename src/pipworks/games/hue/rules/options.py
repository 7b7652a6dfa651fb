"""In-Hue-Ence's options, with the rule that each value puts in force."""

from pipworks.core.options import Derived, Option, Wording
from pipworks.core.text import counted

OPTIONS = (
    Option(
        "size",
        (8, 6),
        8,
        "Squares along each edge of the board.",
        {
            8: Wording("8×8", "The board is 8×8: a whole chessboard."),
            6: Wording("6×6", "The board is 6×6: a chessboard without its outer ring of squares."),
        },
    ),
    Option(
        "home_rows",
        (1, 2),
        Derived("2 on 8×8, 1 on 6×6", lambda options: 2 if options["size"] == 8 else 1),
        "Rows of four influence dice that each player starts with.",
        {
            1: Wording(
                "one home row",
                "Each player starts with four influence dice, on the middle squares of their "
                "nearest row.",
            ),
            2: Wording(
                "two home rows",
                "Each player starts with eight influence dice, on the four middle squares of "
                "their two nearest rows.",
            ),
        },
    ),
    Option(
        "start_pips",
        range(1, 7),
        1,
        "Pips that the influence dice start with.",
        lambda pips: Wording(
            f"start with {counted(pips, 'pip')}",
            f"The influence dice start with {counted(pips, 'pip')}.",
        ),
    ),
    Option(
        "distance",
        ("steps", "king"),
        "steps",
        "Spheres reach by straight steps, or like a king, diagonally too.",
        {
            "steps": Wording(
                "straight spheres",
                "A sphere reaches as many steps as its die has pips: up, down and sideways, but "
                "never diagonally.",
            ),
            "king": Wording(
                "diagonal spheres",
                "A sphere reaches as many steps as its die has pips, and a step may be diagonal, "
                "as a king's is in chess.",
            ),
        },
    ),
    Option(
        "promotion",
        ("after", "before"),
        "after",
        "A die that moves and promotes gains its pip after or before it attacks.",
        {
            "after": Wording(
                "attack, then promote",
                "A die that captures and is promoted in one turn attacks without its new pip.",
            ),
            "before": Wording(
                "promote, then attack",
                "A die that captures and is promoted in one turn attacks with its new pip.",
            ),
        },
    ),
    Option(
        "captured",
        ("out", "pool"),
        "out",
        "Removed coloured dice are out of the game, or go back to the pool.",
        {
            "out": Wording("captured dice are out", "A die that is removed is out of the game."),
            "pool": Wording(
                "captured dice return", "A coloured die that is removed goes back to the pool."
            ),
        },
    ),
    Option(
        "own_captures",
        (True, False),
        True,
        "Whether captures and blasts may remove dice that you control.",
        {
            True: Wording(
                "own captures", "Captures and blasts may remove any die, even one of your own."
            ),
            False: Wording(
                "no own captures", "Captures and blasts spare every die that you control."
            ),
        },
    ),
    Option(
        "influence_moves",
        (True, False),
        True,
        "Whether influence dice may move as well as promote.",
        {
            True: Wording("influence dice move", "Influence dice may move as well as be promoted."),
            False: Wording(
                "influence dice stay put", "Influence dice may be promoted, but they never move."
            ),
        },
    ),
    Option(
        "quiet_limit",
        range(2, 1001),
        100,
        "The game is drawn after this many turns of plain moves and passes in a row.",
        lambda turns: Wording(
            f"draw after {turns} quiet turns",
            f"The game is drawn after {turns} turns in a row in which nothing is placed, promoted "
            "or removed.",
        ),
    ),
    Option(
        "influence_control",
        ("owner", "majority"),
        "owner",
        "An influence die obeys its own player, or the majority of spheres like any other die.",
        {
            "owner": Wording(
                "influence dice obey their owner",
                "You always control your own influence dice, and never your opponent's.",
            ),
            "majority": Wording(
                "influence dice obey majorities",
                "An influence die is controlled like any other, by more spheres over its square. "
                "Whoever moves it, its sphere counts for its own colour.",
            ),
        },
    ),
    Option(
        "pool",
        range(1, 9),
        8,
        "Dice of each colour that the pool starts with.",
        lambda dice: Wording(
            f"{dice} of each colour",
            f"The pool starts with {dice} {'die' if dice == 1 else 'dice'} of each colour.",
        ),
    ),
    Option(
        "lose_at",
        range(4),
        0,
        "A player who is down to this many influence dice has lost.",
        lambda left: Wording(
            f"lose with {counted(left, 'die', 'dice')} left",
            f"A player who is down to {counted(left, 'influence die', 'influence dice')} has lost."
            if left
            else "A player with no influence dice left has lost.",
        ),
    ),
    Option(
        "head_start",
        (False, True),
        False,
        "Whether one of Dark's influence dice starts with one more pip, up to 6.",
        {
            False: Wording("no head start", "Neither player has a head start."),
            True: Wording(
                "Dark's head start",
                "To make up for moving second, Dark turns up one of the middle two dice of the "
                "back row by one pip before the game.",
            ),
        },
    ),
)
