"""A Dask cluster on loopback."""

import re
import subprocess
import sys
from contextlib import ExitStack, contextmanager

from tests.support.servers import wait_for


@contextmanager
def cluster(folder, size=2):
    """Its scheduler's address, and its workers' processes."""
    with ExitStack() as stack:

        def dask(program, *arguments):
            command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *arguments]
            command += ["--host=127.0.0.1", "--no-dashboard"]
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": folder}
            process = stack.enter_context(subprocess.Popen(command, **quiet))
            stack.callback(process.kill)
            return process

        note = folder / "scheduler.json"
        dask("scheduler", "--port=0", "--dashboard-address=127.0.0.1:0", f"--scheduler-file={note}")
        address = wait_for(lambda: note.exists() and re.search('tcp://[^"]+', note.read_text()))[0]
        yield address, [dask("worker", address, "--nthreads=1", "--no-nanny") for _ in range(size)]
