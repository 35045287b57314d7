"""The manual's examples run, and the project stands on its own."""

import re
import shlex
from pathlib import Path

import pytest

import mythtable
from tests.cli.command import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in blocks(page, "python"):
        exec(block, names)
    if page.name == "openspiel.md":
        assert names["state"].is_terminal()
    elif page.name == "arena.md":
        assert isinstance(names["result"], mythtable.ArenaResult)
    elif page.name != "bots.md":  # the next test plays its bot
        assert isinstance(names["game"], mythtable.Game)


def test_the_first_bot_takes_20_lines_and_beats_chance(tmp_path):
    page = ROOT / "docs/bots.md"
    code, lines = blocks(page, "python")[0], blocks(page, "sh")[0].splitlines()
    (tmp_path / "mine.py").write_text(code)
    assert len(code.splitlines() + lines) <= 20
    arena, play = (run(tmp_path, *shlex.split(line, comments=True)[1:]) for line in lines)
    assert (arena.stderr, play.stderr, ": Eager" in play.words) == ("", "", True)
    assert float(re.search(r"Eager 90 ([\d.]+)%", arena.words)[1]) > 100 / 3


def test_the_arena_pages_commands_run(tmp_path):
    lines = blocks(ROOT / "docs/arena.md", "sh")[0].splitlines()
    assert [run(tmp_path, *shlex.split(line, comments=True)[1:]).returncode for line in lines] == [0] * len(lines)


def test_the_coach_pages_commands_run(tmp_path):
    play, review = (
        run(tmp_path, *shlex.split(line)[1:]) for line in blocks(ROOT / "docs/coach.md", "sh")[0].splitlines()
    )
    assert ("review game.json" in play.words, "Own errors" in review.words) == (True, True)


def test_the_terminal_pages_commands_run(tmp_path):
    lines = [line for block in blocks(ROOT / "docs/terminal.md", "sh") for line in block.splitlines()]
    assert len(lines) > 3
    for line in lines:
        done = run(tmp_path, *shlex.split(line, comments=True)[1:])
        assert (line, done.returncode, done.stderr) == (line, 0, "")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_python_page_names_the_whole_public_surface():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in mythtable.__all__ if not re.search(rf"`{name}\b", page)] == []
