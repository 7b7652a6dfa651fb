"""A game at a table: its events, state, clocks and seats, and the one referee.

The server and the terminal both run on this. It needs no database, web framework or engine.
"""
