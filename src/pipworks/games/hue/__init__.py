"""In-Hue-Ence. H1 to H12 in the comments are the rulings in docs/hue.md."""
