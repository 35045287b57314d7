"""Decks as they are typed, mistakes and all. Each is its owner's alone, and an owner is a profile."""

from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import Final

import sqlalchemy as sa

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.json_text import encode
from mythtable.server.model.table import now
from mythtable.server.refusals import Conflict
from mythtable.server.storage.schema import drafts, spent_drafts
from mythtable.server.storage.store import Store
from mythtable.server.storage.transactions import put, put_if_new
from mythtable.server.storage.workshop.usage import note_use

_ROW: Final = 4096  # bytes that a draft costs beside its text, so that empty ones are not free


@dataclass(frozen=True)
class Edit:
    """How a draft stood after an edit."""

    history: dict[str, int]  # a version vector: for each page that has edited it, the number of its last edit
    edited: int  # by the browser's clock, in milliseconds
    version: int | None  # of the kept deck that it changes, if it changes one
    draft: Data | None  # None once it is saved or deleted

    @cached_property
    def size(self) -> int:
        return _ROW + len(encode([self.history, self.draft]).encode()) if self.draft else 0

    def follows(self, other: "Edit") -> bool:
        """The page names itself last, and only the last edit counts, so that a page may forget the oldest."""
        return all(self.history.get(page, -1) >= number for page, number in list(other.history.items())[-1:])


class Drafts:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, owner: str) -> dict[str, int]:
        """When each was edited, by key. The owner's visit counts as a use of them all."""
        note_use(self._store, drafts, drafts.c.owner == owner)
        with self._store.reading() as connection:
            rows = connection.execute(sa.select(drafts.c.key, drafts.c.edited).where(drafts.c.owner == owner))
            return {row.key: row.edited for row in rows}

    def get(self, owner: str, key: str) -> Edit | None:
        with self._store.reading() as connection:
            return _edit(connection, _query(owner, key))

    def size(self, owner: str, key: str) -> int:
        with self._store.reading() as connection:
            return connection.scalar(sa.select(drafts.c.size).where(_named(owner, key))) or 0

    def put(self, owner: str, key: str, edit: Edit) -> Edit | None:
        """Keep the edit, unless that would lose one which it does not follow. Then that one is returned.

        So is the end of a draft that was saved or deleted after this edit, which another device may yet send.
        """
        row = asdict(edit) | {"owner": owner, "key": key, "used": now(), "size": edit.size}
        with self._store.writing() as connection:
            while (stored := _edit(connection, _query(owner, key).with_for_update())) is None:
                if edit.draft is None:
                    return None
                spent = spent_drafts.c.owner == owner, spent_drafts.c.key == key
                history = connection.scalar(sa.select(spent_drafts.c.history).where(*spent))
                if history is not None and (end := Edit(history, 0, None, None)).follows(edit):
                    return end
                connection.execute(spent_drafts.delete().where(*spent))
                if _add(connection, row):
                    return None
            if not edit.follows(stored):
                return stored
            change = drafts.delete() if edit.draft is None else drafts.update().values(row)
            connection.execute(change.where(_named(owner, key)))
            if edit.draft is None:
                put(connection, spent_drafts, {"owner": owner, "key": key, "history": edit.history})
        return None


def _named(owner: str, key: str) -> sa.ColumnElement[bool]:
    return sa.and_(drafts.c.owner == owner, drafts.c.key == key)


def _query(owner: str, key: str) -> sa.Select[tuple[object, ...]]:
    return sa.select(*(drafts.c[field.name] for field in fields(Edit))).where(_named(owner, key))


def _edit(connection: sa.Connection, query: sa.Executable) -> Edit | None:
    row = connection.execute(query).first()
    return Edit(*row) if row else None


def _add(connection: sa.Connection, row: Data) -> bool:
    """False if another process has just added it."""
    held = connection.scalar(sa.select(sa.func.count()).where(drafts.c.owner == row["owner"])) or 0
    if held >= limits.DRAFTS_OF_AN_OWNER:
        raise Conflict(
            tr(
                "The server keeps at most {limit:,} drafts of yours. Save or delete one.",
                limit=limits.DRAFTS_OF_AN_OWNER,
            )
        )
    return put_if_new(connection, drafts, row)
