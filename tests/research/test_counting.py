import numpy as np
import pytest

import pipworks
from pipworks.core.compiled.batch import new_batch
from pipworks.core.contracts.lab import CHOICES, ENDING, GOING, TURNS
from pipworks.games import kit_of


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("hue(size=6)", "D1...../....../....../.B2..../.L2..../...... D 0000000 60"),
        ("movers", "c3,c3,c3,d2 s,s c3,c3,c3,b2 s,s - - LM -"),
        ("movers", "c3,c3,c3,d2 s,s c3,c3,c3,b2 s,s - - DB 63"),
    ],
)
def test_a_counted_game_begins_at_the_start_given_and_uses_its_roll(name, text):
    game = pipworks.load(name)
    simulator, position = kit_of(game).require_lab().simulator(game), game.parse(text)
    script, rows, heat = (np.zeros(shape, np.int64) for shape in ((40, 2), (1, 64), (8, 64)))
    simulator.count(new_batch(0, 1, 1, len(script)), script, False, rows, heat, position)
    choices = 0
    for roll, action in script[: rows[0, TURNS]].tolist():
        if position.rolls():
            position = position.with_roll(position.rolls()[roll][0])
        choices += len(position.moves())
        position = position.play(simulator.move_of(position, action))
    assert rows[0, CHOICES] == choices > 0
    assert (rows[0, ENDING] != GOING) == bool(position.result)
