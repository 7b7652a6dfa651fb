"""Where Pipworks keeps a user's games."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """`PIPWORKS_DATA`, or the system's usual place. It may not exist yet."""
    chosen = os.environ.get("PIPWORKS_DATA")
    return Path(chosen).absolute() if chosen else platformdirs.user_data_path("pipworks", False)
