"""Extracts every message from the source.

python -m building.catalogues                updates locale/mythtable.pot, and each language's .po beside it
python -m building.catalogues pseudo FOLDER  writes the pseudo-language there, for MYTHTABLE_LOCALE
"""

import re
import string
import sys
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parents[1] / "src" / "mythtable"
TEMPLATE = SOURCE / "locale" / "mythtable.pot"
PSEUDO = "en-XA"

_METHODS = {".py": "python", ".js": "javascript"}
_KEYWORDS = {"tr": (1,), "trn": (1, 2), "trNodes": (1,)}
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")
_ACCENTS = str.maketrans(string.ascii_letters, "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")


def extract() -> Catalog:
    # A fixed date, so that the file changes only when a message does.
    found = Catalog(project="Mythtable", header_comment="", creation_date=datetime(2026, 1, 1, tzinfo=UTC), fuzzy=False)
    for path in sorted(path for path in SOURCE.rglob("*") if path.suffix in _METHODS):
        if not re.search(r"\btr(n|Nodes)?\(", path.read_text("utf-8")):
            continue
        options = {"parse_template_string": True, "jsx": False}
        for _, entry, notes, _ in extract_from_file(_METHODS[path.suffix], path, _KEYWORDS, ["Translators:"], options):
            found.add(entry, locations=[(path.relative_to(SOURCE).as_posix(), 0)], auto_comments=notes)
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
