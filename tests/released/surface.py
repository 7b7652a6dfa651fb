"""Everything that a program may depend on, as lines of text.

`python -m tests.released.surface` prints them.
"""

import inspect
import re
import tempfile
from contextlib import closing

import typer

import pipworks
from pipworks import envs
from pipworks.cli import app
from pipworks.core.options import spelled
from pipworks.games import KITS
from pipworks.server.app import ROUTERS, create_app
from pipworks.server.settings import Settings
from pipworks.server.storage.database import Database
from tests.support.games import ROOT

MANUAL = "".join(
    (ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("python.md", "environments.md")
)
DOCUMENTED = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", MANUAL))))


def surface():
    lines = [*python_names(), *options(), *command_line(typer.main.get_command(app)), *routes()]
    return sorted(set(lines))


def python_names():
    for module in (pipworks, envs, *(getattr(envs, name) for name in envs.__all__)):
        for name in module.__all__:
            thing, path = getattr(module, name), f"python {module.__name__}.{name}"
            yield path
            yield from parameters(path, thing)
            if inspect.isclass(thing):
                yield from members(path, thing)
    yield from (f"python level {number} is {name}" for number, name in enumerate(pipworks.LEVELS))


def members(path, kind):
    own = [base for base in kind.__mro__ if base.__module__.startswith("pipworks")]
    yield from (f"{path} is a {base.__name__}" for base in own[1:] if base.__name__ in DOCUMENTED)
    names = {name for base in own for name in [*vars(base), *inspect.get_annotations(base)]}
    names |= set(re.findall(r"self\.(\w+)", inspect.getsource(kind)))
    for name in names & DOCUMENTED:
        yield f"{path}.{name}"
        yield from parameters(f"{path}.{name}", getattr(kind, name, None))


def parameters(path, thing):
    made_by_users = inspect.isclass(thing) and inspect.isfunction(thing.__init__)
    if not (inspect.isfunction(thing) or (made_by_users and not inspect.isabstract(thing))):
        return
    listed = [each for each in inspect.signature(thing).parameters.values() if each.name != "self"]
    for number, each in enumerate(listed):
        place = number if each.kind < each.VAR_POSITIONAL else each.kind.description
        default = "" if each.default is each.empty else f"={each.default!r}"
        yield f"{path}({place}: {each.name}{default})"


def options():
    for name, kit in KITS.items():
        for option in kit.options:
            yield f"option {name} {option.name} defaults to {spelled(option.default)}"
            few = (
                option.values
                if len(option.values) < 10
                else option.values[:: len(option.values) - 1]
            )
            yield from (f"option {name} {option.name}={spelled(value)}" for value in few)


def command_line(command, path="command pipworks"):
    yield path
    for each in command.params:
        yield from (f"{path} {flag}{' (required)' * each.required}" for flag in each.opts)
        if each.envvar:
            yield f"{path} ${each.envvar}"
    for name, child in getattr(command, "commands", {}).items():
        yield from command_line(child, f"{path} {name}")


def routes():
    with tempfile.TemporaryDirectory() as folder, closing(Database(f"sqlite:///{folder}/db")) as db:
        described = create_app(db, Settings()).openapi()
    for path, methods in described["paths"].items():
        yield from (f"route {method.upper()} {path}" for method in methods if path[:4] != "/ui/")
    for route in (route for router in ROUTERS for route in router.routes):
        if not route.path.startswith("/ui/"):
            yield f"route {min(getattr(route, 'methods', ['WS']))} {route.path}"
    for name, schema in described["components"]["schemas"].items():
        for field in schema.get("properties", ()):
            yield f"field {name}.{field}{' (required)' * (field in schema.get('required', ()))}"


if __name__ == "__main__":
    print(*surface(), sep="\n")
