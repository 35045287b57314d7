"""Delphi's master, in positions where the right play is beyond doubt. docs/figures.md has its strength."""

import numpy as np
import pytest

import mythtable
from mythtable.core.abilities.judge import Schooling
from mythtable.core.luck import Luck
from mythtable.delphi.bots.master import routes
from mythtable.delphi.bots.master.judge import JUDGE, DelphiJudge
from mythtable.delphi.bots.master.tree import outcomes
from mythtable.delphi.bots.master.win_chances import Forecast, Race
from mythtable.delphi.rules.components import RED
from mythtable.delphi.rules.moves import END, action_at
from tests.delphi.scene import Scene

LAST_MONSTER = {"done": True, "monster_tiles": "red"}
RED_ISLANDS = {"K4": "red phi", "L4": "red psi", "K7": "red omega"}


def verdicts(scene, effort=0.3, also=None):
    view = scene.game.view(scene.game.to_move)
    return JUDGE.weigh(view, Luck.from_seed(1), effort, next((m for m in view.moves if m.text == also), None))


def turn(scene):
    """Master's moves, up to the end of its turn."""
    game, bot, played = scene.game, mythtable.new_bot("master", seed=1, effort=0.3), []
    while "end" not in played:
        move = bot.choose(game.view(0))
        played.append(move.text)
        game.play(move)
    return played


def test_a_fight_and_an_island_are_searched_at_their_true_odds():
    fight = Scene(at="K10", dice="red", shield=2).play("fight red K11")
    moves, odds = outcomes(fight.game.state.copy())
    assert dict(zip(map(str, moves), odds, strict=True)) == {"battle 0": 0.1, "battle 1": 0.6, "battle 7": 0.3}
    landfall = Scene(at="K8", dice="green", face_up={"K4": "red phi"}).play("explore green K7")
    # Two islands of its own, and of the rivals' two Φ, two ψ, three Σ and two Ω.
    assert sorted(outcomes(landfall.game.state.copy())[1]) == pytest.approx([2 / 11] * 4 + [3 / 11])


def test_a_turn_that_can_only_end_is_worth_what_its_end_is():
    tree, root, _ = JUDGE.turn_tree(Scene(dice="red").game.view(0))
    spent = tree.child(root, action_at("favor").move(RED))
    worth = spent.turns
    assert spent.spent
    assert not spent.ended
    assert tree.child(spent, END).turns == worth


def test_the_hidden_layers_of_its_network_have_learned_something():
    layers = JUDGE.learned[0].arrays[1:]
    assert all(np.abs(weights).max(axis=1).mean() > 1e-4 for weights in layers[::2])


def test_it_finds_the_one_order_that_gets_it_home():
    # The favor from the offering pays for the long way to Zeus.
    scene = Scene(at="E9", dice="green pink", done=True, offering_tiles="green", offerings_aboard="green")
    turn(scene)
    assert scene.game.state.is_home(0)


def test_it_calls_on_its_gods_in_the_right_order():
    scene = Scene(at="K10", dice="pink", ares=6, poseidon=6, **LAST_MONSTER)
    assert "ares red K11" in turn(scene)
    assert scene.game.state.is_home(0)


def test_at_zeus_it_turns_all_that_it_has_into_cards():
    scene = Scene(at="H8", dice="red pink blue", done=True, apollo=6, hermes=6)
    turn(scene)
    assert scene.game.state.is_home(0)
    assert len(scene.red.cards.split()) == 4


def test_it_heals_rather_than_lose_a_turn():
    scene = Scene(dice="red pink blue", injuries="red red red black yellow")
    turn(scene)
    assert "red" not in scene.red.injuries


def test_with_a_rival_home_it_takes_any_chance():
    scene = Scene(
        turn="yellow", done=True, yellow={"at": "K10", "dice": "red", "poseidon": 6, "cards": "", **LAST_MONSTER}
    )
    best, *others = verdicts(scene)
    assert best.move.text == "fight red K11"
    assert 0.02 < best.chance <= 0.1  # only a 9 wins it
    assert others[-1].chance == pytest.approx(0, abs=0.005)


