"""Searches to time, natively and on Pyodide."""

from pipworks.bots.levels import STRONGEST
from pipworks.bots.ratings import effort_of
from pipworks.games import kit_of, load_written


def work_at_strongest(game: str, positions: list[str]) -> int:
    """Search each as the strongest level does, and return the work done."""
    rules, work = load_written(game), 0
    engine = kit_of(rules).require_computer().engine()
    for position in positions:
        engine.search(rules.parse(position), effort_of(rules, STRONGEST), 0)
        work += engine.work_done
    return work
