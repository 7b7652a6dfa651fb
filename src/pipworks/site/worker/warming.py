"""What Python does once, when the site is built, before its memory is saved for every worker."""

import compileall
import gc
import importlib
import re
import sys
import zipimport
from collections.abc import Collection
from pathlib import Path
from zipfile import ZipFile

from pipworks.app.rendering import WEB, templates
from pipworks.app.views.game import facts_of
from pipworks.app.views.position import view_of
from pipworks.games import KITS
from pipworks.games.rule_sets import rule_sets

STDLIB = "stdlib.zip"
_OF_NO_USE = re.compile(
    r"(_pyrepl|dbm|email|http|pydoc_data|sqlite3|unittest|wsgiref|xmlrpc)/"
    r"|encodings/(?!(utf|cp1252|cp437|latin_1|ascii|idna|.*unicode_escape))"
    r"|(_pydatetime|_pyio|doctest|ftplib|imaplib|smtplib|mailbox|optparse|pdb|pickletools|pydoc)\.py"
)


def warm() -> None:
    """It leaves on the disk only what is yet to be read: data, and other modules as bytecode."""
    importlib.import_module("pipworks.site.worker.main")
    templates.auto_reload = False
    for name in templates.list_templates():
        templates.get_template(name)
    for kit in KITS.values():
        for each in rule_sets(kit):
            facts_of(each.game)
            view_of(each.game.start())
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    for path in list(WEB.parents[1].rglob("*.py")):
        if str(path) not in loaded:
            compileall.compile_file(Path(path), quiet=1, legacy=True)
        path.unlink()
    _write_rest_of_stdlib(loaded)
    gc.collect()
    gc.freeze()


def _write_rest_of_stdlib(loaded: Collection[str | None]) -> None:
    path = Path(re.__file__).parents[1]
    with ZipFile(path) as whole, ZipFile(WEB.parents[1] / STDLIB, "w") as rest:
        for member in whole.infolist():
            if f"{path}/{member.filename}" not in loaded and not _OF_NO_USE.match(member.filename):
                rest.writestr(member, whole.read(member))
    zipimport.zipimporter(str(path)).invalidate_caches()  # It is read afresh, once it is needed.
