"""A whole game made by following docs/extending.md, with only the parts that a kit must have."""
