"""Worker processes that never outlive their parent."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection


class Pool(ProcessPoolExecutor):
    def __init__(self, size: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._lifeline = context.Pipe(duplex=False)
        super().__init__(size, context, _start_worker, (self._lifeline[0],))

    def close(self) -> None:
        """End the workers at once, even in the middle of a thought or a compilation."""
        for end in self._lifeline:
            end.close()
        self.shutdown(cancel_futures=True)


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    if hasattr(os, "nice"):
        os.nice(5)  # Whatever a person is waiting for comes first.
    threading.Thread(target=_exit_when_cut, args=[lifeline], daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    """Nothing is sent on it. It closes when the parent says so, or is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
