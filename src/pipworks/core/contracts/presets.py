"""Sets of options that have a name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Preset:
    """House rules that we found with the lab, and recommend. They are not the author's."""

    name: str
    """It stands for `game` wherever a game's text is read."""
    title: str
    game: str
    pitch: str
    """What it does for a player, in a sentence or two."""
    retired: bool = False
    """Its name and its stored games still read, but nothing offers it."""
