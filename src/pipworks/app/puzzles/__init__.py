"""Puzzles. No back end keeps anything of who solves them."""
