"""A person's profile and its devices. These routes are internal."""

import asyncio
from typing import Annotated, Any

from fastapi import Path, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from mythtable.core.language import first_offered
from mythtable.core.messages import tr
from mythtable.server import tokens
from mythtable.server.http.cookie import Cookie
from mythtable.server.http.route import access
from mythtable.server.people import export, games, recovery_codes
from mythtable.server.refusals import Malformed
from mythtable.server.routes.bodies import Body, Name, Word
from mythtable.server.routes.context import manager_of, new_router, reply
from mythtable.server.routes.people import answers
from mythtable.server.routes.people.asking import SIGNED_IN, MaybeMe, Me, browser_of, new_profile
from mythtable.server.storage.people.profiles import Device, Proof

router = new_router("profile (internal)", "/api/profile")


class ProfileChange(Body):
    name: Name | None = None
    settings: dict[Annotated[str, Field(pattern="^[a-z][a-z0-9:_-]{0,63}$")], Any] = Field(default_factory=dict)


class WayIn(Body):
    link: Word | None = None
    recovery_code: Word | None = None
    email_link: Word | None = None

    def proof(self) -> Proof:
        match self.link, self.recovery_code, self.email_link:
            case str(link), None, None:
                return Proof(link=tokens.digest(link))
            case None, str(code), None:
                return Proof(recovery_code=recovery_codes.digest(code))
            case None, None, str(link):
                return Proof(email_link=tokens.digest(link))
        raise Malformed(tr("Give either a 'link', a 'recovery_code' or an 'email_link'."))


@router.get("", response_model=answers.Profile | None, openapi_extra=access("Anybody"))
async def see_profile(request: Request, me: MaybeMe) -> Response:
    """The browser's profile, or null if it has none. Its cookie lasts another 400 days."""
    return await _overview(request, me, Cookie(request)) if me else reply(None)


@router.post("", response_model=answers.Profile, openapi_extra=access("Anybody"))
async def make_profile(request: Request, me: MaybeMe) -> Response:
    """Make a profile, unless the browser has one."""
    cookie = Cookie(request)
    return await _overview(request, me or await new_profile(request, cookie), cookie)


@router.patch("", response_model=answers.Profile, openapi_extra=access(SIGNED_IN))
def change_profile(request: Request, me: Me, body: ProfileChange) -> Response:
    """Set the name, or some of the settings. A setting of null is removed."""
    manager_of(request).profiles.change(
        me.profile, body.model_dump(include={"name"}, exclude_unset=True), body.settings
    )
    if isinstance(chosen := body.settings.get("language"), str) and (language := first_offered([chosen])):
        manager_of(request).profiles.set_language(me.profile, language)
    return reply(export.overview(manager_of(request), me))


@router.delete("", response_model=None, openapi_extra=access(SIGNED_IN))
async def delete_profile(request: Request, me: Me) -> Response:
    """Delete the profile with its decks, studies and chat, and the tables that nobody shares. It leaves the others."""
    await games.delete_profile(manager_of(request), me)
    return reply(None)


@router.get("/export", response_model=dict[str, Any], openapi_extra=access(SIGNED_IN, cost="exports"))
async def export_profile(request: Request, me: Me) -> Response:
    """All that the profile holds."""
    saved = {"content-disposition": 'attachment; filename="mythtable-profile.json"'}
    return StreamingResponse(export.everything(manager_of(request), me), headers=saved, media_type="application/json")


@router.post("/link", response_model=answers.Secret, openapi_extra=access(SIGNED_IN, cost="codes"))
def make_link(request: Request, me: Me) -> Response:
    """Make a secret that lets one more device in, within ten minutes. It voids this device's last."""
    secret, digest = tokens.new_secret()
    manager_of(request).profiles.set_link(me, digest)
    return reply({"secret": secret})


@router.post("/recovery-code", response_model=answers.Secret, openapi_extra=access(SIGNED_IN, cost="codes"))
def make_recovery_code(request: Request, me: Me) -> Response:
    """Make a code that lets any device in, until it is replaced or withdrawn."""
    code, digest = recovery_codes.new_code()
    manager_of(request).profiles.set_recovery_code(me, digest)
    return reply({"secret": code})


@router.delete("/recovery-code", response_model=None, openapi_extra=access(SIGNED_IN))
def withdraw_recovery_code(request: Request, me: Me) -> Response:
    """Void the recovery code."""
    manager_of(request).profiles.set_recovery_code(me, None)
    return reply(None)


@router.post("/offer", response_model=answers.Offer, openapi_extra=access("Anybody", cost="codes"))
def look_at_way_in(request: Request, me: MaybeMe, body: WayIn) -> Response:
    """See whose a link or code is, without using it. It sets the cookie, lest the answer to its use be lost."""
    profile = manager_of(request).profiles.opened_by(body.proof())
    return Cookie(request).set_on(reply({"name": profile.name, "yours": me is not None and me.profile == profile.id}))


@router.post("/devices", response_model=None, openapi_extra=access("Anybody", cost="codes"))
async def sign_in(request: Request, body: WayIn) -> Response:
    """Make this browser a device of the profile that the link or code opens. A profile that it had is merged in."""
    manager, cookie = manager_of(request), Cookie(request)
    await manager.take_in(await asyncio.to_thread(manager.profiles.admit, browser_of(request, cookie), body.proof()))
    return cookie.set_on(reply(None))


@router.delete("/devices/{device}", response_model=None, openapi_extra=access(SIGNED_IN, cost="codes"))
async def sign_out(request: Request, me: Me, device: Annotated[str, Path(description="The device's id.")]) -> Response:
    """Sign a device out. Every token of the profile's seats and decks stops working, and their sockets are closed."""
    manager = manager_of(request)
    await manager.take_in(await asyncio.to_thread(manager.profiles.sign_out, me, device))
    return reply(None)


async def _overview(request: Request, me: Device, cookie: Cookie) -> Response:
    return cookie.set_on(reply(await asyncio.to_thread(export.overview, manager_of(request), me)))
