"""What the native engines and those on Pyodide are both asked."""

import random
import time

import pipworks
from pipworks.bots.ratings import effort_of
from pipworks.core.contracts.effort import Effort
from pipworks.core.game import DARK, LIGHT
from pipworks.games import kit_of, load_written
from pipworks.lab.running.players import Entrant, play_out


def self_play(game, turns, seed=0):
    """All that the engine says in a game against itself, with the levels taking turns."""
    rules, rng, said = load_written(game), random.Random(seed), []
    computer, position = kit_of(rules).computer, rules.start()
    engine = computer.engine()
    efforts = [*(effort_of(rules, level) for level in pipworks.LEVELS), computer.analysis]
    while not position.result and len(said) < turns:
        chance = engine.chance(position, Effort(work=100))
        if rolls := position.rolls():
            position = position.with_roll(rng.choices(*zip(*rolls, strict=True))[0])
        effort, also = efforts[len(said) % len(efforts)], rng.choice(position.moves())
        found = engine.search(position, effort, rng.getrandbits(64), 2, also)
        scores = [[str(each.move), round(each.chance, 9)] for each in found]
        said.append([round(chance, 9), scores, engine.work_done])
        position = position.play(found[0].move)
    return said


def opening(game, rating):
    """The first moves of a bot against itself."""
    teams = dict.fromkeys((LIGHT, DARK), (Entrant(str(rating)), 0))
    return [step.text for step in play_out(load_written(game), teams, 0, 0, 8)[0].steps]


def work_by_deadline(game, position, seconds):
    """Of a search with a deadline so far ahead, which may otherwise do 20,000."""
    rules = load_written(game)
    engine, start = kit_of(rules).computer.engine(), rules.parse(position)
    engine.prepare(rules)
    engine.search(start, Effort(work=20_000, deadline=time.perf_counter() + seconds), 0, 3)
    return engine.work_done


def heard_compiling(game):
    heard, rules = [], load_written(game)
    kit_of(rules).computer.engine().prepare(rules, lambda: heard.append(True))
    return bool(heard)


def refusal_of_perft(game):
    try:
        pipworks.perft(load_written(game).start(), 1)
    except pipworks.PipworksError as error:
        return str(error)
