"""What the manual points at exists, and it leaves out no page, command or flag."""

import re

import pytest

import mythtable
from mythtable.registry import GAMES
from tests.manual.generate import WRITERS, generated
from tests.manual.pages import MANUAL, PAGES, ROOT, anchors, links, spans, text_of
from tests.manual.shell import commands

FLAG = r"(?<![\w-])--[a-z][a-z-]*"
FOR_CONTRIBUTORS = ("architecture", "adding-a-game", "speed", "master-delphi", "master-gods")


def flags():
    parameters = [parameter for _, command in commands() for parameter in command.params]
    return {flag for one in parameters for flag in (*one.opts, *one.secondary_opts) if flag.startswith("--")}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_links_and_their_anchors_lead_somewhere():
    inner = [(page, link) for page in PAGES for link in links(page) if not link.startswith("https://")]
    assert len(inner) > 100
    assert [(page.name, link) for page, link in inner if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert {ROOT / link.partition("#")[0] for link in links(PAGES[0])} >= set(PAGES[1:])
    linked = {page.parent / link.partition("#")[0] for page in PAGES for link in links(page)}
    assert set((ROOT / "docs").iterdir()) - linked == set()


def test_every_command_and_flag_is_in_the_manual():
    manual = " ".join(" ".join(map(text_of, PAGES)).split())
    assert [name for name, _ in commands() if name not in manual] == []
    options = {f"--{option.name}".replace("_", "-") for rules in GAMES.values() for option in rules.options}
    assert flags() - options - set(re.findall(FLAG, manual)) == set()


def test_a_flag_that_stands_alone_is_real():
    scripts = " ".join(map(text_of, (ROOT / "benchmarks").glob("*.py")))
    real = {"--help", *flags(), *re.findall(r'add_argument\(\s*"(--[a-z-]+)"', scripts)}
    alone = [(page.name, span) for page in PAGES for span in spans(page) if span.startswith("--")]
    assert [(name, span) for name, span in alone if not real >= set(re.findall(FLAG, span))] == []


def test_the_files_and_folders_named_for_contributors_exist():
    roots = [ROOT, *(ROOT / "src/mythtable" / folder for folder in ("", "gods", "gods/cards"))]
    pages = [ROOT / "CONTRIBUTING.md", *(ROOT / f"docs/{name}.md" for name in FOR_CONTRIBUTORS)]
    paths = [span for page in pages for span in spans(page) if re.fullmatch(r"\w[\w/.-]*(/|\.(py|js|ts|lark))", span)]
    assert len(paths) > 50
    assert [path for path in paths if not any((root / path).exists() for root in roots)] == []


def test_the_pages_that_the_source_names_exist():
    files = [path for kind in ("py", "js", "ts") for path in (ROOT / "src").rglob(f"*.{kind}")]
    named = {page for path in files for page in re.findall(r"docs/[\w-]+\.md", text_of(path))}
    assert {page for page in named if (ROOT / page).is_file()} == named != set()


def test_the_python_reference_names_the_whole_public_surface():
    page = text_of(ROOT / "docs/python-reference.md")
    assert [name for name in mythtable.__all__ if f"### {name}\n" not in page] == []


@pytest.mark.parametrize("name", WRITERS)
def test_a_generated_page_is_up_to_date(name):
    assert text_of(ROOT / "docs" / name) == generated(name), "Run `python -m tests.manual.generate`."


def test_the_written_manual_stays_short():
    assert sum(len(text_of(page).split()) for page in MANUAL if page.name not in WRITERS) < 18_000
