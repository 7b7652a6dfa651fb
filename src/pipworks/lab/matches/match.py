"""A match: pairs of games between two entrants, who swap sides on the same dice and opening."""

from dataclasses import dataclass

import numpy as np

from pipworks.core.game import DARK, LIGHT, Game, rival
from pipworks.core.text import printable
from pipworks.lab import statistics
from pipworks.lab.estimates import Estimate, elo_of
from pipworks.lab.own_bots import incidents
from pipworks.lab.playtest.findings import Json, written
from pipworks.lab.playtest.job import GAMES_A_SEED
from pipworks.lab.playtest.measures import SCORE
from pipworks.lab.reporting import summary
from pipworks.lab.running import repeats
from pipworks.lab.running.journal import Shard, Totals
from pipworks.lab.running.players import Entrant, Notes, play_out
from pipworks.lab.running.repeats import FINISHED, Repeats
from pipworks.lab.running.starts import RANDOM_OPENING, USUAL, Start
from pipworks.lab.statistics import Moments

OUTCOMES = ("won", "drawn", "lost", "unfinished")


@dataclass(frozen=True)
class Match:
    game: Game
    first: Entrant
    second: Entrant
    games: int
    seed: int
    cap: int
    keeps_records: bool
    start: Start = USUAL
    pairing: int = 0
    """Its place in a league. Its seeds and numbers go on from those of the pairings before it."""

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        return self.first, self.second

    @property
    def shards(self) -> int:
        return -(-self.games // 2)

    @property
    def fingerprint(self) -> str:
        return f"{self!r} {self.first.fingerprint} {self.second.fingerprint}"

    def play(self, number: int) -> Shard:
        earlier = self.pairing * self.games
        seed, outcomes, records = self.seed * GAMES_A_SEED + earlier + number, [], []
        start, opening = self.start.of(self.game), self.start.random_turns(RANDOM_OPENING)
        notes = Notes()
        for index, team in enumerate((LIGHT, DARK)[: self.games - 2 * number], 2 * number + 1):
            teams = {team: (self.first, seed), rival(team): (self.second, ~seed)}
            notes.number = earlier + index
            records.append(record := play_out(start, teams, seed, opening, self.cap, notes)[0])
            record.tags["Number"] = str(notes.number)
            named = {team: "won", None: "drawn", rival(team): "lost"}
            outcomes.append(named[record.result.winner] if record.result else "unfinished")
        won, drawn, lost, _ = counts = [outcomes.count(word) for word in OUTCOMES]
        possible, scored = np.array([[2 * (won + drawn + lost)]]), np.array([[2 * won + drawn]])
        sums = [*counts, sum(record.ply for record in records), int(won + drawn + lost > 0)]
        sums += statistics.moments(possible, scored, possible, scored)
        kept = "".join(f"{record}\n" for record in records if self.keeps_records)
        lines = repeats.lines(self.pairing, records)
        return Shard(number, len(records), sums, kept, lines, notes.incidents, sorted(notes.files))

    def findings(self, totals: Totals) -> Json:
        turns, pairs, *moments = totals.sums[len(OUTCOMES) :]
        repeated, finished = Repeats(totals.counts), sum(totals.sums[:3])
        distinct = repeated.distinct_share(finished, self.pairing, FINISHED)
        score = statistics.score(Moments(*moments), pairs, distinct)
        return {
            "game": str(self.game),
            "first": self.first.name,
            "second": self.second.name,
            "games": self.games,
            "seed": self.seed,
            "position": self.start.position,
            "distinct_games": self.games - repeated.among(self.pairing),
            "repeated_games": repeated.among(self.pairing),
            **dict(zip(OUTCOMES, totals.sums, strict=False)),
            "turns": turns,
            "score": written(score),
            "elo": written(Estimate(*map(_elo, vars(score).values()))),
            **incidents.findings(totals.incidents),
        }


def _elo(score: float | None) -> float | None:
    """None stands for no bound, which a clean sweep has."""
    return elo_of(score) if score and score < 1 else None


def in_words(found: Json) -> str:
    counts = ", ".join(f"{found[word]} {word}" for word in OUTCOMES)
    lines = [
        f"{found['first']} against {found['second']} at {summary.short_name(found['game'])}",
        *summary.about_the_start(found),
        f"{counts}; {found['turns'] / found['games']:.0f} turns a game",
        *_score_in_words(found["score"], found["elo"]),
        *incidents.in_words(found),
    ]
    return "\n".join(map(printable, lines))


def _score_in_words(score: Json, ratings: Json) -> list[str]:
    if score["value"] is None:
        return ["No game finished, so there is no score."]
    elo, low, high = (
        f"{rating:+.0f}" if rating is not None else "+inf" if score[part] > 0.5 else "-inf"
        for part, rating in ratings.items()
    )
    return [
        f"Score {score['value']:.1%} (95% interval {summary.interval(score, SCORE)})",
        f"Elo {elo} (95% interval {low} to {high})",
    ]
