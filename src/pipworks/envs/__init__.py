"""Environments for research. docs/environments.md describes them.

Each module is loaded when it is first used, since they need Numba and perhaps an extra.
"""

import importlib
from types import ModuleType

__all__ = ["batched", "encoding", "gymnasium", "openspiel", "pettingzoo"]


def __getattr__(name: str) -> ModuleType:
    if name in __all__:
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
