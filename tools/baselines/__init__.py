"""Frozen opponents to measure the engine against. Improving one would spoil the comparison."""
