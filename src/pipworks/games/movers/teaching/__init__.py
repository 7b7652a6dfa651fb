"""The guide, the lessons and the rulebook of Movers & Builders."""
