"""What can come next in a card's text.

The grammar takes hundreds of words at most places, so only the wording of the examples is offered. A phrase is offered
if the rest of some example, from that phrase on, would make the text one that is accepted.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from typing import Final, NamedTuple

from mythtable.core.io.json_fields import Data
from mythtable.core.words import fold, plain_marks
from mythtable.gods.cards import dead_text
from mythtable.gods.cards.compiler import compile_text
from mythtable.gods.cards.language import examples
from mythtable.gods.cards.language.deck_words import COMMON_TAGS
from mythtable.gods.cards.language.foreign_words import CAPITALISED
from mythtable.gods.cards.language.mistakes import Misworded
from mythtable.gods.cards.language.parser import expected_after
from mythtable.gods.cards.language.tokens import forms, singulars, split
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, TYPES, CardType
from mythtable.gods.text.legend import KEYWORDS

_MARKS: Final = (".", ",", ";", ":", ")", "'s")  # no space comes before them
_MOST_TAGS: Final = 40
_MOST_TRIES: Final = 4  # for one phrase
_MOST_LETTERS: Final = 9_000  # read for one list of offers; after that an offer is trusted
_MEANINGS: Final = {word.lower(): meaning for word, meaning in KEYWORDS.items()}
_PHRASE: Final = re.compile(
    r"""(?:On\ Play|Constant|Active|Victory|Defeat|At\ the\ end\ of\ the\ round|As\ an\ Accessory):|Active\ \(|\):
    |[+-]\d\ Faith|\d\ (?:card|Follower|(?:\w+\ )?counter)s?|a\ chosen|for\ each|up\ to|at\ (?:least|most|random)
    |equal\ to|First\ Player|discard\ pile|one\ or\ more|that\ many|(?:this|next|last)\ round|this\ way
    |[Yy]ou\ may|'s|[\w-]+|\S""",
    re.VERBOSE,
)
_OPENING: Final = ("", ".", ":", ",", ";", "and", "then", "or")
_PERSONS: Final = ("rival", "opponent", "player", "battler", "wearer", "winner")


class _Way(NamedTuple):
    """A place in an example: the kinds of the last words before it, and the text after its phrase."""

    before: tuple[str, ...]
    rest: str


def complete(text: str, tags: Collection[str], card_type: str = "") -> list[Data]:
    """For the text before the cursor: each phrase that fits, how many letters it replaces, and what it means.

    It is empty if the sentence has already gone wrong, and has no phrase that leads only to refused text.
    """
    plain = plain_marks(text)
    begun = re.search(r"(?:[+-]\d*|'?\w[\w-]*|')$", plain)
    start = begun.start() if begun else len(plain)
    offers = list(_offers(plain, start, tags, card_type))
    longer = [offer for offer in offers if begun and fold(offer["label"]) != fold(begun[0])]
    if begun and (not longer or len(longer) < len(offers)):
        offers = longer + list(_offers(plain, len(plain), tags, card_type))  # the word is whole, so go on from it
    return offers


def _offers(text: str, start: int, tags: Collection[str], card_type: str) -> Iterator[Data]:
    written, typed, folded = text[:start], fold(text[start:]), frozenset(map(fold, tags))
    sentence = re.split(r"[.\n]", written)[-1]
    expected, before = expected_after(sentence, folded), _kinds(sentence)
    trial = _Trial(written, folded, card_type)
    labels = []
    for phrase, ways in _ways().items():
        shown = [_quoted(tag) for tag in sorted(tags)[:_MOST_TAGS]] if phrase == "<tag>" else [phrase]
        shown = [label for label in shown if fold(label).lstrip('"').startswith(typed)]
        if (
            not shown
            or not _can_come(phrase, expected)
            or (phrase[-1] in ":(" and phrase[0].isupper() and sentence.strip())
        ):
            continue
        fitting = [way for way in ways if way.before[-1] == before[-1] or phrase in (".", ",") or typed]
        if phrase == "):" and not sentence.lstrip().lower().startswith("active ("):
            continue
        fitting.sort(key=lambda way: (-_shared(way.before, before), len(way.rest)))
        rests = list(dict.fromkeys(way.rest for way in fitting))[:_MOST_TRIES]
        if any(trial.accepts(f"{shown[0]}{rest}") for rest in rests):
            labels += [
                (0 if phrase[-1] in ":(" or phrase in _MARKS else 2 if phrase == "<tag>" else 1, one) for one in shown
            ]
    for _, label in sorted(set(labels), key=lambda pair: (pair[0], pair[1].lower().replace(":", " "))):
        yield _offer(text, start, label if sentence.strip() else label[:1].upper() + label[1:])


