"""Playing a job's shards here, in other processes or on a Dask cluster, and adding them up."""

import socket
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    wait,
)
from contextlib import closing, contextmanager
from itertools import chain, islice

from pipworks.core.errors import PipworksError
from pipworks.core.extras import require_extra
from pipworks.core.processes import Pool
from pipworks.core.text import quoted
from pipworks.lab.running.journal import Job, Journal, Shard

_AHEAD = 3  # Shards handed out for each worker, so that none waits and few are lost.
_MOST_DEATHS = 3


class WorkersError(PipworksError):
    pass


def run(
    job: Job, journal: Journal, workers: int, scheduler: str | None, show: Callable[[Journal], None]
) -> None:
    """Play whatever the journal lacks. `show` is given it at first, and after each shard."""
    show(journal)
    with closing(_shards(job, journal.missing(), workers, scheduler)) as shards:
        for shard in shards:
            journal.add(shard)
            show(journal)


def _shards(job: Job, left: Iterator[int], workers: int, scheduler: str | None) -> Generator[Shard]:
    if not scheduler and min(workers, job.shards) == 1:
        yield from map(job.play, left)
        return
    for _ in range(_MOST_DEATHS):
        handed: set[int] = set()
        try:
            with _cluster(scheduler) if scheduler else _local(min(workers, job.shards)) as pool:
                yield from _hand_out(job, left, handed, *pool)
            return
        except BrokenExecutor:
            left = chain(sorted(handed), left)
    raise WorkersError("worker processes keep dying, as they do when memory runs out")


def _hand_out(
    job: Job, left: Iterator[int], handed: set[int], executor: Executor, size: Callable[[], int]
) -> Iterator[Shard]:
    running: set[Future[Shard]] = set()
    while True:
        for number in islice(left, max(0, _AHEAD * size() - len(running))):
            handed.add(number)
            running.add(executor.submit(job.play, number))
        if not running:
            return
        done, running = wait(running, 1, FIRST_COMPLETED)
        for future in done:
            shard = future.result()
            handed.remove(shard.number)
            yield shard


@contextmanager
def _local(workers: int) -> Iterator[tuple[Executor, Callable[[], int]]]:
    with closing(Pool(workers)) as pool:
        yield pool, lambda: workers


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """Dask gives a dead worker's shards to others by itself."""
    require_extra("cluster", "distributed")
    import distributed

    try:
        # A client that fails to connect cannot be closed cleanly, so this knocks first.
        socket.create_connection(distributed.comm.get_address_host_port(address), 10).close()
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise WorkersError(f"cannot reach a Dask scheduler at {quoted(address)}: {error}") from None
    try:
        with client:
            yield client.get_executor(pure=False), lambda: max(1, sum(client.nthreads().values()))
    except PipworksError:
        raise
    except (OSError, RuntimeError, ImportError, CancelledError, distributed.KilledWorker) as error:
        advice = "every worker needs this same release of Pipworks"
        raise WorkersError(f"the cluster failed ({advice}): {error}") from None
