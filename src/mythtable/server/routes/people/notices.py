"""How a person is told of their games, and their email address. These routes are internal."""

import asyncio
import re
from typing import Annotated

from fastapi import Path, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import AfterValidator, Field

from mythtable.core.language import reader_language
from mythtable.core.messages import tr
from mythtable.server import limits, tokens
from mythtable.server.http.route import access
from mythtable.server.notices import push
from mythtable.server.notices.sender import Sender
from mythtable.server.refusals import Conflict, Malformed
from mythtable.server.routes.bodies import Body, Word
from mythtable.server.routes.context import TABLE, TableId, manager_of, new_router, reply
from mythtable.server.routes.people import answers
from mythtable.server.routes.people.asking import SIGNED_IN, MaybeMe, Me
from mythtable.server.storage.notices.subscriptions import Subscription

_PUSH, _EMAIL, _STOP = "/api/profile/push", "/api/profile/email", "/api/notices/stop/{token}"
_ADDRESS = re.compile(r"[a-z0-9_][a-z0-9_+'-]*(\.[a-z0-9_+'-]+)*@([a-z0-9]+(-+[a-z0-9]+)*\.)+[a-z][a-z0-9-]*[a-z0-9]")

router = new_router("profile (internal)")


def _address(text: str) -> str:
    if text.isascii() and _ADDRESS.fullmatch(address := text.strip().lower()):
        return address
    raise ValueError(tr("an email address, such as ada@example.org"))


Base64 = Annotated[Word, Field(pattern="^[A-Za-z0-9_-]+=*$")]
StopToken = Annotated[str, Path(pattern="^[0-9a-f]{32}$", description="From a notice's mail.")]


class PushSubscription(Body):
    endpoint: Annotated[str, Field(max_length=limits.ENDPOINT)]
    p256dh: Base64
    auth: Base64


class Address(Body):
    address: Annotated[str, Field(max_length=limits.EMAIL), AfterValidator(_address)]


class EmailChange(Body):
    notices: bool


class EmailLink(Body):
    email_link: Word


def sender_of(request: Request) -> Sender:
    sender: Sender = request.app.state.sender
    return sender


@router.get("/api/profile/notices", response_model=answers.Notices, openapi_extra=access("Anybody"))
def see_notices(request: Request, me: MaybeMe) -> Response:
    """How this server can tell you of your games, and how it does."""
    delivery = sender_of(request).delivery
    subscriptions = delivery.subscriptions.of(me.profile) if me else {}
    own, email = me and subscriptions.get(me.id), me and delivery.emails.of(me.profile)
    return reply(
        {
            "can_mail": delivery.channels.mail is not None,
            "endpoint": own and own.endpoint,
            "language": own and own.language,
            "devices": len(subscriptions),
            "email": email and {"address": email.address, "confirmed": bool(email.confirmed), "notices": email.notices},
        }
    )


@router.post(_PUSH + "/key", response_model=answers.PushKey, openapi_extra=access(SIGNED_IN))
def fetch_push_key(request: Request, me: Me) -> Response:
    """The server's public VAPID key, which is made if need be."""
    return reply({"key": sender_of(request).delivery.push_key()})


@router.put(_PUSH, response_model=None, openapi_extra=access(SIGNED_IN, cost="codes"))
def subscribe(request: Request, me: Me, body: PushSubscription) -> Response:
    """Have notices pushed to this device, in the language of this request."""
    delivery = sender_of(request).delivery
    if not delivery.channels.may_push_to(body.endpoint):
        raise Malformed(tr("This server does not know your browser's push service. Its host can allow that."))
    if not push.can_encrypt_for(body.p256dh, body.auth):
        raise Malformed(tr("Those are not the keys of a push subscription."))
    delivery.subscriptions.keep(Subscription(me.id, body.endpoint, body.p256dh, body.auth, reader_language.get()))
    return reply(None)


