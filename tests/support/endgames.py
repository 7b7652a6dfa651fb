"""Positions in which the side to play has as good as won, but not at once."""

OVERWHELMING = "D1....D1/....../....../....../R6R6R6R6../.L6L6L6L6. L 4888888 0"
