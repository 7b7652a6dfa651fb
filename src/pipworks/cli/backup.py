"""`pipworks backup` and `pipworks restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from pipworks.cli.arguments import fail_for
from pipworks.cli.outputs import Force, files_of_database
from pipworks.cli.serve import Db
from pipworks.core.errors import FileError
from pipworks.core.outputs import is_same_file, require_free
from pipworks.core.text import counted, printable

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]


def backup(file: File, db: Db = None, force: Force = False) -> None:
    """Copy a server's games to a new file, even while it runs."""
    from pipworks.server.storage.backup import back_up
    from pipworks.server.storage.database import Database

    require_free([file], files_of_database(db), force=force)
    with closing(Database(db, must_exist=True)) as database:
        copied = counted(back_up(database, file, force=force), "game")
    print(printable(f"Copied {copied} to {file}. It holds the dice's secrets: keep it private."))


def restore(file: File, db: Db = None) -> None:
    """Add a backup's games to a database of either kind. None is written over."""
    from pipworks.server.storage import backup
    from pipworks.server.storage.database import Database

    if any(is_same_file(file, each) for each in files_of_database(db)):
        raise FileError(f"cannot restore {file} into itself: name another database with --db")
    with closing(Database(db)) as database:
        added, kept, damaged = backup.restore(file, database)
    also = f" Left alone, as already there: {counted(kept, 'game')}." if kept else ""
    print(printable(f"Restored {counted(added, 'game')} into {database.name}.{also}"))
    fail_for(damaged)
