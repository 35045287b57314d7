"""The server's own secret keys. Each is made when it is first needed, and all processes share it."""

import secrets

import sqlalchemy as sa

from mythtable.server.storage.schema import server_keys
from mythtable.server.storage.transactions import Transactions, put_if_new


def key_named(database: Transactions, name: str) -> bytes:
    """32 random bytes."""
    query = sa.select(server_keys.c.secret).where(server_keys.c.name == name)
    with database.reading() as connection:
        secret = connection.scalar(query)
    if secret is None:
        with database.writing() as connection:
            put_if_new(connection, server_keys, {"name": name, "secret": secrets.token_hex(32)})
            secret = connection.execute(query).scalar_one()
    return bytes.fromhex(secret)
