"""Worker processes that never outlive their parent."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection

_MOST_ON_WINDOWS = 61


def usable_cores() -> int:
    """Those that this process may run on, which in a container may be few of the machine's."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def possible_workers(wanted: int) -> int:
    return min(wanted, _MOST_ON_WINDOWS) if sys.platform == "win32" else wanted


class Pool(ProcessPoolExecutor):
    def __init__(self, size: int, niceness: int = 5) -> None:
        """The nicer its workers, the more they give way to other processes."""
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        super().__init__(
            possible_workers(size), context, _start_worker, (self._lifeline[0], niceness)
        )

    def close(self) -> None:
        """End the workers at once, even in the middle of a thought or a compilation."""
        for end in self._lifeline:
            end.close()
        if self._result_queue:  # Or half a result from a worker would be waited on for ever.
            self._result_queue._writer.close()  # type: ignore[attr-defined]
        self.shutdown(cancel_futures=True)


def _start_worker(lifeline: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_when_cut, args=[lifeline], daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    """Nothing is sent on it. It closes when the parent says so, or is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
