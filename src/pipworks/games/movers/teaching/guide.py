"""The game in a few words."""

from pipworks.core.contracts.teaching import Guide
from pipworks.core.language import tr, tr_as
from pipworks.games.movers.teaching.contrasts import CONTRASTS
from pipworks.games.movers.teaching.lessons import LESSONS

GUIDE = Guide(
    pitch=tr(
        "Race four pieces to the centre while your partner hunts down theirs. "
        "Two teams, bridges, walls and dice, for one to four people."
    ),
    first_game="movers",
    showcase="d3,c3,s,d1 c4,s b2,s,b3,s b1,s a2:b3,d3:e3 c2:d2,b4:c4 DM 63",
    rules=(
        (
            tr("Aim"),
            tr(
                "Each team has a Mover with four pieces and a Builder with two. The first team to "
                "bring all four of its Mover's pieces home wins. {centre}"
            ),
        ),
        (tr("Set-up"), "{board} {first} {head_start}"),
        (
            tr("A turn"),
            tr(
                "Roll two dice and play them with one piece. Step by each die, or once by their "
                "sum, or cross a gap whose two facing numbers are your two dice: the pair. "
                "{crossing} You must play in full if you can."
            ),
        ),
        (tr("Doubles"), tr("Roll the big die too. {doubles}")),
        (
            tr("Bridges and walls"),
            tr(
                "{building} A Mover leaves a bridge, and a Builder a wall. All Movers cross "
                "bridges for free and are stopped by walls. Builders ignore both. None may touch "
                "the centre."
            ),
        ),
        (
            tr("Breaking"),
            tr(
                "Instead of moving, a Mover may break a wall beside its piece, or a Builder a "
                "bridge. {breaking}"
            ),
        ),
        (
            tr_as("heading", "Capture"),
            tr(
                "A Builder sends the opposing Mover's pieces back to their notches. {captures} "
                "{builders_in_centre}"
            ),
        ),
    ),
    notation=(
        ("2-a2-b3", tr("piece 2 enters a2, then b3")),
        ("1=a1", tr("piece 1 crosses into a1 and leaves a marker in that gap")),
        ("1xb2", tr("piece 1 breaks the marker between it and b2")),
    ),
    legend=(
        ("seat-DM", tr("a Mover races home")),
        ("seat-LB", tr("a Builder captures")),
        ("piece-LM3", tr("its dots are a piece's number")),
        ("bridge", tr("a bridge is free for Movers")),
        ("wall", tr("a wall stops Movers")),
    ),
    lessons=LESSONS,
    contrasts=CONTRASTS,
)
