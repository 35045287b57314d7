"""Looking at hidden cards and sending them between piles: what happens, and who then knows what."""

import pytest

import mythtable
from tests.gods.rules.test_memory import hands, samples
from tests.gods.scene import ANN, BLESS, BOB, CAT, HEX, PEBBLE, RING, SWORD, Seat, battle, entity, spell, table

PEEK = "Look at the top 3 cards of your deck. Put 1 of them into your hand and the rest on the bottom."
SETBACK = "Each rival puts 1 card from their hand on top of their deck."
SPY = spell("Spy", "Look at each rival's hand.")


def duel(text, hand=(), deck=(SWORD, RING, HEX, BLESS), bob=(SWORD, HEX), **piles):
    """Ann holds a Spell named Test. Bob battles too, and Cat prays."""
    piles = {"discards": [PEBBLE] * 9} | piles if piles.get("pebbles", 15) < 15 else piles  # a deck has 10 cards
    return battle(Seat([3, spell("Test", text), *hand], deck=list(deck), **piles), Seat([3, *bob], deck=[RING, BLESS]))


def ends(scene, observer, seat=ANN):
    seen = scene.sees(observer, seat)
    return seen["top"], seen["bottom"]


def told(game, observer):
    return " ".join(event.text for event in game.view(observer).history)


def test_a_card_that_was_looked_at_is_the_next_drawn_even_a_round_later():
    scene = duel("Look at the top card of your deck.").play("cast Test", "draw Ring").finish()
    assert (ends(scene, ANN), ends(scene, BOB)) == ((["Ring"], []), ([None], []))
    assert scene.play("pray", "pray").odds_after("pray") == {"draw Ring": 1}


@pytest.mark.parametrize("then", ["Shuffle your deck.", "Fetch a Spell from your deck."])
def test_a_shuffle_or_a_search_ends_the_order(then):
    scene = duel(f"Reveal the top card of your deck. {then}").play("cast Test", "draw Ring")
    assert ends(scene.play(*scene.ways("fetch Bless")), BOB) == ([], [])


def test_a_card_that_was_shuffled_away_is_known_not_to_be_in_the_hand():
    scene = duel("Reveal the top card of your deck. Shuffle your deck.", [BLESS], [RING, SWORD], pebbles=4)
    assert hands(scene.play("cast Test", "draw Ring"), BOB) == {("Bless",), ("Pebble",), ("Sword",)}


def test_picking_from_the_top_keeps_the_order_chosen_and_tells_only_the_looker():
    scene = duel(PEEK).play("cast Test", "draw Sword", "draw Ring", "draw Hex")
    assert (scene.moves, scene.sees(ANN, ANN)["on_offer"]) == (
        ["pick Sword", "pick Ring", "pick Hex"],
        ["Sword", "Ring", "Hex"],
    )
    game = scene.live()
    assert (scene.play("pick Ring", "pick Hex").hand(ANN), ends(scene, ANN)) == (["Ring"], ([], ["Sword", "Hex"]))
    assert ends(scene, BOB) == ([], [None, None])
    game.play("pick Ring")
    assert "It is Ring." in told(game, ANN)
    assert told(game, BOB) == "A card goes from Ann's deck to Ann's hand."


def test_the_bottom_is_drawn_last_and_in_order():
    scene = duel(f"{PEEK} Draw 3 cards.", pebbles=0).play(
        "cast Test", "draw Sword", "draw Ring", "draw Hex", "pick Ring"
    )
    state = scene.state.copy()
    state.apply(next(move for move in state.moves() if move.text == "pick Hex"))
    drawn = [str(state.apply_chance(0.5)) for _ in range(3)]
    assert drawn == ["draw Bless", "draw Hex", "draw Sword"]


def test_the_rest_is_nothing_if_the_deck_had_one_card():
    scene = duel(PEEK, deck=[RING], pebbles=0).play("cast Test")
    assert (scene.hand(ANN), scene.deck(ANN)) == (["Ring"], [])


