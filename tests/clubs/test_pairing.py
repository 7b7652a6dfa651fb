"""Pairings and standings, over tournaments in which people come and go."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipworks.clubs.round_robin import pair_round_robin, rounds_for
from pipworks.clubs.rounds import COMPUTER, Pairing
from pipworks.clubs.standings import standings
from pipworks.clubs.swiss import pair_swiss

seeds = st.integers(0, 10**6)


def field(size):
    return [f"p{number}" for number in range(size)]


def played(pairings, rng, results=("light", "light", "dark", "dark", "draw")):
    return [replace(each, result=rng.choice(results)) if each.dark else each for each in pairings]


def swiss(size, count, seed, absence=0.0):
    """Each round with those who were there for it, and the rounds before."""
    rng, rounds = random.Random(seed), []
    for after in reversed(range(count)):
        here = [each for each in field(size) if rng.random() >= absence]
        pairings = played(pair_swiss(here, rounds, after), rng)
        yield here, list(rounds), pairings
        rounds.append(pairings)


def games(rounds):
    return [each for pairings in rounds for each in pairings if each.dark]


def meetings(rounds):
    return Counter(frozenset((each.light, each.dark)) for each in games(rounds))


def byes(rounds):
    return Counter(each.light for pairings in rounds for each in pairings if not each.dark)


def leans(rounds):
    found = Counter(each.light for each in games(rounds))
    found.subtract(each.dark for each in games(rounds))
    return found


def seated(pairings):
    return [player for each in pairings for player in (each.light, each.dark) if player]


def every_pairing(players, rounds):
    """By brute force: all with no second meeting or bye, and with either choice of sides."""
    if not players:
        yield []
    elif len(players) % 2:
        for resting in set(players) - set(byes(rounds)):
            others = [each for each in players if each != resting]
            yield from ([*rest, Pairing(resting)] for rest in every_pairing(others, rounds))
    else:
        one, *others = players
        for other in (each for each in others if frozenset((one, each)) not in meetings(rounds)):
            for rest in every_pairing([each for each in others if each != other], rounds):
                yield from ([Pairing(one, other), *rest], [Pairing(other, one), *rest])


@pytest.mark.slow
@given(st.integers(2, 14), st.integers(1, 7), seeds, st.sampled_from([0, 0.15, 0.4]))
def test_nobody_has_two_tables_a_second_meeting_or_a_second_bye(size, count, seed, absence):
    for here, before, pairings in swiss(size, count, seed, absence):
        assert len(seated(pairings)) == len({*seated(pairings)} & {*here})
        assert {*meetings([*before, pairings]).values(), *byes([*before, pairings]).values()} <= {1}
        can_meet = {*map(frozenset, combinations(here, 2))} - {*meetings(before)}
        assert bool(games([pairings])) == bool(can_meet)
        if len(seated(pairings)) < len(here):
            assert next(every_pairing(here, before), None) is None


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8, 10])
def test_a_small_swiss_never_pairs_itself_into_a_corner(size):
    for seed in range(12):
        for _, _, pairings in swiss(size, rounds_for(size), seed):
            assert sorted(seated(pairings)) == field(size)


@settings(max_examples=15)
@given(st.integers(5, 8), seeds)
def test_scores_are_as_close_as_can_be_and_then_sides_as_even(size, seed):
    def faults(before, pairings):
        points = {each.player: each.points for each in standings(field(size), before)}
        gaps = [
            points[each.light] - points.get(each.dark, min(points.values())) for each in pairings
        ]
        lean = [abs(each) for each in leans([*before, pairings]).values()]
        resting = [points[each.light] for each in pairings if not each.dark]
        return max(lean) > 2, sum(gap**2 for gap in gaps), resting, sum(each > 1 for each in lean)

    for here, before, pairings in list(swiss(size, 3, seed))[:2]:
        best = min(faults(before, each) for each in every_pairing(here, before))
        assert faults(before, pairings) == best


@settings(max_examples=30)
@given(st.integers(7, 16), st.sampled_from([3, 4, 5]), seeds)
def test_sides_are_never_three_from_even_and_end_within_one(size, count, seed):
    size += 2 * (count - 3)
    for _, before, pairings in swiss(size, count, seed):
        lean = max(map(abs, leans([*before, pairings]).values()))
        assert lean <= 2
    assert lean <= 1


@settings(max_examples=60)
@given(st.integers(3, 8), st.integers(2, 5), seeds)
def test_a_small_field_ends_within_one_of_even_if_any_last_round_would_do_that(size, count, seed):
    *_, (here, before, last) = swiss(size, count, seed)

    def is_even(pairings):
        return max(map(abs, leans([*before, pairings]).values())) <= 1

    assert is_even(last) or not any(map(is_even, every_pairing(here, before)))


@pytest.mark.parametrize("rounds_after", [0, 1])
def test_if_light_has_won_every_game_winners_meet_unless_sides_would_end_uneven(rounds_after):
    first = played(pair_swiss(field(8), [], 1), random.Random(0), ["light"])
    winners = {each.light for each in first}
    for each in pair_swiss(field(8), [first], rounds_after):
        assert ((each.light in winners) == (each.dark in winners)) == bool(rounds_after)


def test_a_latecomer_is_not_given_the_bye_and_gains_no_place():
    first = [Pairing("a", "b", "light"), Pairing("c", "d", "light")]
    players = ["late", "a", "b", "c", "d"]
    assert pair_swiss(players, [first], 1)[-1] in (Pairing("b"), Pairing("d"))
    last = standings(players, [first])[-1]
    assert (last.player, last.points, last.rank) == ("late", 0, 5)


def test_a_game_against_the_computer_is_ones_bye():
    first = [Pairing("a", "b", "draw"), Pairing(COMPUTER, "c", "light")]
    assert pair_swiss(["a", "b", "c"], [first], 1)[-1] in (Pairing("a"), Pairing("b"))


@pytest.mark.slow
def test_two_hundred_are_paired_within_their_scores():
    for here, before, pairings in swiss(200, 4, 1):
        points = {each.player: each.points for each in standings(here, before)}
        assert sorted(seated(pairings)) == sorted(here)
        assert set(meetings([*before, pairings]).values()) == {1}
        assert max(abs(points[each.light] - points[each.dark]) for each in pairings) <= 0.5


@pytest.mark.parametrize("size", [*range(2, 12), 30])
def test_in_a_round_robin_everyone_plays_everyone_once_with_even_sides(size):
    rng, rounds = random.Random(size), []
    for _ in range(rounds_for(size)):
        rounds.append(played(pair_round_robin(field(size), rounds), rng))
    assert meetings(rounds) == Counter(map(frozenset, combinations(field(size), 2)))
    assert byes(rounds) == Counter(field(size) if size % 2 else [])
    assert max(map(abs, leans(rounds).values())) == 1 - size % 2


@given(st.integers(3, 8), seeds)
def test_a_round_robin_is_completed_whoever_comes_late_or_steps_out(size, seed):
    rng, rounds = random.Random(seed), []
    while len(meetings(rounds)) < size * (size - 1) // 2:
        here = [each for each in field(size) if len(rounds) > 2 or rng.random() > 0.3]
        rounds.append(played(pair_round_robin(here, rounds), rng))
        assert len(seated(rounds[-1])) == len({*seated(rounds[-1])} & {*here})
        assert len(rounds) <= rounds_for(size) + 4
    assert {*meetings(rounds).values(), *byes(rounds).values()} == {1}


def test_ties_are_broken_by_buchholz_and_then_by_the_direct_result():
    rounds = [
        [Pairing("a", "b", "dark"), Pairing("c", "d", "light"), Pairing("e")],
        [Pairing("a", "c", "light"), Pairing("b", "d", "dark"), Pairing("e", "f", "void")],
        [Pairing("a", "d", "light"), Pairing("b", "c", "light"), Pairing("f", "g", None)],
    ]
    assert [tuple(vars(each).values()) for each in standings("abcdefg", rounds)] == [
        ("b", 2, 4, 1),
        ("a", 2, 4, 2),
        ("c", 1, 5, 3),
        ("d", 1, 5, 4),
        ("e", 1, 0, 5),
        ("f", 0, 0, 6),
        ("g", 0, 0, 6),
    ]


@given(st.integers(2, 12), seeds)
def test_every_game_and_bye_gives_out_one_point(size, seed):
    *_, (_, before, last) = swiss(size, 3, seed, 0.2)
    table = standings(field(size), [*before, last])
    assert sum(each.points for each in table) == sum(map(len, [*before, last]))
    merits = [(each.points, each.buchholz, -each.rank) for each in table]
    assert merits == sorted(merits, reverse=True)
