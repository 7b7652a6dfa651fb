"""Rulebooks and strategy guides."""