def test_an_empty_deck_is_reshuffled_for_a_look():
    scene = duel(PEEK, deck=[], discards=[RING] * 9, pebbles=0).play("cast Test")
    assert (scene.sees(ANN, ANN)["on_offer"], scene.discards(ANN)) == (["Ring"] * 3, [])


def test_a_player_does_not_know_their_own_top_card_that_a_rival_saw():
    scene = duel("Look at the top card of a chosen rival's deck.").play("cast Test on Bob", "draw Ring")
    assert [ends(scene, observer, BOB)[0] for observer in (ANN, BOB, CAT)] == [["Ring"], [None], [None]]
    assert {sample.state.hands[BOB].slots()[0].card for sample in samples(scene, ANN)} == {
        scene.state.hands[BOB].slots()[0].card
    }
    assert len({sample.state.hands[BOB].slots()[0].card for sample in samples(scene, BOB)}) > 1


def test_whoever_knew_the_top_card_knows_it_in_the_hand():
    scene = duel("Look at the top card of a chosen rival's deck. That player draws 1 card.")
    scene.play("cast Test on Bob", "draw Ring")
    assert [scene.sees(observer, BOB)["known_cards"] for observer in (ANN, CAT)] == [["Ring"], []]


def test_a_picker_has_the_other_hand_in_view_and_nobody_else_learns_it():
    text = "Look at a chosen rival's hand. Choose a card from it and put it on top of their deck."
    scene = duel(text).play("cast Test on Bob")
    assert (scene.to_move, scene.moves) == (ANN, ["pick Sword", "pick Hex"])
    assert [scene.sees(observer, BOB)["on_offer"] for observer in (ANN, BOB, CAT)] == [["Sword", "Hex"], [], []]
    game = scene.live()
    assert game.view(ANN).sample(0).moves() == game.moves()
    game.play("pick Hex")
    assert ["Hex" in told(game, observer) for observer in (ANN, BOB, CAT, None)] == [True, True, False, False]


def test_searching_another_deck_tells_the_searcher_the_hand():
    scene = duel("Search a chosen rival's deck for an Accessory and put it into their discard pile.")
    scene.play("cast Test on Bob")
    assert (scene.moves, scene.sees(ANN, BOB)["known_cards"]) == (["pick Ring"], ["Sword", "Hex"])
    assert (scene.play("pick Ring").discards(BOB), scene.sees(CAT, BOB)["known_cards"]) == (["Ring"], [])


@pytest.mark.parametrize(("held", "moves"), [([SWORD, HEX], ["pass"]), ([BLESS, HEX], ["pick Bless"])])
def test_a_player_is_asked_for_a_kind_of_card_whatever_they_hold(held, moves):
    scene = duel("Each rival discards a Spell.", bob=held).play("cast Test")
    assert (scene.to_move, scene.moves) == (BOB, moves)


def test_a_player_who_had_no_such_card_is_imagined_without_one():
    scene = duel("Each rival discards a Spell.").play("cast Test", "pass")
    assert hands(scene, CAT, BOB) == {("Hex", "Ring"), ("Hex", "Sword"), ("Ring", "Sword")}


def test_a_known_card_that_was_put_back_unseen_is_in_the_hand_or_on_top():
    scene = duel(SETBACK, [SPY, spell("Gift", "Each rival draws 1 card.")]).play("cast Spy", "cast Test", "pick Hex")
    assert scene.sees(ANN, BOB)["known_cards"] == []
    imagined = {(*one.hand(BOB), *ends(one, BOB, BOB)[0]) for one in samples(scene, ANN)}
    assert imagined == {("Sword", "Hex"), ("Hex", "Sword")}
    assert scene.play("cast Gift").sees(ANN, BOB)["known_cards"] == ["Sword", "Hex"]


def test_digging_stops_at_the_first_card_that_fits():
    text = "Reveal cards from your deck until you reveal a Spell. Put it into your hand and discard the rest."
    scene = duel(text).play("cast Test", "draw Ring", "draw Hex", "draw Bless")
    assert (scene.hand(ANN), scene.discards(ANN), ends(scene, BOB)) == (["Bless"], ["Hex", "Ring"], ([], []))
    assert scene.sees(BOB, ANN)["known_cards"] == ["Bless"]


