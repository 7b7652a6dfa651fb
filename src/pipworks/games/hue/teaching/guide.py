"""The game in a few words."""

from pipworks.core.contracts.teaching import Guide
from pipworks.games.hue.rules.dice import NAMES, POWERS
from pipworks.games.hue.teaching.contrasts import CONTRASTS
from pipworks.games.hue.teaching.lessons import LESSONS

GUIDE = Guide(
    pitch="The coloured dice belong to nobody. Surround them with your influence, "
    "then turn them on your opponent. Two players, no luck.",
    first_game="hue(size=6)",
    showcase=".D2D1.D2./..G2D1../.I1..O2./..R3.V1./.L2Y1L2../.L1..L1B1 L 7777777 0",
    rules=(
        ("Aim", "Capture your opponent's influence dice: Light's are L, Dark's are D. {lose_at}"),
        ("Set-up", "{size} {home_rows} {start_pips} {head_start} {pool}"),
        (
            "Control",
            "Influence dice cast spheres. {distance} You control a coloured die while more of "
            "your spheres reach it than your opponent's. {influence_control}",
        ),
        (
            "A turn",
            "Place a die from the pool on any empty square. Or take a die that you control and "
            "move it, promote it by one pip, or both. Most dice move one straight step. "
            "{influence_moves}",
        ),
        (
            "Capture",
            "A coloured die may move onto a die with as many pips or fewer, and removes it. "
            "Influence dice and violets never capture. {own_captures} {promotion} {captured}",
        ),
        (
            "Colours",
            "Red attacks with +1. Orange may blast, removing itself and the four neighbours that "
            "it could capture. Yellow also steps diagonally. Green defends with +1. Blue moves "
            "like a rook, indigo like a bishop. Violet casts a sphere for whoever controls it.",
        ),
        ("Draw", "{quiet_limit}"),
    ),
    notation=(
        ("R@e4", "place a red die (R O Y G B I V)"),
        ("e4-e5", "move"),
        ("e4xe5", "capture"),
        ("e4-e5+", "move and promote"),
        ("e4+", "promote in place"),
        ("e4*", "blast"),
    ),
    legend=(
        ("held-L", "Light controls this square"),
        ("held-D", "Dark controls this square"),
        *((f"die-{colour}1", f"{NAMES[colour]} {power}") for colour, power in POWERS.items()),
    ),
    lessons=LESSONS,
    contrasts=CONTRASTS,
)
