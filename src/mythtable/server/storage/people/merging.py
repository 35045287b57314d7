"""Two profiles turn out to be one person's.

Every row that refers to the one by a foreign key passes to the other, so a new kind of row needs no code here. Where
that would break a primary key, as when both are members of one thing, the heir's row stays.
"""

import sqlalchemy as sa

from mythtable.practice.progress import Result
from mythtable.server import tokens
from mythtable.server.model import ownership
from mythtable.server.model.table import Table
from mythtable.server.storage.clubs import roster
from mythtable.server.storage.notices import emails
from mythtable.server.storage.people.profile_tables import rewrite_all
from mythtable.server.storage.schema import devices, drafts, memberships, metadata, profiles, puzzle_results


def merge(connection: sa.Connection, profile: str, heir: str) -> list[Table]:
    """The heir gets all that the profile has, and the profile is deleted. Returns the tables that have changed."""
    rows = connection.execute(profiles.select().where(profiles.c.id.in_([profile, heir]))).mappings()
    old, new = sorted(rows, key=lambda row: row["id"] == heir)
    unlisted = _tables(connection, profile, listed=False) - _tables(connection, heir, listed=True)
    listed = _tables(connection, profile, listed=True) | _tables(connection, heir, listed=True)
    changed = rewrite_all(connection, profile, lambda table: ownership.passed_on(table, profile, heir))
    if relisted := [{"table": id_, "shown": id_ in listed} for id_ in sorted(listed | unlisted)]:
        here = memberships.c.profile == heir, memberships.c.table_id == sa.bindparam("table")
        connection.execute(memberships.update().where(*here).values(listed=sa.bindparam("shown")), relisted)
    _rename_clashing_drafts(connection, profile, heir)
    _keep_solved_puzzles(connection, profile, heir)
    emails.prefer_confirmed(connection, profile, heir)
    if new["recovery_code"]:
        connection.execute(devices.update().where(devices.c.profile == profile).values(knows_code=False))
    for table in metadata.sorted_tables:
        for key in table.foreign_keys:
            if key.references(profiles):
                _pass_on(connection, table, key.parent, profile, heir)
    roster.unite(connection, heir)
    connection.execute(profiles.delete().where(profiles.c.id == profile))
    kept = {name: old[name] if value is None else value for name, value in new.items()}
    kept["settings"] = old["settings"] | new["settings"]
    connection.execute(profiles.update().where(profiles.c.id == heir).values(kept))
    return changed


def _tables(connection: sa.Connection, profile: str, listed: bool) -> set[str]:
    query = sa.select(memberships.c.table_id).where(memberships.c.profile == profile, memberships.c.listed == listed)
    return set(connection.scalars(query))


def _rename_clashing_drafts(connection: sa.Connection, profile: str, heir: str) -> None:
    """Two versions of one draft are both kept."""
    theirs = drafts.alias()
    both = sa.select(drafts.c.key, drafts.c.draft, theirs.c.draft).join(theirs, theirs.c.key == drafts.c.key)
    for key, one, other in connection.execute(both.where(drafts.c.owner == profile, theirs.c.owner == heir)).all():
        if one != other:
            copy = drafts.update().values(key=f"draft-{tokens.new_id()}", version=None)
            connection.execute(copy.where(drafts.c.owner == profile, drafts.c.key == key))


def _keep_solved_puzzles(connection: sa.Connection, profile: str, heir: str) -> None:
    """One that the heir missed and the other solved stays solved."""
    own, other = puzzle_results.c, puzzle_results.alias().c
    same = other.profile == profile, other.game == own.game, other.puzzle == own.puzzle
    missed = puzzle_results.update().filter_by(profile=heir, result=Result.MISSED)
    solved = sa.exists().where(*same, other.result != Result.MISSED)
    connection.execute(missed.where(solved).values(result=Result.MENDED))


def _pass_on(connection: sa.Connection, table: sa.Table, column: sa.Column[str], profile: str, heir: str) -> None:
    passing = table.update().where(column == profile).values({column.name: heir})
    if column.primary_key:
        twin = table.alias()
        alike = [twin.c[part.name] == (heir if part is column else part) for part in table.primary_key]
        passing = passing.where(~sa.exists().where(*alike))
    connection.execute(passing)
