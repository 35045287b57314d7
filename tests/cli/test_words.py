"""Every word of terminal play goes through the catalogue. What is typed, and the moves' texts, stay English."""

import io
import re
import sys
from pathlib import Path

import pytest
from rich.console import Console

import mythtable
from mythtable.cli import main
from mythtable.cli.terminal.advice import percent
from mythtable.cli.terminal.menu import offers
from mythtable.core.bot import LEVELS
from mythtable.core.language import reader_language
from mythtable.core.records.record import open_record
from mythtable.registry import GAMES, WORKSHOP
from tests.pseudo import with_plain_words

COMMANDS = ["play", "resume", "replay", "review", "deck", "check", "decks", "hint", "rules", "board", "undo", "quit"]
TYPED = [*COMMANDS, *GAMES, *LEVELS, *WORKSHOP.built_in, "mythtable", "game", "zzz", "short", "full", "mine.csv"]


@pytest.fixture
def plain_words(pseudo, tmp_path, monkeypatch, capsys):
    """Runs a command in this process, and returns the lines that bypassed the catalogue."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MYTHTABLE_COMMAND", "mythtable")
    monkeypatch.setattr("mythtable.cli.screen.console", lambda stderr=False: Console(width=2000, markup=False))

    def run(command, typed=(), known=()):
        monkeypatch.setattr(sys, "argv", ["mythtable", *command.split()])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit):
            main()
        shown = "".join(capsys.readouterr())
        assert re.search("[åéîöû]", shown)
        return with_plain_words(shown.splitlines(), *TYPED, *known)

    return run


def words_of_moves(path):
    """Of every move that was on offer in a saved game."""
    views = [game.view(game.to_move) for game in open_record(path, GAMES).moments() if not game.over]
    texts = [f"{move} {way.aim}" for view in views for offer in offers(view) for move, way in offer.ways]
    return set(re.findall("[A-Za-z]+", " ".join(texts)))


@pytest.mark.parametrize(("name", "players"), [("delphi", 2), ("gods", 3)])
@pytest.mark.slow
def test_playing_replaying_and_reviewing(plain_words, name, players):
    asides = ["help", "moves", "1?", "zzz", "hint", "hint 1", "log", "log zzz", "help zzz", "999", "undo", "save"]
    seats = ",".join(["me", *["random"] * (players - 1)])
    lines = plain_words(f"play {name} --seats {seats} --seed 2 --max-rounds 2 --save game", [*asides, *["1"] * 200])
    assert mythtable.load("game").over
    lines += plain_words("replay game") + plain_words("review game --jobs 1 --effort 0.05")
    cards = (card for deck in WORKSHOP.built_in for card in WORKSHOP.open(deck)["cards"])
    quoted = [part.strip() for card in cards for part in re.split(r"[.\n]", card["text"])]
    ships = "RY"  # two ships' initials, on one hex
    assert with_plain_words(lines, *TYPED, *words_of_moves(Path("game")), *quoted, ships) == []


def test_the_first_questions(plain_words):
    assert plain_words("play", ["zzz", "gods", "", "2", "", "", ""]) == []


def test_checking_a_deck(plain_words, tmp_path):
    assert plain_words("deck new mine.csv") + plain_words("deck check mine.csv") + plain_words("deck check zzz") == []
    (tmp_path / "mine.csv").write_text("name,type,faith,copies,text\nZ,Entity,zzz,10,")
    assert plain_words("deck check mine.csv", known=["faith"]) == []


@pytest.mark.parametrize(("language", "mark"), [("en", "."), ("pt-BR", ",")])
def test_a_hints_chance_has_the_readers_decimal_mark(language, mark):
    before = reader_language.set(language)
    shown = [percent(chance, 1) for chance in (0.549, 0.00001, 0.99999)]
    reader_language.reset(before)
    assert shown == [f"54{mark}9%", f"<0{mark}1%", f">99{mark}9%"]
