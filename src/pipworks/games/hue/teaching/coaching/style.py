"""Faults in the kind of move. They weigh less than the loss of any die of some size."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from pipworks.core.contracts.coaching import Phrase
from pipworks.games.hue.rules.dice import MAX_PIPS, VIOLET
from pipworks.games.hue.rules.grid import Square
from pipworks.games.hue.rules.moves import Promote, Step
from pipworks.games.hue.teaching.coaching import traits
from pipworks.games.hue.teaching.coaching.comparison import COSTLY, Comparison, Fact
from pipworks.games.hue.teaching.coaching.lines import Turn
from pipworks.games.hue.teaching.coaching.merits import Merit
from pipworks.games.hue.teaching.coaching.naming import die_after, die_named, square_named


def faults_of_style(case: Comparison) -> Iterator[Fact]:
    played, blanks = case.played, dict[str, Phrase | int]()
    if played.acts_on is not None:
        blanks["square"] = square_named(played.acts_on)
    if isinstance(played.move, Step | Promote):
        blanks["die"] = die_named(case.position, played.move.origin)
    for fact in (*_violets(case), *_spheres(case), *_ground(case), *_pips(case)):
        yield replace(fact, blanks={**blanks, **fact.blanks})


def with_second_faults(played: Turn, facts: Iterable[Fact]) -> Iterator[Fact]:
    """A good move may make up for one fault in another way. The move played does not."""
    seconds: dict[str, Callable[[Turn], object]] = {
        "no threat": lambda turn: not (turn.taken or traits.threatens(turn)),
        "no block": lambda turn: not traits.barred(turn, turn.rival),
    }
    for fact in facts:
        for also, has_it in seconds.items():
            if has_it(played):
                yield fact.narrowed(also, has_it)


def _violets(case: Comparison) -> Iterator[Fact]:
    if (planting := case.remedy("violets")).plan == "violets":
        left = case.position.in_pool(VIOLET)
        fact = Fact(
            "no violet" if left > 1 else "not the last violet",
            "violets",
            4.0,
            lambda turn: not traits.plants_violet(turn),
            {"count": left},
            remedy=replace(planting, key="plant it" if left > 1 else "plant the last"),
        )
        yield fact
        if left > 1:
            yield replace(fact, key="could wait", weight=3.9, is_true_of=_places_nothing)
    safely = Merit("plant safely", "violets", 0) if traits.plants_violet(case.better) else None
    yield Fact("violet in reach", "violets", 3.0, traits.plants_in_reach, remedy=safely)
    yield Fact("stray violet", "violets", 2.9, _plants_abroad)


def _plants_abroad(turn: Turn) -> bool:
    return traits.plants_violet(turn) and not traits.keeps_hold(turn)


def _places_nothing(turn: Turn) -> bool:
    return isinstance(turn.move, Step | Promote) and not turn.taken


def _spheres(case: Comparison) -> Iterator[Fact]:
    """A turn is spent on something that can wait. The plan is what it should have gone on."""
    remedy = case.remedy()
    is_urgent = remedy.plan in ("take", "afar", "shield", "outgrow") or remedy.key == "disarm"
    is_for_spheres = traits.grows_spheres(case.better) and not is_urgent
    is_growth = is_for_spheres and remedy.plan in ("control", "advance", "free-pip")
    plan = "grow" if is_growth else remedy.plan
    if plan == "grow" and traits.grows_spheres(case.played):
        plan = "control" if remedy.plan == "grow" else remedy.plan
    fact = partial(Fact, plan=plan, remedy=remedy)
    ideas: dict[str, tuple[float, Callable[[Turn], object]]] = {
        "gift": (2.9, _gives_a_fighter),
        "unowned": (2.8, _places_abroad),
        "edge fighter": (2.3, _places_at_the_edge),
        "new fighter": (2.7, traits.places_fighter),
        "home fighter": (2.5, _places_idly),
        "idle fighter": (2.4, _idles),
    }
    if is_for_spheres:
        ideas |= {
            "trains fighter": (2.7, traits.trains_fighter),
            "no sphere": (2.6, lambda turn: not traits.grows_spheres(turn)),
            "promotes fighter": (2.5, lambda t: traits.trains_fighter(t) and _stays_put(t)),
        }
    else:
        ideas["idle pip"] = (2.2, lambda turn: _idles(turn) and _stays_put(turn))
    for key, (weight, is_true_of) in ideas.items():
        yield fact(key, weight=weight, is_true_of=is_true_of)
    if isinstance(move := case.played.move, Step | Promote) and remedy.weight > 1:
        yield _wrong_die(case, move.origin, plan, remedy)


def _wrong_die(case: Comparison, origin: Square, plan: str, remedy: Merit) -> Fact:
    """Where it can, it says what could not wait."""

    def uses_it(turn: Turn) -> bool:
        return getattr(turn.move, "origin", None) == origin

    fact = Fact("wrong die", plan, 0.5, uses_it, remedy=remedy)
    if remedy.plan == "violets":
        return replace(fact, key="wrong die, violet")
    deed, prize = remedy.key.split()[0], remedy.square
    if deed not in ("take", "gain") or prize is None:
        return fact
    achieves = traits.takes if deed == "take" else traits.gains
    is_misused = deed == "take" and isinstance(case.better.move, Step) and uses_it(case.better)
    return replace(
        fact,
        key="wrong use, take" if is_misused else f"wrong die, {deed}",
        plan=remedy.plan,
        is_true_of=lambda turn: uses_it(turn) and not achieves(turn, prize),
        blanks={"prize": die_named(case.position, prize)},
        remedy=case.briefly(remedy),
    )


def _idles(turn: Turn) -> bool:
    return traits.trains_fighter(turn) and not traits.threatens(turn)


def _places_abroad(turn: Turn) -> bool:
    is_abroad = traits.places_fighter(turn) and not traits.keeps_hold(turn)
    return is_abroad and not traits.barred(turn, turn.rival)


def _gives_a_fighter(turn: Turn) -> bool:
    return _places_abroad(turn) and turn.after.owners[turn.acts_on or 0] == turn.rival


def _places_at_the_edge(turn: Turn) -> bool:
    return traits.places_fighter(turn) and traits.is_at_the_edge(turn)


def _places_idly(turn: Turn) -> bool:
    is_at_home = traits.places_fighter(turn) and traits.keeps_hold(turn)
    return is_at_home and not traits.barred(turn, turn.rival)


def _ground(case: Comparison) -> Iterator[Fact]:
    played, better, reply = case.played, case.better, case.line.turn(1)
    if traits.progress(better) > 0 and isinstance(better.move, Step):
        remedy = Merit("advance", "advance", 0, better.move.origin)
        fact = partial(Fact, plan="advance", remedy=remedy)
        yield fact("stays back", weight=1.9, is_true_of=lambda turn: traits.progress(turn) <= 0)
        yield fact("back pip", weight=1.7, is_true_of=_grows_at_the_edge)
    for square in traits.barred(played, played.seat)[:1] if case.remedy().weight < COSTLY else ():
        blanks = {"die": die_named(case.position, square)}
        yield Fact("shuts in", "advance", 2.45, _shuts_in, blanks)
    yield Fact("retreats", "advance", 2.0, lambda turn: traits.progress(turn) < 0)
    if traits.steps_back(played):
        is_push = case.remedy().plan in ("grow", "free-pip") and traits.spreads(better)
        spread = Merit("spread", "advance", 0) if is_push else None
        yield Fact("steps back", "advance", 1.6, traits.steps_back, remedy=spread)
    if reply and traits.progress(reply) > 0 and isinstance(step := reply.move, Step):
        blanks = {"die": die_after(played, step.origin), "square": square_named(step.target)}
        if better.acts_on == step.target:
            remedy = Merit("block it", "block", 0)
            yield Fact("allows advance", "block", 3.0, lambda t: t.then(step), blanks, None, remedy)


def _shuts_in(turn: Turn) -> object:
    return traits.spends_on_fighter(turn) and traits.barred(turn, turn.seat)


def _grows_at_the_edge(turn: Turn) -> bool:
    return _stays_put(turn) and traits.is_at_the_edge(turn) and traits.grows_spheres(turn)


def _pips(case: Comparison) -> Iterator[Fact]:
    move, better = case.played.move, case.better.move
    if isinstance(move, Step) and case.better.promotes:
        is_all = better == replace(move, promotes=True)
        remedy = Merit("free pip it", "", 0) if is_all else None
        yield Fact("no pip", "free-pip", 5.0 if is_all else 1.0, _wastes_pip, remedy=remedy)
    if isinstance(move, Promote) and isinstance(better, Step) and better.promotes:
        remedy = case.remedy("advance", "free-pip")
        yield Fact("no step", remedy.plan, 1.8, _stays_put, remedy=remedy)


def _stays_put(turn: Turn) -> bool:
    return isinstance(turn.move, Promote)


def _wastes_pip(turn: Turn) -> bool:
    move = turn.move
    is_plain = isinstance(move, Step) and not move.promotes
    return is_plain and turn.acts_on is not None and turn.after.die(turn.acts_on).pips < MAX_PIPS
