"""A playtest short enough to wait for in the board editor."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence

from pipworks.bots import LEVEL_NAMES
from pipworks.core.game import DARK, LIGHT, PASS, TEAM_NAMES, Position
from pipworks.core.language import number, percent, tr, tr_count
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
    yield tr_count(
        "The computer ({level}) played {count} game against itself.",
        "The computer ({level}) played {count} games against itself.",
        len(records),
        level=LEVEL_NAMES[_LEVEL],
    )
    if repeated := len(records) - len(repeats.lines(0, records)):
        yield tr_count(
            "Of those, {count} repeated an earlier one move for move.",
            "Of those, {count} repeated an earlier one move for move.",
            repeated,
        )
    ended, cap = [record for record in records if record.result], number(_CAP)
    if not ended:
        yield tr_count(
            "It had not ended after {turns} turns, so this board may not be playable.",
            "None had ended after {turns} turns, so this board may not be playable.",
            len(records),
            turns=cap,
        )
    else:
        yield from _results(ended)
        if unfinished := len(records) - len(ended):
            yield tr_count(
                "Another {count} had not ended after {turns} turns.",
                "Another {count} had not ended after {turns} turns.",
                unfinished,
                turns=cap,
            )
        turns = round(sum(record.ply for record in ended) / len(ended))
        yield (
            tr("It took {turns} turns to end.", turns=turns)
            if len(ended) == 1
            else tr("A game that ended took {turns} turns on average.", turns=turns)
        )
    passes = sum(step.text == PASS for record in records for step in record.steps)
    share = percent(passes / sum(record.ply for record in records))
    yield tr("Of all turns, {share} were passes.", share=share)


def _results(ended: Sequence[Record]) -> Iterator[str]:
    won = Counter(record.result.winner for record in ended if record.result)
    wins = {"light": won[LIGHT], "dark": won[DARK]}
    yield (
        tr_count(
            "Light won {light} and Dark won {dark}, with {count} draw.",
            "Light won {light} and Dark won {dark}, with {count} draws.",
            won[None],
            **wins,
        )
        if won[None]
        else tr("Light won {light} and Dark won {dark}.", **wins)
    )
    distinct = len(repeats.lines(0, (r for r in ended if repeats.ending_of(r) == repeats.DECIDED)))
    if distinct < _ENOUGH:
        yield tr("That is too few different games to say whether the board is fair.")
        return
    value, low, high = vars(wilson(won[LIGHT] / (won[LIGHT] + won[DARK]), distinct)).values()
    shares = {"share": percent(value), "low": percent(low), "high": percent(high)}
    yield (
        tr(
            "Light's share is {share} (95% interval {low} to {high}), "
            "so neither side is clearly ahead.",
            **shares,
        )
        if low <= 0.5 <= high
        else tr(
            "Light's share is {share} (95% interval {low} to {high}), so the board favours {team}.",
            team=TEAM_NAMES[LIGHT if low > 0.5 else DARK],
            **shares,
        )
    )
