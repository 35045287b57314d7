"""Making, listing, changing, exporting and deleting studies."""

import asyncio
from typing import Annotated, Any

from fastapi import Path, Request, Response
from pydantic import Field

from mythtable.coach.study import tree
from mythtable.coach.study.moments import Moment
from mythtable.core.io import json_fields
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server import limits
from mythtable.server.http.cookie import Cookie
from mythtable.server.http.route import access
from mythtable.server.model import studies
from mythtable.server.model.studies import Contents
from mythtable.server.model.table import time_text
from mythtable.server.refusals import Malformed
from mythtable.server.routes.bodies import Body, Count, Name, Source
from mythtable.server.routes.context import manager_of, new_router, reply
from mythtable.server.routes.people.asking import MaybeMe, Me, new_profile
from mythtable.server.routes.studies import answers
from mythtable.server.storage.people.profiles import Device
from mythtable.server.storage.study_store import StudyStore

router = new_router("studies (internal)", "/api/studies")

StudyId = Annotated[str, Path(alias="id", description="The study's id.")]
Step = Annotated[str, Field(max_length=tree.LONGEST_STEP)]
Steps = Annotated[list[Step], Field(max_length=tree.MOST_NODES)]
_NEW = access("Anybody", cost="studies", body=limits.STUDY)
_OWNER = "Its owner's browser"


class NewStudy(Body):
    source: Source | None = Field(None, alias="from")
    position: dict[str, Any] | None = None
    seat: Count | None = Field(None, description="With a position: the one seat whose knowledge is real.")
    steps: Steps = Field([], description="With a position: a line from it.")
    name: Name | None = None


class StudyCopy(Body):
    name: Name | None
    nodes: list[Any]

    def checked_nodes(self) -> list[Data]:
        return tree.read_nodes(json_fields.Field(self.nodes, "nodes"))


class StudyChange(StudyCopy):
    version: Annotated[int, Field(ge=0, lt=2**31 - 1)]


@router.get("", response_model=list[answers.StudyHeading], openapi_extra=access("Anybody"))
def list_studies(request: Request, me: MaybeMe) -> Response:
    """The profile's studies."""
    found = _store(request).of(me.profile) if me else []
    return reply([heading | {"changed": time_text(heading["changed"])} for heading in found])


@router.post("", response_model=answers.OpenedStudy, openapi_extra=_NEW)
async def open_study(request: Request, me: MaybeMe, body: NewStudy) -> Response:
    """Start a study from a position, or from a moment of a replay. A game that you have studied opens that study."""
    manager, source, position = manager_of(request), body.source, body.position
    if position is not None and source is None:
        made = await manager.studies.run(lambda: studies.from_position(position, body.seat, body.name, body.steps))
        return await _keep(request, me, made)
    if source is None or position is not None or body.seat is not None or body.steps:
        raise Malformed(tr("Give either a replay's moment as 'from', or a 'position' with any 'seat' and 'steps'."))
    room = await manager.room(source.table)
    made, steps = await room.run(lambda live: studies.from_replay(live.replay(), source.moment, body.name))
    if me and (opened := await asyncio.to_thread(_reopen, _store(request), me, source.table, made, steps)):
        return reply(opened)
    return await _keep(request, me, made, source.table, len(steps))


def _reopen(store: StudyStore, me: Device, origin: str, made: Contents, steps: list[str]) -> Data | None:
    for study in (store.get(one["id"]) for one in store.of(me.profile) if one["origin"] == origin):
        if study.position == made.position and len(study.nodes) + len(steps) <= tree.MOST_NODES:
            nodes, ids = tree.with_line(study.nodes, steps)
            if nodes != study.nodes:
                store.change(study.id, me.profile, study.version, study.name, nodes)
            return {"id": study.id, "at": ids[-1]}
    return None


@router.post(
    "/imports",
    response_model=answers.OpenedStudy,
    openapi_extra=access("Anybody", cost="studies", body=limits.STUDY, file=True),
)
async def import_study(request: Request, me: MaybeMe) -> Response:
    """Keep a study's file as a study of your own, or start one from a position's file."""
    raw = await request.body()
    return await _keep(request, me, await manager_of(request).studies.run(lambda: studies.from_file(raw)))


@router.post("/{id}/copies", response_model=answers.OpenedStudy, openapi_extra=_NEW)
async def copy_study(request: Request, me: MaybeMe, study_id: StudyId, body: StudyCopy) -> Response:
    """Keep a study of your own with the same start, and with these variations."""
    old, nodes = await asyncio.to_thread(lambda: (_store(request).get(study_id), body.checked_nodes()))
    return await _keep(request, me, Contents(old.game, body.name, old.seat, old.position, nodes))


async def _keep(
    request: Request, me: Device | None, made: Contents, origin: str | None = None, at: int = 0
) -> Response:
    cookie = Cookie(request)
    owner = me or await new_profile(request, cookie)
    study = await asyncio.to_thread(_store(request).add, made, owner.profile, origin)
    manager_of(request).study_workers.warm_up(study.game)
    return cookie.set_on(reply({"id": study.id, "at": study.nodes[at]["id"]}))


@router.get("/{id}", response_model=answers.Study, openapi_extra=access("Anybody"))
async def see_study(request: Request, me: MaybeMe, study_id: StudyId) -> Response:
    """A study, with words for each of its steps."""
    study = await asyncio.to_thread(_store(request).get, study_id)
    yours = me is not None and me.profile == study.owner
    manager_of(request).study_workers.warm_up(study.game)

    def job(start: Moment) -> Response:
        setup = start.premise.rules.setup_of(start.state)
        shown = {name: getattr(study, name) for name in ("id", "game", "name", "version", "seat")}
        shown |= {"origin": study.origin if yours else None, "changed": time_text(study.changed), "yours": yours}
        shown |= {"titles": setup.seat_names, "rules": setup.options.get("rules")}
        return reply(shown | {"nodes": tree.labelled(study.nodes, start)})

    return await manager_of(request).studies.at(study_id, (), job)


@router.put("/{id}", response_model=answers.StudyVersion, openapi_extra=access(_OWNER, body=limits.STUDY))
def change_study(request: Request, me: Me, study_id: StudyId, body: StudyChange) -> Response:
    """Replace its name and its variations, unless it has changed since that version."""
    version = _store(request).change(study_id, me.profile, body.version, body.name, body.checked_nodes())
    return reply({"version": version})


@router.delete("/{id}", response_model=None, openapi_extra=access(_OWNER))
def delete_study(request: Request, me: Me, study_id: StudyId) -> Response:
    """Delete it. Its link stops working, and copies stay."""
    _store(request).remove(study_id, me.profile)
    return reply(None)


@router.get("/{id}/file", response_model=dict[str, Any], openapi_extra=access("Anybody"))
def export_study(request: Request, study_id: StudyId) -> Response:
    """The study as a file."""
    return reply(studies.as_file(_store(request).get(study_id)))


def _store(request: Request) -> StudyStore:
    return manager_of(request).studies.store
