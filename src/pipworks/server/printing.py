"""Printed sets as PDFs."""

from functools import partial

from fastapi import APIRouter, Request, Response

from pipworks.app.operations import Operation, Queue
from pipworks.app.rulebooks.printing import pdf_of
from pipworks.games import load_written
from pipworks.printing.choices import checked_choices, require_printable
from pipworks.printing.texts import file_name
from pipworks.server.http.calling import run
from pipworks.server.http.dependencies import services_of, while_wanted
from pipworks.server.http.languages import language_of

router = APIRouter(include_in_schema=False)


def _chosen(
    game: str, paper: str = "a4", ink: str = "full", layout: str = "auto"
) -> tuple[object, ...]:
    return load_written(game), *checked_choices(paper, ink, layout)


_CHOOSING = Operation("print", _chosen, Queue.PAGES)


@router.get("/print.pdf")
async def printed_set(request: Request) -> Response:
    services, given = services_of(request), _CHOOSING.read_address(request.query_params)
    game, *choices = await run(request, _CHOOSING, given, tuple)
    choices.append(language_of(request))
    require_printable(choices[-1])
    printing = partial(services.queues.in_workers(Queue.LONG), pdf_of, game, *choices)
    pdf = await while_wanted(request, partial(services.prints.get, (str(game), *choices), printing))
    disposition = f'attachment; filename="{file_name(game)}"'
    return Response(pdf, 200, {"Content-Disposition": disposition}, "application/pdf")
