"""The decks that are kept on the server. Anybody with its id can read one, and only its maker can change it."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from datetime import datetime

import sqlalchemy as sa

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.registry import WORKSHOP
from mythtable.server import limits, tokens
from mythtable.server.model.table import now
from mythtable.server.refusals import BadToken, Code, Conflict, Forbidden, Missing
from mythtable.server.storage.schema import decks
from mythtable.server.storage.store import Store
from mythtable.server.storage.workshop.usage import note_use

_STALE = tr("This deck has been changed since you opened it; look at it again.")


@dataclass(frozen=True)
class Kept:
    id: str
    maker: str  # the digest of their token
    version: int
    updated: datetime
    deck: Data
    owner: str | None  # their profile
    used: datetime


@dataclass(frozen=True)
class Asker:
    """The digest of a request's token, and the profile of its cookie. Either may show that a deck is theirs."""

    token: str | None
    owner: str | None

    def made(self, kept: Kept) -> bool:
        return self.token == kept.maker or (self.owner is not None and self.owner == kept.owner)


class DeckStore:
    """A `token` here is a digest."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, deck_id: str) -> Kept:
        if tokens.could_be_id(deck_id):
            note_use(self._store, decks, decks.c.id == deck_id)
            with self._store.reading() as connection:
                if row := connection.execute(decks.select().where(decks.c.id == deck_id)).mappings().first():
                    return Kept(**row)
        raise Missing(tr("There is no such deck on this server. Its maker may have deleted it."))

    def of(self, owner: str) -> dict[str, int]:
        """The version of each, by id. The owner's visit counts as a use of them all."""
        note_use(self._store, decks, decks.c.owner == owner)
        with self._store.reading() as connection:
            rows = connection.execute(sa.select(decks.c.id, decks.c.version).where(decks.c.owner == owner))
            return {row.id: row.version for row in rows}

    def any_made_with(self, shown: Collection[str]) -> bool:
        with self._store.reading() as connection:
            return bool(connection.scalar(sa.select(sa.exists().where(decks.c.maker.in_(shown)))))

    def adopt(self, owner: str, shown: Collection[str]) -> None:
        """The decks of these tokens become this owner's."""
        others = sa.and_(decks.c.maker.in_(shown), decks.c.owner.is_distinct_from(owner))
        with self._store.reading() as connection:
            if not connection.scalar(sa.select(sa.exists().where(others))):
                return
        with self._store.writing() as connection:
            connection.execute(decks.update().where(others).values(owner=owner))

    def add(self, deck: Data, token: str, owner: str | None) -> Kept:
        kept = Kept(tokens.new_id(), token, 1, now(), WORKSHOP.open(deck), owner, now())
        with self._store.writing() as connection:
            connection.execute(decks.insert(), asdict(kept))
        return kept

    def change(self, deck_id: str, asker: Asker, version: int, deck: Data) -> Kept:
        kept = replace(self._own(deck_id, asker), version=version + 1, updated=now(), deck=WORKSHOP.open(deck))
        self._swap(decks.update().values(version=kept.version, updated=kept.updated, deck=kept.deck), deck_id, version)
        return kept

    def remove(self, deck_id: str, asker: Asker, version: int) -> None:
        self._own(deck_id, asker)
        self._swap(decks.delete(), deck_id, version)

    def with_whole_decks(self, options: Data) -> Data:
        """A table's options, or a seat's, with a copy of each deck that they name by id. No later edit reaches it."""

        def whole(value: object) -> object:
            return self.get(value).deck if isinstance(value, str) and tokens.could_be_id(value) else value

        if (named := options.get(WORKSHOP.option)) is None:
            return options
        several = isinstance(named, list) and len(named) <= limits.SEATS
        return options | {WORKSHOP.option: list(map(whole, named)) if several else whole(named)}

    def _own(self, deck_id: str, asker: Asker) -> Kept:
        kept = self.get(deck_id)
        if asker.made(kept):
            return kept
        if asker.token is None:
            raise BadToken(tr("Changing a deck takes its maker's token, or the profile that saved it."))
        raise Forbidden(tr("Only its maker can change this deck. Make a copy of your own."))

    def _swap(self, statement: sa.Update | sa.Delete, deck_id: str, version: int) -> None:
        with self._store.writing() as connection:
            if not connection.execute(statement.where(decks.c.id == deck_id, decks.c.version == version)).rowcount:
                raise Conflict(_STALE, Code.STALE_VERSION)
