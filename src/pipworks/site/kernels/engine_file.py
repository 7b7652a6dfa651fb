"""Writing one game's engine for the site. `build.py` runs this, with the game and the file."""

import inspect
import io
import sys
from pathlib import Path
from zipfile import ZIP_LZMA, ZipFile, ZipInfo

from pipworks.coach.wins import prover_of
from pipworks.core.compiled.weights import read_weights
from pipworks.core.contracts.effort import Effort
from pipworks.core.files import write_bytes
from pipworks.games import KITS, load_written
from pipworks.site.kernels.compiler import Compiler
from pipworks.site.kernels.runtime import MODULE, name_in_package


def zipped(members: dict[str, bytes]) -> bytes:
    """Without dates, so that the same engine is the same file, which browsers need not fetch."""
    with ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(ZipInfo(name), content, ZIP_LZMA)
    return data.getvalue()


def _members(name: str) -> dict[str, bytes]:
    """Only the entries that searching and proving call are compiled."""
    compiler = Compiler()
    engine, game = KITS[name].require_computer().engine(), load_written(name)
    engine.prepare(game)
    if game.start().rolls():
        engine.chance(game.start(), Effort(work=1))
    if prover := prover_of(game):
        prover.winning_moves(game.start(), 1)
        prover.loses_within(game.start(), 1)
    members = {MODULE: compiler.module()}
    for path in sorted(Path(inspect.getfile(type(engine))).parent.glob("*.npz")):
        for network, parents in read_weights(path).items():
            member = f"{name_in_package(path)}/{network}/{parents.shape[1]}"
            members[member] = parents.astype("<i2").tobytes()
    return members


if __name__ == "__main__":
    write_bytes(sys.argv[2], [zipped(_members(sys.argv[1]))])
