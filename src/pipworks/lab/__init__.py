"""Playtests and matches: many games played by the computer, and what they show."""
