"""All the facts that make one move better than another."""

from collections.abc import Callable, Iterator

from pipworks.games.movers.rules.seats import SLOTS
from pipworks.games.movers.teaching.coaching import hunt, naming
from pipworks.games.movers.teaching.coaching.facts import Fact
from pipworks.games.movers.teaching.coaching.plays import Play, movers_of
from pipworks.games.movers.teaching.coaching.race import race

_THE_GAME, _HOME, _NEW_PIECE, _BARE_MARKER = 100, 5, 0.3, 0.6
_NARROWED = 0.3  # A fault that needs a second counts for less than one that stands alone.


def differences(worse: Play, better: Play) -> list[Fact]:
    """The weightiest first."""
    return sorted(_differences(worse, better), key=lambda fact: -fact.weight)


def faults(worse: Play, better: Play) -> list[Fact]:
    """The differences, and each again with a second fault, as a good move may have only one."""
    seconds = dict[str, Callable[[Play], object]]()
    if not worse.marker:
        seconds["no wall" if worse.closes else "no bridge"] = lambda play: not play.marker
    if worse.slot != better.slot:
        seconds["wrong piece"] = lambda play: play.slot == worse.slot
    facts = differences(worse, better)
    narrowed = [
        fact.narrowed(also, has_it, _NARROWED)
        for fact in facts
        for also, has_it in seconds.items()
        if also == "wrong piece" or fact.key != better.marking
    ]
    return sorted([*facts, *narrowed], key=lambda fact: -fact.weight)


def _differences(worse: Play, better: Play) -> Iterator[Fact]:
    own, theirs = movers_of(worse.before.seat)
    if better.comes_home and not worse.comes_home:
        key, weight = ("win", _THE_GAME) if better.after.result else ("home", _HOME)
        yield Fact(key, "home", weight, lambda play: not play.comes_home, is_costly=True)
    if worse.after.result or better.after.result:
        return
    yield from hunt.captures(worse, better)
    for slot in SLOTS[own]:
        yield from hunt.exposure(worse, better, own, slot)
    if worse.captured == better.captured:
        yield from hunt.aim(worse, better, theirs)
        yield from hunt.pursuit(worse, better, theirs)
        yield from race(worse, better, theirs)
    if worse.comes_home == better.comes_home:
        yield from race(worse, better, own)
    if better.enters and not worse.enters:
        yield Fact("enter", "spares", _NEW_PIECE, lambda play: not play.enters)
    if better.marking not in ("", worse.marking):
        yield _marking(worse, better)


def _marking(worse: Play, better: Play) -> Fact:
    deed, is_all = better.marking, worse.after.places == better.after.places
    is_same = is_all and deed.startswith("leave") and not worse.marker
    is_hasty = worse.comes_home and not better.comes_home and deed == "leave bridge"
    return Fact(
        deed,
        "break" if better.closes else "bridges",
        _HOME if is_all else _BARE_MARKER,
        lambda play: play.marking != deed,
        naming.gap_named(better),
        lesson="bridge first" if is_hasty else deed,
        cause="home" if is_hasty else "",
        remedy=f"{deed}, same" if is_same and better.after.places != better.before.places else "",
    )
