"""Decks that came as data are shared while they are in use, but only if they are the same in every cell."""

import copy
import gc
import weakref

import pytest

from mythtable.core.errors import BadDeck
from mythtable.core.io.json_fields import Field
from mythtable.gods.cards import deck


def opened(data, stored=True):
    return deck.from_data(Field(copy.deepcopy(data), "deck"), stored)


@pytest.fixture
def data():
    return deck.built_in("greek").to_dict() | {"name": "shared"}


def test_the_same_data_gives_one_deck_for_as_long_as_it_is_held(data):
    first = opened(data)
    assert opened(data) is first
    left = weakref.ref(first)
    del first
    gc.collect()
    assert left() is None


@pytest.mark.parametrize("cell", [{"copies": 9}, {"flavor": "Other"}, {"printed": "Other"}, {"name": "Other"}])
def test_a_deck_that_differs_in_one_cell_is_another(data, cell):
    first = opened(data)
    data["cards"][0] |= cell
    assert opened(data).to_dict() == data != first.to_dict()


def test_a_stored_deck_in_use_does_not_let_its_dead_text_pass_as_new(data):
    data["cards"].append({"name": "Idle", "type": "Entity", "faith": 1, "text": "Victory: +2 Faith."})
    held = opened(data)
    with pytest.raises(BadDeck, match="Row"):
        opened(data, stored=False)
    assert opened(data) is held
