"""How the card game's `master` plays, with cards that it has never seen."""

import pytest

import mythtable
from tests.gods.scene import (
    ANN,
    BLESS,
    BOLT,
    DOOM,
    HEX,
    PEBBLE,
    RING,
    SWORD,
    Seat,
    accessory,
    battle,
    entity,
    spell,
    table,
)

PREACH = spell("Preach", "Convert 1 Follower.")
CALL = spell("Call", "Summon 1 Follower.")
STUDY = spell("Study", "Draw 1 card.")
GAG = spell("Gag", "+1 Faith. Each rival cannot cast Spells.")


def turn(scene, effort=0.25):
    """Ann's moves until somebody else decides, or the round ends."""
    game, bot, played = scene.live(), mythtable.new_bot("master", seed=1, effort=effort), []
    while game.to_move == ANN and game.round == 1:
        played.append(str(move := bot.choose(game.view(ANN))))
        game.play(move)
        assert len(played) < 40
    return played


@pytest.mark.parametrize("spare", [0, 6])
def test_it_spends_nothing_on_a_dispute_already_won(spare):
    assert turn(battle([3, SWORD, BLESS, HEX, *[RING] * spare], island=3)) == ["end"]


@pytest.mark.parametrize("spare", [0, 6])
def test_it_spends_nothing_on_a_dispute_that_it_cannot_reach(spare):
    assert turn(battle([1, SWORD, BOLT, GAG, *[PEBBLE] * spare], [20, BLESS], island=3)) == ["end"]


def test_it_spends_nothing_on_two_rivals_that_it_cannot_reach_or_reorder():
    assert turn(battle([1, HEX, BOLT, GAG], [20, BLESS], [10, BLESS], island=3)) == ["end"]


def test_it_does_not_draw_in_hope_of_what_no_card_could_give():
    chain = accessory("Chain", "+1 Faith. Active: draw 1 card.")
    assert "equip Sword on Ann" not in turn(battle([1, chain, SWORD], [20], island=3))


def test_it_spends_no_more_than_it_needs_against_an_empty_hand():
    assert turn(battle([3, *[SWORD] * 9], [4], island=3)) == ["equip Sword on Ann", "end"]


def test_it_neither_arms_a_rival_nor_curses_itself():
    played = turn(battle([3, SWORD, HEX], [6], island=4))
    assert sorted(played) == ["end", "equip Hex on Bob", "equip Sword on Ann"]


def test_it_does_not_swap_its_lead_away():
    swap = spell("Swap", "Swap Faith with a chosen rival.")
    assert turn(battle([6, swap], [3, BLESS], island=2)) == ["end"]


def test_it_arms_a_rival_to_stop_another_from_winning_the_game():
    scene = battle([0, SWORD], Seat([5], reserve=8), [4], island=2)
    assert turn(scene) == ["equip Sword on Cat", "end"]


def test_it_weighs_the_prize_against_the_cards():
    hand = [1, BLESS, BLESS, SWORD, SWORD]
    assert turn(battle(Seat(hand, deck=[SWORD] * 9 + [4] * 6, pebbles=0), [8], island=0)) == ["end"]
    assert len(turn(battle(hand, [8], island=5))) == 5


def test_it_aims_harm_at_the_rival_who_matters():
    assert turn(battle([4, BOLT], [1], [6], island=3)) == ["cast Bolt on Cat", "end"]


@pytest.mark.parametrize("effort", [0.01, 1])
def test_it_takes_a_win_on_the_spot(effort):
    assert turn(battle(Seat([1, SWORD, PREACH], reserve=9), [9], island=1), effort) == ["cast Preach"]
    assert turn(battle(Seat([1, PREACH, CALL], reserve=9), [9]), effort) == ["cast Call", "cast Preach"]
    assert turn(battle(Seat([1, SWORD, CALL], reserve=7), island=2), effort) == ["cast Call", "end"]
    assert turn(battle(Seat([1, BOLT, DOOM], reserve=8), [3, BLESS], island=2), effort) == ["cast Doom on Bob", "end"]


def test_it_enters_an_empty_battle_that_wins_the_game():
    scene = table(Seat([0], reserve=9), island=1, first=1).play("pray", "pray")
    assert turn(scene) == ["place Plain 0", "end", "end"]


def test_it_spends_everything_before_it_lets_a_rival_win_the_game():
    scene = battle([1, *[RING] * 6], Seat([7, PEBBLE], reserve=9), island=1)
    assert turn(scene) == ["equip Ring on Ann"] * 6 + ["end"]


def test_it_draws_when_only_a_new_card_can_save_the_game():
    scene = battle(Seat([3, STUDY], deck=[SWORD] * 9, pebbles=0, discards=[0]), Seat([4], reserve=9), island=1)
    assert turn(scene) == ["cast Study", "equip Sword on Ann", "end"]


def test_it_counts_cards():
    """Bob's one card is a Bless if his others are in the discard pile, and otherwise most likely nothing."""

    def lead(deck, discards):
        bob = Seat([4, deck[0]], deck=deck[1:], discards=discards, reserve=9, pebbles=0)
        scene = battle([5, spell("Gag", "Each rival cannot cast Spells.")], bob, island=1)
        return turn(scene, effort=1)

    assert lead([BLESS] * 5, [1] * 5) == ["cast Gag", "end"]
    assert lead([1] * 5, [BLESS] * 5) == ["end"]


def test_it_uses_an_active_ability_and_pays_with_its_worst_card():
    zealot = entity("Zealot", 3, "Active (discard 1 card): +3 Faith.")
    assert turn(battle([zealot, PEBBLE, DOOM], [5], island=3))[:2] == ["use Zealot", "discard Pebble"]


def test_it_leaves_out_what_its_last_card_makes_needless():
    jaws = spell("Jaws", "If there are at least 2 Curse Accessories in play, destroy a chosen rival's Entity.")
    nip = accessory("Nip", "-1 Faith.", "Curse")
    scene = battle([1, nip, nip, jaws, SWORD, BLESS, BOLT, RING], Seat([7, *[BLESS] * 6], reserve=5), island=4)
    assert turn(scene, effort=0.1) == ["equip Nip on Bob", "equip Nip on Bob", "cast Jaws", "end"]


@pytest.mark.parametrize("text", ["Active: convert 1 Follower.", "Active: steal 2 Followers from a chosen opponent."])
def test_it_plays_a_card_for_the_followers_of_its_active_ability_in_a_lost_dispute(text):
    played = turn(battle([3, accessory("Test", text), 4], Seat([20], reserve=3), island=3), effort=1)
    assert played[1].startswith("use Test")
