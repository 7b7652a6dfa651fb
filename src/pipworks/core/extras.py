"""Packages that come with an extra."""

from importlib.util import find_spec

from pipworks.core.errors import PipworksError


class MissingExtraError(PipworksError, ImportError):
    pass


def require_extra(extra: str, *modules: str) -> None:
    if missing := [name for name in modules if find_spec(name) is None]:
        advice = f"in the Pipworks folder, run pip install '.[{extra}]'"
        raise MissingExtraError(f"this needs {missing[0]}, which comes with an extra: {advice}")
