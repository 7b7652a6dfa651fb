"""What teaches by the engine: hints, reviews, their reasons, and puzzles."""
