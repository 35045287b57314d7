"""Reading a card's text: words, then grammar. What does not fit is refused, with what would."""

import re
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from typing import Any, Final

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedToken

from mythtable.core.words import did_you_mean, fold, series

LARGEST_NUMBER: Final = 99

# Any deck may name these tags, which the built-in decks share. It may also name its own.
COMMON_TAGS: Final = (
    *("Angel", "Beast", "Giant", "God", "Hero", "Monster", "Orisha", "Saint"),
    *("Armour", "Curse", "Relic", "Weapon"),
)

_WORD: Final = re.compile(r""""[^"\n]*"|'s\b|[+-] ?\d+(?![\w.,]\d|\w)|\d+[.,]\d+|\w+(?:-\w+)*|\S""")
_NUMBERS: Final = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PLAIN_FORMS: Final = {"an": "a", "are": "is", "has": "have", "entities": "entity", "accessories": "accessory"}
_DESCRIPTIONS: Final = {"NUMBER": "a number", "SIGNED": "a change such as +2", "TAG": "a tag", "$END": "the end"}
_CAPITALISED: Final = (
    *("accessory", "active", "constant", "defeat", "entity", "faith"),
    *("follower", "graveyard", "island", "spell", "victory"),
)


class Misworded(Exception):
    """Text outside the language. The message names the word at fault."""


@cache
def parser() -> Lark:
    grammar = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", maybe_placeholders=True)


@cache
def _keywords() -> dict[str, str]:
    """Each word of the grammar, and its terminal's name."""
    return {terminal.pattern.value: terminal.name for terminal in parser().terminals}


def parse(text: str, tags: Collection[str]) -> Tree[Token]:
    """The text's tree. `tags` are the folded tags that it may name without quotation marks."""
    words = list(_WORD.finditer(text))
    reader: Any = parser().parse_interactive("")
    for index, match in enumerate(words):
        word = match.group()
        if word == "," and index + 1 < len(words) and fold(words[index + 1].group()) in ("and", "then", "up"):
            continue
        new_line = index > 0 and "\n" in text[words[index - 1].end() : match.start()]
        if new_line and _token(word, reader.choices(), tags) is None and "DOT" in reader.choices():
            _feed(reader, Token("DOT", ".", words[index - 1].end()), ".", text, tags)
        token = _token(word, reader.choices(), tags)
        _feed(reader, Token(token[0], token[1], match.start()) if token else None, word, text[: match.start()], tags)
    if words and words[-1].group() != ".":
        _feed(reader, Token("DOT", ".", len(text)), "", text, tags)
    tree: Tree[Token] = _feed(reader, Token("$END", ""), "", text, tags)
    return tree


def _token(word: str, expected: Collection[str], tags: Collection[str]) -> tuple[str, str] | None:
    """The word as a terminal that could stand here."""
    key = fold(word)
    readings = []
    for form in (_PLAIN_FORMS.get(key, key), key.removesuffix("s")):
        if form in _keywords():
            readings.append((_keywords()[form], form))
    digits = key.lstrip("+- ")
    if key in _NUMBERS:
        readings.append(("NUMBER", str(_NUMBERS.index(key))))
    elif digits.isascii() and digits.isdigit():
        if len(digits) > 9 or int(digits) > LARGEST_NUMBER:
            raise Misworded(f"'{word[:20]}' is too large: numbers go up to {LARGEST_NUMBER}.")
        readings.append(("NUMBER" if key == digits else "SIGNED", key.replace(" ", "")))
    if key in tags or (len(key) > 2 and key[0] == key[-1] == '"'):
        readings.append(("TAG", key.strip('" ')))
    return next((reading for reading in readings if reading[0] in expected), None)


def _feed(reader: Any, token: Token | None, word: str, before: str, tags: Collection[str]) -> Any:
    if token is not None:
        try:
            return reader.feed_token(token)
        except UnexpectedToken:
            pass
    accepted = reader.accepts()
    words = [key.title() if key in _CAPITALISED else key for key, name in _keywords().items() if name in accepted]
    fitting = [f"'{key}'" for key in sorted(words, key=str.lower)]
    fitting += [description for name, description in _DESCRIPTIONS.items() if name in accepted]
    context = " ".join(before.split()[-4:])
    place = f"after '{context}'" if context else "at the start"
    fault = f"'{word[:40]}' does not fit {place}" if word else f"The text stops too soon, {place}"
    hint = did_you_mean(word, [*words, *(tag.title() for tag in tags if "TAG" in accepted)]) if word else ""
    if not hint and "TAG" in accepted and word.isalpha():
        hint = " A tag that no card of this deck has goes in quotation marks."
    raise Misworded(f"{fault}. What fits there: {series(fitting, 'or')}.{hint}")
