"""A card with 0 copies stays in its deck's sheet, and takes no part in play."""

import pytest

import mythtable
from mythtable.balance.plan import Plan
from mythtable.registry import WORKSHOP
from tests.cli.command import run
from tests.gods.cards.sheets.test_sheets import CARDS, HEADER, ROWS, cards_of, sheet
from tests.gods.workshop.test_printing import document

IDEA = {"name": "Iris", "type": "Entity", "faith": None, "copies": 0, "tags": ["Envoy"], "text": "Flies?", "flavor": ""}
SHEET = sheet([HEADER, ["Iris", "entity", "", "0", "Envoy", "Flies?", ""], *ROWS]).encode()
DECK = {"name": "hera", "cards": [IDEA, *CARDS]}


def test_a_parked_card_keeps_its_place_even_unfinished():
    assert WORKSHOP.read("hera.csv", SHEET) == WORKSHOP.open(DECK) == DECK
    assert WORKSHOP.read_draft("hera.csv", SHEET)["draft"]["cards"][0]["copies"] == "0"


def test_it_is_in_no_game_balance_run_or_print():
    assert cards_of(DECK) == Plan.make([DECK]).decks[0]["cards"] == CARDS
    with document(DECK) as pdf:
        printed = "".join(page.get_textpage().get_text_range() for page in pdf)
    assert ("Peacock" in printed, "Iris" in printed) == (True, False)


def test_an_older_version_of_a_card_can_be_parked_under_the_same_name():
    deck = {"name": "hera", "cards": [CARDS[0] | {"copies": 0, "faith": 9}, *CARDS]}
    assert (WORKSHOP.open(deck), cards_of(deck)) == (deck, CARDS)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([CARDS[0] | {"copies": 0}, CARDS[1] | {"copies": 10}], "at least one Entity"),
        ([IDEA, CARDS[0]], "this one has 6"),
        ([IDEA, *CARDS, CARDS[2] | {"name": "Call", "text": "Each Envoy rival gets -1 Faith."}], "'Envoy'"),
    ],
)
def test_the_other_cards_cannot_count_on_it(cards, cause):
    with pytest.raises(mythtable.BadDeck, match=cause):
        WORKSHOP.open({"name": "hera", "cards": cards})


def test_the_commands_count_it_apart_and_copy_it(tmp_path):
    (tmp_path / "hera.csv").write_bytes(SHEET)
    summary = "10 cards, 3 different (Entity 6, Accessory 3, Spell 1), and 1 parked."
    assert summary in run(tmp_path, "deck", "new", "copy.xlsx", "--from", "hera.csv").words
    assert WORKSHOP.open(tmp_path / "copy.xlsx")["cards"] == DECK["cards"]
