"""A rulebook's figures, drawn from their positions by the game's own artwork and rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pipworks.core import svg
from pipworks.core.contracts.book import Figure
from pipworks.core.game import Position
from pipworks.games import kit_of, load_written
from pipworks.printing.drawings import flattened
from pipworks.printing.marks import marks

_MARGIN = 72


class _Window(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def drawn(figure: Figure, *, low_ink: bool = False) -> list[str]:
    """As SVG: the position with its moves marked, and then perhaps the one that follows."""
    game = load_written(figure.game)
    position = game.parse(figure.position) if figure.position else game.start()
    window = _window(position, figure)
    pictures = [_picture(position, figure, window)]
    if figure.plays_them:
        pictures.append(_picture(position.play(figure.moves), None, window))
    return [flattened(picture, low_ink=low_ink, has_tray=False) for picture in pictures]


def _window(position: Position, figure: Figure) -> _Window:
    """The whole board or, in a book of close-ups, the places that the figure's moves touch."""
    kit = kit_of(position.game)
    art, least = kit.display.artwork(position.game, False), kit.require_book().close_up
    whole = (art.width, art.height - art.tray)
    if figure.is_advice or not (least and (figure.moves or figure.about)):
        return _Window(0, 0, *whole)
    spots = {spot.key: spot for spot in kit.display.scene(position).spots}
    moves = map(kit.notation.parse_move, figure.moves.split())
    choices = [kit.display.choice(position, move) for move in moves]
    shown = [spots[key] for each in choices for key in (*each.path, *each.steps, *each.takes)]
    shown += map(spots.__getitem__, figure.about.split())
    (left, width), (top, height) = (
        _span([spot.x for spot in shown], least[0], whole[0]),
        _span([spot.y for spot in shown], least[1], whole[1]),
    )
    return _Window(left, top, width, height)


def _span(centres: Sequence[float], least: int, whole: int) -> tuple[int, int]:
    size = min(whole, max(least, round(max(centres) - min(centres)) + 2 * _MARGIN))
    return min(whole - size, max(0, round((min(centres) + max(centres) - size) / 2))), size


def _picture(position: Position, figure: Figure | None, window: _Window) -> str:
    kit = kit_of(position.game)
    art, scene = kit.display.artwork(position.game, False), kit.display.scene(position)
    spots = {spot.key: spot for spot in scene.spots}
    sprites = [sprite for sprite in scene.sprites if sprite.y < art.height - art.tray]
    over = "".join(marks(position, figure, spots)) if figure else ""
    board = svg.moved(-window.left, -window.top, art.board, *map(svg.used, sprites), over)
    return svg.picture(replace(art, width=window.width, height=window.height, board=board))
