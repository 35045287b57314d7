"""A database with rows in every table of the schema, through a backup, a restore and pruning."""

import json
from datetime import timedelta

import pytest
import sqlalchemy as sa

import mythtable
from mythtable.core.messages import stored
from mythtable.server.model.table import now
from mythtable.server.storage import maintenance, schema
from tests.server.databases import database_at
from tests.server.full_database import filled
from tests.server.harness import ok, running
from tests.server.test_upkeep import run

pytestmark = pytest.mark.slow


def rows_of(address):
    """Every table that the database itself has, with each message spelt out."""
    with maintenance.opened(address, as_it_is=True) as engine, engine.connect() as connection:
        names = set(sa.inspect(connection).get_table_names()) - {"alembic_version"}
        found = {name: connection.execute(schema.metadata.tables[name].select()).all() for name in names}
    return {
        name: sorted(json.dumps(stored(row._asdict()), default=bytes.hex) for row in rows)
        for name, rows in found.items()
    }


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    """A database that no server has open, its backup, and the tables that can be pruned."""
    folder = tmp_path_factory.mktemp("full")
    with filled(folder / "tables.db") as made:
        prunable = made.prunable
    run(folder / "tables.db", "backup", folder / "backup")
    return database_at(folder / "tables.db"), folder / "backup", prunable


def test_every_table_comes_back_as_it_was(full, tmp_path):
    """A backup is an SQLite file, so on PostgreSQL this goes from each kind of database to the other."""
    address, backup, _ = full
    before = rows_of(address)
    assert [name for name in schema.metadata.tables if not before[name]] == [], "`fill` must give it rows"
    for target in (database_at(tmp_path / "same kind"), f"sqlite:///{tmp_path}/file"):
        maintenance.restore(backup, target)
        assert rows_of(target) == before


def test_no_key_comes_from_a_sequence_which_a_restore_would_leave_behind():
    assert [name for name, table in schema.metadata.tables.items() if table.autoincrement_column is not None] == []


def test_a_database_with_only_a_profile_is_not_restored_into(full, tmp_path):
    with running(tmp_path / "used") as site:
        ok(site.call("POST", "/api/profile"))
    before = rows_of(database_at(tmp_path / "used"))
    with pytest.raises(mythtable.Error, match="already has"):
        run(tmp_path / "used", "restore", full[1])
    assert rows_of(database_at(tmp_path / "used")) == before


def test_pruning_spares_slow_games_and_what_clubs_and_people_have(full, tmp_path):
    _, backup, prunable = full
    maintenance.restore(backup, address := database_at(tmp_path / "old"))
    with maintenance.opened(address) as engine, engine.begin() as connection:
        long_ago = now() - timedelta(days=9)
        connection.execute(schema.tables.update().values(updated=long_ago))
        connection.execute(schema.messages.update().values(time=long_ago))
    before = rows_of(address)
    assert run(tmp_path / "old", "prune", "--days", 1, "--unfinished", "--yes").startswith("Removed")
    after = rows_of(address)
    assert {json.loads(row)["id"] for row in {*before["tables"]} - {*after["tables"]}} == prunable
    for name in (
        "results",
        "leagues",
        "clubs",
        "club_members",
        "profiles",
        "devices",
        "outbox",
        "emails",
        "puzzle_results",
    ):
        assert after[name] == before[name]
    assert after["jobs"] == [job for job in before["jobs"] if json.loads(job)["table_id"] not in prunable] != []
    assert after["mended_mistakes"] == []
