"""The matches that the strategy guides quote."""
