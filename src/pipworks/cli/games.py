"""`pipworks games`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from pipworks.cli.serve import Db
from pipworks.core.text import counted, printable

if TYPE_CHECKING:
    from pipworks.server.storage.store import TableStore

app = typer.Typer(help="List, delete or expire a server's games.", no_args_is_help=True)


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
    """One line a game: its id, last change (UTC), status, moves, rules and players."""
    from pipworks.play import table
    from pipworks.server.tables import admin

    with _store(db) as store:
        for stored in admin.list_games(
            store, (*table.UNDER_WAY, *(() if unfinished else table.OVER))
        ):
            game, when = stored.table, datetime.fromtimestamp(stored.updated_at, UTC)
            facts = f"{game.id}  {when:%Y-%m-%d %H:%M}  {game.status:8} {game.ply:5}"
            print(
                printable(f"{facts}  {game.game_text[:40]}  {', '.join(game.shown_names.values())}")
            )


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
