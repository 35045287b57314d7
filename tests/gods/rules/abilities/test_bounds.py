"""Floors and ceilings of Faith, effects that last by turns, and exceptions for one card."""

import pytest

import mythtable
from mythtable.gods.text import explanations
from tests.gods.rules.abilities.scenes import battle, hero, trick
from tests.gods.scene import BLESS, BOLT, HEX, HUSH, SWORD, Seat, accessory, new_game_with, spell

FLOOR = "Constant: your Faith cannot be reduced below 5."


def test_a_floor_cuts_a_loss_short_and_leaves_no_debt():
    scene = battle([9, BOLT, BOLT], [hero(FLOOR, 6), BLESS]).play("cast Bolt on Bob", "cast Bolt on Bob")
    assert scene.faiths[1] == 5
    assert scene.play("end", "cast Bless").faiths[1] == 7


def test_a_floor_holds_against_a_curse_until_it_is_silenced():
    scene = battle([9, HEX, HUSH], [hero(FLOOR, 6)]).play("equip Hex on Bob")
    assert (scene.faiths[1], explanations.shortfall(scene.state, 1)) == (5, 5)
    assert scene.play("cast Hush on Bob").faiths[1] == 4


def test_a_floor_raises_nobody():
    assert battle([9, HEX], [hero(FLOOR, 3)]).play("equip Hex on Bob").faiths[1] == 3


def test_faith_is_set_no_lower_than_its_floor():
    scene = battle([9, trick("Set a chosen rival's Faith to 1.")], [hero(FLOOR, 8)])
    assert scene.play("cast Trick on Bob").faiths[1] == 5


def test_faith_under_a_floor_pays_for_nothing():
    scene = battle([hero(FLOOR, 6), trick("You may lose 2 Faith. If you do, draw a card.")], [4]).play("cast Trick")
    assert (scene.faiths[0], scene.hand_sizes[0], scene.moves) == (6, 0, ["end"])


def test_a_ceiling_holds_for_printed_faith_accessories_and_spells():
    scene = battle([hero("Constant: no Entity can have more than 6 Faith."), BLESS, SWORD], [9])
    assert scene.play("cast Bless", "equip Sword on Ann").faiths == [6, 6, 0]


def test_a_trigger_stops_at_its_total():
    scene = battle([hero("Whenever you cast a Spell, +2 Faith, up to +4 in all."), *[BLESS] * 3], [4])
    assert scene.play(*["cast Bless"] * 3).bonus(0) == 6 + 4


def test_an_effect_lasts_through_the_chosen_players_next_turn():
    text = "A chosen rival gets -3 Faith until the end of their next turn."
    scene = battle([5, trick(text)], [5], [8]).play("cast Trick on Cat", "end", "end")
    assert scene.faiths == [5, 5, 5]
    assert scene.play("end").faiths == [5, 5, 8]


def test_an_effect_outlasts_this_turn_and_ends_with_your_next():
    scene = battle([2, trick("+3 Faith until the end of your next turn."), BLESS], [5, BLESS])
    assert scene.play("cast Trick", "end", "cast Bless", "end", "cast Bless").faiths[0] == 7
    assert scene.play("end").faiths[0] == 4


def test_each_rival_is_limited_in_their_own_next_turn():
    scene = battle(
        [5, trick("Each rival may play only one card on their next turn.")], [5, BLESS, BLESS], [7, BLESS, BLESS]
    )
    assert scene.play("cast Trick", "end", "cast Bless").moves == ["end"]
    assert scene.play("end", "cast Bless").moves == ["end"]
    assert "cast Bless" in scene.play("end", "end").moves


def test_an_accessory_gives_more_in_its_first_turn():
    scene = battle([5, accessory("Torch", "+3 Faith on the turn you play it, and +1 after that.")], [4])
    assert scene.play("equip Torch on Ann").faiths[0] == 8
    assert scene.play("end").faiths[0] == 6


def test_a_choice_can_get_past_a_shield():
    text = "A chosen rival gets -2 Faith, even if it is shielded."
    scene = battle([3, trick(text), BOLT], [hero("Constant: shield your Entity.")])
    assert not scene.ways("cast Bolt")
    assert scene.play("cast Trick on Bob").faiths[1] == 3


def test_only_the_fetched_card_is_forbidden():
    text = "Fetch a Spell from your discard pile. You cannot play it this round."
    scene = battle(Seat([3, trick(text), BOLT, 4], discards=[BLESS]), [2, 4]).play("cast Trick")
    assert "Bless" in scene.hand(0)
    assert set(scene.moves) == {"cast Bolt on Bob", "end"}


def test_only_the_next_spell_has_no_effect_and_its_price_is_paid():
    dear = spell("Dear", "To play this card, sacrifice 1 Follower. +5 Faith.")
    text = "The next Spell a chosen rival casts this round has no effect."
    scene = battle([3, trick(text), BLESS], Seat([4, dear, BLESS], reserve=1))
    scene.play("cast Trick on Bob", "cast Bless", "end", "cast Dear")
    assert (scene.faiths, scene.reserves[1]) == ([5, 4, 0], 0)
    assert scene.play("cast Bless").faiths == [5, 6, 0]


@pytest.mark.parametrize(
    "row",
    [
        trick("Draw a card. You cannot play it this round."),
        trick("Next round, your Faith cannot be reduced below 5."),
        hero("Constant: the next Spell a rival casts has no effect."),
        hero("Whenever you cast a Spell, +2 Faith, up to +5 in all."),
    ],
    ids=lambda row: row["text"],
)
def test_what_could_not_run_as_written_is_refused(row):
    with pytest.raises(mythtable.BadDeck):
        new_game_with(row)
