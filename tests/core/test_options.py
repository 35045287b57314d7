"""A wrong game, bot or option names what is allowed."""

import pytest

import mythtable
from mythtable.registry import GAMES


def test_the_defaults():
    delphi = {"players": 2, "rules": "summary", "map": "compact", "ships": "random", "tasks": 12, "max_rounds": None}
    assert mythtable.new_game("delphi").options == delphi
    gods = mythtable.new_game("gods").options
    assert len(set(gods.pop("decks"))) == 3
    assert gods == {"players": 3, "goal": 10, "first": None, "die": [1, 1, 2, 2, 3, 3], "max_rounds": 100}


def test_options_may_be_typed_as_text():
    delphi = mythtable.new_game("delphi", players="3", rules=" Rulebook ", tasks=9.0).options
    assert (delphi["players"], delphi["rules"], delphi["tasks"]) == (3, "rulebook", 9)
    gods = mythtable.new_game("gods", decks="Greek, norse,greek,yoruba", die="1, 2").options
    assert (gods["players"], gods["decks"], gods["die"]) == (4, ["greek", "norse", "greek", "yoruba"], [1, 2])


def test_a_game_s_options_start_another_like_it(name):
    options = mythtable.new_game(name, players=4).options
    assert mythtable.new_game(name, **options).options == options


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("delfi", {}, "Choose delphi or gods. Did you mean 'delphi'"),
        (None, {}, "Choose delphi or gods"),
        ("delphi", {"players": 5}, "from 2 to 4, not 5"),
        ("delphi", {"players": 2.5}, "from 2 to 4, not 2.5"),
        ("delphi", {"players": float("nan")}, "from 2 to 4, not nan"),
        ("delphi", {"players": "two"}, "from 2 to 4, not 'two'"),
        ("delphi", {"players": 10**5000}, "from 2 to 4, not a huge number"),
        ("delphi", {"max_rounds": True}, "from 1 to 1000000, not True"),
        ("delphi", {"max_rounds": 0}, "from 1 to 1000000, not 0"),
        ("delphi", {"rules": "house"}, "summary or rulebook, not 'house'"),
        ("delphi", {"map": 1}, "compact or open, not 1"),
        ("delphi", {"ships": ["draft"]}, "random or draft"),
        ("delphi", {"tasks": 7}, "from 8 to 12"),
        ("delphi", {"task": 8}, "has no option 'task'.* ships, tasks and max_rounds. Did you mean 'tasks'"),
        ("delphi", {"seed": "x"}, "A seed is a whole number"),
        ("gods", {"players": 2}, "from 3 to 5"),
        ("gods", {"first": 3}, "from 0 to 2, not 3"),
        ("gods", {"goal": 0}, "from 1 to 99"),
        ("gods", {"die": []}, "1 to 100 numbers from 0 to 99"),
        ("gods", {"die": (1, -1)}, "from 0 to 99, not 1,-1"),
        ("gods", {"decks": "greek"}, "3 to 5 decks.*christian, greek"),
        ("gods", {"decks": [1, 2, 3]}, "3 to 5 decks"),
        ("gods", {"decks": "greek,norse,greak"}, "no deck 'greak'.*Did you mean 'greek'"),
        ("gods", {"decks": "greek,norse,greek", "players": 4}, "4 players, but 3 decks"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_option_names_the_allowed_values(name, options, message):
    with pytest.raises(mythtable.BadOption, match=message):
        mythtable.new_game(name, **options)


@pytest.mark.parametrize("level", ["adapt", "", None, ["adept"]])
def test_a_wrong_bot_names_the_bots(level):
    with pytest.raises(mythtable.BadOption, match=r"Choose random, novice.* adept"):
        mythtable.new_bot(level)


@pytest.mark.parametrize(
    ("name", "effort", "spelled"),
    [
        ("master", 0.25, "master@0.25"),
        ("master@.250", None, "master@0.25"),
        ("master@1.0", None, "master"),
        ("master", 10, "master@10"),
    ],
)
def test_an_effort_is_part_of_the_name(name, effort, spelled):
    assert mythtable.new_bot(name, effort=effort).name == spelled


@pytest.mark.parametrize(
    ("name", "effort", "message"),
    [
        *[("master", effort, "from 0.01 to 16") for effort in (0, 17, "1", True, float("nan"), 10**400)],
        *[(f"master@{effort}", None, "from 0.01 to 16") for effort in ("", "0", "nan", "1@1", "-1")],
        ("adept", 2, "Only master"),
        ("adept@2", None, "Only master"),
        ("master@2", 2, "once"),
    ],
)
def test_a_wrong_effort_says_why(name, effort, message):
    with pytest.raises(mythtable.BadOption, match=message):
        mythtable.new_bot(name, effort=effort)


def test_what_an_option_means_is_a_sentence():
    options = [option for game in GAMES.values() for option in game.options]
    meanings = [one.meaning for option in options for one in (option, *option.choices)]
    assert [meaning for meaning in meanings if not meaning.endswith(".")] == []
