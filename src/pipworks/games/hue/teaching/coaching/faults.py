"""Faults that are about one die: it is lost, frozen or hunted, or a chance at it is missed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pipworks.core.contracts.coaching import Analyst
from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import SEATS, VIOLET
from pipworks.games.hue.rules.grid import Square
from pipworks.games.hue.rules.moves import HueMove, Place, Promote, Step
from pipworks.games.hue.teaching.coaching import traits
from pipworks.games.hue.teaching.coaching.comparison import COSTLY, Comparison, Fact
from pipworks.games.hue.teaching.coaching.lines import Turn, standing_of, worth
from pipworks.games.hue.teaching.coaching.merits import THE_GAME, Merit, rescue
from pipworks.games.hue.teaching.coaching.naming import (
    die_after,
    die_named,
    move_named,
    square_named,
)
from pipworks.games.hue.teaching.coaching.threats import targets

# Shares of a die's worth.
_SPARED, _LET_GO, _BY_THE_REPLY, _HUNTED, _MISSED = 0.2, 0.7, 0.6, 0.55, 0.9
_NARROWER = 0.99  # Of two wordings of a fault, the more general is tried first.


def faults_with_dice(case: Comparison) -> Iterator[Fact]:
    yield from _missed_wins(case)
    yield from _missed_chances(case)
    yield from _own_goals(case)
    if not (reply := case.line.turn(1)):
        yield Fact("ends", "afar", COSTLY, lambda turn: turn.after.result)
        return
    if (turns := case.analyst.turns_to_win(reply.before, reply.move)) > 1:
        loses = partial(_loses_to, case.analyst, reply.move)
        blanks = {"reply": move_named(case.played, reply.move)}
        yield Fact("loses by force", "afar", COSTLY, loses, blanks, through=2 * turns - 1)
    for square in targets(reply.before, reply.seat):
        yield from _hanging(case, reply, square)
    for square, die in reply.before.dice().items():
        if case.played.source(square) is not None or die.kind == VIOLET:
            yield from _changing_hands(case, reply, square)
            yield from _hunted(case, reply, square)


def _missed_wins(case: Comparison) -> Iterator[Fact]:
    wins_in = partial(case.analyst.turns_to_win, case.position)
    if not (soonest := wins_in(case.better.move)):
        return
    win = case.remedy()
    blanks = {} if win.square is None else {"die": die_named(case.position, win.square)}
    if soonest == 1 and isinstance(move := case.better.move, Step):
        win = replace(win, key="win it", blanks={"attacker": die_named(case.position, move.origin)})
    fact = partial(Fact, plan="take", weight=THE_GAME, blanks=blanks, about=win.square, remedy=win)
    if soonest == 1 or wins_in(case.played.move):
        key = "slower win" if wins_in(case.played.move) else "misses win"
        yield fact(key, is_true_of=lambda turn: not 0 < wins_in(turn.move) <= soonest)
    yield fact("misses forced win", is_true_of=lambda turn: not wins_in(turn.move))


def _loses_to(analyst: Analyst, reply: HueMove, turn: Turn) -> object:
    return turn.then(reply) and analyst.turns_to_win(turn.after, reply)


def _followed(turn: Turn, source: Square | None) -> Square | None:
    """Where a die stands after a move. Without a source, it is whatever die the move places."""
    if source is not None:
        return turn.carried(source)
    return turn.acts_on if isinstance(turn.move, Place) else None


def _hanging(case: Comparison, reply: Turn, square: Square) -> Iterator[Fact]:
    """The opponent can take it at once. If the engine spares it, that counts for less."""
    played, before, source = case.played, case.position, case.played.source(square)
    if source is not None and before.sides[source] != played.seat:
        return
    attacks, fall = targets(played.after, played.rival)[square], case.line.fall(square, 1) or 0
    origin = next((each for each in attacks if each == reply.move), attacks[0]).origin
    weight = worth(played.after.die(square)) * (1 if fall % 2 else _SPARED)
    earlier = () if source is None else targets(before, played.rival).get(source, ())
    attackers = [each.origin for each in earlier]
    saved = rescue(case.better, source) if attackers and source is not None else None
    plan = saved.plan if saved and saved.plan != "take" else "afar"
    if fall == 1 and reply.after.result and reply.after.result.winner == reply.before.team:
        key, weight = "loses", THE_GAME
    elif source != square and origin not in attackers:
        key = "walks in"
    elif attackers:
        key = "ignores"
    elif origin == played.acts_on or before.owners[origin] != played.rival:
        key, plan = "thaws", "control"
    else:
        key, plan = "unshields", "shield"

    def exposes(turn: Turn) -> bool:
        return traits.exposes(turn, _followed(turn, source))

    blanks = {"die": die_after(played, square), "attacker": die_after(played, origin)}
    is_same = saved and saved.blanks["attacker"] == blanks["attacker"]
    remedy = replace(saved, key=f"{saved.key} it") if saved and is_same else saved
    remedy = remedy or _lesson(case, key)
    fact = Fact(key, plan, weight, exposes, blanks, source, remedy, fall if fall % 2 else 1)
    if origin == played.acts_on and isinstance(played.move, Step) and key != "loses":
        yield replace(
            fact,
            key="changes sides, capturing" if played.taken else "changes sides",
            plan="control",
            is_true_of=lambda turn: exposes(turn) and traits.changes_sides(turn),
            blanks={**blanks, "square": square_named(origin)},
        )
    yield fact
    narrower: dict[str, Callable[[Turn], object]] = {
        "for nothing": lambda turn: traits.gives_away(turn, _followed(turn, source))
    }
    is_answered = not exposes(case.better) and case.remedy().key != "take caster"
    if key == "ignores" and is_answered and (saved or fall == 1):
        narrower["for a fighter"] = lambda turn: exposes(turn) and traits.trains_fighter(turn)
        narrower["for a new fighter"] = lambda turn: exposes(turn) and traits.places_fighter(turn)
    for how, is_true_of in narrower.items() if key in ("ignores", "walks in") else ():
        yield replace(fact, key=f"{key}, {how}", weight=_NARROWER * weight, is_true_of=is_true_of)


def _own_goals(case: Comparison) -> Iterator[Fact]:
    """What the move itself does to the player's dice, or gives to the opponent."""
    played = case.played
    for square, die in case.position.dice().items():
        was, now = case.position.sides[square], played.holder(square)
        drop = standing_of(was, played.seat) - standing_of(now, played.seat)
        if drop <= 0 or (die.kind in SEATS and now is not None):
            continue
        holders = (now, played.rival) if now == NOBODY else (now,)
        key = "destroys" if now is None else "lets go" if now == NOBODY else "hands over"
        if now is not None and played.carried(square) != square:
            key, holders = "strays", (NOBODY, played.rival)
        yield Fact(
            "strays, capturing" if key == "strays" and played.taken else key,
            "afar" if now is None else "control",
            worth(die) * (1 if now is None else _LET_GO * drop),
            partial(_leaves_with, holders, square),
            {"die": die_named(case.position, square)},
            square,
            _lesson(case, key),
        )


