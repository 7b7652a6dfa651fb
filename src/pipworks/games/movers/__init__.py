"""Movers & Builders. M1 to M12 in the comments are the rulings in docs/movers.md."""
