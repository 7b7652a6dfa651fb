"""What every feature shows of a game or a position, as dataclasses that `to_json` writes."""
