"""A playtest: some variants of one game, each played against itself on the same seeds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from pipworks.bots import LEVELS, level_ratings
from pipworks.core.contracts import lab
from pipworks.core.game import DARK, LIGHT, Game, Position, rival
from pipworks.games import kit_of
from pipworks.lab import statistics
from pipworks.lab.own_bots.player import is_own_bot
from pipworks.lab.playtest import measures
from pipworks.lab.playtest.measures import LIGHT_SHARE, MEDIAN, Measure
from pipworks.lab.running import repeats
from pipworks.lab.running.journal import Shard
from pipworks.lab.running.players import RANDOM, Entrant, Notes, engines_behind, play_out
from pipworks.lab.running.starts import RANDOM_OPENING, USUAL, Start
from pipworks.records import FORFEIT, Record

Array = np.typing.NDArray[np.int64]

LADDER = (RANDOM, *LEVELS)
HEAT_PLACES = 64
LENGTH_STEP, LENGTH_BINS = 10, 201
GAMES_A_SEED = 10**6
"""A game between bots is seeded by its number, plus this many times the run's seed."""
_SHARD_SIZES = {RANDOM: 2000, LEVELS[-1]: 1}
_FEW_TURNS = 12
_ENDINGS = {lab.GOING: repeats.UNFINISHED, lab.DRAWN: repeats.DRAWN}


def _strength(game: Game, player: str) -> int:
    """Of a level, a rating or `random`."""
    return int(player) if player.isdecimal() else level_ratings(game).get(player, -1)


