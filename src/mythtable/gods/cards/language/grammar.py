"""The notation in which the folders here write the grammar, each wording beside its meaning.

    @rule("action", "silence/mute <target> [too]")
    def silence(s: Scope, target: Who) -> Statements: ...

In a pattern, `a/b` is either word, `(a b|c)` either phrase, and `[a]` may be left out. `<symbol>` or `<name:symbol>` is
a phrase whose meaning the function gets under that name. A name in capitals is a `synonyms` phrase, which carries no
meaning of its own. A backslash makes a mark literal. tokens.py says which forms of a word fit. No symbol may begin with
itself.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from itertools import count
from typing import Any, Final, TypeVar

Meaning = TypeVar("Meaning", bound=Callable[..., Any])

# The symbols that are found among a text's words before it is parsed.
TERMINALS: Final = ("number", "tag", "own_name", "other_name", "word", "reminded", "label", "option_name")
_PIECE: Final = re.compile(r"<[^>]+>|[][()|]|(?:\\.|[^][()|<\s])+")


class Part:
    """One of some words, or a symbol, or one of some sequences."""

    def __init__(
        self,
        words: frozenset[str] = frozenset(),
        symbol: str = "",
        name: str = "",
        ways: tuple[tuple["Part", ...], ...] = (),
    ) -> None:
        self.words, self.symbol, self.name, self.ways = words, symbol, name, ways

    @cached_property
    def first(self) -> frozenset[str]:
        """What it can begin with: a word, a <terminal>, or "" if it can be empty."""
        if not self.ways:
            return self.words or _first_of(self.symbol)
        found: frozenset[str] = frozenset()
        for way in self.ways:
            for part in way:
                if "" not in part.first:
                    found = found | part.first if found else part.first
                    break
                found |= part.first - {""}
            else:
                found |= {""}
        return found


class Rule:
    """Of two readings of a text, that with less `doubt` is taken. `given` are further arguments of the meaning."""

    def __init__(self, pattern: str, meaning: Callable[..., Any], doubt: int, given: Mapping[str, Any]) -> None:
        self.pattern, self.meaning, self.doubt, self.given = pattern, meaning, doubt, given
        self.number = next(_NUMBERS)

    @cached_property
    def part(self) -> Part:
        return _choice(iter(_PIECE.findall(self.pattern)))

    @cached_property
    def needs(self) -> tuple[frozenset[str], ...]:
        """A text that it fits has one word of each of these sets."""
        way, *others = self.part.ways
        return () if others else tuple(part.first for part in way[1:] if "" not in part.first)


_NUMBERS: Final = count()
RULES: Final[dict[str, list[Rule]]] = defaultdict(list)


def rule(symbol: str, *patterns: str, doubt: int = 0, **given: Any) -> Callable[[Meaning], Meaning]:
    def register(meaning: Meaning) -> Meaning:
        RULES[symbol] += [Rule(pattern, meaning, doubt, given) for pattern in patterns]
        return meaning

    return register


def table(symbol: str, meanings: Mapping[str, Any], doubt: int = 0) -> None:
    """Wordings that always mean the same."""
    for pattern, value in meanings.items():
        rule(symbol, pattern, doubt=doubt, value=value)(_itself)


def same(symbol: str, *patterns: str, doubt: int = 0) -> None:
    """Wordings that mean what their one phrase does."""
    rule(symbol, *patterns, doubt=doubt)(_itself)


def synonyms(**patterns: str) -> None:
    for symbol, pattern in patterns.items():
        table(symbol, {pattern: None})


def _itself(_scope: object, **parts: Any) -> Any:
    (value,) = parts.values()
    return value


def _choice(pieces: Iterator[str], optional: bool = False) -> Part:
    ways: list[list[Part]] = [[]]
    for piece in pieces:
        if piece in (")", "]"):
            break
        if piece == "|":
            ways.append([])
        elif piece in ("(", "["):
            ways[-1].append(_choice(pieces, optional=piece == "["))
        else:
            ways[-1].append(_single(piece))
    return Part(ways=(*map(tuple, ways), *[()] * optional))


@cache
def _single(piece: str) -> Part:
    if piece.startswith("<"):
        name, _, symbol = piece[1:-1].partition(":")
        return Part(symbol=symbol or name, name=name)
    if piece.isupper():
        return Part(symbol=piece)
    return Part(frozenset(word.replace("\\", "") for word in re.split(r"(?<!\\)/", piece)))


@cache
def by_first_word(symbol: str) -> dict[str, list[Rule]]:
    index = defaultdict(list)
    for one in () if symbol in TERMINALS else RULES[symbol]:
        for word in one.part.first:
            index[word].append(one)
    return dict(index)


@cache
def _first_of(symbol: str) -> frozenset[str]:
    if symbol in TERMINALS:
        return frozenset({f"<{symbol}>"})
    assert symbol in RULES, f"The grammar has no {symbol}."
    return frozenset().union(*(one.part.first for one in RULES[symbol]))


@cache
def vocabulary() -> frozenset[str]:
    patterns = " ".join(one.pattern for rules in RULES.values() for one in rules)
    return frozenset(re.findall(r"[a-z]+", re.sub("<[^>]+>", "", patterns)))
