"""Whether an unfinished text can still become one that is accepted. It tries the plainest ways to end the sentence."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Final

from mythtable.gods.cards import dead_text, parser
from mythtable.gods.cards.card import ACCESSORY, ENTITY, TYPES, CardType
from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.parser import Misworded

# Where the grammar leaves a choice, only these are tried, unless it allows none of them.
_CHOICES: Final = (
    (".", ":", ")", ","),
    ("summon", "SIGNED"),
    ("draw", "get", "'s", "hand", "discard"),
    ("opponent", "battler", "accessory"),
    ("your", "you", "each", "a"),
    ("have", "is", "prayed"),
    ("wearer", "winner"),
)
_SAMPLES: Final = {"NUMBER": "1", "SIGNED": "+1", "TAG": '"any"'}
_MOST_WORDS: Final = 20  # of an ending
_MOST_LETTERS: Final = 40_000  # read for one list of offers; after that an offer is trusted


class Endings:
    def __init__(self, tags: frozenset[str], card_type: str) -> None:
        self.tags = tags
        self._types = [one for one in TYPES if one == card_type] or TYPES
        self._letters = 0

    def exist(self, text: str, terminal: str, phrase: list[str]) -> bool:
        """After the text and a phrase that begins with this terminal. Earlier sentences' mistakes are passed over."""
        words = " ".join([_SAMPLES["TAG"], *phrase[1:]] if terminal == "TAG" else phrase)
        return any(self._exist(*_last_ability(text, card_type), words) for card_type in self._types)

    def _exist(self, text: str, role: CardType, words: str) -> bool:
        start = max(text.rfind("."), text.rfind("\n")) + 1
        if _refused_at(text[:start], role, self.tags) is None:
            return True
        text = f"{text} {words}"
        reader = parser.reader_after(text, self.tags)
        if reader is None:
            return True
        for ending in [""] if words.endswith(".") else _endings(reader, _MOST_WORDS):
            self._letters += len(text)
            if self._letters > _MOST_LETTERS:
                return True
            dead = _refused_at(f"{text} {ending}", role, self.tags)
            if dead is not None and dead <= start:
                return True
        return False


def _last_ability(text: str, card_type: CardType) -> tuple[str, CardType]:
    """The text from its last heading on, and the type of card that it then belongs to."""
    start = text.rfind(".", 0, max(0, text.rfind(":"))) + 1
    worn = card_type == ENTITY and re.search(r"\bas\s+an?\s+accessory\b", text[:start], re.IGNORECASE)
    return text[start:], ACCESSORY if worn else card_type


@lru_cache(maxsize=4096)
def _refused_at(text: str, card_type: CardType, tags: frozenset[str]) -> int | None:
    """Where the last sentence that does nothing ends, or 0. None if the text has no meaning at all."""
    try:
        mistakes = dead_text.in_text(text, card_type, *compile_text(text, card_type, tags))
    except Misworded:
        return None
    return max((mistake.span[1] for mistake in mistakes if mistake.span), default=0)


def _endings(reader: Any, most: int) -> Iterator[str]:
    accepted = parser.next_terminals(reader)
    names = {word: name for word, name in (parser.keywords() | {n: n for n in _SAMPLES}).items() if name in accepted}
    fitting = ([word for word in choices if word in names] for choices in _CHOICES)
    for word in next(filter(None, fitting), sorted(names)[:1]) if most else ():
        if word == ".":
            yield word
            return
        for rest in _endings(parser.after(reader, names[word]), most - 1):
            yield f"{_SAMPLES.get(word, word)} {rest}"
