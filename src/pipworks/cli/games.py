"""`pipworks games`."""

import math
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipworks.cli.arguments import fail_for
from pipworks.cli.help_pages import Command, Group
from pipworks.cli.outputs import Force, files_of_database
from pipworks.cli.serve import Db
from pipworks.core.outputs import require_free, write_output
from pipworks.core.text import counted, printable
from pipworks.records import Record
from pipworks.records.record import texts_of

if TYPE_CHECKING:
    from pipworks.server.storage.database import Database
    from pipworks.server.storage.store import TableStore

app = typer.Typer(
    cls=Group, help="List, export, delete or expire a server's games.", no_args_is_help=True
)


@contextmanager
def opened_store(db: str | None) -> Iterator["TableStore"]:
    from pipworks.server.storage.database import Database
    from pipworks.server.storage.store import TableStore

    with closing(Database(db, must_exist=True)) as database:
        yield TableStore(database)


def _finite(days: float | None) -> float | None:
    if days is not None and not math.isfinite(days):
        raise typer.BadParameter("it takes a number of days")
    return days


@app.command("list", cls=Command)
def list_games(
    db: Db = None,
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Only those under way.")] = False,
) -> None:
    """One line a game: its id, last change (UTC), status, moves, rules, players and result."""
    from pipworks.server.errors import DamagedGameError
    from pipworks.server.tables import admin

    with opened_store(db) as store:
        for found in admin.list_games(store, only_under_way=unfinished):
            if isinstance(found, DamagedGameError):
                print(printable(f"{found.game_id}  {found}"))
                continue
            game, when = found.table, datetime.fromtimestamp(found.updated_at, UTC)
            facts = f"{game.id}  {when:%Y-%m-%d %H:%M}  {game.status:8} {game.ply:5}"
            players = ", ".join(map(str, game.occupants.values()))
            line = f"{facts}  {game.game_text[:40]}  {players}  {game.result or game.reason or ''}"
            print(printable(line.rstrip()))


@app.command(cls=Command)
def export(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="FILE", help="A .pip file.", show_default="standard output"),
    ] = None,
    finished: Annotated[bool, typer.Option("--finished", help="Only those with a result.")] = False,
    db: Db = None,
    force: Force = False,
) -> None:
    """Write the games as one record file, oldest first."""
    from pipworks.server.tables import admin

    require_free([file], files_of_database(db), force=force)
    damaged, written = [], 0

    def sound(store: "TableStore") -> Iterator[Record]:
        nonlocal written
        for found in admin.records(store, only_finished=finished):
            if isinstance(found, Record):
                written += 1
                yield found
            else:
                damaged.append(str(found))

    with opened_store(db) as store:
        games = sound(store)
        if not file:
            sys.stdout.buffer.writelines(f"{record}\n".encode() for record in games)
        elif first := next(games, None):
            write_output(file, texts_of(chain([first], games)), force=force)
            print(printable(f"Wrote {counted(written, 'game')} to {file}."))
        else:
            print(
                printable(f"There is no {'finished ' * finished}game, so {file} was not written.")
            )
    fail_for(damaged)


@app.command(cls=Command)
def delete(
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID...]", help="As the list gives them.")
    ] = None,
    older_than: Annotated[
        float | None,
        typer.Option(
            min=0,
            callback=_finite,
            metavar="DAYS",
            help="All that ended this long ago, and free their space.",
        ),
    ] = None,
    db: Db = None,
) -> None:
    """Remove games for good, with their records and chat."""
    from pipworks.server.tables import admin

    if bool(ids) == (older_than is not None):
        raise typer.BadParameter("give either the games' ids or --older-than DAYS")
    with opened_store(db) as store:
        if older_than is not None:
            return _delete_old(store.database, older_than)
        admin.delete_games(store, ids or ())
    return print(f"Deleted {counted(len(set(ids or ())), 'game')}.")


def _delete_old(database: "Database", days: float) -> None:
    from pipworks.server.storage import removal, space

    before = space.bytes_taken(database)
    print(f"Deleted {counted(removal.remove_over(database, days), 'game')}.", flush=True)
    is_all_freed, after = space.free_space(database), space.bytes_taken(database)
    print(f"The database took {before / 1e6:,.1f} MB, and now takes {after / 1e6:,.1f} MB.")
    if not is_all_freed:
        print("New games will reuse the rest. To free it, stop every server and run this again.")


@app.command(cls=Command)
def expire(
    days: Annotated[
        float, typer.Option(min=0, callback=_finite, metavar="N", help="Since anything happened.")
    ] = 30,
    db: Db = None,
) -> None:
    """Stop abandoned games as unfinished. Their records stay."""
    from pipworks.server.tables import admin

    with opened_store(db) as store:
        print(f"Stopped {counted(admin.expire_games(store, days), 'abandoned game')}.")
