"""Mistakes that implementations of this game have made, one test each."""

import json

import pytest

import mythtable
from tests.delphi.scene import END, GODS, WHEEL, Opening, Scene, hexes, winning


def test_the_favored_ships_extra_favor_comes_with_every_source():
    def favor(*moves, **given):
        return Scene(ship="favored", **given).play(*moves).red.favor

    uninjured = {"turn": "yellow", "shield": 1, "yellow": {"shield": 1}}
    assert Opening().lay_out().embark("favored", "swift").red.favor == 3 + 1
    assert favor("favor red", dice="red") == 2 + 1
    assert favor("offer blue J3", at="I3", dice="blue", offerings_aboard="blue") == 3 + 1
    assert favor("artemis C9", "island green psi", artemis=6) == 4 + 1
    assert favor("amulet pink", dice="pink", equipment="pink-amulet") == 1 + 1
    assert favor(*END, equipment="red-laurel") == 2 + 1
    assert favor(*END, "titan 1", "favor", **uninjured) == 1 + 1
    assert favor(*END, "titan 1", "favor", **uninjured, rules="rulebook") == 2 + 1
    assert winning("cornucopia", ship="favored").red.favor == 3 + 1


def test_the_thrifty_ships_discount_is_given_once_not_on_every_step():
    assert Scene(ship="thrifty", dice="red", favor=5).cost("advance red>blue") == 2


def test_the_roomy_ship_keeps_the_clockwise_direction():
    s = Scene(ship="roomy", dice="red", favor=1)
    assert s.targets("advance") == {"red", "red>black", "red>green"}


def test_the_devout_ships_god_does_not_fall_to_the_clouds():
    s = Scene(ship="devout", poseidon=6, ares=6).play("poseidon B7", "trade ares", "oracle red")
    assert (s.red.poseidon, s.red.ares) == (3, 3)


def test_the_outfitted_ship_gets_a_fourth_equipment_card():
    s = winning(
        "salve", ship="outfitted", equipment="oars crane gangway", monster_tiles="red", yellow={"ship": "swift"}
    )
    assert set(s.red.equipment.split()) == {"oars", "crane", "gangway", "salve"}


def test_recolouring_to_yellow_does_not_pay_the_yellow_laurel():
    s = Scene(dice="blue", favor=1, equipment="yellow-laurel").play("advance blue>yellow", "end", "roll red red red")
    assert s.red.favor == 0


def test_an_oracle_card_can_be_recoloured():
    s = Scene(cards="red", favor=2).play("advance card:red>pink")
    assert (s.red.hermes, s.red.favor, s.table.oracle_discards["red"]) == (3, 0, 1)


def test_with_one_statue_raised_and_two_aboard_no_fourth_is_offered():
    s = Scene(at="H3", ship="roomy", dice="blue green", statues_raised="red", statues_aboard="pink black")
    assert s.moves("load") == {"load blue G4"}


def test_with_blue_and_white_offerings_open_only_one_of_red_and_black_is_loaded():
    s = Scene(at="K10", dice="red black", offering_tiles="blue white", offerings_made="yellow")
    assert s.moves("load") == {"load red J9", "load black J9"}
    assert not s.play("load red J9").moves("load")


def test_hermes_and_the_one_time_cards_load_only_what_is_needed():
    statues = {"statues_raised": "red", "statues_aboard": "green"}
    assert Scene(at="I13", hermes=6, **statues).targets("hermes") == {"black", "pink", "blue", "yellow"}
    assert not Scene(at="I13", hermes=6, statues_raised="red blue", statues_aboard="green").moves("hermes")
    assert winning("warm-marble", **statues).moves() == {"stow yellow N1", "pass"}
    assert winning("cool-amphora", offerings_aboard="red").moves() == {"stow blue G4", "stow blue F7", "pass"}


def test_between_two_fitting_statue_islands_the_player_chooses():
    s = Scene(at="I12", dice="blue", statues_aboard="blue")
    assert s.moves("raise") == {"raise blue H11", "raise blue J12"}
    s.play("raise blue J12")
    assert ("blue" in s.table.free_sites["H11"], "blue" in s.table.free_sites["J12"]) == (True, False)


