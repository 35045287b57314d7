"""The card game's judge: its secrets, its seeds, its chances and its training."""

import random
from math import exp
from pathlib import Path

import pytest

import mythtable
from mythtable.core.abilities.judge import Schooling, Verdict
from mythtable.core.luck import Luck
from mythtable.gods.bots.master.belief import Belief
from mythtable.gods.bots.master.inference import read_evidence
from mythtable.gods.bots.master.judge import GodsJudge, judge
from mythtable.gods.bots.master.odds import chance
from mythtable.gods.bots.master.planner import Planner
from tests.gods.cards.invention import random_deck
from tests.gods.scene import ANN, BLESS, BOB, BOLT, SWORD, Seat, accessory, battle, entity, spell, table


def luck():
    return Luck.from_seed(1)


def moments(seed, every, **options):
    """Every so many decisions of a game of `novice`."""
    game, bot, number = mythtable.new_game("gods", seed=seed, **options), mythtable.new_bot("novice", seed), 0
    while not game.over:
        if number % every == 0:
            yield game
        game.play(bot.choose(game.view(game.to_move)))
        number += 1


def test_nothing_changes_when_only_hidden_facts_do():
    differed = 0
    for game in moments(3, 13, goal=6):
        seat = game.to_move
        view, twin = game.view(seat), game.view(seat).sample(5)
        differed += twin.position() != game.position()
        assert judge().weigh(twin.view(seat), luck(), 0.15) == judge().weigh(view, luck(), 0.15)
        for observer in (seat, (seat + 1) % 3, None):
            other = game.view(observer).sample(6).view(observer)
            assert judge().chances(other, luck()) == judge().chances(game.view(observer), luck())
    assert differed >= 5


def test_a_seed_repeats():
    def moves():
        game, bot = mythtable.new_game("gods", seed=2, max_rounds=1), mythtable.new_bot("master@0.15", 2)
        while not game.over:
            game.play(bot.choose(game.view(game.to_move)))
        return game.record()["steps"]

    assert moves() == moves()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_it_plays_invented_decks_to_the_end(seed):
    rng = random.Random(seed)
    decks = [random_deck(name, rng) for name in "ABCDE"[: 3 + seed]]
    options = [{"goal": 3}, {"goal": 99, "die": [0, 40]}, {"die": [0]}][seed]
    game = mythtable.new_game("gods", decks=decks, seed=seed, max_rounds=4, **options)
    bot = mythtable.new_bot("master@0.1", seed)
    for _ in range(600):
        assert sum(judge().chances(game.view(rng.choice([None, 0])), luck())) == pytest.approx(1)
        if game.over:
            break
        game.play(bot.choose(game.view(game.to_move)))
    assert game.over


def test_it_values_a_copy_of_a_card_from_another_deck():
    vow, echo = spell("Vow", "+2 Faith. Victory: convert 2 Followers."), spell("Echo", "Copy the last Spell cast.")
    game = battle([5, echo], [4, vow, BLESS], island=3).play("end", "cast Vow", "end", "cast Echo").live()
    anns, _, cys = judge().chances(game.view(ANN), luck())
    assert anns > cys


def test_its_work_is_bounded_whatever_the_hand(monkeypatch):
    planners = []
    monkeypatch.setattr(
        "mythtable.gods.bots.master.decision.Planner", lambda *a, **k: planners.append(Planner(*a, **k)) or planners[-1]
    )
    hand = [accessory(f"Charm {n}", f"+{1 + n % 3} Faith. Active (9 times a round): +1 Faith.") for n in range(99)]
    scene = battle(Seat([entity("Hoarder", 1, "On Play: draw 99 cards.")], deck=hand, pebbles=0), [9, BLESS], island=2)
    view = scene.live().view(ANN)
    assert len(view.moves) > 150
    assert judge().choose(view, luck(), 0.1) in view.moves
    assert planners[0].player.tries < 600


