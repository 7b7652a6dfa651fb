"""Running the lab's commands."""

import json

from tests.support.commands import invoke
from tests.support.games import SHUFFLED

CUSTOM = f"movers(board={SHUFFLED})"
ONE_FROM_HOME = "a1,c3,c3,c3 s,s s,s,s,s s,s a1:a2 a1:b2 DM 43"


def lab(tmp_path, *arguments, command="lab", workers=1):
    options = ("--workers", workers, "--json", tmp_path / "out.json", "--force")
    done = invoke(command, *arguments, *options, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    return done, json.loads((tmp_path / "out.json").read_text())
