"""Reviews, balance runs and tuning runs in the database, which is also their queue.

A process holds a job by a lease, which it renews with the job's progress. Only the holder's writes count, so one that
was taken for dead learns that at its next write, as does one whose job has been deleted.
"""

import json
from datetime import timedelta
from itertools import accumulate

import sqlalchemy as sa

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import stored
from mythtable.server import limits, tokens
from mythtable.server.model.jobs import Key, Kind, Progress, Status, check_queue
from mythtable.server.model.table import now
from mythtable.server.storage.schema import jobs, tables
from mythtable.server.storage.store import Store
from mythtable.server.storage.workshop.usage import note_use

LEASE = timedelta(seconds=15)

_WAITING = jobs.c.status == Status.WAITING
_RUNNING = jobs.c.status == Status.RUNNING
_ENDED = jobs.c.status.in_([Status.DONE, Status.FAILED])
_PROGRESS = sa.select(jobs.c.status, jobs.c.done, jobs.c.note, jobs.c.result)
_AFRESH = {"done": 0.0, "note": "", "result": None}


class JobStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._runner = tokens.new_id()

    def add(self, key: Key, order: Data, profile: str | None, client: str | None) -> None:
        """Queue a job, unless one with this key is under way or has succeeded."""
        table_id = key.id if key.kind == Kind.REVIEW else None
        client = client and tokens.digest(client)
        with self._store.writing() as connection:
            if table_id:  # so that two processes do not both add it
                locked = sa.select(tables.c.id).where(tables.c.id == table_id).with_for_update()
                if not connection.scalar(locked):
                    return
            if connection.scalar(sa.select(sa.exists().where(_is(key), jobs.c.status != Status.FAILED))):
                return
            check_queue(connection.scalars(sa.select(jobs.c.client).where(_WAITING)).all(), client)
            connection.execute(jobs.delete().where(_is(key)))
            row = {"table_id": table_id, "profile": profile, "client": client, "order": order, "status": Status.WAITING}
            connection.execute(jobs.insert(), key._asdict() | row | _AFRESH | {"created": now(), "used": now()})

    def see(self, key: Key) -> Data | None:
        """As `answers.Job`, or None if there is no such job."""
        if not tokens.could_be_id(key.id):
            return None
        earlier = jobs.alias()
        ahead = sa.select(sa.func.count()).where(
            _WAITING, earlier.c.status == Status.WAITING, earlier.c.created <= jobs.c.created
        )
        with self._store.reading() as connection:
            row = connection.execute(_PROGRESS.add_columns(ahead.label("ahead")).where(_is(key))).first()
        if row is None:
            return None
        note_use(self._store, jobs, _is(key))
        return row._asdict()

    def remove(self, key: Key) -> None:
        if tokens.could_be_id(key.id):
            with self._store.writing() as connection:
                connection.execute(jobs.delete().where(_is(key)))

    def runs_of(self, profile: str, kind: Kind) -> list[str]:
        with self._store.reading() as connection:
            return list(
                connection.scalars(
                    sa.select(jobs.c.id).where(jobs.c.profile == profile, jobs.c.kind == kind).order_by(jobs.c.created)
                )
            )

    def take(self, but: Kind | None = None) -> tuple[Key, Data] | None:
        """The oldest job that waits or whose process has died, with its order. It is now this process's."""
        lost = [_RUNNING, jobs.c.runner != self._runner]
        if not self._store.has_one_writer:  # or else no other process can be alive
            lost.append(jobs.c.renewed < now() - LEASE)
        free = sa.and_(sa.or_(_WAITING, sa.and_(*lost)), jobs.c.kind != but)
        with self._store.reading() as connection:
            if not connection.scalar(sa.select(sa.exists().where(free))):
                return None
        first = sa.select(jobs.c.kind, jobs.c.id, jobs.c.order).where(free).order_by(jobs.c.created).limit(1)
        with self._store.writing() as connection:
            if not (row := connection.execute(first.with_for_update(skip_locked=True)).first()):
                return None
            key = Key(Kind(row.kind), row.id)
            held = {"status": Status.RUNNING, "runner": self._runner, "renewed": now(), "client": None}
            connection.execute(jobs.update().where(_is(key)).values(held | _AFRESH))
        return key, row.order

    def renew(self, key: Key, news: Progress | None) -> bool:
        """False if the job is no longer this process's."""
        values: Data = {"renewed": now()}
        if news:
            values |= {"done": news.done, "note": news.note, "result": news.result}
        if news and news.ended:
            size = len(json.dumps(stored(news.result)))
            values |= {
                "status": news.status,
                "size": size,
                "used": now(),
                "order": None,
                "runner": None,
                "renewed": None,
            }
        with self._store.writing() as connection:
            held = connection.execute(
                jobs.update().where(_is(key), jobs.c.runner == self._runner).values(values)
            ).rowcount
            if news and news.ended:
                _forget_oldest(connection, key.kind)
        return bool(held)

    def give_back(self, held: list[Key]) -> None:
        """All of this process's jobs but these wait again."""
        mine = _RUNNING, jobs.c.runner == self._runner, *(~_is(key) for key in held)
        with self._store.writing() as connection:
            connection.execute(jobs.update().where(*mine).values(status=Status.WAITING, runner=None, **_AFRESH))


def _is(key: Key) -> sa.ColumnElement[bool]:
    return sa.and_(jobs.c.kind == key.kind, jobs.c.id == key.id)


def _forget_oldest(connection: sa.Connection, kind: Kind) -> None:
    """Each kind has its own bounds, so that no number of balance runs costs anybody a review."""
    alike = jobs.c.kind == kind, _ENDED
    rows = connection.execute(sa.select(jobs.c.id, jobs.c.size).where(*alike).order_by(jobs.c.used.desc())).all()
    fitting = sum(total <= limits.KEPT_RESULTS for total in accumulate(row.size for row in rows))
    if surplus := rows[min(fitting, limits.KEPT_JOBS) :]:
        connection.execute(jobs.delete().where(*alike, jobs.c.id.in_([row.id for row in surplus])))