def _can_come(phrase: str, expected: set[str]) -> bool:
    first = split(phrase)[0].key
    return phrase in expected or (first.isdecimal() and "<number>" in expected) or not forms(first).isdisjoint(expected)


def _quoted(tag: str) -> str:
    return tag if re.fullmatch(r"\w+(-\w+)*", tag) else f'"{tag}"'


def _kinds(text: str) -> tuple[str, ...]:
    """Its last words, with those that the same words can follow made alike."""

    def kind(key: str) -> str:
        if key in _OPENING:
            return ""
        if key.isdecimal():
            return "1" if key == "1" else "2"
        if key == '"' or key.title() in COMMON_TAGS:
            return "<tag>"
        return "<person>" if key in _PERSONS else key.removesuffix("s") if singulars(key) else key

    return ("", *(kind(word.key) for word in split(text)))[-4:]


def _shared(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    return next((n for n, (a, b) in enumerate(zip(one[::-1], other[::-1], strict=False)) if a != b), len(one))


@cache
def _ways() -> dict[str, list[_Way]]:
    """For each phrase of the examples, the places where it stands."""
    ways = defaultdict(list)
    for sentence in (one for text in examples.texts() for one in re.findall(r"[^ .][^.]*\.", text)):
        for match in _PHRASE.finditer(sentence):
            phrase = match[0]
            if phrase in COMMON_TAGS:
                phrase = "<tag>"
            elif not match.start() and phrase[-1] not in ":(" and phrase.lower() not in CAPITALISED:
                phrase = phrase[0].lower() + phrase[1:]
            before = _kinds(sentence[: match.start()])
            for one in _with_other_numbers("a" if phrase == "an" else phrase):
                ways[one].append(_Way(before, sentence[match.end() :]))
    return ways


def _with_other_numbers(phrase: str) -> list[str]:
    if match := re.fullmatch(r"([+-]?)\d( Faith| card| Follower| counter)?s?", phrase):
        sign, noun = match[1], match[2] or ""
        return [f"{sign}{n}{noun}{'s' * (n > 1 and noun not in ('', ' Faith'))}" for n in (1, 2, 3)]
    return [phrase]


class _Trial:
    """Tries endings on the last ability of an unfinished text. Mistakes in earlier sentences are passed over."""

    def __init__(self, text: str, tags: frozenset[str], card_type: str) -> None:
        start = text.rfind(".", 0, max(0, text.rfind(":"))) + 1
        worn = re.search(r"\bas\s+an?\s+accessory\b", text[:start], re.IGNORECASE)
        types = [one for one in TYPES if one == card_type] or TYPES
        self._roles = list(dict.fromkeys(ACCESSORY if worn and one == ENTITY else one for one in types))
        self._text, self._tags, self._letters = text[start:], tags, 0

    def accepts(self, ending: str) -> bool:
        start = max(self._text.rfind("."), self._text.rfind("\n")) + 1
        whole = f"{self._text.rstrip(' ')}{' ' * (not ending.startswith(_MARKS))}{ending}"
        for role in self._roles:
            self._letters += len(whole)
            if self._letters > _MOST_LETTERS:
                return True
            spoilt = _refused_at(self._text[:start], role, self._tags) is None
            dead = _refused_at(whole[start:] if spoilt else whole, role, self._tags)
            if dead is not None and (spoilt or dead <= start):
                return True
        return False


@lru_cache(maxsize=4096)
def _refused_at(text: str, card_type: CardType, tags: frozenset[str]) -> int | None:
    """Where the last sentence that does nothing ends, or 0. None if the text has no meaning at all."""
    try:
        mistakes = dead_text.in_text(text, card_type, *compile_text(text, card_type, tags))
    except Misworded:
        return None
    return max((mistake.span[1] for mistake in mistakes if mistake.span), default=0)


def _offer(text: str, start: int, label: str) -> Data:
    kept, insert = text[:start], label
    if label.startswith(_MARKS):
        kept = kept.rstrip(" ")
    elif re.search(r"\b[Aa] $", kept) and label[0] in "AEIOUaeiou":
        kept, insert = kept[:-1], f"n {label}"
    elif kept and not kept.endswith((" ", "(", "\n")):
        insert = f" {label}"
    known = (meaning for word, meaning in _MEANINGS.items() if re.match(rf"{word}s?\b", label.lower()))
    insert += "" if label.endswith("(") else " "
    return {"label": label, "replaces": len(text) - len(kept), "text": insert, "meaning": next(known, "")}
