"""For a real table: rulebooks, printing and the board editor."""
