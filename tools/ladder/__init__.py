"""Measuring the rating scales, and checking them on other seeds."""