@router.delete(_PUSH, response_model=None, openapi_extra=access(SIGNED_IN))
def unsubscribe(request: Request, me: Me) -> Response:
    """Push no more notices to this device."""
    sender_of(request).delivery.subscriptions.end(me.id)
    return reply(None)


@router.post(TABLE + "/looking", response_model=answers.Looking, openapi_extra=access("Anybody"))
def look_at_table(request: Request, me: MaybeMe, table_id: TableId) -> Response:
    """Say that the table is in view, which holds back your notices of it for 25 seconds."""
    outbox = sender_of(request).delivery.outbox
    return reply({"held": bool(me and tokens.could_be_id(table_id) and outbox.hold_back(me.profile, table_id))})


@router.put(_EMAIL, response_model=None, openapi_extra=access(SIGNED_IN, cost="emails"))
async def propose_address(request: Request, me: Me, body: Address) -> Response:
    """Mail a link that confirms this address, unless the last one that it was sent is still unused."""
    sender = _with_mail(request)
    await asyncio.to_thread(sender.delivery.emails.propose, me.profile, me.id, body.address, reader_language.get())
    sender.wake()
    return reply(None)


@router.patch(_EMAIL, response_model=None, openapi_extra=access(SIGNED_IN))
def change_email(request: Request, me: Me, body: EmailChange) -> Response:
    """Turn notices by mail on or off."""
    sender_of(request).delivery.emails.want_notices(me.profile, body.notices, reader_language.get())
    return reply(None)


@router.delete(_EMAIL, response_model=None, openapi_extra=access(SIGNED_IN))
def remove_address(request: Request, me: Me) -> Response:
    """Forget the profile's address."""
    sender_of(request).delivery.emails.remove(me.profile)
    return reply(None)


@router.post(_EMAIL + "/recovery", response_model=None, openapi_extra=access("Anybody", cost="emails"))
async def ask_to_recover(request: Request, body: Address) -> Response:
    """Mail a link that opens the profile with this address. The answer does not tell whether there is one."""
    sender = _with_mail(request)
    await asyncio.to_thread(sender.delivery.emails.ask_to_recover, body.address, reader_language.get())
    sender.wake()
    return reply(None)


@router.post(_EMAIL + "/offer", response_model=answers.EmailOffer, openapi_extra=access("Anybody", cost="codes"))
def look_at_email_link(request: Request, me: MaybeMe, body: EmailLink) -> Response:
    """See what a mailed link is for, without using it."""
    email = sender_of(request).delivery.emails.proved_by(tokens.digest(body.email_link), me.profile if me else None)
    name, yours = manager_of(request).profiles.get(email.profile).name, bool(me and me.profile == email.profile)
    return reply({"name": name, "yours": yours, "address": email.address, "confirmed": bool(email.confirmed)})


@router.post(_EMAIL + "/confirmation", response_model=None, openapi_extra=access("Anybody", cost="codes"))
def confirm_address(request: Request, me: MaybeMe, body: EmailLink) -> Response:
    """Confirm an address, which turns its notices on. It signs nobody in."""
    sender_of(request).delivery.emails.confirm(tokens.digest(body.email_link), me.profile if me else None)
    return reply(None)


@router.post(_STOP, response_model=None, openapi_extra=access("Anybody", cost="codes"))
def stop_mail(request: Request, token: StopToken) -> Response:
    """Turn notices by mail off. A mail program's one-click unsubscribe comes here."""
    sender_of(request).delivery.emails.stop(token)
    return reply(None)


@router.get(_STOP, include_in_schema=False, openapi_extra=access("Anybody"))
def offer_to_stop(token: StopToken) -> Response:
    """Only leads to a page that asks, since mail scanners follow links."""
    return RedirectResponse(f"../../../profile#stop={token}", 303)


def _with_mail(request: Request) -> Sender:
    sender = sender_of(request)
    if sender.delivery.channels.mail is None:
        raise Conflict(tr("This server sends no email, since its host has not set that up."))
    return sender
