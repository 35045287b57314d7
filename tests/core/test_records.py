"""Saving and loading, and records that outlive a change to the rules."""

import json
import os

import pytest

import mythtable
from mythtable.core.io import files
from tests.checker.decks import deck
from tests.core.games import everything, play_on, started


def test_a_private_save_resumes_with_the_same_luck(game, path):
    game.save(path)
    assert everything(play_on(mythtable.load(str(path)))) == everything(play_on(game))


def test_a_shared_record_has_the_same_past_and_tells_no_coming_luck(game, path):
    game.save(path, private=False)
    assert json.loads(path.read_text()) == game.copy(seed=9).record()
    assert mythtable.load(path).record() == game.record()
    assert play_on(mythtable.load(path)).position() != play_on(mythtable.load(path)).position()


def test_a_finished_game_opens_finished(game, path):
    play_on(game).save(path)
    loaded = mythtable.load(path)
    assert (loaded.over, loaded.winners, loaded.result) == (True, game.winners, game.result)


def test_a_game_from_a_position_is_saved_from_there(game, path):
    later = play_on(mythtable.from_position(game.position(), seed=2), 10)
    later.save(path)
    assert everything(mythtable.load(path)) == everything(later)
    assert later.record()["start"] == game.position()["state"]


def test_a_deck_whose_numbers_run_away_still_gives_a_record_that_opens(path):
    boom = ("Boom", "Spell", None, 20, "", "Summon 99 Followers for each Follower on the Island. Draw 1 card.")
    game = mythtable.new_game("gods", seed=1, decks=[deck("boom", ("Imp", "Entity", 1, 5, "", ""), boom)] * 3)
    while not game.over:
        game.play(game.moves()[0])
    game.save(path)
    assert mythtable.load(path).position() == game.position()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_that_another_program_wrote_again_is_the_same(game, path, encoding):
    data = json.loads(json.dumps(everything(game)), parse_int=float)
    path.write_text(json.dumps(data, indent=2, sort_keys=True, ensure_ascii=False), encoding, newline="\r\n")
    assert json.dumps(everything(mythtable.load(path))["steps"]) == json.dumps(everything(game)["steps"])
    assert mythtable.load(path).position() == game.position()


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        (lambda steps: steps[-5].__setitem__(1, "an old move"), "'an old move', is not legal"),
        (lambda steps: steps[0].__setitem__(0, 1), "Step 1 of this record"),
        (lambda steps: steps.pop(), "do not lead to its stored position"),
    ],
)
def test_a_record_that_no_longer_replays_opens_at_its_position_and_loses_nothing(game, path, change, warning):
    old = everything(game)
    change(old["steps"])
    old["log"][0]["text"] = "In the words of an older release."
    path.write_text(json.dumps(old))
    with pytest.warns(UserWarning, match=warning):
        loaded = mythtable.load(path)
    assert everything(loaded) == old
    assert not loaded.can_undo()
    assert loaded.view(1).history[1:] == game.view(1).history[1:]

    play_on(loaded, 20).save(path)
    with pytest.warns(UserWarning, match="opens at its stored position"):
        new = everything(mythtable.load(path))
    assert new == everything(loaded)
    assert new["position"] == play_on(game, 20).position()
    assert all(new[part][: len(old[part])] == old[part] for part in ("steps", "log"))


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("stage", ["fsync", "replace"])
def test_a_failed_save_leaves_the_old_file_whole_and_no_litter(path, monkeypatch, stage, failure):
    def fail(*_):
        raise failure

    started("delphi", 0).save(path)
    old = path.read_bytes()
    monkeypatch.setattr(*((os, "fsync") if stage == "fsync" else (type(path), "replace")), fail)
    with pytest.raises(mythtable.BadRecord if isinstance(failure, OSError) else KeyboardInterrupt):
        started("delphi").save(path)
    assert path.read_bytes() == old
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("target", "cause"), [(".", "it is a folder"), ("no/game.json", "no such file"), ("a\0b", "null"), ("x" * 999, "")]
)
def test_a_save_to_a_wrong_place_names_the_cause(tmp_path, target, cause):
    with pytest.raises(mythtable.BadRecord, match=f"Cannot save .*: .*{cause}"):
        started("delphi", 0).save(tmp_path / target)
    assert not list(tmp_path.iterdir())


def test_a_read_only_file_is_not_replaced(path, monkeypatch):
    started("delphi").save(path)
    old = path.read_bytes()
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write any file
    with pytest.raises(mythtable.BadRecord, match="it is read-only"):
        started("delphi", 0).save(path)
    assert path.read_bytes() == old


def test_a_record_too_large_to_load_is_not_saved(game, path, monkeypatch):
    monkeypatch.setattr(files, "LARGEST_RECORD", 1000)
    with pytest.raises(mythtable.BadRecord, match="the record is over"):
        game.save(path)
    assert not path.exists()


@pytest.mark.skipif(os.name == "nt", reason="needs links and permission bits")
def test_saving_again_keeps_a_link_and_the_permissions(game, path):
    path.touch(mode=0o600)
    link = path.with_name("link.json")
    link.symlink_to(path)
    game.save(link)
    assert link.is_symlink()
    assert path.stat().st_mode & 0o777 == 0o600
    assert mythtable.load(path).position() == game.position()


@pytest.mark.parametrize(
    "held", [b"my notes", b'{"name": "package"}', b"[]", b"PK\x03\x04", b'{"format":"mythtable-position"}', b"\0\1"]
)
def test_a_file_that_is_not_a_record_is_not_saved_over(path, held):
    path.write_bytes(held)
    with pytest.raises(mythtable.BadRecord, match="holds something other than a Mythtable record"):
        started("delphi", 0).save(path)
    assert path.read_bytes() == held


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text[: len(text) // 2].encode(),
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True).encode("utf-16"),
        lambda _: b"",
    ],
    ids=["cut short", "reformatted", "empty"],
)
def test_a_record_in_any_state_is_saved_over(path, edit):
    game = started("delphi", 0)
    game.save(path)
    path.write_bytes(edit(path.read_text()))
    play_on(game, 3).save(path)
    assert mythtable.load(path).position() == game.position()
