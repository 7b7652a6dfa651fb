"""The page's scripts and styles. A page asks for a hundred, so each is read and compressed once."""

import gzip
import hashlib
import mimetypes
import os
from contextlib import suppress
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

mimetypes.add_type("text/javascript", ".js")  # Windows' registry often says text/plain.


class _Asset:
    def __init__(self, file: Path) -> None:
        self._file, self._modified = file, file.stat().st_mtime_ns
        self._type = mimetypes.guess_type(file)[0] or "text/plain"
        self._plain = file.read_bytes()
        self._compressed = gzip.compress(self._plain, mtime=0)
        self._tag = f'"{hashlib.sha256(self._plain).hexdigest()[:16]}"'

    def is_current(self) -> bool:
        with suppress(OSError):
            return self._file.stat().st_mtime_ns == self._modified
        return False

    def answer(self, scope: Scope) -> Response:
        asked, headers = Headers(scope=scope), {"ETag": self._tag, "Vary": "Accept-Encoding"}
        if self._tag in asked.get("if-none-match", ""):
            return Response(None, 304, headers)
        if "gzip" not in asked.get("accept-encoding", ""):
            return Response(self._plain, 200, headers, self._type)
        return Response(self._compressed, 200, headers | {"Content-Encoding": "gzip"}, self._type)


class Assets(StaticFiles):
    """Starlette finds a file, or refuses its path. From then on it is served from memory."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder)
        self._folder = folder.resolve()
        self._assets: dict[str, _Asset] = {}

    async def get_response(self, path: str, scope: Scope) -> Response:
        asset = self._assets.get(path)
        if asset and scope["method"] == "GET" and asset.is_current():
            return asset.answer(scope)
        return await super().get_response(path, scope)

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        file = Path(full_path).resolve()
        asset = self._assets[str(file.relative_to(self._folder))] = _Asset(file)
        return asset.answer(scope)
