import gc
import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Compiled kernels are kept between runs, but not in the user's own cache.
os.environ["PIPWORKS_CACHE"] = str(Path(__file__).parents[1] / ".kernel_cache")
# Hundreds of commands are started, and each would otherwise compile the source anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Or NumPy and SciPy would each start a thread for every core, in every process.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# These would point the commands under test at the user's own database, repository or window.
_THEIRS = ("PIPWORKS_DB", "GIT_", "PG", "COLUMNS")
for name in [name for name in os.environ if name.startswith(_THEIRS)]:
    del os.environ[name]

# A shell's background job ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Most of what a test makes is freed at once, so frequent collections find little.
gc.set_threshold(50_000)

pytest.register_assert_rewrite("tests.server.evening")
pytest_plugins = ["tests.support.paper", "tests.support.servers", "tests.support.static_site"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's own games."""
    monkeypatch.setenv("PIPWORKS_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_a_skip_in_ci((yield))


def fail_a_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skipped test: {report.longrepr}"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        is_on_postgresql = "postgres" in item.name or "postgres" in item.fixturenames
        if is_on_postgresql or {"browser", "built_site"} & {*item.fixturenames}:
            item.add_marker("slow")
    # The longest go first, so that no worker is still at one when the others have finished.
    items.sort(key=lambda item: ("browser" not in item.fixturenames, not is_long(item)))


def is_long(item):
    return "browser" in item.fixturenames and (
        "built_site" in item.fixturenames or bool(item.get_closest_marker("long"))
    )


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests stay, so no collection need look at them again.
