"""What a page may ask the coach."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pipworks.app.arguments import MANY, Count, Notation
from pipworks.app.operations import Queue, operation
from pipworks.coach.annotation import annotated
from pipworks.coach.chances import rating_on_scale, record_rating
from pipworks.coach.findings import Finding
from pipworks.coach.hints import hints
from pipworks.coach.reasons import in_favour
from pipworks.coach.review import judge, review_steps
from pipworks.coach.summary import ReviewSummary, summarise
from pipworks.core.contracts.coaching import Reason
from pipworks.core.errors import ParseError
from pipworks.core.game import Game
from pipworks.games import kit_of, load_written
from pipworks.locale import language_named
from pipworks.play.seating import SEATS_TAG
from pipworks.records import parse_records

Findings = Annotated[Sequence[Finding], MANY]


@dataclass(frozen=True)
class Players:
    """Whose level the coach assumes. Each of its answers about one game is given the same."""

    seats: Notation = ""
    light: Notation = ""
    dark: Notation = ""
    """Those three are as a record's tags have them."""
    own: Count | None = None
    """The rating of the person who asks, if they have one."""
    chosen: Count | None = None

    def rating(self, game: Game) -> int:
        if self.chosen is not None:
            return rating_on_scale(game, self.chosen)
        tags = {SEATS_TAG: self.seats, "Light": self.light, "Dark": self.dark}
        return record_rating(game, tags, self.own)


UNKNOWN = Players()


@dataclass(frozen=True)
class Explanation:
    why: str
    line: Sequence[str]
    """The steps that show it, after the move."""
    topic: str
    spots: Sequence[str]

    @classmethod
    def of(cls, reason: Reason) -> Self:
        return cls(reason.why, reason.line, reason.topic, reason.spots)


@dataclass(frozen=True)
class ToldHint(Explanation):
    move: str
    chance: float
    text: str
    repeats: bool


@dataclass(frozen=True)
class RatedSummary(ReviewSummary):
    rating: int


@operation("coach/hints", Queue.HINTS, needs_engine=True)
def told_hints(game: Notation, position: Notation, players: Players = UNKNOWN) -> list[ToldHint]:
    before = load_written(game).parse(position)
    narrate = kit_of(before.game).narration.narrate
    return [
        ToldHint(
            *(hint.why, hint.line, hint.topic, hint.spots),
            *(str(hint.move), hint.chance, narrate(before, hint.move), hint.repeats),
        )
        for hint in hints(before, rating=players.rating(before.game))
    ]


@operation("coach/review", Queue.BACKGROUND, needs_engine=True)
def reviewed_steps(
    game: Notation,
    position: Notation,
    steps: Sequence[Notation] = (),
    earlier: Findings = (),
    players: Players = UNKNOWN,
) -> list[Finding]:
    """A stretch of a review. `earlier` are the last five rounds before it."""
    start = load_written(game).parse(position)
    before = [each.turn() for each in _checked(earlier)]
    turns = review_steps(start, steps, players.rating(start.game), before)
    return [Finding.of(turn, earlier[-1].number if earlier else 0) for turn in turns]


@operation("coach/judge", Queue.HINTS, needs_engine=True)
def judged_move(
    game: Notation, position: Notation, move: Notation, players: Players = UNKNOWN
) -> Finding:
    before = load_written(game).parse(position)
    tried = kit_of(before.game).notation.parse_move(move)
    return Finding.of(judge(before, tried, players.rating(before.game)))


@operation("coach/merit", Queue.HINTS, needs_engine=True)
def merit_of(game: Notation, position: Notation, move: Notation) -> Explanation:
    """What is good about a move."""
    before = load_written(game).parse(position)
    before.play(tried := kit_of(before.game).notation.parse_move(move))
    return Explanation.of(in_favour(before, tried))


@operation("coach/summary", Queue.HINTS)
def summary_of(
    game: Notation,
    findings: Findings,
    players: Players = UNKNOWN,
    reader: Literal["light", "dark"] | None = None,
) -> RatedSummary:
    rules = load_written(game)
    summary = summarise(rules, _checked(findings), players.seats, reader)
    return RatedSummary(**vars(summary), rating=players.rating(rules))


@operation("coach/annotate", Queue.HINTS)
def annotated_text(record: str, findings: Findings, language: Notation = "en") -> str:
    """`language` is that of the findings."""
    return str(annotated(next(parse_records(record)), _checked(findings), language_named(language)))


def _checked(findings: Findings) -> Findings:
    for each in findings:
        chances = (each.light_chance_before, each.light_chance, each.loss, each.luck)
        if not all(-1 <= chance <= 1 for chance in (*chances, each.told_loss or 0)):
            raise ParseError("findings: a chance lies between 0 and 1")
    return findings
