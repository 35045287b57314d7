"""Extracts every message from the source.

python -m building.catalogues                updates locale/mythtable.pot, and each language's .po beside it
python -m building.catalogues pseudo FOLDER  writes the pseudo-language there, for MYTHTABLE_LOCALE
"""

import re
import string
import sys
from ast import literal_eval
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parents[1] / "src" / "mythtable"
TEMPLATE = SOURCE / "locale" / "mythtable.pot"
PSEUDO = "en-XA"

# Babel's own extractors miss a message that is among the facts of another.
_STRING = r'"{3}[^"]*(?:"(?!"")[^"]*)*"{3}' + r'|"(?:[^"\\\n]|\\.)*"' + r"|'(?:[^'\\\n]|\\.)*'"
_LITERAL = rf"(?:\s*(?:{_STRING}))+(?=\s*[,)])"
CALL = re.compile(
    rf"(?<!def )(?<!function )\b(?P<name>tr|trn|trNodes)\((?!template, facts\))"
    rf"(?P<one>{_LITERAL})?(?:,(?P<many>{_LITERAL}))?"
)
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")
_ACCENTS = str.maketrans(string.ascii_letters, "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")


def extract() -> Catalog:
    # A fixed date, so that the file changes only when a message does.
    found = Catalog(project="Mythtable", header_comment="", creation_date=datetime(2026, 1, 1, tzinfo=UTC), fuzzy=False)
    for path in sorted(path for path in SOURCE.rglob("*") if path.suffix in (".py", ".js")):
        source, place = path.read_text("utf-8"), path.relative_to(SOURCE).as_posix()
        for call in CALL.finditer(source):
            if not call["one"] or (call["name"] == "trn" and not call["many"]):
                raise ValueError(f"{place}: a template must be a literal, in {source[call.start() :][:60]!r}.")
            one = literal_eval(f"({call['one']})")
            entry = (one, literal_eval(f"({call['many']})")) if call["name"] == "trn" else one
            above = source[: call.start()].split("\n")[-3:-1]
            notes = [line.partition("Translators:")[2].strip() for line in above if "Translators:" in line]
            found.add(entry, locations=[(place, 0)], auto_comments=notes)
    return found


def as_bytes(catalogue: Catalog) -> bytes:
    write_po(file := BytesIO(), catalogue, width=120, include_lineno=False, ignore_obsolete=True)
    return file.getvalue()


def write_pseudo(folder: Path) -> None:
    """A language with no plain letter in it, so that any word which bypasses the catalogue stands out."""

    def accented(template: str) -> str:
        parts = _PLACEHOLDER.split(template)
        return "".join(part if place % 2 else part.translate(_ACCENTS) for place, part in enumerate(parts))

    pseudo = Catalog(locale="en", fuzzy=False)
    for message in extract():
        if message.id:
            words = accented(message.id) if isinstance(message.id, str) else tuple(map(accented, message.id))
            pseudo.add(message.id, words, locations=message.locations)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{PSEUDO.replace('-', '_')}.po").write_bytes(as_bytes(pseudo))


def update() -> None:
    template = extract()
    TEMPLATE.write_bytes(as_bytes(template))
    for path in TEMPLATE.parent.glob("*.po"):
        language = read_po(BytesIO(path.read_bytes()))
        language.update(template)
        path.write_bytes(as_bytes(language))


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            update()
        case ["pseudo", folder]:
            write_pseudo(Path(folder))
        case _:
            sys.exit(__doc__)
