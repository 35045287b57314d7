"""Users' own decks: reading their sheets, and keeping them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from mythtable.core.io.json_fields import Data
from mythtable.registry import WORKSHOP
from mythtable.server import limits, tokens
from mythtable.server.http.cookie import owner_of
from mythtable.server.routes import answers, bodies
from mythtable.server.routes.context import Token, manager_of, reply
from mythtable.server.routes.records import A_FILE
from mythtable.server.storage.deck_store import Asker, Kept

T = TypeVar("T")

SHEETS = "/api/sheets"
DECK = "/api/decks/{id}"

router = APIRouter(tags=["decks"])

FileName = Annotated[str, Query(max_length=limits.FILE_NAME, description="The file's name, which names the deck.")]
DeckId = Annotated[str, Path(alias="id")]
_reader = ThreadPoolExecutor(1)  # one deck at a time, so that large ones cannot hold up the tables


def _asker(request: Request, token: Token) -> Asker:
    return Asker(token, owner_of(request))


Asking = Annotated[Asker, Depends(_asker)]


async def in_turn(work: Callable[[], T]) -> T:
    """The result of work on a whole deck."""
    return await asyncio.wrap_future(_reader.submit(work))


async def reply_in_turn(work: Callable[[], object]) -> Response:
    return await in_turn(lambda: reply(work()))


@router.post(SHEETS, response_model=dict[str, Any], openapi_extra={"requestBody": A_FILE})
async def read_sheet(request: Request, name: FileName = "deck") -> Response:
    """The deck in an xlsx, CSV or TSV file, as a table's options take it. Nothing is kept."""
    raw = await request.body()
    return await reply_in_turn(lambda: WORKSHOP.read(name, raw))


@router.post("/api/decks", response_model=answers.NewlyKept)
async def keep_deck(request: Request, body: bodies.NewDeck) -> Response:
    """Keep a deck that has no mistakes. The token is sent only this once."""
    token, digest = tokens.new_secret()
    deck_store, owner = manager_of(request).deck_store, owner_of(request)
    return await reply_in_turn(lambda: _shown(deck_store.add(body.deck, digest, owner)) | {"token": token})


@router.get(DECK, response_model=answers.Kept)
def see_deck(request: Request, deck_id: DeckId) -> Response:
    """Anybody who has a deck's id may read it."""
    return reply(_shown(manager_of(request).deck_store.get(deck_id)))


@router.put(DECK, response_model=answers.Kept)
async def change_deck(request: Request, deck_id: DeckId, asker: Asking, body: bodies.DeckChange) -> Response:
    """Its maker replaces a deck. Of two requests for one version, exactly one is done."""
    return await reply_in_turn(
        lambda: _shown(manager_of(request).deck_store.change(deck_id, asker, body.version, body.deck))
    )


@router.delete(DECK, response_model=answers.Id)
def delete_deck(
    request: Request, deck_id: DeckId, asker: Asking, version: Annotated[bodies.Version, Query()]
) -> Response:
    """Its maker deletes a deck. Tables that play with it keep their copies."""
    manager_of(request).deck_store.remove(deck_id, asker, version)
    return reply({"id": deck_id})


def _shown(kept: Kept) -> Data:
    return {"id": kept.id, "version": kept.version, "updated": kept.updated.isoformat(), "deck": kept.deck}
