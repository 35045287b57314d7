"""Views, their history and their samples."""

import json
import pickle
import pickletools

import pytest

import mythtable
from tests.checker.decks import DECKS, deck
from tests.core.games import at_a_move, everything, first, play_on, started


def test_only_the_seat_to_move_has_moves(game):
    for seat in (0, 1, 2, None):
        view = game.view(seat)
        assert (view.seat, view.to_move, view.round, view.over) == (seat, game.to_move, game.round, False)
        assert view.to_dict()["moves"] == [str(move) for move in game.moves() if seat == game.to_move]


def test_a_view_and_its_history_are_plain_json(game):
    data = [game.view(1).to_dict(), *(event.to_dict() for event in game.view(1).history)]
    assert json.loads(json.dumps(data)) == data


def test_a_view_stays_as_it_was_when_the_game_goes_on(game):
    view = game.view(game.to_move)
    before = view.to_dict(), view.history, everything(view.sample(1))
    assert len(play_on(game).view(view.seat).history) > len(before[1])
    assert (view.to_dict(), view.history, everything(view.sample(1))) == before


def test_a_history_is_the_open_events_and_the_seat_s_own(game):
    log = play_on(game).record()["log"]
    assert any("audience" in event for event in log)
    for seat in (0, 1, 2, None):
        seen = [event for event in log if "audience" not in event or seat in event["audience"]]
        assert [event.to_dict() for event in game.view(seat).history] == seen


@pytest.mark.parametrize("seat", [-1, 3, True, "0", 1.5, [0]])
def test_a_wrong_seat_names_the_right_ones(game, seat):
    with pytest.raises(mythtable.BadOption, match=r"A seat is 0, 1 or 2 \(or None"):
        game.view(seat)


def test_a_sample_is_a_whole_game_with_luck_of_its_own(game, path):
    before, view = everything(game), game.view(0)
    ends = [play_on(view.sample(seed)) for seed in (1, 1, 2)]
    assert everything(ends[0]) == everything(ends[1]) != everything(ends[2])
    assert everything(game) == before
    ends[0].save(path)
    assert mythtable.load(path).view(0).history[: len(view.history)] == view.history


def test_a_sample_that_is_read_late_has_only_the_past_of_its_view(game):
    view = game.view(game.to_move)
    sample, twin = view.sample(1), game.copy()
    before = pickle.dumps(sample._log)
    assert len(play_on(game, 20).view(view.seat).history) > len(view.history)
    assert pickle.dumps(sample._log) == before
    assert sample.view(view.seat).history == twin.view(view.seat).history == view.history


def test_samples_differ_in_what_the_seat_has_not_seen():
    view = started("gods", 0).view(0)
    hands = [[tuple(player["hand"]) for player in view.sample(n).position()["state"]["players"]] for n in range(9)]
    assert len({hand[0] for hand in hands}) == 1
    assert len({hand[1] for hand in hands}) > 1


def test_a_sample_keeps_a_returned_card_in_its_hand_after_its_twin_is_played():
    yo_yo = ("Yo-yo", "Accessory", 1, 20, "", "Active: return this card to your hand.")
    toys = deck("toys", ("Imp", "Entity", 1, 20, "", ""), yo_yo)
    position = mythtable.new_game("gods", decks=[toys, *DECKS[1:]], first=0, seed=1).position()
    position["state"]["players"][0] |= {"hand": ["Imp"] * 3 + ["Yo-yo"] * 2, "deck": ["Imp"] * 17 + ["Yo-yo"] * 18}
    game = mythtable.from_position(position, seed=1)
    for move in ["keep"] * 3 + ["place Imp", "end", "pray", "pray", "equip Yo-yo on Toys", "use Yo-yo"]:
        game.play(move)
    game.play("equip Yo-yo on Toys")
    assert all("Yo-yo" in game.view(1).sample(n).position()["state"]["players"][0]["hand"] for n in range(30))


def test_a_pickled_view_serves_a_bot_in_another_process(game):
    view = game.view(game.to_move)
    twin = pickle.loads(pickle.dumps(view))
    assert (twin.to_dict(), twin.history) == (view.to_dict(), view.history)
    assert everything(twin.sample(1)) == everything(view.sample(1))
    assert mythtable.new_bot("adept", 1).choose(twin) == mythtable.new_bot("adept", 1).choose(view)


def test_a_pickled_view_does_not_name_the_cards_that_others_drew():
    game = at_a_move("gods", "place")
    game.play(first(game, "place"))
    texts = [text for _, text, _ in pickletools.genops(pickle.dumps(game.view(None))) if isinstance(text, str)]
    assert "Sibyl" in texts
    assert not [text for text in texts if text.startswith(("draw ", "place ")) and text[-1] != "."]
