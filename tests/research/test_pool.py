import sys

from tests.support.commands import run

STOPPED_WHILE_ANSWERING = """
import pathlib, time
from multiprocessing.connection import Connection
from pipworks.core.processes import Pool

def answer_by_halves():
    send = Connection._send
    def send_half(self, data):
        send(self, data[:5])
        pathlib.Path("half").touch()
        time.sleep(600)
    Connection._send = send_half

if __name__ == "__main__":
    pool = Pool(1)
    pool.submit(answer_by_halves)
    while not pathlib.Path("half").exists():
        time.sleep(0.01)
    pool.close()
    pool.close()
    print("closed")
"""


def test_a_pool_closes_while_a_worker_is_half_way_through_its_answer(tmp_path):
    (tmp_path / "stopped.py").write_text(STOPPED_WHILE_ANSWERING)
    done = run("stopped.py", command=[sys.executable], cwd=tmp_path)
    assert (done.stdout, done.stderr) == ("closed\n", "")
