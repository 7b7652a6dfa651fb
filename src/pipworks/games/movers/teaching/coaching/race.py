"""Facts about the race: how far a Mover has to go, and how many rolls would help it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import IN_NOTCH, SLOTS
from pipworks.games.movers.teaching.coaching import naming
from pipworks.games.movers.teaching.coaching.facts import (
    LEAST_WAYS,
    Fact,
    is_about,
    is_as_bad,
    odds_named,
)
from pipworks.games.movers.teaching.coaching.odds import ALL_WAYS, homing_from, prospects
from pipworks.games.movers.teaching.coaching.plays import Play, movers_of

_WEIGHTS = {"steps": -0.5, "homing": 6 / ALL_WAYS, "advancing": 2 / ALL_WAYS}
_COSTLY_STEPS = 2
_FIRST = 1.01  # Of two wordings of a fault, the one that gives its cause is tried first.


def race(worse: Play, better: Play, mover: str) -> Iterator[Fact]:
    afters, is_own = (worse.after, better.after), mover == movers_of(worse.before.seat)[0]
    if len({(*(p.places[s] for s in SLOTS[mover]), p.bridges, p.walls) for p in afters}) == 1:
        return
    for measure, unit in _WEIGHTS.items():
        count = partial(_prospect, mover, measure)
        low, high = map(count, afters)
        if low is None or high is None or (measure != "steps" and abs(high - low) < LEAST_WAYS):
            continue
        if (weight := (unit if is_own else -unit) * (high - low)) <= 0:
            continue
        plan, lesson = "bridges" if is_own else "break", "whose"
        is_unwise = worse.closes == is_own and count(worse.unmarked) != low
        if is_unwise and worse.marker != better.marker:
            key, gap = f"{worse.marking}, unwisely", naming.gap_named(worse)
            yield Fact(key, plan, _FIRST * weight, lambda p: p.marker == worse.marker, gap, lesson)
        if better.closes != is_own:
            rests_on_marker = not is_about(count(better.unmarked), high, low)
            plan, lesson = _idea(worse, better, measure, rests_on_marker)
        steps = {"worse": naming.steps_named(low), "better": naming.steps_named(high)}
        fact = Fact(
            f"{'own' if is_own else 'their'} {measure}",
            plan,
            weight,
            partial(is_as_bad, count, low, high),
            steps if measure == "steps" else odds_named(low, high),
            lesson,
            is_costly=measure == "steps" and abs(high - low) >= _COSTLY_STEPS,
        )
        yield from _with_causes(worse, better, fact) if is_own and not worse.closes else [fact]


def _prospect(mover: str, measure: str, position: MoversPosition) -> int | None:
    found: int | None = getattr(prospects(position, mover), measure)
    return found


def _idea(worse: Play, better: Play, measure: str, rests_on_marker: bool) -> tuple[str, str]:
    """The plan and the lesson by which a Mover gains on another move, or a Builder holds it up."""
    if better.closes:
        return "break", better.marking or "whose"
    if rests_on_marker and better.marking != worse.marking:
        return "bridges", better.marking
    if rests_on_marker and better.bridges_inwards and not worse.bridges_inwards:
        return "bridges", "bridge inwards"
    is_alone = better.ringed == worse.ringed and not worse.ends_beside_the_centre
    is_ringing = better.ends_beside_the_centre and (better.ringed > worse.ringed or is_alone)
    if is_ringing and measure != "advancing":
        return "ring", "ring"
    if better.ends_at_a_bridge and not worse.ends_at_a_bridge:
        return "bridges", "at a bridge"
    if better.enters and not worse.enters:
        return "spares", "enter"
    return "ring", "nearest" if measure == "steps" else "onward"


def _with_causes(worse: Play, better: Play, fact: Fact) -> Iterator[Fact]:
    """A fact about a Mover's own race, worded by what the worse move does."""
    before, slot = worse.before, worse.slot
    if fact.key == "own steps":
        was, now = (prospects(each, before.seat).steps for each in (before, worse.after))
        fact = replace(fact, cause="no nearer" if was and now and now >= was else "")
    if fact.key != "own homing" or slot is None:
        yield fact
        return
    if how := _moved_away(worse, better, slot):
        yield replace(
            fact,
            cause=how,
            plan="spares" if better.enters and not better.ends_beside_the_centre else "ring",
            is_true_of=lambda play: play.moves(slot) and fact.is_true_of(play),
            blanks={**fact.blanks, "piece": naming.piece_named(before, slot)},
            lesson="stay",
        )
    is_short = worse.moves(slot) and not (worse.ends_beside_the_centre or worse.comes_home)
    if fact.lesson == "ring" and is_short:
        place = naming.hexagon_named(worse.stop)
        yield replace(fact, cause="stops short", blanks={**fact.blanks, "place": place})
    else:
        yield fact


def _moved_away(worse: Play, better: Play, slot: int) -> str:
    """The piece that was likeliest to go home is moved to a poorer place, and could have stayed."""
    before, mover = worse.before, worse.before.seat
    was, now = before.places[slot], worse.stop
    if was in (now, IN_NOTCH) or worse.comes_home or better.moves(slot):
        return ""
    if prospects(before, mover).homing - prospects(worse.after, mover).homing < LEAST_WAYS:
        return ""
    odds = partial(homing_from, before)
    if was in worse.ring and now not in worse.ring:
        return "leaves ring"
    best = max(odds(before.place_of(each)) for each in SLOTS[mover])
    return "moves best" if best == odds(was) > odds(now) else ""
