"""Measure the targets. Run it with `./dev bench`. It exits with 1 if one is missed."""

import argparse
import platform
import sys
import tempfile
from pathlib import Path

from tools.benchmarks import (
    kernels,
    levels,
    plans,
    readable,
    research,
    site,
    thinking,
    webassembly,
)
from tools.benchmarks.rows import Row
from tools.benchmarks.serving import crowd, listings, pairing, priorities, rates

PARTS = (
    "readable",
    "kernels",
    "thinking",
    "plans",
    "levels",
    "moves",
    "crowd-cpu",
    "crowd-languages",
    "crowd-games",
    "priorities",
    "pairing",
    "listings",
    "lab",
    "envs",
    "webassembly",
    "site",
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=(*PARTS, "crowd"), help="crowd is its three parts")
    parser.add_argument("--seconds", type=float, default=5, help="time for each side of each row")
    parser.add_argument("--hue-yardstick", type=Path, metavar="FILE.c", default=kernels.YARDSTICK)
    given = parser.parse_args()
    scratch = tempfile.TemporaryDirectory()
    folder = Path(scratch.name)
    parts = (
        readable.rows(given.seconds),
        kernels.rows(given.seconds, given.hue_yardstick),
        thinking.rows(),
        plans.rows(),
        levels.rows(),
        rates.rows(folder, given.seconds),
        crowd.cpu_rows(folder),
        crowd.language_rows(folder),
        crowd.game_rows(folder),
        priorities.rows(folder),
        pairing.rows(folder),
        listings.rows(folder),
        research.lab_rows(),
        research.environment_rows(given.seconds),
        webassembly.rows(given.seconds),
        site.rows(folder),
    )
    print(f"Python {platform.python_version()} on {platform.machine()}")
    measured: list[Row] = []
    for name, rows in zip(PARTS, parts, strict=True):
        for row in rows if given.only in (None, name, name.partition("-")[0]) else ():
            print(row, flush=True)
            measured.append(row)
    scratch.cleanup()
    return int(not all(row.is_met for row in measured))


if __name__ == "__main__":
    sys.exit(main())
