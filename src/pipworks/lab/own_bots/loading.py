"""Running a bot's source and making the bot. Only the bot's own process does this."""

import importlib
import inspect
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from pipworks.core.text import listed, quoted


class UnfitError(Exception):
    """The source runs, but holds no such bot."""


def run_source(source: str) -> ModuleType:
    """A file's own folder comes first among its imports, as when Python runs it."""
    if not source.lower().endswith(".py"):
        sys.path.append(str(Path.cwd()))
        return importlib.import_module(source)
    path, sys.argv = Path(source), [source]
    sys.path.insert(0, str(path.parent))
    module = ModuleType("own_bot" if path.stem in sys.modules else path.stem)
    module.__file__, sys.modules[module.__name__] = source, module
    exec(compile(path.read_bytes(), source, "exec"), vars(module))
    return module


def find(module: ModuleType, name: str) -> Any:
    """With no name, the one thing that the file defines that can choose."""
    bots = {
        key: value
        for key, value in vars(module).items()
        if getattr(value, "__module__", None) == module.__name__ and hasattr(value, "choose")
    }
    if name in vars(module):
        return vars(module)[name]
    if not name and len(bots) == 1:
        return bots.popitem()[1]
    has = f"it has {listed(bots)}" if bots else "it has no class with a method choose(position)"
    raise UnfitError(f"there is no {quoted(name)}: {has}" if name else f"say which bot: {has}")


def make(maker: Any, seed: int, seconds: float | None) -> Any:
    bot = maker
    if inspect.isclass(maker) or (callable(maker) and not hasattr(maker, "choose")):
        offered = {"seed": seed} | ({"seconds": seconds} if seconds else {})
        wanted = inspect.signature(maker).parameters
        bot = maker(**{key: value for key, value in offered.items() if key in wanted})
    if not callable(getattr(bot, "choose", None)):
        raise UnfitError("it has no method choose(position)")
    return bot
