"""A push service on loopback, which checks who signed each message and decrypts it."""

import json
import re
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.servers import wait_for


def _bytes(text):
    return urlsafe_b64decode(text + "==")


class Inbox:
    """One browser's subscription. `answers` are the statuses that it gives before it gives 201."""

    def __init__(self, service, answers):
        self.service, self.endpoint = service, f"{service}/send/{secrets.token_urlsafe()}"
        self.answers, self.requests = list(answers), []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        given = {"p256dh": point, "auth": self._auth}
        self.keys = {name: urlsafe_b64encode(given[name]).decode().rstrip("=") for name in given}
        self.server_key = None

    def subscribe(self, device):
        self.server_key = device.call("push/standing")["server_key"]
        parts = {"server_key": self.server_key, "site": "https://games.example.org", **self.keys}
        device.call("push/subscribe", endpoint=self.endpoint, **parts)
        return self

    def messages(self, least=0):
        wait_for(lambda: len(self.requests) >= least, 60)
        return [self._opened(*request) for request in list(self.requests)]

    def _opened(self, headers, body):
        signed, signature, key = re.fullmatch(
            r"vapid t=(.+)\.(.+), ?k=(.+)", headers["Authorization"]
        ).groups()
        r, s = (int.from_bytes(_bytes(signature)[at : at + 32]) for at in (0, 32))
        signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _bytes(key))
        signer.verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(_bytes(signed.partition(".")[2]))
        assert (key, claims["aud"]) == (self.server_key, self.service)
        assert 0 < claims["exp"] - time.time() < 24 * 3600
        assert (headers["Content-Encoding"], headers["TTL"].isdigit()) == ("aes128gcm", True)
        return json.loads(self._decrypted(body))

    def _decrypted(self, body):
        """By RFC 8291, and not by the library that encrypts."""
        salt, point, record = body[:16], body[21:86], body[86:]
        sender = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        about = b"WebPush: info\0" + _bytes(self.keys["p256dh"]) + point
        secret = HKDF(SHA256(), 32, self._auth, about).derive(self._key.exchange(ec.ECDH(), sender))
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        inbox = service.inboxes[service.url + self.path]
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status = inbox.answers.pop(0) if inbox.answers else 201
        inbox.requests.append((self.headers, body))
        if status is None:  # It never answers.
            service.closing.wait()
            return
        self.send_response(status)
        self.send_header("Location", service.elsewhere.endpoint)
        self.end_headers()

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass


class _Service(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.inboxes = f"http://127.0.0.1:{self.server_port}", {}
        self.closing = threading.Event()
        self.elsewhere = self.inbox()
        """Where its redirects lead."""

    def inbox(self, *answers):
        inbox = Inbox(self.url, answers)
        return self.inboxes.setdefault(inbox.endpoint, inbox)


@contextmanager
def push_service():
    with _Service() as service:
        threading.Thread(target=service.serve_forever, daemon=True).start()
        try:
            yield service
        finally:
            service.closing.set()
            service.shutdown()
