"""built_in.json holds the built-in decks' texts as the grammar reads them. Run this module to write it."""

import json
import subprocess
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path

from mythtable.core.words import fold
from mythtable.gods.cards.deck import built_in
from mythtable.gods.cards.language import parser, reading
from mythtable.gods.cards.language.deck_words import COMMON_TAGS
from mythtable.gods.cards.language.effort import Effort

FILE = Path(reading.__file__).with_name("built_in.json")
DECKS = ("christian", "greek", "norse", "egyptian", "yoruba")
TAGS = frozenset(map(fold, COMMON_TAGS))  # no others, so that each text means the same in any deck


def as_data(node):
    if is_dataclass(node):
        said = (one.name for one in fields(node) if getattr(node, one.name) != one.default)
        return {"": type(node).__name__} | {name: as_data(getattr(node, name)) for name in said}
    return list(map(as_data, node)) if isinstance(node, tuple) else node


def read_afresh():
    texts = sorted({(card.type, card.text) for name in DECKS for card in built_in(name).cards if card.text})
    return [[kind, text, as_data(parser.read(text, kind, TAGS, "", frozenset(), Effort()))] for kind, text in texts]


def test_what_is_kept_is_what_the_grammar_reads():
    fresh = read_afresh()
    assert json.loads(FILE.read_bytes()) == fresh
    assert all(as_data(reading.paragraphs(text, kind, TAGS)) == faces for kind, text, faces in fresh)


def test_playing_the_built_in_decks_does_not_load_the_grammar():
    program = "import sys, mythtable; mythtable.new_game('gods', players=5); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], check=True, capture_output=True, text=True).stdout.split()
    assert reading.__name__ in loaded
    assert parser.__name__ not in loaded


if __name__ == "__main__":
    FILE.write_text("[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in read_afresh()) + "\n]\n")
