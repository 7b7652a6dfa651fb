"""The secrets that hold a seat or name a browser. Only their hashes are stored."""

import hashlib
import hmac
import secrets


def new_token() -> str:
    return secrets.token_hex(20)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def derived(secret: str, purpose: str) -> str:
    """A token that the holder of a secret can be given again, though neither is stored."""
    return hmac.new(secret.encode(errors="replace"), purpose.encode(), "sha256").hexdigest()[:40]
