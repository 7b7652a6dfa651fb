"""What a review leads with: the moments that decided the game, and the habit that cost most."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from pipworks.coach.findings import Finding, in_points, signed_points
from pipworks.coach.review import VERDICTS
from pipworks.core.errors import ParseError
from pipworks.core.game import DARK, LIGHT, Game
from pipworks.core.text import counted
from pipworks.games import kit_of
from pipworks.play.seating import HUMAN, OPEN, PROGRAM, parse_seating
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


def summarise(game: Game, findings: Sequence[Finding], seats: str = "") -> ReviewSummary:
    """`seats` is the record's tag. The computer's habits are of no use to one who played it."""
    moments, people = list(islice(_ranked(findings), _MOMENTS)), _teams_of_people(game, seats)
    moments.sort(key=lambda moment: (moment.number, moment.kind == "move"))
    habits = (_costliest_habit(game, findings, team) for team in people)
    heading = f"The deciding moment{'s' * (len(moments) > 1)}" if moments else "Nothing stood out"
    return ReviewSummary(heading, moments, [habit for habit in habits if habit], people)


def told(game: Game, moment: Moment, finding: Finding) -> str:
    """For a reader who has no board on which to try it first."""
    seat = kit_of(game).narration.seat_names[finding.seat]
    turn = f"{turn_number(finding.number - 1, len(game.seats))} {seat}"
    if moment.kind == "roll":
        return f"{turn} {finding.roll}: luck ({signed_points(finding.luck)}). {moment.words}"
    return f"{turn} {finding.written}: {finding.judgement}. {finding.advice}"


def _teams_of_people(game: Game, seats: str) -> list[str]:
    try:
        seating = parse_seating(game, [seats], [PROGRAM, OPEN])
    except ParseError:  # Someone else's record may use the tag for something else.
        seating = {}
    teams = {game.team_of(seat) for seat, player in seating.items() if player == HUMAN}
    return [team for team in (LIGHT, DARK) if team in teams or not teams]


def _ranked(findings: Sequence[Finding]) -> Iterator[Moment]:
    """The error that was never made good, the other errors by cost, then rolls, then slips."""
    if not findings:
        return
    behind = LIGHT if findings[-1].light_chance < 0.5 else DARK
    errors = sorted((each for each in findings if each.verdict), key=lambda each: -each.loss)
    if fatal := _never_made_good(findings, behind):
        errors.sort(key=lambda each: each is not fatal)
    yield from (Moment(each.number, "move", each.fault) for each in errors)
    for each in sorted(findings, key=lambda each: -abs(each.luck)):
        if round(abs(each.luck), 2) >= _LEAST_SWING:
            words = f"This roll was {in_points(each.luck)} {'better' if each.luck > 0 else 'worse'}"
            yield Moment(each.number, "roll", f"{words} for {each.team.title()} than the average.")
    slips = (each for each in findings if each.label and not each.verdict)
    for each in sorted(slips, key=lambda each: each.team != behind):
        yield Moment(each.number, "move", each.fault)


def _never_made_good(findings: Sequence[Finding], team: str) -> Finding | None:
    """The team's error with the most of its loss that never came back."""

    def own(light_chance: float) -> float:
        return light_chance if team == LIGHT else 1 - light_chance

    worst, most, best_later = None, 0.0, 0.0
    for each in reversed(findings):
        best_later = max(best_later, own(each.light_chance))
        lasting = own(each.light_chance_before) - best_later
        if each.team == team and each.verdict and lasting > most:
            worst, most = each, lasting
        best_later = max(best_later, own(each.light_chance_before))
    return worst


def _costliest_habit(game: Game, findings: Sequence[Finding], team: str) -> CostlyHabit | None:
    """A slip costs next to no chance, as the game is decided, so slips only settle ties."""
    coaching = kit_of(game).coaching
    habits = coaching.habits if coaching else {}
    by_topic: dict[str, list[Finding]] = {}
    for each in findings:
        if each.team == team and each.label and each.topic in habits:
            by_topic.setdefault(each.topic, []).append(each)
    if not by_topic:
        return None
    cost = {topic: round(sum(each.loss for each in own), 2) for topic, own in by_topic.items()}
    topic = max(by_topic, key=lambda each: (cost[each], len(by_topic[each])))
    habit, moves = habits[topic], by_topic[topic]
    price = counted(len(moves), "move") + (f", {in_points(cost[topic])}" if cost[topic] else "")
    words = f"{team.title()}'s costliest habit: {habit.name} ({price})."
    return CostlyHabit(team, [each.number for each in moves], words, habit.advice)
