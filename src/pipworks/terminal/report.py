"""A game's review as plain text."""

from collections.abc import Iterable, Iterator

from pipworks.coach.review import VERDICTS, ReviewedTurn
from pipworks.core.game import DARK, LIGHT
from pipworks.core.text import counted, listed, printable
from pipworks.games import kit_of
from pipworks.records import Record

_BAR = 20
_PLURALS = {"inaccuracy": "inaccuracies"}


def report(record: Record, turns: Iterable[ReviewedTurn], *, every_turn: bool) -> Iterator[str]:
    """Lines come as the turns do, so a long review shows its progress."""
    has_dice = kit_of(record.game).dice is not None
    yield f"Turn Seat {'Move':22}{'Luck  ' if has_dice else ''}Light's chance"
    seen = []
    for turn in turns:
        seen.append(turn)
        if every_turn or turn.verdict:
            yield _line(turn, has_dice)
    yield ""
    for team in (LIGHT, DARK):
        yield _summary(team, [turn for turn in seen if turn.team == team], has_dice)
    yield printable(f"Result: {record.result or 'unfinished'}") + "\n"


def _line(turn: ReviewedTurn, has_dice: bool) -> str:
    written = f"{turn.roll} {turn.move}" if turn.roll else turn.move
    luck = f"{_points(turn.luck):>4}  " if has_dice else ""
    bar = ("#" * round(_BAR * turn.light_chance)).ljust(_BAR, ".")
    line = f"{turn.number:4} {turn.seat:4} {written:22}{luck}{turn.light_chance:4.0%} {bar}"
    if turn.verdict:
        line += f"\n{'':10}{turn.verdict} ({_points(-turn.loss)}): {turn.better} was better"
    return line


def _summary(team: str, turns: list[ReviewedTurn], has_dice: bool) -> str:
    verdicts = [turn.verdict for turn in turns]
    errors = listed(
        counted(verdicts.count(word), word, _PLURALS.get(word, "")) for word, _ in VERDICTS
    )
    skill = f"skill {_points(-sum(turn.loss for turn in turns))}"
    luck = f", luck {_points(sum(turn.luck for turn in turns))}" if has_dice else ""
    return f"{team.title()}: {errors}. In points of win chance: {skill}{luck}"


def _points(chance: float) -> str:
    points = round(100 * chance)
    return f"{points:+}" if points else "0"
