"""Games, moves, bots and errors, as the README uses them."""

import copy
import json
import pickle

import pytest

import mythtable
from tests.core.games import everything, first, play_on, started


def test_the_public_names():
    classes = ["Bot", "Error", "Event", "Field", "Game", "GameType", "IllegalMove", "Knowledge", "Luck", "Move"]
    assert sorted(mythtable.__all__) == [
        "ArenaResult",
        *("BadDeck", "BadOption", "BadRecord", "BadWeights"),
        *classes,
        *("Setup", "State", "View"),
        "arena",
        "from_position",
        "load",
        "new_bot",
        "new_game",
        "register_game",
    ]
    assert all(callable(getattr(mythtable, name)) for name in mythtable.__all__)


@pytest.mark.parametrize("error", ["IllegalMove", "BadRecord", "BadDeck", "BadOption", "BadWeights"])
def test_every_refusal_is_an_error(error):
    assert issubclass(getattr(mythtable, error), mythtable.Error)


def test_a_refusal_crosses_between_processes(game):
    with pytest.raises(mythtable.IllegalMove) as refusal:
        game.play("nonsense")
    twin = pickle.loads(pickle.dumps(refusal.value))
    assert (str(twin), twin.suggestions) == (str(refusal.value), refusal.value.suggestions)


@pytest.mark.parametrize(("name", "players"), [("delphi", 2), ("gods", 3)])
def test_a_new_game_waits_for_its_first_decision(name, players):
    game = mythtable.new_game(name)
    assert (game.name, game.players, game.round) == (name, players, 1)
    assert (game.over, game.winners, game.result) == (False, (), None)
    assert game.to_move in range(players)
    assert list(game.view(game.to_move).moves) == game.moves()


def test_bots_play_a_game_to_its_winner(name):
    game, bot = mythtable.new_game(name, players=3, seed=7), mythtable.new_bot("novice", seed=1)
    while not game.over:
        game.play(bot.choose(game.view(game.to_move)))
    assert isinstance(game.winners, tuple)
    assert game.winners
    assert (game.to_move, game.moves()) == (None, [])
    assert game.result.startswith(game.view(None).history[-1].text)


def test_the_seed_decides_the_game(name):
    assert everything(started(name, seed=4)) == everything(started(name, seed=4))
    assert started(name, seed=4).position() != started(name, seed=5).position()


def test_without_a_seed_luck_is_fresh(name):
    assert mythtable.new_game(name).position() != mythtable.new_game(name).position()


def test_a_move_is_its_text_and_its_parts():
    game = started("gods", 3)
    move = first(game, "place")
    assert move.to_dict() == {"text": str(move), "kind": "place", "card": str(move).removeprefix("place ")}
    assert {move} == {first(started("gods", 3), "place")}


def test_a_move_its_text_and_the_same_move_of_another_game_play_alike(game, name):
    by_text, by_other = game.copy(), game.copy()
    by_text.play(str(game.moves()[0]))
    by_other.play(pickle.loads(pickle.dumps(started(name).moves()[0])))
    game.play(game.moves()[0])
    assert everything(by_text) == everything(by_other) == everything(game)


def wreck(data):
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            wreck(part)
        data.clear()


def test_what_a_game_hands_out_is_the_caller_s_own(game):
    def handed_out():
        parts = [move.to_dict() for move in game.moves()]
        return [everything(game), game.position(), game.options, game.view(0).to_dict(), parts, game.moves()]

    before = json.dumps(handed_out(), default=str)
    wreck(handed_out())
    assert json.dumps(handed_out(), default=str) == before


def test_a_game_keeps_nothing_of_the_data_that_it_came_from(game):
    position = game.position()
    twin = mythtable.from_position(position)
    wreck(position)
    assert twin.position() == game.position()


@pytest.mark.parametrize("duplicate", [mythtable.Game.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_twin_goes_on_alone_and_with_the_same_luck(game, duplicate):
    before = everything(game)
    twin = play_on(duplicate(game))
    assert everything(game) == before
    assert everything(play_on(game)) == everything(twin)


def test_a_copy_with_a_seed_has_the_same_past_and_other_luck(game):
    assert game.copy(seed=5).record() == game.record()
    ends = [play_on(game.copy(seed), 60).position() for seed in (5, 5, 6, None)]
    assert ends[0] == ends[1]
    assert ends[0] not in ends[2:]


def test_a_position_goes_on_with_the_luck_of_its_seed_and_no_history(game):
    position = json.loads(json.dumps(game.position()))
    assert mythtable.from_position(position).view(0).history == ()
    ends = [play_on(mythtable.from_position(position, seed), 60).position() for seed in (5, 5, 6)]
    assert ends[0] == ends[1] != ends[2]


def test_search_on_a_copy_of_the_state_leaves_the_game_alone(game):
    before, state = everything(game), game.state.copy()
    while not state.over:
        state.apply(state.chance_outcomes()[0][0] if state.is_chance else state.moves()[-1])
    assert (state.moves(), state.chance_outcomes()) == ([], [])
    assert everything(game) == before


@pytest.mark.parametrize("level", ["random", "novice", "adept"])
def test_a_bot_chooses_by_its_seed_and_changes_nothing(game, level):
    before, view = everything(game), game.view(game.to_move)
    shown, bot = view.to_dict(), mythtable.new_bot(level, seed=3)
    twin = pickle.loads(pickle.dumps(bot))
    choices = [bot.choose(view) for _ in range(4)]
    assert choices == [twin.choose(view) for _ in range(4)]
    assert set(choices) <= set(view.moves)
    assert (everything(game), view.to_dict()) == (before, shown)


def test_a_bot_refuses_a_view_without_moves(game):
    bot = mythtable.new_bot("adept")
    with pytest.raises(mythtable.IllegalMove, match=f"seat {game.to_move} decides now"):
        bot.choose(game.view(None))
    with pytest.raises(mythtable.IllegalMove, match="the game is over"):
        bot.choose(play_on(game).view(0))


def test_a_bot_that_is_handed_the_game_asks_for_a_view(game):
    with pytest.raises(mythtable.BadOption, match="Give a view"):
        mythtable.new_bot("random").choose(game)
