"""Games and progress out of the browser and into it, as a `.pip` file.

What a record does not say travels in tags, so the file is a record file like any other.
"""

import json
import re
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from pipworks.app.arguments import MANY
from pipworks.app.operations import Queue, operation
from pipworks.core import limits
from pipworks.core.errors import PipworksError, RecordError
from pipworks.core.files import text_lines
from pipworks.core.language import tr
from pipworks.core.serialization import to_ascii_json
from pipworks.games import KITS, load_written
from pipworks.play.history import ID_TAG
from pipworks.records import Record, scan_lines
from pipworks.site.worker.carrying import saved, version_of, with_id
from pipworks.site.worker.particulars import Particulars
from pipworks.site.worker.saves import Save
from pipworks.site.worker.store import BrowserStore
from pipworks.site.worker.versions import Version, digest, merged

_PROGRESS_TAG, _TABLE_TAG = "PipworksProgress", "PipworksTable"
_DAMAGE = (ValueError, TypeError, LookupError, RecursionError)


@dataclass(frozen=True)
class Exported:
    texts: list[str]
    """One for each file. There are several only if one would be too large to import."""
    games: int
    unreadable: int


@dataclass
class Imported:
    added: int = 0
    updated: int = 0
    """The browser had less of these."""
    branched: int = 0
    """Those of the added that stand beside another version of the same game."""
    known: int = 0
    faults: list[str] = field(default_factory=list)
    progress: list[dict[str, object]] = field(default_factory=list)
    """Of each export in the file."""


def _encoded(value: object) -> str:
    return b64encode(to_ascii_json(value).encode()).decode()


def _decoded(text: str) -> dict[str, Any]:
    return dict(json.loads(b64decode(text), parse_constant=lambda _: None))


def _stored(store: BrowserStore, among: Collection[str] | None = None) -> dict[str, Version]:
    """By their tables' ids: all that can be read, or only the versions of some games."""
    found = {}
    for table_id, kept in store.every_game("logs").items():
        with suppress(PipworksError, *_DAMAGE):
            save = Save.read(kept)
            if among is None or save.game_id in among:
                found[table_id] = version_of(save)
    return found


@operation("games/export", Queue.BACKGROUND)
def export_games(
    store: BrowserStore,
    /,
    progress: Annotated[dict[str, Any] | None, MANY] = None,
    helped: Annotated[Sequence[str], MANY] = (),
) -> Exported:
    """`helped` names the games in which the page has noted help."""
    stored, entries = _stored(store), []
    for table_id, version in stored.items():
        record, known = version.record, version.particulars
        if table_id in helped or record.tags[ID_TAG] in helped:
            known = replace(known, is_unaided=False)
        if known != Particulars():
            record.tags[_TABLE_TAG] = _encoded(vars(known) | {"of": version.ending})
        entries.append((known.played_at or 0, str(record), record))
    records = [record for *_, record in sorted(entries, key=lambda entry: entry[:2])]
    if progress:
        records = records or [Record(load_written(next(iter(KITS))))]
        records[0].tags[_PROGRESS_TAG] = _encoded(progress)
    return Exported(_as_files(records), len(stored), len(store.games) - len(stored))


def _as_files(records: list[Record]) -> list[str]:
    files: list[list[str]] = []
    room = 0
    for text in map(str, records):
        if (size := len(text.encode(errors="replace")) + 1) > room:
            files.append([])
            room = limits.IMPORT_BYTES
        files[-1].append(text)
        room -= size
    return list(map("\n".join, files))


@operation("games/import", Queue.BACKGROUND)
def import_games(store: BrowserStore, file: bytes, /) -> Imported:
    store.every_game("logs")  # Before the file is read, which would otherwise be done twice.
    found, theirs, ours = (
        Imported(),
        defaultdict(list),
        defaultdict[object, dict[str, Version]](dict),
    )
    for version in _versions_in(file, found):
        theirs[version.game].append(version)
    for table_id, version in _stored(store, {game_id for game_id, _ in theirs}).items():
        ours[version.game][table_id] = version
    for game, versions in theirs.items():
        _merge(store, ours[game], versions, found)
    return found


def _versions_in(file: bytes, found: Imported) -> Iterator[Version]:
    """A game that cannot be read is named, and does not keep the others out."""
    lines = text_lines(file, "a file of games", limits.IMPORT_BYTES)
    for number, record in enumerate(scan_lines(lines), 1):
        if isinstance(record, RecordError):
            found.faults.append(str(record))
            continue
        if progress := record.tags.pop(_PROGRESS_TAG, None):
            try:
                found.progress.append(_decoded(progress))
            except _DAMAGE:
                found.faults.append(
                    tr("the progress in game {number}, which is damaged", number=number)
                )
            if record.is_empty and not record.tags:  # It only carried the tag.
                continue
        tag, own = record.tags.pop(_TABLE_TAG, None), record.tags.get(ID_TAG, "")
        game_id = own if re.fullmatch("[a-z0-9]{1,32}", own) else digest(str(record))
        version = Version(with_id(record, game_id), Particulars())
        try:
            version = _with_particulars(version, _decoded(tag)) if tag else version
        except _DAMAGE:
            fault = tr("the clock and settings of game {number}, which are damaged", number=number)
            found.faults.append(fault)
        yield version


def _with_particulars(version: Version, written: dict[str, Any]) -> Version:
    known = Particulars.read(written)
    if written["of"] != version.ending:  # Its moves have been edited since.
        known = Particulars(known.setup, undone=known.undone)
    return Version(version.record, known)


def _merge(
    store: BrowserStore, ours: dict[str, Version], theirs: list[Version], found: Imported
) -> None:
    """A table keeps its address: a version takes the place of one that it holds, or a new one."""
    kept = merged([*theirs, *ours.values()])
    left = {(each.text, to_ascii_json(each.particulars)): each for each in kept}
    outdone = [
        table_id
        for table_id, each in ours.items()
        if not left.pop((each.text, to_ascii_json(each.particulars)), None)
    ]
    game_id = theirs[0].record.tags[ID_TAG]
    outdone.sort(key=lambda table_id: table_id != game_id)
    for version in left.values():
        if table_id := next((each for each in outdone if version.holds(ours[each])), None):
            outdone.remove(table_id)
            found.updated += 1
        else:
            table_id = game_id
            while table_id in store.games or table_id in store.changed:
                table_id = digest(table_id + version.text)
            found.added += 1
            found.branched += len(kept) > 1
        store.keep(saved(version, table_id, store.now))
    store.removed += outdone
    found.known += max(0, len(theirs) - len(left))
