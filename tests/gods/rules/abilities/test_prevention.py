"""What cannot happen, and what happens instead."""

import pytest

from tests.gods.rules.abilities.scenes import battle, cast, hero, trick
from tests.gods.scene import ANN, BLESS, BOB, BOLT, DOOM, HEX, HUSH, RING, SWORD, Seat, accessory, entity


@pytest.mark.parametrize(
    ("guard", "attack"),
    [
        ("Your Followers cannot be stolen.", "Steal 1 Follower from each rival."),
        ("You cannot lose Followers.", "Kill 1 Follower in each rival's reserve."),
        ("This Entity cannot be destroyed.", "Destroy each rival's Entity."),
        ("This Entity cannot be silenced.", "Silence each rival."),
        ("This Entity cannot lose Faith.", "Each rival gets -2 Faith."),
        ("This Entity cannot lose Faith.", "Set each rival's Faith to 1."),
        ("You cannot discard cards.", "Each rival discards 1 card."),
        ("Opponents cannot draw cards.", "Draw 1 card."),
        ("Followers cannot be summoned.", "Summon 1 Follower."),
    ],
)
def test_what_cannot_happen_changes_nothing_and_the_log_says_why(guard, attack):
    scene = cast(attack, bob=Seat([hero(guard), RING], reserve=2), cat=())
    assert (scene.reserves, scene.faiths, scene.hand_sizes[:2], scene.island) == ([0, 2, 0], [3, 5, 0], [0, 1], 0)
    assert (scene.silenced, scene.log[-1]) == (0, f'Bob\'s Hero stops an effect: "{guard}"')


def test_cannot_also_stops_constants():
    scene = battle([entity("Gloom", 9, "Silence each rival. Each rival gets -1 Faith."), HEX], [
        hero("This Entity cannot be silenced. This Entity cannot lose Faith.")
    ])  # fmt: skip
    assert scene.play("equip Hex on Bob").faiths == [9, 5, 0]


def test_a_silenced_card_prevents_nothing():
    scene = battle([3, HUSH, DOOM], [hero("This Entity cannot be destroyed.")], [4])
    assert BOB not in scene.play("cast Hush on Bob", "cast Doom on Bob").battlers


def test_what_cannot_be_chosen_by_spells_can_be_by_other_cards():
    ann = [hero("Active: a chosen rival gets -1 Faith."), BOLT, trick("A chosen rival discards 1 card.")]
    scene = battle(ann, [entity("Mist", 4, "Spells cannot choose this Entity.")], [4])
    assert (scene.ways("cast Bolt"), len(scene.ways("use")), len(scene.ways("cast Trick"))) == (
        {"cast Bolt on Cat"},
        2,
        2,
    )


def test_a_forbidden_play_is_no_move_and_says_why():
    scene = battle([3, SWORD, BLESS, BLESS], [hero("Each rival cannot play more than 1 card each turn.")])
    assert scene.play("cast Bless").moves == ["end"]
    scene = battle([3, SWORD], [hero("Weapons cannot be played.")])
    assert "does not allow it now" in scene.refusal("equip Sword on Ann")
    assert battle([3, SWORD], [hero("Accessories cannot be played on this Entity.")]).ways("equip") == {
        "equip Sword on Ann"
    }


def test_a_cost_that_is_prevented_cannot_be_paid():
    ann = Seat(
        [hero("Active (sacrifice 1 Follower): +3 Faith."), trick("You may sacrifice 1 Follower to draw 1 card.")]
    )
    ann.reserve = 3
    scene = battle(ann, [entity("Peace", 4, "Followers cannot be sacrificed.")])
    assert (scene.ways("use"), scene.play("cast Trick").moves, scene.reserves[ANN]) == (set(), ["end"], 3)


def test_a_player_who_cannot_be_defeated_ties_unless_the_entity_goes():
    stubborn = hero("You cannot be defeated.", 1)
    assert battle([stubborn], [4], island=2).finish().reserves == [0, 0, 0]
    assert battle([4, DOOM], [stubborn]).play("cast Doom on Bob").battlers == [ANN]


def test_prevention_by_a_spell_lasts_for_the_round():
    scene = cast("Opponents cannot draw cards this round.", bob=[4, trick("Draw 1 card.")], cat=())
    assert scene.play("end", "cast Trick").hand_sizes[BOB] == 0
    assert scene.finish().play("pray").hand_sizes[BOB] == 5


def test_instead_takes_the_place_of_the_event_which_is_then_not_heard():
    mask = accessory("Mask", "If the wearer would be destroyed, destroy this card instead.")
    bob = [hero("Whenever an Entity is destroyed, summon 1 Follower.", 9), DOOM, DOOM]
    scene = battle([9, mask], bob).play("equip Mask on Ann", "end", "cast Doom on Ann")
    assert (scene.battlers, scene.island, scene.log[-1]) == ([ANN, BOB], 0, "Ann's Mask is destroyed.")
    assert scene.play("cast Doom on Ann").battlers == [BOB]


def test_a_replacement_takes_each_card_in_turn_and_never_its_own():
    ann = [hero("If you would draw a card, draw 2 cards instead."), trick("Draw 3 cards.")]
    assert battle(ann, [4]).play("cast Trick").hand_sizes[ANN] == 6


def test_several_replacements_each_apply_once_and_the_oldest_first():
    double = hero("If you would summon one or more Followers, summon twice that many instead.")
    more = accessory("Horn", "If you would summon one or more Followers, summon that many plus 1 instead.")
    assert battle([double, more, trick("Summon 2 Followers.")], [4]).play("equip Horn on Ann", "cast Trick").island == 5


def test_cannot_beats_instead():
    ann = [hero("If you would draw a card, summon 1 Follower instead."), trick("Draw 1 card.")]
    assert battle(ann, [entity("Drought", 4, "Opponents cannot draw cards.")]).play("cast Trick").island == 0


@pytest.mark.parametrize(("answer", "battlers", "hand"), [("accept", [ANN, BOB], []), ("decline", [BOB], ["Ring"])])
def test_a_replacement_that_is_declined_lets_the_event_proceed(answer, battlers, hand):
    ann = [hero("If you would be defeated, you may discard 1 card instead.", 1), RING]
    scene = battle(ann, [4]).play("end", answer)
    assert (scene.battlers, scene.hand(ANN)) == (battlers, hand)


def test_an_effect_that_was_replaced_was_not_done():
    ann = [3, trick("Destroy a chosen rival's Entity. If you do, +5 Faith.")]
    scene = battle(ann, [hero("If this Entity would be destroyed, draw 1 card instead.")], [4])
    assert scene.play("cast Trick on Bob").faiths == [3, 5, 4]


def test_a_cost_is_never_replaced():
    ann = [
        hero("If you would discard a card, draw 1 card instead."),
        trick("You may discard 1 card and gain 2 Faith."),
        RING,
    ]
    scene = battle(ann, [4]).play("cast Trick", "accept")
    assert (scene.hand(ANN), scene.bonus(ANN)) == ([], 2)


def test_the_games_own_prayer_can_be_changed():
    scene = cast("Next round, if you would draw a card, draw 2 cards instead.", cat=()).next_battle(None, None, None)
    assert scene.hand_sizes[ANN] == 10
