"""The images in the pages, as SVG."""

from functools import lru_cache

from pipworks.app.errors import NotFoundError
from pipworks.core.svg import picture
from pipworks.games import kit_of, load_written
from pipworks.printing import figures
from pipworks.printing.edition import edition_for
from pipworks.printing.strategy import strategy_for


def board(game: str, position: str | None = None, flipped: bool = False) -> str:
    """Without a position, the empty board."""
    rules = load_written(game)
    display = kit_of(rules).display
    sprites = display.arrangement(rules.parse(position), flipped).sprites if position else []
    return picture(display.artwork(rules, flipped), sprites)


def figure(key: str, game: str, after: bool = False) -> str:
    """One of a rulebook's."""
    return _drawn(game, key)[-1 if after else 0]


@lru_cache(maxsize=128)
def _drawn(game: str, key: str) -> list[str]:
    rules = load_written(game)
    guide = strategy_for(rules)
    for each in [*edition_for(rules).figures, *(guide.figures if guide else ())]:
        if each.key == key:
            return figures.drawn(each)
    raise NotFoundError("there is no such figure")
