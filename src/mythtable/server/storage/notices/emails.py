"""Profiles' email addresses, and the mailed links that prove them. Links here are digests.

One link serves both ends: it opens the profile that has confirmed the address, or else confirms it. While it is
unused, no other is sent, and it lasts as long as that wait. So a stranger can neither flood a mailbox nor shut its
owner out.
"""

import hmac
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from mythtable.core.messages import tr
from mythtable.server import limits, tokens
from mythtable.server.model.table import now
from mythtable.server.refusals import Conflict, Missing
from mythtable.server.storage.notices import outbox
from mythtable.server.storage.notices.keys import key_named
from mythtable.server.storage.schema import email_links, emails
from mythtable.server.storage.transactions import Transactions, put, put_if_new

NO_LINK = tr("This link has been used, or has run out. Ask for a new one.")
_CONFIRMED = emails.c.confirmed.is_not(None)


@dataclass(frozen=True)
class Email:
    profile: str
    address: str
    language: str
    confirmed: datetime | None
    notices: bool


_EMAILS = sa.select(*(emails.c[field.name] for field in fields(Email)))


class Emails:
    def __init__(self, database: Transactions) -> None:
        self._database = database

    def of(self, profile: str) -> Email | None:
        with self._database.reading() as connection:
            return _first(connection, emails.c.profile == profile)

    def propose(self, profile: str, device: str, address: str, language: str) -> None:
        """Give the profile an address that has yet to be confirmed."""
        row = {"profile": profile, "device": device, "address": address, "digest": tokens.digest(address)}
        with self._database.writing() as connection:
            if _first(connection, emails.c.profile == profile, _CONFIRMED):
                raise Conflict(tr("Your profile has a confirmed address. Remove that one first."))
            put(connection, emails, row | {"language": language, "notices": False, "confirmed": None, "stop": None})
            _mail_link(connection, address, language, profile)

    def ask_to_recover(self, address: str, language: str) -> None:
        """Does nothing unless a profile has confirmed the address."""
        with self._database.writing() as connection:
            if _owner(connection, tokens.digest(address)):
                _mail_link(connection, address, language, None)

    def renew_link(self, address: str, link: str) -> tuple[str, bool] | None:
        """As the mail leaves, so that no secret waits in the outbox. Its language, and whether it opens a profile."""
        digest = tokens.digest(address)
        live = email_links.update().where(email_links.c.address == digest, email_links.c.ends > now())
        with self._database.writing() as connection:
            language = connection.scalar(live.values(link=link).returning(email_links.c.language))
            return (language, _owner(connection, digest) is not None) if language else None

    def proved_by(self, link: str, asker: str | None) -> Email:
        """Without using the link up."""
        with self._database.reading() as connection:
            return _proved_by(connection, link, asker)

    def confirm(self, link: str, asker: str | None) -> None:
        key = self._stop_key()
        with self._database.writing() as connection:
            email, at = _proved_by(connection, link, asker), now()
            if email.confirmed:
                raise Conflict(tr("That address is confirmed already."))
            _use_up(connection, link)
            stop = tokens.digest(_stop_token(key, email.address, at))
            same = emails.c.profile == email.profile, emails.c.address == email.address
            connection.execute(emails.update().where(*same).values(confirmed=at, notices=True, stop=stop))

    def remove(self, profile: str) -> None:
        with self._database.writing() as connection:
            connection.execute(emails.delete().where(emails.c.profile == profile))

    def want_notices(self, profile: str, wanted: bool, language: str) -> None:
        change = emails.update().where(emails.c.profile == profile, _CONFIRMED)
        with self._database.writing() as connection:
            if not connection.execute(change.values(notices=wanted, language=language)).rowcount:
                raise Conflict(tr("Your profile has no confirmed address."))

    def stop_token(self, email: Email) -> str:
        """It can only stop the notices, and only until the address is removed."""
        assert email.confirmed
        return _stop_token(self._stop_key(), email.address, email.confirmed)

    def stop(self, token: str) -> None:
        with self._database.writing() as connection:
            change = emails.update().where(emails.c.stop == tokens.digest(token)).values(notices=False)
            if not connection.execute(change).rowcount:
                raise Missing(tr("This link is not known. Its address may have been removed already."))

    def take_turn(self, email: Email) -> float:
        """Count one notice against the address's allowance. If that is used up, the seconds to wait instead."""
        here, each = emails.c.profile == email.profile, timedelta(hours=1) / limits.MAILS_AN_HOUR
        with self._database.writing() as connection:
            at, rested = now(), connection.scalar(sa.select(emails.c.rested).where(here).with_for_update())
            rested = max(at, rested or at) + each
            if (wait := rested - at - timedelta(hours=1)) > timedelta():
                return wait.total_seconds()
            connection.execute(emails.update().where(here).values(rested=rested))
            return 0

    def _stop_key(self) -> bytes:
        return key_named(self._database, "stop")


