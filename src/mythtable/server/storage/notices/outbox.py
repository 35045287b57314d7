"""Notices that wait to be sent. A recipient has one for each table, which later news replaces.

A sender leases a notice by putting off its time, and removes it once it has gone. So one that is killed loses nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from enum import StrEnum

import sqlalchemy as sa

from mythtable.server import limits, tokens
from mythtable.server.model.news import Kind, News, news_of
from mythtable.server.model.table import Table, now
from mythtable.server.storage.schema import clubs, devices, emails, outbox, subscriptions
from mythtable.server.storage.transactions import Transactions, put


class Channel(StrEnum):
    PUSH = "push"
    MAIL = "mail"
    CHAT = "chat"


@dataclass(frozen=True)
class Notice:
    key: str
    lease: str
    channel: str
    target: str  # a device, an email address or the name of a chat channel
    tries: int
    kind: str | None  # None for the mail with a link that proves an address, which has no table either
    table_id: str | None
    profile: str | None


@dataclass(frozen=True)
class Chat:
    name: str
    language: str | None


_PROFILE = sa.bindparam("profile", type_=sa.String)
_RECIPIENTS = sa.union_all(
    sa.select(sa.literal(Channel.PUSH.value), subscriptions.c.device)
    .join_from(devices, subscriptions)
    .where(devices.c.profile == _PROFILE),
    sa.select(sa.literal(Channel.MAIL.value), emails.c.address).where(
        emails.c.profile == _PROFILE, emails.c.notices == sa.true()
    ),
)
_NEXT_DUE = sa.select(outbox.c.channel, sa.func.min(outbox.c.due)).group_by(outbox.c.channel)


def add_news(connection: sa.Connection, old: Table | None, new: Table) -> None:
    """In the transaction that changes the table. Each notice waits a moment, for a page to say that it is in view."""
    for news in news_of(old, new):
        for channel, target in _recipients(connection, news, new):
            due = _in(limits.NOTICE_DELAY_SECONDS)
            add(connection, channel, target, due, kind=news.kind, table_id=new.id, profile=news.profile)


def add(connection: sa.Connection, channel: str, target: str, due: datetime, **about: str | None) -> None:
    key = tokens.digest(repr((str(channel), target, about.get("table_id"), about.get("profile"))))
    row = {"key": key, "lease": None, "channel": channel, "target": target, "due": due, "tries": 0}
    put(connection, outbox, row | about)


class Outbox:
    def __init__(self, database: Transactions) -> None:
        self._database = database

    def next_due(self) -> dict[str, datetime]:
        """By channel."""
        with self._database.reading() as connection:
            return {row[0]: row[1] for row in connection.execute(_NEXT_DUE)}

    def chat_of(self, club: str | None) -> Chat | None:
        with self._database.reading() as connection:
            return _chat_of(connection, club)

    def lease(self, channel: str, most: int) -> list[Notice]:
        due = sa.select(outbox.c.key).where(outbox.c.channel == channel, outbox.c.due <= now()).order_by(outbox.c.due)
        with self._database.writing() as connection:
            keys = connection.scalars(due.limit(most).with_for_update(skip_locked=True)).all()
            taking = outbox.update().where(outbox.c.key.in_(keys))
            taking = taking.values(lease=tokens.new_id(), due=_in(limits.NOTICE_LEASE_SECONDS))
            rows = connection.execute(taking.returning(*(outbox.c[field.name] for field in fields(Notice))))
            return [Notice(*row) for row in rows]

    def remove(self, notice: Notice) -> None:
        with self._database.writing() as connection:
            connection.execute(outbox.delete().where(_still_leased(notice)))

    def put_off(self, notice: Notice, seconds: float, failed: bool) -> None:
        later = {"lease": None, "due": _in(seconds), "tries": notice.tries + failed}
        with self._database.writing() as connection:
            connection.execute(outbox.update().where(_still_leased(notice)).values(later))

    def hold_back(self, profile: str, table_id: str) -> bool:
        """The person is looking. A call to move waits in case they leave, and other news is dropped as seen.

        True if a notice still waits.
        """
        theirs = sa.and_(outbox.c.profile == profile, outbox.c.table_id == table_id)
        with self._database.reading() as connection:
            if not connection.scalar(sa.select(sa.exists().where(theirs))):
                return False
        with self._database.writing() as connection:
            free = sa.select(outbox.c.key).where(theirs).with_for_update(skip_locked=True)  # no deadlock with a move
            held = outbox.c.key.in_(connection.scalars(free).all())
            connection.execute(outbox.delete().where(held, outbox.c.kind.in_([Kind.TIMEOUT, Kind.END])))
            connection.execute(outbox.update().where(held).values(due=_in(limits.LOOK_SECONDS)))
            return bool(connection.scalar(sa.select(sa.exists().where(theirs))))


def _recipients(connection: sa.Connection, news: News, table: Table) -> Iterator[tuple[str, str]]:
    if news.profile:
        yield from ((row[0], row[1]) for row in connection.execute(_RECIPIENTS, {"profile": news.profile}).all())
    told_already = news.kind == Kind.END and news.profile  # with the news for the table as a whole
    if table.club and not told_already and (chat := _chat_of(connection, table.club)):
        yield Channel.CHAT, chat.name


def _chat_of(connection: sa.Connection, club: str | None) -> Chat | None:
    query = sa.select(clubs.c.chat, clubs.c.chat_language).where(clubs.c.id == club, clubs.c.chat.is_not(None))
    row = connection.execute(query).first()
    return Chat(*row) if row else None


def _still_leased(notice: Notice) -> sa.ColumnElement[bool]:
    return sa.and_(outbox.c.key == notice.key, outbox.c.lease == notice.lease)


def _in(seconds: float) -> datetime:
    return now() + timedelta(seconds=seconds)
