"""Users' own decks: reading their sheets, and keeping them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Path, Query, Request, Response

from mythtable.core.io.json_fields import Data
from mythtable.registry import WORKSHOP
from mythtable.server import limits, tokens
from mythtable.server.http.route import access
from mythtable.server.routes import answers, bodies
from mythtable.server.routes.context import Token, manager_of, new_router, reply
from mythtable.server.routes.people.asking import MaybeMe
from mythtable.server.routes.uploads import with_pictures
from mythtable.server.storage.workshop.deck_store import Asker, Kept

T = TypeVar("T")

DECK = "/api/decks/{id}"

router = new_router("decks")

FileName = Annotated[str, Query(max_length=limits.FILE_NAME, description="The file's name, which names the deck.")]
DeckId = Annotated[str, Path(alias="id", description="The deck's id.")]
_reader = ThreadPoolExecutor(1)  # one deck at a time, so that large ones cannot hold up the tables


def _asker(me: MaybeMe, token: Token) -> Asker:
    return Asker(token, me.profile if me else None)


Asking = Annotated[Asker, Depends(_asker)]


async def in_turn(work: Callable[[], T]) -> T:
    """The result of work on a whole deck."""
    return await asyncio.wrap_future(_reader.submit(copy_context().run, work))  # with the reader's language


async def reply_in_turn(work: Callable[[], object]) -> Response:
    return await in_turn(lambda: reply(work()))


@router.post("/api/sheets", response_model=dict[str, Any], openapi_extra=access("Anybody", body=limits.ZIP, file=True))
async def read_sheet(request: Request, name: FileName = "deck") -> Response:
    """Turn a deck's file into the whole deck that the option `decks` takes. Only the pictures of a zip are kept.

    If any rows, columns, sheets or pictures were not read, the answer also has `skipped`, the sentences that name them.
    """
    raw = await request.body()
    read = await in_turn(lambda: WORKSHOP.read(name, raw))
    deck, skipped = await with_pictures(request, read, read.get("skipped", ""))
    return await reply_in_turn(lambda: WORKSHOP.shared(deck) | ({"skipped": skipped} if skipped else {}))


@router.post(
    "/api/decks", response_model=answers.NewlyKept, openapi_extra=access("Anybody", cost="decks", body=limits.DECKS)
)
async def keep_deck(request: Request, me: MaybeMe, body: bodies.NewDeck) -> Response:
    """Keep a deck that has no mistakes. The option `decks` takes its id, and the table then gets a copy."""
    token, digest = tokens.new_secret()
    deck_store, owner = manager_of(request).deck_store, me.profile if me else None
    return await reply_in_turn(lambda: _shown(deck_store.add(body.deck, digest, owner)) | {"token": token})


@router.get(DECK, response_model=answers.Kept, openapi_extra=access("Anybody"))
def see_deck(request: Request, deck_id: DeckId, asker: Asking) -> Response:
    """Read a kept deck. Only its maker gets its `image` cells and their own columns."""
    kept = manager_of(request).deck_store.get(deck_id)
    return reply(_shown(kept) | ({} if asker.made(kept) else {"deck": WORKSHOP.shared(kept.deck)}))


@router.put(DECK, response_model=answers.Kept, openapi_extra=access("The deck's maker", body=limits.DECKS))
async def change_deck(request: Request, deck_id: DeckId, asker: Asking, body: bodies.DeckChange) -> Response:
    """Replace a deck. Of two requests for one version, exactly one is done."""
    return await reply_in_turn(
        lambda: _shown(manager_of(request).deck_store.change(deck_id, asker, body.version, body.deck))
    )


@router.delete(DECK, response_model=answers.Id, openapi_extra=access("The deck's maker"))
def delete_deck(
    request: Request,
    deck_id: DeckId,
    asker: Asking,
    version: Annotated[bodies.Count, Query(description="The version that you last read.")],
) -> Response:
    """Delete a deck. Tables that play with it keep their copies."""
    manager_of(request).deck_store.remove(deck_id, asker, version)
    return reply({"id": deck_id})


def _shown(kept: Kept) -> Data:
    return {"id": kept.id, "version": kept.version, "updated": kept.updated.isoformat(), "deck": kept.deck}
