"""An effect for the next round that speaks of this one."""

import pytest

from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.language.mistakes import Misworded
from tests.gods.rules.abilities.scenes import battle, hero, trick
from tests.gods.scene import ANN, BLESS, BOB, CAT, RING, SWORD


@pytest.mark.parametrize(
    ("text", "faith"),
    [
        ("Defeat: the winner gets -2 Faith next round.", 1),
        ("Victory: each defeated player gets -2 Faith next round.", 9),
    ],
)
def test_the_winner_and_the_defeated_are_this_rounds(text, faith):
    scene = battle([hero(text, faith), 5], [5, 5]).next_battle("Plain 5", None, "Plain 5")
    assert scene.faiths == [5, 3, 0]


@pytest.mark.parametrize(
    ("text", "seat", "drawn"),
    [
        ("Victory: next round, draw a card for each Accessory on this Entity.", ANN, 1),
        ("Victory: at the start of the next round, draw 2 cards for each Spell you cast this round.", ANN, 2),
        (
            "On Play: put 3 counters on this card. Victory: next round, draw a card for each counter on this card.",
            ANN,
            3,
        ),
        ("Victory: next round, the winner draws 2 cards.", ANN, 2),
        ("Victory: next round, each praying player draws 1 card.", CAT, 1),
    ],
)
def test_the_start_of_a_round_counts_what_the_one_before_had(text, seat, drawn):
    scene = battle([hero(text, 9), SWORD, BLESS], [5]).play("equip Sword on Ann", "cast Bless")
    before = scene.hand_sizes[seat]
    assert scene.finish().hand_sizes[seat] == before + drawn


def test_the_owner_of_a_card_is_remembered():
    text = "Destroy an Accessory. Its owner can't play Accessories next round."
    scene = battle([5, trick(text), 5], [5, SWORD, 5, RING]).play("end", "equip Sword on Bob", "end")
    scene.play("cast Trick on Bob's Sword").next_battle("Plain 5", None, "Plain 5")
    assert (scene.to_move, scene.moves) == (BOB, ["end"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("At the start of the next round, each rival discards 1 card.", "nobody is in the battle"),
        ("Next round, destroy an Accessory.", "has left the table"),
        ("Next round, the winner draws 2 cards.", "this round's or the next"),
    ],
)
def test_what_the_next_round_cannot_know_is_refused(text, cause):
    with pytest.raises(Misworded, match=cause):
        compile_text(text, "Spell", [])
