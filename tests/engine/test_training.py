"""A network as it is learned, stored and read by a kernel."""

import sys
from itertools import islice

import numba
import numpy as np
import pytest

from pipworks.core.compiled.jit import allocate, struct
from pipworks.core.compiled.network import Layout, feature, forward
from pipworks.core.compiled.weights import read_weights
from pipworks.games.hue.engine import adapter as hue
from pipworks.games.movers.engine import adapter as movers
from tools.training.fitting import Learner, fit_values
from tools.training.runs import Run

LAYOUT = Layout(width=16)
OUTPUT, BIAS = LAYOUT.grid((1,), "-"), LAYOUT.grid((1,), "-")
FIRST, SECOND = LAYOUT.grid((2, 3), "0 01 0*1"), LAYOUT.grid((2,), "0")
TURN = struct(features=("u2", 4), size="i2", prior="f4", target="f4")


def exclusive_or():
    """No sum of weights gives these targets, so they need the hidden layer."""
    rows = [
        ((0, 1, FIRST[0] + 3 * a + c, SECOND[0] + b), 4, 0.1, 0.5 if a != b else -0.5)
        for a, b, c in np.ndindex(2, 2, 3)
    ]
    return np.array(rows, TURN)


def train(folder, monkeypatch, generations=None):
    monkeypatch.setattr(sys, "argv", ["train", str(folder)])
    run = Run(None, folder / "weights.npz")
    learner = Learner(LAYOUT, run.rng(0), 0.3)
    for number, rate in islice(run.generations([1e-2, 1e-2, 1e-3], value=learner), generations):
        window = run.window("turns", number, exclusive_or(), 2)
        fit_values(learner, window, 300_000, rate, run.rng(number))
    return read_weights(folder / "weights.npz")["value"]


@numba.njit
def judge(held, a, b, c):
    features = np.array([0, 1, feature(FIRST, (a, c)), feature(SECOND, (b,))])
    return np.tanh(0.1 + forward(held[0].weights, features, 4))


def test_a_kernel_reads_what_was_learned(tmp_path, monkeypatch):
    held = allocate(struct(weights=LAYOUT.table), 1)
    held["weights"] = LAYOUT.weights(train(tmp_path, monkeypatch))
    judged = [judge(held, *place) for place in np.ndindex(2, 2, 3)]
    assert judged == pytest.approx(exclusive_or()["target"].tolist(), abs=0.03)


def test_a_run_that_is_stopped_and_resumed_learns_the_same_weights(tmp_path, monkeypatch):
    whole = train(tmp_path / "whole", monkeypatch)
    assert not np.array_equal(train(tmp_path / "cut", monkeypatch, generations=2), whole)
    assert np.array_equal(train(tmp_path / "cut", monkeypatch), whole)


def test_the_shipped_weights_are_under_two_megabytes():
    assert hue.WEIGHTS.stat().st_size + movers.WEIGHTS.stat().st_size < 2_000_000


def test_weights_that_were_learned_for_other_features_are_refused():
    with pytest.raises(ValueError, match="other features"):
        LAYOUT.weights(np.zeros((2, LAYOUT.width), np.int16))
