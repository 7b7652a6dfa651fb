"""`pipworks site`, step by step."""

import json
import lzma
import re
import shutil
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from itertools import product
from pathlib import Path

from pipworks.app.rendering import WEB, Page
from pipworks.core.extras import require_extra
from pipworks.games import KITS, load_written
from pipworks.games.rule_sets import variant
from pipworks.locale import catalogue_files, language_named, language_names
from pipworks.locale.catalogues import keys_only_in, page_script
from pipworks.printing.choices import INKS, PAPERS
from pipworks.site import licences, pyodide, runtime
from pipworks.site.folder import SERVICE_WORKER, integrity, require_writable, write_site
from pipworks.site.prerendering import named_games, prerendered, short_hash
from pipworks.site.runtime import files_in
from pipworks.site.worker.addresses import GAME_FILE, Site, in_language

_HERE = Path(__file__).parent
_SERVERS_OWN = re.compile("(clubs|players|push)/|css/club")
_NOT_IN_THE_PAGE = re.compile(rf"web/static/({_SERVERS_OWN.pattern})|.*\.(py|html)$")
_NOT_IN_THE_WORKER = re.compile(r"server/|.*\.js$")
_DOC_COMMENT = re.compile(rb"^ */\*\*(?:(?!\*/).)*\*/\r?\n", re.DOTALL | re.MULTILINE)


def build_site(
    target: Path,
    pyodide_folder: Path | None = None,
    server: str | None = None,
    with_pdfs: bool = True,
    say: Callable[[str], None] = lambda news: None,
    force: bool = False,
) -> dict[str, bytes]:
    """Write the site, and return its files. `say` is told of whatever takes a while."""
    require_extra("site", "ziglang")
    require_writable(target, ["index.html", GAME_FILE, *_root_files()], force)
    source = pyodide.checked(pyodide_folder) if pyodide_folder else pyodide.from_npm()
    stems = _pdf_stems() if with_pdfs else {}
    with ThreadPoolExecutor(1) as pool:  # It mostly waits for other processes.
        making = pool.submit(_python_files, source, say)
        if stems:
            say("Printing the PDFs.")
        pdfs = printed(stems)
        python = making.result()
    files = site_files(source, python, server, stems, pdfs)
    write_site(target, files, force)
    return files


def _python_files(source: Path, say: Callable[[str], None]) -> dict[str, bytes]:
    from pipworks.site.kernels.build import build_engines  # It loads Numba.

    engines = build_engines(on_compiling=lambda: say("Compiling the engines, this first time."))
    if not (node := shutil.which("node")):
        say("Node.js is not installed, so each page will take some seconds longer to start.")
    files = runtime.runtime_files(source, runtime.product_files(), node)
    return files | {f"{name}-engine": path.read_bytes() for name, path in engines.items()}


def site_files(
    source: Path,
    python: Mapping[str, bytes],
    server: str | None,
    stems: Mapping[str, str],
    pdfs: Mapping[str, bytes],
) -> dict[str, bytes]:
    """Whatever a file names comes before it, so the folder is a whole site as it is written."""
    paths = {part: f"python/{part}-{short_hash(python[part])}.bin" for part in sorted(python)}
    python, scripts = dict(python), {}
    for code, file in catalogue_files().items():
        python[part := f"{code}-language"] = _packed_language(code, file)
        paths[part] = in_language(f"{short_hash(python[part])}.bin", code)
        unused = keys_only_in(code, file, _NOT_IN_THE_PAGE)
        scripts[f"locale/{code}.js"] = page_script(code, file, unused)
    shared = {n: each for n, each in files_in(WEB / "static").items() if not _SERVERS_OWN.match(n)}
    own = shared | files_in(_HERE / "static")
    assets = {name: _without_doc_comments(name, own[name]) for name in own} | scripts
    # Some hosts do not know the ending .mjs, and a browser would then refuse the script.
    assets["local/pyodide.js"] = (source / pyodide.LOADER).read_bytes()
    root, parts = _root_files(), licences.parts(with_fonts=bool(pdfs))
    texts = {part.file: part.text for part in parts}
    everything = runtime.tarred(assets | root | texts) + json.dumps([paths, server, stems]).encode()
    sizes = {part: (paths[part], len(python[part])) for part in paths}
    site = Site(
        f"static-{short_hash(everything)}", server, stems, sizes, languages=language_names()
    )
    notices = Page("licences.html", {"parts": parts})
    pages = {
        name: _marked(text, f"{site.assets}/{name}")
        for name, text in prerendered(site, {"/licences": notices}).items()
    }
    script = root.pop(SERVICE_WORKER)
    files = {paths[part]: python[part] for part in paths} | texts | root | dict(pdfs)
    files |= {f"{site.assets}/{name}": contents for name, contents in assets.items()}
    files |= sorted(pages.items(), key=lambda page: page[0].endswith(".html"))
    hashes = {name: integrity(files[name]) for name in files}
    build = json.dumps({"name": site.assets, "files": hashes})
    # Without .nojekyll, GitHub Pages leaves out the files whose names open with an underscore.
    return files | {
        ".nojekyll": b"",
        SERVICE_WORKER: f"const BUILD = {build};\n".encode() + script,
    }


def _without_doc_comments(name: str, contents: bytes) -> bytes:
    """They are a fifth of our scripts, and a plain host may not compress."""
    is_ours = name.endswith(".js") and not name.startswith("vendor/")
    return _DOC_COMMENT.sub(b"", contents) if is_ours else contents


def _packed_language(code: str, file: Path) -> bytes:
    """As `worker/locale.py` reads it."""
    language, unused = language_named(code), keys_only_in(code, file, _NOT_IN_THE_WORKER)
    messages = {key: forms for key, forms in language.messages.items() if key not in unused}
    packed = asdict(replace(language, messages=messages))
    return lzma.compress(json.dumps(packed, ensure_ascii=False).encode())


def _root_files() -> dict[str, bytes]:
    return files_in(WEB / "root") | files_in(_HERE / "root")


def _marked(text: str, mark: str) -> bytes:
    """So that a page can be told from the index page, which some hosts send for a missing file."""
    return text.replace("</head>", f'<meta name="build" content="{mark}">\n</head>', 1).encode()


def _pdf_stems() -> dict[str, str]:
    stems = {}
    for name in (name for name, kit in KITS.items() if kit.book):
        for game in named_games(name):
            words = "".join(c if c.isalnum() else " " for c in variant(load_written(game), 40))
            stems[game] = "pdfs/" + "-".join([name, *words.lower().replace("×", "x").split()])
    return stems


def printed(
    stems: Mapping[str, str], papers: Iterable[str] = PAPERS, inks: Iterable[str] = INKS
) -> dict[str, bytes]:
    from pipworks.printing.sets import print_set  # It loads the PDF library.

    return {
        in_language(f"{stems[game]}-{paper}-{ink}.pdf", code): print_set(
            load_written(game), paper, ink, "auto", code
        ).pdf
        for game, paper, ink, code in product(stems, papers, inks, language_names())
    }
