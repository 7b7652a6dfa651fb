"""The baselines as entrants for `pipworks match`."""

import ctypes
import random
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import pipworks
from tools.baselines import hue_judgement, movers_judgement

_DEPTH = 40
_JUDGES: dict[str, Any] = {"hue": hue_judgement.lead, "movers": movers_judgement.lead}


@cache
def compiled(source: Path) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        library = f"{folder}/library.so"
        command = ["gcc", "-O3", "-march=native", "-shared", "-fPIC", str(source), "-o", library]
        subprocess.run(command, check=True)
        return ctypes.CDLL(library)


class CarefulPlayer:
    """Looks one move ahead, by a hand-set judgement that knows what can be captured next."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, position: pipworks.Position) -> pipworks.Move:
        lead, sign = _JUDGES[position.game.name], 1 if position.team == "light" else -1

        def score(move: pipworks.Move) -> float:
            after = position.play(move)
            if after.result:
                return {position.team: 1e6, None: 0}.get(after.result.winner, -1e6)
            return float(sign * lead(after) + self._rng.random() / 100)

        return max(position.moves(), key=score)


class AlphaBetaPlayer:
    """The C program in `hue.c`, for `hue` under its default rules on either size."""

    def __init__(self, seed: int, seconds: float) -> None:
        self._rng, self._seconds = random.Random(seed), seconds
        self._library = compiled(Path(__file__).with_name("hue.c"))

    def choose(self, position: pipworks.Position) -> str:
        out, size = ctypes.create_string_buffer(16), position.game.options["size"]
        limits = (ctypes.c_double(self._seconds), _DEPTH, self._rng.getrandbits(31))
        self._library.choose(size, str(position).encode(), *limits, out)
        return out.value.decode()
