"""`pipworks games`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from pipworks.cli.serve import Db
from pipworks.core.text import counted, printable

if TYPE_CHECKING:
    from pipworks.server.tables import Tables

app = typer.Typer(help="List, delete or expire a server's games.", no_args_is_help=True)


@contextmanager
def _tables(db: str | None) -> Iterator["Tables"]:
    from pipworks.server.storage.database import Database
    from pipworks.server.tables import Tables

    with closing(Database(db, must_exist=True)) as database:
        yield Tables(database)


@app.command("list")
def list_games(
    db: Db = None,
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Only those under way.")] = False,
) -> None:
    """One line a game: its id, last change (UTC), status, moves, rules and players."""
    from pipworks.server import table, upkeep

    with _tables(db) as tables:
        for stored in upkeep.list_games(
            tables, table.UNDER_WAY + (() if unfinished else table.OVER)
        ):
            game, when = stored.table, datetime.fromtimestamp(stored.updated_at, UTC)
            facts = f"{game.id}  {when:%Y-%m-%d %H:%M}  {game.status:8} {game.ply:5}"
            print(
                printable(f"{facts}  {game.game_text[:40]}  {', '.join(game.shown_names.values())}")
            )


@app.command()
def delete(ids: Annotated[list[str], typer.Argument(metavar="ID...")], db: Db = None) -> None:
    """Remove games for good, with their records and chat."""
    from pipworks.server import upkeep

    with _tables(db) as tables:
        upkeep.delete_games(tables, ids)
    print(f"Deleted {counted(len(set(ids)), 'game')}.")


@app.command()
def expire(
    days: Annotated[float, typer.Option(min=0, help="Since anything happened.")] = 30, db: Db = None
) -> None:
    """Stop abandoned games as unfinished. Their records stay."""
    from pipworks.server import upkeep

    with _tables(db) as tables:
        print(f"Stopped {counted(upkeep.expire_games(tables, days), 'abandoned game')}.")
