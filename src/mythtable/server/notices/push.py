"""Web Push. Its libraries are slow to load, so that waits until somebody uses it."""

import base64
import json
from typing import Final

from mythtable.core.io.json_fields import Data
from mythtable.server.notices.failures import Gone, Undelivered
from mythtable.server.storage.notices.subscriptions import Subscription

_SECONDS: Final = 10  # to connect, and again to answer
_KEPT_SECONDS: Final = 7 * 86_400  # by the service, for a device that is off


def public_key(secret: bytes) -> str:
    """What a browser subscribes with."""
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.derive_private_key(int.from_bytes(secret), ec.SECP256R1()).public_key()
    return _encoded(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def can_encrypt_for(p256dh: str, auth: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, secret = (base64.urlsafe_b64decode(f"{text}==") for text in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (65, 16)


def send(subscription: Subscription, content: Data, topic: str, secret: bytes, contact: str) -> None:
    """The service keeps only the latest push of a topic."""
    import requests
    from pywebpush import WebPushException, webpush

    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {"endpoint": subscription.endpoint, "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth}},
                json.dumps(content, ensure_ascii=False),
                vapid_private_key=_encoded(secret),
                vapid_claims={"sub": contact},
                headers={"topic": topic, "urgency": "high"},
                ttl=_KEPT_SECONDS,
                timeout=_SECONDS,
                requests_session=session,
            )
        except WebPushException as cause:
            status = getattr(cause.response, "status_code", None)
            raise Gone if status in (404, 410) else Undelivered(f"the push service answered {status}") from None
        except requests.RequestException as cause:
            raise Undelivered(type(cause).__name__) from None


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