@pytest.mark.parametrize(("drawn", "bonus"), [("Bless", 2), ("Ring", 0)])
def test_a_drawn_card_that_is_tested_is_shown(drawn, bonus):
    scene = duel("Draw 1 card. If it is a Spell, +2 Faith.").play("cast Test", f"draw {drawn}")
    assert (scene.bonus(ANN), scene.sees(BOB, ANN)["known_cards"]) == (bonus, [drawn])


def test_only_the_drawn_cards_are_among_those_cards():
    scene = duel("Draw 2 cards, then put 1 of them on top of your deck.", [BLESS])
    assert scene.play("cast Test", "draw Ring", "draw Hex").moves == ["pick Ring", "pick Hex"]
    assert scene.sees(BOB, ANN)["known_cards"] == []


def test_up_to_can_stop_early_and_counts_what_went():
    scene = duel("Discard up to 3 cards. +2 Faith for each card discarded this way.", [SWORD, RING, HEX])
    assert scene.play("cast Test", "pick Ring", "pick Hex", "pass").bonus(ANN) == 4


def test_chance_picks_among_the_cards_that_fit():
    scene = duel("Discard a random Accessory.", [SWORD, BLESS, RING])
    assert scene.odds_after("cast Test") == {"pick 1": 0.5, "pick 2": 0.5}
    assert scene.play("cast Test", "pick 2").discards(ANN) == ["Ring"]


@pytest.mark.parametrize(("held", "uses"), [([SWORD], set()), ([BLESS], {"use Test"})])
def test_a_kind_of_card_is_a_cost(held, uses):
    scene = battle([entity("Test", 3, "Active (discard a Spell): +3 Faith."), *held], [3])
    assert scene.ways("use") == uses


def test_a_played_card_that_goes_to_the_deck_is_not_played_again_that_round():
    scene = duel("Put this card on top of your deck. Draw 1 card.").play("cast Test")
    assert (scene.hand(ANN), scene.moves) == (["Test"], ["end"])


def test_a_card_is_played_from_a_pile_only_if_it_can_be():
    doom = spell("Break", "Destroy a chosen Accessory.")
    scene = duel("Cast a Spell from your discard pile.", discards=[BLESS, doom, SWORD]).play("cast Test")
    assert scene.moves == ["pick Bless"]
    assert scene.play("pick Bless", "cast Bless").bonus(ANN) == 2


def test_a_revealed_entity_is_known_to_all_and_stays_face_down():
    scene = table([4], [3, spell("Test", "Reveal each rival's face-down Entity.")])
    scene.play("place Plain 4", "end", "place Plain 3", "cast Test")
    assert (scene.sees(None, ANN)["face_down"], scene.state.table[0].card) == ("Plain 4", -1)


@pytest.mark.parametrize(("text", "undo"), [("Each rival reveals their hand.", False), ("Shuffle your deck.", True)])
def test_undo_stops_at_what_was_shown(text, undo):
    game = duel(text).live()
    game.play("cast Test")
    assert game.can_undo() == undo


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda player, _: player["top"][0].update(card="Test"), "top or bottom of the deck that is not in it"),
        (lambda player, _: player["top"][0].update(seen=[3]), "spectators know"),
        (lambda player, _: player.update(marked={"cards": ["Ring"], "seen": [0]}), "marked card"),
        (lambda _, queue: queue[0].update(numbers=[7, 0, 1]), "'pick' does not fit"),
        (lambda _, queue: queue.pop(1), "'pick' does not fit"),
    ],
)
def test_a_position_with_impossible_secrets_is_refused(spoil, fault):
    position = duel(PEEK).play("cast Test", "draw Sword", "draw Ring", "draw Hex").game.position()
    spoil(position["state"]["players"][ANN], position["state"]["queue"])
    with pytest.raises(mythtable.BadRecord, match=fault):
        mythtable.from_position(position)
