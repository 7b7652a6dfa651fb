"""The tutorial, on the 6×6 board."""

from pipworks.core.contracts.teaching import Condition, Lesson
from pipworks.core.language import tr
from pipworks.games.hue.rules.dice import COLOURS, DARK_SEAT, LIGHT_SEAT
from pipworks.games.hue.rules.grid import SQUARE_NAMES, SQUARES
from pipworks.games.hue.rules.position import HuePosition


def _dice(position: HuePosition) -> dict[str, str]:
    return {SQUARE_NAMES[square]: str(die) for square, die in position.dice().items()}


def _held(position: HuePosition) -> set[str]:
    """The dice that Light controls, such as "R1"."""
    return {str(die) for at, die in position.dice().items() if position.owners[at] == LIGHT_SEAT}


def _holds(square: str) -> Condition:
    return lambda after: after.owners[SQUARES[square]] == LIGHT_SEAT


def _is_gone(*dice: str) -> Condition:
    return lambda after: set(dice).isdisjoint(_dice(after).values())


def _has_one_dark_die(position: HuePosition) -> bool:
    return sum(die.kind == DARK_SEAT for die in position.dice().values()) == 1


LESSONS = (
    Lesson(
        tr("Influence"),
        tr(
            "You are Light. Your white dice cast influence on the squares around them, which are "
            "shaded light. The coloured dice in the pool belong to nobody: you control one only "
            "while it stands in your influence. You may place one on any empty square, and it "
            "obeys whoever controls that square."
        ),
        ".D1D1D1D1./....../....../....../....../.L1L1L1L1. L 8888888 0",
        tr("Place any die from the pool on a light square."),
        lambda after: any(name[0] in COLOURS for name in _held(after)),
        tr("Pick a die in the pool, below the board, and then a light square."),
        tr("The white dot on the die shows that you control it."),
        [
            (
                lambda after: any(name[0] in COLOURS for name in _dice(after).values()),
                tr("That square is outside your influence, so the die is not yours."),
            )
        ],
    ),
    Lesson(
        tr("Promotion"),
        tr(
            "Instead of placing, you may promote a die that you control: it gains one pip, up to "
            "six. {distance}"
        ),
        "....D1./....../....../..R1.../....../..L1... L 7888888 0",
        tr("Promote your influence die, so that its sphere reaches the red die."),
        lambda after: {"L2", "R1"} <= _held(after),
        tr("Pick your white die, then promote it to 2."),
        tr("Its sphere now reaches two steps, and the red die is yours."),
        [(_holds("c3"), tr("That wins the red die, but not by promoting."))],
    ),
    Lesson(
        tr("Moving"),
        tr(
            "Most dice move one square up, down or sideways. The die that moves may be promoted in "
            "the same turn, so there is seldom a reason not to."
        ),
        "....D1./....../....../....../..R1.../..L3... L 7888888 0",
        tr("Move the red die up one square, and promote it."),
        lambda after: _dice(after).get("c3") == "R2",
        tr("Pick the red die, then c3, then choose to move and promote."),
        tr("One turn gave it both a step and a pip."),
    ),
    Lesson(
        tr("Contested control"),
        tr(
            "Where spheres overlap, count them. Whoever has more controls the die there, and on a "
            "tie nobody does. Point at the green die: one sphere of each side covers it."
        ),
        "....../..D2.../....../..G2.../....../.L2L2... L 8887888 0",
        tr("Win the green die by covering it with a second sphere."),
        lambda after: "G2" in _held(after),
        tr("Your die on b1 starts three steps from the green one. Promote it, or bring it closer."),
        tr("Two spheres to one. Control is counted afresh after every turn."),
    ),
    Lesson(
        tr("Capturing"),
        tr(
            "Most coloured dice capture by moving onto a die with as many pips or fewer. Influence "
            "dice never capture. The dice that can, every colour but violet, are called fighters."
        ),
        "....../...D1../...B4../...G3I3D1/....../...L2.. L 8887778 0",
        tr(
            "Dark controls the blue 4 and the indigo 3. Capture the one that your green 3 can beat."
        ),
        _is_gone("I3"),
        tr("Three pips beat three, but not four. Move the green die onto the indigo one."),
        tr("A tie goes to the attacker. {captured}"),
    ),
    Lesson(
        tr("Red attacks"),
        tr("Each colour has one power. Red attacks as if it had one more pip."),
        "....../..D1.../..Y3.../..R2.../....../..L2... L 7878888 0",
        tr("Capture Dark's yellow 3."),
        _is_gone("Y3"),
        tr("Your red 2 attacks with 3. Move it onto the yellow die."),
        tr("So a red 6 can take any die in the game."),
    ),
    Lesson(
        tr("Green defends"),
        tr("Green defends as if it had one more pip."),
        "....../..D1.../..G2.../..O2.../....../..L2... L 8787888 0",
        tr("Your orange 2 cannot take the green 2. Promote it where it stands."),
        lambda after: _dice(after).get("c3") == "O3",
        tr("Leave the orange die where it is, and promote it to 3."),
        tr("Now it attacks with 3. Mind that green still attacks with just its pips."),
    ),
    Lesson(
        tr("Yellow steps diagonally"),
        tr("Yellow moves one square in any of the eight directions."),
        "....../...D1../...R2../..Y2.../....../..L2... L 7878888 0",
        tr("Capture Dark's red die."),
        _is_gone("R2"),
        tr("The red die is one diagonal step from your yellow one."),
        tr("Red has no diagonal step, so it could not have taken your yellow first."),
    ),
    Lesson(
        tr("Blue slides straight"),
        tr(
            "Blue moves like a rook in chess: any distance along a rank or a file, without jumping."
        ),
        ".D2..D1./....../....../....../.B2..../.L1.... L 8888788 0",
        tr("Capture one of Dark's influence dice."),
        _has_one_dark_die,
        tr("Slide the blue die all the way up its file."),
        tr("A die that leaves your influence is no longer yours, so make each raid count."),
    ),
    Lesson(
        tr("Indigo slides diagonally"),
        tr("Indigo moves like a bishop: any distance along a diagonal, without jumping."),
        ".D1...D1/....../....../....../.I1..../.L1.... L 8888878 0",
        tr("Capture one of Dark's influence dice."),
        _has_one_dark_die,
        tr("Follow the long diagonal from the indigo die."),
        tr("An influence die with one pip is easy prey. Promote yours, or shield them."),
    ),
    Lesson(
        tr("Orange blasts"),
        tr(
            "Instead of moving, orange may blast. It removes itself and each of its four "
            "neighbours that it could capture. {own_captures}"
        ),
        "....D1./....../..D2.../.R2O3B1../....../.L3L3L3.. L 7788788 0",
        tr("Blast with the orange die."),
        _is_gone("O3", "O4", "D2"),
        tr("Pick the orange die, then choose Blast."),
        tr("It took an influence die, but also your own two neighbours. Look before you blast."),
    ),
    Lesson(
        tr("Violet spreads influence"),
        tr(
            "A violet die casts a sphere for whoever controls it, and never captures. If your "
            "opponent wins control of it, its sphere works for them. The pool holds only a few "
            "violets and each can add a sphere, so take your share before they run out."
        ),
        "D1...../....../...Y4../....../....../...L2.. L 8878888 0",
        tr("Place a violet where it wins you the yellow die."),
        lambda after: {"V1", "Y4"} <= _held(after),
        tr("The violet must be in your influence, and next to the yellow die."),
        tr("Chains of violets carry your influence across the board."),
    ),
    Lesson(
        tr("Winning"),
        tr(
            "You win by removing all of your opponent's influence dice. A red outline warns that "
            "one of yours can be taken."
        ),
        "B3D2..../....../....../....../.....I2/L1...L2. L 8888778 0",
        tr("Dark threatens your die on a1. Strike first: take Dark's last influence die."),
        lambda after: after.result,
        tr("Your indigo die has a clear diagonal."),
        tr("That is the whole game."),
    ),
)
