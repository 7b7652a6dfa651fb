"""What each engine finds on fixed positions and seeds: its moves, their scores and its work.

A change that is meant to alter play renews the file, and says so in its commit:

    python -m tests.engine.fingerprint
"""

import json
from pathlib import Path

import pipworks
from pipworks.bots.ratings import effort_of
from pipworks.core.contracts.effort import Effort
from pipworks.games import kit_of

FILE = Path(__file__).with_name("fingerprint.jsonl")
GAMES = {
    "hue": (10, 60),
    "hue(size=6)": (0, 20, 45),
    "hue(size=6,distance=king,promotion=before,captured=pool,own_captures=false)": (30,),
    "hue-short": (12,),
    "movers-short": (30,),
    "movers": (0, 30, 81),
    "movers(board=large,doubles=exact)": (120,),
    "movers(crossing=either,centre=any-step,captures=landing)": (26,),
}
"""Each with the turns of a random game at which it is searched."""
STUDY = {"hue": Effort(work=250_000, depth=7), "movers": Effort(work=400_000, depth=3)}
"""Longer searches than any level's, and for several moves."""


def search(game, position, effort, seed):
    rules = pipworks.load(game)
    engine, wanted = kit_of(rules).computer.engine(), 3 if effort == "study" else 1
    limits = STUDY[rules.name] if effort == "study" else effort_of(rules, effort)
    found = engine.search(rules.parse(position), limits, seed, wanted=wanted)
    scores = [[str(each.move), round(each.chance, 6)] for each in found]
    return {"moves": scores, "work": engine.work_done}


def questions():
    from tests.support.games import random_record  # Pyodide runs `search`, and has no Hypothesis.

    for game, turns in GAMES.items():
        for turn in turns:
            position = str(random_record(pipworks.load(game), seed=turn, moves=turn).position)
            for seed, effort in enumerate([*pipworks.LEVELS, "study"], turn):
                yield {"game": game, "position": position, "effort": effort, "seed": seed}


if __name__ == "__main__":
    lines = (json.dumps({"asked": asked, "found": search(**asked)}) for asked in questions())
    FILE.write_text("".join(f"{line}\n" for line in lines))
