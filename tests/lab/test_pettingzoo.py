"""The environments pass PettingZoo's own tests, and play the same game as `new_game`."""

import pickle
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import mythtable
from mythtable.lab.pettingzoo import env
from tests.lab.games import CASES, TINKERS, sheet


def make(case, **more):
    name, options = CASES[case]
    return env(name, **options | more)


def finish(table, level="novice"):
    """Play the episode out. Returns each agent's last reward, termination and truncation."""
    bot, ends = mythtable.new_bot(level, 1), {}
    for agent in table.agent_iter():
        shown, reward, terminated, truncated, _ = table.last()
        if terminated or truncated:
            assert not shown["action_mask"].any()
            ends[agent] = (reward, terminated, truncated)
        table.step(None if agent in ends else table.action_of(bot.choose(table.view())))
    return [ends[agent] for agent in table.possible_agents]


@pytest.mark.parametrize("case", CASES)
def test_the_api_and_seed_tests_pass(case):
    table = make(case, max_steps=200)
    for agent in table.possible_agents:
        table.action_space(agent).seed(1)
    api_test(table, num_cycles=200)
    seed_test(lambda: make(case), num_cycles=20)


@pytest.mark.parametrize("name", ["delphi", "gods"])
def test_the_render_test_passes(name):
    render_test(lambda render_mode: env(name, render_mode=render_mode, max_steps=2))


@pytest.mark.parametrize("case", ["delphi-2", "gods-3", "gods-own"])
def test_an_episode_is_the_game_of_its_seed(case):
    table, (name, options) = make(case), CASES[case]
    table.reset(seed=5)
    ends = finish(table)
    game, bot = mythtable.new_game(name, seed=5, **options), mythtable.new_bot("novice", 1)
    while not game.over:
        game.play(bot.choose(game.view(game.to_move)))
    assert table.game.record() == game.record()
    assert ends == [(1 if seat in game.winners else -1 / (game.players - 1), True, False) for seat in range(len(ends))]


def test_resets_without_a_seed_follow_from_the_last_one_given():
    def deals():
        table = env("gods")
        return [table.reset(seed) or table.game.position() for seed in (3, None, None)]

    first, second = deals(), deals()
    assert first == second
    assert first[0] != first[1] != first[2]


@pytest.mark.parametrize(
    ("name", "options"), [("delphi", {"max_steps": 9}), ("gods", {"max_steps": 9}), ("delphi", {"max_rounds": 2})]
)
def test_a_game_without_a_result_is_truncated(name, options):
    table = env(name, **options)
    table.reset(seed=1)
    assert set(finish(table, "random")) == {(0, False, True)}


def test_the_card_games_round_limit_names_a_winner_and_so_terminates():
    table = env("gods", max_rounds=2)
    table.reset(seed=1)
    assert {end[1:] for end in finish(table)} == {(True, False)}


def test_only_the_selected_agent_has_a_mask():
    table = env("gods")
    table.reset(seed=1)
    masks = {agent: table.observe(agent)["action_mask"] for agent in table.agents}
    assert {agent for agent, mask in masks.items() if mask.any()} == {table.agent_selection}
    mask = masks[table.agent_selection]
    assert mask.dtype == np.int8
    assert {table.move_of(action) for action in np.flatnonzero(mask)} == set(table.view().moves)
    assert table.action_of("KEEP") == table.action_of(table.view().moves[0])
    assert np.array_equal(table.observe("player_2")["observation"], table.encoder.observation(table.view("player_2")))


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        (2, "Action 2, pray, is not legal now"),
        (-1, "a number from 0 to"),
        (10**40, "a number from 0 to"),
        *((odd, "a whole number") for odd in (None, "keep", 0.0, True, np.zeros(2, int), np.array(0.5))),
    ],
)
def test_an_illegal_action_changes_nothing(action, complaint):
    table = env("gods")
    table.reset(seed=1)
    before = table.game.record(private=True)
    with pytest.raises(mythtable.IllegalMove, match=complaint):
        table.step(action)
    assert table.game.record(private=True) == before
    table.step(np.array(0))


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: env("delfi"), "Did you mean 'delphi'"),
        (lambda: env("delphi", players=9), "from 2 to 4"),
        (lambda: env("delphi", goal=6), "no option 'goal'"),
        (lambda: env("gods", seed=1), r"reset\(seed"),
        (lambda: env("gods", render_mode="rgb_array"), "ansi or human"),
        (lambda: env("gods", max_steps=0), "max_steps"),
        (lambda: env("gods").step(0), r"reset\(\) first"),
        (lambda: env("gods").last(), r"reset\(\) first"),
        (lambda: env("gods").observe("red"), "player_0, player_1 or player_2"),
        (lambda: env("gods").render(), "render_mode"),
        (lambda: env("gods").action_of("pray"), "not legal now"),
    ],
)
def test_a_mistake_is_named(call, complaint):
    with pytest.raises(mythtable.Error, match=complaint):
        call()


def test_a_move_that_bypasses_the_environment_is_not_passed_over():
    table = env("gods")
    table.reset(seed=1)
    keep = table.action_of("keep")
    table.game.play("keep")
    for call in (lambda: table.step(keep), table.last):
        with pytest.raises(mythtable.IllegalMove, match="changed from outside"):
            call()
    table.reset(seed=1)
    table.step(keep)
    assert table.agent_selection == f"player_{table.game.to_move}"


def test_a_deck_is_read_once(tmp_path):
    path = sheet(tmp_path, TINKERS)
    table = env("gods", decks=[path, "random", "random"])
    Path(path).unlink()
    table.reset(seed=1)
    assert table.game.options["decks"][0] == "tinkers"
    finish(table)


def test_rendering_shows_the_selected_agents_table(capsys):
    table = env("gods", render_mode="ansi")
    table.reset(seed=1)
    text = table.render()
    assert all(card in text for card in table.view().to_dict()["players"][0]["hand"])
    assert "\x1b" not in text
    env("delphi", render_mode="human").reset(seed=1)
    assert "Red (you)" in capsys.readouterr().out


@pytest.mark.parametrize("case", ["delphi-4", "gods-own"])
def test_an_environment_pickles_in_mid_game(case):
    table = make(case, max_steps=40)
    table.reset(seed=1)
    table.step(table.action_of(table.view().moves[0]))
    twin = pickle.loads(pickle.dumps(table))
    assert np.array_equal(twin.last()[0]["observation"], table.last()[0]["observation"])
    assert finish(twin, "random") == finish(table, "random")
    assert twin.game.record() == table.game.record()
