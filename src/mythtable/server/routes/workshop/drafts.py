"""What a person has made in the workshop, kept in their profile. These routes are internal."""

import asyncio
from dataclasses import asdict
from typing import Annotated

from fastapi import Path, Request, Response
from pydantic import Field

from mythtable.core.io.files import MEGABYTE
from mythtable.core.messages import tr
from mythtable.server import limits, tokens
from mythtable.server.http.cookie import Cookie
from mythtable.server.http.route import access, spend
from mythtable.server.refusals import TooLarge
from mythtable.server.routes.bodies import Body, Count, Word
from mythtable.server.routes.context import manager_of, new_router, reply
from mythtable.server.routes.people.asking import SIGNED_IN, MaybeMe, Me, new_profile
from mythtable.server.routes.workshop import answers as workshop_answers
from mythtable.server.storage.workshop.drafts import Edit

_DRAFT = "/api/workshop/drafts/{key}"
_NAME = "^[0-9a-z-]{1,32}$"

router = new_router("workshop (internal)")

Key = Annotated[str, Path(pattern=_NAME, description="A name that the page gave it, or the id of the kept deck.")]


class DeckTokens(Body):
    tokens: Annotated[list[Word], Field(max_length=limits.DECK_TOKENS, default_factory=list)]


class Typed(Body):
    name: str
    cards: Annotated[list[dict[str, str]], Field(min_length=1)]
    back: dict[str, str] = Field(default_factory=dict)


class Edited(Body):
    history: Annotated[dict[Annotated[str, Field(pattern=_NAME)], Count], Field(max_length=limits.DRAFT_HISTORY)]
    edited: Annotated[int, Field(ge=0, lt=2**53)]
    version: Count | None = None
    draft: Typed | None


@router.post(
    "/api/workshop/own", response_model=workshop_answers.Owned, openapi_extra=access("Anybody", body=limits.DECKS)
)
async def list_own_decks(request: Request, me: MaybeMe, body: DeckTokens) -> Response:
    """Bring these tokens' decks into the profile, which is made if need be, and list its decks and drafts."""
    cookie, manager, shown = Cookie(request), manager_of(request), list(map(tokens.digest, body.tokens))
    if me is None and not await asyncio.to_thread(manager.deck_store.any_made_with, shown):
        return reply({"decks": {}, "drafts": {}})
    owner = (me or await new_profile(request, cookie)).profile

    def job() -> Response:
        manager.deck_store.adopt(owner, shown)
        return reply({"decks": manager.deck_store.of(owner), "drafts": manager.drafts.of(owner)})

    return cookie.set_on(await asyncio.to_thread(job))


@router.get(_DRAFT, response_model=workshop_answers.Edit | None, openapi_extra=access(SIGNED_IN))
def see_draft(request: Request, me: Me, key: Key) -> Response:
    """Its last edit, or null if there is no such draft."""
    return _shown(manager_of(request).drafts.get(me.profile, key))


@router.put(
    _DRAFT,
    response_model=workshop_answers.Edit | None,
    openapi_extra=access(SIGNED_IN, body=limits.DECKS),
)
async def keep_draft(request: Request, me: Me, key: Key, body: Edited) -> Response:
    """Keep an edit, or for a null `draft` forget it. Answers null, or else an edit that this one would have lost."""
    draft = body.draft.model_dump(exclude_defaults=True) if body.draft else None
    drafts, owner, edit = (
        manager_of(request).drafts,
        me.profile,
        Edit(**body.model_dump(exclude={"draft"}), draft=draft),
    )
    if edit.size > limits.DRAFT:
        raise TooLarge(tr("The server keeps no draft of over {limit} MB.", limit=limits.DRAFT // MEGABYTE))
    growth = await asyncio.to_thread(lambda: edit.size - drafts.size(owner, key))
    if growth > 0:
        spend(request, "drafts", growth / MEGABYTE)
    return await asyncio.to_thread(lambda: _shown(drafts.put(owner, key, edit)))


def _shown(edit: Edit | None) -> Response:
    return reply(edit and asdict(edit))
