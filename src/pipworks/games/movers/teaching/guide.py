"""The game in a few words."""

from pipworks.core.contracts.teaching import Guide
from pipworks.games.movers.teaching.contrasts import CONTRASTS
from pipworks.games.movers.teaching.lessons import LESSONS

GUIDE = Guide(
    pitch="Race four pieces to the centre while your partner hunts down theirs. "
    "Two teams, bridges, walls and dice, for one to four people.",
    first_game="movers",
    showcase="d3,c3,s,d1 c4,s b2,s,b3,s b1,s a2:b3,d3:e3 c2:d2,b4:c4 DM 63",
    rules=(
        (
            "Aim",
            "Each team has a Mover with four pieces and a Builder with two. The first team to "
            "bring all four of its Mover's pieces home wins. {centre}",
        ),
        ("Set-up", "{board} {first} {head_start}"),
        (
            "A turn",
            "Roll two dice and play them with one piece. Step by each die, or once by their sum, "
            "or cross a gap whose two facing numbers are your two dice: the pair. {crossing} You "
            "must play in full if you can.",
        ),
        ("Doubles", "Roll the big die too. {doubles}"),
        (
            "Bridges and walls",
            "{building} A Mover leaves a bridge, and a Builder a wall. All Movers cross bridges "
            "for free and are stopped by walls. Builders ignore both. None may touch the centre.",
        ),
        (
            "Breaking",
            "Instead of moving, a Mover may break a wall beside its piece, or a Builder a bridge. "
            "{breaking}",
        ),
        (
            "Capture",
            "A Builder sends the opposing Mover's pieces back to their notches. {captures} "
            "{builders_in_centre}",
        ),
    ),
    notation=(
        ("2-a2-b3", "piece 2 enters a2, then b3"),
        ("1=a1", "piece 1 crosses into a1 and leaves a marker in that gap"),
        ("1xb2", "piece 1 breaks the marker between it and b2"),
    ),
    legend=(
        ("seat-DM", "a Mover races home"),
        ("seat-LB", "a Builder captures"),
        ("piece-LM3", "its dots are a piece's number"),
        ("bridge", "a bridge is free for Movers"),
        ("wall", "a wall stops Movers"),
    ),
    lessons=LESSONS,
    contrasts=CONTRASTS,
)
