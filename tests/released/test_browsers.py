"""The browsers that earlier releases knew by their cookies become players."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from pipworks.app.tables.seats import sit
from pipworks.server.storage import chat, keys, players
from pipworks.server.storage.database import Database
from pipworks.server.storage.store import TableStore
from pipworks.server.tokens import derived, hashed
from tests.released.test_stored import HERE, expected
from tests.support.servers import new_database

MIGRATIONS = Path(keys.__file__).with_name("migrations")
HOST, GUEST = "a" * 40, "b" * 40


def copy_as_of_0003(*urls):
    """So that the migration itself runs on PostgreSQL's rows."""
    engines = [sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:")) for url in urls]
    with engines[0].begin() as old, engines[1].begin() as new:
        for db in (old, new):
            config = Config(attributes={"connection": db})
            config.set_main_option("script_location", str(MIGRATIONS))
            command.upgrade(config, "0003")
        for name in ("games", "events", "seat_keys", "chat"):
            source, target = (sa.Table(name, sa.MetaData(), autoload_with=db) for db in (old, new))
            new.execute(target.insert(), [row._asdict() for row in old.execute(source.select())])
    for engine in engines:
        engine.dispose()


@pytest.mark.parametrize("release", [HERE / "0.1.0", HERE / "0.2.0"], ids=lambda path: path.name)
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_each_keeps_its_games_its_tokens_and_its_name(release, kind, tmp_path, request):
    _, timed, chatty, *_ = (each["created"]["id"] for each in expected(release)["games"])
    sat = [(HOST, timed, "L"), (HOST, timed, "D"), (GUEST, timed, "L"), (GUEST, chatty, "LM")]
    old = shutil.copy(release / "games.db", tmp_path / "old.db")
    with closing(sqlite3.connect(old)) as db, db:
        for cookie, game_id, seat in sat:
            row = (game_id, hashed(derived(cookie, f"{game_id}:{seat}")), seat, hashed(cookie))
            db.execute("INSERT INTO seat_keys VALUES (?, ?, 'token', ?, ?)", row)
    url = f"sqlite:///{old}"
    if kind == "postgresql":
        copy_as_of_0003(url, url := new_database(kind, request, tmp_path))
    with closing(Database(url)) as database:
        store = TableStore(database)
        with database.reading() as db:
            host, guest = players.find(db, HOST), players.find(db, GUEST)
            assert (host.name, guest.name) == (None, store.get(timed).table.names["L"])
            assert keys.owners(db, timed) == {"L": guest.id, "D": host.id}
            assert [line["player_id"] for line in chat.with_authors(db, chatty)] == [guest.id]
            for cookie, game_id, seat in sat:
                assert seat in keys.opened_by(db, game_id, [derived(cookie, f"{game_id}:{seat}")])
        assert {own.stored.table.id for own in store.own_games(GUEST, 1).games} == {timed, chatty}
        assert set(sit(store, HOST, timed, []).tokens) == {"L", "D"}
