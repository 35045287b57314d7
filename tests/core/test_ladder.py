"""The numbered levels. Their steps are too small to measure here: `./run bench ladder` does that."""

import pickle
from itertools import pairwise

import pytest

import mythtable
from mythtable.core.abilities.ladder import LADDER, attends, lasting_luck
from mythtable.core.bot import asks_judge
from mythtable.core.luck import Luck
from tests.core.test_bot_levels import standings
from tests.gods.cards import invention


def played(game, bots, most=10_000):
    """Each decision's view and move."""
    decisions = []
    while not game.over and len(decisions) < most:
        view = game.view(game.to_move)
        decisions.append((view, bots[game.to_move].choose(view)))
        game.play(decisions[-1][1])
    return decisions


def moves_of(name, level, most):
    game = mythtable.new_game(name, seed=2)
    return [move.text for _, move in played(game, [mythtable.new_bot(level, n) for n in range(game.players)], most)]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["delphi", "gods"])
@pytest.mark.parametrize(("level", "twin", "most"), [("level5", "adept", 40), ("level8", "master", 7)])
def test_two_levels_are_the_named_bots(name, level, twin, most):
    assert moves_of(name, level, most) == moves_of(name, twin, most)


@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_the_levels_differ(name):
    assert len({tuple(moves_of(name, level, 50)) for level in ("level1", "level2", "level4", "level5")}) == 4


def test_only_the_top_three_need_the_weights():
    assert [level for level in LADDER if asks_judge(level)] == ["level6", "level7", "level8"]


@pytest.mark.parametrize("name", ["delphi", "gods"])
@pytest.mark.parametrize("level", ["level2", "level6"])
def test_a_bot_needs_only_its_luck_and_a_view(name, level):
    """As at a table, where each decision is made by a new copy in another process."""
    game = mythtable.new_game(name, seed=3)
    bot = mythtable.new_bot(level, 3)
    for _ in range(16):
        view = game.view(game.to_move)
        twin, sent = pickle.loads(pickle.dumps((bot, view)))
        move = bot.choose(view)
        assert twin.choose(sent) == move
        game.play(move)


@pytest.mark.parametrize("share", [0, 0.25, 0.5, 1])
def test_every_game_has_its_share_of_attentive_rounds(share):
    for seed in range(5):
        assert sum(attends(share, Luck.from_seed(seed), number) for number in range(1, 13)) == 12 * share


def test_a_lapse_lasts_however_much_luck_is_used():
    luck = Luck.from_seed(1)
    first = lasting_luck(luck, "round 1").seed()
    luck.seed()
    assert lasting_luck(luck, "round 1").seed() == first
    assert first not in (lasting_luck(luck, "round 2").seed(), lasting_luck(Luck.from_seed(2), "round 1").seed())


@pytest.mark.parametrize(
    ("game", "bots", "games"), [("delphi", "level4,level1", 4), ("gods", "level4,level1,level1", 15)]
)
def test_a_higher_level_wins(game, bots, games):
    assert standings(game, bots, games).bots[0].win_rate >= 0.6


@pytest.mark.parametrize("options", [{}, {"rules": "rulebook", "map": "open", "ships": "draft", "tasks": 9}])
def test_level_1_wastes_no_die_and_never_sails_straight_back(options):
    game = mythtable.new_game("delphi", 3, seed=1, max_rounds=40, **options)
    decisions = played(game, [mythtable.new_bot("level1", seat) for seat in range(3)])
    assert game.winners
    for seat in range(3):
        own = [(view._knowledge.table.players[seat], move) for view, move in decisions if view.seat == seat]
        assert not any(player.dice for player, move in own if move.kind == "end")
        deeds = [(player.at, move) for player, move in own if move.at >= 0]
        for (start, there), (_, back) in pairwise(deeds):
            assert not (there.kind == back.kind == "sail" and back.at == start)


@pytest.mark.parametrize("seed", range(4))
def test_cards_put_out_of_mind_break_no_deck(seed):
    game = mythtable.new_game("gods", decks=invention.table(seed), seed=seed, max_rounds=4)
    played(game, [mythtable.new_bot(level, seed) for level in LADDER[: game.players]])
    assert game.over
