"""Everyone plays everyone: by the circle method, or by matching once people have come or gone."""

from collections import Counter
from collections.abc import Sequence

from pipworks.clubs.matching import BYE, Pair, cheapest
from pipworks.clubs.rounds import History, Pairing, Rounds


def rounds_for(players: int) -> int:
    return max(1, players - 1 + players % 2)


def pair_round_robin(players: Sequence[str], rounds: Rounds) -> list[Pairing]:
    """The next round, with any bye last. `players` are here, in the order of their entries."""
    history, field = History.of(rounds), [*players, *[BYE] * (len(players) % 2)]
    allowed = [
        (one, other)
        for one, other in history.unmet(field)
        if other != BYE or one not in history.had_bye
    ]
    pairs = _circle(field, len(rounds))
    if not set(allowed).issuperset(pairs):
        left = Counter(each for pair in allowed for each in pair)
        most = max(left.values(), default=0)
        fullest = max((history.attended[each] for each in players), default=0)
        costs = {
            (one, other): (
                int(other == BYE),
                2 * most - left[one] - left[other],  # Those with most to play must not sit out.
                fullest - history.attended[one] if other == BYE else 0,
            )
            for one, other in allowed
        }
        pairs = cheapest(costs, most - 1)
    place = {player: at for at, player in enumerate(field)}
    games = [
        Pairing(one, other) if (place[one] + place[other]) % 2 else Pairing(other, one)
        for one, other in pairs
        if other != BYE
    ]
    return games + [Pairing(one) for one, other in pairs if other == BYE]


def _circle(field: Sequence[str], number: int) -> list[Pair]:
    """Two meet when their places add up to the round's. Who would meet themselves has the last."""
    last = len(field) - 1
    facing = ((one, (number - one) % last) for one in range(last))
    return [(field[a], field[last if a == b else b]) for a, b in facing if a <= b]
