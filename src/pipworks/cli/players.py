"""`pipworks players`."""

from collections.abc import Iterable
from typing import Annotated

import typer

from pipworks.cli.games import opened_store
from pipworks.cli.help_pages import Command, Group
from pipworks.cli.serve import Db
from pipworks.core.text import counted, printable

app = typer.Typer(
    cls=Group, help="Read reports and chat; rename, mute or ban a player.", no_args_is_help=True
)
Id = Annotated[str, typer.Argument(metavar="PLAYER", help="The id that the lists give.")]
Undo = Annotated[bool, typer.Option("--undo", help="Lift it.")]


def _show(lines: Iterable[str], otherwise: str = "") -> None:
    line = None
    for line in lines:
        print(printable(line))
    if line is None:
        print(otherwise)


@app.command(cls=Command)
def reports(db: Db = None) -> None:
    """The lines and names that players have reported, oldest first."""
    from pipworks.server.players import admin

    with opened_store(db) as store, store.database.snapshot() as reading:
        _show(admin.report_lines(reading), "There are no reports.")


@app.command(cls=Command)
def dismiss(
    ids: Annotated[list[str], typer.Argument(metavar="REPORT...", help="Their ids.")], db: Db = None
) -> None:
    """Delete reports that you have dealt with."""
    from pipworks.server.players import admin

    with opened_store(db) as store, store.database.writing() as writing:
        admin.dismiss(writing, ids)
    print(f"Dismissed {counted(len(set(ids)), 'report')}.")


@app.command(cls=Command)
def chat(
    game: Annotated[str, typer.Argument(metavar="GAME", help="Its id.")], db: Db = None
) -> None:
    """A game's players, and all that they have said in it."""
    from pipworks.server.players import admin

    with opened_store(db) as store, store.database.snapshot() as reading:
        _show(admin.chat_lines(reading, game))


@app.command("list", cls=Command)
def list_players(
    name: Annotated[
        str, typer.Argument(metavar="TEXT", help="A part of a nickname.", show_default=False)
    ] = "",
    db: Db = None,
) -> None:
    """One line a player: their id, nickname, first day (UTC) and games."""
    from pipworks.server.players import admin

    with opened_store(db) as store, store.database.snapshot() as reading:
        _show(admin.player_lines(reading, name), "No player was found.")


@app.command(cls=Command)
def rename(
    player: Id,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The new nickname.")],
    db: Db = None,
) -> None:
    """Replace a player's name in all their games and chat. Mute them too, to make it stay."""
    _act(db, player, name=name)


@app.command(cls=Command)
def mute(player: Id, undo: Undo = False, db: Db = None) -> None:
    """Stop a player from chatting and from choosing names. They play on."""
    _act(db, player, is_muted=not undo)


@app.command(cls=Command)
def ban(player: Id, undo: Undo = False, db: Db = None) -> None:
    """Shut a player out. No game is deleted: the computer takes their seats."""
    _act(db, player, is_banned=not undo)


def _act(db: str | None, player_id: str, name: str | None = None, **flags: bool) -> None:
    from pipworks.server.players import accounts, admin
    from pipworks.server.storage import players

    with opened_store(db) as store:
        with store.database.reading() as reading:
            admin.player_with(reading, player_id)
        if name is not None:
            accounts.rename(store, player_id, name)
        elif flags.get("is_banned"):
            accounts.ban(store, player_id)
        else:
            with store.database.writing() as writing:
                players.change(writing, player_id, **flags)
        with store.database.reading() as reading:
            print(printable(f"Now: {admin.described(admin.player_with(reading, player_id))}"))
