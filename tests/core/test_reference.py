"""The reference has every piece, and follows a table's options."""

import mythtable
from mythtable.core.words import fold
from mythtable.delphi.rules import components as box
from mythtable.delphi.text import keywords as delphi_keywords
from mythtable.delphi.text.names import MONSTER_NAMES
from mythtable.gods.text import keywords as gods_keywords


def chapters(name, **options):
    game = mythtable.new_game(name, seed=1, **options)
    return {chapter.title: chapter for chapter in game._rules.reference(game._setup)}


def texts(name, **options):
    return {
        article.name: article.text for chapter in chapters(name, **options).values() for article in chapter.articles
    }


def test_delphi_has_every_piece_by_name():
    names = " ".join(map(fold, texts("delphi")))
    pieces = (*box.GODS, *MONSTER_NAMES, *box.COMPANIONS, *box.EQUIPMENT, *box.SHIPS, *box.LETTERS)
    assert [piece for piece in pieces if fold(piece).replace("-", " ") not in names] == []


def test_delphi_follows_the_options():
    usual = texts("delphi")

    def changed(**options):
        return {name: text for name, text in texts("delphi", **options).items() if text != usual[name]}

    rulebook = changed(rules="rulebook")
    assert set(rulebook) == {"Shrines", "Injuries and recovery", "Salve"}
    assert "with 3 of a colour" in rulebook["Injuries and recovery"]
    assert "9 tasks" in changed(tasks=9)["The goal"]
    assert "row 1" in changed(players=4)["God steps"]
    assert "round 7" in changed(max_rounds=7)["The end, and ties"]


def test_the_card_game_has_the_decks_at_the_table_once_each(tmp_path):
    sheet = tmp_path / "celtic.csv"
    sheet.write_text("name,type,faith,copies,tags,text\nLugh,Entity,4,10,God,Victory: draw 1 card.\n")
    found = chapters("gods", decks=["norse", str(sheet), "norse"])
    assert [title for title in found if title.endswith("deck")] == ["Norse deck", "Celtic deck"]
    [lugh] = found["Celtic deck"].articles
    assert (lugh.name, lugh.text, lugh.note) == ("Lugh", "Victory: draw 1 card.", "Entity · 4 Faith · God · 10 copies")


def test_the_card_game_follows_the_options():
    found = texts("gods", goal=4, die=[2, 5, 5])
    assert "4 Followers" in found["The goal"]
    assert "2 or 5 Followers" in found["A round begins"]


def test_every_keyword_belongs_to_an_article():
    assert delphi_keywords.OTHER_WORDS.keys() <= texts("delphi").keys()
    assert gods_keywords.OTHER_WORDS.keys() <= texts("gods").keys()


def test_the_terminal_can_look_up_range_reach_and_the_draft():
    names = " ".join(mythtable.new_game("delphi", seed=1).view(0)._knowledge.glossary())
    assert all(word in names for word in ("range", "reach", "draft"))
