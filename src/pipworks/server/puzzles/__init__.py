"""Puzzles. The server keeps nothing of who solves them."""
