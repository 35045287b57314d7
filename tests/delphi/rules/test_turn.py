"""The injury check, consulting the Oracle and the Titan. Red ends a turn, and Yellow's begins."""

import pytest

from mythtable.delphi.rules.moves import PASS
from tests.delphi.scene import END, GODS, WHEEL, Scene


def yellows_turn(rules="summary", players=2, **yellow):
    return Scene(players, rules=rules, yellow=yellow).play(*END)


def titan(**given):
    return Scene(turn="yellow", **given).play(*END)


@pytest.mark.parametrize(
    ("injuries", "by_summary", "by_rulebook"),
    [
        ("red red", False, False),
        ("red red red", False, True),
        ("red red red red", True, True),
        ("red red pink pink blue", False, False),
        ("red red red pink pink", False, True),
        ("red black pink blue yellow green", True, True),
        ("red red pink pink blue blue green", True, True),
    ],
)
def test_which_injuries_force_a_recovery(injuries, by_summary, by_rulebook):
    assert (yellows_turn("summary", injuries=injuries).acting != "yellow") == by_summary
    assert (yellows_turn("rulebook", injuries=injuries).acting != "yellow") == by_rulebook


def test_a_recovery_discards_any_three_injuries_and_allows_nothing_else():
    s = yellows_turn(injuries="red red red red blue green", aphrodite=6, cards="red")
    choices = {"red red red", "red red blue", "red red green", "red blue green"}
    assert s.moves() == {f"recover {choice}" for choice in choices}
    s.play("recover red blue green")
    assert (s.yellow.injuries, sum(s.table.injury_discards.values())) == ("red red red", 3)


def test_a_recovery_ends_the_turn_without_a_roll():
    s = yellows_turn(players=3, injuries="red red red red blue", dice="blue blue green").play("recover red red red")
    assert (s.acting, s.yellow.dice) == ("green", "blue blue green")


def test_a_recovery_that_leaves_no_injuries_earns_nothing():
    s = yellows_turn("rulebook", players=3, injuries="red red red")
    assert (s.yellow.injuries, s.yellow.favor, s.acting) == ("", 0, "green")


@pytest.mark.parametrize(("rules", "favor"), [("summary", 1), ("rulebook", 2)])
def test_the_uninjured_take_favor(rules, favor):
    s = yellows_turn(rules, injuries="").play("favor")
    assert (s.yellow.favor, s.acting) == (favor, "yellow")


@pytest.mark.parametrize("rules", ["summary", "rulebook"])
def test_the_uninjured_may_take_a_god_step_instead(rules):
    s = yellows_turn(rules, injuries="", ares=6)
    assert s.moves() == {"favor", *(f"step {god}" for god in GODS if god != "ares")}
    s.play("step hermes")
    assert (s.yellow.hermes, s.yellow.favor, s.acting) == (3, 0, "yellow")


def test_healing_the_last_injury_earns_nothing_in_that_turn():
    s = Scene(dice="red", injuries="red").play("heal red")
    assert (s.red.favor, s.acting) == (0, "red")


def test_the_oracle_is_three_fair_dice():
    odds = {str(roll): chance * 216 for roll, chance in Scene().play("end").game.state.chance_outcomes()}
    assert odds == pytest.approx({roll: [1, 3, 6][len(set(roll.split()[1:])) - 1] for roll in odds})
    assert len(odds) == 56


def test_a_rival_may_step_one_god_of_a_rolled_colour():
    s = Scene(yellow=dict.fromkeys(GODS, 3)).play("end", "roll red blue blue")
    assert (s.who, s.moves()) == ("yellow", {"step aphrodite", "step poseidon", "pass"})
    s.play("step poseidon")
    assert (s.yellow.poseidon, s.yellow.aphrodite, s.acting) == (4, 3, "yellow")


def test_a_rival_may_pass_up_the_step():
    s = Scene(yellow={"ares": 3}).play("end", "roll black black black", "pass")
    assert (s.yellow.ares, s.acting) == (3, "yellow")


def test_gods_on_the_bottom_or_top_row_get_no_free_step():
    s = Scene(4, yellow={"aphrodite": 0, "ares": 6, "hermes": 1}).play("end", "roll red black pink")
    assert s.moves() == {"step hermes", "pass"}


def test_the_others_answer_in_turn_order_and_the_roller_not_at_all():
    up = {"ares": 2}
    s = Scene(4, turn="green", ares=2, yellow=up, green=up, blue=up).play("end", "roll black black black")
    for name in ("blue", "red", "yellow"):
        assert s.who == name
        s.play("step ares")
    assert (s.green.ares, s.acting) == (2, "blue")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_titan_comes_after_the_last_player_and_the_first_player_never_changes(players):
    safe = {name: {"shield": 1} for name in ("yellow", "green", "blue")[: players - 1]}
    s = Scene(players, shield=1, injuries="red", **safe)
    for number in (1, 2):
        for name in ("red", *safe):
            assert (s.game.round, s.acting) == (number, name)
            s.play(*END)
        assert s.odds() == {f"titan {roll}": 1 / 6 for roll in range(1, 7)}
        s.play("titan 1")


def test_the_last_roll_is_answered_before_the_titan():
    s = titan(hermes=3)
    assert s.can("step hermes")
    assert s.play("step hermes").can("titan 1")


def test_the_titan_comes_after_a_recovery_too():
    assert yellows_turn(injuries="red red red red blue").play("recover red red red").can("titan 1")


@pytest.mark.parametrize("roll", range(1, 6))
def test_the_titan_injures_those_whose_shield_is_below_the_roll(roll):
    s = titan(shield=roll - 1, yellow={"shield": roll}).play(f"titan {roll}", "injury pink")
    assert (s.red.injuries, s.yellow.injuries, s.acting) == ("pink", "green", "red")


def test_on_a_six_everyone_draws_exactly_two():
    s = titan(shield=5, yellow={"shield": 0}).play("titan 6", "injury red", "injury red", "injury blue", "injury blue")
    assert (s.red.injuries, s.yellow.injuries, s.acting) == ("red red", "blue blue green", "red")


def test_the_titans_injury_counts_at_the_next_check():
    s = titan(injuries="red red red blue", yellow={"shield": 1}).play("titan 1", "injury red")
    assert s.moves() == {"recover red red red", "recover red red blue"}


def test_an_empty_injury_deck_is_replaced_by_its_discards():
    s = titan(injury_deck="pink").play("titan 1")
    assert s.odds() == {"injury pink": 1}
    s.play("injury pink")
    assert s.odds() == {f"injury {colour}": (6 if colour in ("pink", "green") else 7) / 40 for colour in WHEEL}


def test_with_no_injury_card_anywhere_none_is_drawn():
    s = titan(injuries="red", yellow={"injuries": " ".join(WHEEL * 7).removeprefix("red")}).play("titan 6")
    assert (s.red.injuries, s.acting) == ("red", "red")


def test_a_state_names_an_answer_that_is_given_in_place_of_an_action():
    state = Scene().game.state.copy()
    with pytest.raises(ValueError, match="'pass' does not belong at this point of the game"):
        state.apply(PASS)
