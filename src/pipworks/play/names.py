"""What a person may be called at a table."""

import re
import string
import unicodedata

from pipworks.bots import LEVELS
from pipworks.core.errors import ParseError
from pipworks.core.language import tr
from pipworks.core.text import checked_name, quoted

_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
"""Letters and symbols, by their category, that are drawn as nothing."""
_LOOKALIKES = str.maketrans(
    "\u0441\u03f2\u1d04\u043e\u03bf\u1d0f0\u043c\u03bc\u1d0d\u0440\u03c1\u1d18\u03c5\u057d\u1d1c"
    "\u0442\u03c4\u1d1b\u0435\u03b5\u1d073\u0433\u0280\u0432\u03b2\u0299\u03c2\u03c3",
    "cccoooommmpppuuuttteeeerrbbbcc",
)
"""Cyrillic, Greek, small capitals and digits, each as the letter that it passes for."""
_LEVEL = "|".join(["level", *LEVELS])
_MACHINE = "co(m|rn)puter|bot|ordenador|computadora?|rechner"
_NOT_A_PERSON = re.compile(rf"(the|el|la|der)?({_LEVEL})*({_MACHINE})(\(.*|({_LEVEL})*)|openseat")


def visible(text: str) -> str:
    """Its letters, digits, punctuation and symbols."""
    return "".join(c for c in text if unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS)


def checked_nickname(value: object) -> str:
    """A name that can be seen, and that cannot be taken for the computer's or an open seat's."""
    name = checked_name(value)
    if not visible(name):
        raise ParseError(tr("a name needs a letter, a digit or a symbol that can be seen"))
    letters = visible(unicodedata.normalize("NFKD", name)).casefold()
    bare = re.sub(r"[^\w(]|_", "", re.sub(r"[\[{<:]", "(", letters)).lstrip("(")
    core = bare.strip(string.digits).translate(_LOOKALIKES)  # Without any rating.
    if _NOT_A_PERSON.fullmatch(core):
        raise ParseError(
            tr("{name} would not be taken for a person: choose another name", name=quoted(name))
        )
    return name
