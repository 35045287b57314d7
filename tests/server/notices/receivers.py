"""What receives notices, on loopback: a real SMTP server, a push service that decrypts, and a chat's webhook.

with PushService() as push, MailServer() as mail:
    with command(folder, "--mail", mail.url, "--push-service", push.url) as site:
        phone = push.device()
        browser.call("PUT", "/api/profile/push", body=phone.subscription)
        eventually(lambda: phone.notices)
"""

import asyncio
import base64
import email
import email.policy
import json
import re
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from aiosmtpd.smtp import SMTP
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.server.harness import eventually


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class _HttpService:
    def __enter__(self):
        take = self.take

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                length = int(self.headers["content-length"])
                if len(body := self.rfile.read(length)) < length:
                    return  # its sender was killed
                status, headers = take(self.path, self.headers, body)
                self.send_response(status)
                for name, value in {"content-length": "0", **headers}.items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class PushDevice:
    """One browser's subscription. `notices` are what it decrypted, and `refusals` the statuses to answer first."""

    def __init__(self, endpoint):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {"endpoint": endpoint, "p256dh": encoded(point), "auth": encoded(self.auth)}
        self.notices, self.requests, self.refusals = [], [], []
        self.server_key = None  # that signed the last push
        self.answering = threading.Event()  # clear it, and a push hangs
        self.answering.set()

    def kinds(self):
        return [notice["kind"] for notice in self.notices]


class PushService(_HttpService):
    """As a browser's service does, it takes only what is signed for it."""

    def __init__(self):
        self._devices = {}

    def device(self):
        path = f"/push/{secrets.token_hex(8)}"
        self._devices[path] = PushDevice(self.url + path)
        return self._devices[path]

    def take(self, path, headers, body):
        device = self._devices[path]
        device.requests.append(headers)
        device.answering.wait()
        if device.refusals:
            return device.refusals.pop(0), {"location": self.url + path}
        device.server_key = self._signer(headers["authorization"])
        plain = http_ece.decrypt(body, private_key=device.key, auth_secret=device.auth, version="aes128gcm")
        device.notices.append(json.loads(plain))
        return 201, {}

    def _signer(self, authorization):
        signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+),\s*k=(.+)", authorization).groups()
        r, s = decoded(signature)[:32], decoded(signature)[32:]
        signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(key))
        signature = encode_dss_signature(int.from_bytes(r), int.from_bytes(s))
        signer.verify(signature, signed.encode(), ec.ECDSA(hashes.SHA256()))
        claims = json.loads(decoded(signed.partition(".")[2]))
        assert claims["aud"] == self.url
        assert time.time() < claims["exp"] <= time.time() + 86_400
        return key


class ChatService(_HttpService):
    def __init__(self):
        self.lines = []

    @property
    def apprise_url(self):
        return self.url.replace("http", "json") + "/hook"

    def take(self, path, headers, body):
        self.lines.append(json.loads(body)["message"])
        return 200, {}


class MailServer:
    """`refusals` are the replies to give before it takes mail again."""

    def __init__(self):
        self.received, self.refusals = [], []

    def __enter__(self):
        self._loop = loop = asyncio.new_event_loop()
        listening = loop.create_server(lambda: SMTP(self, hostname="localhost", loop=loop), "127.0.0.1", 0)
        self._thread = threading.Thread(target=loop.run_forever, daemon=True)
        self._thread.start()
        self._server = asyncio.run_coroutine_threadsafe(listening, loop).result()
        self.url = f"mailto://127.0.0.1:{self._server.sockets[0].getsockname()[1]}?from=table@example.org"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._server.close()
        self._loop.close()

    async def handle_DATA(self, server, session, envelope):  # noqa: N802 (aiosmtpd's name)
        if self.refusals:
            return self.refusals.pop(0)
        self.received.append((envelope.rcpt_tos, email.message_from_bytes(envelope.content, policy=email.policy.SMTP)))
        return "250 OK"

    def to(self, address):
        return [message for recipients, message in self.received if address in recipients]

    def wait_for(self, address, number=1):
        """That address's first message, or its second, and so on."""
        return eventually(lambda: self.to(address)[number - 1 :])[0]


def links_in(message):
    return re.findall(r"https?://\S+", message.get_content())
