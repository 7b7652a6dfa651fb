"""`pipworks site --serve`."""

import mimetypes
import re
import signal
import subprocess
import threading
from contextlib import contextmanager

import httpx

from pipworks.site import serving
from tests.support.commands import PIPWORKS, invoke
from tools.serving import PYODIDE


@contextmanager
def served(folder, port=0):
    with serving.listening(folder, port) as host:
        threading.Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        with httpx.Client(base_url=f"http://127.0.0.1:{host.port}", trust_env=False) as client:
            yield client
        host.shutdown()


def test_scripts_are_sent_as_scripts_whatever_the_system_calls_them(tmp_path, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    (tmp_path / "a.js").write_text("1")
    with served(tmp_path) as client:
        assert client.get("/a.js").headers["Content-Type"].startswith("text/javascript")


def test_hidden_files_and_lists_of_files_are_not_served_nor_is_another_name(tmp_path):
    (tmp_path / "more").mkdir()
    for name in (".env", "index.html"):
        (tmp_path / name).write_text("1")
    with served(tmp_path) as client:
        answers = [client.get(path) for path in ("/", "/.env", "/%2eenv", "/more/")]
        answers.append(client.get("/", headers={"Host": "example.org"}))
    assert [each.status_code for each in answers] == [200, 404, 404, 404, 404]


def test_a_taken_port_is_passed_over_unless_it_was_asked_for(tmp_path, monkeypatch):
    with serving.listening(tmp_path, 0) as first:
        monkeypatch.setattr(serving, "USUAL_PORT", first.port)
        with serving.listening(tmp_path, None) as second:
            assert second.port > first.port
        done = invoke("site", tmp_path / "site", "--serve", "--port", first.port)
    assert f"cannot listen on port {first.port}" in done.stderr
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])


def test_the_same_folder_is_built_and_served_again_at_the_same_address(built_site, tmp_path):
    command, port = [*PIPWORKS, "site", tmp_path, "--pyodide", PYODIDE, "--no-pdfs", "--serve"], "0"
    for _ in range(2):
        with subprocess.Popen([*command, "--port", port], stdout=subprocess.PIPE) as process:
            try:
                port = re.search(r"localhost:(\d+)", process.stdout.readline().decode())[1]
                page = httpx.get(f"http://localhost:{port}/", trust_env=False)
            finally:
                process.send_signal(signal.SIGINT)
        assert (process.returncode, page.content) == (0, (built_site / "index.html").read_bytes())
