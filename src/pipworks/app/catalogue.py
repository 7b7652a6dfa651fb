"""All that both back ends serve: operations by their names, pages and pictures by their routes."""

from collections.abc import Callable, Mapping

from pipworks.app.boards import editing as board_editing
from pipworks.app.boards.pages import board_editor
from pipworks.app.operations import Operation, Queue, operations_in
from pipworks.app.puzzles import questions
from pipworks.app.puzzles.pages import puzzles
from pipworks.app.puzzles.progress import progress
from pipworks.app.rulebooks.pages import rulebook, strategy_guide
from pipworks.app.study import coach, editing, reading, writing
from pipworks.app.study.pages import analysis, lesson
from pipworks.app.tables import choosing, concession, lists, playing, rematch, seats
from pipworks.app.tables.pages import game_page, home_page, new_game
from pipworks.app.views import options, pictures, position

OPERATIONS = operations_in(
    playing,
    seats,
    choosing,
    rematch,
    concession,
    lists,
    position,
    options,
    coach,
    editing,
    reading,
    writing,
    questions,
    board_editing,
)


def _at(queue: Queue, routes: Mapping[str, Callable[..., object]]) -> dict[str, Operation]:
    return {route: Operation(route, function, queue) for route, function in routes.items()}


GAME_PAGES = _at(
    Queue.PAGES,
    {
        "/new/{name}": new_game,
        "/analysis/{name}": analysis,
        "/learn/{name}": lesson,
        "/learn/{name}/{number}": lesson,
        "/strategy/{name}": strategy_guide,
        "/puzzles/{name}": puzzles,
        "/progress/{name}": progress,
        "/rules/{name}": rulebook,
        "/boards/{name}": board_editor,
    },
)
"""Those that depend on their address alone."""
PAGES = GAME_PAGES | _at(Queue.STORE, {"/": home_page, "/games/{game_id}": game_page})
PICTURES = _at(
    Queue.PAGES,
    {"/ui/board/picture.svg": pictures.board, "/ui/board/figures/{key}.svg": pictures.figure},
)
