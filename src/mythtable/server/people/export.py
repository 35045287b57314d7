"""All that the server keeps of a person, as one JSON file. It is written piece by piece, since games are large."""

import base64
from collections.abc import Iterable, Iterator
from contextlib import suppress
from urllib.parse import urlsplit

from mythtable.core.io.json_fields import Data
from mythtable.server.clubs.views import exported
from mythtable.server.json_text import for_reader
from mythtable.server.model import ownership, studies
from mythtable.server.model.jobs import Key, Kind
from mythtable.server.model.table import Viewer
from mythtable.server.people import games
from mythtable.server.refusals import Missing, Unavailable
from mythtable.server.storage.notices.emails import Emails
from mythtable.server.storage.notices.subscriptions import Subscriptions
from mythtable.server.storage.people.practice import Practice
from mythtable.server.storage.people.profiles import Device
from mythtable.server.storage.workshop.picture_store import pictures_in
from mythtable.server.tables import views
from mythtable.server.tables.live_table import LiveTable
from mythtable.server.tables.table_manager import TableManager


def overview(manager: TableManager, asker: Device) -> Data:
    """The profile as its own devices see it."""
    profile = manager.profiles.get(asker.profile)
    return {
        "name": profile.name,
        "settings": profile.settings,
        "has_recovery_code": profile.recovery_code is not None,
        "device": asker.id,
        "devices": [
            {"id": one.id, "label": one.label, "created": one.created.isoformat(), "seen": one.seen.isoformat()}
            for one in manager.profiles.devices(profile.id)
        ],
    }


def everything(manager: TableManager, asker: Device) -> Iterator[str]:
    profile = asker.profile
    lists = {"decks": _decks(manager, profile), "drafts": _drafts(manager, profile), "games": _games(manager, profile)}
    lists["clubs"] = _clubs(manager, profile)
    lists["studies"] = _studies(manager, profile)
    lists["balance_runs"] = _runs(manager, profile, Kind.BALANCE)
    lists["tuning_runs"] = _runs(manager, profile, Kind.TUNE)
    shown: set[str] = set()
    lists["pictures"] = _pictures(manager, shown)  # last, when all that shows one has been written
    yield '{"profile":' + for_reader(overview(manager, asker))
    yield ',\n"notices":' + for_reader(_notices(manager, profile))
    yield ',\n"practice":' + for_reader(Practice(manager.store).exported(profile))
    for name, items in lists.items():
        yield f',\n"{name}":['
        for number, item in enumerate(items):
            shown |= pictures_in(item)
            yield ("," if number else "") + "\n" + for_reader(item)
        yield "]"
    yield "}\n"


def _clubs(manager: TableManager, profile: str) -> Iterable[Data]:
    with manager.store.reading() as connection:
        return exported(connection, profile)


def _notices(manager: TableManager, profile: str) -> Data:
    """Without the subscriptions' keys, which would let the file's reader push to the devices."""
    email, pushed = Emails(manager.store).of(profile), Subscriptions(manager.store).of(profile).values()
    return {
        "email": email and {"address": email.address, "confirmed": bool(email.confirmed), "notices": email.notices},
        "push": [{"device": one.device, "service": urlsplit(one.endpoint).hostname} for one in pushed],
    }


def _decks(manager: TableManager, profile: str) -> Iterable[Data]:
    for deck_id in manager.deck_store.of(profile):
        with suppress(Missing):
            yield {"id": deck_id, "deck": manager.deck_store.get(deck_id).deck}


def _studies(manager: TableManager, profile: str) -> Iterable[Data]:
    for heading in manager.studies.store.of(profile):
        with suppress(Missing):
            yield {"id": heading["id"], "study": studies.as_file(manager.studies.store.get(heading["id"]))}


def _drafts(manager: TableManager, profile: str) -> Iterable[Data]:
    edits = (manager.drafts.get(profile, key) for key in manager.drafts.of(profile))
    yield from (edit.draft for edit in edits if edit and edit.draft)


def _pictures(manager: TableManager, ids: set[str]) -> Iterable[Data]:
    for picture_id in sorted(ids):
        if picture := manager.pictures.get(picture_id):
            yield {"id": picture_id, "base64": base64.b64encode(picture).decode()}


def _runs(manager: TableManager, profile: str, kind: Kind) -> Iterable[Data]:
    runs = (manager.jobs.stored.see(Key(kind, run_id)) for run_id in manager.jobs.stored.runs_of(profile, kind))
    yield from (run["result"] for run in runs if run and run["result"])


def _games(manager: TableManager, profile: str) -> Iterable[Data]:
    for table_id in manager.profile_tables.ids(profile):
        try:
            yield _game(manager, table_id, profile)
        except Missing:
            pass
        except Unavailable as refusal:  # one damaged table must not cost the rest
            yield {"id": table_id, "trouble": refusal.args[0]}


def _game(manager: TableManager, table_id: str, profile: str) -> Data:
    """With its record only where the person could download that, since it holds every hand."""
    live = LiveTable(manager.store, manager.store.table(table_id))
    live.refresh()
    table = live.table
    seats = ownership.holding(table, profile).seats
    viewer = Viewer(next(iter(seats), None))
    return games.entry(table, profile, ()) | {
        "chat": [views.message(said) for said in manager.profile_tables.chat(profile, table)],
        "answers_ahead": {seat: answers for seat in seats if (answers := table.seats[seat].answers)},
        "record": live.record(viewer) if table.may_download(viewer) else None,
    }
