"""The program that a bot runs in.

It reads pickled requests, and answers each with a line of JSON. If it dies instead, `faulthandler`
first writes where it was to the same pipe. That also keeps the time, since it needs no help from
an interpreter that may be stuck.
"""

import faulthandler
import json
import os
import pickle
import reprlib
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from types import FrameType
from typing import Any, NoReturn

from pipworks.core.contracts.engine import Engine
from pipworks.core.game import Move, Position
from pipworks.games import KITS
from pipworks.lab.own_bots import loading
from pipworks.lab.own_bots.places import Frame, is_library
from pipworks.lab.own_bots.seeding import GlobalSeeds
from pipworks.lab.own_bots.watching import FileWatcher

_LONGEST_TEXT, _MOST_WRAPPERS = 300, 10
Answer = dict[str, Any]


class Host:
    def __init__(self) -> None:
        """The pipes move aside, so that the bot reads nothing and prints to standard error."""
        self._requests, self._answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr
        self._deadline = 0.0
        self._maker: Any = None
        self._bot: Any = None
        self._seeds, self._files = GlobalSeeds(), FileWatcher()

    def serve(self) -> None:
        faulthandler.enable(self._answers, all_threads=False)
        self._report_exits()
        self._spare_the_engines()
        while True:
            try:
                limit, name, arguments = pickle.load(self._requests)
            except EOFError:
                return
            self._start_clock(limit)
            try:
                answer = getattr(self, name)(*arguments)
            except BaseException as error:
                answer = _failure(error)
            seconds = limit - self._stop_clock()
            self._send(answer | {"seconds": seconds, "files": self._files.news()})

    def load(self, source: str, name: str, seed: int) -> Answer:
        self._seeds.seed(seed)
        module = loading.run_source(source)
        self._maker = loading.find(module, name)
        if file := getattr(module, "__file__", None):
            self._files.add(file)
        return {"source": file}

    def make(self, seed: int, seconds: float | None) -> Answer:
        self._seeds.seed(seed)
        self._bot = loading.make(self._maker, seed, seconds)
        return {}

    def choose(self, position: Position) -> Answer:
        called: list[FrameType] = []
        sys.setprofile(partial(_note_calls, called))
        try:
            move = self._bot.choose(position)
        except TypeError as error:
            if called or not (code := getattr(self._bot.choose, "__code__", None)):
                raise
            return _failure(error) | {"frames": [(code.co_filename, code.co_firstlineno)]}
        finally:
            sys.setprofile(None)
        frames = [(frame.f_code.co_filename, frame.f_lineno) for frame in called]
        if isinstance(move, Move | str):
            return {"move": str(move)[:8192], "frames": frames}
        return {"fault": f"returned {reprlib.repr(move)}, which is not a move", "frames": frames}

    def _send(self, answer: Answer) -> None:
        print("", json.dumps(answer), sep="\n", file=self._answers, flush=True)

    def _start_clock(self, seconds: float) -> None:
        self._deadline = time.perf_counter() + seconds
        faulthandler.dump_traceback_later(max(seconds, 1e-6), file=self._answers, exit=True)

    def _stop_clock(self) -> float:
        faulthandler.cancel_dump_traceback_later()
        return self._deadline - time.perf_counter()

    def _report_exits(self) -> None:
        leave, own_id = os._exit, os.getpid()

        def leave_a_trace(status: int) -> NoReturn:
            if os.getpid() == own_id:  # And not a process that the bot has forked.
                with suppress(OSError, ValueError):
                    faulthandler.dump_traceback(self._answers, all_threads=False)
            leave(status)

        os._exit = leave_a_trace

    def _spare_the_engines(self) -> None:
        """A bot that asks Pipworks's engine is not charged for loading and compiling it."""
        Engine.prepare = self._free_at_first(Engine.prepare)  # type: ignore[method-assign]
        for name, kit in KITS.items():
            if computer := kit.computer:
                engine = self._free_at_first(computer.engine)
                KITS[name] = replace(kit, computer=replace(computer, engine=engine))

    def _free_at_first(self, work: Callable[..., Any]) -> Callable[..., Any]:
        calls, own_id = set(), os.getpid()

        def call(*arguments: Any, **keywords: Any) -> Any:
            if arguments[:2] in calls or os.getpid() != own_id:
                return work(*arguments, **keywords)
            calls.add(arguments[:2])
            left = self._stop_clock()
            self._send({"is_compiling": True})
            try:
                return work(*arguments, **keywords)
            finally:
                self._start_clock(left)

        return call


def _note_calls(frames: list[FrameType], frame: FrameType, event: str, _: object) -> None:
    """A profiler that stops at the user's code, whose frame keeps the line that it left by."""
    if event == "call":
        frames.insert(0, frame)
        if len(frames) > _MOST_WRAPPERS or not is_library(frame.f_code.co_filename):
            sys.setprofile(None)


def _failure(error: BaseException) -> Answer:
    if isinstance(error, loading.UnfitError):
        return {"fault": str(error), "frames": []}
    stack = traceback.walk_tb(error.__traceback__)
    frames: list[Frame] = [(frame.f_code.co_filename, line) for frame, line in stack]
    words = "".join(traceback.format_exception_only(error)).strip()
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        frames.append((error.filename, error.lineno))
        words = f"{type(error).__name__}: {error.msg}"
    if len(words) > _LONGEST_TEXT:
        words = words[:_LONGEST_TEXT] + "..."
    fault = f"called exit({reprlib.repr(error.code)})" if isinstance(error, SystemExit) else None
    return {"fault": fault or f"raised {words}", "frames": frames[::-1]}


if __name__ == "__main__":
    Host().serve()
