"""Principles of good play, on the small board. `tools/strategy` plays their matches."""

from pathlib import Path

from pipworks.core.contracts.book import Principle, Strategy
from pipworks.core.language import tr, tr_as

STRATEGY = Strategy(
    tr(
        "The last step is the hard one, since few rolls end on the centre. As the Mover, give "
        "yourself more rolls that do. As the Builder, take them away from the other team."
    ),
    (
        Principle(
            "home",
            tr("Go home when you can"),
            tr(
                "Before anything else, look for a play that ends on the centre. Try each die "
                "first, their sum, the pair and any bridge. Few rolls give you one, and a piece at "
                "home is safe for good."
            ),
            tr_as("a bot that", "overlooks a way home on half of its turns"),
            "s,d3,s,s s,e3 c2,b2,s,s c1,a2 - a2:b3 DM 42",
            "2-c3 3-e2-e3",
            tr(
                "Dark's Mover has a 4 and a 2, which take the piece on d3 home. Bring in another "
                "piece instead, and it must wait for one of 7 rolls in 36."
            ),
        ),
        Principle(
            "ring",
            tr("Wait beside the centre"),
            tr(
                "Head for the six hexagons around the centre, and wait there for your roll. Each "
                "of them has several rolls that lead home. A hexagon further out has far fewer, "
                "unless a bridge leads in from it."
            ),
            tr_as("a bot that", "does not care where its Mover's pieces stop"),
            "c5,s,c3,s d1,c2 s,s,a2,b4 a1,c2 - a1:b2,d2:e2 DM 31",
            "2-e2-d3 2-e3",
            tr(
                "Dark's Mover has a 3 and a 1. From d3, 7 rolls in 36 bring piece 2 home. From e3, "
                "fewer than one does."
            ),
            only={"centre": ("exact",)},
        ),
        Principle(
            "spares",
            tr("Bring in the other pieces"),
            tr(
                "Do not run your pieces home one at a time. You must play a roll if you can, so "
                "spend the poor ones on bringing in new pieces, and leave a well-placed piece "
                "where it is. Every piece out adds rolls that help you."
            ),
            tr_as("a bot that", "brings in a second piece only when it must"),
            "d3,s,s,s s,s s,s,s,s c2,s - - DM 54",
            "2-e3-e2 1-d2-e1",
            tr(
                "Dark's Mover has a 5 and a 4. Bring in piece 2, and 9 rolls in 36 will take a "
                "piece home. Run piece 1 on to e1, and fewer than one will."
            ),
        ),
        Principle(
            "safe",
            tr("Keep out of reach"),
            tr(
                "Before you stop on a hexagon, count the rolls that would bring an opposing "
                "Builder there. The hexagons right beside a Builder are the worst, and a piece "
                "near home has the most to lose."
            ),
            tr_as("a bot that", "overlooks what the opposing Builders can capture"),
            "c3,e2,s,c2 d1,d1 a1,a2,c3,c3 b1,c4 - - DM 32",
            "4-c3-d3 2-e1",
            tr(
                "Dark's Mover has a 3 and a 2. On e1, beside both Builders, 11 rolls in 36 would "
                "capture piece 2. Move piece 4 away from them instead, and only 2 would."
            ),
        ),
        Principle(
            "bridges",
            tr("Open ways home"),
            tr(
                "A bridge joins two hexagons, so a piece on either has the rolls of both, and so "
                "do the pieces that follow it. Build whenever you can on your way in. The other "
                "Mover may cross it too, so it is best on your own side. Break a wall that stands "
                "in your way."
            ),
            tr_as("a bot that", "never builds a bridge"),
            "s,s,e3,b1 c1,d1 a1,s,a2,a3 b1,s - - DM 63",
            "3=d3 1-d4-c4",
            tr(
                "Dark's Mover has a 6 and a 3. The pair to d3, with a bridge, leaves 13 rolls in "
                "36 that take a piece home. Even c4, the best hexagon of all, leaves fewer than "
                "10."
            ),
        ),
        Principle(
            "hit",
            tr("Capture when you can"),
            tr(
                "A piece that you send back to its notch has its whole way to go again, and your "
                "Builder risks nothing, since it is never captured. Take the capture before a wall "
                "or a better hexagon."
            ),
            tr_as("a bot that", "never captures if it has another move"),
            "c3,c3,s,s d3,d2 s,s,c3,b3 c2,s - d1:d2 DB 52",
            "2-b4-b3 1=c1",
            tr(
                "Dark's Builder has a 5 and a 2, and sends back the piece on b3, which had 7 rolls "
                "in 36 to get home. A wall beside c1 would leave it all 7."
            ),
        ),
        Principle(
            "stalk",
            tr("Stalk their pieces"),
            tr(
                "When your Builder cannot capture, stop where the most rolls would let it next "
                "turn. That is usually right beside a piece, and best of all beside one that is "
                "waiting at the centre and does not want to move."
            ),
            tr_as("a bot that", "does not care where its Builder stops"),
            "s,e3,c3,s d4,d4 a2,c3,s,s c1,c4 a3:b3 - DB 42",
            "2-b3 1-c2-d1",
            tr(
                "Dark's Builder has a 4 and a 2. With a piece on b3, it has 13 rolls in 36 that "
                "capture on a2. Send the other piece to d1 instead, and it has fewer than 2."
            ),
        ),
        Principle(
            "break",
            tr("Close their ways home"),
            tr(
                "A bridge near the centre serves the other team for the rest of the game. If your "
                "Builder stands beside one and cannot capture, spend the turn on breaking it. Many "
                "rolls will do that. A wall in front of their pieces does the same work. Leave "
                "your own Mover's ways open."
            ),
            tr_as("a bot that", "never breaks a bridge if it has another move"),
            "c3,e2,e2,s c1,d1 s,s,a2,c5 b2,d1 a2:b2 b1:c1 DB 54",
            "1xa2 1-b1-c1",
            tr(
                "Dark's Builder has a 5 and a 4. Breaking the bridge cuts the piece on a2 from 11 "
                "rolls in 36 that get it home to 2. Walking on to c1 leaves it all 11."
            ),
        ),
    ),
    Path(__file__).with_suffix(".json"),
)
