"""The guide, the lessons, the rulebook and the strategy of In-Hue-Ence."""
