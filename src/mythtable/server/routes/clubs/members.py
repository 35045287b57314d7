"""Clubs, their invitation links and their members."""

import asyncio
from collections.abc import Callable
from typing import Annotated

import sqlalchemy as sa
from fastapi import Request, Response
from pydantic import Field

from mythtable.core.language import reader_language
from mythtable.core.messages import tr
from mythtable.server import tokens
from mythtable.server.clubs import membership, views
from mythtable.server.http.cookie import Cookie
from mythtable.server.http.route import access
from mythtable.server.refusals import Malformed
from mythtable.server.routes.answers import Id
from mythtable.server.routes.bodies import Body, Word
from mythtable.server.routes.clubs import answers
from mythtable.server.routes.clubs.asking import CLUB, MEMBER, ORGANISER, TAG, AtClub, MemberId, NeededName
from mythtable.server.routes.context import manager_of, new_router, reply
from mythtable.server.routes.people.answers import Secret
from mythtable.server.routes.people.asking import MaybeMe, new_profile
from mythtable.server.routes.people.notices import sender_of
from mythtable.server.storage.clubs import roster
from mythtable.server.storage.people.profiles import Device
from mythtable.server.storage.schema import profiles

router = new_router(TAG)


class ClubName(Body):
    name: NeededName


class NewClub(ClubName):
    your_name: NeededName


class ClubInvitation(Body):
    invitation: Word


class NewMember(ClubInvitation):
    your_name: NeededName
    bot: Annotated[list[Word], Field(min_length=1, max_length=16)] | None = Field(
        None, description="For a bot: the games that it plays."
    )


class ClubBots(Body):
    rated: bool


class ClubChat(Body):
    chat: Word | None


class MemberChange(Body):
    organiser: bool


@router.get("/api/clubs", response_model=list[answers.ListedClub], openapi_extra=access("Anybody"))
def list_clubs(request: Request, me: MaybeMe) -> Response:
    """The clubs that the browser's profile is a member of."""
    with manager_of(request).store.reading() as connection:
        return reply(views.listed(connection, me.profile) if me else [])


@router.post("/api/clubs", response_model=Id, openapi_extra=access("Anybody", cost="clubs"))
async def found_club(request: Request, me: MaybeMe, body: NewClub) -> Response:
    """Start a club, as its organiser. `your_name` becomes that of the profile, which is made if need be."""
    return await _enter(request, me, body.your_name, lambda connection, who: roster.found(connection, body.name, who))


@router.post("/api/club-offer", response_model=answers.ClubOffer, openapi_extra=access("Anybody", cost="invitations"))
def look_at_club_invitation(request: Request, me: MaybeMe, body: ClubInvitation) -> Response:
    """See which club an invitation is to."""
    with manager_of(request).store.reading() as connection:
        club = roster.invited_to(connection, tokens.digest(body.invitation))
    inside = me is not None and any(member.profile == me.profile for member in club.active)
    return reply({"name": club.name, "members": len(club.active), "id": club.id if inside else None})


@router.post("/api/club-members", response_model=Id, openapi_extra=access("Anybody", cost="invitations"))
async def join_club(request: Request, me: MaybeMe, body: NewMember) -> Response:
    """Join the club that an invitation is to. `your_name` becomes that of the profile, which is made if need be."""

    def join(connection: sa.Connection, profile: str) -> str:
        club = roster.invited_to(connection, tokens.digest(body.invitation), lock=True)
        roster.admit(connection, club, profile, body.bot)
        return club.id

    await asyncio.to_thread(look_at_club_invitation, request, me, body)  # a bad link makes no profile
    return await _enter(request, me, body.your_name, join)


@router.get(CLUB, response_model=answers.Club, openapi_extra=access(MEMBER))
def see_club(request: Request, visit: AtClub) -> Response:
    """The club's members, tables, ratings, results and leagues. To anybody else, every route of a club answers 404."""
    with manager_of(request).store.reading() as connection:
        return reply(views.whole(connection, visit))


@router.patch(CLUB, response_model=None, openapi_extra=access(ORGANISER))
def rename_club(request: Request, visit: AtClub, body: ClubName) -> Response:
    """Rename the club."""
    _change(request, visit, name=body.name)
    return reply(None)


@router.put(CLUB + "/chat", response_model=None, openapi_extra=access(ORGANISER, cost="codes"))
def choose_club_chat(request: Request, visit: AtClub, body: ClubChat) -> Response:
    """Name the host's chat channel that gets the club's notices, in the language of this request, or null for none.

    Anybody can start a club, so the names are never listed.
    """
    visit.must_organise()
    if body.chat is not None and body.chat not in sender_of(request).delivery.channels.chats:
        raise Malformed(tr("This server has no chat channel of that name. Ask its host."))
    _change(request, visit, chat=body.chat, chat_language=reader_language.get())
    return reply(None)


@router.put(CLUB + "/bots", response_model=None, openapi_extra=access(ORGANISER))
def allow_rated_bots(request: Request, visit: AtClub, body: ClubBots) -> Response:
    """Say whether the members that are bots may be seated in rated games and leagues."""
    _change(request, visit, rated_bots=body.rated)
    return reply(None)


@router.post(CLUB + "/invitation", response_model=Secret, openapi_extra=access(ORGANISER, cost="invitations"))
def invite_to_club(request: Request, visit: AtClub) -> Response:
    """Make an invitation that any number of people can use. It voids the last."""
    secret, digest = tokens.new_secret()
    _change(request, visit, invitation=digest)
    return reply({"secret": secret})


@router.delete(CLUB + "/invitation", response_model=None, openapi_extra=access(ORGANISER))
def withdraw_club_invitation(request: Request, visit: AtClub) -> Response:
    """Void the invitation."""
    _change(request, visit, invitation=None)
    return reply(None)


@router.patch(CLUB + "/members/{member}", response_model=None, openapi_extra=access(ORGANISER))
def appoint_organiser(request: Request, visit: AtClub, member: MemberId, body: MemberChange) -> Response:
    """Make a member an organiser, or no longer one."""
    membership.appoint(manager_of(request).store, visit.club.id, visit.member.profile, member, body.organiser)
    return reply(None)


@router.delete(CLUB + "/members/{member}", response_model=None, openapi_extra=access("That member, or an organiser"))
async def remove_member(request: Request, visit: AtClub, member: MemberId) -> Response:
    """Leave the club, or remove somebody else, which also voids the invitation. Their results stay."""
    manager = manager_of(request)
    changed = await asyncio.to_thread(membership.remove, manager.store, visit.club.id, visit.member.profile, member)
    await manager.take_in(changed)
    return reply(None)


def _change(request: Request, visit: AtClub, **values: object) -> None:
    with membership.organising(manager_of(request).store, visit.club.id, visit.member.profile) as (connection, _):
        roster.change(connection, visit.club.id, **values)


async def _enter(
    request: Request, me: Device | None, name: str | None, enter: Callable[[sa.Connection, str], str]
) -> Response:
    cookie = Cookie(request)
    profile = (me or await new_profile(request, cookie)).profile

    def job() -> str:
        with manager_of(request).store.writing() as connection:
            connection.execute(profiles.update().where(profiles.c.id == profile).values(name=name))
            return enter(connection, profile)

    return cookie.set_on(reply({"id": await asyncio.to_thread(job)}))
