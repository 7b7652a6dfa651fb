"""`pipworks review`."""

from pathlib import Path
from typing import Annotated

import typer

from pipworks.cli.outputs import discard_stdout, is_among, require_writable
from pipworks.cli.replay import each_game
from pipworks.core.errors import FileError
from pipworks.core.text import counted
from pipworks.records import Record, write_records


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .pip record.")],
    mistakes: Annotated[bool, typer.Option("--mistakes", help="List only the mistakes.")] = False,
    annotate: Annotated[
        Path | None,
        typer.Option(
            metavar="OUT",
            help="Write the record there, with marks, reasons and variations. It may be FILE.",
        ),
    ] = None,
) -> None:
    """Show what decided a game, each mistake with its reason, and luck apart from skill."""
    from pipworks.coach.annotation import annotated
    from pipworks.terminal.report import report, studied
    from pipworks.terminal.wrapping import wrapped

    if annotate:
        require_writable(annotate)
    kept: dict[int, Record] = {}

    def show(number: int, record: Record) -> None:
        if annotate:
            kept[number] = record
        findings = studied(record)
        try:
            print(wrapped(f"Game {number}: {record.game.title}") + "\n")
            print(*report(record, findings, every_turn=not mistakes), sep="\n", flush=True)
        except BrokenPipeError:
            if not annotate:
                raise
            discard_stdout()  # The file is still wanted.
        if annotate:
            kept[number] = annotated(record, findings)

    is_sound = each_game(file, show, keeps_prose=annotate is not None)
    if annotate and not is_sound and is_among(annotate, [file]):
        raise FileError(f"{file} is left as it was: mend it, or annotate it into another file")
    if annotate and kept:
        write_records(kept.values(), annotate)
        others = "" if is_sound else ". Any game that cannot be read is left out"
        print(wrapped(f"Wrote {counted(len(kept), 'game')} to {annotate}{others}"))
    if not is_sound:
        raise typer.Exit(1)
