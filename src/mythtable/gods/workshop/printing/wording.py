"""A card's text as paragraphs with its keywords marked, as web/gods/card/wording.js has it."""

import re
from typing import Final

from mythtable.gods.cards.card import ACCESSORY, TYPES, Card
from mythtable.gods.text.legend import KEYWORDS

# Some words, and their role: when, gain, loss, verb, flavor or nothing.
Run = tuple[str, str]

_MARKED: Final = [word for word in KEYWORDS if word not in (*TYPES, "Faith", "opponent", "rival", "battler")]
_HEADING: Final = rf"(?:{'|'.join(word for word in _MARKED if word[0].isupper())})(?: ?\([^)]*\))?[:,]"
_VERB: Final = "|".join(word for word in _MARKED if word[0].islower())
_ROLES: Final = re.compile(
    rf"(?P<when>^{_HEADING})|(?P<gain>\+\d+\sFaith)|(?P<loss>−\d+\sFaith)|\b(?P<verb>(?:{_VERB})s?)\b", re.IGNORECASE
)


def paragraphs(card: Card) -> list[list[Run]]:
    """One for each ability, with true minus signs, and no line break after a number."""
    # A line break can stand for a full stop, so without one it must stay.
    lines = re.sub(r"(?<=[.,:])\n", " ", card.text).splitlines()
    texts = [f"{card.faith:+} Faith."] if card.type == ACCESSORY and card.faith else []
    texts += [text for line in lines for text in re.split(rf"(?<=\.) (?={_HEADING})", line, flags=re.IGNORECASE)]
    texts = [re.sub(r"-(?=\d)", "−", text) for text in texts]
    return [_runs(re.sub(r"(?<=\d) (?=Faith|card|Follower)", "\u00a0", text)) for text in texts]


def _runs(paragraph: str) -> list[Run]:
    runs, done = [], 0
    for match in _ROLES.finditer(paragraph):
        runs += [(paragraph[done : match.start()], ""), (match[0], match.lastgroup or "")]
        done = match.end()
    return [run for run in (*runs, (paragraph[done:], "")) if run[0]]
