"""Writing a review into its record, beside all that is there already."""

import re
from collections.abc import Sequence

from pipworks.coach.findings import Finding
from pipworks.coach.summary import summarise, teams_of_people, told
from pipworks.core.errors import ParseError
from pipworks.core.game import Position
from pipworks.core.language import ENGLISH, Language, joined, tr, tr_as
from pipworks.core.text import sentence
from pipworks.play.seating import SEATS_TAG
from pipworks.records import Record, Step
from pipworks.records.steps import JUDGEMENT, MOVE, Note

_MARKS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}
_BETTER, _PUNISHMENT = tr_as("a line of play", "better"), tr("what can follow")
_OWN_REMARK = re.compile(r"\[Coach: [^\[\]]*+\]")


def annotated(record: Record, findings: Sequence[Finding], language: Language = ENGLISH) -> Record:
    """A copy with the summary, and each faulted move's mark, reason and lines.

    The coach's earlier remarks give way to these. No mark or variation is ever removed, and none
    is added where one already says as much.
    """
    steps = record.steps
    moves = [
        (at.seat, s.text) for at, s in zip(record.positions, steps, strict=False) if s.kind == MOVE
    ]
    reviewed = [(each.number, (each.seat, each.move)) for each in findings]
    if reviewed != [*enumerate(moves, 1)][: len(findings)]:
        raise ParseError("the review is not of this record's moves")
    copy = _opened(record)
    if findings:
        copy.comment(_remark(_summary(record, findings), language))
    faulted = {each.number: each for each in findings if each.label}
    people = teams_of_people(record.game, record.tags.get(SEATS_TAG, ""))
    for index, step in enumerate(steps):
        before = copy.position
        _take(copy, step.text)
        finding = faulted.get(copy.ply) if step.kind == MOVE else None
        if finding and finding.verdict and not any(re.fullmatch(JUDGEMENT, m) for m in step.marks):
            copy.mark(_MARKS[finding.verdict])
        keeps_coach = copy.ply > len(findings)
        first_line = next((n for n, note in enumerate(step.notes) if note.line), len(step.notes))
        _copy_notes(copy, step.notes[:first_line], keeps_coach=keeps_coach)
        if finding:
            # A reason speaks to whoever made the move.
            advice = finding.advice if finding.team in people else finding.cure
            copy.comment(_remark(joined([sentence(finding.judgement), advice]), language))
        _copy_notes(copy, step.notes[first_line:], keeps_coach=keeps_coach)
        if finding:
            played = [each.text for each in steps[index + 1 : index + 1 + len(finding.line)]]
            _add_lines(
                copy, before, step, finding, language, is_punished=played == list(finding.line)
            )
    if record.result and not record.position.result:
        copy.stop(record.result.winner, record.result.reason)
    return copy


def opening_of(record: Record, steps: int) -> Record:
    """A copy of its first steps, without the summary, which is of the whole game."""
    copy = _opened(record)
    _copy_line(copy, record.steps[:steps])
    return copy


def _opened(record: Record) -> Record:
    copy = Record(record.positions[0])
    copy.tags = dict(record.tags)
    copy.comment(_OWN_REMARK.sub("", record.introduction))
    return copy


def _summary(record: Record, findings: Sequence[Finding]) -> str:
    summary = summarise(record.game, findings, record.tags.get(SEATS_TAG, ""))
    moments = (told(record.game, each, findings[each.number - 1]) for each in summary.moments)
    habits = (joined([habit.words, habit.advice]) for habit in summary.habits)
    heading = joined([summary.heading, ":" if summary.moments else "."], "")
    return joined([heading, *moments, *habits])


def _remark(words: str, language: Language) -> str:
    """Its opening is the same in every language, so that a later review finds it."""
    return f"[Coach: {language.say(words).replace('[', '(').replace(']', ')')}]"


def _add_lines(
    record: Record,
    before: Position,
    step: Step,
    finding: Finding,
    language: Language,
    *,
    is_punished: bool,
) -> None:
    lines = {_BETTER: [finding.better, *finding.better_line]} if finding.better else {}
    if not is_punished:
        lines[_PUNISHMENT] = [finding.move, *finding.line]
    begun = {before.play(first.text) for first, *_ in step.variations}
    for words, (first, *rest) in lines.items():
        if before.play(first) in begun:
            continue
        line = record.variation()
        line.play(first)
        line.comment(_remark(words, language))
        for text in rest:
            _take(line, text)
        record.add_variation(line)


def _take(record: Record, text: str) -> None:
    (record.roll if record.position.rolls() else record.play)(text)


def _copy_line(record: Record, steps: Sequence[Step]) -> None:
    for step in steps:
        for note in step.notes[:1]:
            record.comment(note.text if note.kind == "preface" else "")
        _take(record, step.text)
        _copy_notes(record, step.notes, keeps_coach=True)


def _copy_notes(record: Record, notes: Sequence[Note], *, keeps_coach: bool) -> None:
    for note in notes:
        if note.kind == "mark":
            record.mark(note.text)
        elif note.kind == "remark":
            record.comment(note.text if keeps_coach else _OWN_REMARK.sub("", note.text))
        elif note.line:
            line = record.variation(with_roll=note.kind == "reroll")
            _copy_line(line, note.line)
            record.add_variation(line)
