"""A playtest short enough to wait for in the board editor."""

import time

from pipworks.core.game import DARK, LIGHT, PASS, Position
from pipworks.core.text import counted
from pipworks.lab.estimates import wilson
from pipworks.lab.players import Entrant, play_out
from pipworks.records import Record

_GAMES, _SECONDS, _CAP, _LEVEL = 300, 8, 1000, "expert"


def quick_playtest(start: Position) -> list[str]:
    """Its findings, as sentences."""
    records: list[Record] = []
    deadline = time.monotonic() + _SECONDS
    while len(records) < _GAMES and (not records or time.monotonic() < deadline):
        seed = len(records)
        teams = {LIGHT: (Entrant(_LEVEL), seed), DARK: (Entrant(_LEVEL), ~seed)}
        records.append(play_out(start.game, teams, seed, 0, _CAP)[0])
    winners = [record.result.winner for record in records if record.result]
    turns = sum(record.ply for record in records)
    passes = sum(step.text == PASS for record in records for step in record.steps)
    found = [
        f"The computer ({_LEVEL}) played itself {counted(len(records), 'time')}.",
        f"A game took {turns / len(records):.0f} turns on average, and {passes / turns:.0%} of "
        "turns were passes.",
    ]
    if winners:
        value, low, high = vars(wilson(winners.count(LIGHT) / len(winners), len(winners))).values()
        found.append(
            f"Light won {value:.0%} of those that ended (95% interval {low:.0%} to {high:.0%})."
        )
    if unfinished := len(records) - len(winners):
        found.append(f"{unfinished} had not ended after {_CAP:,} turns.")
    return found
