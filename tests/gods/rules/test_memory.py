"""What views remember, and that every sample fits it."""

import pytest

from tests.gods.scene import ANN, BLESS, BOB, CAT, HEX, PEBBLE, RING, SWORD, Scene, Seat, battle, entity, spell, table

SEEK = spell("Seek", "Fetch an Accessory from your deck.")
SPY = spell("Spy", "Look at each rival's hand.")
GUST = spell("Gust", "Return each Accessory to its owner's hand.")
ENTITIES = [1, 2, 4, 5, 6, 7]


def samples(scene, observer):
    view = scene.game.view(observer)
    return [Scene(view.sample(seed)) for seed in range(25)]


def hands(scene, observer, seat=ANN):
    """The different hands that the observer imagines a player to hold."""
    return {tuple(sample.hand(seat)) for sample in samples(scene, observer)}


def always_held(scene, observer, seat=ANN):
    return set.intersection(*map(set, hands(scene, observer, seat))) - {"Pebble"}


def face_downs(scene, observer):
    return {sample.sees(ANN, ANN)["face_down"] for sample in samples(scene, observer)}


def test_a_view_has_its_own_hand_and_only_the_sizes_of_others():
    scene = table(Seat([3, SWORD], discards=[BLESS], reserve=2))
    assert sorted(scene.sees(ANN, ANN)["hand"]) == ["Plain 3", "Sword"]
    for observer in (BOB, None):
        seen = scene.sees(observer, ANN)
        assert (seen["hand"], seen["known_cards"], seen["hand_size"], seen["deck_size"]) == (None, [], 2, 15)
        assert (seen["discards"], seen["reserve"]) == (["Bless"], 2)


def test_only_its_player_sees_a_drawn_card():
    game = table(Seat([3] * 5, deck=[SWORD] * 5, pebbles=0)).live()
    game.play("pray")
    told = [any("Sword" in event.text for event in game.view(seat).history) for seat in (ANN, BOB, None)]
    assert told == [True, False, False]


def test_a_sample_keeps_your_hand_and_imagines_the_others():
    scene = table(Seat([3, SWORD], deck=ENTITIES, discards=[BLESS]))
    assert hands(scene, ANN) == {("Plain 3", "Sword")}
    assert len(hands(scene, BOB)) > 3
    assert all(len(hand) == 2 and "Bless" not in hand for hand in hands(scene, BOB))


@pytest.mark.parametrize("observer", [BOB, None])
def test_a_fetched_card_is_remembered_into_later_rounds(observer):
    scene = battle(Seat([3, SEEK, RING], deck=[SWORD]), [3]).play("cast Seek", "fetch Sword").finish()
    assert always_held(scene.play("pray", "pray", "pray"), observer) == {"Sword"}


def test_a_known_card_is_forgotten_when_it_is_played():
    scene = battle(Seat([3, SEEK, RING], deck=[SWORD, SWORD]), [3])
    scene.play("cast Seek", "fetch Sword", "equip Sword on Ann")
    assert (scene.sees(BOB, ANN)["known_cards"], always_held(scene, BOB)) == ([], set())


def test_a_returned_card_is_remembered():
    scene = battle([3, SWORD, GUST, RING], [3]).play("equip Sword on Ann", "cast Gust")
    assert always_held(scene, BOB) == {"Sword"}


def test_a_returned_card_is_remembered_when_another_copy_is_played():
    scene = battle([3, SWORD, SWORD, GUST], [3]).play("equip Sword on Ann", "cast Gust", "equip Sword on Ann")
    assert hands(scene, BOB) == {("Sword",)}  # the returned one cannot have been played again


def test_a_hand_that_was_looked_at_is_remembered_by_the_looker_alone():
    scene = battle([3, SWORD, HEX], [3, SPY]).play("end", "cast Spy")
    assert hands(scene, BOB) == {("Hex", "Sword")}
    assert always_held(scene, CAT) == always_held(scene, None) == set()


def test_cards_drawn_after_the_look_are_unknown():
    ann = Seat([3, SWORD, spell("Study", "Draw 1 card.")], deck=ENTITIES)
    scene = battle(ann, [3, SPY]).play("end", "cast Spy", "end", "cast Study", "draw Plain 7")
    assert always_held(scene, BOB) == {"Sword"}


