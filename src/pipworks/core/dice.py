"""Fair dice that a secret fixes in advance, so that undoing or reloading never rolls anew."""

import hmac
import secrets
from collections.abc import Iterator
from itertools import count

_FAIR_BYTES = 252  # The largest multiple of 6 in a byte. Bytes from here up would favour 1 to 4.


def new_secret() -> str:
    return secrets.token_hex(32)


def faces(secret: str, roll_number: int) -> Iterator[int]:
    """As many faces, 1 to 6, as a game wants for its roll with this number."""
    for block in count():
        digest = hmac.digest(secret.encode(), f"{roll_number}:{block}".encode(), "sha256")
        yield from (byte % 6 + 1 for byte in digest if byte < _FAIR_BYTES)
