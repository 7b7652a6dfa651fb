import sys

from tests.support.commands import run
from tests.support.games import ROOT


def test_the_tests_leave_an_exported_database_and_repository_alone(tmp_path):
    shown = "import os, tests.conftest; print(sorted({'PIPWORKS_DB', 'GIT_DIR'} & {*os.environ}))"
    exported = {"PIPWORKS_DB": str(tmp_path / "real.db"), "GIT_DIR": str(tmp_path)}
    assert run("-c", shown, command=[sys.executable], cwd=ROOT, **exported).stdout == "[]\n"