def test_a_building_site_is_used_once():
    builder = {"at": "I12", "dice": "blue", "statues_aboard": "blue"}
    s = Scene(**builder, yellow=builder).play("raise blue J12", "recruit nereide", *END)
    assert s.moves("raise") == {"raise blue H11"}


def test_you_can_build_on_your_island_after_a_rival_uncovers_it():
    s = Scene(at="K10", yellow={"at": "K10"}).play(*END, "explore yellow L10", "island red psi")
    assert (s.yellow.favor, s.red.shrine_tiles) == (4, 3)
    s.play(*END, "titan 1", "injury red", "injury red", "build yellow L10", "step ares")
    assert s.red.shrine_tiles == 2


def test_your_own_island_without_a_shrine_tile_gives_its_letter():
    for given in ({"shrine_islands": "phi omega"}, {"rules": "rulebook", "shrine_islands": ""}):
        s = Scene(at="K10", dice="yellow", **given).play("explore yellow L10", "island red psi")
        assert (s.red.favor, s.table.islands["L10"]["shrine"], s.acting) == (4, False, "red")


def test_a_reward_that_needs_a_choice_swallows_no_other():
    s = winning("sea-chart", equipment="altar").play("peek C9", "peek O5", "island blue sigma", "island blue phi")
    s.play("uncover C9", "step ares", "step ares", "step ares", "step hermes")  # three for Σ and one for the altar
    assert (s.red.ares, s.red.hermes, s.acting) == (5, 3, "red")


def test_the_god_just_used_does_not_climb_on_its_own_reward():
    for god, moves, steps in (
        ("artemis", ["artemis C9", "island blue sigma"], 3),
        ("artemis", ["artemis C9", "island red psi"], 1),
        ("ares", ["ares red K11", "take cornucopia", "display hymn", "oracle red"], 3),
    ):
        s = Scene(at="K10", equipment="altar", display="cornucopia", **{god: 6}).play(*moves)
        for _ in range(steps):
            assert s.targets("step") == set(GODS) - {god}
            s.play("step apollo")
        assert (s.red.gods[god], s.acting) == (0, "red")


def test_the_flat_keel_crosses_a_gap_between_tiles_and_zeus_space():
    assert Scene(at="G12", dice="green", equipment="flat-keel").can("sail green I12")
    assert Scene(at="H7", dice="black", equipment="flat-keel").can("sail black I11")


def test_the_flat_keel_never_stops_on_a_shallow():
    s = Scene(at="G12", dice="red", favor=9, equipment="flat-keel", companions="phoenix", poseidon=6)
    assert s.targets("sail") == s.targets("poseidon") == hexes("sea") - {"G12"}


def test_the_game_does_not_end_the_moment_someone_reaches_zeus():
    s = Scene(3, at="H8", done=True, dice="red").play("sail red H9")
    for name in ("red", "yellow", "green"):
        assert s.acting == name
        s.play(*END)
    assert s.game.winners == (0,)


def test_those_who_have_had_their_turn_get_no_more():
    s = Scene(3, turn="yellow", yellow={"at": "H8", "done": True}).play("sail red H9", *END, *END)
    assert (s.game.over, s.game.winners) == (True, (1,))


def test_the_game_goes_on_when_heroes_cancel_every_titan_injury():
    s = Scene(turn="yellow", companions="odysseus", yellow={"companions": "theseus"})
    s.play(*END, "titan 6", "injury red", "injury red", "injury black", "injury black", "favor")
    assert (s.red.injuries, s.yellow.injuries, s.game.round, s.acting) == ("", "green", 2, "red")


def test_a_look_is_not_shown_to_rivals():
    game = Scene(dice="red", face_down={"C9": "blue omega", "O5": "green sigma"}).game
    game.play("look red C9")
    game.play("peek O5")
    for seat, shown in ((0, True), (1, False), (None, False)):
        view = game.view(seat)
        sent = json.dumps([view.to_dict(), [event.to_dict() for event in view.history]])
        assert ("blue omega" in sent, "green sigma" in sent) == (shown, shown)


def test_undo_does_not_take_back_a_draw():
    s = Scene(dice="red")
    s.game.play("draw red")
    with pytest.raises(mythtable.IllegalMove):
        s.game.undo()
    assert s.red.cards in WHEEL
