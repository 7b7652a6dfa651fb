"""Clubs: their members, challenges, tournaments and ladders, and the pages that follow them."""
