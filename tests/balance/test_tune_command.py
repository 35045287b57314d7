"""`mythtable deck tune`, on made-up games."""

import csv
import json

import pytest
from typer.testing import CliRunner

from mythtable import BadDeck, BadOption
from mythtable.balance.tuning.order import Order
from mythtable.cli import app
from mythtable.core.io.csv_text import restored
from tests.balance import made_up_games

COLUMNS = ["name", "Artist", "type", "faith", "copies", "tags", "text", "printed"]


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [{column: restored(row[column]) for column in COLUMNS} for row in csv.DictReader(file)]


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Order, "play", made_up_games.play_set)
    parked = {"name": "Idea", "type": "Spell", "copies": 0, "tags": [], "text": "Something with 2 owls"}
    with (tmp_path / "mine.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
        writer.writeheader()
        for card in (parked, *made_up_games.too_strong()["cards"]):
            printed = "Com 30 de Fé, ganha mais por cada acessório." if card["name"] == "Herakles" else ""
            writer.writerow(card | {"tags": ", ".join(card["tags"]), "Artist": "Ada", "printed": printed})
    return tmp_path / "mine.csv"


def tune(*words):
    return CliRunner().invoke(app, ["deck", "tune", "mine.csv", "--seed", "1", "--jobs", "1", *words])


def test_the_new_file_differs_in_the_one_cell_that_is_listed(sheet):
    source, done = sheet.read_bytes(), tune("--out", "new.csv")
    assert (done.exit_code, sheet.read_bytes()) == (0, source)
    old, new = rows_of(sheet), rows_of(sheet.with_name("new.csv"))
    faith = new[4]["faith"]
    assert new == [row | {"faith": faith} if row["name"] == "Herakles" else row for row in old]
    said = " ".join(done.stdout.split())
    assert "1 change brings Mine within 3 points of fair." in said
    assert f"Herakles: Faith 30 becomes {faith} Effect: −2" in said
    assert "The printed text of Herakles may still show an old number." in said


def test_a_failure_says_so_and_writes_nothing_that_is_no_better(sheet):
    locks = [word for row in rows_of(sheet) if row["name"] != "Aegis" for word in ("--lock", row["name"].upper())]
    done = tune("--json", *locks)
    result = json.loads(done.stdout)
    assert (done.exit_code, result["fair"], result["changes"], result["file"]) == (1, False, [], None)
    assert list(sheet.parent.iterdir()) == [sheet]


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        (["--out", "mine.csv"], "already exists"),
        (["--out", "new.pdf"], ".xlsx"),
        (["--lock", "Heracles"], "Did you mean 'Herakles'"),
        (["--cluster", "tcp://127.0.0.1:1"], "not both"),
    ],
)
def test_a_bad_request_is_refused_before_any_game(sheet, monkeypatch, words, fault):
    monkeypatch.delattr(Order, "play")
    source, refusal = sheet.read_bytes(), tune(*words).exception
    assert isinstance(refusal, BadOption | BadDeck)
    assert fault in str(refusal)
    assert (list(sheet.parent.iterdir()), sheet.read_bytes()) == ([sheet], source)
