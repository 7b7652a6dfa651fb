"""The secrets that hold a seat or name a browser. Only their hashes are stored."""

import hashlib
import hmac
import secrets


def new_token() -> str:
    return secrets.token_hex(20)


def new_game_id() -> str:
    """Unguessable, since whoever knows it may watch."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(16))


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def token_for_browser(browser: str, game_id: str, seat: str) -> str:
    """A second token for a seat, which can be made again from the browser's cookie.

    That lets the home page link to a browser's games without any token being stored.
    """
    return hmac.new(browser.encode(), f"{game_id}:{seat}".encode(), "sha256").hexdigest()[:40]
