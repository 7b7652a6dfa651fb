"""`pipworks review`."""

from pathlib import Path
from typing import Annotated

import typer

from pipworks.cli.outputs import Force, discard_stdout
from pipworks.cli.replay import each_game
from pipworks.core.errors import FileError
from pipworks.core.files import as_path
from pipworks.core.outputs import ChangedError, is_same_file, require_free, rewrite, write_output
from pipworks.core.text import counted
from pipworks.records import Record
from pipworks.records.reader import contents_of, readable_bytes


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .pip record.")],
    mistakes: Annotated[bool, typer.Option("--mistakes", help="List only the mistakes.")] = False,
    rating: Annotated[
        str | None,
        typer.Option(
            metavar="N",
            help="Judge the moves as between players of this rating or level. Without it, "
            "the record's own players count.",
        ),
    ] = None,
    annotate: Annotated[
        Path | None,
        typer.Option(
            metavar="OUT",
            help="Write the record there, with marks, reasons and variations. It may be FILE, "
            "which is then also kept as FILE.bak.",
        ),
    ] = None,
    force: Force = False,
) -> None:
    """Show what decided a game, each mistake with its reason, and luck apart from skill."""
    from pipworks.bots import level_named
    from pipworks.coach.annotation import annotated
    from pipworks.coach.review import rating_of
    from pipworks.terminal.report import findings_of, report
    from pipworks.terminal.wrapping import wrapped

    asked = None if rating is None else level_named(rating)
    is_in_place = annotate is not None and is_same_file(annotate, file) and as_path(file).is_file()
    require_free([annotate], force=force or is_in_place)
    original = contents_of(file) if is_in_place else None
    kept: dict[int, Record] = {}

    def show(number: int, record: Record) -> None:
        if annotate:
            kept[number] = record
        findings = findings_of(record, level := rating_of(record, asked))
        try:
            print(wrapped(f"Game {number}: {record.game.title}") + "\n")
            print(*report(record, findings, level, every_turn=not mistakes), sep="\n", flush=True)
        except BrokenPipeError:
            if not annotate:
                raise
            discard_stdout()  # The file is still wanted.
        if annotate:
            kept[number] = annotated(record, findings)

    is_sound = each_game(file, show, keeps_prose=annotate is not None)
    if is_in_place and not is_sound:
        raise FileError(f"{file} is left as it was: mend it, or annotate it into another file")
    if annotate and kept:
        more = _write(annotate, readable_bytes(kept.values(), annotate), original, force)
        more += "" if is_sound else ". Any game that cannot be read is left out"
        print(wrapped(f"Wrote {counted(len(kept), 'game')} to {annotate}{more}"))
    if not is_sound:
        raise typer.Exit(1)


def _write(path: Path, contents: bytes, original: bytes | None, force: bool) -> str:
    """Returns what there is to add to the news."""
    if original is None:
        write_output(path, [contents], force=force)
        return ""
    try:
        old = rewrite(path, original, contents, keeps_old=True)
    except ChangedError as error:
        raise FileError(f"{error} during the review, and is left as it is") from error
    return f". The old file is kept as {old}" if old else ""