def _lesson(case: Comparison, fault: str) -> Merit | None:
    """Where the better move is only one of many that avoid a fault, its own merit is no help."""
    is_plain = fault in _LESSONS and case.remedy().weight < COSTLY
    # A die placed outside the player's influence looks like a gift, until its merit is told.
    is_odd = traits.places_fighter(case.better) and not traits.keeps_hold(case.better)
    if not is_plain or (is_odd and case.missed):
        return None
    if fault != "unshields":
        return Merit(_LESSONS[fault], "", 0)
    move = case.played.move
    if not isinstance(move, Step) or case.better.carried(move.origin) != move.origin:
        return None
    return Merit(_LESSONS[fault], "", 0, blanks={"shield": die_named(case.position, move.origin)})


def _leaves_with(holders: tuple[str | None, ...], square: Square, turn: Turn) -> bool:
    return turn.holder(square) in holders


def _changing_hands(case: Comparison, reply: Turn, square: Square) -> Iterator[Fact]:
    played, die, source = case.played, reply.before.die(square), case.played.source(square)
    was, now = reply.before.owners[square], reply.holder(square)
    drop = standing_of(was, played.seat) - standing_of(now, played.seat)
    if drop <= 0 or now is None or die.kind in SEATS:
        return

    def allows(turn: Turn) -> bool:
        at, answer = _followed(turn, source), turn.then(reply.move)
        is_alike = source is not None or traits.plants_violet(turn)
        return bool(
            answer and at is not None and is_alike and answer.holder(at) in (now, turn.rival)
        )

    is_held = source is not None and case.better.carried(source) == source
    is_relied_on = source is None or case.position.sides[source] == played.seat
    lesson = _lesson(case, "allows") if is_relied_on else None
    yield Fact(
        "allows freeze" if now == NOBODY else "allows gain",
        "violets" if source is None else "control",
        _BY_THE_REPLY * drop * worth(die),
        allows,
        {"die": die_after(played, square), "reply": move_named(played, reply.move)},
        source,
        Merit("cover it", "", 0) if is_held and traits.covers(case.better, square) else lesson,
    )


