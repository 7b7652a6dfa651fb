"""Games at a table: setting one up, playing it, and the lists of them."""
