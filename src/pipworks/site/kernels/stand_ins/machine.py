"""Only kernels use the machine's operations, and their Python is never run here."""


def __getattr__(name: str) -> None:
    if name.startswith("__"):
        raise AttributeError(name)
