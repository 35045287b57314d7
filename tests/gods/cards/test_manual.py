"""The examples in the manual's page on writing a deck are real."""

import re
from pathlib import Path

import pytest

import mythtable
from mythtable.registry import WORKSHOP
from tests.gods.scene import BLESS, Scene, accessory, entity, new_game_with, spell

PAGE = (Path(__file__).parents[3] / "docs" / "cards.md").read_text(encoding="utf-8")
SHEET = re.search(r"```csv\n(.*?)```", PAGE, re.DOTALL)[1]
EXAMPLES = re.findall(r"`([A-Z+-][^`]*\.)`", PAGE.partition("## When it acts")[2])


def card_for(text):
    """The type of card that the example is meant for."""
    if "this entity" in text.lower() or text.startswith("As an Accessory"):
        return entity("Example", 1, text)
    return accessory("Example", text) if "wearer" in text else spell("Example", text)


def test_the_examples_are_found():
    assert len(EXAMPLES) > 15


@pytest.mark.parametrize("text", EXAMPLES)
def test_an_example_is_accepted(text):
    rows = WORKSHOP.open({"name": "Mine", "cards": [card_for(text), BLESS, entity("Filler", 1) | {"copies": 10}]})[
        "cards"
    ]
    assert rows[0]["text"] == text


def test_the_example_deck_can_be_played(tmp_path):
    path = tmp_path / "celtic.csv"
    path.write_text(SHEET, encoding="utf-8")
    scene = Scene(mythtable.new_game("gods", decks=[str(path), "greek", "norse"], seed=0))
    assert (scene.sees(0, 0)["name"], len(scene.hand(0) + scene.deck(0))) == ("Celtic", 10)


def test_every_tag_that_the_page_lists_as_shared_can_be_named():
    tags = re.search(r"share: ([^.]+)\.", PAGE)[1].split(", ")
    assert new_game_with(*(spell(tag, f"Each {tag} rival gets -1 Faith.") for tag in tags)).players == 3
