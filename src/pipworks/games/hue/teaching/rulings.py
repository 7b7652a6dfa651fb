"""What the original leaves open, and what we decided: the rulebook's appendix."""

from pipworks.core.contracts.book import Ruling
from pipworks.core.language import tr

RULINGS = (
    Ruling(
        "H1",
        tr(
            "Eight influence dice start on two rows. For a shorter game, or with an incomplete "
            "set, one leaves out the outer squares. It gives no pips, and no first player."
        ),
        tr("They show 1, Light starts, and the 6×6 game has four each. The pool is always full."),
        tr(
            "The shorter game is meant to need fewer pieces, and the outer ring holds the other "
            "four. It does not say how small the pool may be."
        ),
        "size, home_rows, start_pips, pool, head_start",
    ),
    Ruling(
        "H2",
        tr("A sphere reaches as far as the die's number. It does not say how distance is counted."),
        tr("In straight steps, ignoring dice in between."),
        tr("That is how an ordinary die moves."),
        "distance=king",
    ),
    Ruling(
        "H3",
        tr(
            "Majorities decide who may move a coloured die. It counts nine colours, which would "
            "take in white and black."
        ),
        tr("Your own influence dice are always yours, and may move."),
        tr(
            "It speaks of each player's own influence dice, and sets them apart from coloured ones."
        ),
        "influence_control=majority, influence_moves=false",
    ),
    Ruling(
        "H4",
        tr("Violet counts as an influence die of whoever controls it."),
        tr("Violets are counted in rounds, from the board alone."),
        tr("Control would otherwise depend on itself."),
    ),
    Ruling(
        "H5",
        tr("A die may be moved, promoted or both. Promotion is not explained."),
        tr("One die acts, and gains one pip after it moves."),
        tr("It speaks of one die, and names moving first."),
        "promotion=before",
    ),
    Ruling(
        "H6",
        tr(
            "A die that is not an influence die captures one of equal or lower value. Seven "
            "colours and seven powers are listed apart."
        ),
        tr("The lists pair in order, and violet cannot capture."),
        tr("Violet counts as an influence die."),
    ),
    Ruling(
        "H7",
        tr("A player may capture another die."),
        tr("Any die, even one's own."),
        tr("It names no owner."),
        "own_captures=false",
    ),
    Ruling(
        "H8",
        tr("A captured die is taken off the board."),
        tr("It leaves the game."),
        tr("Nothing ever refills the pool."),
        "captured=pool",
    ),
    Ruling(
        "H9",
        tr("Orange may give itself up to attack the four squares beside it."),
        tr("That is a whole turn, it hits anybody's dice, and it sets off no other blast."),
        tr("It names four squares and no owner."),
    ),
    Ruling(
        "H10",
        tr("The aim is to remove the opponent's influence dice."),
        tr("All of them must go, and violets do not keep a player in the game."),
        tr("With no influence dice one controls no violet."),
        "lose_at",
    ),
    Ruling(
        "H11",
        tr("Nothing on both players losing at once."),
        tr("It is a draw."),
        tr("Neither has done better."),
    ),
    Ruling(
        "H12",
        tr("There is no draw."),
        tr("100 quiet turns in a row draw the game."),
        tr("So that every game ends."),
        "quiet_limit",
    ),
)