def opened_by(connection: sa.Connection, link: str) -> str:
    """The profile that the link brings back."""
    if owner := _owner(connection, _live(connection, link).address):
        return owner.profile
    raise Missing(NO_LINK)


def let_in(connection: sa.Connection, link: str, device: str) -> None:
    """The device has used the link, and so vouches for the address from now on."""
    proved = emails.c.digest == _live(connection, link).address
    connection.execute(emails.update().where(proved, _CONFIRMED).values(device=device))
    _use_up(connection, link)


def forget_added_by(connection: sa.Connection, device: str) -> None:
    """Or whoever had a lost device could come back by an address of their own."""
    connection.execute(emails.delete().where(emails.c.device == device))


def prefer_confirmed(connection: sa.Connection, profile: str, heir: str) -> None:
    """Before a merge, in which the heir's address would stay even if only the other's is confirmed."""
    if _first(connection, emails.c.profile == profile, _CONFIRMED):
        connection.execute(emails.delete().where(emails.c.profile == heir, ~_CONFIRMED))


def _mail_link(connection: sa.Connection, address: str, language: str, asker: str | None) -> None:
    digest, at = tokens.digest(address), now()
    mailbox = digest if _owner(connection, digest) else _mailbox(address)
    row = {"mailbox": mailbox, "address": digest, "language": language, "profile": asker, "link": None}
    connection.execute(email_links.delete().where(email_links.c.ends < at - timedelta(days=365)))
    put_if_new(connection, email_links, row | {"unanswered": 0, "ends": at})
    last = connection.execute(email_links.select().where(email_links.c.mailbox == mailbox).with_for_update()).one()
    if last.ends <= at:
        days = limits.EMAIL_LINK_DAYS[min(last.unanswered, len(limits.EMAIL_LINK_DAYS) - 1)]
        put(connection, email_links, row | {"unanswered": last.unanswered + 1, "ends": at + timedelta(days=days)})
        outbox.add(connection, outbox.Channel.MAIL, address, at)
    elif last.profile != asker:  # one of the two may be a stranger, so the link is for whichever opens it
        connection.execute(email_links.update().where(email_links.c.mailbox == mailbox).values(profile=None))


def _mailbox(address: str) -> str:
    """A digest for an unconfirmed address. It is the same for the spellings that commonly reach one person."""
    name, _, domain = address.replace("@googlemail.com", "@gmail.com").partition("@")
    name = name.partition("+")[0]
    return tokens.digest(f"unconfirmed {name.replace('.', '') if domain == 'gmail.com' else name}@{domain}")


def _proved_by(connection: sa.Connection, link: str, asker: str | None) -> Email:
    """A browser with a profile confirms only its own address, since a stranger may have had the link sent."""
    sent = _live(connection, link)
    if owner := _owner(connection, sent.address):
        return owner
    profile = asker or sent.profile
    email = _first(connection, emails.c.profile == profile)
    if email and _mailbox(email.address) == sent.mailbox and not _owner(connection, tokens.digest(email.address)):
        return email
    if sent.mailbox != sent.address and (profile is None or profile != sent.profile):
        raise Conflict(tr("Open this link in the browser in which you gave your address."))
    raise Missing(NO_LINK)


def _live(connection: sa.Connection, link: str) -> "sa.Row[Any, Any, Any]":
    query = sa.select(email_links.c.mailbox, email_links.c.address, email_links.c.profile)
    query = query.order_by(email_links.c.mailbox == email_links.c.address)  # a removed address may have two rows
    if row := connection.execute(query.where(email_links.c.link == link, email_links.c.ends > now())).first():
        return row
    raise Missing(NO_LINK)


def _use_up(connection: sa.Connection, link: str) -> None:
    if not connection.execute(email_links.delete().where(email_links.c.link == link)).rowcount:
        raise Missing(NO_LINK)


def _owner(connection: sa.Connection, digest: str) -> Email | None:
    return _first(connection, emails.c.digest == digest, _CONFIRMED)


def _first(connection: sa.Connection, *wanted: sa.ColumnElement[bool]) -> Email | None:
    row = connection.execute(_EMAILS.where(*wanted)).first()
    return Email(*row) if row else None


def _stop_token(key: bytes, address: str, confirmed: datetime) -> str:
    return hmac.digest(key, f"{address} {confirmed.isoformat()}".encode(), "sha256").hex()[:32]
