"""Time, as the database tells it, so that all server processes agree.

Clocks run on *playing time*, which passes only while some process keeps up a heartbeat. After a
gap in the beats it goes on from the last one, and so an outage of every process is charged to
nobody, with no clock to adjust.
"""

from typing import Any

from sqlalchemy import Connection, Double, case, select, update
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from pipworks.server.storage import direct
from pipworks.server.storage.schema import heartbeat

HEARTBEAT_SECONDS = 0.3
_OUTAGE_SECONDS = 1.0


class _WallTime(FunctionElement[float]):
    type = Double()
    inherit_cache = True


@compiles(_WallTime, "sqlite")
def _in_sqlite(*_: Any, **__: Any) -> str:
    return "((julianday('now') - 2440587.5) * 86400.0)"


@compiles(_WallTime)
def _in_postgresql(*_: Any, **__: Any) -> str:
    return "date_part('epoch', statement_timestamp())"


WALL_TIME = _WallTime()
_GAP = WALL_TIME - heartbeat.c.beat_at
_NOW = heartbeat.c.playing_time + case((_GAP.between(0, _OUTAGE_SECONDS), _GAP), else_=0.0)
_PLAYING_TIME = select(_NOW)
PLAYING_TIME = _PLAYING_TIME.scalar_subquery()


def wall_time(db: Connection) -> float:
    return db.execute(select(WALL_TIME)).scalar_one()


def playing_time(db: Connection) -> float:
    return float(direct.read(db, _PLAYING_TIME, {})[0][0])


def beat(db: Connection) -> None:
    # A beat that had to wait for another process's is older than it, and has nothing to add.
    is_due = ~_GAP.between(-_OUTAGE_SECONDS, 0)
    db.execute(update(heartbeat).where(is_due).values(playing_time=_NOW, beat_at=WALL_TIME))
