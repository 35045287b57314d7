"""Dice, Oracle cards, recolouring, and the actions that need no island."""

import pytest

from tests.delphi.scene import END, GODS, WHEEL, Scene

EVERY_CARD = "red black pink blue yellow green " * 5


def test_each_die_pays_for_one_action():
    s = Scene(dice="red red blue")
    s.play("favor red", "favor red")
    assert s.red.dice == "blue"
    assert not s.can("favor red")


def test_the_phase_waits_for_the_player_even_with_nothing_left_to_do():
    s = Scene(dice="red").play("favor red")
    assert (s.who, s.moves()) == ("red", {"end"})


def test_unused_dice_are_not_saved():
    s = Scene(dice="blue blue blue").play("end", "roll red black green")
    assert s.red.dice == "red black green"


@pytest.mark.parametrize("die", WHEEL)
def test_any_die_takes_two_favor(die):
    assert Scene(dice=die, favor=40).play(f"favor {die}").red.favor == 42


@pytest.mark.parametrize("die", WHEEL)
def test_any_die_draws_one_card(die):
    s = Scene(dice=die).play(f"draw {die}", "oracle pink")
    assert (s.red.cards, s.acting) == ("pink", "red")


def test_actions_of_any_colour_are_never_recoloured():
    s = Scene(dice="red", favor=5)
    assert s.moves("draw") | s.moves("favor") == {"draw red", "favor red"}
    assert not s.moves("look red>")


@pytest.mark.parametrize("start", range(6))
def test_recolouring_costs_a_favor_for_each_clockwise_step(start):
    die, *clockwise = WHEEL[start:] + WHEEL[:start]
    s = Scene(dice=die, favor=5)
    assert [s.cost(f"advance {die}>{colour}") for colour in clockwise] == [1, 2, 3, 4, 5]


def test_recolouring_stops_where_the_favor_does():
    assert Scene(dice="yellow", favor=2).targets("advance") == {"yellow", "yellow>green", "yellow>red"}


def test_the_reward_cannot_pay_for_the_recolouring():
    assert not Scene(at="I3", dice="pink", offerings_aboard="blue", favor=0).moves("offer")


def test_a_card_works_as_a_die_and_is_discarded():
    s = Scene(dice="red", cards="blue green").play("sail card:blue J11")
    assert (s.red.at, s.red.cards, s.red.dice) == ("J11", "green", "red")
    assert s.table.oracle_discards["blue"] == 1


def test_a_card_has_every_action_of_a_die():
    place = {"at": "K10", "favor": 4, "injuries": "pink", "equipment": "blue-amulet", "companions": "helena pegasus"}
    by_die, by_card = Scene(dice="red", **place), Scene(cards="red", **place)
    assert {text.replace("card:", "") for text in by_card.moves()} == by_die.moves()


def test_one_card_a_turn():
    s = Scene(cards="blue green", injuries="red", shield=1, yellow={"shield": 1}).play("favor card:blue")
    assert s.moves() == {"end"}
    s.play(*END, *END, "titan 1")
    assert s.can("favor card:green")


def test_a_rival_may_play_a_card_after_you_have():
    s = Scene(cards="blue", yellow={"cards": "pink"}).play("favor card:blue", *END)
    assert s.can("favor card:pink")


def test_a_card_drawn_this_turn_may_be_played():
    s = Scene(dice="red").play("draw red", "oracle blue", "sail card:blue G10")
    assert s.red.at == "G10"


def test_a_card_is_drawn_at_the_odds_of_the_deck():
    s = Scene(dice="red", oracle_deck="blue blue blue green").play("draw red")
    assert s.odds() == {"oracle blue": 3 / 4, "oracle green": 1 / 4}


def test_an_empty_oracle_deck_is_replaced_by_its_discards():
    s = Scene(dice="red red", oracle_deck="blue").play("draw red", "oracle blue", "draw red")
    assert s.odds() == {f"oracle {colour}": (4 if colour == "blue" else 5) / 29 for colour in WHEEL}
    s.play("oracle red")
    assert (sum(s.table.oracle_deck.values()), sum(s.table.oracle_discards.values())) == (28, 0)


def test_a_card_does_not_draw_itself():
    s = Scene(cards="blue", oracle_deck="").play("draw card:blue")
    assert s.odds() == {f"oracle {colour}": (4 if colour == "blue" else 5) / 29 for colour in WHEEL}


def test_no_draw_is_offered_from_no_cards_and_there_is_no_hand_limit():
    s = Scene(dice="red red", cards=EVERY_CARD.removeprefix("red")).play("draw red", "oracle red")
    assert len(s.red.cards.split()) == 30
    assert not s.moves("draw")


def test_a_reward_draws_only_what_there_is():
    s = Scene(at="K10", dice="yellow", yellow={"cards": EVERY_CARD.removeprefix("red")})
    s.play("explore yellow L10", "island green phi", "oracle red")
    assert (s.red.cards, s.acting) == ("red", "red")


def test_healing_discards_every_injury_of_one_colour():
    s = Scene(dice="blue", injuries="red blue blue").play("heal blue")
    assert (s.red.injuries, s.table.injury_discards["blue"]) == ("red", 2)


def test_healing_is_offered_only_for_injuries_you_have():
    assert Scene(dice="red", favor=5, injuries="pink").moves("heal") == {"heal red>pink"}


@pytest.mark.parametrize(("colour", "god"), list(zip(WHEEL, GODS, strict=True)))
def test_advancing_moves_the_god_of_that_colour_one_row(colour, god):
    s = Scene(dice=colour, **dict.fromkeys(GODS, 3)).play(f"advance {colour}")
    assert s.red.gods == dict.fromkeys(GODS, 3) | {god: 4}


@pytest.mark.parametrize(("players", "row"), [(2, 3), (3, 2), (4, 1)])
def test_a_step_out_of_the_clouds_goes_to_the_player_count_row(players, row):
    s = Scene(players, dice="blue blue").play("advance blue")
    assert s.red.poseidon == row
    assert s.play("advance blue").red.poseidon == row + 1


def test_a_god_on_the_top_row_cannot_be_advanced():
    assert Scene(dice="blue", favor=1, poseidon=6).moves("advance") == {"advance blue>yellow"}
