"""Texts drawn at random from the grammar and idioms of 0.1.0 still mean what they did.

Each comes with a checksum of its meaning then. The file never changes.
"""

import json
import zlib
from dataclasses import fields, is_dataclass
from pathlib import Path

from mythtable.gods.cards.language.reading import paragraphs

RELEASED = json.loads(Path(__file__).with_name("released_texts.json").read_text(encoding="utf-8"))


def outline(node):
    """It leaves out the fields that are at their defaults, so that a new field changes nothing."""
    if is_dataclass(node):
        said = (one for one in fields(node) if one.compare and getattr(node, one.name) != one.default)
        return f"{type(node).__name__}({','.join(f'{one.name}={outline(getattr(node, one.name))}' for one in said)})"
    return f"[{','.join(map(outline, node))}]" if isinstance(node, tuple) else str(node)


def test_a_released_text_keeps_its_meaning():
    for card_type, text, checksum in RELEASED:
        meaning = outline(paragraphs(text, card_type, ("beast", "relic")))
        assert f"{zlib.crc32(meaning.encode()):08x}" == checksum, (text, meaning)
