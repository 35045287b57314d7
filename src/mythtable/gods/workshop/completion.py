"""What can come next in a card's text. The words come from the parser, so they follow any change of the grammar."""

import re
from collections.abc import Collection, Iterator
from typing import Any, Final

from mythtable.core.io.json_fields import Data
from mythtable.core.words import fold, plain_marks
from mythtable.gods.cards import parser
from mythtable.gods.cards.tokens import LINE_BREAK, NUMBERS, split
from mythtable.gods.text.legend import KEYWORDS
from mythtable.gods.workshop.endings import Endings

_SAMPLES: Final = {"NUMBER": ("1", "2", "3"), "SIGNED": ("+1", "+2", "+3", "-1", "-2")}
_MARKS: Final = (".", ",", ":", ")", "'s")  # no space comes before them
_MOST_TAGS: Final = 40
# The grammar has every word in its plain form. These make it English again.
_PLURALS: Final = {"entity": "entities", "accessory": "accessories"} | {
    noun: f"{noun}s" for noun in ("card", "follower", "spell", "time", "rival", "battler", "opponent", "player")
}
_VERBS: Final = {"have": "has"} | {verb: f"{verb}s" for verb in ("get", "convert", "lead", "trail", "draw", "discard")}
_NO_SUBJECT: Final = ("", ".", ",", ":", "(", "and", "then", "may", "you", "your", "'s", "their", LINE_BREAK)
_TITLES: Final = (("on", "play"), ("first", "player"))
_MEANINGS: Final = {word.lower(): meaning for word, meaning in KEYWORDS.items()}


def complete(text: str, tags: Collection[str], card_type: str = "") -> list[Data]:
    """For the text before the cursor: each phrase that fits, how many letters it replaces, and what it means.

    It is empty if the sentence has already gone wrong, and has no phrase that leads only to refused text.
    """
    plain, endings = plain_marks(text), Endings(frozenset(map(fold, tags)), card_type)
    begun = re.search(r"(?:[+-]\d*|'?\w[\w-]*|')$", plain)
    start = begun.start() if begun else len(plain)
    offers = list(_offers(plain, start, tags, endings))
    if begun and not any(fold(offer["label"]) != fold(begun[0]) for offer in offers):
        offers = list(_offers(plain, len(plain), tags, endings))  # the word is whole, so go on from it
    return offers


def _offers(text: str, start: int, tags: Collection[str], endings: Endings) -> Iterator[Data]:
    reader, typed = parser.reader_after(text[:start], endings.tags), fold(text[start:])
    if reader is None:
        return
    if text[:start].rstrip(" ").endswith(LINE_BREAK) and "DOT" in parser.next_terminals(reader):
        reader = parser.after(reader, "DOT")
    before = [word.key for word in split(text[:start])]
    accepted = parser.next_terminals(reader)
    firsts = [(name, word) for word, name in parser.keywords().items() if name in accepted]
    firsts += [(name, word) for name, words in _SAMPLES.items() if name in accepted for word in words]
    firsts += [("TAG", tag) for tag in sorted(tags)[:_MOST_TAGS] if "TAG" in accepted]
    ranks: dict[str, int] = {}
    for name, word in firsts:
        for phrase in _phrases(reader, name, word):
            heading = phrase[-1] in (":", "(") or phrase[0] == "when"
            label = _spelled(before, phrase, tag=name == "TAG")
            if heading and before[-1:] == [":"]:
                continue  # a heading needs a sentence before the next one
            if fold(label).lstrip('"').startswith(typed) and endings.exist(text[:start], name, phrase):
                ranks.setdefault(label, 0 if heading or word in _MARKS else 2 if name == "TAG" else 1)
    for label in sorted(ranks, key=lambda label: (ranks[label], label.lower().replace(":", " "))):
        yield _offer(text, start, label)


def _phrases(reader: Any, name: str, word: str) -> Iterator[list[str]]:
    """The word, and all that must follow it."""
    phrase, reader = [word], parser.after(reader, name)
    following: Collection[str] = ()
    spelling = {name: word for word, name in parser.keywords().items()}
    while phrase[-1] not in (".", ":") and len(following := parser.next_terminals(reader)) == 1:
        [name] = following
        if name not in spelling:
            break
        phrase.append(spelling[name])
        reader = parser.after(reader, name)
    # A word that opens an ability is of little use without its colon.
    if phrase[-1] != ":" and "COLON" in following:
        yield [*phrase, ":"]
        if "LPAR" in following:
            yield [*phrase, "("]
    else:
        yield phrase


def _spelled(before: list[str], phrase: list[str], tag: bool) -> str:
    said, label = list(before), ""
    for place, word in enumerate(phrase):
        shown = _inflected(said, word)
        if tag and not place:
            shown = word if re.fullmatch(r"\w+(-\w+)*", word) and fold(word) not in parser.keywords() else f'"{word}"'
        elif word in parser.CAPITALISED or word == "first" or (*said[-1:], word) in _TITLES:
            shown = shown.title()
        label += shown if word in _MARKS else f" {shown}"
        said.append(word)
    label = re.sub(r"\ba (?=[AEIOUaeiou])", "an ", label.strip())
    opens = not before or before[-1] in (".", LINE_BREAK) or phrase[:2] == ["on", "play"]
    return label[:1].upper() + label[1:] if opens else label


def _inflected(said: list[str], word: str) -> str:
    earlier, last = ["", "", *said][-2:]
    if word == "is":
        return "are" if last in ("you", "there") else word
    if word in _VERBS:
        return word if last in _NO_SUBJECT else _VERBS[word]
    number = NUMBERS.get(last, int(last) if last.isdecimal() else 1)
    many = number != 1 or last in ("no", "most", "fewest") or earlier == "cannot"
    return _PLURALS.get(word, word) if many else word


def _offer(text: str, start: int, label: str) -> Data:
    kept, insert = text[:start], label
    if label.startswith(_MARKS):
        kept = kept.rstrip(" ")
    elif re.search(r"\b[Aa] $", kept) and label[0] in "AEIOUaeiou":
        kept, insert = kept[:-1], f"n {label}"
    elif kept and not kept.endswith((" ", "(", LINE_BREAK)):
        insert = f" {label}"
    known = (meaning for word, meaning in _MEANINGS.items() if re.match(rf"{word}s?\b", label.lower()))
    insert += "" if label.endswith("(") else " "
    return {"label": label, "replaces": len(text) - len(kept), "text": insert, "meaning": next(known, "")}
