"""Profiles and their devices. Cookies, links and recovery codes here are digests, which is all that is stored."""

from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from datetime import datetime, timedelta

import sqlalchemy as sa

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server import limits, tokens
from mythtable.server.json_text import encode
from mythtable.server.model import ownership
from mythtable.server.model.table import Table, now
from mythtable.server.refusals import BadToken, Missing, TooLarge, Unavailable
from mythtable.server.storage.clubs import roster
from mythtable.server.storage.notices import emails
from mythtable.server.storage.people import merging, profile_tables
from mythtable.server.storage.schema import (
    club_members,
    clubs,
    decks,
    devices,
    memberships,
    profiles,
    subscriptions,
    tables,
)
from mythtable.server.storage.schema import emails as addresses
from mythtable.server.storage.store import Store
from mythtable.server.storage.transactions import put_if_new
from mythtable.server.storage.workshop.usage import PRECISION

NO_PROFILE = tr("This browser has no profile here. It may have been signed out, or not take this address's cookies.")
_NO_DEVICE = tr("Your profile has no such device. It may have been signed out already.")
_NO_LINK = tr("This link has been used, or has run out. Make a new one on your other device.")
_NO_CODE = tr("That is not a recovery code of this server. Check it for mistakes, or it may have been replaced.")


@dataclass(frozen=True)
class Profile:
    id: str  # never shown to anybody
    name: str | None
    settings: Data  # the page's own
    recovery_code: str | None
    created: datetime


@dataclass(frozen=True)
class Device:
    """A browser that is signed in."""

    id: str
    profile: str
    cookie: str
    label: str  # such as "Firefox, Android"
    created: datetime
    seen: datetime


@dataclass(frozen=True)
class Browser:
    """A browser that may not be signed in yet."""

    cookie: str
    label: str


@dataclass(frozen=True)
class Proof:
    """What lets a browser into a profile: one of the three."""

    link: str | None = None
    recovery_code: str | None = None
    email_link: str | None = None


_PROFILES = sa.select(*(profiles.c[field.name] for field in fields(Profile)))
_DEVICES = sa.select(*(devices.c[field.name] for field in fields(Device)))


