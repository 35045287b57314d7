"""The decks that are kept on the server. Anybody with its id can read one, and only its maker can change it."""

import json
from dataclasses import asdict, dataclass, replace
from datetime import datetime

import sqlalchemy as sa

from mythtable.core.reading import Data
from mythtable.registry import WORKSHOP
from mythtable.server import limits, tokens
from mythtable.server.refusals import Conflict, Forbidden, Missing, TooLarge, Unknown
from mythtable.server.storage.schema import decks
from mythtable.server.storage.store import Store
from mythtable.server.table import now

_STALE = "This deck has been changed since you opened it; look at it again."


@dataclass(frozen=True)
class Kept:
    id: str
    maker: str  # the digest of their token
    version: int
    updated: datetime
    deck: Data


class Shelf:
    """A `token` here is a digest."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, deck_id: str) -> Kept:
        if tokens.could_be_id(deck_id):
            with self._store.reading() as connection:
                if row := connection.execute(decks.select().where(decks.c.id == deck_id)).mappings().first():
                    return Kept(**row)
        raise Missing("There is no such deck on this server. Its maker may have deleted it.")

    def add(self, deck: Data, token: str) -> Kept:
        kept = Kept(tokens.new_id(), token, 1, now(), _checked(deck))
        with self._store.writing() as connection:
            if (connection.scalar(sa.select(sa.func.count()).select_from(decks)) or 0) >= limits.KEPT_DECKS:
                raise Conflict(f"This server keeps at most {limits.KEPT_DECKS:,} decks. Download yours instead.")
            connection.execute(decks.insert(), asdict(kept))
        return kept

    def change(self, deck_id: str, token: str | None, version: int, deck: Data) -> Kept:
        kept = replace(self._own(deck_id, token), version=version + 1, updated=now(), deck=_checked(deck))
        self._swap(decks.update().values(version=kept.version, updated=kept.updated, deck=kept.deck), deck_id, version)
        return kept

    def remove(self, deck_id: str, token: str | None, version: int) -> None:
        self._own(deck_id, token)
        self._swap(decks.delete(), deck_id, version)

    def with_whole_decks(self, options: Data) -> Data:
        """A table's options, or a seat's, with a copy of each deck that they name by id. No later edit reaches it."""

        def whole(value: object) -> object:
            return self.get(value).deck if isinstance(value, str) and tokens.could_be_id(value) else value

        if (named := options.get(WORKSHOP.option)) is None:
            return options
        several = isinstance(named, list) and len(named) <= limits.SEATS
        return options | {WORKSHOP.option: list(map(whole, named)) if several else whole(named)}

    def _own(self, deck_id: str, token: str | None) -> Kept:
        kept = self.get(deck_id)
        if token is None:
            raise Unknown("Changing a deck takes its maker's token.")
        if token != kept.maker:
            raise Forbidden("Only its maker can change this deck. Make a copy of your own.")
        return kept

    def _swap(self, statement: sa.Update | sa.Delete, deck_id: str, version: int) -> None:
        with self._store.writing() as connection:
            if not connection.execute(statement.where(decks.c.id == deck_id, decks.c.version == version)).rowcount:
                raise Conflict(_STALE)


def _checked(deck: Data) -> Data:
    whole = WORKSHOP.open(deck)
    if len(json.dumps(whole, ensure_ascii=False).encode()) > limits.KEPT_DECK:
        raise TooLarge(f"A deck that is kept takes at most {limits.KEPT_DECK // 1024} kB. Download it instead.")
    return whole
