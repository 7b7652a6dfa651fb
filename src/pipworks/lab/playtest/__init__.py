"""A playtest: a game's variants played by the computer, and what is measured in them."""
