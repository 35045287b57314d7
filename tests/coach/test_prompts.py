"""A prompt offers only what can be done, and a move's meaning is what it does."""

from tests.delphi.scene import Scene
from tests.gods.scene import BLESS, PEBBLE, SWORD, Seat, battle, entity, spell, table


def knowledge(scene):
    return scene.game.view(scene.game.state.to_move)._knowledge


def meaning(scene, text):
    return knowledge(scene).explain(next(move for move in scene.game.state.moves() if move.text == text)).meaning


def test_only_a_hand_with_an_entity_is_offered_the_battle():
    assert "Enter the battle" in knowledge(table([3, BLESS])).question()
    assert knowledge(table([BLESS])).question().endswith("You have no Entity to battle with, so you must pray.")


def test_no_choice_is_asked_for_where_nothing_fits():
    scene = battle([entity("Shifter", 3, "On Play: replace this Entity."), BLESS], [4])
    assert knowledge(scene).question() == "You have no Entity to take the place of yours."
    scene = battle([3, spell("Seek", "Fetch an Accessory from your deck."), SWORD], [4]).play("cast Seek")
    assert knowledge(scene).question() == "Seek finds nothing to fetch."


def test_a_prayer_draws_no_more_than_there_is():
    assert (
        meaning(table(Seat([3] * 9, pebbles=2)), "pray") == "Draw 2 cards and sit this round out. Then discard 1 card."
    )


def test_an_ending_tells_of_the_hand_limit():
    scene = battle([3, spell("Feast", "Draw 3 cards."), *[PEBBLE] * 9], [4]).play("cast Feast")
    assert meaning(scene, "end").endswith("Then discard 2 cards.")


def test_an_entity_that_is_worn_shows_only_its_accessory_text():
    dog = entity("Dog", 2, "Victory: if the winner has at least 2 Followers, draw 1 card. As an Accessory: +2 Faith.")
    assert meaning(battle([3, dog], [4]), "equip Dog on Ann") == "As an Accessory: +2 Faith."


def test_delphi_offers_no_action_when_there_is_none():
    assert knowledge(Scene(dice="red")).question() == "Choose an action, or end your turn."
    assert knowledge(Scene()).question() == "You have nothing left to use. End your turn."


def test_a_reward_is_what_this_player_would_get():
    def reward(letter, **red):
        return meaning(Scene(artemis=6, face_down={"K7": f"green {letter}"}, looked="K7", **red), "artemis K7")

    assert reward("psi").endswith("4 favor.")
    assert reward("psi", ship="favored").endswith("5 favor.")
    amulet = Scene(dice="blue", equipment="blue-amulet", poseidon=6)
    assert meaning(amulet, "amulet blue") == "Take 1 favor and an Oracle card."


def test_an_option_that_cannot_be_paid_for_is_not_offered():
    scene = battle([3, spell("Mask", "You may replace your Entity and gain 4 Faith."), BLESS], [4]).play("cast Mask")
    assert scene.moves == ["decline"]
    assert knowledge(scene).question().endswith("You cannot, since you have no card that fits.")
    assert knowledge(scene).reason(scene.game.moves()[0]).why.startswith("It is all you can do")
