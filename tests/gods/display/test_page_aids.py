"""What the page is told beyond the view: sums, marks and reasons."""

import json

import pytest

import mythtable
from tests.gods.scene import (
    ANN,
    BLESS,
    BOB,
    BOLT,
    CAT,
    DECKS,
    DOOM,
    HEX,
    RING,
    SWORD,
    WARD,
    Seat,
    accessory,
    battle,
    casting,
    entity,
    spell,
    table,
)


def aids(scene, seat=ANN):
    return scene.game.view(seat)._knowledge.aids()


def decision(scene):
    return aids(scene, scene.to_move)["decision"]


def test_faith_is_told_by_the_places_of_its_cards():
    scene = battle([3, SWORD, SWORD], [9]).play("equip Sword on Ann", "equip Sword on Ann")
    ann, bob, cat = aids(scene, None)["players"]
    assert (ann["parts"], ann["margin"], ann["needs"]) == ([[0, 3], [2, 2], [3, 2]], -2, 2)
    assert (bob["margin"], bob["needs"], cat["margin"]) == (2, 0, None)


def test_a_sum_below_zero_must_be_made_up_too():
    scene = battle([4, BOLT], [1]).play("cast Bolt on Bob")
    assert aids(scene)["players"][BOB]["needs"] == 6
    assert decision(scene.play("end"))["question"].startswith("You need 6 more Faith")
    assert scene.game.view(BOB)._knowledge.question().startswith("You need 6 more Faith")


def test_marks_count_constants():
    tyrant = entity("Tyrant", 3, "Constant: shield this Entity. Silence each rival. Each rival cannot cast Spells.")
    marks = [player["marks"] for player in aids(battle([tyrant], [3]))["players"]]
    assert marks == [["shielded"], ["silenced", "no-spells"], []]


def test_a_defeated_players_cards_are_idle():
    assert aids(battle([1], [3], [3]).play("end"))["idle"] == [0]


def test_only_the_seat_to_move_has_a_decision():
    scene = battle([3], [3])
    assert [aids(scene, seat)["decision"] is not None for seat in (ANN, BOB, None)] == [True, False, False]


def test_each_card_without_a_move_says_why():
    scene = table([3, 4, BLESS, DOOM, SWORD])
    assert decision(scene)["hand"] == dict.fromkeys(("Bless", "Doom", "Sword"), "First place an Entity, or pray.")
    assert decision(scene.play("place Plain 3"))["hand"] == {
        "Plain 4": "You have already entered this battle with an Entity.",
        "Doom": "Doom needs face-up Entities, so it waits for the Battle Phase.",
        "Sword": "Accessories and Active abilities wait until the Entities are revealed.",
    }


def test_an_active_ability_counts_its_uses():
    scene = battle([entity("Twin", 3, "Active (twice a round): +1 Faith. Active: draw 1 card.")], [3])
    first, second = decision(scene.play("use Twin (1)", "use Twin (2)"))["actives"]
    assert (first["left"], first["refusal"], second["left"]) == (1, "", 0)
    assert "as often as it can be" in second["refusal"]


def test_an_ability_with_no_target_beside_one_that_works():
    scene = battle([entity("Twin", 3, "Active: +1 Faith. Active: destroy a chosen Accessory.")], [3])
    assert decision(scene)["actives"][1]["refusal"] == "It has no legal target."


def test_a_seat_that_cannot_be_chosen_says_why():
    scene = battle([3, WARD], [3, HEX, RING]).play("cast Ward", "end")
    reasons = {str(ANN): "Ann's Entity is shielded.", str(CAT): "Cat is not in this battle."}
    assert decision(scene)["targets"] == {"equip": reasons}


def test_a_blind_spell_cannot_reach_those_who_have_not_chosen():
    scene = table([3], [3, BOLT]).play("place Plain 3", "end", "place Plain 3")
    assert decision(scene)["targets"] == {"cast Bolt": {str(CAT): "Cat has not placed an Entity yet."}}
    assert "Cat has not placed an Entity yet" in scene.refusal("cast Bolt on Cat")


