"""Fights. K10 lies beside the red monster at K11, F11 beside red and black at E12, M7 beside pink and blue at M6."""

import pytest

from tests.delphi.scene import EQUIPMENT, Scene


def fight(**given):
    return Scene(at="K10", dice="red red", **given).play("fight red K11")


def test_a_fight_needs_an_adjacent_monster_of_the_dies_colour():
    assert Scene(at="F11", dice="red black pink").moves("fight") == {"fight red E12", "fight black E12"}
    assert not Scene(at="K10", dice="black").moves("fight")
    assert not Scene(at="K9", dice="red").moves("fight")


def test_the_battle_die_shows_zero_to_nine():
    assert fight().odds() == {f"battle {roll}": 1 / 10 for roll in range(10)}


@pytest.mark.parametrize("shield", range(6))
def test_a_roll_of_nine_minus_the_shield_wins(shield):
    assert fight(shield=shield).play(f"battle {9 - shield}").red.monsters_slain == "red"
    assert fight(shield=shield).play(f"battle {8 - shield}").red.monsters_slain == ""


def test_a_win_takes_the_monster_completes_its_tile_and_earns_equipment():
    s = Scene(at="F11", dice="black").play("fight black E12", "battle 9")
    assert (s.table.monsters["E12"], s.red.monster_tiles) == (["red"], "red white")
    assert s.targets("take") == set(EQUIPMENT[:6]) == set(s.table.display)
    assert len(s.moves()) == 6
    assert s.game.view(0)._knowledge.question().startswith("The fight gives you an equipment card.")
    assert s.play("take skiff").red.equipment == "skiff"


def test_the_display_is_refilled_at_once_from_the_cards_left():
    s = fight().play("battle 9", "take oars")
    assert s.odds() == {f"display {card}": 1 / 16 for card in EQUIPMENT[6:]}
    s.play("display hymn")
    assert (set(s.table.display), s.acting) == ({*EQUIPMENT[1:6], "hymn"}, "red")


def test_each_favor_lowers_the_strength_by_one_for_another_roll():
    s = fight(favor=3).play("battle 8", "persist", "battle 7", "persist", "battle 7")
    assert (s.red.monsters_slain, s.red.favor) == ("red", 1)


def test_after_a_lost_roll_the_player_may_give_up():
    s = fight(favor=3).play("battle 4")
    assert s.moves() == {"persist", "retreat"}
    s.play("retreat")
    assert (s.red.favor, s.red.injuries, s.red.dice, s.table.monsters["K11"]) == (3, "", "red", ["red"])


def test_without_favor_a_lost_roll_ends_the_fight():
    assert fight(favor=0).play("battle 4").acting == "red"


def test_a_lost_zero_draws_an_injury_before_the_choice_to_go_on():
    s = fight(favor=1).play("battle 0", "injury pink")
    assert (s.red.injuries, s.moves()) == ("pink", {"persist", "retreat"})


def test_a_zero_that_wins_draws_no_injury():
    s = fight(shield=5, favor=4).play(*["battle 0", "injury pink", "persist"] * 4, "battle 0")
    assert (s.red.monsters_slain, s.red.injuries) == ("red", "pink pink pink pink")
    assert s.moves("take")


def test_injuries_from_a_fight_do_not_stop_this_turn():
    s = fight(injuries="pink pink pink blue blue").play("battle 0", "injury pink")
    assert s.can("fight red K11")


def test_the_next_fight_starts_at_full_strength():
    s = fight(favor=2).play("battle 1", "persist", "battle 1", "retreat", "fight red K11", "battle 8")
    assert (s.red.monsters_slain, s.moves()) == ("", {"persist", "retreat"})


def test_a_colour_without_a_tile_of_its_own_takes_the_white_tile():
    s = Scene(at="M7", dice="pink blue").play("fight pink M6", "battle 9", "take oars", "display hymn")
    assert s.red.monster_tiles == "red black"
    assert not s.moves("fight")


def test_the_white_tile_cannot_take_a_colour_already_beaten():
    s = Scene(at="F11", dice="red black", monsters_slain="red", monster_tiles="black white")
    assert s.table.monsters["E12"] == ["red", "black"]
    assert s.moves("fight") == {"fight black E12"}


def test_with_no_monster_tile_left_there_is_no_fight():
    assert not Scene(at="F11", dice="red black", monster_tiles="").moves("fight")
