"""The facts that make one move better than another, each weighed in steps of the race."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from pipworks.core.contracts.coaching import Phrase, phrase
from pipworks.games.movers.rules.moves import NOTHING
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import BUILDERS, IN_NOTCH, SLOTS
from pipworks.games.movers.teaching.coaching import naming
from pipworks.games.movers.teaching.coaching.odds import (
    ALL_WAYS,
    HUNTER,
    chief_hunter,
    hitting_rolls,
    homing_from,
    prospects,
    steps_home,
    ways,
)
from pipworks.games.movers.teaching.coaching.plays import Play, movers_of
from pipworks.games.movers.teaching.coaching.words import THREATS

_THE_GAME, _HOME, _ENTRY = 100, 5, 1.5
_WEIGHTS = {"steps": -0.5, "homing": 6 / ALL_WAYS, "advancing": 2 / ALL_WAYS}
_AIM = 0.6  # The prey moves before a Builder's next roll, so aiming at it is less than a threat.
_LEAST_WAYS = 12  # A smaller difference in the odds explains nothing.
_ABOUT = 0.25  # Of the way to the better count.
_NEW_PIECE, _BARE_MARKER, _COSTLY_STEPS = 0.3, 0.4, 2

Count = Callable[[MoversPosition], int | None]


@dataclass(frozen=True)
class Fact:
    key: str
    """Of its sentences."""
    plan: str
    weight: float
    is_true_of: Callable[[Play], object]
    """Whether a move has the worse one's fault."""
    blanks: Mapping[str, Phrase] = field(default_factory=dict)
    is_costly: bool = False
    slot: int | None = None
    """Of the piece that it is about."""
    remedy: str = ""
    """The key of its remedy, if that is not its own."""


def differences(worse: Play, better: Play) -> list[Fact]:
    """The weightiest first."""
    return sorted(_differences(worse, better), key=lambda fact: -fact.weight)


def _differences(worse: Play, better: Play) -> Iterator[Fact]:
    own, theirs = movers_of(worse.before.seat)
    if better.comes_home and not worse.comes_home:
        key, weight = ("win", _THE_GAME) if better.after.result else ("home", _HOME)
        yield Fact(key, "home", weight, lambda play: not play.comes_home, is_costly=True)
        if key == "home" and not worse.marker:
            yield Fact("home, unmarked", key, weight, _only_moves, is_costly=True, remedy=key)
    if worse.after.result or better.after.result:
        return
    for slot in {*better.captured} - {*worse.captured}:
        prey, stake = naming.prey_named(worse.before, slot), _stake(worse.before, slot)
        yield Fact(
            "capture", "hit", _HOME + stake, partial(_spares, slot), {"prey": prey}, True, slot
        )
    for slot in SLOTS[own]:
        yield from _exposure(worse, better, own, slot)
    if worse.captured == better.captured:
        yield from _aim(worse, better, theirs)
        yield from _race(worse, better, theirs, -1)
    if worse.comes_home == better.comes_home:
        yield from _race(worse, better, own, 1)
    if better.enters and not worse.enters:
        yield Fact("enter", "spares", _NEW_PIECE, lambda play: not play.enters)
    if (deed := better.marking) and deed != worse.marking:
        plan, gap = "break" if _closes(better) else "bridges", naming.gap_named(better)
        is_all = worse.after.places == better.after.places
        is_same = is_all and deed.startswith("leave") and not worse.marker
        yield Fact(
            deed,
            plan,
            _HOME if is_all else _BARE_MARKER,
            lambda play: play.marking != deed,
            gap,
            remedy=f"{deed}, same"
            if is_same and better.after.places != better.before.places
            else "",
        )


def _only_moves(play: Play) -> bool:
    return not (play.comes_home or play.marker)


def _spares(slot: int, play: Play) -> bool:
    """Another piece on the same hexagon is as good a catch."""
    return play.before.places[slot] not in (play.before.places[each] for each in play.captured)


def _closes(play: Play) -> bool:
    """Whether its markers close ways, as a Builder's do."""
    return play.before.seat in BUILDERS


def _stake(position: MoversPosition, slot: int) -> float:
    """What a piece loses by being captured."""
    steps = steps_home(position.game, position.bridges, NOTHING)
    start, place = position.game.board.starts[slot], position.place_of(slot)
    return _ENTRY + max(0, steps.get(start, 0) - steps.get(place, 0))


def _is_as_bad(count: Count, worse: int, better: int, play: Play) -> bool:
    """A move shares a fault of degree if its count is about as bad as the worse move's."""
    found = None if play.after.result else count(play.after)
    return found is not None and (found - worse) / (better - worse) <= _ABOUT


def _odds(worse: int, better: int) -> dict[str, Phrase]:
    return {"worse": naming.rolls_named(worse), "better": naming.rolls_named(better)}


def _risk(mover: str, slot: int, position: MoversPosition) -> int:
    return ways(hitting_rolls(position, HUNTER[mover], slot))


