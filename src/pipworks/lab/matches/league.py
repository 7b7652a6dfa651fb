"""A league: a match between every two entrants, and ratings that account for them all."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations

from pipworks.core.game import Game
from pipworks.core.text import counted, printable
from pipworks.lab.estimates import Estimate
from pipworks.lab.matches.match import OUTCOMES, Match
from pipworks.lab.matches.ratings import fit_ratings
from pipworks.lab.own_bots import incidents
from pipworks.lab.own_bots.changes import altered_bots
from pipworks.lab.playtest.findings import Json
from pipworks.lab.reporting import summary
from pipworks.lab.reporting.columns import in_columns, paragraph
from pipworks.lab.running.journal import Shard, Totals
from pipworks.lab.running.players import Entrant
from pipworks.lab.running.repeats import FINISHED, Repeats
from pipworks.lab.running.starts import Start

_FROM_THE_OTHER_SIDE = {"won": "lost", "lost": "won"}


@dataclass(frozen=True)
class League:
    game: Game
    entrants: tuple[Entrant, ...]
    games_a_pairing: int
    seed: int
    cap: int
    keeps_records: bool
    start: Start
    left_out: tuple[str, ...] = field(default=(), repr=False)
    """Why each bot that cannot be loaded does not play."""

    @cached_property
    def _pairings(self) -> list[tuple[int, int]]:
        return list(combinations(range(len(self.entrants)), 2))

    @property
    def _shards_a_pairing(self) -> int:
        return -(-self.games_a_pairing // 2)

    @property
    def games(self) -> int:
        return len(self._pairings) * self.games_a_pairing

    @property
    def shards(self) -> int:
        return len(self._pairings) * self._shards_a_pairing

    @property
    def fingerprint(self) -> str:
        return " ".join([repr(self), *(entrant.fingerprint for entrant in self.entrants)])

    def play(self, number: int) -> Shard:
        """Each pairing has seeds of its own, so that no two share their luck."""
        pairing, pair = divmod(number, self._shards_a_pairing)
        first, second = (self.entrants[index] for index in self._pairings[pairing])
        terms = (self.games_a_pairing, self.seed, self.cap, self.keeps_records, self.start)
        shard = Match(self.game, first, second, *terms, pairing).play(pair)
        outcomes = zip(OUTCOMES, shard.sums, strict=False)
        counts = {f"{pairing} {word}": times for word, times in outcomes if times}
        return replace(shard, number=number, sums=[], counts={**counts, **shard.counts})

    def findings(self, totals: Totals) -> Json:
        """A bot that changed on the way was not one player, so none of its games counts."""
        altered, repeats = altered_bots(totals.files), Repeats(totals.counts)
        names = [entrant.name for entrant in self.entrants]
        kept = {
            index: pair
            for index, pair in enumerate(combinations(names, 2))
            if altered.keys().isdisjoint(pair)
        }
        pairings, scores = [], {}
        for index, (first, second) in kept.items():
            pairing: Json = {"first": first, "second": second}
            pairing |= {word: totals.counts[f"{index} {word}"] for word in OUTCOMES}
            pairings.append(pairing | {"repeated_games": repeats.among(index)})
            won, lost = _points(pairing)
            distinct = repeats.distinct_share(round(won + lost), index, FINISHED)
            scores[first, second] = won * distinct, lost * distinct
        faults = incidents.findings(
            each
            for each in totals.incidents
            if (each["number"] - 1) // self.games_a_pairing in kept
        )
        ranked = [name for name in names if name not in altered]
        games = len(pairings) * self.games_a_pairing
        repeated = sum(pairing["repeated_games"] for pairing in pairings)
        return {
            "game": str(self.game),
            "games": games,
            "games_a_pairing": self.games_a_pairing,
            "seed": self.seed,
            "position": self.start.position,
            "distinct_games": games - repeated,
            "repeated_games": repeated,
            "players": _standings(ranked, fit_ratings(scores), pairings, faults["forfeits"]),
            "pairings": pairings,
            **faults,
            "left_out": [*self.left_out, *altered.values()],
        }


def _points(pairing: Json) -> tuple[float, float]:
    return pairing["won"] + pairing["drawn"] / 2, pairing["lost"] + pairing["drawn"] / 2


def _standings(
    names: list[str], ratings: dict[str, Estimate], pairings: list[Json], forfeits: list[Json]
) -> list[Json]:
    """The best first. Those with no finished game have no rating, and come last."""
    tallies = {name: Counter[str]() for name in names}
    for pairing in pairings:
        for word in OUTCOMES:
            tallies[pairing["first"]][word] += pairing[word]
            tallies[pairing["second"]][_FROM_THE_OTHER_SIDE.get(word, word)] += pairing[word]
    forfeited = Counter(each["player"] for each in forfeits)
    players: list[Json] = [
        {
            "name": name,
            "rating": {
                part: None if value is None else round(value, 1) + 0.0
                for part, value in vars(ratings.get(name, Estimate(None))).items()
            },
            **{word: tallies[name][word] for word in OUTCOMES},
            "forfeited": forfeited[name],
        }
        for name in names
    ]
    players.sort(key=lambda each: (each["name"] not in ratings, -(each["rating"]["value"] or 0)))
    return [{"rank": rank, **player} for rank, player in enumerate(players, 1)]


def in_words(found: Json) -> str:
    players, each = found["players"], counted(found["games_a_pairing"], "game")
    heading = f"{len(players)} players at {summary.short_name(found['game'])}, {each} a pairing."
    return "\n".join(
        [
            printable(heading),
            *summary.about_the_start(found),
            "",
            _table_of_ratings(players),
            "",
            paragraph(
                "Ratings are Elo, and average 0. Below are each row's points against each"
                " column, with a draw as half a point."
            ),
            "",
            _cross_table(players, found["pairings"]),
            *incidents.in_words(found),
        ]
    )


def _table_of_ratings(players: list[Json]) -> str:
    seen = [word for word in ("unfinished", "forfeited") if any(each[word] for each in players)]
    counts = ["won", "drawn", "lost", *seen]

    def cells(player: Json) -> Iterator[str]:
        yield from (str(player["rank"]), player["name"])
        if player["rating"]["value"] is None:
            yield from ("–", "–")
        else:
            rating, low, high = (f"{round(each):+}" for each in player["rating"].values())
            yield from (rating, f"{low} to {high}")
        yield from (str(player[word]) for word in counts)

    headings = ["#", "player", "rating", "95% interval", *counts]
    return in_columns(headings, [list(cells(player)) for player in players], 1)


def _cross_table(players: list[Json], pairings: list[Json]) -> str:
    points = {}
    for pairing in pairings:
        pair = pairing["first"], pairing["second"]
        points[pair], points[pair[::-1]] = (
            f"{each:.1f}".removesuffix(".0") for each in _points(pairing)
        )
    rows = [
        [
            str(own["rank"]),
            own["name"],
            *(points.get((own["name"], each["name"]), "·") for each in players),
        ]
        for own in players
    ]
    return in_columns(["#", "player", *(str(each["rank"]) for each in players)], rows, 1)
