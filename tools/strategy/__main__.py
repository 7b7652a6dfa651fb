"""Play the matches that the strategy guides quote, and write each game's `teaching/strategy.json`.

    python -m tools.strategy [GAME...]

Then `./dev format` brings `docs/rulebooks` up to date. The principles were chosen on seed 1, so the
results that are quoted come from another.
"""

import argparse
import json

import pipworks
from pipworks.games import KITS
from tools.strategy import hue, movers
from tools.strategy.matches import share_of

TRIALS = {"hue": hue.TRIAL, "movers": movers.TRIAL}
_SEED = 2026


def measure(name: str) -> None:
    trial, results = TRIALS[name], dict[str, dict[str, object]]()
    for rules, pairs in trial.pairs.items():
        game = pipworks.load(rules)
        own = results[str(game)] = {}
        for key in trial.ignoring:
            share = share_of(game, trial, key, pairs, _SEED)
            parts = {part: round(float(value), 4) for part, value in vars(share).items()}
            own[key] = {"games": 2 * pairs, "share": parts.pop("value"), **parts}
            print(rules, key, own[key], flush=True)
    strategy = KITS[name].require_book().strategy
    assert strategy
    strategy.matches_file.write_text(json.dumps(results, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(TRIALS))
    for each in parser.parse_args().games:
        measure(pipworks.load(each).name)
