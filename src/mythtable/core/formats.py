"""The envelope of positions, records and studies: what a file says it is, and which version."""

import contextlib
from typing import Any

from mythtable.core.errors import BadDeck, BadOption, BadRecord
from mythtable.core.game_type import GameType, Setup
from mythtable.core.io.files import decode_json
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.messages import message_of, series, tr
from mythtable.core.state import State
from mythtable.core.words import quote

POSITION = "mythtable-position"
RECORD = "mythtable-record"
STUDY = "mythtable-study"
VERSIONS = {POSITION: 1, RECORD: 1, STUDY: 1}
_NOUNS = {POSITION: tr("position"), RECORD: tr("record"), STUDY: tr("study")}


def envelope(form: str, rules: GameType[Any]) -> Data:
    return {"format": form, "version": VERSIONS[form], "game": rules.name}


def open_envelope(field: Field, form: str, games: dict[str, GameType[Any]]) -> GameType[Any]:
    """The rules of the game that the data is about, if it is of this form and this release can read it."""
    noun = _NOUNS[form]
    found = field.value.get("format") if isinstance(field.value, dict) else None
    if found != form:
        if found in (POSITION, RECORD, STUDY):
            raise BadRecord(tr("This is a Mythtable {found}, not a {noun}.", found=_NOUNS[found], noun=noun))
        raise BadRecord(tr('This is not a Mythtable {noun}: it does not say "format": "{form}".', noun=noun, form=form))
    version = field["version"].number(1)
    if version > VERSIONS[form]:
        facts = {"noun": noun, "version": version, "limit": VERSIONS[form]}
        newer = tr(
            "This {noun} comes from a newer Mythtable: its version is {version}, and this release reads up to "
            "version {limit}. Upgrade to open it.",
            **facts,
        )
        raise BadRecord(newer)
    name = field["game"].text()
    if name not in games:
        facts = {"noun": noun, "name": quote(name), "choices": series(games)}
        raise BadRecord(tr("This {noun} is of the game {name}; this release plays {choices}.", **facts))
    return games[name]


def is_record(raw: bytes) -> bool:
    """Whether a file says that it is a record, even one that is damaged further on."""
    if raw.startswith(b'{"format":"%s"' % RECORD.encode()):
        return True
    with contextlib.suppress(BadRecord):
        data = decode_json(raw, "")
        return isinstance(data, dict) and data.get("format") == RECORD
    return False


def write_position(rules: GameType[Any], state: State) -> Data:
    setup = rules.setup_of(state).to_dict()
    return {**envelope(POSITION, rules), "setup": setup, "state": rules.write_state(state)}


def read_position(field: Field, games: dict[str, GameType[Any]]) -> tuple[GameType[Any], Setup, State]:
    rules = open_envelope(field, POSITION, games)
    try:
        setup = rules.read_setup(field["setup"])
    except (BadOption, BadDeck) as cause:
        place = f"{field.path}.setup"
        raise BadRecord(tr("Damaged data in {place}: {cause}", place=place, cause=message_of(cause))) from None
    return rules, setup, rules.read_state(setup, field["state"])
