"""Games and positions for tests to play with."""

import json
import random
from pathlib import Path

from hypothesis import strategies as st

import pipworks
from pipworks.games import KITS

ROOT = Path(__file__).parents[2]
VECTORS = ROOT / "tests" / "vectors"
SHUFFLED = VECTORS / "shuffled.toml"
STUCK = "movers(board=custom:stuck;2;12.12.12.12.12.12;{})".format(
    "d4e3.e2e3.e1e2.d1e1.c5d4.c1d1.a1b1.a1a2.a2a3.a3b4.b1c1.b4c5"
)
"""A game in which nobody can ever move."""


def vectors(name):
    """Each line of a vector file, with its game loaded."""
    for line in (VECTORS / f"{name}.jsonl").read_text().splitlines():
        vector = json.loads(line)
        options = vector["options"]
        if options.get("board") == SHUFFLED.name:
            options["board"] = SHUFFLED
        yield vector | {"game": pipworks.load(name, **options)}


def texts(moves):
    return sorted(map(str, moves))


def values_to_try(option):
    values = list(option.values)
    if option.from_upload:
        return [*values, SHUFFLED]
    if len(values) < 7:
        return values
    return list(
        dict.fromkeys([values[0], 3 if len(values) < 10 else 7, option.default, values[-1]])
    )


def one_option_changed():
    """Both games with every value of every option in turn."""
    games = (
        pipworks.load(name, **{option.name: value})
        for name, kit in KITS.items()
        for option in kit.options
        for value in values_to_try(option)
    )
    return list(dict.fromkeys(games))


def short_id(game):
    return str(game)[:40]


def any_options(name):
    chosen = {option.name: st.sampled_from(values_to_try(option)) for option in KITS[name].options}
    return st.fixed_dictionaries(chosen).map(lambda options: pipworks.load(name, **options))


any_game = st.one_of([any_options(name) for name in KITS])


def random_roll(position, rng):
    rolls, odds = zip(*position.rolls(), strict=True)
    return rng.choices(rolls, odds)[0]


def random_record(game, seed, moves=400):
    """A game of uniformly random moves that ends finished, or with a move due."""
    rng, record = random.Random(seed), pipworks.Record(game)
    while not record.result:
        if record.position.rolls():
            record.roll(random_roll(record.position, rng))
        if record.ply == moves:
            break
        record.play(rng.choice(record.position.moves()))
    return record


def positions(games=any_game):
    """Positions from random play under any options, in which a move is due."""
    records = st.builds(random_record, games, st.integers(0, 10**6), st.integers(0, 250))
    return records.map(lambda record: [each for each in record.positions if each.moves()][-1])
