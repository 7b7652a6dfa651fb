"""The bounds on what a page asks the coach, and the queue in which each question waits."""

from functools import partial
from typing import Annotated, Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from pydantic import AfterValidator, BaseModel, Field, ValidationError

from pipworks.app.study.coach import QUESTIONS
from pipworks.coach.findings import Finding
from pipworks.server.errors import NotFoundError
from pipworks.server.http.dependencies import for_a_page, services_of, while_wanted
from pipworks.server.http.fields import Count, Notation, WrittenPosition

MOST_STEPS = 16


def _within_bounds(finding: Finding) -> Finding:
    chances = (finding.light_chance_before, finding.light_chance, finding.loss, finding.luck)
    if not all(-1 <= chance <= 1 for chance in chances):
        raise ValueError("a chance lies between 0 and 1")
    return finding


class _Review(WrittenPosition):
    steps: list[Notation] = Field([], max_length=MOST_STEPS)
    moves_before: Count = 0
    light_chance: float | None = Field(None, ge=0, le=1)


class _Judge(WrittenPosition):
    move: Notation


class _Findings(BaseModel):
    """As many as a request can hold."""

    findings: list[Annotated[Finding, AfterValidator(_within_bounds)]] = Field(fail_fast=True)


class _Summary(_Findings):
    game: Notation
    seats: Notation = ""


class _Annotate(_Findings):
    record: str


_BODIES: dict[str, type[BaseModel]] = {
    "hints": WrittenPosition,
    "review": _Review,
    "judge": _Judge,
    "summary": _Summary,
    "annotate": _Annotate,
}


async def answer(question: str, request: Request) -> Any:
    if question not in _BODIES:
        raise NotFoundError("the coach takes no such question")
    services = services_of(request)

    async def work() -> object:
        asked, game = await for_a_page(request, _checked, _BODIES[question], await request.body())
        if game:
            await services.engines.ready(game)
        queue = services.queues.chore if question == "review" else services.queues.hints.run
        return await queue(partial(QUESTIONS[question], **asked))

    return await while_wanted(request, work)


def _checked(kind: type[BaseModel], body: bytes) -> tuple[dict[str, Any], str | None]:
    """The question's arguments, and the name of the game whose engine it needs, if any."""
    try:
        asked = kind.model_validate_json(body)
    except ValidationError as error:
        faults = [each | {"loc": ("body", *each["loc"])} for each in error.errors()]
        raise RequestValidationError(faults) from error
    return asked.model_dump(), asked.parsed().game.name if isinstance(
        asked, WrittenPosition
    ) else None
