"""Dice for two players who have nobody to roll for them. docs/dice.md says what a cheat can do.

A link holds the seed of its receiver's rolls, so they are the same wherever it is opened. The seed
that goes back is made from that one and a secret of the sender's. The other player has not seen
that secret, and so could not foresee the rolls. The sender's last link promised it by its
fingerprint, and so they cannot choose them. A browser that lacks the promised secret adds nothing.
"""

import secrets

from pipworks.site.worker.links.text import Link, fingerprint

_LENGTH = 16


def new_secret() -> str:
    return fingerprint(secrets.token_hex(), _LENGTH)


def promise_of(secret: str) -> str:
    return fingerprint(f"promise {secret}", _LENGTH)


def next_seed(seed: str, reveal: str) -> str:
    return fingerprint(f"seed {seed} {reveal}", _LENGTH)


def follows(answer: Link, sent: Link) -> bool:
    """Whether an answer's dice are those that it had to have."""
    return (
        answer.seed == next_seed(sent.seed, answer.reveal)
        and (not answer.reveal or promise_of(answer.reveal) == sent.promises[answer.sender])
        and answer.promises[sent.sender] == sent.promises[sent.sender]
    )
