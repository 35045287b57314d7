"""Who is asking, by their cookie. A route that takes `Me` is for a browser with a profile, and `MaybeMe` for any."""

import asyncio
from typing import Annotated

from fastapi import Depends, Request

from mythtable.server.http.cookie import Cookie, cookie_of
from mythtable.server.http.route import spend
from mythtable.server.people.device_labels import label_for
from mythtable.server.refusals import BadToken
from mythtable.server.routes.context import manager_of
from mythtable.server.storage.people.profiles import NO_PROFILE, Browser, Device

SIGNED_IN = "A browser with a profile"


async def _maybe_me(request: Request) -> Device | None:
    cookie = cookie_of(request)
    return await asyncio.to_thread(manager_of(request).profiles.device, cookie) if cookie else None


MaybeMe = Annotated[Device | None, Depends(_maybe_me)]


async def _me(device: MaybeMe) -> Device:
    if device is None:
        raise BadToken(NO_PROFILE)
    return device


Me = Annotated[Device, Depends(_me)]


def browser_of(request: Request, cookie: Cookie) -> Browser:
    return Browser(cookie.digest, label_for(request.headers.get("user-agent", "")))


async def new_profile(request: Request, cookie: Cookie) -> Device:
    """For a browser that has something to keep and no profile. The route must set the cookie on its answer."""
    spend(request, "profiles")
    return await asyncio.to_thread(manager_of(request).profiles.create, browser_of(request, cookie))
