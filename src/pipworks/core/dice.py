"""Fair dice that a secret fixes in advance, as docs/dice.md describes.

Undoing or reloading never rolls anew, and once the secret is revealed anyone can check the rolls.
"""

import hashlib
import hmac
import secrets
from collections.abc import Iterator, Mapping
from itertools import count

COMMITMENT_TAG, RANDOMNESS_TAG, SECRET_TAG = "DiceCommitment", "DiceRandomness", "DiceSecret"
_FAIR_BYTES = 252  # The largest multiple of 6 in a byte. Bytes from here up would favour 1 to 4.


def new_secret() -> str:
    return secrets.token_hex(32)


def commitment_to(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def pooled(contributions: Mapping[str, str]) -> str:
    """The randomness that the seats have added, as one text."""
    return ",".join(f"{seat}={contributions[seat]}" for seat in sorted(contributions))


def faces(secret: str, roll_number: int, randomness: str = "") -> Iterator[int]:
    """As many faces, 1 to 6, as a game wants for its roll with this number."""
    for block in count():
        message = f"{randomness}:{roll_number}:{block}"
        digest = hmac.digest(secret.encode(), message.encode(), "sha256")
        yield from (byte % 6 + 1 for byte in digest if byte < _FAIR_BYTES)
