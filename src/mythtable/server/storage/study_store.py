"""People's studies. Anybody with its id can read one, and only its owner can change it."""

import sqlalchemy as sa

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server import limits, tokens
from mythtable.server.model.studies import Contents, Study
from mythtable.server.model.table import Stage, now
from mythtable.server.refusals import Code, Conflict, Forbidden, Missing
from mythtable.server.storage.schema import memberships, studies, tables
from mythtable.server.storage.transactions import Transactions

_GONE = tr("There is no such study on this server. Its owner may have deleted it.")


class StudyStore:
    def __init__(self, store: Transactions) -> None:
        self._store = store

    def get(self, study_id: str) -> Study:
        return Study(**self._row(study_id, studies))

    def owner_of(self, study_id: str) -> str:
        owner: str = self._row(study_id, studies.c.owner)["owner"]
        return owner

    def of(self, owner: str) -> list[Data]:
        """Their headings, with the one that changed last first."""
        shown = sa.select(studies.c.id, studies.c.game, studies.c.name, studies.c.origin, studies.c.changed)
        with self._store.reading() as connection:
            rows = connection.execute(shown.where(studies.c.owner == owner).order_by(studies.c.changed.desc()))
            return [dict(row) for row in rows.mappings()]

    def add(self, contents: Contents, owner: str, origin: str | None = None) -> Study:
        study = Study(**vars(contents), id=tokens.new_id(), owner=owner, origin=origin, version=1, changed=now())
        with self._store.writing() as connection:
            count = connection.scalar(sa.select(sa.func.count()).where(studies.c.owner == owner)) or 0
            if count >= limits.STUDIES_OF_AN_OWNER:
                most = limits.STUDIES_OF_AN_OWNER
                raise Conflict(tr("A profile may keep {most} studies. Delete one first.", most=most))
            connection.execute(studies.insert(), vars(study))
        return study

    def change(self, study_id: str, asker: str, version: int, name: str | None, nodes: list[Data]) -> int:
        """Returns the new version."""
        self._must_own(study_id, asker)
        change = studies.update().values(version=version + 1, changed=now(), name=name, nodes=nodes)
        with self._store.writing() as connection:
            if not connection.execute(change.where(studies.c.id == study_id, studies.c.version == version)).rowcount:
                raise Conflict(tr("This study has been changed since you opened it."), Code.STALE_VERSION)
        return version + 1

    def remove(self, study_id: str, asker: str) -> None:
        self._must_own(study_id, asker)
        with self._store.writing() as connection:
            connection.execute(studies.delete().where(studies.c.id == study_id))

    def games_without_hints(self, profile: str, game: str) -> list[str]:
        """The ids of the profile's tables of that game which are in play and allow no hints."""
        wanted = memberships.c.profile == profile, tables.c.stage == Stage.PLAYING, tables.c.game == game
        with self._store.reading() as connection:
            return list(connection.scalars(sa.select(tables.c.id).join(memberships).where(*wanted, ~tables.c.hints)))

    def _must_own(self, study_id: str, asker: str) -> None:
        if self.owner_of(study_id) != asker:
            raise Forbidden(tr("Only its owner can change this study. Make a copy of your own."))

    def _row(self, study_id: str, wanted: sa.Table | sa.Column[str]) -> Data:
        if tokens.could_be_id(study_id):
            with self._store.reading() as connection:
                if row := connection.execute(sa.select(wanted).where(studies.c.id == study_id)).mappings().first():
                    return dict(row)
        raise Missing(_GONE)
