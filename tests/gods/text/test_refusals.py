"""An illegal move is refused with its true cause."""

import pytest

import mythtable
from tests.gods.scene import (
    BLESS,
    BOLT,
    DOOM,
    HEX,
    HUSH,
    RING,
    SWORD,
    WARD,
    Seat,
    accessory,
    battle,
    entity,
    spell,
    table,
)

PRIEST = entity("Priest", 3, "Active: +1 Faith.")
ANN_START = Seat([PRIEST, 4, BLESS, BOLT, DOOM, SWORD], deck=[RING])


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("cast Bless", "First place an Entity, or pray"),
        ("end", "First place an Entity, or pray"),
        ("place Sword", "Sword is played with 'equip'"),
        ("place Preist", "no such card (it has Priest)"),
        ("pray hard", "'pray' stands alone"),
        ("attack", "No move starts with 'attack'"),
    ],
)
def test_before_choosing(move, cause):
    assert cause in table(ANN_START).refusal(move)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("pray", "already entered this battle"),
        ("place Plain 4", "already entered this battle"),
        ("equip Sword on Ann", "wait until the Entities are revealed"),
        ("use Priest", "wait until the Entities are revealed"),
        ("cast Doom on Bob", "waits for the Battle Phase"),
        ("cast Bolt on Bob", "no legal target"),
    ],
)
def test_before_the_reveal(move, cause):
    assert cause in table(ANN_START).play("place Priest").refusal(move)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("equip Ring on Ann", "Ring is not in your hand"),
        ("cast Sword", "Sword is played with 'equip'"),
        ("equip Bless on Ann", "Bless is played with 'cast'"),
        ("cast Bless on Ann", "takes no target"),
        ("cast Bolt", "needs one of its legal targets"),
        ("cast Bolt on Ann", "needs one of its legal targets"),
        ("cast Bolt on Cat", "Cat is not in this battle"),
        ("equip Sword on Cat", "Cat is not in this battle"),
        ("use Sword", "Sword is not in play"),
        ("discard Sword", "No move starts with 'discard'"),
    ],
)
def test_in_the_battle(move, cause):
    assert cause in battle(ANN_START, [3]).refusal(move)


@pytest.mark.parametrize(
    ("text", "move", "cause"),
    [
        ("Each rival cannot cast Spells.", "cast Bless", "forbidden to cast Spells"),
        ("Each rival cannot play Accessories.", "equip Hex on Ann", "forbidden to play Accessories"),
        ("Shield your Entity.", "cast Bolt on Ann", "Ann's Entity is shielded"),
        ("Shield your Entity.", "equip Hex on Ann", "Ann's Entity is shielded"),
        ("Silence each rival.", "use Priest", "Priest is silenced"),
    ],
)
def test_after_a_rivals_spell(text, move, cause):
    scene = battle([3, spell("Test", text)], [PRIEST, BLESS, BOLT, HEX], [3]).play("cast Test", "end")
    assert cause in scene.refusal(move)


def test_a_card_played_already():
    scene = battle([3, spell("Echo", "Return this card to your hand.")], [3]).play("cast Echo")
    assert "already been played this round" in scene.refusal("cast Echo")


def test_an_active_ability_that_is_missing_used_up_or_too_dear():
    assert "no Active ability" in battle([3], [3]).refusal("use Plain 3")
    assert "as often as it can be" in battle([PRIEST], [3]).play("use Priest").refusal("use Priest")
    dear = entity("Priest", 3, "Active (sacrifice 1 Follower): +1 Faith.")
    assert "cannot pay" in battle([dear], [3]).refusal("use Priest")


def test_one_of_two_active_abilities_that_is_used_up():
    scene = battle([entity("Twin", 3, "Active: +1 Faith. Active: draw 1 card.")], [3]).play("use Twin (1)")
    assert "as often as it can be" in scene.refusal("use Twin (1)")


def test_one_of_two_copies_that_is_used_up():
    wand = accessory("Wand", "Active: +1 Faith.")
    scene = battle([3, wand, wand], [3]).play("equip Wand on Ann", "equip Wand on Ann", "use Wand")
    assert "as often as it can be" in scene.refusal("use Wand")


TITHE = spell("Tithe", "Steal 1 Follower from a chosen opponent with the most Followers.")


def test_prayer_is_not_blamed_when_the_card_could_choose_a_praying_player():
    assert "not in this battle" not in battle([3, TITHE], Seat([3], reserve=2)).refusal("cast Tithe on Cat")


def test_a_shield_is_not_blamed_when_it_would_not_stop_the_card():
    scene = battle([3, WARD], [3, TITHE], Seat([], reserve=2)).play("cast Ward", "end")
    assert "shielded" not in scene.refusal("cast Tithe on Ann")


def test_while_a_card_asks_something():
    scene = battle([3, spell("Sift", "Discard 1 card."), HUSH, SWORD], [3]).play("cast Sift")
    assert "you hold no 'ring'" in scene.refusal("discard Ring").lower()
    assert "Discard 1 card" in scene.refusal("end")


def test_after_the_end():
    assert "the game is over" in battle(Seat([3], reserve=9), island=1).finish().refusal("pray")


def test_a_refusal_suggests_legal_moves_and_changes_nothing():
    game = battle([3, BOLT], [3]).live()
    before = game.position()
    with pytest.raises(mythtable.IllegalMove) as refused:
        game.play("cast Bolt on Bbo")
    assert (refused.value.suggestions[0], game.position()) == ("cast Bolt on Bob", before)


def test_typing_need_not_match_capitals_or_accents():
    game = table([entity("Ṣàngó", 4)]).live()
    game.play("PLACE  sango")
    assert game.view(0).to_dict()["players"][0]["face_down"] == "Ṣàngó"
