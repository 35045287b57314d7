"""From a card's text to its paragraphs.

The built-in decks' texts are kept as they were read, in built_in.json, so that a process which only plays those never
loads the grammar. `python -m tests.gods.cards.language.test_built_in` writes that file.
"""

import json
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from typing import Any

from mythtable.gods.cards import statements, terms
from mythtable.gods.cards.language.deck_words import Listed
from mythtable.gods.cards.language.effort import Effort
from mythtable.gods.cards.statements import Faces
from mythtable.gods.cards.terms import CardType


def paragraphs(
    text: str,
    card_type: CardType,
    tags: Collection[str],
    name: str = "",
    deck: frozenset[Listed] = frozenset(),
    effort: Effort | None = None,
) -> Faces:
    """A card's paragraphs, and those after "As an Accessory" if it says that.

    `tags` are the folded tags that it may name without quotation marks, and `deck` the cards that it may speak of.
    """
    if not text.strip():
        return (), None
    if kept := _built_in().get((card_type, text)):
        faces: Faces = _tree(kept)
        return faces
    from mythtable.gods.cards.language.parser import read  # see above

    return read(text, card_type, tags, name, deck, effort or Effort())


def check_words(text: str, tags: Collection[str], name: str, deck: frozenset[Listed], effort: Effort) -> None:
    """Refuse what the grammar does not fit, whatever it would mean."""
    from mythtable.gods.cards.language import parser  # see above

    parser.check_words(text, tags, name, deck, effort)


@cache
def _built_in() -> dict[tuple[str, str], Any]:
    rows = json.loads(files(__package__).joinpath("built_in.json").read_bytes())
    return {(card_type, text): faces for card_type, text, faces in rows}


def _tree(data: Any) -> Any:
    if isinstance(data, dict):
        kind = getattr(statements, data[""], None) or getattr(terms, data[""])
        return kind(**{field: _tree(value) for field, value in data.items() if field})
    return tuple(map(_tree, data)) if isinstance(data, list) else data
