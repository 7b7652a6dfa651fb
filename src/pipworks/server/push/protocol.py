"""One push message. Import it only when it is needed, since pywebpush is slow to load."""

import time
from collections.abc import Mapping
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urlencode
from pywebpush import WebPusher

_TIMEOUT_SECONDS, _SIGNATURE_SECONDS = 10, 12 * 3600


def new_keys() -> tuple[str, str]:
    """A server's: the public one, as browsers take it, and the private one."""
    (keys := Vapid()).generate_keys()
    public = keys.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    private = keys.private_key.private_numbers().private_value.to_bytes(32)
    return b64urlencode(public), b64urlencode(private)


def encrypted(message: bytes, p256dh: str, auth: str) -> bytes:
    """For the browser with these keys. It raises ValueError if they are not keys."""
    browser = WebPusher({"endpoint": "", "keys": {"p256dh": p256dh, "auth": auth}})
    return bytes(browser.encode(message)["body"])


def authorization(private_key: str, service: str, sender: str) -> str:
    """The header by which a push service knows the server. `sender` is the server's address."""
    keys = Vapid.from_raw(private_key.encode())
    keys.conf["no-strict"] = True  # Or it would refuse a sender that has a port.
    claims = {"aud": service, "exp": int(time.time()) + _SIGNATURE_SECONDS, "sub": sender}
    return str(keys.sign(claims)["Authorization"])


def post(service: str, path: str, body: bytes, headers: Mapping[str, str]) -> int:
    """The answer's status. pywebpush's own sending follows redirects, and reads whatever comes."""
    scheme, _, host = service.partition("://")
    connect = HTTPSConnection if scheme == "https" else HTTPConnection
    framing = {"Content-Encoding": "aes128gcm", "Content-Type": "application/octet-stream"}
    with closing(connect(host, timeout=_TIMEOUT_SECONDS)) as connection:
        connection.request("POST", path, body, {**headers, **framing})
        with connection.getresponse() as answer:
            return answer.status
