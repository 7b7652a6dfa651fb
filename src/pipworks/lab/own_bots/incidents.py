"""What users' own bots do wrong in a run: forfeits, and moves that overrun their time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pipworks.core.game import Position
from pipworks.core.text import counted, printable
from pipworks.play.errors import ForfeitError

Incident = dict[str, Any]
FORFEIT, OVERRUN = "forfeit", "overrun"
_LEEWAY, _JITTER = 1.1, 0.01
_MOST_SHOWN = 5


def forfeit(player: str, position: Position, failure: ForfeitError) -> Incident:
    return {
        "kind": FORFEIT,
        "player": player,
        "reason": failure.reason,
        "place": failure.place,
        "game": str(position.game),
        "position": str(position),
    }


def overruns(player: str, times: Sequence[float], seconds: float | None) -> list[Incident]:
    late = [each for each in times if seconds and each > seconds * _LEEWAY + _JITTER]
    facts = {"moves": len(late), "longest": round(max(late, default=0), 3), "seconds": seconds}
    return [{"kind": OVERRUN, "player": player, **facts}] if late else []


def findings(incidents: Iterable[Incident]) -> dict[str, list[Incident]]:
    """Every forfeit in the order of the games, and each player's overruns added up."""
    forfeits, late = [], dict[str, Incident]()
    for incident in sorted(incidents, key=lambda each: each["number"]):
        facts = {key: value for key, value in incident.items() if key != "kind"}
        if incident["kind"] == FORFEIT:
            forfeits.append(facts)
        elif (total := late.setdefault(facts["player"], facts)) is not facts:
            total["moves"] += facts["moves"]
            total["longest"] = max(total["longest"], facts["longest"])
    for total in late.values():
        del total["number"]
    return {"forfeits": forfeits, "overruns": list(late.values())}


def news(incident: Incident) -> str:
    """For while the run goes on."""
    if incident["kind"] == OVERRUN:
        return _overrun_in_words(incident)
    return f"{incident['player']} forfeits game {incident['number']}, as it {_fault(incident)}"


def in_words(found: Mapping[str, Any]) -> Iterator[str]:
    """Each player's forfeits, with the first that came at each place in its code."""
    by_player: dict[str, dict[str, list[Incident]]] = defaultdict(lambda: defaultdict(list))
    for each in found["forfeits"]:
        by_player[each["player"]][each["place"] or each["reason"]].append(each)
    for player, places in by_player.items():
        yield ""
        yield printable(f"{player} forfeited {counted(sum(map(len, places.values())), 'game')}:")
        for first, *others in list(places.values())[:_MOST_SHOWN]:
            more = f", and {counted(len(others), 'other game')} there" if others else ""
            yield f"  - It {_fault(first)}"
            yield f"    in game {first['number']}{more}; the position was {first['position']}"
        if len(places) > _MOST_SHOWN:
            yield "  - --json and --records have the rest."
    for each in found["overruns"]:
        yield from ("", printable(f"Warning: {_overrun_in_words(each)}."))


def _fault(incident: Incident) -> str:
    return str(ForfeitError(incident["reason"], incident["place"]))


def _overrun_in_words(incident: Incident) -> str:
    return (
        f"{incident['player']} overran --seconds {incident['seconds']:g} on "
        f"{counted(incident['moves'], 'move')}, taking up to {incident['longest']:.2f} s"
    )
