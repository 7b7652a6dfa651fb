import gc
import sys
import unicodedata
from functools import partial

import pytest

import pipworks
from pipworks.games import load_written
from pipworks.games.movers.rules.terrain import Terrain
from tests.support.commands import run
from tests.support.games import ROOT, STUCK

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")


@pytest.mark.slow
def test_no_parser_costs_more_than_its_input_warrants():
    done = run("-m", "tests.formats.scaling", command=[sys.executable], cwd=ROOT)
    assert (done.returncode, done.stdout) == (0, "")


def test_that_check_catches_a_quadratic_parser():
    from tests.formats.scaling import ACCENTS, grows_too_fast

    assert grows_too_fast(partial(unicodedata.normalize, "NFC"), ACCENTS * 600, ACCENTS * 6000)


def test_many_boards_do_not_stay_in_memory():
    for number in range(400):
        game = load_written(STUCK.replace("stuck", f"board{number}"))
        assert isinstance(game.start().with_roll("63").moves()[0], pipworks.Move)
    gc.collect()
    assert sum(type(each) is Terrain for each in gc.get_objects()) < 250
