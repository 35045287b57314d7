"""`adept` is the yardstick of every published figure, so its choices in Delphi and with the five decks never change."""

import pytest

import mythtable
from tests.checker.decks import DECKS
from tests.checker.playthrough import digest


def choices(name, options):
    game, bot, played = mythtable.new_game(name, seed=1, **options), mythtable.new_bot("adept", seed=1), []
    while not game.over:
        played.append(bot.choose(game.view(game.to_move)).text)
        game.play(played[-1])
    return digest(played)


@pytest.mark.parametrize(
    ("name", "options", "stored"),
    [
        ("delphi", {}, "0137cd5e9e6263dc"),
        (
            "delphi",
            {"players": 3, "ships": "draft", "map": "open", "rules": "rulebook", "tasks": 8},
            "65be4c1c5e7b2394",
        ),
        ("gods", {"decks": DECKS}, "3a42f5aff60f99c1"),
        ("gods", {"decks": ["christian", "greek", "norse", "egyptian", "yoruba"]}, "4b16d2ab9ffdc06d"),
    ],
)
def test_adept_chooses_as_it_always_has(name, options, stored):
    assert choices(name, options) == stored
