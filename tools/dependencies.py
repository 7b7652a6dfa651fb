"""Pinning the packages, and checking what the README says of versions and platforms."""

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
PINS, TOOLS = "requirements/pins.txt", "requirements/tools.txt"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": PYTHONS[:3],
    "x86_64-pc-windows-msvc": PYTHONS,
}
"""Where the README says that Pipworks installs with no compiler."""
_OLDEST_MACOS = "14.0"
_WHEELS_ALONE = ("--only-binary", ":all:", "--no-binary", "http-ece")
"""pywebpush needs http-ece, which has no wheel. It is pure Python, and so needs no compiler."""


def _uv(*arguments: str) -> subprocess.CompletedProcess[str]:
    settings = os.environ | {
        "MACOSX_DEPLOYMENT_TARGET": _OLDEST_MACOS,
        "UV_PYTHON_DOWNLOADS": "never",
    }
    command = [find_uv_bin(), *arguments]
    return subprocess.run(command, cwd=ROOT, env=settings, capture_output=True, text=True)


def _output_of(*arguments: str) -> str:
    done = _uv(*arguments)
    return sys.exit(done.stderr) if done.returncode else done.stdout


def pin(*_: str) -> int:
    """One file serves every platform and Python, with markers where they need other versions."""
    sources = ("pyproject.toml", "--all-extras", TOOLS, "requirements/yardsticks.txt")
    manner = ("--universal", "--python-version", PYTHONS[0], "--no-header", "--no-annotate")
    pins = _output_of("pip", "compile", *sources, *manner)
    (ROOT / PINS).write_text(
        f"# The versions that `./dev` installs. `./dev pin` writes this.\n{pins}"
    )
    return 0


def wheels(*_: str) -> int:
    """Whether the pins, and a plain install too, find a wheel for all that playing needs."""
    is_whole = True
    for platform, pythons in PLATFORMS.items():
        for python in pythons:
            target = ("--python-platform", platform, "--python-version", python)
            asked = ("pip", "compile", "pyproject.toml", *_WHEELS_ALONE, *target)
            faults = [
                run.stderr for run in (_uv(*asked, "-c", PINS), _uv(*asked)) if run.returncode
            ]
            print(f"{platform}, Python {python}: {faults[0] if faults else 'ok'}", flush=True)
            is_whole &= not faults
    return int(not is_whole)


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = (each for extra in project["optional-dependencies"].values() for each in extra)
    return [
        f"{needed.name}=={bound.version}"
        for needed in map(Requirement, [*project["dependencies"], *extras])
        for bound in needed.specifier
        if bound.operator == ">="
    ]


def oldest(*for_pytest: str) -> int:
    """Run the tests with every dependency at its lower bound."""
    with tempfile.TemporaryDirectory() as folder:
        _output_of("venv", "--python", sys.executable, "--seed", folder)
        wanted = ("-e", ".[all]", "-r", TOOLS, *lowest_versions())
        _output_of("pip", "install", "--python", folder, *wanted)
        pytest = Path(folder, "Scripts" if os.name == "nt" else "bin", "pytest")
        return subprocess.call([pytest, *for_pytest], cwd=ROOT)


if __name__ == "__main__":
    sys.exit({"pin": pin, "wheels": wheels, "oldest": oldest}[sys.argv[1]](*sys.argv[2:]))
