"""A club's arithmetic: pairings, standings and ratings, as pure functions of the results."""
