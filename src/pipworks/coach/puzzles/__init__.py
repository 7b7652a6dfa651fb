"""Puzzles: finding them in games, rating them, and those that Pipworks ships."""
