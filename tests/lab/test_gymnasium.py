"""One learner against bots, in one game and in many at once."""

import gc
import pickle

import gymnasium
import numpy as np
import psutil
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import mythtable
import mythtable.lab.gymnasium
from mythtable.core.learning.episode import Episode
from mythtable.lab.encoder import payoffs
from tests.lab.games import TINKERS

GODS, DELPHI = "mythtable/Gods-v0", "mythtable/Delphi-v0"
PRAY = 2  # which is not legal at the first decision


class First:
    def choose(self, view):
        return view.moves[0]


class Crashing:
    def choose(self, view):
        if view.round > 1:
            raise KeyError("lost")
        return view.moves[0]


def any_legal(masks, rng):
    return (masks * rng.random(masks.shape)).argmax(axis=-1)


def play_out(env, level, seed):
    """The rewards, and the last step."""
    env.reset(seed=seed)
    bot, rewards = mythtable.new_bot(level, seed), []
    while True:
        step = env.step(env.unwrapped.action_of(bot.choose(env.unwrapped.view())))
        rewards.append(step[1])
        if step[2] or step[3]:
            return rewards, step


@pytest.mark.parametrize("options", [{}, {"mask_in_observation": True, "illegal": "random"}])
@pytest.mark.parametrize("name", [GODS, DELPHI])
def test_gymnasiums_own_check(name, options):
    check_env(gymnasium.make(name, **options).unwrapped, skip_render_check=bool(options))


@pytest.mark.parametrize(("name", "opponents"), [(GODS, ["novice", First, "random"]), (DELPHI, "novice")])
def test_a_step_shows_the_learners_view_and_its_moves(name, opponents):
    env, rng = gymnasium.make(name, opponents=opponents, seat=1, mask_in_observation=True), np.random.default_rng(1)
    shown, info = env.reset(seed=5)
    game, encoder = env.unwrapped.game, env.unwrapped.encoder
    assert game.record()["start"] == mythtable.new_game(game.name, game.players, seed=5).record()["start"]
    for _ in range(25):
        view = game.view(1)
        assert np.array_equal(shown["obs"], encoder.observation(view))
        for mask in (shown["mask"], info["action_mask"], env.unwrapped.action_masks()):
            assert np.array_equal(mask, encoder.mask(view))
        action, played = any_legal(shown["mask"], rng), len(game.record()["steps"])
        shown, _, _, _, info = env.step(action)
        assert game.record()["steps"][played] == [1, encoder.moves(view)[action].text]


def test_a_seed_deals_the_decks_that_new_game_does():
    decks = ["random", TINKERS, "greek", "random"]
    env = gymnasium.make(GODS, decks=decks)
    for seed in range(3):
        env.reset(seed=seed)
        ours, theirs = env.unwrapped.game.record(), mythtable.new_game("gods", seed=seed, decks=decks).record()
        assert (ours["position"]["setup"], ours["steps"][:20]) == (theirs["position"]["setup"], theirs["steps"][:20])


def test_opponents_sit_clockwise_from_a_seat_that_chance_picks():
    seats = []

    class Noting(First):
        def choose(self, view):
            seats.append(view.seat)
            return view.moves[0]

    env, own = gymnasium.make(GODS, opponents=["random", Noting()]), set()
    for seed in range(12):
        seats.clear()
        env.reset(seed=seed)
        env.step(0)
        own.add(env.unwrapped.view().seat)
        assert set(seats) == {(env.unwrapped.view().seat + 2) % 3}
    assert own == {0, 1, 2}


@pytest.mark.parametrize("levels", [("novice", "random"), ("level2", "level6")])
def test_a_level_plays_as_its_bot_does_with_a_view(levels):
    games = []
    for opponents in (list(levels), [lambda seed, n=n: mythtable.new_bot(n, seed) for n in levels]):
        env = gymnasium.make(GODS, opponents=opponents, goal=4)
        play_out(env, "random", 1)
        games.append(env.unwrapped.game.record())
    assert games[0] == games[1]


