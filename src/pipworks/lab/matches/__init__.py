"""Players against each other: a match, a league, and their ratings."""
