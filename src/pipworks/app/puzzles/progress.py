"""The progress page. The browser has the player's figures, and this has what they lead to."""

from pipworks.app.errors import NotFoundError, kit_named
from pipworks.app.puzzles.questions import shelves, themes
from pipworks.app.rendering import Page
from pipworks.app.views.ratings import scales_of
from pipworks.core.language import tr
from pipworks.games import load_written


def progress(name: str) -> Page:
    kit = kit_named(name)
    if not (kit.computer and kit.coaching):
        raise NotFoundError(tr("{game} has no coach", game=kit.rules.title))
    game = load_written(kit.guide.first_game)
    puzzles = {
        shelf.game: {theme: size for theme, _, size in themes(load_written(shelf.game))}
        for shelf in (shelves(game.name) if kit.puzzles else [])
    }
    data = {"name": game.name, "scales": scales_of(kit), "plans": dict(kit.coaching.plans)}
    return Page("progress.html", {"kit": kit, "game": game, "data": data | {"puzzles": puzzles}})