def test_verdicts_are_in_order_and_include_the_move_asked_about():
    game = battle([3, SWORD, BLESS, BOLT], [4, BLESS], [2], island=3).live()
    folly = next(move for move in game.moves() if str(move) == "equip Sword on Bob")
    verdicts = judge().weigh(game.view(ANN), luck(), 0.25, also=folly)
    assert [verdict.chance for verdict in verdicts] == sorted((verdict.chance for verdict in verdicts), reverse=True)
    assert [verdict.move for verdict in verdicts].count(folly) == 1
    assert verdicts[0].move == judge().choose(game.view(ANN), luck(), 0.25) != folly
    for move in (verdicts[0].move, *verdicts[0].line):
        game.play(move)
    assert game.to_move == BOB


def test_it_mixes_only_the_opening_moves_that_come_close(monkeypatch):
    def chosen(game, *chances):
        view = game.view(ANN)
        verdicts = [Verdict(move, chance) for move, chance in zip(view.moves, chances, strict=True)]
        monkeypatch.setattr(GodsJudge, "weigh", lambda *_: verdicts)
        return {view.moves.index(judge().choose(view, Luck.from_seed(seed))) for seed in range(30)}

    assert chosen(table(Seat([3, 4]), Seat([3]), Seat([3])).live(), 0.5, 0.499, 0.49) == {0, 1}
    assert chosen(battle([3, BLESS], [4]).live(), 0.5, 0.499) == {0}


def test_a_feeble_deck_is_given_a_poor_chance():
    decks = [Path(__file__).parents[3] / "benchmarks/decks/lopsided/mice.csv", "greek", "norse"]
    assert judge().chances(mythtable.new_game("gods", decks=decks, seed=1).view(None), luck())[0] < 0.15


def test_chances_follow_the_race():
    def anns(reserve, goal=None):
        scene = table(Seat([3], reserve=reserve), Seat([3], reserve=3), Seat([3], reserve=3), goal=goal)
        return judge().chances(scene.live().view(None), luck())[ANN]

    assert anns(0) < anns(3) < anns(6) < anns(9)
    assert anns(3) == pytest.approx(1 / 3, abs=0.1)
    assert anns(3, goal=99) < anns(9, goal=99) < anns(9)


def test_chances_are_the_result_once_the_game_is_over():
    game = table(Seat([], reserve=2), Seat([], reserve=2), max_rounds=1).play("pray", "pray", "pray").game
    assert judge().chances(game.view(None), luck()) == (0.5, 0.5, 0.0)


def test_a_rival_who_gave_up_is_less_likely_to_hold_a_card_that_converts():
    preach = spell("Preach", "Convert 1 Follower.")
    game = battle([5], Seat([3, BLESS], deck=[preach, BLESS], pebbles=10), island=2).live()

    def odds():
        view = game.view(ANN)
        s = view._knowledge.table
        belief = Belief(s, BOB, ANN, read_evidence(view.history, [len(hand.cards) for hand in s.hands])[BOB])
        return belief.odds[[card.name for card in s.setup.decks[BOB].cards].index("Preach")]

    assert odds() == pytest.approx(1 / 13)
    game.play("end")
    game.play("end")
    assert odds() < 0.95 / 13


def test_the_logistic_curve_needs_no_exp():
    for odds in (-9, -2, -0.1, 0, 1, 4):
        assert chance(odds) == pytest.approx(1 / (1 + exp(-odds)), abs=5e-4)


@pytest.mark.slow
def test_training_repeats_and_makes_weights_that_play(tmp_path):
    shares = []
    schooling = Schooling(seed=1, jobs=1, scale=0.0001, report=lambda share, _: shares.append(share))
    weights = judge().train(schooling)
    assert shares == [0.5, 1]
    assert judge().train(schooling) == weights
    (tmp_path / "new.weights").write_bytes(weights)
    view = battle([3, SWORD], [4]).live().view(ANN)
    assert GodsJudge(tmp_path / "new.weights").choose(view, luck(), 0.1) in view.moves
