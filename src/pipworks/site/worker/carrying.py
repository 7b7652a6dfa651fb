"""A stored game as the version that leaves the browser, and a version as a stored game."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, time

from pipworks.core import dice, limits
from pipworks.core.errors import ParseError, PipworksError
from pipworks.core.game import DARK, LIGHT, PASS
from pipworks.core.text import checked_name
from pipworks.play import events
from pipworks.play.history import ID_TAG, follow
from pipworks.play.referee import Referee
from pipworks.play.seating import (
    HUMAN,
    OPEN,
    PROGRAM,
    SEATS_TAG,
    UNNAMED,
    level_of,
    parse_seating,
    seating_tags,
    seats_of,
)
from pipworks.play.terms import Terms
from pipworks.records import Record, parse_records
from pipworks.site.worker.links.carrying import by_link_again, side_of
from pipworks.site.worker.particulars import Particulars
from pipworks.site.worker.saves import Origin, Save
from pipworks.site.worker.versions import DICE_TAGS, Version, key_after

_WATCHED_MOVE_SECONDS = 1.0
_STEPS = ("roll", "move")
_IN_A_RECORD = ("created", *_STEPS, "take_back", "end", "stop")


def record_of(save: Save) -> Record:
    """An imported game keeps all that its record had: tags, remarks and variations."""
    if save.origin:
        (record,) = parse_records(save.origin.record)
        before = record.steps
        for event in save.events(save.origin.event):
            follow(record, event)
        if record.steps != before:  # Its later rolls follow from another secret.
            record.tags = {k: v for k, v in record.tags.items() if k not in DICE_TAGS}
        if save.exchange:  # A name may have come since.
            record.tags |= seating_tags(record.game, save.table.players, save.table.names)
    else:
        # A seat is open only until the game's page is shown.
        players = {seat: HUMAN if who == OPEN else who for seat, who in save.table.players.items()}
        record = save.stored.showing(replace(save.table, players=players)).record(save.events())
    return with_id(record, save.game_id)


def with_id(record: Record, game_id: str) -> Record:
    record.tags = {k: v for k, v in record.tags.items() if k.lower() != ID_TAG.lower()}
    record.tags[ID_TAG] = game_id
    return record


def version_of(save: Save) -> Version:
    origin, known = save.origin, replace(save.particulars or Particulars(), side=side_of(save))
    if origin and not any(map(_is_played, save.events(origin.event))):
        return Version(record_of(replace(save, rows=save.rows[: origin.event])), known)
    table, last = save.table, next(r for r in reversed(save.rows) if r["type"] in _IN_A_RECORD)
    own = {"created_at": save.stored.created_at, "assistance": table.assistance, "pace": table.pace}
    written = {
        "setup": own | {"clock": table.clock and table.clock.as_json()},
        "played_at": last["at"],
        "clocks": last["details"].get("clocks"),
        "undone": [*known.undone, *_undone(save)],
        "is_unaided": known.is_unaided or not origin,
    }
    found = replace(Particulars.read(written), side=known.side)
    return Version(record_of(save), replace(found, setup=known.setup) if origin else found)


def _is_played(event: events.Event) -> bool:
    """Rolls and passes come by themselves, and differ from one browser to the next."""
    if isinstance(event, events.Moved):
        return event.move != PASS
    return isinstance(event, events.TakenBack | events.Ended)


def _undone(save: Save) -> list[str]:
    line, undone = [(key_after(save.table.game_text, save.rows[0]["position"]), 0)], []
    for row in save.rows:
        if row["type"] in _STEPS:
            line.append((key_after(line[-1][0], row["position"]), row["ply"]))
        while line[-1][1] > row["ply"]:
            undone.append(line.pop()[0])
    return undone


def saved(version: Version, table_id: str, now: float) -> Save:
    """With dice of its own, as the secret of a game under way never leaves its browser."""
    record, known, secret = version.record, version.particulars, dice.new_secret()
    terms = _terms(record, known)
    referee, last = Referee.for_record(table_id, secret, terms, record)
    if terms.clock:
        referee.table = replace(referee.table, clocks=known.clocks)
        referee.events = [replace(event, clocks=known.clocks) for event in referee.events]
    save, day = Save.new(referee, secret, now), _day_of(record)
    created_at = known.setup.created_at if known.setup else day
    save = replace(
        save,
        stored=replace(save.stored, created_at=created_at, updated_at=known.played_at or day),
        origin=Origin(version.text, last),
        particulars=known,
        version_of=None if record.tags[ID_TAG] == table_id else record.tags[ID_TAG],
    )
    return by_link_again(save, known.side, now) if known.side else save


def _day_of(record: Record) -> float:
    """As `StoredTable.when` reads it."""
    with suppress(ValueError):
        day = date.fromisoformat(record.tags.get("Date", "").replace(".", "-"))
        return max(0.0, datetime.combine(day, time(), UTC).timestamp())
    return 0.0


def _terms(record: Record, known: Particulars) -> Terms:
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
            if seats[seat] == HUMAN and name not in ("", UNNAMED):
                with suppress(ParseError):
                    names[seat] = checked_name(name[: limits.NAME_LENGTH])
    start, setup = record.positions[0], known.setup
    if not setup:  # As at a new table.
        assistance = Terms(game.start(), seats).checked().assistance
        return Terms(start, seats, names, assistance=assistance, pace=_WATCHED_MOVE_SECONDS)
    clock = setup.clock if set(known.clocks or ()) == set(seats) else None
    return Terms(start, seats, names, clock, False, setup.assistance, True, setup.pace)
