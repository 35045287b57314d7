"""`mythtable deck`, and the mistakes that it lists."""

import json

import pytest

import mythtable
from mythtable.registry import WORKSHOP
from tests.cli.command import run

FAULTY = """\
name,type,faith,copies,tags,text
Lugh,Creature,five-ish,2,,On Play: drw 1 card. Victory: summon 1 Folower.
lugh,Entity,3,1,,Draw 1 card. Active: that rival gets -1 Faith.
"""


def test_every_mistake_is_listed_with_its_place_word_and_suggestion():
    with pytest.raises(mythtable.BadDeck) as refusal:
        WORKSHOP.read("bad.csv", FAULTY.encode())
    assert [(one.row, one.column, one.word, one.span, one.suggestion) for one in refusal.value.mistakes] == [
        (2, "type", "Creature", (0, 8), "Entity"),
        (2, "faith", "five-ish", (0, 8), ""),
        (2, "text", "drw", (9, 12), "draw"),
        (2, "text", "Folower", (39, 46), "Follower"),
        (3, "name", "lugh", (0, 4), ""),
        (3, "text", "that", (21, 25), ""),
        (None, "", "", None, ""),
    ]


def test_check_lists_them_all_for_people_and_for_programs(tmp_path):
    (tmp_path / "bad.csv").write_text(FAULTY + "".join(f"[b]{n},Spell,,1,,Win.\n" for n in range(30)))
    done, as_json = (run(tmp_path, "deck", "check", "bad.csv", *flags) for flags in ([], ["--json"]))
    assert (done.returncode, as_json.returncode) == (2, 2)
    assert all(words in done.stderr for words in ("Row 33, column text", "Did you mean 'draw'?", "has 36 mistakes"))
    assert json.loads(as_json.stdout)["mistakes"][2]["span"] == [9, 12]


def test_new_never_overwrites(tmp_path):
    (tmp_path / "mine.csv").write_text("precious")
    done = run(tmp_path, "deck", "new", "mine.csv")
    assert (done.returncode, (tmp_path / "mine.csv").read_text()) == (2, "precious")
    assert "already exists" in done.stderr


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("deck show grek", "Did you mean 'greek'?"),
        ("deck balance inca", "Did you mean 'inca.xlsx'?"),
        ("deck balance greek --bot mine.py:Eager", "mine.py."),
        ("balance inca.xlsx", "Did you mean 'deck balance'?"),
    ],
)
def test_a_near_miss_is_told_what_to_type(tmp_path, words, advice):
    (tmp_path / "inca.xlsx").touch()
    done = run(tmp_path, *words.split())
    assert (done.returncode, done.stderr.strip().endswith(advice)) == (2, True), done.stderr


def test_show_tells_an_entitys_faith_from_an_accessorys_change(tmp_path):
    (tmp_path / "mine.csv").write_bytes(WORKSHOP.write(WORKSHOP.starter(), "mine.csv"))
    words = run(tmp_path, "deck", "show", "mine.csv").words
    assert [part for part in ("Cú Chulainn", "Entity · Faith 5", "Accessory · Faith +3") if part not in words] == []


def test_check_names_the_rows_that_it_skipped(tmp_path):
    (tmp_path / "mine.csv").write_text("name,type,faith,copies,tags,text\nLugh,Entity,5,10,,\nTotal,,,10\n")
    note = "Not read as cards: row 3 ('Total, 10')."
    assert note in run(tmp_path, "deck", "check", "mine.csv").words
    assert json.loads(run(tmp_path, "deck", "check", "mine.csv", "--json").stdout) == {"mistakes": [], "skipped": note}


def test_check_names_a_column_that_is_not_used_even_among_mistakes(tmp_path):
    (tmp_path / "mine.csv").write_text("name,type,faith,copies,Traits,text\nLugh,Entity,5,9,God,\n")
    assert "Columns not used: 'Traits'." in run(tmp_path, "deck", "check", "mine.csv").stderr
