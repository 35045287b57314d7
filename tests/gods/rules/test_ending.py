"""Goals, the moment the game ends, and the round limit."""

import pytest

from mythtable.gods.rules.followers import ISLAND, SUPPLY, move_followers
from tests.gods.scene import ANN, BOB, CAT, Seat, battle, entity, spell, table


@pytest.mark.parametrize(
    ("players", "options", "goal"), [(3, {}, 10), (4, {}, 8), (5, {}, 7), (3, {"goal": 6}, 6), (5, {"goal": 6}, 6)]
)
def test_the_first_to_the_goal_wins(players, options, goal):
    def after_winning(followers):
        return battle(Seat([3], reserve=4), *[[]] * (players - 1), island=followers - 4, **options).finish()

    assert not after_winning(goal - 1).over
    assert after_winning(goal).winners == (ANN,)
    assert after_winning(goal + 1).winners == (ANN,)


@pytest.mark.parametrize(
    "gain", ["Convert 1 Follower", "Steal 1 Follower from each opponent", "Revive 1 Follower to your reserve"]
)
def test_the_game_ends_inside_an_ability(gain):
    ann = Seat([1, spell("Test", f"{gain}, then kill 5 Followers in your reserve. Draw 1 card.")], reserve=9)
    scene = battle(ann, Seat([9], reserve=2), Seat([], reserve=2), island=1, graveyard=1).play("cast Test")
    assert (scene.winners, scene.reserves[ANN], scene.hand(ANN), scene.moves) == ((ANN,), 10, [], [])


def test_the_game_can_end_before_the_reveal():
    scene = table(Seat([1, spell("Sermon", "Convert 1 Follower.")], reserve=9), island=1)
    assert scene.play("place Plain 1", "cast Sermon").winners == (ANN,)


def test_a_defeat_ability_can_win_before_the_rounds_winner_collects():
    martyr = entity("Martyr", 1, "Defeat: convert 1 Follower.")
    scene = battle(Seat([martyr], reserve=9), Seat([5], reserve=9), island=3).finish()
    assert (scene.winners, scene.reserves) == ((ANN,), [10, 9, 0])


@pytest.mark.parametrize(("reserve", "winner", "reserves"), [(9, BOB, [9, 10, 9]), (0, CAT, [9, 1, 10])])
def test_gains_come_to_the_controller_first_and_then_clockwise(reserve, winner, reserves):
    bob = Seat([3, spell("Alms", "Everyone converts 1 Follower.")], reserve=reserve)
    scene = battle(Seat([3], reserve=9), bob, Seat([], reserve=9), island=3).play("end", "cast Alms")
    assert (scene.winners, scene.reserves) == ((winner,), reserves)


def test_at_the_round_limit_the_most_followers_wins():
    scene = table(Seat([], reserve=2), Seat([], reserve=3), max_rounds=2).play("pray", "pray", "pray")
    assert not scene.over
    scene.play("pray", "pray", "pray")
    assert (scene.winners, scene.round) == ((BOB,), 2)
    assert "limit" in scene.game.result


def test_the_last_round_is_played_out_and_a_level_win_is_shared():
    scene = battle(Seat([3], reserve=1), Seat([], reserve=2), Seat([], reserve=3), island=2, max_rounds=1).finish()
    assert scene.winners == (ANN, CAT)


def test_reaching_the_goal_in_the_last_round_is_no_win_by_the_limit():
    scene = battle(Seat([3], reserve=9), island=1, max_rounds=1).finish()
    assert scene.winners == (ANN,)
    assert "limit" not in scene.game.result


def test_followers_that_go_back_to_the_supply_reach_no_reserve():
    s = battle([3], [3], Seat([], reserve=9), island=3).state
    move_followers(s, "kill-on-island", ANN, ISLAND, SUPPLY, 2)
    assert (s.island, s.graveyard, s.reserves, s.over) == (1, 0, [0, 0, 9], False)
