"""The manual's pages, taken apart."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = [*MANUAL, ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md"]

_BLOCK = r"^(?P<indent> *)(?P<fence>```|~~~)(?P<language>[^\n]*)\n(?P<code>.*?)^ *(?P=fence)"
_SPAN = r"`(?P<span>[^`]+)`"
_COMMAND = re.compile(r"([A-Z_]+=\S+ )*(\./run\b|\.ci/\w|(mythtable|pip|python3?|dask|git|curl|npm|npx|pytest) )")


class Example(NamedTuple):
    language: str
    code: str  # of the shell's, one command
    saved_as: str = ""  # the file that the page tells its reader to put it in


def text_of(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return re.sub(_BLOCK, "", text_of(page), flags=re.MULTILINE | re.DOTALL)


def spans(page):
    return [" ".join(span.split()) for span in re.findall(_SPAN, prose(page))]


def examples(page):
    """Every block, and every command in a sentence or a table, in the order that a reader meets them."""
    text = text_of(page)
    for found in re.finditer(f"{_BLOCK}|{_SPAN}", text, re.MULTILINE | re.DOTALL):
        if found["span"]:
            if _COMMAND.match(span := " ".join(found["span"].split())):
                yield Example("sh", span)
            continue
        code = re.sub(f"(?m)^{found['indent']}", "", found["code"])
        if found["language"] == "sh":
            lines = code.replace("\\\n", "").splitlines()
            yield from (Example("sh", line) for line in lines if line.partition("#")[0].strip())
        else:
            name = re.search(r"as `([\w.-]+)`:\s*$", text[: found.start()])
            yield Example(found["language"], code, name[1] if name else "")


def links(page):
    return re.findall(r"\]\(([^)\s]+)\)", re.sub(_SPAN, "", prose(page)))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
