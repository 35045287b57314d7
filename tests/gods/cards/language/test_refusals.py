"""Text outside the language is refused with the row, the word and what would fit. So is a deck that is not valid."""

import pytest

import mythtable
from tests.gods.scene import ANN, BLESS, SWORD, accessory, battle, casting, entity, new_game_with, spell


def complaint(*rows):
    with pytest.raises(mythtable.BadDeck) as refused:
        new_game_with(*rows)
    return str(refused.value)


@pytest.mark.parametrize(
    ("text", "word", "fitting"),
    [
        ("Smite a chosen rival.", "Smite", "'destroy'"),
        ("A chosen wizard gets -3 Faith.", "wizard", "'rival'"),
        ("+2 Strength.", "Strength", "'Faith'"),
        ("Draw many cards.", "many", "a number"),
        ("Draw 1.5 cards.", "1.5", "a number"),
        ("Kill 1 Follower on the beach.", "beach", "'Island'"),
        ("Fetch a card from your sleeve.", "sleeve", "'deck'"),
        ("Draw 1 card slowly.", "slowly", "'.'"),
        ("If you shine, draw 1 card.", "shine", "'lead'"),
    ],
)
def test_a_refusal_names_the_row_the_word_and_what_would_fit(text, word, fitting):
    fault, _, advice = complaint(BLESS, spell("Test", text)).partition("What fits there")
    assert "Row 2" in fault
    assert f"'{word}' does not fit" in fault
    assert fitting in advice


def test_a_files_rows_are_numbered_as_a_spreadsheet_shows_them(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text("name,type,faith,copies,tags,text\nLugh,Entity,5,10,,\nOops,Spell,,1,,Wibble.\n", encoding="utf-8")
    with pytest.raises(mythtable.BadDeck, match="Row 3, column text: 'Wibble'"):
        mythtable.new_game("gods", decks=[str(path), "greek", "norse"], seed=0)


def test_every_faulty_row_is_reported_at_once():
    message = complaint(spell("One", "Wibble."), BLESS, spell("Three", "Wobble."))
    assert [f"Row {number}" in message for number in (1, 2, 3)] == [True, False, True]


def test_a_misspelling_gets_a_suggestion():
    assert "Did you mean 'Follower'?" in complaint(spell("Test", "Summon 1 Folower."))


def test_text_that_stops_too_soon_is_refused():
    assert "stops too soon" in complaint(spell("Test", "Steal 1 Follower from"))


@pytest.mark.parametrize(
    ("row", "word"),
    [
        (entity("Test", 1, "Constant: if you lead, +1 Faith."), "lead"),
        (entity("Test", 1, "Constant: if you trail, +1 Faith."), "trail"),
        (entity("Test", 1, "Constant: set your Faith to 3."), "set"),
        (entity("Test", 1, "Constant: a chosen rival gets -1 Faith."), "chosen"),
        (entity("Test", 1, "Constant: you may shield this Entity."), "may"),
        (entity("Test", 1, "On Play: the wearer gets +1 Faith."), "wearer"),
        (entity("Test", 1, "Victory: Defeat: draw 1 card."), "Victory"),
        (entity("Test", 1, "Active (discard 1 card, discard 2 cards): +1 Faith."), "Active"),
        (accessory("Test", "As an Accessory: +1 Faith."), "As an Accessory"),
        (spell("Test", "That rival gets -1 Faith."), "that"),
        (spell("Test", "Swap Faith with each rival."), "swap"),
        (spell("Test", "Steal 1 Follower from you."), "you"),
        (spell("Test", "Move a chosen Accessory to each rival."), "move"),
        (spell("Test", "Return a chosen Accessory to your hand."), "your"),
        (spell("Test", "A chosen praying player gets -1 Faith."), "praying"),
        (spell("Test", "Draw 100 cards."), "100"),
        (spell("Test", "Fetch a Weapon Accessory from your deck."), "Weapon Accessory"),
    ],
    ids=lambda value: value["text"] if isinstance(value, dict) else "",
)
def test_grammatical_text_with_no_meaning_is_refused_too(row, word):
    message = complaint(row)
    assert "Row 1, column text" in message
    assert f"'{word}'" in message


def test_a_tag_must_be_common_or_the_decks_own_or_quoted():
    hunt = "Each {} rival gets -1 Faith."
    assert "quotation marks" in complaint(spell("Test", hunt.format("Druid")))
    druid = entity("Merlin", 4, tags="Druid")
    assert casting(hunt.format('"Druid"'), bob=druid).play("cast Test").faiths == [3, 3, 5]
    assert casting(hunt.format("druid"), ann=druid, bob=druid).play("cast Test").faiths == [4, 3, 5]


@pytest.mark.parametrize(
    "text",
    [
        "Summon 2 Followers and +1 Faith.",
        "summon two followers, then you get +1 faith",
        "On Play: Summon a Follower. Summon 1 Follower. Your Entity gets +1 Faith.",
        "Summon 2 Followers\n+1 Faith",
        "Summon 2 Followers. +2 Faith. −1 Faith.",
    ],
)
def test_ways_to_say_the_same(text):
    scene = casting(text).play("cast Test")
    assert (scene.island, scene.bonus(ANN)) == (2, 1)


def test_that_may_follow_chosen_in_one_clause():
    scene = battle([3, SWORD, spell("Envy", "A chosen rival gets -3 Faith for each Accessory on that rival.")], [9])
    assert scene.play("equip Sword on Bob", "cast Envy on Bob").faiths == [3, 8, 0]


def test_text_without_a_heading_is_constant_on_an_entity():
    crowd = entity("Crowd", 1, "+1 Faith for each Follower on the Island.")
    assert battle([crowd, spell("Call", "Summon 2 Followers.")]).play("cast Call").faiths[ANN] == 3


@pytest.mark.parametrize(
    ("row", "column"),
    [
        (entity("", 1), "name"),
        (entity("x" * 61, 1), "name"),
        (entity("Test", 1) | {"type": "Creature"}, "type"),
        (entity("Test", None), "faith"),
        (entity("Test", -1), "faith"),
        (entity("Test", 100), "faith"),
        (BLESS | {"faith": 2}, "faith"),
        (BLESS | {"copies": -1}, "copies"),
        (spell("Test", ""), "text"),
        (spell("Test", "+1 Faith. " * 61), "text"),
    ],
)
def test_a_bad_cell_is_refused_with_its_column(row, column):
    assert f"Row 1, column {column}" in complaint(row)


def test_a_deck_has_no_name_twice():
    assert "also in row 1" in complaint(BLESS, BLESS | {"name": "BLESS"})


@pytest.mark.parametrize(
    ("row", "cause"), [(entity("Lugh", 1) | {"copies": 9}, "this one has 9"), (BLESS | {"copies": 10}, "one Entity")]
)
def test_a_deck_has_ten_cards_and_an_entity(row, cause):
    with pytest.raises(mythtable.BadDeck, match=cause):
        mythtable.new_game("gods", decks=[{"name": "Ann", "cards": [row]}, "greek", "norse"], seed=0)
