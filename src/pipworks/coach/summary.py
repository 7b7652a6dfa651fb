"""What a review leads with: the reader's deciding moments, and the habit that cost them most."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from pipworks.coach.chances import seating_in
from pipworks.coach.findings import Finding, in_points, signed_points
from pipworks.coach.review import VERDICTS
from pipworks.core.game import DARK, LIGHT, Game
from pipworks.core.language import joined, tr, tr_count
from pipworks.games import kit_of
from pipworks.play.seating import HUMAN
from pipworks.records.turns import turn_number

_MOMENTS = 3
_LEAST_SWING = min(least for _, least in VERDICTS)


@dataclass(frozen=True)
class Moment:
    number: int
    """That of its `Finding`."""
    kind: Literal["move", "roll"]
    words: str
    """They do not give the better move away."""


@dataclass(frozen=True)
class CostlyHabit:
    team: str
    topic: str
    numbers: Sequence[int]
    """Of the moves that show it."""
    words: str
    advice: str


@dataclass(frozen=True)
class ReviewSummary:
    heading: str
    moments: Sequence[Moment]
    """In the order of play."""
    habits: Sequence[CostlyHabit]
    people: Sequence[str]
    """The teams that people played, or both if the record names none."""
    readers: Sequence[str]
    """Those whose moments and habits these are."""


def summarise(
    game: Game, findings: Sequence[Finding], seats: str = "", reader: str | None = None
) -> ReviewSummary:
    """For the `reader`'s team, or else the people in `seats`, which is the record's tag."""
    people = teams_of_people(game, seats)
    readers = [reader] if reader else people
    moments = list(islice(_ranked(findings, readers), _MOMENTS))
    moments.sort(key=lambda moment: (moment.number, moment.kind == "move"))
    habits = (_costliest_habit(game, findings, team, len(readers) == 1) for team in readers)
    if moments:
        heading = tr_count("The deciding moment", "The deciding moments", len(moments))
    elif any(each.verdict for each in findings if each.team in readers):
        heading = tr("No mistake has a short reason")
    else:
        heading = tr("Nothing stood out")
    return ReviewSummary(heading, moments, [habit for habit in habits if habit], people, readers)


def told(game: Game, moment: Moment, finding: Finding) -> str:
    """For a reader who has no board on which to try it first."""
    seat = kit_of(game).narration.seat_names[finding.seat]
    turn = [turn_number(finding.number - 1, len(game.seats)), seat]
    if moment.kind == "roll":
        luck = tr("luck ({points}).", points=signed_points(finding.luck))
        return joined([*turn, f"{finding.roll}:", luck, moment.words])
    verdict = joined([finding.judgement, "."], "")
    return joined([*turn, f"{finding.written}:", verdict, finding.advice])


def teams_of_people(game: Game, seats: str) -> list[str]:
    seating = seating_in(game, seats)
    teams = {game.team_of(seat) for seat, player in seating.items() if player == HUMAN}
    return [team for team in (LIGHT, DARK) if team in teams or not teams]


def _ranked(findings: Sequence[Finding], readers: Sequence[str]) -> Iterator[Moment]:
    """The gravest fault of each lesson, then other errors that read differently, then rolls.

    The gravest of all is the error that was never made good. The rest go by their cost.
    """
    if not findings:
        return
    behind = LIGHT if findings[-1].light_chance < 0.5 else DARK
    own = [each for each in findings if each.team in readers]
    fatal = _never_made_good(findings, behind)
    faults = sorted(
        (each for each in own if each.is_explained),
        key=lambda each: (each is not fatal, -each.loss * bool(each.verdict), each.team != behind),
    )
    lessons = _first_of_each(faults, lambda each: each.topic)
    errors = (each for each in faults if each.verdict)
    for each in _first_of_each([*lessons, *errors], lambda each: each.fault):
        yield Moment(each.number, "move", each.fault)
    for each in sorted(own, key=lambda each: -abs(each.luck)):
        if round(abs(each.luck), 2) >= _LEAST_SWING:
            yield Moment(each.number, "roll", _of_a_roll(each.luck))


def _of_a_roll(luck: float) -> str:
    if luck > 0:
        return tr("This roll was {points} better than the average.", points=in_points(luck))
    return tr("This roll was {points} worse than the average.", points=in_points(luck))


def _first_of_each(findings: Sequence[Finding], kind: Callable[[Finding], str]) -> list[Finding]:
    firsts: dict[str, Finding] = {}
    for each in findings:
        firsts.setdefault(kind(each), each)
    return list(firsts.values())


def _never_made_good(findings: Sequence[Finding], team: str) -> Finding | None:
    """The team's error with the most of its loss that never came back."""

    def own(light_chance: float) -> float:
        return light_chance if team == LIGHT else 1 - light_chance

    worst, most, best_later = None, 0.0, 0.0
    for each in reversed(findings):
        best_later = max(best_later, own(each.light_chance))
        lasting = own(each.light_chance_before) - best_later
        if each.team == team and each.verdict and each.is_explained and lasting > most:
            worst, most = each, lasting
        best_later = max(best_later, own(each.light_chance_before))
    return worst


def _costliest_habit(
    game: Game, findings: Sequence[Finding], team: str, is_alone: bool
) -> CostlyHabit | None:
    """A slip costs next to no chance, as the game is decided, so slips only settle ties."""
    coaching = kit_of(game).coaching
    habits = coaching.plans if coaching else {}
    by_topic: dict[str, list[Finding]] = {}
    for each in findings:
        if each.team == team and each.label and each.topic in habits:
            by_topic.setdefault(each.topic, []).append(each)
    if not by_topic:
        return None
    cost = {topic: round(sum(each.loss for each in own), 2) for topic, own in by_topic.items()}
    topic = max(by_topic, key=lambda each: (cost[each], len(by_topic[each])))
    habit, moves = habits[topic], by_topic[topic]
    count = tr_count("{count} move", "{count} moves", len(moves))
    price = joined([count, cost[topic] and in_points(cost[topic])], ", ")
    if is_alone:
        words = tr("Your costliest habit: {habit} ({cost}).", habit=habit.habit, cost=price)
    elif team == LIGHT:
        words = tr("Light's costliest habit: {habit} ({cost}).", habit=habit.habit, cost=price)
    else:
        words = tr("Dark's costliest habit: {habit} ({cost}).", habit=habit.habit, cost=price)
    return CostlyHabit(team, topic, [each.number for each in moves], words, habit.advice)
