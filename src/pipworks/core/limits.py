"""The largest things that Pipworks accepts."""

REQUEST_BYTES = 1024 * 1024
HEADER_BYTES = 64 * 1024
RECORD_BYTES = 100 * 1024 * 1024
IMPORT_BYTES = 10 * 1024 * 1024
"""A file of games for the static site to keep."""
BOARD_BYTES = 64 * 1024
MOVES = 20_000
VARIATION_DEPTH = 50
RECORD_PARTS = 10 * MOVES
"""A game's tags, comments and lines: room for each roll, move and comment on a line of its own."""
TURN_CAP = 5000
"""Where a game that is played unattended is cut off, unless another cap is asked for."""
TAKE_BACK_MOVES = 200
"""How far back a take-back looks for a move to undo, past forced passes."""
NAME_LENGTH = 40
NOTATION_LENGTH = 8192
THINKING_SECONDS = 60
MESSAGE_LENGTH, MESSAGES = 300, 1000
