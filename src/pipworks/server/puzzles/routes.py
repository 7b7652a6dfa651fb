"""The puzzles page, and its questions. They may change in any release."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request, Response

from pipworks.app.puzzles.pages import puzzles
from pipworks.app.puzzles.questions import QUESTIONS
from pipworks.games import load_written
from pipworks.server.http.dependencies import for_a_page, services_of, while_wanted
from pipworks.server.http.fields import Body, Notation
from pipworks.server.http.responses import html_response, json_response

router = APIRouter(include_in_schema=False)


class _Game(Body):
    game: Notation


class _Puzzle(_Game):
    puzzle: Notation


class _Try(_Puzzle):
    played: list[Notation]
    move: Notation


class _OwnTry(_Game):
    position: Notation
    move: Notation
    mistake: Notation
    better: Notation


@router.get("/puzzles/{name}")
def puzzles_page(request: Request, name: str, game: Notation | None = None) -> Response:
    return html_response(request, puzzles(name, game))


@router.post("/ui/puzzles/list")
async def listing(asked: _Game, request: Request) -> Response:
    return json_response(await for_a_page(request, _job("list", asked)))


@router.post("/ui/puzzles/show")
async def show(asked: _Puzzle, request: Request) -> Response:
    return json_response(await for_a_page(request, _job("show", asked)))


@router.post("/ui/puzzles/check")
async def check(asked: _Try, request: Request) -> Response:
    return json_response(await for_a_page(request, _job("check", asked)))


@router.post("/ui/puzzles/explain")
async def explain(asked: _Try, request: Request) -> Response:
    return await _think(request, "explain", asked)


@router.post("/ui/puzzles/own-try")
async def own_try(asked: _OwnTry, request: Request) -> Response:
    return await _think(request, "own-try", asked)


def _job(question: str, asked: _Game) -> Callable[[], object]:
    return partial(QUESTIONS[question], **asked.model_dump())


async def _think(request: Request, question: str, asked: _Game) -> Response:
    async def work() -> object:
        game, services = await for_a_page(request, load_written, asked.game), services_of(request)
        await services.engines.ready(game.name)
        return await services.queues.hints.run(_job(question, asked))

    return json_response(await while_wanted(request, work))
