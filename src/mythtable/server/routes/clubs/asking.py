"""Which club a request is about, and who is asking."""

from typing import Annotated

from fastapi import Depends, Path, Request
from pydantic import AfterValidator

from mythtable.core.messages import tr
from mythtable.server.model.clubs.club import Visit
from mythtable.server.routes.bodies import Name
from mythtable.server.routes.context import manager_of
from mythtable.server.routes.people.asking import MaybeMe
from mythtable.server.storage.clubs import roster

TAG = "clubs (internal)"
CLUB = "/api/clubs/{club}"
MEMBER, ORGANISER = "A member", "An organiser"


def _given(name: str | None) -> str:
    if name:
        return name
    raise ValueError(tr("text that is not empty"))


def _visit(request: Request, me: MaybeMe, club: Annotated[str, Path(description="The club's id.")]) -> Visit:
    with manager_of(request).store.reading() as connection:
        return roster.visit(connection, club, me.profile if me else None)


NeededName = Annotated[Name, AfterValidator(_given)]
AtClub = Annotated[Visit, Depends(_visit)]
MemberId = Annotated[str, Path(description="The member's id.")]
