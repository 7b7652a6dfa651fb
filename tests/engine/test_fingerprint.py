import json

import pytest

from tests.engine.fingerprint import FILE, GAMES, search

LINES = list(map(json.loads, FILE.read_text().splitlines()))


@pytest.mark.parametrize("game", GAMES)
def test_the_search_finds_the_same_moves_and_scores_by_the_same_work(game):
    own = [line for line in LINES if line["asked"]["game"] == game]
    assert own
    assert [search(**line["asked"]) for line in own] == [line["found"] for line in own]
