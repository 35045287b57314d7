"""Clubs and their members. Whatever changes the members holds the club's row first."""

import sqlalchemy as sa

from mythtable.core.messages import tr
from mythtable.server import limits, tokens
from mythtable.server.model.clubs.club import Club, Member, Visit
from mythtable.server.model.table import now
from mythtable.server.refusals import Conflict, Missing
from mythtable.server.storage.schema import club_members as members
from mythtable.server.storage.schema import clubs, profiles

_MEMBERS = (
    sa.select(members.c.id, members.c.profile, profiles.c.name, members.c.organiser, members.c.active)
    .add_columns(members.c.merged_into, members.c.bot_games)
    .outerjoin_from(members, profiles)
    .order_by(members.c.joined, members.c.id)
)


def read(connection: sa.Connection, club: str, lock: bool = False) -> Club | None:
    query = clubs.select().where(clubs.c.id == club)
    if row := tokens.could_be_id(club) and connection.execute(query.with_for_update() if lock else query).first():
        people = connection.execute(_MEMBERS.where(members.c.club == club))
        everybody = {one.id: Member(*one) for one in people}
        return Club(row.id, row.name, row.invitation, row.chat, row.rated_bots, everybody)
    return None


def visit(connection: sa.Connection, club: str, profile: str | None, lock: bool = False) -> Visit:
    """To anybody but a member, a club is just like one that does not exist."""
    if found := read(connection, club, lock):
        for member in found.active:
            if member.profile == profile:
                return Visit(found, member)
    raise Missing(tr("There is no such club, or you are not a member of it."))


def clubs_of(connection: sa.Connection, profile: str, lock: bool = False) -> list[Club]:
    """Also those that it has left."""
    ids = connection.scalars(sa.select(members.c.club).where(members.c.profile == profile))
    return [club for one in sorted(set(ids)) if (club := read(connection, one, lock))]


def invited_to(connection: sa.Connection, invitation: str, lock: bool = False) -> Club:
    found = connection.scalar(sa.select(clubs.c.id).where(clubs.c.invitation == invitation))
    if (club := read(connection, found or "", lock)) and club.invitation == invitation:
        return club
    raise Missing(tr("This link has been withdrawn or replaced. Ask the club's organiser for a new one."))


def found(connection: sa.Connection, name: str, profile: str) -> str:
    club = tokens.new_id()
    connection.execute(clubs.insert(), {"id": club, "name": name, "created": now()})
    _add(connection, club, profile, organiser=True)
    return club


def admit(connection: sa.Connection, club: Club, profile: str, bot_games: list[str] | None) -> None:
    """Somebody who comes back has their results again, so leaving wipes out no loss. A bot stays one."""
    known = next((member for member in club.members.values() if member.profile == profile), None)
    if known and known.is_bot and bot_games:
        change_member(connection, known.id, bot_games=bot_games)
    if known and known.active:
        return
    if len(club.active) >= limits.CLUB_MEMBERS:
        raise Conflict(tr("This club is full: it has {most} members.", most=limits.CLUB_MEMBERS))
    if known:
        change_member(connection, known.id, active=True, joined=now())
    else:
        _add(connection, club.id, profile, organiser=False, bot_games=bot_games)


def change(connection: sa.Connection, club: str, **values: object) -> None:
    connection.execute(clubs.update().where(clubs.c.id == club).values(values))


def change_member(connection: sa.Connection, member: str, **values: object) -> None:
    connection.execute(members.update().where(members.c.id == member).values(values))


def dismiss(connection: sa.Connection, club: Club, member: str) -> None:
    """The last organiser is followed by the earliest person, and the club goes with its last one."""
    change_member(connection, member, active=False, organiser=False)
    left = [other for other in club.active if other.id != member and not other.is_bot]
    if not left:
        connection.execute(clubs.delete().where(clubs.c.id == club.id))
    elif not any(other.organiser for other in left):
        change_member(connection, left[0].id, organiser=True)


def forget(connection: sa.Connection, profile: str) -> None:
    """Before a profile is deleted. Its results stay, without a name, since the others' ratings rest on them."""
    for club in clubs_of(connection, profile, lock=True):
        for member in club.active:
            if member.profile == profile:
                dismiss(connection, club, member.id)


def unite(connection: sa.Connection, profile: str) -> None:
    """After a merge, which may have made one profile two members of a club."""
    for club in clubs_of(connection, profile, lock=True):
        kept, *twins = both = [member for member in club.members.values() if member.profile == profile]
        for twin in twins:
            change_member(connection, twin.id, profile=None, active=False, organiser=False, merged_into=kept.id)
            connection.execute(members.update().where(members.c.merged_into == twin.id).values(merged_into=kept.id))
            active, organiser = any(one.active for one in both), any(one.organiser for one in both)
            change_member(connection, kept.id, active=active, organiser=organiser)


def _add(
    connection: sa.Connection, club: str, profile: str, organiser: bool, bot_games: list[str] | None = None
) -> None:
    row = {"id": tokens.new_id(), "club": club, "profile": profile, "organiser": organiser}
    connection.execute(members.insert(), row | {"active": True, "joined": now(), "bot_games": bot_games})