def _hunted(case: Comparison, reply: Turn, square: Square) -> Iterator[Fact]:
    """The reply attacks it, and the line takes it. A reply that captures is a fault of its own."""
    played, source = case.played, case.played.source(square)
    is_new = played.after.sides[square] == played.seat and not traits.exposes(played, square)
    attacks = targets(reply.after, reply.seat).get(square) if is_new and not reply.taken else None
    if not attacks or not (fall := case.line.fall(square, 1) or 0) % 2:
        return

    def allows(turn: Turn) -> object:
        answer = turn.then(reply.move)
        return answer and _followed(turn, source) in targets(answer.after, turn.rival)

    blanks = {"die": die_after(played, square), "reply": move_named(played, reply.move)}
    key, plan = "allows attack", "afar"
    if reply.move == Promote(origin := attacks[0].origin):
        key, plan, blanks["attacker"] = "allows outgrowing", "outgrow", die_after(played, origin)
    weight = _HUNTED * worth(played.after.die(square))
    yield Fact(key, plan, weight, allows, blanks, source, through=fall)


def _missed_chances(case: Comparison) -> Iterator[Fact]:
    for merit in case.missed:
        if (square := merit.square) is None or merit.key not in _CHANCES:
            continue
        key, remedy_key, achieves = _CHANCES[merit.key]
        remedy = case.briefly(replace(merit, key=remedy_key or merit.key))
        fact = Fact(
            key,
            merit.plan,
            _MISSED * merit.weight,
            partial(_lacks, achieves, square),
            {"die": die_named(case.position, square)},
            square,
            remedy,
        )
        yield fact
        instead = _INSTEAD.copy()
        instead["takes instead"] = partial(_takes_another, square)
        for how, is_true_of in instead.items() if remedy.key == "take it" else ():
            yield replace(fact, key=how, weight=_NARROWER * fact.weight, is_true_of=is_true_of)


def _takes_another(square: Square, turn: Turn) -> object:
    return isinstance(turn.move, Step) and turn.taken and square not in turn.taken


def _lacks(achieves: Callable[[Turn, Square], bool], square: Square, turn: Turn) -> bool:
    return not achieves(turn, square)


_INSTEAD: dict[str, Callable[[Turn], object]] = {
    "places instead": lambda turn: isinstance(turn.move, Place),
    "promotes instead": lambda turn: isinstance(turn.move, Promote),
    "moves instead": lambda turn: isinstance(turn.move, Step) and traits.trains_fighter(turn),
    "steps instead": traits.moves_influence,
}
"""What may be done in place of a capture."""
_LESSONS = {
    "walks in": "better to look",
    "unshields": "better to shield",
    "allows": "better to foresee",
    **dict.fromkeys(("thaws", "strays", "lets go", "hands over"), "better to count"),
}
_CHANCES = {
    "take": ("misses capture", "", traits.takes),
    "take frozen": ("misses capture", "", traits.takes),
    "take caster": ("misses caster", "", traits.takes),
    "gain": ("misses gain", "", traits.gains),
    "gain violet": ("misses gain", "", traits.gains),
    "freeze": ("misses freeze", "freeze it", traits.freezes),
    "pin": ("misses freeze", "pin it", traits.freezes),
    "attack": ("misses attack", "attack it", traits.attacks),
    "outgrow": ("misses attack", "outgrow it", traits.attacks),
    "fork": ("misses attack", "", traits.attacks),
    "guard": ("no cover", "cover it", traits.covers),
    "cover": ("no cover", "cover it", traits.covers),
}
"""For a merit: the fault of lacking it, any remedy of its own, and whether a move has it."""
