"""A damaged, foreign, oversized or newer record or position names the cause."""

import json
import pickle

import pytest

import mythtable
from mythtable.core.io.files import LARGEST_RECORD
from tests.core.fuzzing import at
from tests.core.games import at_a_move, everything, started

GONE = object()


def changed(data, place, value):
    *way, key = (int(part) if part.isdigit() else part for part in place.split("."))
    if value is GONE:
        del at(data, way)[key]
    else:
        at(data, way)[key] = value
    return data


def steps(*kinds, **more):
    return [{"step": kind, "seat": 0, **more} for kind in kinds]


BAD_FILES = {
    "is empty": b" \r\n",
    "it is not JSON": b"name,type\nZeus,Entity\n",
    "is not a text file": pickle.dumps({"format": "mythtable-record"}),
    "workbook or an archive": b"PK\x03\x04\x14\0",
    "cut short: its JSON breaks at line 2": b'{"format":\n"mythtable-rec',
    "nested too deeply": b"[" * 500_000,
    "a number of absurd length": b'{"version": ' + b"9" * 10_000 + b"}",
    "not a Mythtable record: it does not say": b'{"name": "left-pad"}',
    "not a Mythtable record": b"[1, 2]",
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_file_that_is_no_record(path, cause):
    path.write_bytes(BAD_FILES[cause])
    with pytest.raises(mythtable.BadRecord, match=cause) as refusal:
        mythtable.load(path)
    assert str(path) in str(refusal.value)


def test_an_oversized_file(path):
    with path.open("wb") as file:
        file.truncate(LARGEST_RECORD + 1)
    with pytest.raises(mythtable.BadRecord, match="too large: the limit is 64 MB"):
        mythtable.load(path)


@pytest.mark.parametrize(("target", "cause"), [("missing.json", "no such file"), (".", "directory|denied")])
def test_a_file_that_cannot_be_read(tmp_path, target, cause):
    with pytest.raises(mythtable.BadRecord, match=f"Cannot read .*({cause})"):
        mythtable.load(tmp_path / target)


@pytest.mark.parametrize("wrong", [None, 3, "", b"game.json", {"format": "mythtable-record"}])
def test_something_that_is_no_path(wrong):
    for use in (mythtable.load, started("delphi", 0).save):
        with pytest.raises(mythtable.BadRecord, match="Give the path of a file"):
            use(wrong)


def test_a_position_and_a_record_are_told_apart(game, path):
    path.write_text(json.dumps(game.position()))
    with pytest.raises(mythtable.BadRecord, match="a Mythtable position, not a record"):
        mythtable.load(path)
    with pytest.raises(mythtable.BadRecord, match="a Mythtable record, not a position"):
        mythtable.from_position(game.record())


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("version", 2, "newer Mythtable: its version is 2"),
        ("position.version", 2, "newer Mythtable"),
        ("version", "1", "record.version should be a whole number"),
        ("game", "chess", "of the game 'chess'; this release plays delphi and gods"),
        ("steps", GONE, "record has no 'steps'"),
        ("steps.3", [0], r"record.steps\[3\] should have 2 entries"),
        ("steps.3.0", 7, r"record.steps\[3\]\[0\] should be a whole number from 0 to 2"),
        ("log.0.text", None, r"record.log\[0\].text should be text, not null"),
        ("prologue", 10**6, "record.prologue should be"),
        ("start", [], "record.start should be an object"),
        ("private.luck.key", "abc", "64 hexadecimal digits"),
        ("position.setup.options.players", 9, "The option players takes"),
    ],
)
def test_a_damaged_record_names_the_place(game, path, place, value, cause):
    path.write_text(json.dumps(changed(everything(game), place, value)))
    with pytest.raises(mythtable.BadRecord, match=cause):
        mythtable.load(path)


def test_a_record_with_the_position_of_another_game(path):
    path.write_text(json.dumps(started("delphi").record() | {"position": started("gods").position()}))
    with pytest.raises(mythtable.BadRecord, match="is of another game"):
        mythtable.load(path)


def test_a_stored_log_cannot_command_a_terminal(game, path):
    path.write_text(json.dumps(changed(game.record() | {"prologue": 1}, "log.0.text", "\x1b[2Jhello")))
    assert mythtable.load(path).record()["log"][0]["text"] == "?[2Jhello"


@pytest.mark.parametrize("data", [None, "game.json", [], {}, {"format": []}, 7])
def test_data_that_is_no_position(data):
    with pytest.raises(mythtable.BadRecord, match="not a Mythtable position"):
        mythtable.from_position(data)


@pytest.mark.parametrize("place", ["version", "setup.options.players", "state.round", "state.queue"])
def test_a_position_that_is_nested_without_end(game, place):
    loop = []
    loop.append(loop)
    with pytest.raises(mythtable.BadRecord, match="not a list"):
        mythtable.from_position(changed(game.position(), place, loop))


@pytest.mark.parametrize(
    ("name", "place", "value", "cause"),
    [
        ("delphi", "version", 2, "newer Mythtable"),
        ("delphi", "setup.board", {}, "setup.board has .* 0 times"),
        ("delphi", "state.players.1.favor", -1, r"players\[1\].favor should be a whole number from 0"),
        ("delphi", "state.players.1.shield", 0.5, "from 0 to 5, not 0.5"),
        ("delphi", "state.players.0.dice", ["mauve"], "red, black, pink, blue, yellow or green, not 'mauve'"),
        ("delphi", "state.players.0.hex", "Z32", "a sea hex"),
        ("delphi", "state.players.0.cards", ["red"] * 6, "with 5 red Oracle cards, and the position has"),
        ("delphi", "state.players.2", GONE, "should have 3 entries, not 2"),
        ("delphi", "state.winners", [0], "both over and not"),
        ("delphi", "state.queue", steps("battle"), "the fight and the queue disagree"),
        ("delphi", "state.queue", steps("display"), "the display would get too many cards"),
        ("delphi", "state.queue", steps("first-round", "oracle"), "steps after the opening's last"),
        ("delphi", "state.queue", steps("uninjured") * 100, "the same question waits twice"),
        ("delphi", "state.queue", steps("oracle") * 10_000, "0 to 100 entries"),
        ("gods", "setup.decks.0.cards.0.text", "Juggle a card.", "'Juggle' does not fit"),
        ("gods", "state.players.0.hand", ["Jarl"], "a card of the deck Seers, not 'Jarl'"),
        ("gods", "state.players.0.deck", [], "and the deck has"),
        ("gods", "state.players.0.reserve", 20, "has reached the goal"),
        ("gods", "state.players.0.returned", ["Mask"] * 2, "does not hold a card that was returned"),
        ("gods", "state.phase", "setup", "the queue does not fit the phase"),
        ("gods", "state.victor", 1, "a victor before the battle is decided"),
        ("gods", "state.queue", steps("dance", numbers=[]), "a step of this game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_position_names_the_place_or_the_rule(name, place, value, cause):
    position = at_a_move(name, "sail" if name == "delphi" else "pray").position()
    with pytest.raises(mythtable.BadRecord, match=cause):
        mythtable.from_position(changed(position, place, value))
