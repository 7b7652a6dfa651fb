"""The secrets that hold a seat or stand for a player. Only their hashes are stored."""

import hashlib
import hmac
import secrets

KEY_PREFIX = "p"


def new_token() -> str:
    return secrets.token_hex(20)


def new_key() -> str:
    """A player's. Its first letter tells one that is no longer valid from a seat's token."""
    return KEY_PREFIX + new_token()


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def derived(secret: str, purpose: str) -> str:
    """A token that the holder of a secret can be given again, though neither is stored."""
    return hmac.new(secret.encode(errors="replace"), purpose.encode(), "sha256").hexdigest()[:40]
