"""Why a move is good or bad: the odds are counted, a fact put in words, and a line shows it."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain, islice

from pipworks.core.contracts.coaching import (
    Analyst,
    Coaching,
    Fault,
    Phrase,
    Reason,
    in_turn,
    phrase,
)
from pipworks.core.contracts.effort import Effort
from pipworks.games.movers.rules.moves import MoversMove
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.teaching.coaching import naming, words
from pipworks.games.movers.teaching.coaching.comparison import differences, faults
from pipworks.games.movers.teaching.coaching.facts import Fact
from pipworks.games.movers.teaching.coaching.hunt import threats
from pipworks.games.movers.teaching.coaching.lines import line_after
from pipworks.games.movers.teaching.coaching.plans import PLANS
from pipworks.games.movers.teaching.coaching.plays import Play, play_of

_OTHERS_COMPARED = 6


def _told(sentence: str, fact: Fact, better: Play) -> Phrase:
    rival, move = naming.rival_of(better.before), naming.move_named(better)
    return phrase(sentence, rival=rival, move=move, **fact.blanks)


def _fault(fact: Fact, played: Play, better: Play, lines: Callable[..., tuple[str, ...]]) -> Fault:
    wrong = [words.FAULTS[f"{fact.key}, {fact.cause}" if fact.cause else fact.key]]
    wrong += [words.SECOND_FAULTS[fact.also]] if fact.also else []
    right = [words.REMEDIES[fact.remedy or fact.key]]
    right += [words.LESSONS[fact.lesson]] if fact.lesson else []
    fault, cure = (in_turn(*(_told(s, fact, better) for s in each)) for each in (wrong, right))
    why = in_turn(fault, cure)
    reason = Reason(
        lines(played, fact.key, fact.slot),
        fact.plan,
        why.text,
        fault.text,
        lines(better),
        fact.is_costly,
        spots=why.spots,
        fault_spots=fault.spots,
    )
    return Fault(reason, lambda move: fact.is_true_of(play_of(played.before, move)))


def _faults(
    position: MoversPosition, move: MoversMove, better: MoversMove, analyst: Analyst
) -> Iterator[Fault]:
    played, other = play_of(position, move), play_of(position, better)
    lines = cache(partial(line_after, analyst))
    return (_fault(fact, played, other, lines) for fact in faults(played, other))


def _in_favour(position: MoversPosition, move: MoversMove, analyst: Analyst) -> Reason:
    """A move that gains nothing may still be the least harmful."""
    played = play_of(position, move)
    line = line_after(analyst, played)
    others = (play_of(position, MoversMove(text)) for text in position.plays)
    for worse in chain([Play(position, position)], islice(others, _OTHERS_COMPARED)):
        for fact in (each for each in differences(worse, played) if each.key in words.MERITS):
            why = _told(words.MERITS[fact.key], fact, played)
            spots = why.spots or naming.move_named(played).spots
            return Reason(line, fact.plan, why.text, spots=spots)
    return Reason(line)


COACHING = Coaching[MoversPosition](
    faults=_faults,
    ranking=(Effort(work=60_000, depth=2), 16),
    in_favour=_in_favour,
    line=lambda position, move, analyst: line_after(analyst, play_of(position, move)),
    threats=threats,
    plans=PLANS,
)
