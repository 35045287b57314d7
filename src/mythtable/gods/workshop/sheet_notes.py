"""What a designer is told of a sheet, apart from its mistakes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Final

from mythtable.core.messages import joined, tr
from mythtable.core.words import fold, quote
from mythtable.gods.cards.rows import LONGEST, known_in, tags_in
from mythtable.gods.cards.sheets.reading import Sheet

_MOST_TAGS: Final = 5


def note_on(sheet: Sheet) -> str:
    return joined([sheet.skipped_note, *islice(_run_together([cells for _, cells in sheet.rows]), _MOST_TAGS)])


def _run_together(rows: Sequence[Mapping[str, str]]) -> Iterator[str]:
    """A note on each tag such as "God Storm" that a text about Gods would miss."""
    cells = dict.fromkeys(tags_in(row["tags"][: LONGEST["tags"]]) for row in rows)
    long = {tag: own for own in cells for tag in own if " " in tag}
    if not long:
        return
    known = known_in(rows).tags
    named = set(re.findall(r"\w+", " ".join(fold(row["text"][: LONGEST["text"]]) for row in rows)))
    for tag, own in long.items():
        for word in tag.split():
            key = fold(word)
            if key in known and key not in map(fold, own) and named & {key, f"{key}s", f"{key}es"}:
                yield tr(
                    "{tag} is one tag, so text that names {word} misses it. Put commas between tags.",
                    tag=quote(tag),
                    word=quote(word),
                )
                break
