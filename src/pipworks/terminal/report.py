"""A game's review as plain text."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.progress import track

from pipworks.coach.findings import Finding, signed_points
from pipworks.coach.review import VERDICTS, review
from pipworks.coach.summary import summarise, told
from pipworks.core.game import DARK, LIGHT
from pipworks.core.text import counted, listed
from pipworks.games import kit_of
from pipworks.play.seating import SEATS_TAG
from pipworks.records import Record
from pipworks.records.turns import turn_number
from pipworks.terminal.compile_notice import prepare_engine
from pipworks.terminal.wrapping import columns, wrapped

_LONGEST_BAR, _SHORTEST_BAR, _WIDEST_MOVE, _INDENT = 20, 5, 22, 7
_PLURALS = {"inaccuracy": "inaccuracies"}


def findings_of(record: Record, rating: int) -> list[Finding]:
    """A terminal is shown how far the review has come."""
    prepare_engine(record.game)
    console = Console(stderr=True)
    turns = track(
        review(record, rating),
        "Studying",
        record.ply,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    return list(map(Finding.of, turns))


def report(
    record: Record, findings: Sequence[Finding], rating: int, *, every_turn: bool
) -> Iterator[str]:
    has_dice = kit_of(record.game).dice is not None
    summary = summarise(record.game, findings, record.tags.get(SEATS_TAG, ""))
    yield wrapped(summary.heading + (":" if summary.moments else "."))
    for moment in summary.moments:
        yield wrapped(f"  {told(record.game, moment, findings[moment.number - 1])}", 4)
    for habit in summary.habits:
        yield ""
        yield wrapped(f"{habit.words} {habit.advice}")
    yield ""
    yield wrapped(f"Chances are those between players rated {rating}. --rating changes that.")
    yield ""
    if listed_turns := [each for each in findings if every_turn or each.label]:
        yield from _table(listed_turns, len(record.game.seats), has_dice, summary.people)
        yield ""
    for team in (LIGHT, DARK):
        yield wrapped(_totals(team, [each for each in findings if each.team == team], has_dice), 2)
    if record.result and (cause := kit_of(record.game).narration.cause(record.game, record.result)):
        yield wrapped(f"Result: {record.result}: {cause}", 2) + "\n"
    else:
        yield wrapped(f"Result: {record.result or 'unfinished'}") + "\n"


def _table(
    findings: Sequence[Finding], seats: int, has_dice: bool, people: Sequence[str]
) -> Iterator[str]:
    room = min(_WIDEST_MOVE, max(len("Move"), *(len(each.written) for each in findings)))
    head = f"{'Turn':{_INDENT}}Seat {'Move':{room}}  {'Luck  ' if has_dice else ''}"
    bar = min(_LONGEST_BAR, columns() - len(f"{head}100% "))
    yield wrapped(f"{head}Light's chance", _INDENT)
    for each in findings:
        turn = f"{turn_number(each.number - 1, seats):{_INDENT}}{each.seat:4} {each.written:{room}}"
        luck = f"{signed_points(each.luck):>4}  " if has_dice else ""
        graph = ("#" * round(bar * each.light_chance)).ljust(bar, ".") * (bar >= _SHORTEST_BAR)
        yield wrapped(f"{turn}  {luck}{each.light_chance:4.0%} {graph}".rstrip(), _INDENT)
        yield from (wrapped(" " * _INDENT + text, _INDENT) for text in _remarks(each, people))


def _remarks(finding: Finding, people: Sequence[str]) -> Iterator[str]:
    """A reason speaks to whoever made the move, so the computer's moves get none."""
    if not finding.label:
        return
    if finding.team not in people:
        yield f"{finding.judgement}: {finding.cure}"
        return
    yield f"{finding.judgement}: {finding.why}"
    if finding.line:
        yield f"What can follow: {' '.join(finding.line)}"
    then = f", and then: {' '.join(finding.better_line)}" if finding.better_line else "."
    yield f"{finding.better} was better{then}"


def _totals(team: str, findings: Sequence[Finding], has_dice: bool) -> str:
    verdicts = Counter[str | None](each.verdict for each in findings)
    errors = listed(counted(verdicts[word], word, _PLURALS.get(word, "")) for word, _ in VERDICTS)
    skill = f"skill {signed_points(-sum(each.loss for each in findings))}"
    luck = f", luck {signed_points(sum(each.luck for each in findings))}" if has_dice else ""
    return f"{team.title()}: {errors}. In points of win chance: {skill}{luck}"