class Profiles:
    """The methods that return tables have changed those, and their rooms must be told."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, profile: str) -> Profile:
        with self._store.reading() as connection:
            return _profile(connection, profile)

    def device(self, cookie: str) -> Device | None:
        with self._store.reading() as connection:
            device = _device(connection, cookie)
        if device and device.seen < now() - PRECISION:
            with suppress(Unavailable), self._store.writing() as connection:  # a full disk must lock nobody out
                connection.execute(devices.update().where(devices.c.id == device.id).values(seen=now()))
        return device

    def devices(self, profile: str) -> list[Device]:
        with self._store.reading() as connection:
            rows = connection.execute(_DEVICES.where(devices.c.profile == profile).order_by(devices.c.created))
            return [Device(*row) for row in rows]

    def create(self, browser: Browser) -> Device:
        """A new profile on this browser, unless another of its tabs has just made one."""
        with self._store.writing() as connection:
            profile = Profile(tokens.new_id(), None, {}, None, now())
            connection.execute(profiles.insert(), asdict(profile))
            if (device := _add_device(connection, browser, profile.id)).profile != profile.id:
                connection.execute(profiles.delete().where(profiles.c.id == profile.id))
            return device

    def change(self, profile: str, values: Data, settings: Data) -> None:
        """Set these columns and these of the settings. A setting of None is removed."""
        with self._store.writing() as connection:
            _lock(connection, profile)
            merged = _profile(connection, profile).settings | settings
            kept = {name: value for name, value in merged.items() if value is not None}
            if settings and len(encode(kept)) > limits.SETTINGS:
                raise TooLarge(tr("A profile keeps at most {most} kB of settings.", most=limits.SETTINGS // 1024))
            connection.execute(profiles.update().where(profiles.c.id == profile).values(values | {"settings": kept}))

    def set_language(self, profile: str, language: str) -> None:
        """That of the notices which go to its address and its devices."""
        own = sa.select(devices.c.id).where(devices.c.profile == profile)
        with self._store.writing() as connection:
            connection.execute(addresses.update().where(addresses.c.profile == profile).values(language=language))
            connection.execute(subscriptions.update().where(subscriptions.c.device.in_(own)).values(language=language))

    def set_link(self, device: Device, link: str) -> None:
        """A device has one at a time, which goes when the device does."""
        expires = now() + timedelta(seconds=limits.LINK_SECONDS)
        with self._store.writing() as connection:
            connection.execute(devices.update().where(devices.c.id == device.id).values(link=link, link_ends=expires))

    def set_recovery_code(self, device: Device, code: str | None) -> None:
        with self._store.writing() as connection:
            _lock(connection, device.profile, asker=device)
            connection.execute(profiles.update().where(profiles.c.id == device.profile).values(recovery_code=code))
            knows = devices.c.id == device.id if code else sa.false()
            connection.execute(devices.update().where(devices.c.profile == device.profile).values(knows_code=knows))

    def opened_by(self, proof: Proof) -> Profile:
        """Without using it up."""
        with self._store.reading() as connection:
            return _profile(connection, _opened_by(connection, proof))

    def admit(self, browser: Browser, proof: Proof) -> list[Table]:
        with self._store.writing() as connection:
            profile, own = _opened_by(connection, proof), _device(connection, browser.cookie)
            _lock(connection, profile, own.profile if own else profile)
            _opened_by(connection, proof)  # it may have been used while this waited for the lock
            changed = _sign_in(connection, browser, profile)
            if proof.link:
                connection.execute(devices.update().where(devices.c.link == proof.link).values(link=None))
            elif proof.email_link:
                emails.let_in(connection, proof.email_link, _add_device(connection, browser, profile).id)
            else:
                connection.execute(devices.update().where(devices.c.cookie == browser.cookie).values(knows_code=True))
            return changed

    def sign_out(self, asker: Device, device_id: str) -> list[Table]:
        """Nothing that the device was given works any more. Which tokens those were is not known, so all are changed.

        Its recovery code and email address go too, unless it signs itself out: then they may be the only way back.
        """
        if not tokens.could_be_id(device_id):
            raise Missing(_NO_DEVICE)
        profile = asker.profile
        with self._store.writing() as connection:
            _lock(connection, profile, asker=asker)
            _lock_all_of(connection, profile)
            removal = devices.delete().where(devices.c.id == device_id, devices.c.profile == profile)
            if (knew_code := connection.scalar(removal.returning(devices.c.knows_code))) is None:
                raise Missing(_NO_DEVICE)
            if device_id != asker.id:
                emails.forget_added_by(connection, device_id)
            if knew_code and device_id != asker.id:
                connection.execute(profiles.update().where(profiles.c.id == profile).values(recovery_code=None))
            connection.execute(decks.update().where(decks.c.owner == profile).values(maker=tokens.unknown_digest()))
            return profile_tables.rewrite_all(connection, profile, lambda one: ownership.with_new_locks(one, profile))

    def leave_clubs(self, asker: Device) -> None:
        with self._store.writing() as connection:
            _lock(connection, asker.profile, asker=asker)
            roster.forget(connection, asker.profile)

    def remove(self, asker: Device) -> list[Table]:
        """With every row that refers to it, such as its devices, decks and drafts."""
        with self._store.writing() as connection:
            _lock(connection, asker.profile, asker=asker)
            _lock_all_of(connection, asker.profile)
            changed = profile_tables.erase(connection, asker.profile)
            roster.forget(connection, asker.profile)
            connection.execute(profiles.delete().where(profiles.c.id == asker.profile))
            return changed


def _sign_in(connection: sa.Connection, browser: Browser, profile: str) -> list[Table]:
    """Make the browser a device of the profile, once it has proved its right. A profile that it had is merged in."""
    own = _add_device(connection, browser, profile).profile
    _lock(connection, profile, own)
    if own == profile:
        return []
    _lock_all_of(connection, own)
    return merging.merge(connection, own, profile)


def _lock(connection: sa.Connection, *ids: str, asker: Device | None = None) -> None:
    """Hold these profiles until the transaction ends. Rows that refer to them, such as notices, can still be added."""
    query = sa.select(profiles.c.id).where(profiles.c.id.in_(ids)).order_by(profiles.c.id)
    held = connection.scalars(query.with_for_update(key_share=True))
    if set(held) != set(ids) or (asker and not _device(connection, asker.cookie)):
        raise BadToken(NO_PROFILE)


def _lock_all_of(connection: sa.Connection, profile: str) -> None:
    """After this, no row comes to refer to the profile. The order is a move's, or the two would deadlock."""
    for source, ids in (
        (tables, sa.select(memberships.c.table_id).where(memberships.c.profile == profile)),
        (clubs, sa.select(club_members.c.club).where(club_members.c.profile == profile)),
        (profiles, [profile]),
    ):
        connection.execute(sa.select(source.c.id).where(source.c.id.in_(ids)).order_by(source.c.id).with_for_update())


def _profile(connection: sa.Connection, profile: str) -> Profile:
    if row := connection.execute(_PROFILES.where(profiles.c.id == profile)).first():
        return Profile(*row)
    raise BadToken(NO_PROFILE)


def _device(connection: sa.Connection, cookie: str) -> Device | None:
    row = connection.execute(_DEVICES.where(devices.c.cookie == cookie)).first()
    return Device(*row) if row else None


def _add_device(connection: sa.Connection, browser: Browser, profile: str) -> Device:
    """Or else the device that the browser already is."""
    new = Device(tokens.new_id(), profile, browser.cookie, browser.label, now(), now())
    put_if_new(connection, devices, asdict(new) | {"knows_code": False})
    return Device(*connection.execute(_DEVICES.where(devices.c.cookie == browser.cookie)).one())


def _opened_by(connection: sa.Connection, proof: Proof) -> str:
    if proof.email_link:
        return emails.opened_by(connection, proof.email_link)
    if proof.link:
        query = sa.select(devices.c.profile).where(devices.c.link == proof.link, devices.c.link_ends > now())
    else:
        query = sa.select(profiles.c.id).where(profiles.c.recovery_code == (proof.recovery_code or ""))
    profile: str | None = connection.scalar(query)
    if profile is None:
        raise Missing(_NO_LINK if proof.link else _NO_CODE)
    return profile
