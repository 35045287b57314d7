"""Finding the numbers on cards, and writing others in their places."""

import pytest

from mythtable.registry import WORKSHOP


def deck_with(**cells):
    card = {"name": "Agent 47", "type": "Accessory", "faith": None, "copies": 1, "tags": ["Tier 2"], "text": ""}
    return {"name": "mine", "cards": [card | cells]}


def changed(deck, column, *values):
    numbers = [number for number in WORKSHOP.numbers(deck) if number.column == column]
    wanted = {number: value for number, value in zip(numbers, values, strict=True) if value != number.value}
    return WORKSHOP.renumbered(deck, wanted)["cards"][0], [number.printed for number in wanted]


@pytest.mark.parametrize(
    ("text", "values", "new"),
    [
        (
            "+9 Faith for each rival, up to 2. You get -2 Faith.",
            (10, 1, 3),
            "+10 Faith for each rival, up to 1. You get -3 Faith.",
        ),
        ("Draw a card. Kill 2 Followers.", (2, 1), "Draw 2 cards. Kill 1 Follower."),
        ("Two rivals discard one card.", (1, 3), "One rival discard three cards."),
        ("If there are at least 2 Weapon Accessories, stop.", (1,), "If there is at least 1 Weapon Accessory, stop."),
        ("+1 Faith for each card.", (2,), "+2 Faith for each card."),
        (
            "Agent 47 rolls a 6-sided die, a d8. On 1-3, fetch a Tier 2 card and draw 1.",
            (2,),
            "Agent 47 rolls a 6-sided die, a d8. On 1-3, fetch a Tier 2 card and draw 2.",
        ),
    ],
)
def test_only_the_number_and_what_agrees_with_it_changes(text, values, new):
    deck = deck_with(text=text)
    assert changed(deck, "text", *values)[0] == deck_with(text=new)["cards"][0]
    assert deck == deck_with(text=text)


def test_a_curse_stays_a_curse_and_a_parked_card_has_no_numbers():
    assert changed(deck_with(faith=-2), "faith", 4)[0]["faith"] == -4
    assert WORKSHOP.numbers(deck_with(faith=2, copies=0)) == []


@pytest.mark.parametrize(
    ("text", "printed", "values", "new", "states"),
    [
        ("+2 Faith. Draw 3 cards.", "抽3张牌。+2", (3, 1), "抽1张牌。+3", ["follows", "follows"]),
        ("+2 Faith. Draw 2 cards.", "Compre 2 cartas. +2 de Fé.", (3, 2), None, ["stale"]),
        ("Draw 2 cards.", "Compre duas cartas.", (3,), None, ["stale"]),
        ("Draw 2 cards.", "", (3,), None, [None]),
    ],
)
def test_the_printed_text_follows_if_that_is_certain_and_is_otherwise_flagged(text, printed, values, new, states):
    card, found = changed(deck_with(text=text, printed=printed), "text", *values)
    assert (card["printed"], found) == (new or printed, states)


def test_a_printed_text_that_repeats_the_faith_is_flagged():
    assert changed(deck_with(faith=2, printed="+2 de Fé"), "faith", 3)[1] == ["stale"]


@pytest.mark.parametrize("name", WORKSHOP.built_in)
def test_every_digit_of_a_built_in_deck_can_be_raised(name):
    deck = WORKSHOP.open(name)
    numbers = WORKSHOP.numbers(deck)
    in_words = [one for one in numbers if one.column == "text" and deck["cards"][one.row]["text"][one.start] == "a"]
    wanted = {number: number.value + (number not in in_words) for number in numbers}
    raised = WORKSHOP.renumbered(deck, {number: value for number, value in wanted.items() if number not in in_words})
    assert [number.value for number in WORKSHOP.numbers(WORKSHOP.open(raised, kept=True))] == list(wanted.values())
