"""The guide, the lessons, the rulebook and the strategy of Movers & Builders."""
