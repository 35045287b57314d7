"""Which tables' tokens each browser has held, so that its cookie can stand for them once the page has lost them."""

from collections.abc import Collection, Mapping

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from mythtable.server.storage.postgres import is_postgres
from mythtable.server.storage.schema import holdings
from mythtable.server.storage.store import Store
from mythtable.server.tokens import could_be_id


class BrowserTokens:
    """An `owner` is the digest of a cookie, and a token is a digest too."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def tables_of(self, owner: str) -> list[str]:
        with self._store.reading() as connection:
            return list(connection.scalars(sa.select(holdings.c.table_id).where(holdings.c.owner == owner).distinct()))

    def holds(self, owner: str, token: str) -> bool:
        """At any table, since a rematch has the same tokens."""
        with self._store.reading() as connection:
            query = holdings.select().where(holdings.c.owner == owner, holdings.c.token == token)
            return connection.execute(query).first() is not None

    def add(self, owner: str, shown: Mapping[str, Collection[str]]) -> dict[str, list[str]]:
        """Note those of these tokens that open their tables. Returns the owner's other such tokens there."""
        tables = self._store.tables(shown)
        query = sa.select(holdings.c.table_id, holdings.c.token)
        with self._store.reading() as connection:
            rows = connection.execute(query.where(holdings.c.owner == owner, holdings.c.table_id.in_(list(tables))))
            known = {(row.table_id, row.token) for row in rows}
        valid = {(id_, token) for id_, table in tables.items() for token in shown[id_] if table.recognise(token)}
        if new := [{"owner": owner, "table_id": id_, "token": token} for id_, token in sorted(valid - known)]:
            with self._store.writing() as connection:
                insert = postgresql.insert if is_postgres(connection) else sqlite.insert
                connection.execute(insert(holdings).on_conflict_do_nothing(), new)  # two tabs may tell at once
        others: dict[str, list[str]] = {}
        for id_, token in sorted(known - valid):
            if tables[id_].recognise(token):
                others.setdefault(id_, []).append(token)
        return others

    def remove(self, owner: str, table_id: str) -> None:
        if could_be_id(table_id):
            with self._store.writing() as connection:
                connection.execute(holdings.delete().where(holdings.c.owner == owner, holdings.c.table_id == table_id))
