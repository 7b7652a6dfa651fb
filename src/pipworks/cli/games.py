"""`pipworks games`."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipworks.cli.arguments import fail_for
from pipworks.cli.serve import Db
from pipworks.core.errors import FileError
from pipworks.core.text import counted, printable
from pipworks.records import Record, write_records

if TYPE_CHECKING:
    from pipworks.server.storage.store import TableStore

app = typer.Typer(help="List, export, delete or expire a server's games.", no_args_is_help=True)


@contextmanager
def _store(db: str | None) -> Iterator["TableStore"]:
    from pipworks.server.storage.database import Database
    from pipworks.server.storage.store import TableStore

    with closing(Database(db, must_exist=True)) as database:
        yield TableStore(database)


@app.command("list")
def list_games(
    db: Db = None,
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Only those under way.")] = False,
) -> None:
    """One line a game: its id, last change (UTC), status, moves, rules, players and result."""
    from pipworks.server.errors import DamagedGameError
    from pipworks.server.tables import admin

    with _store(db) as store:
        for found in admin.list_games(store, only_under_way=unfinished):
            if isinstance(found, DamagedGameError):
                print(printable(f"{found.game_id}  {found}"))
                continue
            game, when = found.table, datetime.fromtimestamp(found.updated_at, UTC)
            facts = f"{game.id}  {when:%Y-%m-%d %H:%M}  {game.status:8} {game.ply:5}"
            players = ", ".join(game.shown_names.values())
            line = f"{facts}  {game.game_text[:40]}  {players}  {game.result or game.reason or ''}"
            print(printable(line.rstrip()))


@app.command()
def export(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="A .pip file.", show_default="standard output"),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="The same.")
    ] = None,
    finished: Annotated[bool, typer.Option("--finished", help="Only those with a result.")] = False,
    db: Db = None,
) -> None:
    """Write the games as one record file, oldest first."""
    from pipworks.server.tables import admin

    if (path := output or file) and path.suffix.lower() != ".pip" and path.is_file():
        raise FileError(f"{path} is no .pip file, and is left alone: choose another name")
    damaged, written = [], 0

    def sound(store: "TableStore") -> Iterator[Record]:
        nonlocal written
        for found in admin.records(store, only_finished=finished):
            if isinstance(found, Record):
                written += 1
                yield found
            else:
                damaged.append(str(found))

    with _store(db) as store:
        if path:
            write_records(sound(store), path)
            print(printable(f"Wrote {counted(written, 'game')} to {path}."))
        else:
            sys.stdout.buffer.writelines(f"{record}\n".encode() for record in sound(store))
    fail_for(damaged)


@app.command()
def delete(ids: Annotated[list[str], typer.Argument(metavar="ID...")], db: Db = None) -> None:
    """Remove games for good, with their records and chat."""
    from pipworks.server.tables import admin

    with _store(db) as store:
        admin.delete_games(store, ids)
    print(f"Deleted {counted(len(set(ids)), 'game')}.")


@app.command()
def expire(
    days: Annotated[float, typer.Option(min=0, help="Since anything happened.")] = 30, db: Db = None
) -> None:
    """Stop abandoned games as unfinished. Their records stay."""
    from pipworks.server.tables import admin

    with _store(db) as store:
        print(f"Stopped {counted(admin.expire_games(store, days), 'abandoned game')}.")
