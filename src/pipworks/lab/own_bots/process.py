"""A bot's process, as its owner sees it."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any, cast

from pipworks.lab.own_bots.places import dumped_frames, place_of
from pipworks.play.errors import ForfeitError

_HOST = [sys.executable, "-P", "-u", "-m", "pipworks.lab.own_bots.host"]
# It leads the bot's process group, and kills it all once its input closes: even if we are killed.
_GUARD = ["/bin/sh", "-c", "read _; kill -s KILL 0"]
_TICK, _GRACE, _TO_COMPILE, _TO_FINISH = 0.1, 10, 900, 1


class BotProcess:
    def __init__(self, folder: Path) -> None:
        self._folder, self._lines = folder, SimpleQueue[bytes]()
        self._guard = None
        self.files: set[tuple[str, str]] = set()
        """Each file that the bot has used, with its digest or `WRITTEN`."""
        apart: dict[str, Any]
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        else:
            self._guard = subprocess.Popen(_GUARD, stdin=subprocess.PIPE, process_group=0)
            apart = {"process_group": self._guard.pid}
        imports = os.pathsep.join(str(Path(each).absolute()) for each in sys.path)
        self._process = subprocess.Popen(
            _HOST,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            # With hashes left to chance, so would the order of a set of texts be.
            env={"PYTHONHASHSEED": "0"} | os.environ | {"PYTHONPATH": imports},
            **apart,
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()

    def _listen(self, answers: IO[bytes]) -> None:
        with answers:
            for line in answers:
                self._lines.put(line)
        self._lines.put(b"")

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, limit: float, request: str, *arguments: object) -> dict[str, Any]:
        """Have `Host` do something within a time limit."""
        try:
            with suppress(OSError):  # If it has died, its last lines say how.
                self._requests.write(pickle.dumps((limit, request, arguments)))
                self._requests.flush()
            answer = self._answer(limit)
        except BaseException:
            self.close(0)
            raise
        self.files.update(map(tuple, answer["files"]))
        if "fault" in answer:
            raise self.failure(answer["fault"], answer["frames"])
        return answer

    def failure(self, reason: str, frames: list[Any]) -> ForfeitError:
        return ForfeitError(reason, place_of([*map(tuple, frames)], self._folder))

    def _answer(self, limit: float) -> dict[str, Any]:
        """The host keeps the time. This counts only in case it cannot, and not while suspended."""
        dump, left = "", limit + _GRACE
        while left > 0:
            try:
                line = self._lines.get(timeout=_TICK)
            except Empty:  # A child of its own may be holding the pipe open.
                left = left - _TICK if self.is_alive else min(left - _TICK, _TICK)
                continue
            if not line:
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(_TO_FINISH)
                break
            try:
                answer: dict[str, Any] = dict(json.loads(line))
            except (ValueError, TypeError):
                dump += line.decode(errors="replace").rstrip("\r\n") + "\n"
                continue
            if "seconds" in answer:
                return answer
            left += _TO_COMPILE
        raise self.failure(self._cause_of_death(dump, limit), dumped_frames(dump))

    def _cause_of_death(self, dump: str, limit: float) -> str:
        status = self._process.poll()
        if status is None or "Timeout (" in dump:
            return f"took longer than the time limit of {limit:g} s"
        if status < 0:
            return f"crashed: {signal.strsignal(-status)}"
        return f"ended its own process, with the status {status}"

    def close(self, patience: float = _TO_FINISH) -> None:
        """It has a moment to close its files. Then it is killed, with all that it has started."""
        with suppress(OSError):
            self._requests.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(patience)
        if guard := self._guard:
            self._guard = None
            guard.communicate(b"\n")
        self._process.kill()
        self._process.wait()