@pytest.mark.parametrize(("rival_turns", "gambles"), [(2.0, True), (7.0, False)])
def test_it_gambles_when_behind_and_not_when_ahead(rival_turns, gambles):
    spreads = JUDGE.learned[1]
    race = Race(spreads, Forecast(4.5, 2, False, False), [Forecast(rival_turns, 2, False, True)], 100)
    sure, lucky, unlucky = (race.score(turns, 2, False, False) for turns in (4.5, 3.5, 5.5))
    assert ((lucky + unlucky) / 2 < sure) == gambles


def test_it_does_not_look_when_its_islands_are_found():
    assert not [text for text in turn(Scene(dice="red pink blue", face_up=RED_ISLANDS)) if text.startswith("look")]


def test_what_a_rival_has_seen_changes_nothing():
    def opinion(**tiles):
        scene = Scene(at="K8", dice="green pink red", favor=2, yellow={"looked": "K7 L4"}, face_down=tiles)
        return verdicts(scene), [JUDGE.chances(scene.game.view(seat), Luck.from_seed(1)) for seat in (0, None)]

    assert opinion(K7="red phi", L4="red psi") == opinion(K7="yellow sigma", L4="blue omega")


def test_any_move_can_be_weighed_beside_the_best():
    weighed = verdicts(Scene(dice="red pink blue"), also="end")
    assert weighed[-1].move.text == "end"
    assert [verdict.chance for verdict in weighed] == sorted((verdict.chance for verdict in weighed), reverse=True)
    assert weighed[0].chance > weighed[-1].chance + 0.03


def test_the_round_limit_leaves_nobody_a_chance():
    view = Scene(dice="red pink blue", max_rounds=3).game.view(0)
    assert sum(JUDGE.chances(view, Luck.from_seed(1))) < 0.01


@pytest.mark.parametrize(
    ("bots", "options"),
    [
        ("master,random", {"ships": "draft", "tasks": 8}),
        ("adept,master,novice,random", {"rules": "rulebook", "map": "open", "ships": "draft", "tasks": 9}),
    ],
)
@pytest.mark.slow
def test_it_plays_other_options_to_the_end(bots, options):
    names = bots.replace("master", "master@0.05").split(",")
    game = mythtable.new_game("delphi", len(names), seed=3, max_rounds=20, **options)
    players = [mythtable.new_bot(name, seed=1) for name in names]
    for decision in range(10_000):
        if decision % 40 == 0 or game.over:
            assert sum(JUDGE.chances(game.view(None), Luck.from_seed(1))) == pytest.approx(1, abs=0.02)
        if game.over:
            break
        game.play(players[game.to_move].choose(game.view(game.to_move)))
    assert game.winners


@pytest.mark.slow
def test_training_makes_weights_that_it_can_play_with(tmp_path):
    shares = []
    (tmp_path / "new").write_bytes(JUDGE.train(Schooling(1, 1, 0.0001, lambda share, _: shares.append(share))))
    game, judge = Scene(at="H8", dice="red", done=True).game, DelphiJudge(tmp_path / "new")
    # It may sail with the die, or just as well with a card that the die draws.
    while (move := judge.choose(game.view(0), Luck.from_seed(1), 0.1)).text != "end":
        game.play(move)
    assert game.state.is_home(0)
    assert shares == [1]


def test_what_it_has_thought_before_changes_nothing():
    game, bot, views = mythtable.new_game("delphi", seed=2, tasks=8), mythtable.new_bot("adept", seed=1), []
    for _ in range(45):
        views.append(game.view(game.to_move))
        game.play(bot.choose(views[-1]))
    in_order = [JUDGE.weigh(view, Luck.from_seed(1), 0.05) for view in views[15::3]]
    afresh = []
    for view in views[15::3]:
        routes._KEPT.clear()
        afresh.append(JUDGE.weigh(view, Luck.from_seed(1), 0.05))
    assert afresh == in_order
