"""Why a move is good or bad: the odds are counted, a fact put in words, and a line shows it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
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
from pipworks.games.movers.teaching.coaching.facts import Fact, differences, threats
from pipworks.games.movers.teaching.coaching.lines import line_after
from pipworks.games.movers.teaching.coaching.plans import PLANS
from pipworks.games.movers.teaching.coaching.plays import Play, play_of

_OTHERS_COMPARED = 6


def _told(fact: Fact, better: Play, sentences: Mapping[str, str]) -> Phrase:
    rival, move = naming.rival_of(better.before), naming.move_named(better)
    return phrase(sentences[fact.key], rival=rival, move=move, **fact.blanks)


def _fault(fact: Fact, played: Play, better: Play, analyst: Analyst) -> Fault:
    fault = _told(fact, better, words.FAULTS)
    slot = fact.slot if fact.key == "exposure" else None
    stays = slot is not None and better.after.places[slot] == better.before.places[slot]
    remedy = replace(fact, key="exposure, stays" if stays else fact.remedy or fact.key)
    why = in_turn(fault, _told(remedy, better, words.REMEDIES))
    lines = line_after(played, fact, analyst), line_after(better, None, analyst)
    reason = Reason(
        lines[0],
        fact.plan,
        why.text,
        fault.text,
        lines[1],
        fact.is_costly,
        spots=why.spots,
        fault_spots=fault.spots,
    )
    return Fault(reason, lambda move: fact.is_true_of(play_of(played.before, move)))


def _faults(
    position: MoversPosition, move: MoversMove, better: MoversMove, analyst: Analyst
) -> Iterator[Fault]:
    played, other = play_of(position, move), play_of(position, better)
    return (_fault(fact, played, other, analyst) for fact in differences(played, other))


def _in_favour(position: MoversPosition, move: MoversMove, analyst: Analyst) -> Reason:
    """A move that gains nothing may still be the least harmful."""
    played = play_of(position, move)
    line = line_after(played, None, analyst)
    others = (play_of(position, MoversMove(text)) for text in position.plays)
    for worse in chain([Play(position, position)], islice(others, _OTHERS_COMPARED)):
        for fact in (each for each in differences(worse, played) if each.key in words.MERITS):
            why = _told(fact, played, words.MERITS)
            spots = why.spots or naming.move_named(played).spots
            return Reason(line, fact.plan, why.text, spots=spots)
    return Reason(line)


COACHING = Coaching[MoversPosition](
    faults=_faults,
    ranking=(Effort(work=60_000, depth=2), 16),
    in_favour=_in_favour,
    line=lambda position, move, analyst: line_after(play_of(position, move), None, analyst),
    threats=threats,
    plans=PLANS,
)
