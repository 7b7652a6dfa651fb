"""Put the site's engines and its Python's memory into the tests' cache, by building it once."""

import tempfile
from pathlib import Path

import tests.conftest  # noqa: F401 - it names the cache.
from pipworks.site.build import build_site
from tools.serving import PYODIDE

if __name__ == "__main__" and PYODIDE.exists():
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder), PYODIDE, with_pdfs=False)
