"""What a person may be called."""

import pytest

from pipworks.core.errors import ParseError
from pipworks.play.names import checked_nickname

INVISIBLE = ["\u200b", "\u3164\u3164", "\u2800", "\ufe0f", "\u0301", "\U000e0041", "\u00ad \u200d"]
POSING = [
    *("club bot", "Bot 300", "C0mputer 300", "El ordenador"),
    *("Computer", "computer (club)", "Computer (900)", "The Computer", "COMPUTER 1500"),
    *(
        "Computer · Club",
        "C0mputer",
        "\u0421\u043em\u0440uter",
        "Com\u200bputer",
        "C o m p u t e r",
    ),
    *(
        "\uff23omputer",
        "Cómputer",
        "Cornputer",
        "[Computer]",
        "Bot (mine)",
        "bot:club",
        "Open seat",
    ),
]


@pytest.mark.parametrize("name", INVISIBLE + POSING, ids=ascii)
def test_a_name_that_is_invisible_or_poses_as_the_computer_is_refused(name):
    with pytest.raises(ParseError, match="can be seen" if name in INVISIBLE else "a person"):
        checked_nickname(name)


@pytest.mark.parametrize(
    "name", ["Ada", "李", "7", "🎲", "👩‍🔬", "Computer Carl", "Botond", "Bote", "Abbot", "می‌خواهم"]
)
def test_other_names_are_kept_as_they_are(name):
    assert checked_nickname(name) == name
