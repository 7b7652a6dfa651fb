"""The networks' parents, which come unpacked with an engine."""

import ctypes
from pathlib import Path
from typing import Any

from pipworks.site.kernels import runtime


def read_weights(path: Path) -> dict[str, Any]:
    return {
        name: (ctypes.c_int16 * width * (len(data) // (2 * width))).from_buffer_copy(data)
        for name, width, data in runtime.networks[runtime.name_in_package(path)]
    }
