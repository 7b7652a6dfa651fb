"""In-Hue-Ence compiled: the rules again for speed, and the search built on them."""
