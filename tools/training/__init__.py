"""Learning the shipped weights by self-play. Every script is seeded."""
