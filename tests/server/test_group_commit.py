"""Moves that are committed together, each with its own answer."""

import asyncio
from contextlib import closing
from functools import partial

import pytest

from pipworks.app.tables.playing import play_move
from pipworks.app.tables.seats import create_game
from pipworks.core.errors import IllegalMoveError
from pipworks.server.errors import StorageError
from pipworks.server.runtime.group_commit import GroupCommit
from pipworks.server.storage.database import Database
from pipworks.server.storage.store import TableStore
from tests.support.servers import TWO


@pytest.fixture
def store(tmp_path):
    with closing(Database(tmp_path / "games.db")) as database:
        yield TableStore(database)


def ply_of(stored):
    return stored.table.ply


def together(store, *moves):
    """In a new game each: its answer, its stored ply, and whether its change was told."""
    made = [create_game(store, None, game="hue", seats=TWO) for _ in moves]
    told = []

    def job(game, move, joined):
        return play_move(joined, [game.tokens["L"]], game.id, 0, move)

    async def play():
        with closing(GroupCommit(store, lambda stored, _: told.append(stored.table.id))) as commits:
            with store.database.writing():  # So that all but the first must share a batch.
                answers = [
                    asyncio.create_task(commits.run(partial(job, game, move), finish))
                    for game, (move, finish) in zip(made, moves, strict=True)
                ]
                await asyncio.sleep(0)
            return await asyncio.gather(*answers, return_exceptions=True)

    answers = [each if type(each) is int else type(each) for each in asyncio.run(play())]
    plies = [ply_of(store.get(game.id)) for game in made]
    return [*zip(answers, plies, [game.id in told for game in made], strict=True)]


def test_a_refused_move_and_an_answer_that_fails_spoil_no_other(store):
    sound, refused, unanswerable = ("B@c3", ply_of), ("c7+", ply_of), ("B@c3", int)
    assert together(store, sound, refused, unanswerable, sound) == [
        (1, 1, True),
        (IllegalMoveError, 0, False),
        (TypeError, 1, True),
        (1, 1, True),
    ]


def test_when_the_database_fails_nothing_of_the_batch_is_stored_or_told(store):
    with store.database.writing() as db:
        db.exec_driver_sql(
            "CREATE TRIGGER failing AFTER UPDATE ON games WHEN new.summary LIKE '%R1%' "
            "BEGIN SELECT raise(FAIL, 'no room'); END"
        )
    _, *batch = together(store, ("B@c3", ply_of), ("B@c3", ply_of), ("R@c3", ply_of))
    assert batch == [(StorageError, 0, False)] * 2
    assert together(store, ("B@c3", ply_of)) == [(1, 1, True)]
