"""The game in a few words."""

from pipworks.core.contracts.teaching import Guide
from pipworks.core.language import tr, tr_as
from pipworks.games.hue.teaching.contrasts import CONTRASTS
from pipworks.games.hue.teaching.lessons import LESSONS

GUIDE = Guide(
    pitch=tr(
        "The coloured dice belong to nobody. Surround them with your influence, "
        "then turn them on your opponent. Two players, no luck."
    ),
    first_game="hue(size=6)",
    showcase=".D2D1.D2./..G2D1../.I1..O2./..R3.V1./.L2Y1L2../.L1..L1B1 L 7777777 0",
    rules=(
        (
            tr("Aim"),
            tr("Capture your opponent's influence dice: Light's are L, Dark's are D. {lose_at}"),
        ),
        (tr("Set-up"), "{size} {home_rows} {start_pips} {head_start} {pool}"),
        (
            tr_as("heading", "Control"),
            tr(
                "Influence dice cast spheres. {distance} You control a coloured die while more of "
                "your spheres reach it than your opponent's. {influence_control}"
            ),
        ),
        (
            tr("A turn"),
            tr(
                "Place a die from the pool on any empty square. Or take a die that you control and "
                "move it, promote it by one pip, or both. Most dice move one straight step. "
                "{influence_moves}"
            ),
        ),
        (
            tr_as("heading", "Capture"),
            tr(
                "A coloured die may move onto a die with as many pips or fewer, and removes it. "
                "Influence dice and violets never capture. {own_captures} {promotion} {captured}"
            ),
        ),
        (
            tr("Colours"),
            tr(
                "Red attacks with +1. Orange may blast, removing itself and the four neighbours "
                "that it could capture. Yellow also steps diagonally. Green defends with +1. Blue "
                "moves like a rook, indigo like a bishop. Violet casts a sphere for whoever "
                "controls it."
            ),
        ),
        (tr_as("heading", "Draw"), "{quiet_limit}"),
    ),
    notation=(
        ("R@e4", tr("place a red die (R O Y G B I V)")),
        ("e4-e5", tr_as("verb", "move")),
        ("e4xe5", tr_as("verb", "capture")),
        ("e4-e5+", tr("move and promote")),
        ("e4+", tr("promote in place")),
        ("e4*", tr_as("verb", "blast")),
    ),
    legend=(
        ("held-L", tr("Light controls this square")),
        ("held-D", tr("Dark controls this square")),
        ("die-R1", tr("red attacks with one more")),
        ("die-O1", tr("orange may blast its neighbours")),
        ("die-Y1", tr("yellow also steps diagonally")),
        ("die-G1", tr("green defends with one more")),
        ("die-B1", tr("blue slides like a rook")),
        ("die-I1", tr("indigo slides like a bishop")),
        ("die-V1", tr("violet casts a sphere")),
    ),
    lessons=LESSONS,
    contrasts=CONTRASTS,
)
