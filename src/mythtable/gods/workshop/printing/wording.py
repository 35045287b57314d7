"""A card's text as paragraphs with its keywords marked, as web/gods/card/wording.js has it."""

import re
from typing import Final

from mythtable.core.language import ENGLISH, reader_language, worded
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.terms import ACCESSORY, TYPES
from mythtable.gods.text.legend import KEYWORDS
from mythtable.gods.text.reading.face import face_lines

# Some words, and their role: when, gain, loss, verb, flavor or nothing.
Run = tuple[str, str]

_MARKED: Final = [word for word in KEYWORDS if word not in (*TYPES, "Faith", "opponent", "rival", "battler")]
_OPENINGS: Final = (
    rf"(?:{'|'.join(word for word in _MARKED if word[0].isupper())})(?: ?\([^)]*\))?[:,]",
    # These are no keywords: what a trigger waits for, and any short heading or cost.
    r"(?:when(?:ever)?(?! you do)|each time|the (?:first|next) time) [^,.:]{1,70}[,:]",
    r"at the (?:start|beginning|end) of [^,.:]{1,70}[,:]",
    r"(?:to (?:play|cast) this|once (?:per|a|each)) [^,.:]{1,20}[,:]",
    r"(?!choose|then|if|otherwise)[a-z][^,.:;(]{1,24}(?:\([^)]*\))?:",
)
_HEADING: Final = f"(?:{'|'.join(_OPENINGS)})"
_VERB: Final = "|".join(word for word in _MARKED if word[0].islower())
_ROLES: Final = re.compile(
    rf"(?P<when>^{_HEADING})|(?P<gain>\+\d+\sFaith)|(?P<loss>−\d+\sFaith)|\b(?P<verb>(?:{_VERB})s?)\b", re.IGNORECASE
)
# In a designer's own words, whatever their language: a short opening that ends in a colon, and signed numbers.
_OWN_ROLES: Final = re.compile(r"(?P<when>^[^:：.。!?]{1,40}[:：](?![0-9]))|(?P<gain>\+[0-9]+)|(?P<loss>−[0-9]+)")


def paragraphs(card: Card) -> list[list[Run]]:
    """One for each ability or printed line, with true minus signs, and no line break after a number."""
    if card.printed or reader_language.get() != ENGLISH:
        lines = card.printed.splitlines() or worded(face_lines(card))
        return [_runs(re.sub(r"(?<![^ (:])-(?=[0-9])", "−", line), _OWN_ROLES) for line in lines]
    # A line break can stand for a full stop, so without one it must stay.
    lines = re.sub(r"(?<=[.,:])\n", " ", card.text).splitlines()
    texts = [f"{card.faith:+} Faith."] if card.type == ACCESSORY and card.faith else []
    texts += [text for line in lines for text in re.split(rf"(?<=\.) (?={_HEADING})", line, flags=re.IGNORECASE)]
    texts = [re.sub(r"-(?=\d)", "−", text) for text in texts]
    return [_runs(re.sub(r"(?<=\d) (?=Faith|card|Follower)", "\u00a0", text), _ROLES) for text in texts]


def _runs(paragraph: str, roles: re.Pattern[str]) -> list[Run]:
    runs, done = [], 0
    for match in roles.finditer(paragraph):
        runs += [(paragraph[done : match.start()], ""), (match[0], match.lastgroup or "")]
        done = match.end()
    return [run for run in (*runs, (paragraph[done:], "")) if run[0]]
