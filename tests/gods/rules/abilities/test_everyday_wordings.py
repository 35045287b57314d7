"""Roundabout wordings do what they say when they are played."""

import pytest

from tests.gods.cards.language.test_wordings import mistake_in, program
from tests.gods.cards.language.wordings import type_for
from tests.gods.rules.abilities.scenes import battle, cast, hero, trick
from tests.gods.scene import ANN, BLESS, BOB, HEX, PEBBLE, RING, SWORD, Seat, entity


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("You may draw 2 cards by sacrificing 1 Follower.", "You may sacrifice 1 Follower to draw 2 cards."),
        ("Silence the rival with the most Followers. If several are tied, you choose.",
         "Silence the rival with the most Followers."),
        ("Draw a card. A card with no Faith counts as 0.", "Draw a card."),
        ("Choose a rival. Unless they discard 2 cards, draw a card.",
         "Choose a rival. Draw a card unless they discard 2 cards."),
    ],
)  # fmt: skip
def test_other_words_mean_the_same(text, plain):
    assert program(text, type_for(text, plain)) == program(plain, type_for(text, plain))


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card. You make all the choices for the copy.",
        "Draw a card. If several are tied, you choose.",
        "Whenever a rival is defeated for having too little Faith, draw a card.",
    ],
)
def test_what_would_not_be_true_is_refused(text):
    assert mistake_in(text).message


def test_a_part_of_its_name_is_the_card():
    text = "On Play: Uzume gets +2 Faith for each praying player. Defeat: Fetch a Kami other than Uzume from your deck."
    dancer = entity("Ame-no-Uzume, the Dancer", 2, text, "Kami")
    scene = battle(Seat([dancer], deck=[dancer, entity("Sun", 1, tags="Kami")]), [9])
    assert scene.faiths[ANN] == 4
    scene.finish()
    assert not any("Uzume" in move for move in scene.moves)
    assert "Sun" in " ".join(scene.moves + scene.hand(ANN))


@pytest.mark.parametrize(
    "answers", [("accept", "accept"), ("accept", "decline"), ("decline", "accept"), ("decline",) * 2]
)
def test_rivals_bow_by_discarding(answers):
    kappa = hero(
        "On Play: Each rival may bow by discarding a card. Hero gets -2 Faith for each rival who does. "
        "If nobody bows, convert 1 Follower."
    )
    scene = battle([kappa], [4, PEBBLE], [4, PEBBLE], island=2)
    for answer in answers:
        scene.play(answer)
        scene.play(*scene.ways("discard"))
    bows = answers.count("accept")
    assert (scene.faiths[ANN], scene.reserves[ANN]) == (5 - 2 * bows, int(not bows))


@pytest.mark.parametrize("text", ["Give any Entity either +2 or -2 Faith.", "Target Entity gets +2 or -2 Faith."])
@pytest.mark.parametrize(("option", "faith"), [(0, 6), (1, 2)])
def test_you_choose_up_or_down_for_one_entity(text, option, faith):
    scene = battle([3, trick(text)], [4]).play("cast Trick on Bob")
    assert scene.to_move == ANN
    assert scene.play(scene.moves[option]).faiths[:2] == [3, faith]


def test_some_get_more_instead():
    wind = trick("Each rival gets -2 Faith. A rival wearing two or more Accessories gets -4 instead.")
    scene = battle([3, wind, RING, RING], [9], [9]).play("equip Ring on Bob", "equip Ring on Bob", "cast Trick")
    assert scene.faiths == [3, 7, 7]


def test_only_what_an_opponent_attached_is_destroyed():
    sword = trick("Destroy an Accessory that an opponent attached to your Entity.")
    scene = battle([5, sword, SWORD], [9, HEX, RING], first=BOB)
    scene.play("equip Hex on Ann", "equip Ring on Bob", "end", "equip Sword on Ann")
    assert scene.ways("cast Trick") == {"cast Trick on Bob's Hex"}


@pytest.mark.parametrize(("answer", "faith"), [("accept", 7), ("decline", 4)])
def test_unless_may_come_first(answer, faith):
    sake = trick(
        "Choose the rival with the highest Faith. Unless they discard 2 cards, halve their Faith, rounding up."
    )
    scene = battle([3, sake], [7, PEBBLE, PEBBLE], [5]).play("cast Trick on Bob")
    assert scene.to_move == BOB
    assert scene.play(answer).faiths == [3, faith, 5]


@pytest.mark.parametrize(("reserve", "hand"), [(0, 2), (1, 0)])
def test_both_options_only_if(reserve, hand):
    scene = cast("Choose one, or both if you have the fewest Followers: +2 Faith; or draw 2 cards.", reserve=reserve)
    while "end" not in scene.moves:
        scene.play(scene.moves[0])
    assert (scene.faiths[ANN], scene.hand_sizes[ANN]) == (5, hand)


def test_the_copier_makes_the_choices():
    echo = trick("Copy the last Spell an opponent cast this round. You make all the choices for the copy.")
    scene = battle([3, echo], [4, BLESS], first=BOB).play("cast Bless", "end", "cast Trick")
    assert scene.faiths[:2] == [5, 6]


def test_a_defeat_for_too_little_faith_is_put_off_once():
    monk = hero(
        "Constant: The first time you would be defeated this round for having too little Faith, you stay in the "
        "battle instead and cannot play Accessories for the rest of the round."
    )
    scene = battle([monk, RING], [9, BLESS]).play("end", "cast Bless", "end")
    assert (scene.to_move, scene.moves) == (ANN, ["end"])
    assert ANN not in scene.play("end").battlers
