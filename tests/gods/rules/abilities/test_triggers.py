"""What triggers hear, when they resolve, and how often."""

import pytest

from tests.gods.rules.abilities.scenes import battle, cast, hero, table, trick
from tests.gods.scene import ANN, BLESS, BOB, BOLT, CAT, DOOM, HUSH, PEBBLE, RING, SWORD, Seat, accessory, entity


@pytest.mark.parametrize(
    ("when", "text", "times"),
    [
        ("you cast a Spell", "+1 Faith.", 1),
        ("you draw a card", "Draw 3 cards.", 3),
        ("you draw one or more cards", "Draw 3 cards.", 1),
        ("you discard a card", "Discard your hand.", 2),
        ("you discard a Spell", "Discard your hand.", 1),
        ("you fetch a card", "Fetch a card from your discard pile.", 1),
        ("you summon a Follower", "Summon 2 Followers.", 2),
        ("you convert a Follower", "Convert 5 Followers.", 3),
        ("you steal a Follower", "Steal 1 Follower from each opponent.", 1),
        ("you revive a Follower", "Revive 2 Followers.", 1),
        ("a Follower is killed", "Sacrifice 2 Followers.", 2),
        ("you sacrifice a Follower", "Sacrifice 2 Followers.", 2),
        ("you sacrifice a Follower", "Kill 2 Followers on the Island.", 0),
        ("you gain one or more Followers", "Convert 2 Followers.", 1),
        ("an opponent loses a Follower", "Steal 5 Followers from each opponent.", 2),
        ("you gain Faith", "+4 Faith.", 1),
        ("a rival loses Faith", "Each rival gets -2 Faith.", 1),
        ("a rival loses Faith", "Set each rival's Faith to 1.", 1),
        ("a rival is silenced", "Silence each rival.", 1),
        ("you are shielded", "Shield your Entity.", 1),
        ("a rival is defeated", "Destroy each rival's Entity.", 1),
        ("an Entity is destroyed", "Destroy each rival's Entity.", 1),
        ("an Entity is destroyed", "Return each rival's Entity to its owner's hand.", 0),
        ("an Entity leaves play", "Return each rival's Entity to its owner's hand.", 1),
        ("you look at a hand", "Look at each opponent's hand.", 2),
        ("you roll the Follower die", "Roll the Follower die. Summon that many Followers.", 1),
        ("a rival casts a Spell", "+1 Faith.", 0),
    ],
)
def test_a_trigger_fires_once_for_each_time_that_its_event_happens(when, text, times):
    ann = Seat([hero(f"Whenever {when}, take the First Player marker."), trick(text), RING, BLESS], discards=[SWORD])
    ann.reserve = 2
    scene = battle(ann, Seat([4], reserve=2), island=3, graveyard=1).play("cast Trick")
    assert scene.acted() == ["Hero"] * times


def test_a_trigger_waits_until_its_cause_has_resolved_whole():
    scene = battle([hero("Whenever you draw a card, +2 Faith."), trick("Draw 1 card. Set your Faith to 1.")], [4])
    assert scene.play("cast Trick").faiths[ANN] == 3


def test_triggers_resolve_clockwise_from_the_player_whose_turn_it_is_and_then_in_the_order_played():
    text = "Whenever a player casts a Spell, summon 1 Follower."
    bob = [entity("B", 5, text), accessory("Bell", text), BLESS]
    scene = battle([entity("A", 5, text)], bob, [entity("C", 5, text)]).play("end", "equip Bell on Bob", "cast Bless")
    assert scene.acted() == ["B", "Bell", "C", "A"]


def test_that_player_and_that_many_are_those_of_the_event():
    text = "Whenever an opponent draws one or more cards, that player loses that much Faith."
    scene = battle([hero(text), trick("A chosen rival draws 3 cards.")], [9], [9]).play("cast Trick on Cat")
    assert scene.faiths == [5, 9, 6]


def test_a_fixed_cost_leaves_the_events_number_alone():
    text = "Whenever you summon one or more Followers, you may discard 1 card to draw that many cards."
    scene = battle([hero(text), trick("Summon 3 Followers."), RING], [4]).play("cast Trick", "accept")
    assert scene.hand(ANN) == ["Pebble"] * 3


def test_a_trigger_that_feeds_itself_fires_ten_times_a_round():
    ann = [hero("Whenever you summon a Follower, summon 1 Follower."), *[trick("Summon 1 Follower.")] * 2]
    assert battle(ann, [4]).play("cast Trick", "cast Trick").island == 12


@pytest.mark.parametrize(
    ("text", "bonuses"),
    [
        ("Whenever you cast a Spell, +1 Faith (twice a round).", [1, 2, 2]),
        ("The first time you cast a Spell each round, +1 Faith.", [1, 1, 1]),
        ("The first time you cast a Spell each turn, +1 Faith.", [1, 1, 2]),
        ("Whenever you cast your second Spell each round, +1 Faith.", [0, 1, 1]),
    ],
)
def test_a_card_can_limit_its_trigger(text, bonuses):
    scene = battle([hero(text), PEBBLE, PEBBLE, PEBBLE], [5, trick("Set your Faith to 20.")])
    found = [scene.play("cast Pebble").bonus(ANN), scene.play("cast Pebble").bonus(ANN)]
    scene.play("end", "cast Trick", "end")
    assert [*found, scene.play("cast Pebble").bonus(ANN)] == bonuses


def test_an_offer_that_is_declined_does_not_use_up_a_limited_trigger():
    text = "Whenever you cast a Spell, you may draw 1 card (once a round)."
    scene = battle([hero(text), BLESS, BLESS, BLESS], [4]).play("cast Bless", "decline", "cast Bless", "accept")
    assert "accept" not in scene.play("cast Bless").moves


