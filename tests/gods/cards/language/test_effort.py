"""The bound on the work of reading a whole deck."""

import pytest

from mythtable.core.errors import BadDeck
from mythtable.gods.cards import deck, rows
from mythtable.gods.cards.language.effort import MOST_FOR_A_DECK
from mythtable.gods.cards.language.examples import texts
from tests.gods.cards.language.test_released_texts import RELEASED

TANGLED = "Destroy an Accessory" + " on a rival with an Accessory" * 19
NEW = "On Play: flip a coin. If heads, draw a card."


def cells(name, card_type, text):
    faith = "1" if card_type == "Entity" else ""
    return {"name": name, "type": card_type, "faith": faith, "copies": "1", "tags": "", "text": text, "flavor": ""}


def built(text, stored=False):
    return deck.build("x", [(n, cells(f"Card {n}", "Entity", text)) for n in range(1, 21)], "x", stored=stored)


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(rows, "MOST_FOR_A_DECK", 2_000)


@pytest.mark.parametrize("stored", [False, True])
def test_rows_past_the_budget_are_not_read(small_budget, stored):
    with pytest.raises(BadDeck, match="later ones were not read") as refused:
        built(TANGLED, stored)
    assert {mistake.row for mistake in refused.value.mistakes} == {1}


def test_sound_texts_count_even_when_they_are_remembered_but_not_in_a_stored_deck(small_budget):
    assert len(built(NEW, stored=True).cards) == 20
    with pytest.raises(BadDeck, match="later ones were not read"):
        built(NEW)


def test_released_texts_cost_nothing():
    budget, known = rows.Budget(), rows.known_in([])
    for card_type, text, _ in RELEASED[::4]:
        assert rows.RowReading(1, cells("Card", card_type, text), known, budget).card
    assert budget.steps_left == MOST_FOR_A_DECK


def test_a_full_deck_of_cards_with_two_abilities_fits():
    examples = [text for text in texts() if text.startswith("On Play:")]
    budget, known = rows.Budget(), rows.known_in([])
    for first, second in zip(examples[::2], examples[1::2], strict=False):
        rows.RowReading(1, cells("Card", "Entity", f"{first} {second}"), known, budget)
    assert 0 < (MOST_FOR_A_DECK - budget.steps_left) / (len(examples) // 2) * deck.MOST_CARDS < MOST_FOR_A_DECK