def test_the_reward_is_the_payoff_and_shaping_adds_the_lead():
    plain, shaped = (gymnasium.make(GODS, goal=5, seat=0, shaping=weight) for weight in (0, 2))
    shares = set()
    for seed in range(6):
        rewards, (_, last, terminated, truncated, info) = play_out(plain, "random", seed)
        game = plain.unwrapped.game
        assert (any(rewards[:-1]), last, terminated, truncated) == (False, payoffs(game.winners, 3)[0], True, False)
        assert info["win_share"] == (0 in game.winners) / len(game.winners)
        own, *rivals = (player["reserve"] for player in game.view(0).to_dict()["players"])
        assert sum(play_out(shaped, "random", seed)[0]) == pytest.approx(last + 2 * (own - sum(rivals) / 2) / 5)
        shares.add(info["win_share"])
    assert shares >= {0, 1}


def test_delphi_rewards_each_task_and_the_way_home():
    rewards, _ = play_out(gymnasium.make(DELPHI, shaping=12, tasks=8), "novice", 1)
    assert sum(rewards) == pytest.approx(8 + 1 + 1)
    assert [round(reward, 9) for reward in rewards].count(0.5) >= 4


@pytest.mark.parametrize("limit", [{"max_episode_steps": 3}, {"max_rounds": 1}])
def test_a_limit_truncates(limit):
    assert play_out(gymnasium.make(DELPHI, **limit), "random", 1)[1][1:4] == (0, False, True)


def test_what_an_illegal_action_does():
    losing, replacing, raising = (gymnasium.make(GODS, illegal=what) for what in ("lose", "random", "raise"))
    for env in (losing, replacing, raising):
        env.reset(seed=1)
    before = raising.unwrapped.game.record()
    _, reward, terminated, _, info = losing.step(PRAY)
    assert (reward, terminated, info["illegal_action"], info["win_share"]) == (-1, True, True, 0)
    with pytest.raises(mythtable.IllegalMove, match="has ended"):
        losing.step(0)
    _, reward, terminated, _, info = replacing.step(PRAY)
    assert (reward, terminated, info["illegal_action"]) == (0, False, True)
    assert replacing.unwrapped.game.record() != before
    for env, action, complaint in ((raising, PRAY, "pray, is not legal"), (replacing, -1, "from 0 to 694")):
        with pytest.raises(mythtable.IllegalMove, match=complaint):
            env.step(action)
    assert raising.unwrapped.game.record() == before
    assert "illegal_action" not in raising.step(0)[4]


def test_a_game_that_was_changed_from_outside_is_refused():
    env = gymnasium.make(GODS)
    env.reset(seed=1)
    env.unwrapped.game.play("keep")
    with pytest.raises(mythtable.IllegalMove, match="changed from outside"):
        env.step(0)
    assert pickle.loads(pickle.dumps(env.unwrapped)).reset(seed=1)[0].tolist() == env.reset(seed=1)[0].tolist()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"opponents": ["random"]}, "from 2 to 4 opponents"),
        ({"opponents": ["random"] * 3, "players": 3}, "Give 2 opponents"),
        ({"opponents": "novis"}, "no bot 'novis'"),
        ({"seat": 3}, "seat takes a whole number from 0 to 2"),
        ({"illegal": "ignore"}, "illegal takes"),
        ({"shaping": float("nan")}, "shaping takes"),
        ({"seed": 1}, "takes its seed later"),
        ({"gaol": 3}, "goal"),
        ({"jobs": 3}, "jobs takes a whole number from 1 to 2"),
        ({"autoreset_mode": "soon"}, "autoreset_mode takes"),
    ],
)
def test_bad_options_are_refused(options, complaint):
    with pytest.raises(mythtable.BadOption, match=complaint):
        gymnasium.make_vec(GODS, 2, **options)


