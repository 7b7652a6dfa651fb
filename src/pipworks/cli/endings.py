"""How a command ends when it cannot finish: with one line, and with nothing left half written."""

import errno
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from pipworks.cli.outputs import discard_stdout
from pipworks.core.errors import PipworksError
from pipworks.terminal.wrapping import diagnostic

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def ending_clearly() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            _flush()
    except PipworksError as error:
        sys.exit(diagnostic(str(error)))
    except BrokenPipeError:
        sys.exit(1)
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        sys.exit(diagnostic(f"cannot write {error.filename or 'the output'}: {error.strerror}"))


def _flush() -> None:
    """Python would do it on leaving, too late for a failure to be told in our words."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        discard_stdout()
        raise


@contextmanager
def unwinding_on_signals() -> Iterator[None]:
    """A signal to stop then removes temporary files and saves a game, as Ctrl-C does."""
    is_main = threading.current_thread() is threading.main_thread()
    with ExitStack() as stack:
        for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if is_main else ():
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) == signal.SIG_DFL:  # Not so under nohup.
                signal.signal(number, lambda number, _: sys.exit(128 + number))
                stack.callback(signal.signal, number, signal.SIG_DFL)
        yield
