"""A playtest short enough to wait for in the board editor."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence

from pipworks.core.game import DARK, LIGHT, PASS, Position
from pipworks.core.text import counted
from pipworks.games import kit_of
from pipworks.lab.estimates import wilson
from pipworks.lab.running import repeats
from pipworks.lab.running.players import Entrant, play_out
from pipworks.records import Record

_GAMES, _SECONDS, _CAP, _LEVEL = 300, 8, 1000, "expert"
_ENOUGH = 20
"""With fewer distinct games that were won, a share would be read as more than it is."""


def quick_playtest(start: Position) -> list[str]:
    """Its findings, as sentences."""
    kit_of(start.game).require_computer().engine().prepare(start.game)
    records: list[Record] = []
    deadline = time.monotonic() + _SECONDS
    while len(records) < _GAMES and (not records or time.monotonic() < deadline):
        seed = len(records)
        teams = {LIGHT: (Entrant(_LEVEL), seed), DARK: (Entrant(_LEVEL), ~seed)}
        records.append(play_out(start.game, teams, seed, 0, _CAP)[0])
    return list(in_words(records))


def in_words(records: Sequence[Record]) -> Iterator[str]:
    yield f"The computer ({_LEVEL}) played {counted(len(records), 'game')} against itself."
    if repeated := len(records) - len(repeats.lines(0, records)):
        yield f"Of those, {repeated} repeated an earlier one move for move."
    ended = [record for record in records if record.result]
    if not ended:
        subject = "It had not" if len(records) == 1 else "None had"
        yield f"{subject} ended after {_CAP:,} turns, so this board may not be playable."
    else:
        yield from _results(ended)
        if unfinished := len(records) - len(ended):
            yield f"Another {unfinished} had not ended after {_CAP:,} turns."
        turns = sum(record.ply for record in ended) / len(ended)
        yield (
            f"It took {turns:.0f} turns to end."
            if len(ended) == 1
            else f"A game that ended took {turns:.0f} turns on average."
        )
    passes = sum(step.text == PASS for record in records for step in record.steps)
    yield f"Of all turns, {passes / sum(record.ply for record in records):.0%} were passes."


def _results(ended: Sequence[Record]) -> Iterator[str]:
    won = Counter(record.result.winner for record in ended if record.result)
    draws = f", with {counted(won[None], 'draw')}" if won[None] else ""
    yield f"Light won {won[LIGHT]} and Dark won {won[DARK]}{draws}."
    distinct = len(repeats.lines(0, (r for r in ended if repeats.ending_of(r) == repeats.DECIDED)))
    if distinct < _ENOUGH:
        yield "That is too few different games to say whether the board is fair."
        return
    value, low, high = vars(wilson(won[LIGHT] / (won[LIGHT] + won[DARK]), distinct)).values()
    verdict = (
        "neither side is clearly ahead"
        if low <= 0.5 <= high
        else f"the board favours {'Light' if low > 0.5 else 'Dark'}"
    )
    yield f"Light's share is {value:.0%} (95% interval {low:.0%} to {high:.0%}), so {verdict}."