@dataclass(frozen=True)
class Playtest:
    variants: tuple[Game, ...]
    games: int
    bot: str
    rival: str | None
    """The level that `bot` also meets, in half as many games, to weigh skill against luck."""
    seed: int
    cap: int
    keeps_records: bool
    start: Start = USUAL
    ranked_by: tuple[str, float] = field(default=(LIGHT_SHARE.key, 0.5), repr=False)
    """A measure's key, and its best value."""
    entrants: tuple[Entrant, ...] = field(default=(), repr=False)
    """Whichever of `bot` and `rival` are the user's own."""

    @property
    def _has_chances(self) -> bool:
        return self.bot != RANDOM and not is_own_bot(self.bot)

    @property
    def _knows_stronger(self) -> bool:
        return self.rival is not None and not (is_own_bot(self.bot) or is_own_bot(self.rival))

    @property
    def overall(self) -> list[Measure]:
        return measures.overall(self._has_chances, self.rival is not None, self._knows_stronger)

    @property
    def measures(self) -> list[Measure]:
        return self.overall + measures.of_usage(self.variants[0])

    @property
    def reported(self) -> list[Measure]:
        return [LIGHT_SHARE, MEDIAN, *self.measures]

    @property
    def _shard_size(self) -> int:
        is_slow = self.keeps_records or self.rival
        return 20 if self.bot == RANDOM and is_slow else _SHARD_SIZES.get(self.bot, 4)

    @property
    def shards(self) -> int:
        return -(-self.games // self._shard_size)

    @property
    def fingerprint(self) -> str:
        own = "".join(f" {entrant.fingerprint}" for entrant in self.entrants)
        return f"{self!r}{own}{engines_behind(self.bot, self.rival)}"

    def play(self, number: int) -> Shard:
        """Its sums are, for each variant: the measures' moments, the lengths, and the heat maps.

        Its counts have the exact lengths, as `length_key` names them, and the games' digests.
        """
        numbers = range(self.games)[number * self._shard_size :][: self._shard_size]
        sums: list[int] = []
        records: list[Record] = []
        first, named, notes = None, Counter[str](), Notes()
        for index in range(len(self.variants)):
            counts, heat, played = self._counts(index, numbers, notes, named)
            records += played * self.keeps_records
            for turns, times in Counter(counts["mean_turns"].tolist()).items():
                named[length_key(index, turns)] = times
            x = np.column_stack([counts[measure.per] for measure in self.measures])
            y = np.column_stack([counts[measure.key] for measure in self.measures])
            first = first or (x, y)
            bins = np.minimum(counts["mean_turns"] // LENGTH_STEP, LENGTH_BINS - 1)
            sums += statistics.moments(x, y, *first)
            sums += np.bincount(bins, minlength=LENGTH_BINS).tolist() + heat.ravel().tolist()
        kept = "".join(f"{record}\n" for record in records)
        return Shard(number, len(numbers), sums, kept, named, notes.incidents, sorted(notes.files))

    def _counts(
        self, variant: int, numbers: range, notes: Notes, lines: Counter[str]
    ) -> tuple[dict[str, Any], Array, list[Record]]:
        game = self.variants[variant]
        rows, heat = _blank_counts(game, len(numbers))
        counts: dict[str, Any] = {}
        if self.bot == RANDOM:
            self._play_randomly(self.start.of(game), numbers, rows, heat, self.cap)
            lines.update(self._random_lines(variant, numbers, rows))
            records = [self._random_record(game, n) for n in numbers] if self.keeps_records else []
        else:
            alone = {LIGHT: self.bot, DARK: self.bot}
            played = [self._play_out(game, n, alone, notes) for n in numbers]
            records = [record for record, _ in played]
            lines.update(repeats.lines(variant, records))
            for index, record in enumerate(records):
                _count_record(record, rows[index : index + 1], heat)
            swings = [
                measures.lead_changes_and_comeback(chances, _has_won(record, LIGHT))
                for record, chances in played
            ]
            counts["lead_changes"], counts["comebacks"] = np.array(swings, np.int64).T
        if self.rival:
            met = {n: self._contest(game, n, self.rival, notes) for n in numbers if n % 2 == 0}
            lines.update(repeats.lines(contests_of(variant), (each for each, _ in met.values())))
            contests = [_has_won(*met[n]) if n in met else None for n in numbers]
            counts["contests"] = np.array([won is not None for won in contests], np.int64)
            counts[self.overall[-1].key] = np.array([bool(won) for won in contests], np.int64)
        for number, record in zip(numbers, records, strict=False):
            record.tags["Number"] = str(number + 1)
        return counts | _named_counts(self.start.of(game), rows), heat, records

    def _play_out(
        self, game: Game, number: int, players: dict[str, str], notes: Notes
    ) -> tuple[Record, list[float]]:
        seed = self.seed * GAMES_A_SEED + number
        opening = self.start.random_turns(0 if kit_of(game).dice else RANDOM_OPENING)
        own = {entrant.name: entrant for entrant in self.entrants}
        light, dark = (own.get(players[team], Entrant(players[team])) for team in (LIGHT, DARK))
        teams = {LIGHT: (light, seed), DARK: (dark, ~seed)}
        notes.number = number + 1
        return play_out(self.start.of(game), teams, seed, opening, self.cap, notes)

    def _contest(self, game: Game, number: int, other: str, notes: Notes) -> tuple[Record, str]:
        """A game against the rival, and the team of the stronger level, or else of the bot."""
        weaker, stronger = other, self.bot
        if self._knows_stronger:
            weaker, stronger = sorted((weaker, stronger), key=lambda name: _strength(game, name))
        team = DARK if number % 4 else LIGHT
        return self._play_out(game, number, {team: stronger, rival(team): weaker}, notes)[0], team

    def _play_randomly(
        self, start: Position, numbers: range, rows: Array, heat: Array, cap: int
    ) -> Array:
        """Gives the last game's rolls and actions."""
        from pipworks.core.compiled.batch import new_batch  # This loads Numba.

        batch = new_batch(numbers.start, numbers.stop, self.seed, cap)
        script = np.zeros((cap, 2), np.int64)
        simulator = kit_of(start.game).require_lab().simulator(start.game)
        simulator.count(batch, script, False, rows, heat, start)
        return script

    def _random_lines(self, variant: int, numbers: range, rows: Array) -> Iterator[str]:
        """Only a random game that is short or mostly forced can repeat, so only those are noted."""
        start, turns = self.start.of(self.variants[variant]), rows[:, lab.TURNS]
        row, heat = _blank_counts(start.game, 1)
        for at in np.flatnonzero((turns <= _FEW_TURNS) | (rows[:, lab.CHOICES] < 2 * turns)):
            script = self._play_randomly(start, numbers[at : at + 1], row, heat, int(turns[at]))
            ending = _ENDINGS.get(rows[at, lab.ENDING], repeats.DECIDED)
            yield repeats.line_key(variant, ending, script.tobytes())

    def _random_record(self, game: Game, number: int) -> Record:
        row, heat = _blank_counts(game, 1)
        simulator, record = kit_of(game).require_lab().simulator(game), Record(self.start.of(game))
        script = self._play_randomly(
            record.position, range(number, number + 1), row, heat, self.cap
        )
        record.tags = {"Dark": RANDOM, "Light": RANDOM}
        for roll, action in script[: row[0, lab.TURNS]].tolist():
            if rolls := record.position.rolls():
                record.roll(rolls[roll][0])
            record.play(simulator.move_of(record.position, action))
        if not record.result:
            record.tags["Termination"] = "turn cap"
        return record


def contests_of(variant: int) -> str:
    """The group of its games against the rival."""
    return f"rival-{variant}"


def length_key(variant: int, turns: int | str = "") -> str:
    return f"turns {variant} {turns}"


def _blank_counts(game: Game, games: int) -> tuple[Array, Array]:
    """A row for each game, and the heat maps."""
    usage = kit_of(game).require_lab().usage
    rows = np.zeros((games, lab.FIRST_USE + len(usage.counts)), np.int64)
    return rows, np.zeros((len(usage.maps), HEAT_PLACES), np.int64)


def _has_won(record: Record, team: str) -> bool | None:
    winner = record.result and record.result.winner
    return winner == team if winner else None


def _count_record(record: Record, row: Array, heat: Array) -> None:
    from pipworks.core.compiled.batch import new_batch

    kit, game = kit_of(record.game), record.game
    rolls = {roll: index for index, (roll, _) in enumerate(game.start().rolls())}
    simulator = kit.require_lab().simulator(game)
    script = [
        (
            rolls.get(kit.pending_roll(before) or "", 0),
            simulator.action_of(before, kit.notation.parse_move(step.text)),
        )
        for before, step in zip(record.positions, record.steps, strict=False)
        if step.kind == "move"
    ]
    batch, steps = new_batch(0, 1, 0, len(script)), np.array(script, np.int64).reshape(-1, 2)
    simulator.count(batch, steps, True, row, heat, record.positions[0])
    if record.result and record.result.reason == FORFEIT:
        row[:, lab.ENDING] = lab.LIGHT_WON if record.result.winner == LIGHT else lab.DARK_WON


def _named_counts(start: Position, rows: Array) -> dict[str, Any]:
    endings = (lab.GOING, lab.LIGHT_WON, lab.DARK_WON, lab.DRAWN)
    going, light, dark, drawn = ((rows[:, lab.ENDING] == each).astype(np.int64) for each in endings)
    usage = kit_of(start.game).require_lab().usage
    return dict(zip(usage.counts, rows[:, lab.FIRST_USE :].T, strict=True)) | {
        "games": np.ones(len(rows), np.int64),
        "light_wins": light,
        "dark_wins": dark,
        "draws": drawn,
        "unfinished_share": going,
        "decided": light + dark,
        "starter_wins": light if start.team == LIGHT else dark,
        "mean_turns": rows[:, lab.TURNS],
        "choices": rows[:, lab.CHOICES],
        "forced_passes": rows[:, lab.PASSES],
    }
