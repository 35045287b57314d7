"""The tests' databases: SQLite files, or else databases of the PostgreSQL that MYTHTABLE_POSTGRES names."""

import hashlib
import os
from functools import cache

import sqlalchemy as sa

POSTGRES = os.environ.get("MYTHTABLE_POSTGRES")


@cache
def database_at(path):
    """The URL of a database that starts empty, and is the same for the same path."""
    if not POSTGRES:
        return f"sqlite:///{path}"
    administer(f"CREATE DATABASE {name_of(path)}")
    return sa.make_url(POSTGRES).set(database=name_of(path)).render_as_string(hide_password=False)


def name_of(path):
    return f"test_{hashlib.sha256(f'{os.getpid()} {path}'.encode()).hexdigest()[:16]}"


def administer(*statements):
    import psycopg

    with psycopg.connect(POSTGRES, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)
