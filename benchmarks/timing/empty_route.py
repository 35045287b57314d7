"""The least that a move could cost: a route that only commits a row, with the server's libraries and settings.

It prints its port, and serves the database that its argument names.
"""

import asyncio
import sys

import sqlalchemy as sa
from fastapi import FastAPI, Response

from mythtable.server.http.connections import make_server
from mythtable.server.http.network import listen
from mythtable.server.storage.database import open_database
from mythtable.server.storage.transactions import Transactions

app, store = FastAPI(), Transactions(open_database(sys.argv[1]))
rows = sa.Table("empty_route", sa.MetaData(), sa.Column("id", sa.Integer, primary_key=True))
insert = rows.insert()


def commit() -> None:
    with store.writing() as connection:
        connection.execute(insert)


@app.post("/")
async def empty() -> Response:
    await asyncio.to_thread(commit)
    return Response("{}")


rows.create(store.engine)
with listen("127.0.0.1", 0) as listener:
    print(listener.getsockname()[1], flush=True)
    make_server(app, []).run([listener])
