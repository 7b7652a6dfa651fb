"""Principles of good play, on the 6×6 board. `tools/strategy` plays their matches."""

from pathlib import Path

from pipworks.core.contracts.book import Opening, Principle, Strategy
from pipworks.core.language import tr, tr_as

_IF_THEY_MOVE = {"influence_moves": (True,)}

STRATEGY = Strategy(
    tr(
        "Win the spheres first, and the fighters will follow. A strong die is yours only while you "
        "hold the square that it stands on. Light is to move in each example."
    ),
    (
        Principle(
            "grow",
            tr("Spheres before fighters"),
            tr(
                "Spend most of your early turns on spheres: place violets, and promote influence "
                "dice, well past three pips. Each pip widens the sphere and makes the die harder "
                "to take. A fighter that you build up too soon goes to whoever has the spheres."
            ),
            tr_as("a bot that", "never takes an influence die past three pips"),
            ".D1..../...Y2D2./...D5../..D4L4../..L3L2L3./.B2.... L 8878788 0",
            "d2+ R@f2",
            tr(
                "Promoting on d2 takes Light from 11 squares to 16, and wins the blue 2. A new red "
                "die on f2 wins nothing."
            ),
            only={"start_pips": range(1, 6)},
        ),
        Principle(
            "violets",
            tr("The race for violets"),
            tr(
                "Each violet that you control is one more sphere, and the pool has only a few for "
                "both players. On 8×8 the race for them starts with the first move. On 6×6 it can "
                "wait until the influence dice have met, but once one is placed, take your share. "
                "Place yours far from the other side's spheres, and then promote them."
            ),
            tr_as("a bot that", "never places a violet"),
            "....../..D3.D2./..D3D3../.L3L3L3../....L2./...... L 8888888 0",
            "V@a1 V@e3",
            tr(
                "No sphere of Dark's reaches a1. On e3 the violet would be Light's by only four "
                "spheres to three."
            ),
            only={"distance": ("steps",)},
        ),
        Principle(
            "advance",
            tr("March to the middle"),
            tr(
                "On your back row, much of a sphere falls off the board. Walk your influence dice "
                "forward, side by side, while no fighter is strong enough to take them. The player "
                "who gets there first also stands in the other's way."
            ),
            tr_as("a bot that", "never moves an influence die forward"),
            ".D1D1.D1./....../..Y1D3../....../..L2L2L2./.L1.... L 8878888 0",
            "d2-d3+ b1+",
            tr(
                "Stepping to d3 with a promotion gains five squares and the yellow die, and bars "
                "the way of Dark's 3. Promoting at the back, on b1, gains one square."
            ),
            only=_IF_THEY_MOVE,
        ),
        Principle(
            "free-pip",
            tr("Promote with every step"),
            tr(
                "A die that moves may gain a pip in the same turn, for nothing. Take it nearly "
                "every time, even when you are running away. For the same reason, look for a "
                "useful step before you promote a die where it stands."
            ),
            tr_as("a bot that", "tosses a coin for whether to promote when it moves"),
            ".D1..D1./....../I3.D3D3../...L4../.L2L3.../....L2. L 8888878 0",
            "c2-c3+",
            tr(
                "Dark's indigo 3 attacks c2. Light steps aside to c3, and promotes too: as a 4, "
                "the die is too strong for that indigo."
            ),
        ),
        Principle(
            "control",
            tr("Count the spheres"),
            tr(
                "A strong die belongs to whoever has more spheres over it, no matter who built it "
                "up. Count them for each strong die, and count again as one more promotion would "
                "leave them. Winning a die that way is quicker than building one."
            ),
            tr_as("a bot that", "never wins control of a die with its spheres"),
            "....../.D2..D2./..D3D3../.L3L3L3Y4./....../....L1. L 8878888 0",
            "e1-e2+ b3-b4+",
            tr(
                "Three spheres of each side cover the yellow 4, so it is nobody's. From e2 Light's "
                "die adds a fourth, and the yellow is Light's. The step to b4 does not win it."
            ),
        ),
        Principle(
            "freeze",
            tr("Freeze a die"),
            tr(
                "Tie the spheres over an enemy die, and it is frozen: nobody may move it or "
                "promote it. That stops an attacker without giving ground. Freeze a die before you "
                "attack it, too, as it can then neither run nor strike first."
            ),
            tr_as("a bot that", "never freezes an opposing die"),
            "....../...D3../..D3D3L4G5/.D4L3L4../.L4..../....O3. L 8787888 0",
            "b2-c2+ e1-e2+",
            tr(
                "Dark's green 5 attacks e4. As a 5 on c2, Light's die covers the green too, and "
                "the spheres tie. Promote the orange instead, and the green takes an influence "
                "die."
            ),
        ),
        Principle(
            "outgrow",
            tr("Outgrow the other die"),
            tr(
                "A fighter takes a die with as many pips as its own, so one pip often decides. "
                "Promote your attacker until it outgrows the defender. When your own die is "
                "attacked by an equal, one pip makes it safe where it stands."
            ),
            tr_as(
                "a bot that", "never answers a threat, or makes one, by a pip gained on the spot"
            ),
            "....../...D2D2./.D3D3L4../.Y2..L3./.L2..../..L1... L 8878888 0",
            "b3+ c1-c2+",
            tr(
                "As a 2, Light's yellow can take nothing. As a 3, it attacks both of Dark's 3s, on "
                "b4 and c4. The step to c2 leaves them in peace."
            ),
        ),
        Principle(
            "afar",
            tr("Look for threats"),
            tr(
                "Before you move, ask what each enemy fighter could take. Follow the lines of blue "
                "and indigo dice to their ends. Then ask which of your dice the next promotion "
                "would win. An influence die left at one pip is easy prey."
            ),
            tr_as("a bot that", "overlooks slides and spreading spheres"),
            ".D1D1.D1./....../...D3.I2/.B1..../..L2L2../.L1.L2.. L 8888778 0",
            "d2-d3+ B@e1",
            tr(
                "Dark's indigo 2 looks down the diagonal at d2, so that die steps out of its way. "
                "Place a blue instead, and the indigo takes an influence die."
            ),
        ),
        Principle(
            "shield",
            tr("Shield from a slider"),
            tr(
                "Blue and indigo cannot jump. Put any die on the line between the slider and its "
                "prey, even a new 1, and leave it there. Before you move a die, see what stands "
                "behind it."
            ),
            tr_as(
                "a bot that",
                "never shields a die, and overlooks threats from afar while it faces a slider",
            ),
            "...D2../I4G2D3D2../..D3L4../..L3.../...L3../.L1.... L 8887878 0",
            "R@b4 b1-b2+",
            tr(
                "Dark's indigo 4 aims at c3, and at d2 behind it. A new die on b4 shields them "
                "both. After the step to b2, the indigo takes an influence die."
            ),
        ),
        Principle(
            "take",
            tr("Take what you can"),
            tr(
                "Each turn, look first at what your fighters can take. An influence die is worth "
                "far more than the fighter that you may lose for it: its sphere is gone for good, "
                "and the game is won by taking them."
            ),
            tr_as("a bot that", "never captures a coloured die"),
            ".D1..D1./..D3.../..D3.../..L3.../....../.B1L2L1L1. L 8888788 0",
            "b1xb6 b1-b2+",
            tr(
                "Light's blue 1 slides up the file and takes an influence die. The blue is then "
                "Dark's, and well spent. Build it up first, and Dark has time to promote the prey."
            ),
        ),
        Principle(
            "block",
            tr("Put a die in their way"),
            tr(
                "You may place a die inside your opponent's influence. It becomes theirs, but a 1 "
                "does little harm, and influence dice cannot capture it. Put it in front of an "
                "influence die, or in the corner that a violet would want. Green is the hardest to "
                "clear away."
            ),
            tr_as("a bot that", "never places a die in its opponent's influence"),
            ".D1D1D1D1./..G1.../....../....../...G1../.L1L1L1L1. L 8886888 0",
            "G@d5 R@c2",
            tr(
                "With a second green on d5, neither of Dark's middle dice can step forward, and "
                "one green 1 cannot take the other. A red on c2 would only shut in Light's own "
                "die."
            ),
            only=_IF_THEY_MOVE,
        ),
    ),
    Path(__file__).with_suffix(".json"),
    (
        Opening(
            "march",
            tr("The march"),
            tr(
                "Step your two middle influence dice forward, promoting each time, until they meet "
                "the other side's. Then bring up the outer two. This is the easiest opening to "
                "play."
            ),
            "hue(size=6)",
            "d1-d2+ c6-c5+ c1-c2+ d6-d5+ d2-d3+ c5-c4+ c2-c3+",
            tr("Light's second die arrives on c3, and the pair holds the middle."),
        ),
        Opening(
            "wall",
            tr("The green wall"),
            tr(
                "Place greens in front of the other side's middle dice, which cannot take them. If "
                "your opponent does the same to you, the outer dice lead the way."
            ),
            "hue(size=6)",
            "G@d5 G@c2 G@c5 G@d2 e1-e2+",
            tr("All four middle dice are shut in, so Light sets off round the side."),
        ),
        Opening(
            "violets",
            tr("The violet race"),
            tr(
                "On the large board the armies start far apart, so there is time to take violets, "
                "and whoever waits gets fewer. Place them beside your influence dice, on both "
                "wings. March when the pool has none left."
            ),
            "hue",
            "V@g1 V@g7 V@b2 V@b7 V@g2 V@b8 V@b1",
            tr("Light places a fourth violet. Dark must take the last one, or be two behind."),
        ),
        Opening(
            "clash",
            tr("The early clash"),
            tr(
                "In the short game the spheres start large, so the fight is for the middle "
                "squares. Step forward at once, and place violets in your corners when the dice "
                "have met."
            ),
            "hue-short",
            "c1-c2+ d6-d5+ c2-c3+ d5-d4+ V@a1",
            tr("With a die in the middle, Light starts the race for violets."),
        ),
    ),
)