@pytest.mark.parametrize(
    ("scene", "ending"),
    [
        (lambda: table([3]).play("place Plain 3"), "wait"),
        (lambda: battle([2], [3]), "give-up"),
        (lambda: battle([3], [3]), "stay"),
        (lambda: battle([3], [3]).play("end"), "tie"),
        (lambda: battle([3]), "collect"),
        (lambda: table([3]), None),
    ],
)
def test_what_ending_the_turn_means(scene, ending):
    assert decision(scene())["ending"] == ending


def test_a_question_names_its_card():
    asked = decision(casting("You may draw 1 card.").play("cast Test"))
    assert (asked["step"], asked["source"]) == ("may", 3)
    assert "You may draw 1 card." in asked["question"]


def test_a_long_card_is_not_quoted_in_the_question():
    scene = casting("Draw 1 card. Shield a chosen battler. " + "+1 Faith. " * 20).play("cast Test")
    assert decision(scene)["question"] == "Test: Choose a player."


def test_a_may_quotes_only_the_part_that_is_optional():
    scene = casting("+1 Faith. You may draw 1 card.").play("cast Test")
    assert decision(scene)["question"] == 'Test says: "You may draw 1 card." Do you want to?'


@pytest.mark.parametrize(
    ("text", "answer", "quoted"),
    [
        (
            "You may draw 1 card. You may summon 1 Follower.",
            "decline",
            ['"You may draw 1 card."', '"You may summon 1 Follower."'],
        ),
        (
            "You may gain 2 Faith if you trail\nYou may draw\na card",
            "decline",
            ['"You may gain 2 Faith if you trail."', '"You may draw a card."'],
        ),
        (
            "You may draw 1 card. You may draw 1 card.",
            "decline",
            ['"You may draw 1 card." (1 of 2)', '"You may draw 1 card." (2 of 2)'],
        ),
        (
            "+1 Faith. Silence a chosen rival. Shield a chosen battler.",
            "choose Bob",
            ['"Silence a chosen rival."', '"Shield a chosen battler."'],
        ),
    ],
)
def test_a_card_that_asks_twice_says_which_sentence_asks(text, answer, quoted):
    scene = casting(text).play("cast Test")
    asked = [decision(scene)["question"], decision(scene.play(answer))["question"]]
    ending = "Do you want to?" if answer == "decline" else "Choose a player."
    assert asked == [f"Test says: {sentence} {ending}" for sentence in quoted]


def test_having_nothing_to_fetch_is_said():
    scene = battle([3, spell("Seek", "Fetch an Accessory from your deck."), accessory("Cup", "+1 Faith.")], [3])
    assert decision(scene.play("cast Seek"))["question"] == "Seek finds nothing to fetch."


def test_a_rivals_secrets_change_nothing():
    def seen(hand, deck, placed):
        scene = table(Seat(hand, deck=deck), [3, BOLT]).play(f"place {placed}", "end", "place Plain 3")
        return aids(scene, BOB), aids(scene, None)

    ghost = entity("Ghost", 9, "Constant: shield this Entity.")
    assert seen([ghost, SWORD], [1, HEX], "Ghost") == seen([1, HEX], [ghost, SWORD], "Plain 1")


@pytest.mark.parametrize("seed", range(4))
def test_aids_are_small_and_never_speak_of_typing(seed):
    game, bot = mythtable.new_game("gods", decks=list(DECKS), seed=seed), mythtable.new_bot("random", seed=seed)
    while not game.over:
        view = game.view(game.to_move)
        told = json.dumps(view._knowledge.aids(), ensure_ascii=False)
        assert len(told) < 4000
        assert not any(hint in told for hint in ("'on'", "is played with", "no such card", "not in your hand"))
        game.play(bot.choose(view))
    assert game.view(0)._knowledge.aids()["decision"] is None


def test_the_legend_is_the_same_for_every_seat():
    game = mythtable.new_game("gods", seed=0)
    legend = game.view(0)._knowledge.legend()
    assert json.loads(json.dumps(legend)) == game.view(None)._knowledge.legend()
    assert legend["terms"]["island"]["name"] == "The Island"
