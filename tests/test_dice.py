from collections import Counter
from itertools import islice

import pipworks
from pipworks.core import dice
from pipworks.games import KITS


def test_rolls_come_with_the_odds_that_the_rules_list():
    count = 100_000
    rolled = Counter(
        KITS["movers"].dice.roll_showing(dice.faces("a secret", n)) for n in range(count)
    )
    odds = pipworks.load("movers").start().rolls()
    chi_squared = sum((rolled[roll] - count * p) ** 2 / (count * p) for roll, p in odds)
    assert chi_squared < 86.7  # The 99.9th percentile for 50 degrees of freedom.


def test_no_face_gains_from_the_bytes_left_over():
    faces = list(islice(dice.faces("a secret", 0), 1_000_000))
    # Taking every byte modulo 6 would give 0.6719.
    assert abs(sum(face <= 4 for face in faces) / len(faces) - 2 / 3) < 0.002


def test_the_faces_follow_from_the_secret_and_the_number_alone():
    def first(secret, number):
        return list(islice(dice.faces(secret, number), 20))

    assert first("a", 1) == first("a", 1)
    assert first("a", 1) not in (first("a", 2), first("b", 1))
