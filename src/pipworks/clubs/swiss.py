"""Swiss pairings. No two meet twice and nobody has a second bye, even if some must sit out."""

from collections.abc import Sequence

from pipworks.clubs.matching import BYE, Costs, Pair, cheapest
from pipworks.clubs.rounds import History, Pairing, Rounds

_NEIGHBOURS = 24
"""Matching takes cubic time, so a player is first tried against only so many of those below."""
_GRAVE = slice(1, 4)
"""The costs that are worth trying every opponent for: those that come before the scores."""


def pair_swiss(players: Sequence[str], rounds: Rounds, rounds_after: int = 0) -> list[Pairing]:
    """The next round, top board first and any bye last. `players` are here, in a drawn order."""
    history = History.of(rounds)
    ranked = sorted(players, key=lambda each: -history.half_points[each])
    costs = _costs(ranked, history, is_last=not rounds_after)
    place = {player: at for at, player in enumerate(ranked)}
    near = {
        (one, other): cost
        for (one, other), cost in costs.items()
        if other == BYE or place[other] - place[one] <= _NEIGHBOURS
    }
    pairs = cheapest(near, rounds_after)
    is_sound = 2 * len(pairs) >= len(ranked) and not any(any(costs[pair][_GRAVE]) for pair in pairs)
    if len(near) < len(costs) and not is_sound:
        pairs = cheapest(costs)
    pairs.sort(key=lambda pair: (pair[1] == BYE, place[pair[0]]))
    return [
        Pairing(one) if other == BYE else history.with_sides(one, other) for one, other in pairs
    ]


def _costs(ranked: Sequence[str], history: History, is_last: bool) -> Costs:
    points, lean = history.half_points, history.lean
    top, bottom = (points[ranked[at]] if ranked else 0 for at in (0, -1))
    most_attended = max((history.attended[each] for each in ranked), default=0)

    def cost(one: str, other: str) -> tuple[int, ...]:
        if other == BYE:  # It is a free point, so it is for those who have been here throughout.
            missed, gap, repeats = most_attended - history.attended[one], points[one] - bottom, 0
            leans = [abs(lean[one])]
        else:
            missed, gap = 0, points[one] - points[other]
            leans = [abs(min(lean[one], lean[other]) + 1), abs(max(lean[one], lean[other]) - 1)]
            repeats = abs(history.last_side[one] + history.last_side[other]) // 2
        uneven = sum(each > 1 for each in leans)
        return (
            int(other == BYE),  # Where not all can be paired, a game is better than a bye.
            sum(each > 2 for each in leans),
            missed,
            # Sides that are two from even can be put right later, unless this is the last round.
            uneven if is_last else 0,
            int(
                is_last and points[one] == top and gap > 0
            ),  # Those who share the lead should meet.
            gap**2,
            points[one] - bottom if other == BYE else 0,
            uneven,
            repeats,
        )

    pairs: list[Pair] = [*history.unmet(ranked)]
    if len(ranked) % 2:
        pairs += [(each, BYE) for each in ranked if each not in history.had_bye]
    return {pair: cost(*pair) for pair in pairs}
