"""`pipworks puzzles`."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from pipworks.cli.outputs import Force
from pipworks.cli.replay import each_game
from pipworks.core.game import Position
from pipworks.core.outputs import require_free, write_output
from pipworks.core.text import counted, printable
from pipworks.records import Record
from pipworks.records.record import texts_of


def puzzles(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help=".pip records to search.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT", help="The .pip file to write.")
    ],
    force: Force = False,
) -> None:
    """Find the puzzles in games, and write each as a record with its solution."""
    from pipworks.coach.puzzles.mining import mine
    from pipworks.coach.puzzles.writing import record_of
    from pipworks.terminal.compile_notice import prepare_engine

    require_free([output], files, force=force)
    found: dict[Position, Record] = {}
    searched = 0

    def search(path: Path, number: int, game: Record) -> None:
        nonlocal searched
        prepare_engine(game.game)
        new = [(ply, puzzle) for ply, puzzle in mine(game) if puzzle.position not in found]
        name = printable(path.name)
        for ply, puzzle in new:
            found[puzzle.position] = record = record_of(puzzle)
            record.tags["Source"] = f"{name}, game {number}, after {counted(ply, 'move')}"
        searched += 1
        progress = f"{path}: game {number}: {counted(len(new), 'puzzle')}"
        print(printable(progress), file=sys.stderr, flush=True)

    try:
        sound = [each_game(path, partial(search, path)) for path in files]
    finally:  # An interruption keeps what has been found.
        if found:
            write_output(output, texts_of(found.values()), force=force)
            games = counted(searched, "game")
            wrote = f"Wrote {counted(len(found), 'puzzle')} from {games} to {output}."
            print(printable(f"{wrote} Their ratings are model-labelled."), file=sys.stderr)
    if searched and not found:
        games = counted(searched, "game")
        print(printable(f"No puzzle was found in {games}, so {output} was not written."))
    if not all(sound):
        raise typer.Exit(1)
