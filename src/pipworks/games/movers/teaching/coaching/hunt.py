"""Facts about the hunt: what a Builder captures, and what it could capture next."""

from collections.abc import Iterator
from functools import partial

from pipworks.core.contracts.coaching import Phrase, phrase
from pipworks.games.movers.rules.moves import NOTHING
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import IN_NOTCH, SLOTS
from pipworks.games.movers.teaching.coaching import naming
from pipworks.games.movers.teaching.coaching.facts import LEAST_WAYS, Fact, is_as_bad, odds_named
from pipworks.games.movers.teaching.coaching.odds import (
    ALL_WAYS,
    HUNTER,
    chief_hunter,
    distances,
    hitting_rolls,
    prospects,
    steps_home,
    ways,
)
from pipworks.games.movers.teaching.coaching.plays import Play, movers_of
from pipworks.games.movers.teaching.coaching.words import THREATS

_CAPTURE, _ENTRY, _NEARER = 5, 1.5, 0.05
_FAR = 3  # In hexagons. Only a double takes a Builder further than two.
_AIM = 0.6  # The prey moves before a Builder's next roll, so aiming at it is less than a threat.


def captures(worse: Play, better: Play) -> Iterator[Fact]:
    for slot in sorted({*better.captured} - {*worse.captured}):
        prey, stake = naming.prey_named(worse.before, slot), _stake(worse.before, slot)
        is_passed = better.stop != better.before.places[slot]
        yield Fact(
            "capture",
            "hit",
            _CAPTURE + stake,
            partial(_spares, slot),
            {"prey": prey},
            remedy="capture, passing" if is_passed else "",
            is_costly=True,
        )


def _spares(slot: int, play: Play) -> bool:
    """Another piece on the same hexagon is as good a catch."""
    return play.before.places[slot] not in (play.before.places[each] for each in play.captured)


def _stake(position: MoversPosition, slot: int) -> float:
    """What a piece loses by being captured."""
    steps = steps_home(position.game, position.bridges, NOTHING)
    start, place = position.game.board.starts[slot], position.place_of(slot)
    return _ENTRY + max(0, steps.get(start, 0) - steps.get(place, 0))


def _risk(mover: str, slot: int, position: MoversPosition) -> int:
    return ways(hitting_rolls(position, HUNTER[mover], slot))


def _apart(position: MoversPosition, slot: int, other: int) -> int:
    return distances(position.game, position.place_of(slot))[position.place_of(other)]


def _from_hunters(mover: str, slot: int, position: MoversPosition) -> int:
    return min(_apart(position, slot, each) for each in SLOTS[HUNTER[mover]])


def exposure(worse: Play, better: Play, mover: str, slot: int) -> Iterator[Fact]:
    risk, place = partial(_risk, mover, slot), worse.after.places[slot]
    is_left = any(better.after.places[each] == place for each in SLOTS[mover])
    if (high := risk(worse.after)) - (low := risk(better.after)) < LEAST_WAYS or is_left:
        return
    together = (each for each in SLOTS[mover] if worse.after.places[each] == place)
    if any(_risk(mover, each, better.after) > low for each in together):
        return  # A reader cannot tell which of them is meant, and the other would not be as safe.
    hunter = chief_hunter(worse.after, HUNTER[mover], place)
    cause = {0: "shares", 1: "beside"}.get(_apart(worse.after, slot, hunter), "")
    out = (each for each in _on_the_board(better.after, mover) if each in (slot, better.slot))
    is_clear = all(_from_hunters(mover, each, better.after) > 1 for each in out)
    named = {
        "place": naming.hexagon_named(place),
        "hunter": naming.hunter_named(worse.before, hunter),
    }
    yield Fact(
        "exposure",
        "safe",
        _ENTRY * (high - low) / ALL_WAYS * _stake(worse.after, slot),
        partial(is_as_bad, risk, high, low),
        {**named, **odds_named(high, low)},
        lesson="keep away" if cause and is_clear else "look",
        cause=cause,
        remedy="" if better.moves(slot) else "exposure, stays",
        slot=slot,
    )


def aim(worse: Play, better: Play, mover: str) -> Iterator[Fact]:
    """At a Mover's pieces."""

    def count(position: MoversPosition) -> int:
        return ways(set().union(*(hitting_rolls(position, HUNTER[mover], s) for s in SLOTS[mover])))

    if (high := count(better.after)) - (low := count(worse.after)) < LEAST_WAYS:
        return
    lesson = "aim"
    if better.moves(better.slot) and _is_beside_prey(better.after, better.slot, mover):
        lesson = "beside"
    elif not better.moves(worse.slot) and _is_beside_prey(better.after, worse.slot, mover):
        lesson = "stay beside"
    weight = _AIM * max(_stake(better.after, s) for s in SLOTS[mover]) * (high - low) / ALL_WAYS
    is_true_of = partial(is_as_bad, count, low, high)
    yield Fact("aim", "stalk", weight, is_true_of, odds_named(low, high), lesson)


def _is_beside_prey(position: MoversPosition, builder: int | None, mover: str) -> bool:
    prey = _on_the_board(position, mover)
    return builder is not None and any(_apart(position, builder, slot) == 1 for slot in prey)


def _hunted(position: MoversPosition, mover: str) -> list[int]:
    return [s for s in SLOTS[mover] if position.places[s] != position.game.terrain.centre]


def _on_the_board(position: MoversPosition, mover: str) -> list[int]:
    return [slot for slot in _hunted(position, mover) if position.places[slot] != IN_NOTCH]


def pursuit(worse: Play, better: Play, mover: str) -> Iterator[Fact]:
    """How near the Builders keep to a Mover's pieces, also to those that have yet to enter."""
    prey = (slot for slot in _hunted(better.after, mover) if slot not in better.captured)
    counts = {slot: partial(_from_hunters, mover, slot) for slot in prey}
    gains = {slot: count(worse.after) - count(better.after) for slot, count in counts.items()}
    for slot, count in counts.items() if sum(gains.values()) > 0 else ():
        if (near := count(better.after)) < _FAR <= (far := count(worse.after)):
            is_true_of = partial(is_as_bad, count, far, near)
            blanks = {"prey": naming.prey_named(better.before, slot)}
            yield Fact("pursuit", "stalk", _NEARER * gains[slot], is_true_of, blanks, "pursue")


def threats(position: MoversPosition) -> list[str]:
    """The likeliest first."""
    if position.result:
        return []
    own, theirs = movers_of(position.seat)
    out = [slot for slot in SLOTS[own] if position.places[slot] != IN_NOTCH]
    found = [(_risk(own, s, position), "capture", naming.piece_named(position, s)) for s in out]
    found.append((prospects(position, theirs).homing, "home", Phrase("")))
    rival = naming.rival_of(position)
    return [
        phrase(THREATS[key], rival=rival, piece=piece, rolls=naming.rolls_named(count)).text
        for count, key, piece in sorted(dict.fromkeys(found), key=lambda each: -each[0])
        if count
    ]
