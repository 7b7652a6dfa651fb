"""What Python does once, when the site is built, before its memory is saved for every worker."""

import gc
import importlib
import py_compile
import shutil
import sys
import zipimport
from pathlib import Path

from pipworks.app.rendering import templates_in
from pipworks.app.views.game import facts_of
from pipworks.app.views.position import view_of
from pipworks.games import KITS
from pipworks.games.rule_sets import rule_sets

_STDLIB, _PRODUCT, _PRELOADED = map(Path, ("/stdlib", "/product", "/preloaded"))


def warm(before_unpacking: set[str]) -> None:
    """It turns modules into bytecode, and sets apart those that the memory already holds.

    `before_unpacking` names the modules that a worker needs in order to unpack those.
    """
    importlib.import_module("pipworks.site.worker.main")
    templates = templates_in("en")
    templates.auto_reload = False
    for name in templates.list_templates():
        templates.get_template(name)
    for kit in KITS.values():
        for each in rule_sets(kit):
            facts_of(each.game)
            view_of(each.game.start())
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    loaded = {Path(spec.origin) for spec in specs if spec and spec.origin}
    archive = Path(py_compile.__file__).parent
    # The rest of the standard library is seldom wanted, and its source is smaller.
    for path in (path for path in loaded if archive in path.parents):
        source = _STDLIB / path.relative_to(archive)
        if not source.exists():
            raise ImportError(f"the worker imports {path}, which site/runtime.py leaves out")
        _compile(source, path, source)
    _set_apart_from_stdlib({name.partition(".")[0] for name in before_unpacking})
    for path in list(_PRODUCT.rglob("*.py")):
        folder = _PRELOADED if path in loaded else _PRODUCT
        _compile(path, path, folder / path.relative_to(_PRODUCT))
    zipimport.zipimporter(str(archive)).invalidate_caches()  # A worker has another file there.
    gc.collect()
    gc.freeze()


def _set_apart_from_stdlib(needed_first: set[str]) -> None:
    """A package moves only if all of it is loaded, as the memory knows it by its old place."""
    for path in list(_STDLIB.iterdir()):
        is_loaded = path.suffix == ".pyc" or (path.is_dir() and not any(path.rglob("*.py")))
        if is_loaded and path.stem not in needed_first:
            shutil.move(path, _PRELOADED)


def _compile(source: Path, name: Path, target: Path) -> None:
    py_compile.compile(
        str(source),
        f"{target}c",
        str(name),
        doraise=True,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,  # It holds no date.
    )
    source.unlink()
