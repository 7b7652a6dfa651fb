"""Live play waits for nothing less urgent, and work that nobody waits for is dropped."""

import asyncio
import gc
import json
import os
import re
import socket
import sys
import threading
import time
from contextlib import ExitStack

import pytest

from pipworks.app.operations import Queue
from pipworks.bots.workers import Workers
from pipworks.server.errors import BusyError
from pipworks.server.runtime import queues
from pipworks.server.runtime.cache import SharedCache
from tests.support.servers import TWO, Server, wait_for

pytestmark = pytest.mark.slow
WITH_ENDLESS_JOBS = """
import time
from pipworks.cli import main
from pipworks.server.runtime.queues import Queues

usual = Queues._in_background
Queues._in_background = lambda self, queue, *job: usual(self, queue, time.sleep, 3600)
main()"""


def in_background(server):
    return float(re.findall(r"^pipworks_chores (\S+)", server.http.get("/metrics").text, re.M)[0])


def test_a_bot_and_a_hint_pass_a_full_queue_which_empties_when_its_clients_leave(tmp_path):
    body = json.dumps({"game": "movers"})
    playtest = (
        "POST /ui/board/playtest HTTP/1.1\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}"
    )
    command = [sys.executable, "-c", WITH_ENDLESS_JOBS]
    with Server("serve", "--port", 0, "--db", tmp_path / "games.db", command=command) as server:
        with ExitStack() as clients:
            for _ in range(queues.MOST_IN_BACKGROUND):
                client = clients.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                client.sendall(playtest.encode())
            wait_for(lambda: in_background(server) == queues.MOST_IN_BACKGROUND)
            assert server.http.get("/print.pdf?game=hue").status_code == 503
            table = server.create("movers", DM="bot:novice", LB="human", LM="human", DB="human")
            state = wait_for(lambda: (state := table.state())["seat"] != "DM" and state)
            assert (
                server.call("coach/hints", game="movers", position=state["position"]).status_code
                == 200
            )
            assert in_background(server) == queues.MOST_IN_BACKGROUND
        wait_for(lambda: in_background(server) == 0)
        assert server.create("hue", **TWO).move("L", 0, "B@c3").status_code == 200


def test_a_cancelled_job_that_is_running_has_its_worker_ended():
    async def cancel_one():
        workers = Workers(1, 0)
        first = await workers.run(os.getpid)
        assert await workers.run(os.getpid) == first
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(workers.run(time.sleep, 3600), 0.1)
        assert await workers.run(os.getpid) != first
        workers.close()

    asyncio.run(cancel_one())


def test_closed_workers_leave_no_thread_to_race_with_pythons_exit():
    async def close_them():
        workers = Workers(2, 0)
        await asyncio.gather(workers.run(os.getpid), workers.run(os.getpid))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(workers.run(time.sleep, 3600), 0.1)
        workers.close()
        return set(threading.enumerate())

    before = set(threading.enumerate())
    assert asyncio.run(close_them()) <= before


@pytest.mark.parametrize("cancellations", [0, 1, 2])
def test_a_job_under_way_ends_in_silence_when_the_workers_close(cancellations, caplog):
    async def close_them():
        workers = Workers(1, 0)
        await workers.run(os.getpid)
        job = asyncio.create_task(workers.run(time.sleep, 3600))
        await asyncio.sleep(0.1)
        for _ in range(cancellations):
            job.cancel()
            await asyncio.sleep(0)
        workers.close()
        await asyncio.wait([job], timeout=20)
        return job.cancelled()

    assert asyncio.run(close_them())
    gc.collect()
    assert caplog.text == ""


def test_a_short_job_goes_ahead_of_the_long_ones_that_wait(monkeypatch):
    async def order_of_work():
        async def run(job, name):
            async with one_worker:
                await asyncio.sleep(0)
                done.append(name)

        monkeypatch.setattr(queues, "usable_cores", lambda: 2)
        monkeypatch.setattr(Workers, "run", staticmethod(run))
        monkeypatch.setattr(queues, "MOST_IN_BACKGROUND", 4)
        own, done, one_worker = queues.Queues(), [], asyncio.Lock()
        long, short = own.in_workers(Queue.LONG), own.in_workers(Queue.BACKGROUND)
        prints = [long(None, f"print {n}") for n in range(3)]
        asked = [*prints, short(None, "review"), short(None, "too many")]
        *_, refusal = await asyncio.gather(*asked, return_exceptions=True)
        return done, type(refusal)

    assert asyncio.run(order_of_work()) == (["print 0", "review", "print 1", "print 2"], BusyError)


def test_an_answer_is_worked_out_once_and_only_while_someone_waits():
    async def ask():
        async def work():
            log.append("begun")
            await may_finish.wait()
            log.append("done")
            return b"PDF"

        async def until_begun(count):
            while log.count("begun") < count:
                await asyncio.sleep(0)

        cache, log, may_finish = SharedCache(1 << 20), [], asyncio.Event()
        leaving, staying = (asyncio.create_task(cache.get("a", work)) for _ in range(2))
        await until_begun(1)
        leaving.cancel()
        may_finish.set()
        assert (await staying, await cache.get("a", work)) == (b"PDF", b"PDF")
        may_finish.clear()
        alone = asyncio.create_task(cache.get("b", work))
        await until_begun(2)
        alone.cancel()
        await asyncio.wait([alone])
        may_finish.set()
        await asyncio.gather(
            *asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True
        )
        return log

    assert asyncio.run(ask()) == ["begun", "done", "begun"]
