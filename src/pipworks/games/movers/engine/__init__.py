"""Movers & Builders compiled: the rules again for speed, and the search built on them."""
