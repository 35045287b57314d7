"""Each page is followed from top to bottom, in a folder of its own. An example that nothing here follows fails."""

import json
import re
import shlex

import pytest

import mythtable
from mythtable.registry import WORKSHOP
from tests.cli.command import run
from tests.manual import shell
from tests.manual.pages import PAGES, ROOT, examples
from tests.server.harness import ok, running

# The sheets that a page takes its reader to have.
SHEETS = {"balance.md": ["celtic.xlsx", "celtic-old.xlsx"], "printing.md": ["celtic.xlsx"]}
# Blocks that are not run, by page and language.
LEFT_OUT = {
    ("hosting.md", "nginx"): "tests/web/test_nginx.py runs it.",
    ("python-reference.md", "pycon"): "tests/core/test_docstrings.py runs them where they are written.",
}


def send(request, folder):
    start, _, body = request.partition("\n\n")
    with running(folder / "tables.db") as site:
        ok(site.call(*start.split(), body=json.loads(body)))


def follow(page, folder):
    for sheet in SHEETS.get(page.name, ()):
        (folder / sheet).write_bytes(WORKSHOP.write(WORKSHOP.starter(), sheet))
    names = {"mythtable": mythtable} if page.name == "python-reference.md" else {}  # as that page says
    for language, code, saved_as in examples(page):
        if saved_as:
            (folder / saved_as).write_text(code, encoding="utf-8")
        try:
            if language == "python":
                exec(code, names)
            elif language == "sh":
                shell.follow(code, folder)
            elif language == "csv":
                WORKSHOP.read("example.csv", code.encode())
            elif language == "http":
                send(code, folder)
            else:
                assert (page.name, language) in LEFT_OUT, "No test follows this block. Run it, or give a reason."
        except (Exception, SystemExit) as fault:
            raise AssertionError(f"{page.name}: {code}") from fault


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
@pytest.mark.slow
def test_a_page_can_be_followed(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(page, tmp_path)


@pytest.mark.parametrize(
    "text",
    [
        "```toml\nplayers = 3\n```",
        "```\nmythtable play gods\n```",
        "- First:\n\n  ```python\n  1 / 0\n  ```",
        "```csv\nname,type\n```",
        "```sh\nmake cards\n```",
        "```sh\nmythtable deck show missing.csv\n```",
        "Run `mythtable deck\nshuffle`.",
        "Run `mythtable arena gods --bots BOTS --games none`.",
        "Run `mythtable arena gods --bots BOTS --cluster ADDRESS --workers 2`.",
        "Run `./run bench engine --lap 3`.",
        "Run `.ci/postgres ./run bench nothing`.",
        "Run `pip install '.[gym]'`.",
    ],
)
def test_a_wrong_or_unknown_example_fails(text, tmp_path):
    page = tmp_path / "new.md"
    page.write_text(text)
    with pytest.raises(AssertionError, match=r"new\.md"):
        follow(page, tmp_path)


@pytest.mark.slow
def test_the_first_bot_takes_20_lines_and_beats_chance(tmp_path):
    bot, arena, *_ = examples(ROOT / "docs/bots.md")
    (tmp_path / bot.saved_as).write_text(bot.code)
    assert len(f"{bot.code}{arena.code}".splitlines()) <= 20
    done = run(tmp_path, *shlex.split(arena.code, comments=True)[1:], "--jobs", "1")
    assert float(re.search(r"Eager 90 ([\d.]+)%", done.words)[1]) > 100 / 3
