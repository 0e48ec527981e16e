"""A push service on loopback, which checks who sent a push and decrypts it as a browser would."""

import json
import re
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_BROWSERS_KEY, _AUTH = ec.derive_private_key(2026, ec.SECP256R1()), b"sixteen  bytes!!"
_PUBLIC = _BROWSERS_KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
KEYS = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in (("p256dh", _PUBLIC), ("auth", _AUTH))}


def signer_of(headers):
    """The public key whose signature is on the push."""
    token, key = re.fullmatch(r"vapid t=(.+), k=(.+)", headers["authorization"]).groups()
    public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(key + "=="))
    assert jwt.decode(token, public, ["ES256"], audience="http://127.0.0.1")["sub"].startswith("mailto:")
    return key


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        message = json.loads(http_ece.decrypt(body, private_key=_BROWSERS_KEY, auth_secret=_AUTH))
        self.server.got.append((self.path[1:], message, self.headers))
        status, headers = self.server.answer(self.path[1:])
        self.send_response(status)
        for name, value in (headers | {"Content-Length": "0"}).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *line):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.got, self.answer = f"http://127.0.0.1:{self.server_port}", [], lambda name: (201, {})
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def subscription(self, name):
        return {"endpoint": f"{self.origin}/{name}", "expirationTime": None, "keys": KEYS}

    def names(self):
        return sorted(name for name, *_ in self.got)

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
