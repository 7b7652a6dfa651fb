"""The routes that may need an engine. The page sends those to workers that draw nothing."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path

from pipworks.app.errors import kit_named
from pipworks.app.puzzles import questions as puzzles
from pipworks.app.study import coach as analysis
from pipworks.bots import jobs
from pipworks.games import load_written
from pipworks.site.kernels.runtime import install
from pipworks.site.worker.request import Request

ENGINES = Path(__file__).with_name("engines")
"""The worker's script puts a game's there, once a request has raised FileNotFoundError for it."""
_THINKING = ("hints", "review", "judge", "explain", "own-try")


@cache
def load_engine(name: str) -> None:
    if kit_named(name).computer:
        install((ENGINES / f"{name}.zip").read_bytes())
        jobs.prepare(name, True)


def _with_engine(request: Request) -> None:
    load_engine(load_written(request.json["game"]).name)


def _warm(request: Request, name: str) -> None:
    load_engine(name)


def _move(request: Request) -> str:
    _with_engine(request)
    return jobs.choose(request.position, request.json["level"], request.json["seed"])


def _answer(
    questions: Mapping[str, Callable[..., object]], request: Request, question: str
) -> object:
    if question in _THINKING:
        _with_engine(request)
    return questions[question](**request.json)


def _playtest(request: Request) -> list[str]:
    from pipworks.lab.playtest.quick import quick_playtest  # Few pages need the lab.

    _with_engine(request)
    return quick_playtest(load_written(request.json["game"]).start())


ROUTES: dict[str, Callable[..., object]] = {
    "GET /ui/board/engines": _warm,
    "POST /ui/computer/move": _move,
    "POST /ui/coach/{question}": partial(_answer, analysis.QUESTIONS),
    "POST /ui/puzzles/{question}": partial(_answer, puzzles.QUESTIONS),
    "POST /ui/board/playtest": _playtest,
}