def test_a_face_down_card_is_imagined_as_any_entity_not_accounted_for():
    scene = table(Seat([3, SWORD], deck=[1, 2], discards=[4])).play("place Plain 3")
    assert face_downs(scene, BOB) == {"Plain 1", "Plain 2", "Plain 3"}
    assert face_downs(scene, ANN) == {"Plain 3"}


def test_a_face_down_entity_that_was_looked_at_is_remembered_by_the_looker_alone():
    scene = table(Seat([3], deck=[1, 2]), [3, spell("Peek", "Look at each rival's face-down Entity.")])
    scene.play("place Plain 3", "end", "place Plain 3", "cast Peek")
    assert (face_downs(scene, BOB), len(face_downs(scene, CAT))) == ({"Plain 3"}, 3)


def test_an_entity_seen_in_the_hand_is_not_the_face_down_one():
    scene = table(Seat([3, 2], deck=[1]), [3, SPY]).play("place Plain 3", "end", "place Plain 3", "cast Spy")
    assert (face_downs(scene, BOB), hands(scene, BOB)) == ({"Plain 1", "Plain 3"}, {("Plain 2",)})


def test_an_entity_placed_from_a_known_hand_is_one_of_those_seen():
    scene = battle(Seat([3, 1, 2, SWORD], deck=[4, 5, 6]), [3, SPY]).play("end", "cast Spy").finish()
    assert face_downs(scene.play("pray", "pray", "place Plain 1"), BOB) == {"Plain 1", "Plain 2"}


def test_a_known_entity_may_or_may_not_be_the_one_placed():
    def seen_after_placing(name):
        ann = Seat([3, 1, spell("Call", "Fetch an Entity from your deck.")], deck=[2])
        scene = battle(ann).play("cast Call", "fetch Plain 2").finish().play("pray", "pray", f"place {name}")
        return scene.game.view(BOB).to_dict(), face_downs(scene, BOB)

    assert seen_after_placing("Plain 2") == seen_after_placing("Plain 1")
    assert seen_after_placing("Plain 2")[1] == {"Plain 1", "Plain 2"}


def test_a_reshuffle_shows_what_the_hand_must_have_held():
    scene = table(Seat([3, SWORD], deck=[HEX], discards=[*ENTITIES, *[PEBBLE] * 9], pebbles=0)).play("pray")
    assert always_held(scene, BOB) == {"Plain 3", "Sword", "Hex"}


def test_a_failed_fetch_shows_that_the_fitting_cards_are_in_the_hand():
    scene = battle([3, SEEK, SWORD, RING, BLESS], [3]).play("cast Seek")
    assert scene.moves == ["pass"]
    assert always_held(scene, BOB) == set()
    assert always_held(scene.play("pass"), BOB) == {"Sword", "Ring"}


def test_a_fetch_cannot_be_declined():
    assert battle(Seat([3, SEEK], deck=[SWORD]), [3]).play("cast Seek").moves == ["fetch Sword"]


def failed_replace():
    shifter = entity("Shifter", 3, "On Play: replace this Entity.")
    return battle(Seat([shifter, BLESS, SEEK], deck=[*ENTITIES, SWORD], pebbles=3), [3])


def imagines_an_entity(scene):
    return any(name.startswith("Plain") for hand in hands(scene, BOB) for name in hand)


def test_a_failed_replace_shows_that_the_hand_has_no_entity():
    scene = failed_replace()
    assert (scene.moves, imagines_an_entity(scene)) == (["pass"], True)
    assert not imagines_an_entity(scene.play("pass"))
    assert not imagines_an_entity(scene.play("cast Bless"))


def test_after_a_failed_replace_a_fetched_accessory_makes_no_room_for_an_entity():
    assert not imagines_an_entity(failed_replace().play("pass", "cast Seek", "fetch Sword"))


def test_after_a_failed_replace_new_cards_may_be_entities():
    assert imagines_an_entity(failed_replace().play("pass").finish().play("pray", "pray", "pray"))


def test_a_discard_is_asked_even_when_all_the_cards_are_alike():
    scene = battle([3, spell("Tax", "Each rival discards 1 card.")], [3, SWORD, SWORD]).play("cast Tax")
    assert (scene.to_move, scene.moves) == (BOB, ["discard Sword"])
