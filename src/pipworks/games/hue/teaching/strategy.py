"""Principles of good play, on the 6×6 board. `tools/strategy` plays their matches."""

from pathlib import Path

from pipworks.core.contracts.book import Principle, Strategy

_IF_THEY_MOVE = {"influence_moves": (True,)}

STRATEGY = Strategy(
    "Win the spheres first, and the fighters will follow. A strong die is yours only while you "
    "hold the square that it stands on. Light is to move in each example.",
    (
        Principle(
            "grow",
            "Grow your spheres first",
            "Spend most of your early turns promoting influence dice, and do not stop at three "
            "pips. Each pip widens the sphere and makes the die harder to take. A fighter that you "
            "build up too soon goes to whoever has the spheres.",
            "never takes an influence die past three pips",
            ".D1..../...Y2D2./...D5../..D4L4../..L3L2L3./.B2.... L 8878788 0",
            "d2+ R@f2",
            "Promoting on d2 takes Light from 11 squares to 16, and wins the blue 2. A new red die "
            "on f2 wins nothing.",
            only={"start_pips": range(1, 6)},
        ),
        Principle(
            "advance",
            "March to the middle",
            "On your back row, much of a sphere falls off the board. Walk your influence dice "
            "forward, side by side, while no fighter is strong enough to take them. The player who "
            "gets there first also stands in the other's way.",
            "never moves an influence die forward",
            ".D1D1.D1./....../..Y1D3../....../..L2L2L2./.L1.... L 8878888 0",
            "d2-d3+ b1+",
            "Stepping to d3 with a promotion gains five squares and the yellow die, and bars the "
            "way of Dark's 3. Promoting at the back, on b1, gains one square.",
            only=_IF_THEY_MOVE,
        ),
        Principle(
            "free-pip",
            "Promote with every step",
            "A die that moves may gain a pip in the same turn, for nothing. Take it nearly every "
            "time, even when you are running away. For the same reason, look for a useful step "
            "before you promote a die where it stands.",
            "tosses a coin for whether to promote when it moves",
            ".D1..D1./....../I3.D3D3../...L4../.L2L3.../....L2. L 8888878 0",
            "c2-c3+",
            "Dark's indigo 3 attacks c2. Light steps aside to c3, and promotes too: as a 4, the "
            "die is too strong for that indigo.",
        ),
        Principle(
            "corners",
            "Plant violets in your back corners",
            "Once your influence dice are out, add spheres with violets. A violet works for "
            "whoever controls it, so put it as far from the other side's spheres as you can, and "
            "promote it there until it reaches the fight.",
            "puts its violets on any square that it holds",
            "....../..D3.D2./..D3D3../.L3L3L3../....L2./...... L 8888888 0",
            "V@a1 V@e3",
            "No sphere of Dark's reaches a1. On e3 the violet would be Light's by only four "
            "spheres to three.",
            only={"distance": ("steps",)},
        ),
        Principle(
            "afar",
            "Look for threats from afar",
            "Before you move, follow the lines of your opponent's blue and indigo dice to their "
            "ends. Then ask which of your dice their next promotion would win. An influence die "
            "left at one pip is easy prey.",
            "overlooks slides and spreading spheres",
            ".D1.D1.Y3/..D2B1D2./....../....../.L2Y3.L2./..L1L1.G1 L 8867788 0",
            "d1-d2+ f1-f2+",
            "Dark's blue 1 looks down the file at d1. As a 2, on d2, that die is too strong for "
            "it. Advance the green instead, and the blue takes an influence die.",
        ),
        Principle(
            "block",
            "Put a die in their way",
            "You may place a die inside your opponent's influence. It becomes theirs, but a 1 does "
            "little harm, and influence dice cannot capture it. Put it in front of an influence "
            "die, or in the corner that a violet would want. Green is the hardest to clear away.",
            "never places a die in its opponent's influence",
            ".D1D1D1D1./..G1.../....../....../...G1../.L1L1L1L1. L 8886888 0",
            "G@d5 R@c2",
            "With a second green on d5, neither of Dark's middle dice can step forward, and one "
            "green 1 cannot take the other. A red on c2 would only shut in Light's own die.",
            only=_IF_THEY_MOVE,
        ),
    ),
    Path(__file__).with_suffix(".json"),
)