def _exposure(worse: Play, better: Play, mover: str, slot: int) -> Iterator[Fact]:
    risk = partial(_risk, mover, slot)
    place = worse.after.places[slot]
    is_left = any(better.after.places[each] == place for each in SLOTS[mover])
    if (high := risk(worse.after)) - (low := risk(better.after)) >= _LEAST_WAYS and not is_left:
        hunter = naming.hunter_named(worse.before, chief_hunter(worse.after, HUNTER[mover], place))
        weight = _ENTRY * (high - low) / ALL_WAYS * _stake(worse.after, slot)
        blanks = {
            "piece": naming.piece_named(worse.after, slot),
            "hunter": hunter,
            **_odds(high, low),
        }
        yield Fact(
            "exposure", "safe", weight, partial(_is_as_bad, risk, high, low), blanks, slot=slot
        )


def _aim(worse: Play, better: Play, prey: str) -> Iterator[Fact]:
    def count(position: MoversPosition) -> int:
        return ways(set().union(*(hitting_rolls(position, HUNTER[prey], s) for s in SLOTS[prey])))

    if (high := count(better.after)) - (low := count(worse.after)) >= _LEAST_WAYS:
        stake = max(_stake(better.after, slot) for slot in SLOTS[prey])
        weight = _AIM * stake * (high - low) / ALL_WAYS
        yield Fact("aim", "stalk", weight, partial(_is_as_bad, count, low, high), _odds(low, high))


def _prospect(mover: str, measure: str, position: MoversPosition) -> int | None:
    found: int | None = getattr(prospects(position, mover), measure)
    return found


def _race(worse: Play, better: Play, mover: str, sign: int) -> Iterator[Fact]:
    afters = worse.after, better.after
    if len({(*(p.places[s] for s in SLOTS[mover]), p.bridges, p.walls) for p in afters}) == 1:
        return
    for measure, unit in _WEIGHTS.items():
        count = partial(_prospect, mover, measure)
        low, high = map(count, afters)
        if low is None or high is None or (measure != "steps" and abs(high - low) < _LEAST_WAYS):
            continue
        if (weight := sign * unit * (high - low)) <= 0:
            continue
        is_spare = better.enters > worse.enters and not better.ends_beside_the_centre
        plan = "spares" if measure == "advancing" or is_spare else "ring"
        causes = [p for p in (worse, better) if p.marker and count(p.unmarked) != count(p.after)]
        if better in causes and sign > 0 and _is_as_good(count(better.unmarked), low, high):
            causes.remove(better)
        if sign < 0 or causes:
            plan = "bridges" if sign > 0 else "break"
        if worse in causes and worse.marker != better.marker and (sign > 0) == _closes(worse):
            key, gap = f"{worse.marking}, unwisely", naming.gap_named(worse)
            yield Fact(key, plan, 1.01 * weight, lambda play: play.marker == worse.marker, gap)
        remedy = ""
        if sign > 0 and better in causes and better.marking == "leave bridge":
            remedy = f"own {measure}, bridge"
        elif sign > 0 and measure == "homing" and not causes and _rings_more(worse, better, mover):
            remedy = "own homing, ring"
        steps = {"worse": naming.steps_named(low), "better": naming.steps_named(high)}
        fact = Fact(
            f"{'own' if sign > 0 else 'their'} {measure}",
            plan,
            weight,
            partial(_is_as_bad, count, low, high),
            steps if measure == "steps" else _odds(low, high),
            measure == "steps" and abs(high - low) >= _COSTLY_STEPS,
            remedy=remedy,
        )
        if fact.key == "own homing":
            yield from _moved_away(worse, better, mover, fact)
        yield fact


def _is_as_good(found: int | None, worse: int, better: int) -> bool:
    return found is not None and (better - found) / (better - worse) <= _ABOUT


def _moved_away(worse: Play, better: Play, mover: str, fact: Fact) -> Iterator[Fact]:
    """The piece that was likeliest to go home is moved to a poorer place, and could have stayed."""
    before, terrain = worse.before, worse.before.game.terrain
    ring, odds = terrain.crossings[terrain.centre], partial(homing_from, before)
    loss = prospects(before, mover).homing - prospects(worse.after, mover).homing
    if loss < _LEAST_WAYS or better.after.places == before.places:
        return
    best = max(odds(before.place_of(slot)) for slot in SLOTS[mover])
    for slot in SLOTS[mover]:
        was, now = before.places[slot], worse.after.places[slot]
        if was in (now, IN_NOTCH) or now == terrain.centre or better.after.places[slot] != was:
            continue
        is_off_the_ring = was in ring and now not in ring
        if is_off_the_ring or best == odds(was) > odds(now):
            yield replace(
                fact,
                key="own homing, leaves ring" if is_off_the_ring else "own homing, moves best",
                plan="spares" if fact.plan == "spares" else "ring",
                is_true_of=partial(_moves_and, slot, fact.is_true_of),
                blanks={**fact.blanks, "piece": naming.piece_named(before, slot)},
                remedy="own homing, stays",
            )


def _moves_and(slot: int, is_true_of: Callable[[Play], object], play: Play) -> object:
    return play.after.places[slot] != play.before.places[slot] and is_true_of(play)


def _rings_more(worse: Play, better: Play, mover: str) -> bool:
    """Whether the better move leaves a Mover on more of the hexagons beside the centre."""
    terrain = worse.before.game.terrain
    ring = {*terrain.crossings[terrain.centre]}
    low, high = (ring & {p.after.places[slot] for slot in SLOTS[mover]} for p in (worse, better))
    return len(high) > len(low)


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
