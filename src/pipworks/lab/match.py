"""A match: pairs of games between two entrants, who swap sides on the same dice and opening."""

import math
from dataclasses import dataclass

import numpy as np

from pipworks.core.game import DARK, LIGHT, Game, rival
from pipworks.lab import statistics, summary
from pipworks.lab.estimates import Estimate
from pipworks.lab.findings import Json, written
from pipworks.lab.journal import Shard
from pipworks.lab.players import Entrant, play_out
from pipworks.lab.playtest import GAMES_A_SEED, RANDOM_OPENING
from pipworks.lab.statistics import Moments

_OUTCOMES = ("won", "drawn", "lost", "unfinished")


@dataclass(frozen=True)
class Match:
    game: Game
    first: Entrant
    second: Entrant
    games: int
    seed: int
    cap: int
    keeps_records: bool

    @property
    def shards(self) -> int:
        return -(-self.games // 2)

    @property
    def fingerprint(self) -> str:
        return f"{self!r} {self.first.fingerprint} {self.second.fingerprint}"

    def play(self, number: int) -> Shard:
        seed, outcomes, records = self.seed * GAMES_A_SEED + number, [], []
        for team in (LIGHT, DARK)[: self.games - 2 * number]:
            teams = {team: (self.first, seed), rival(team): (self.second, ~seed)}
            records.append(record := play_out(self.game, teams, seed, RANDOM_OPENING, self.cap)[0])
            named = {team: "won", None: "drawn", rival(team): "lost"}
            outcomes.append(named[record.result.winner] if record.result else "unfinished")
        won, drawn, lost, _ = counts = [outcomes.count(word) for word in _OUTCOMES]
        possible, scored = np.array([[2 * (won + drawn + lost)]]), np.array([[2 * won + drawn]])
        sums = [*counts, sum(record.ply for record in records), int(won + drawn + lost > 0)]
        sums += statistics.moments(possible, scored, possible, scored)
        kept = "".join(f"{record}\n" for record in records if self.keeps_records)
        return Shard(number, len(records), sums, kept)

    def findings(self, sums: list[int]) -> Json:
        turns, pairs, *moments = sums[len(_OUTCOMES) :]
        score = statistics.score(Moments(*moments), pairs)
        return {
            "game": str(self.game),
            "first": self.first.name,
            "second": self.second.name,
            "games": self.games,
            "seed": self.seed,
            **dict(zip(_OUTCOMES, sums, strict=False)),
            "turns": turns,
            "score": written(score),
            "elo": written(Estimate(*map(_elo, vars(score).values()))),
        }


def _elo(score: float | None) -> float | None:
    """None stands for no bound, which a clean sweep has."""
    return 400 * math.log10(score / (1 - score)) if score and score < 1 else None


def in_words(found: Json) -> str:
    counts = ", ".join(f"{found[word]} {word}" for word in _OUTCOMES)
    lines = [
        f"{found['first']} against {found['second']} at {summary.short_name(found['game'])}",
        f"{counts}; {found['turns'] / found['games']:.0f} turns a game",
    ]
    score = found["score"]
    if score["value"] is None:
        return "\n".join([*lines, "No game finished, so there is no score."])
    elo, low, high = (
        f"{rating:+.0f}" if rating is not None else "+inf" if score[part] > 0.5 else "-inf"
        for part, rating in found["elo"].items()
    )
    return "\n".join(
        [
            *lines,
            f"Score {score['value']:.1%} (95% interval {summary.interval(score, True)})",
            f"Elo {elo} (95% interval {low} to {high})",
        ]
    )
