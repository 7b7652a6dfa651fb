"""Games and progress out of the browser and into it, as a `.pip` file.

Progress travels in a tag of the first game, so the file is a record file like any other.
"""

import hashlib
import json
import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from pipworks.core import dice, limits
from pipworks.core.errors import ParseError, PipworksError, RecordError
from pipworks.core.files import text_lines
from pipworks.core.game import DARK, LIGHT
from pipworks.core.text import checked_name
from pipworks.games import KITS, load_written
from pipworks.play.history import ID_TAG, follow
from pipworks.play.referee import Referee
from pipworks.play.seating import (
    HUMAN,
    OPEN,
    PROGRAM,
    SEATS_TAG,
    display_name,
    level_of,
    parse_seating,
    seats_of,
)
from pipworks.play.terms import Terms
from pipworks.records import Record, parse_records, scan_lines
from pipworks.site.worker.request import Request
from pipworks.site.worker.saves import Origin, Save

_PROGRESS_TAG = "PipworksProgress"
_DICE_TAGS = (dice.COMMITMENT_TAG, dice.RANDOMNESS_TAG, dice.SECRET_TAG)
_WATCHED_MOVE_SECONDS = 1.0


@dataclass(frozen=True)
class Exported:
    text: str
    games: int
    unreadable: int


@dataclass
class Imported:
    added: int = 0
    """With those that the file takes further."""
    known: int = 0
    faults: list[str] = field(default_factory=list)
    progress: dict[str, object] = field(default_factory=dict)


def record_of(save: Save) -> Record:
    """An imported game keeps all that its record had: tags, remarks and variations."""
    if save.origin:
        (record,) = parse_records(save.origin.record)
        before = (record.steps, record.result)
        for event in save.events(save.origin.event):
            follow(record, event)
        if record.steps != before[0]:  # Its later rolls follow from another secret.
            record.tags = {k: v for k, v in record.tags.items() if k not in _DICE_TAGS}
    else:
        record = save.stored.record(save.events())
    record.tags = {k: v for k, v in record.tags.items() if k.lower() != ID_TAG.lower()}
    record.tags[ID_TAG] = save.table.id
    return record


def _export(request: Request) -> Exported:
    records = []
    for game_id in reversed(request.games):
        with suppress(PipworksError):
            records.append(record_of(Save.read(request.games[game_id])))
    count = len(records)
    if progress := request.json["progress"]:
        records = records or [Record(load_written(next(iter(KITS))))]
        records[0].tags[_PROGRESS_TAG] = b64encode(json.dumps(progress).encode()).decode()
    return Exported("\n".join(map(str, records)), count, len(request.games) - count)


def _import(request: Request) -> Imported:
    """A game that cannot be read is named, and does not keep the others out."""
    found, lines = Imported(), text_lines(request.file, "a file of games", limits.IMPORT_BYTES)
    for number, record in enumerate(scan_lines(lines), 1):
        if isinstance(record, RecordError):
            found.faults.append(str(record))
            continue
        if progress := record.tags.get(_PROGRESS_TAG):
            try:
                found.progress |= dict(json.loads(b64decode(progress)))
                del record.tags[_PROGRESS_TAG]
            except (ValueError, TypeError, RecursionError):
                found.faults.append(f"the progress in game {number}, which is damaged")
            if record.is_empty and not record.tags:  # It only carried the tag.
                continue
        if game_id := _place_for(request, record):
            request.keep(_saved(game_id, record, request.now + number / 1000))
            found.added += 1
        else:
            found.known += 1
    return found


def _place_for(request: Request, record: Record) -> str | None:
    """The id to keep it under, unless the browser has that game already, and no less of it."""
    own = record.tags.get(ID_TAG, "")
    by_contents = hashlib.sha256(str(record).encode(errors="replace")).hexdigest()[:16]
    for game_id in [own] * bool(re.fullmatch("[a-z0-9]{1,32}", own)) + [by_contents]:
        if game_id not in request.games and game_id not in request.changed:
            return game_id
        with suppress(PipworksError):
            kept = record_of(request.changed.get(game_id) or Save.read(request.games[game_id]))
            if _leads_to(record, kept):
                return None
            if _leads_to(kept, record):
                return game_id
    return None


def _leads_to(earlier: Record, later: Record) -> bool:
    positions = earlier.positions
    return later.positions[: len(positions)] == positions and earlier.result in (None, later.result)


def _saved(game_id: str, record: Record, now: float) -> Save:
    secret = dice.new_secret()
    referee, last = Referee.for_record(game_id, secret, _terms(record), record)
    save = Save.new(referee, secret, now)
    with suppress(ValueError, OverflowError):
        day = datetime.fromisoformat(record.tags.get("Date", "")).replace(hour=12, tzinfo=UTC)
        if record.result and 0 < day.timestamp() < now - 24 * 3600:
            when = day.timestamp() + now % 3600  # One day's games stay in the file's order.
            save = replace(save, stored=replace(save.stored, created_at=when, updated_at=when))
    return replace(save, origin=Origin(str(record), last))


def _terms(record: Record) -> Terms:
    """The computer goes on in the seats that it had, and people have all the others."""
    game, names = record.game, {}
    seats = dict.fromkeys(game.seats, HUMAN)
    with suppress(PipworksError):  # Someone else's record may use the tag for something else.
        tagged = parse_seating(game, [record.tags.get(SEATS_TAG, "")], [OPEN, PROGRAM])
        seats |= {seat: player for seat, player in tagged.items() if level_of(player)}
    for team in (LIGHT, DARK):
        own, given = seats_of(game, team), record.tags.get(team.title(), "")
        parts = given.split(" & ")
        for seat, name in zip(
            own, parts if len(parts) == len(own) else [given] * len(own), strict=True
        ):
            if seats[seat] == HUMAN and name not in ("", display_name(HUMAN, None)):
                with suppress(ParseError):
                    names[seat] = checked_name(name[: limits.NAME_LENGTH])
    return Terms(record.positions[0], seats, names, assistance=True, pace=_WATCHED_MOVE_SECONDS)


ROUTES: dict[str, Callable[..., object]] = {"POST /ui/export": _export, "POST /ui/import": _import}
