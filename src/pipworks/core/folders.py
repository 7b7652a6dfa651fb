"""Where Pipworks keeps a user's games."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """`PIPWORKS_DATA`, or the system's usual place. It may not exist yet."""
    chosen = os.environ.get("PIPWORKS_DATA")
    return Path(chosen).absolute() if chosen else platformdirs.user_data_path("pipworks", False)


def cache_folder() -> Path:
    """`PIPWORKS_CACHE`, or the system's usual place. All that is in it can be made again."""
    chosen = os.environ.get("PIPWORKS_CACHE")
    return Path(chosen).absolute() if chosen else platformdirs.user_cache_path("pipworks", False)