@pytest.mark.parametrize(
    ("name", "mode", "options", "jobs"),
    [
        (GODS, AutoresetMode.NEXT_STEP, {"goal": 2, "opponents": ["novice", "random"], "illegal": "random"}, 1),
        (GODS, AutoresetMode.SAME_STEP, {"goal": 2, "opponents": [First, "random"], "mask_in_observation": True}, 2),
        (DELPHI, AutoresetMode.DISABLED, {"max_rounds": 3}, 1),
    ],
)
def test_many_games_go_as_gymnasiums_own_vector_of_single_ones(name, mode, options, jobs):
    options, rng, ended = options | {"shaping": 1, "max_episode_steps": 14}, np.random.default_rng(1), np.zeros(2)
    ours = gymnasium.make_vec(name, 3, autoreset_mode=mode, jobs=jobs, **options)
    theirs = gymnasium.make_vec(name, 3, "sync", {"autoreset_mode": mode}, **options)

    def comparable(result):
        """A truncation by Gymnasium's wrapper has no `win_share`."""
        *arrays, info = result
        for one in (info, info.get("final_info", {})):
            one.pop("_win_share", None)
            one["win_share"] = one.get("win_share", np.zeros(3))
        return *arrays, info

    assert data_equivalence(ours.reset(seed=7), theirs.reset(seed=7), exact=True)
    for step in range(50):
        actions = any_legal(ours.action_masks(), rng) if step % 20 < 19 else np.full(3, 6)
        got, expected = comparable(ours.step(actions)), comparable(theirs.step(actions))
        got[3][got[2] & expected[3]] = True  # its wrapper also truncates a game that is won at the last step
        assert data_equivalence(got, expected, exact=True)
        ended += got[2].sum(), got[3].sum()
        if mode == AutoresetMode.DISABLED and (over := got[2] | got[3]).any():
            with pytest.raises(mythtable.IllegalMove, match="reset_mask"):
                ours.step(actions)
            assert np.array_equal(*(envs.reset(options={"reset_mask": over})[0] for envs in (ours, theirs)))
    assert ended.all()
    ours.close()
    with pytest.raises(mythtable.IllegalMove, match="closed"):
        ours.reset()


@pytest.mark.parametrize("copy", [False, True])
def test_the_arrays_are_reused_unless_copies_are_asked_for(copy):
    envs = gymnasium.make_vec(GODS, 2, copy=copy)
    before, info = envs.reset(seed=1)
    after, *_, later = envs.step([0, 0])
    assert np.shares_memory(before, after) == np.shares_memory(info["action_mask"], later["action_mask"]) == (not copy)


def test_one_bad_action_plays_none():
    envs = gymnasium.make_vec(GODS, 2, illegal="raise")
    with pytest.raises(mythtable.IllegalMove, match="reset"):
        envs.step([0, 0])
    shown = envs.reset(seed=1)[0]
    before = shown.copy()
    for actions, complaint in (([0, PRAY], "In game 1"), ([0, 695], "0 to 694"), ([0], "Give 2"), ([0.0, 0], "float")):
        with pytest.raises(mythtable.IllegalMove, match=complaint):
            envs.step(actions)
    assert np.array_equal(shown, before)


def test_a_failing_opponent_or_worker_is_reported():
    others = set(psutil.Process().children())
    envs = gymnasium.make_vec(GODS, 2, opponents=Crashing, jobs=2)
    first = envs.reset(seed=1)[0].copy()
    with pytest.raises(mythtable.IllegalMove, match="The opponent Crashing raised KeyError: 'lost'"):
        [envs.step(envs.action_masks().argmax(axis=1)) for _ in range(50)]
    with pytest.raises(mythtable.IllegalMove, match="Call reset"):
        envs.step([0, 0])
    assert np.array_equal(envs.reset(seed=1)[0], first)
    [worker] = [one for one in set(psutil.Process().children()) - others if "tracker" not in " ".join(one.cmdline())]
    worker.kill()
    with pytest.raises(mythtable.Error, match="worker process of this environment has ended"):
        envs.step([0, 0])
    envs.close()


def test_nothing_is_kept_of_past_episodes():
    envs, rng, counts = gymnasium.make_vec(GODS, 4, goal=1), np.random.default_rng(1), []
    envs.reset(seed=1)
    for _ in range(2):
        for _ in range(60):
            envs.step(any_legal(envs.action_masks(), rng))
        gc.collect()
        counts.append(sum(type(one) is Episode for one in gc.get_objects()))
    assert counts[0] == counts[1] >= 4
