"""The guide, the lessons and the rulebook of In-Hue-Ence."""
