"""Tags other than Position that speak of where a game starts, as PGN's FEN and SetUp do."""

import re
from collections.abc import Container

from pipworks.core.errors import ParseError, PipworksError
from pipworks.core.game import Game, Position
from pipworks.core.language import tr
from pipworks.core.text import compact, quoted

_NAMES_THE_START = re.compile(
    r"(?:start(?:ing)?|initial)?(?:fen|setup)|(?:start(?:ing)?|initial|setup)pos(?:ition)?"
)
_AS_USUAL = ("", "0", "-", "?", "no", "false", "none", "standard", "default", "usual", "startpos")
_SHORTEST_POSITION = 8


def speaks_of_a_start(name: str, value: str, game: Game) -> bool:
    """Then only a Position tag leaves no doubt of where the game starts."""
    is_named = _names_the_start(name) and compact(value) not in _AS_USUAL
    return is_named or _position_in(value, game) is not None


def check_start(
    name: str, value: str, start: Position, reached: Container[Position], *, is_stated: bool
) -> None:
    """A start `is_stated` by a Position tag. A tag may also hold a position that was `reached`."""
    if not speaks_of_a_start(name, value, start.game):
        return
    held, is_named = _position_in(value, start.game), _names_the_start(name)
    if is_stated and is_named and held not in (None, start):
        raise ParseError(
            tr("the tag {tag} and the Position tag give different starts", tag=quoted(name))
        )
    if not is_stated and held not in ([start] if is_named else reached):
        raise ParseError(
            tr(
                "the tag {tag} holds a position, but a start is read only from the Position tag: "
                'give it as [Position "..."]',
                tag=quoted(name),
            )
            if held
            else tr(
                "the tag {tag} speaks of another start, but a start is read only from the Position "
                'tag: give it as [Position "..."]',
                tag=quoted(name),
            )
        )


def _names_the_start(name: str) -> bool:
    return bool(_NAMES_THE_START.fullmatch(re.sub("[-_]", "", name.lower())))


def _position_in(value: str, game: Game) -> Position | None:
    try:
        return game.parse(value) if len(value) >= _SHORTEST_POSITION else None
    except PipworksError:
        return None
