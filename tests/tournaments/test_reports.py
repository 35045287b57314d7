"""The files that a run leaves: CSV, records and the page."""

import csv
import json
import re
from collections import Counter
from html.parser import HTMLParser

import pytest

import mythtable
from mythtable.core.io.csv_text import defused
from mythtable.reports.charts import histogram
from tests.tournaments.bots import write_deck

ODD = '=<b>&"x"'


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def rows(folder):
    with (folder / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_csv_the_json_and_the_records_tell_of_the_same_games(home):
    result = mythtable.arena("gods", "novice,random,random", 6, seed=1, jobs=2, goal=3, out="run", records=True)
    assert json.loads((home / "run/result.json").read_text()) == result.to_dict()
    games = rows(home / "run")
    assert [int(row["game"]) for row in games] == [1, 2, 3, 4, 5, 6]
    wins = sum(float(row[f"win_{seat}"]) for row in games for seat in range(3) if row[f"bot_{seat}"] == "novice")
    assert wins == pytest.approx(result.to_dict()["bots"][0]["wins"])
    for row in games:
        path = home / f"run/records/game-{row['game']}.json"
        game = mythtable.load(path)
        assert (game.round, game.options["decks"]) == (int(row["rounds"]), [row[f"deck_{seat}"] for seat in range(3)])
        assert game.winners == tuple(seat for seat in range(3) if float(row[f"win_{seat}"]))
        assert "private" not in json.loads(path.read_text())
    mythtable.arena("gods", "novice,random,random", seed=1, goal=3, out="one", records=True, only=5)
    assert (home / "one/records/game-5.json").read_bytes() == (home / "run/records/game-5.json").read_bytes()


def test_users_text_is_never_a_formula_or_markup_and_the_page_needs_no_network(home):
    decks = [write_deck(home / f"{ODD}.csv"), "norse", "random"]
    with pytest.warns(UserWarning, match="forfeits"):
        mythtable.arena("gods", ["mine.py:Raises", "random", "random"], 3, seed=1, jobs=1, decks=decks, out="run")
    assert f"'{ODD}" in rows(home / "run")[0].values()
    text = (home / "run/report.html").read_text(encoding="utf-8")
    page = Page(text)
    assert ("<i>plan" in text, "<b>&" in text, "<i>plan</i>" in page.text, ODD in page.text) == (
        False,
        False,
        True,
        True,
    )
    assert ("svg" in page.tags, "script" in page.tags, re.search(r"https?:|url\(|@import", text)) == (True, False, None)
    assert all(link == "data:," or (home / "run" / link).is_file() for link in page.links)
    assert "forfeits/game-1-seat-0.json" in page.links


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " \r=1", "＝1"])
def test_a_formula_is_defused(text):
    assert (defused(text), defused(-1), defused("adept")) == (f"'{text}", -1, "adept")


def test_the_page_of_one_game_without_a_winner(home):
    page = Page(mythtable.arena("delphi", "random,random", 1, seed=1, jobs=1, max_rounds=1).to_html())
    assert all(words in page.text for words in ("No bot won a game", "Ships", "Bots by ship", "Time a decision"))
    assert page.links == ["data:,"]


@pytest.mark.parametrize("counts", [{1: 1}, {5: 3, 9: 1000}, {400: 1, 431: 2, 2600: 5}])
def test_a_histogram_holds_every_game_inside_its_frame(counts):
    chart = histogram(Counter(counts))
    assert sum(map(int, re.findall(r"rounds?: (\d+) game", chart))) == sum(counts.values())
    assert all(0 <= float(x) <= 100 for x in re.findall(r' x1?="([-\d.]+)%"', chart))
