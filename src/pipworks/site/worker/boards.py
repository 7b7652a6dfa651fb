"""The routes about any position or board, stored or not."""

from collections.abc import Callable
from typing import Any

from pipworks.app.boards.editing import checked_draft, option_from_file
from pipworks.app.study import editing
from pipworks.app.study import reading as study
from pipworks.app.views.position import View, view_of
from pipworks.games import load_written
from pipworks.site.worker.request import Request


def _views(request: Request) -> list[View]:
    position, views = request.position, list[View]()
    for step in request.json.get("steps") or [None]:
        if views:
            position = position.game.parse(views[-1].position)
        views.append(view_of(position, step, with_odds=request.json.get("odds", False)))
    return views


def _study(request: Request, game: str, start: str) -> study.LoadedStudy:
    return study.read_study(request.file, load_written(game).parse(start))


def _edit(request: Request) -> dict[str, str]:
    tool, spots = request.json["tool"], request.json["spots"]
    return {"position": str(editing.edited_position(request.position, tool, spots))}


def _draft(request: Request) -> dict[str, Any]:
    return checked_draft(load_written(request.json["game"]), request.json.get("draft"))


def _option(request: Request, name: str, option: str) -> dict[str, str]:
    return {"value": option_from_file(name, option, request.file)}


ROUTES: dict[str, Callable[..., object]] = {
    "POST /ui/board/views": _views,
    "POST /ui/board/study": _study,
    "POST /ui/board/edit": _edit,
    "POST /ui/board/draft": _draft,
    "POST /ui/options/{name}/{option}": _option,
}
