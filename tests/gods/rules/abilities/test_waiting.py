"""Effects that wait for a later battle or Prayer, that end with their card, or that stop other abilities."""

import pytest

from tests.gods.rules.abilities.scenes import battle
from tests.gods.scene import ANN, BLESS, BOB, SWORD, Seat, accessory, entity, spell


def into_battle(scene, **entities):
    """The Initial Phase, in which these players place these Entities and the others pray."""
    number = scene.round
    while scene.round == number and scene.state.phase == 1:
        name = entities.get(("ann", "bob", "cat")[scene.to_move])
        scene.play(*([f"place {name}", "end"] if name else ["pray"]))
        while "discard Pebble" in scene.moves:
            scene.play("discard Pebble")
    return scene


def test_your_next_entity_waits_through_prayer_and_only_once():
    herald = entity("Herald", 9, "Victory: your next Entity gets +2 Faith.")
    scene = battle([herald, 1, 2], [4, 5, 6]).finish()
    scene = into_battle(into_battle(scene), ann="Plain 1", bob="Plain 5")
    assert (scene.round, scene.bonus(ANN)) == (3, 2)
    assert into_battle(scene.finish(), ann="Plain 2", bob="Plain 6").bonus(ANN) == 0


def test_the_next_prayer_draws_more():
    omen = spell("Omen", "The next time you pray, draw 7 cards instead of 5.")
    scene = into_battle(battle([9, omen, 1], [4]).play("cast Omen").finish(), ann="Plain 1").finish()
    assert into_battle(scene).hand_sizes[ANN] == 7


def test_an_accessory_stays_for_the_next_entity():
    relic = accessory("Relic", "+2 Faith. Victory: this card stays in play and is attached to your next Entity.")
    scene = battle([9, relic, 1], [4, 5]).play("equip Relic on Ann").finish()
    scene = into_battle(scene, ann="Plain 1", bob="Plain 5").play("pick Relic", "equip Relic on Ann")
    assert (scene.bonus(ANN), scene.discards(ANN)) == (2, ["Plain 9"])


@pytest.mark.parametrize(("heading", "island"), [("Victory", 0), ("Defeat", 1)])
def test_one_kind_of_ability_can_be_stopped(heading, island):
    gag = accessory("Gag", f"The wearer's {heading} abilities don't trigger.")
    scene = battle([1, gag], [entity("Hero", 9, "Victory: summon 1 Follower.")]).play("equip Gag on Bob")
    assert scene.finish().reserves[BOB] == island


def test_the_log_tells_of_an_ability_that_is_stopped():
    bird = entity("Bird", 5, "Your rivals' Defeat abilities do not trigger.")
    scene = battle([bird], [entity("Ghost", 1, "Defeat: draw 2 cards.")]).finish()
    assert scene.hand_sizes[BOB] == 0
    assert any("Bird stops an effect" in line for line in scene.log)


@pytest.mark.parametrize(("text", "dead"), [("Kill 1 Follower on the Island.", 0), ("Sacrifice 1 Follower.", 1)])
def test_followers_on_the_island_can_be_guarded_alone(text, dead):
    guard = entity("Guard", 9, "Followers on the Island cannot be killed.")
    scene = battle(Seat([guard, spell("Test", text)], reserve=1), [4], island=2)
    assert scene.play("cast Test").graveyard == dead


@pytest.mark.parametrize(("plays", "banned"), [((), True), (("cast Shift", "place Plain 9"), False)])
def test_a_ban_for_as_long_as_an_entity_is_in_play_ends_when_it_is_replaced(plays, banned):
    hag = entity("Hag", 9, "On Play: a chosen rival cannot cast Spells as long as Hag is in play.")
    scene = battle([hag, spell("Shift", "Replace your Entity."), 9], [4, BLESS]).play(*plays, "end")
    assert ("cast Bless" not in scene.moves) == banned


def test_an_entity_goes_back_to_the_hand_as_another_takes_its_place():
    selkie = entity(
        "Selkie", 2, "Active: return Selkie to your hand and play another Entity from your hand in her place."
    )
    scene = battle([selkie, 7], [4]).play("use Selkie", "place Plain 7")
    assert (scene.hand(ANN), scene.faiths[ANN]) == (["Selkie"], 7)


def test_a_turn_that_is_ended_has_no_more_plays():
    scene = battle([9, spell("Amen", "+1 Faith. End your turn."), BLESS, SWORD], [12]).play("cast Amen")
    assert scene.moves == ["end"]


def test_each_players_second_card_is_counted_apart():
    judge = entity("Judge", 5, "Whenever a rival plays their second card in a round, summon 1 Follower.")
    scene = battle([judge], [5, BLESS], [5, BLESS, BLESS]).play("end", "cast Bless", "end")
    assert scene.play("cast Bless", "cast Bless").island == 2  # an Entity is each one's first


def test_one_more_is_not_set_off_by_itself():
    scene = battle([entity("Vain", 1, "Whenever Vain gains Faith, he gains 1 more."), BLESS], [9])
    assert scene.play("cast Bless").bonus(ANN) == 3


def test_followers_go_between_two_chosen_players():
    alms = spell("Alms", "The player with the most Followers gives 1 Follower to the player with the fewest.")
    scene = battle(Seat([9, alms], reserve=2), Seat([4], reserve=5), Seat([], reserve=1))
    scene.play(*scene.ways("cast Alms"))
    assert scene.reserves == [2, 4, 2]


def test_a_whole_hand_can_be_the_cost_of_an_active():
    scene = battle([entity("Rash", 3, "Active: discard your hand to gain 4 Faith."), BLESS, SWORD], [9])
    assert (scene.play("use Rash").hand(ANN), scene.bonus(ANN)) == ([], 4)
