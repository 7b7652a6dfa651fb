"""A playtest: some variants of one game, each played against itself on the same seeds."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from pipworks.bots import LEVELS
from pipworks.core.contracts import lab
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.game import DARK, LIGHT, Game, rival
from pipworks.core.text import compact, quoted
from pipworks.games import kit_of, load
from pipworks.lab import measures, statistics
from pipworks.lab.journal import Shard
from pipworks.lab.measures import Measure
from pipworks.lab.players import RANDOM, Entrant, play_out
from pipworks.records import Record

Array = np.typing.NDArray[np.int64]

LADDER = (RANDOM, *LEVELS)
HEAT_PLACES = 64
LENGTH_STEP, LENGTH_BINS = 10, 201
GAMES_A_SEED = 10**6
"""A game between bots is seeded by its number, plus this many times the run's seed."""
RANDOM_OPENING = 2
"""Without dice or a few random turns, the stronger levels would play one game over and over."""
_MOST_VARIANTS = 64
_SHARD_SIZES = {RANDOM: 2000, LEVELS[-1]: 1}


def variants_of(text: str, varied: Sequence[str]) -> tuple[Game, ...]:
    """Every combination of values such as `doubles=up-to,exact`."""
    kit_of(load(text)).require_lab()
    values: dict[str, list[str]] = {}
    for each in varied:
        name, equals, listed = each.partition("=")
        if not equals or not listed.strip():
            raise ParseError(f"--vary takes OPTION=VALUE,VALUE and not {quoted(each)}")
        key = compact(name).replace("-", "_")
        values.setdefault(key, []).extend(value.strip() for value in listed.split(","))
    if np.prod([float(len(each)) for each in values.values()]) > _MOST_VARIANTS:
        raise LimitError(f"a playtest compares at most {_MOST_VARIANTS} variants")
    combinations = (dict(zip(values, chosen, strict=True)) for chosen in product(*values.values()))
    return tuple(dict.fromkeys(load(text, **options) for options in combinations))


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

    @property
    def overall(self) -> list[Measure]:
        return measures.overall(self.bot != RANDOM, self.rival is not None)

    @property
    def measures(self) -> list[Measure]:
        return self.overall + measures.of_usage(self.variants[0])

    @property
    def _shard_size(self) -> int:
        is_slow = self.keeps_records or self.rival
        return 20 if self.bot == RANDOM and is_slow else _SHARD_SIZES.get(self.bot, 4)

    @property
    def shards(self) -> int:
        return -(-self.games // self._shard_size)

    @property
    def fingerprint(self) -> str:
        return repr(self)

    def play(self, number: int) -> Shard:
        """Its sums are, for each variant: the measures' moments, the lengths, and the heat maps."""
        numbers = range(self.games)[number * self._shard_size :][: self._shard_size]
        sums: list[int] = []
        records: list[Record] = []
        first = None
        for game in self.variants:
            counts, heat = self._counts(game, numbers, records)
            x = np.column_stack([counts[measure.per] for measure in self.measures])
            y = np.column_stack([counts[measure.key] for measure in self.measures])
            first = first or (x, y)
            bins = np.minimum(counts["mean_turns"] // LENGTH_STEP, LENGTH_BINS - 1)
            sums += statistics.moments(x, y, *first)
            sums += np.bincount(bins, minlength=LENGTH_BINS).tolist() + heat.ravel().tolist()
        return Shard(number, len(numbers), sums, "".join(f"{record}\n" for record in records))

    def _counts(
        self, game: Game, numbers: range, kept: list[Record]
    ) -> tuple[dict[str, Any], Array]:
        usage = kit_of(game).require_lab().usage
        rows = np.zeros((len(numbers), lab.FIRST_USE + len(usage.counts)), np.int64)
        heat = np.zeros((len(usage.maps), HEAT_PLACES), np.int64)
        counts: dict[str, Any] = {}
        if self.bot == RANDOM:
            self._play_randomly(game, numbers, rows, heat)
            records = [self._random_record(game, n) for n in numbers] if self.keeps_records else []
        else:
            played = [self._play_out(game, n, {LIGHT: self.bot, DARK: self.bot}) for n in numbers]
            records = [record for record, _ in played]
            for index, record in enumerate(records):
                _count_record(record, rows[index : index + 1], heat)
            swings = [
                measures.lead_changes_and_comeback(chances, _has_won(record, LIGHT))
                for record, chances in played
            ]
            counts["lead_changes"], counts["comebacks"] = np.array(swings, np.int64).T
        if self.rival:
            contests = [self._contest(game, number, self.rival) for number in numbers]
            counts["contests"] = np.array([won is not None for won in contests], np.int64)
            counts["stronger_wins"] = np.array([bool(won) for won in contests], np.int64)
        for number, record in zip(numbers, records if self.keeps_records else (), strict=False):
            record.tags["Number"] = str(number + 1)
            kept.append(record)
        return counts | _named_counts(game, rows), heat

    def _play_out(
        self, game: Game, number: int, levels: dict[str, str]
    ) -> tuple[Record, list[float]]:
        seed, opening = (
            self.seed * GAMES_A_SEED + number,
            RANDOM_OPENING * (not game.start().rolls()),
        )
        teams = {LIGHT: (Entrant(levels[LIGHT]), seed), DARK: (Entrant(levels[DARK]), ~seed)}
        return play_out(game, teams, seed, opening, self.cap)

    def _contest(self, game: Game, number: int, other: str) -> bool | None:
        """Whether the stronger level won, if this number has a contest and it was decided."""
        if number % 2:
            return None
        weaker, stronger = sorted((self.bot, other), key=LADDER.index)
        team = DARK if number % 4 else LIGHT
        return _has_won(
            self._play_out(game, number, {team: stronger, rival(team): weaker})[0], team
        )

    def _play_randomly(self, game: Game, numbers: range, rows: Array, heat: Array) -> Array:
        from pipworks.core.compiled.batch import new_batch  # This loads Numba.

        batch = new_batch(numbers.start, numbers.stop, self.seed, self.cap)
        script = np.zeros((self.cap, 2), np.int64)
        kit_of(game).require_lab().simulator(game).count(batch, script, False, rows, heat)
        return script

    def _random_record(self, game: Game, number: int) -> Record:
        usage, simulator = (
            kit_of(game).require_lab().usage,
            kit_of(game).require_lab().simulator(game),
        )
        row = np.zeros((1, lab.FIRST_USE + len(usage.counts)), np.int64)
        heat = np.zeros((len(usage.maps), HEAT_PLACES), np.int64)
        script, record = (
            self._play_randomly(game, range(number, number + 1), row, heat),
            Record(game),
        )
        record.tags = {"Dark": RANDOM, "Light": RANDOM}
        for roll, action in script[: row[0, lab.TURNS]].tolist():
            if rolls := record.position.rolls():
                record.roll(rolls[roll][0])
            record.play(simulator.move_of(record.position, action))
        if not record.result:
            record.tags["Termination"] = "turn cap"
        return record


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
    simulator.count(new_batch(0, 1, 0, len(script)), np.array(script, np.int64), True, row, heat)


def _named_counts(game: Game, rows: Array) -> dict[str, Any]:
    endings = (lab.GOING, lab.LIGHT_WON, lab.DARK_WON, lab.DRAWN)
    going, light, dark, drawn = ((rows[:, lab.ENDING] == each).astype(np.int64) for each in endings)
    return dict(
        zip(kit_of(game).require_lab().usage.counts, rows[:, lab.FIRST_USE :].T, strict=True)
    ) | {
        "games": np.ones(len(rows), np.int64),
        "light_wins": light,
        "dark_wins": dark,
        "draws": drawn,
        "unfinished_share": going,
        "decided": light + dark,
        "starter_wins": light if game.start().team == LIGHT else dark,
        "mean_turns": rows[:, lab.TURNS],
        "choices": rows[:, lab.CHOICES],
        "forced_passes": rows[:, lab.PASSES],
    }