def test_a_trigger_does_not_work_face_down_silenced_or_defeated():
    watcher = hero("Whenever an opponent casts a Spell, summon 1 Follower.", 1)
    assert table([watcher], [4, BLESS]).play("place Hero", "end", "place Plain 4", "cast Bless").island == 0
    assert battle([4, HUSH, BLESS], [watcher]).play("cast Hush on Bob", "cast Bless").island == 1
    assert battle([watcher], [4, BLESS]).play("end", "cast Bless").island == 0


@pytest.mark.parametrize("when", ["this Entity is destroyed", "this card leaves play", "a player is defeated"])
def test_a_card_hears_its_own_end_once(when):
    scene = battle([4, DOOM], [hero(f"Whenever {when}, convert 1 Follower.")], [4], island=5)
    assert scene.play("cast Doom on Bob").reserves == [0, 1, 0]


def test_a_destroyed_card_can_return_itself_and_is_not_played_again():
    phoenix = accessory("Ash", "+1 Faith. When this card is destroyed, return it to your hand.")
    scene = battle([3, phoenix, trick("Destroy each Accessory.")], [4]).play("equip Ash on Ann", "cast Trick")
    assert (scene.hand(ANN), scene.moves, scene.finish().discards(ANN)) == (["Ash"], ["end"], ["Plain 3", "Trick"])


def test_a_card_hears_its_own_discard_and_no_other():
    echo = entity("Echo", 1, "When this card is discarded, summon 2 Followers.")
    assert cast("Discard your hand.", hand=[echo, echo, RING]).island == 4


def test_a_card_does_not_hear_its_own_play():
    bell = accessory("Bell", "Whenever you play an Accessory, summon 1 Follower.")
    scene = battle([3, bell, bell], [4])
    assert (scene.play("equip Bell on Ann").island, scene.play("equip Bell on Ann").island) == (0, 1)


def test_an_entity_is_played_when_it_is_revealed():
    assert battle([hero("Whenever a rival plays an Entity, +1 Faith.")], [4], [4]).bonus(ANN) == 2


def test_a_chosen_entity_hears_of_it_and_of_who_chose():
    text = "Whenever an opponent's Spell chooses this Entity, that player gets -2 Faith."
    scene = battle([9, BOLT, trick("Each rival gets -1 Faith.")], [hero(text)]).play("cast Trick", "cast Bolt on Bob")
    assert scene.faiths == [7, 1, 0]


def test_the_faith_check_comes_after_the_turns_triggers_and_they_are_no_play():
    scene = battle([hero("At the end of your turn, if you trail, +2 Faith.", 2)], [4]).play("end")
    assert (scene.battlers, scene.quiet_turns) == ([ANN, BOB], 1)
    assert "The round is tied: the Island keeps 0 Followers." in scene.play("end").log


def test_the_hand_limit_comes_after_the_turns_triggers():
    scene = battle([hero("At the end of your turn, draw 2 cards."), *[RING] * 10], [4]).play("end")
    assert (scene.to_move, scene.moves) == (ANN, ["discard Ring", "discard Pebble"])


def test_the_turn_passes_on_from_a_player_whom_its_start_defeats():
    scene = battle([hero("At the start of each rival's turn, destroy that player's Entity (once a round).")], [5], [5])
    assert (scene.play("end").to_move, scene.battlers) == (CAT, [ANN, CAT])


def test_a_fallen_players_trigger_comes_before_the_win_is_settled():
    scene = battle([hero("Whenever a player is defeated, destroy each rival's Entity.", 1)], [4], island=2).play("end")
    assert (scene.round, scene.reserves) == (2, [0, 0, 0])


def test_a_tie_and_the_prize_are_heard():
    assert (
        battle([hero("Whenever the round ends in a tie, convert 1 Follower.")], [5], island=3).finish().reserves[ANN]
        == 1
    )
    assert (
        battle([hero("Whenever you collect Followers, draw that many cards.")], [4], island=3).finish().hand_sizes[ANN]
        == 3
    )


def test_a_trigger_that_needs_face_up_entities_waits_for_the_reveal():
    scene = cast("Next round, whenever a player prays, destroy each rival's Entity.", bob=[4, 4])
    scene.finish().play("place Plain 4", "end", "pray")
    assert scene.battlers == [BOB]
    assert "Bob's Plain 4 is destroyed." in scene.play("pray").log


def test_the_game_ends_inside_a_trigger():
    ann = [hero("Whenever you draw a card, convert 1 Follower."), trick("Draw 5 cards.")]
    scene = battle(ann, [4], island=5, goal=2).play("cast Trick")
    assert (scene.winners, scene.reserves[ANN], scene.waiting) == ((ANN,), 2, ())


def test_a_trigger_whose_condition_fails_keeps_its_use():
    text = "Whenever you cast a Spell, if you lead, draw a card. This ability triggers only once each round."
    scene = battle([hero(text, 1), BLESS, BLESS], [4]).play("cast Bless")
    assert scene.acted() == []
    assert scene.play("cast Bless").hand(ANN) == ["Pebble"]


@pytest.mark.parametrize(("verb", "faiths"), [("attaches", [6, 9, 7]), ("plays", [6, 9, 9])])
def test_to_move_an_accessory_attaches_it_but_does_not_play_it(verb, faiths):
    sentinel = hero(f"Whenever a rival {verb} an Accessory onto this Entity, that player gets -2 Faith.")
    scene = battle([sentinel], [9, RING], [9, trick("Move a chosen Accessory to a chosen battler.")], first=BOB)
    assert scene.play("equip Ring on Bob", "end", "cast Trick on Bob's Ring", "choose Ann").faiths == faiths
