"""Setting up a terminal game, new or resumed."""

import os
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from pipworks.bots import DEFAULT_LEVEL, level_named
from pipworks.coach.annotation import opening_of
from pipworks.core import dice
from pipworks.core.errors import ParseError
from pipworks.core.files import as_path, is_read_only
from pipworks.core.game import DARK, LIGHT
from pipworks.core.options import split_form
from pipworks.core.outputs import is_same_file, require_free
from pipworks.core.text import listed
from pipworks.games import KITS, PRESETS, kit_of, load
from pipworks.play.seating import (
    BOT,
    HUMAN,
    PROGRAM,
    SEATS_TAG,
    Seating,
    against_the_computer,
    parse_seating,
    seating_tags,
    seats_of,
)
from pipworks.records import Record
from pipworks.records.record import TERMINATION
from pipworks.records.turns import ply_of, steps_before
from pipworks.terminal import own_bots, saves
from pipworks.terminal.session import Session


def open_session(
    what: str | None,
    *,
    resume: bool,
    turn: str | None,
    tutor: bool | None,
    seats: Sequence[str],
    level: str | None,
    seed: int | None,
    save_to: Path | None,
    force: bool,
    inputs_of: Callable[[list[str], list[str]], Iterable[str]],
    own_bot: own_bots.Loader,
) -> Session:
    """`what` is a game to start or a record to go on with.

    `inputs_of` gives the files that games' and bots' texts name, which no save may replace.
    """
    source = _record_file(what, resume)
    opened = saves.Save(as_path(source)) if source else None
    if opened:
        record = opened.read()
    elif turn is not None:
        raise ParseError("--turn needs a record to go on from, or --resume")
    else:
        record = Record(load(what or ""))
        record.tags["Date"] = date.today().isoformat()
    game = record.game
    if turn is not None:
        record = _cut_at(record, turn)

    team = None if turn is None else record.position.team
    seating, texts = _seating(record, level, seats, team)
    # Only a file that this command wrote is written over. Any other is continued in a copy.
    is_ours = turn is None and saves.DICE_TAG in record.tags
    save = opened if opened and is_ours and not is_read_only(opened.path) else None
    if save and save_to and is_same_file(save_to, save.path):
        save_to = None
    named = inputs_of([] if source else [what or ""], list(texts.values()))
    require_free([save_to], [*named, *filter(None, [source])], force=force)

    bots = own_bots.loaded(game, texts, seed, own_bot)
    _name_players(record, seating, {seat: bot.text for seat, bot in bots.items()})
    secret = dice.new_secret() if seed is None else f"seed {seed}"
    record.tags.setdefault(saves.DICE_TAG, secret if kit_of(game).dice else "none")
    if save_to:
        save = saves.Save(as_path(save_to))
        save.begin(record, force=force)  # A bad place is reported now, not after an hour's play.
    return Session(record, seating, save or saves.Save(saves.fresh_path(record)), seed, bots, tutor)


def _name_players(record: Record, seating: Seating, bots: Mapping[str, str]) -> None:
    """A name stays, unless this is a save under way whose team has changed hands."""
    tags, earlier = seating_tags(record.game, seating, bots), _recorded_seating(record)
    is_under_way = saves.DICE_TAG in record.tags and not record.result
    for team in (LIGHT, DARK):
        seats, name = seats_of(record.game, team), team.title()
        is_new = any(seat in bots or seating[seat] != earlier.get(seat) for seat in seats)
        if name not in record.tags or (is_under_way and is_new):
            record.tags[name] = tags[name]
    record.tags[SEATS_TAG] = tags[SEATS_TAG]


def _recorded_seating(record: Record) -> Seating:
    with suppress(ParseError):  # Someone else's record may use the tag for something else.
        return parse_seating(record.game, [record.tags.get(SEATS_TAG, "")], [PROGRAM])
    return Seating()


def _cut_at(record: Record, turn: str) -> Record:
    """A copy up to that turn's roll, less the tags that only the whole game bears out."""
    opening = opening_of(record, steps_before(record, ply_of(record, turn)))
    spent = (TERMINATION, dice.COMMITMENT_TAG, dice.RANDOMNESS_TAG, dice.SECRET_TAG)
    names = {name.lower() for name in spent}
    opening.tags = {name: text for name, text in record.tags.items() if name.lower() not in names}
    return opening


def _seating(
    record: Record, level: str | None, seats: Sequence[str], team: str | None
) -> tuple[Seating, dict[str, str]]:
    """Who takes each seat, and the text of each own bot among them.

    `team` is for the person at the keyboard, unless the record already has a seat for one.
    """
    game = record.game
    seating = against_the_computer(game, DEFAULT_LEVEL, team) | _recorded_seating(record)
    if team and not seats and HUMAN not in seating.values():
        seating |= dict.fromkeys(seats_of(game, team), HUMAN)
    computers = [seat for seat in seating if seating[seat] != HUMAN] if level else []
    who = level if not level or own_bots.names_own_bot(level) else BOT + level_named(level)
    given, texts = own_bots.parse_seats(game, [*(f"{seat}={who}" for seat in computers), *seats])
    seating |= given
    unnamed = [seat for seat in seating if seating[seat] == PROGRAM and seat not in texts]
    if unnamed and not record.result:
        advice = f"say who plays it now, as in --seat {unnamed[0]}=FILE.py:NAME or --level club"
        raise ParseError(f"someone's own bot had the seat {unnamed[0]}: {advice}")
    return seating, texts


def _record_file(what: str | None, resume: bool) -> Path | None:
    is_a_name = what in (*KITS, *PRESETS)
    if what and not is_a_name and (what.lower().endswith(".pip") or os.path.isfile(what)):  # noqa: PTH113 - this never raises.
        return Path(what)
    if resume:
        return saves.latest_unfinished(what and load(split_form(what)[0]).name)
    if not what:
        commands = (f"pipworks play {shlex.quote(kit.guide.first_game)}" for kit in KITS.values())
        raise ParseError(f"say which game: {listed(commands, 'or')}")
    return None
