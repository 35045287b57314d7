"""The numbers, tags and names among a text's words."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import chain, takewhile
from typing import Any, Final

from mythtable.core.words import fold
from mythtable.gods.cards.language.chart import Chart
from mythtable.gods.cards.language.deck_words import Listed
from mythtable.gods.cards.language.grammar import by_first_word, vocabulary
from mythtable.gods.cards.language.scope import Source
from mythtable.gods.cards.language.tokens import DASH, LARGEST_NUMBER, forms, number_of, singulars, split

_MOMENTS: Final = ("play", "reveal", "active", "victory", "defeat", "win", "loss", "round", "turn", "end", "start")
_NO_OPTIONS: Final = (
    *_MOMENTS,
    "constant",
    "heads",
    "tails",
    "odd",
    "even",
    "entity",
    "accessory",
    "spell",
    "otherwise",
)
# A name for an ability has none of these words.
_OF_A_RULE: Final = frozenset((
    *_NO_OPTIONS, "when", "whenever", "once", "at", "while", "as", "after", "before", "on", "upon", "each", "if",
    "you", "your", "this", "card", "faith", "follower", "rival", "opponent", "player", "wearer", "last", "die~",
    "unless", "death", "final", "only", "per", "cost", "use", "a", "first",
))  # fmt: skip
_SAYS_WHEN: Final = ("when", "whenever", "once", "at", "while", "as", "after", "on", "each", "twice")


def chart_of(source: Source, tags: Collection[str], thorough: bool = False) -> Chart:
    terminals: dict[tuple[str, int], dict[int, Any]] = {}
    for symbol, start, end, value in chain(_names(source, frozenset(tags)), _other_terminals(source)):
        terminals.setdefault((symbol, start), {}).setdefault(end, value)
    return Chart(source.words, terminals, thorough)


@lru_cache(maxsize=64)
def _by_first_word(names: frozenset[str]) -> dict[str, list[tuple[list[str], str]]]:
    index = defaultdict(list)
    for name in sorted(names):
        if keys := [word.key for word in split(name)]:
            index[keys[0]].append((keys, name))
    return dict(index)


@lru_cache(maxsize=64)
def _names_in(deck: frozenset[Listed]) -> frozenset[str]:
    return frozenset(card.name for card in deck)


def _names(source: Source, tags: frozenset[str]) -> Iterator[tuple[str, int, int, object]]:
    """Tags and the names of cards, which may have several words, be in the plural, or stand in quotation marks."""
    keys = [word.key for word in source.words]
    others = _names_in(source.deck)
    own = _short_names(source.name) | (_parts_of(source.name) - tags - others)
    known = {"tag": tags, "own_name": own, "other_name": others}
    for symbol, names in known.items():
        index = _by_first_word(names)
        for start, key in enumerate(keys):
            for first in (key, *singulars(key)):
                for wanted, name in index.get(first, ()):
                    end = start + len(wanted)
                    *head, last = keys[start:end]
                    if head == wanted[:-1] and wanted[-1] in (last, *singulars(last) * (symbol != "own_name")):
                        yield symbol, start, end, name
                        if symbol != "tag" and keys[start - 1 : start] == keys[end : end + 1] == ['"']:
                            yield symbol, start - 1, end + 1, name


def _other_terminals(source: Source) -> Iterator[tuple[str, int, int, object]]:
    words, options = source.words, _option_names(source)
    for start, word in enumerate(words):
        if (number := number_of(word.key)) is not None and number <= LARGEST_NUMBER:
            yield "number", start, start + 1, number
        elif word.key.isalpha():
            if start + 1 < len(words) and forms(words[start + 1].key) & {"counter", "token", "marker", "charge"}:
                yield "word", start, start + 1, word.key
            if "(" in [one.key for one in words[start + 1 : start + 3]] and word.key not in vocabulary():
                yield "reminded", start, start + 1, word.key
            if word.key in options:
                yield "option_name", start, start + 1, word.key
        if (not start or word.opens_line or words[start - 1].key == ".") and (end := _end_of_label(source, start)):
            yield "label", start, end, word.key
    quotes = [place for place, word in enumerate(words) if word.key == '"']
    for first, last in zip(quotes[::2], quotes[1::2], strict=False):
        if last > first + 1:
            yield "tag", first, last + 1, fold(source.text[words[first].end : words[last].start])


def _option_names(source: Source) -> set[str]:
    """Words that head a sentence after the text has listed them, as in "Choose sun or moon. Sun: ..."."""
    keys = [word.key for word in source.words]
    return {
        key
        for place, key in enumerate(keys[:-1])
        if keys[place + 1] in (":", DASH)
        and key in keys[:place]
        and key not in _NO_OPTIONS
        and (keys[place - 1] in (".", ";", "•") or source.words[place].opens_line)
    }


def _end_of_label(source: Source, start: int) -> int | None:
    """An ability may have a name, as in "Frozen Breath: when ...".

    A single word could be a keyword that says when it acts, so it is a name only if the ability says that itself.
    """
    keys = [word.key for word in source.words[start : start + 7]]
    size = next((n for n, key in enumerate(keys[:-1]) if key in (":", DASH)), 0)
    if not size or not all(key.isalpha() or key == "'s" for key in keys[:size]):
        return None
    fanciful = any(forms(key).isdisjoint(vocabulary()) for key in keys[:size])
    later = {word.key for word in takewhile(lambda word: word.key != ".", source.words[start + size :])}
    says_when = keys[size + 1] in _SAYS_WHEN or not later.isdisjoint(("while", "unless"))  # unlike "Dying wish: draw"
    if (
        size > 1
        and fanciful
        and says_when
        and _OF_A_RULE.isdisjoint(form for key in keys[:size] for form in forms(key))
    ):
        return start + size
    if not forms(keys[0]).isdisjoint(by_first_word("line")) or keys[size - 1] in _MOMENTS:
        return None  # it may be a cost or a trigger
    capitals = sum(source.text[word.start].isupper() for word in source.words[start : start + size])
    return start + size if capitals > 1 or (size == capitals and keys[size + 1] in _SAYS_WHEN) else None


def _parts_of(name: str) -> frozenset[str]:
    """ "Ame-no-Uzume, the Dancer" is also "Uzume"."""
    parts = re.split("[ -]", re.split(r",|:| of | the | - ", name.removeprefix("the "))[0])
    return frozenset(
        one for one in (parts[0], parts[-1]) if len(one) > 3 and one.isalpha() and forms(one).isdisjoint(vocabulary())
    )


def _short_names(name: str) -> frozenset[str]:
    """ "Thor, the Thunderer" is also "Thor". A word of the grammar never stands for a longer name."""
    whole = name.removeprefix("the ")
    short = {re.split(r",|:| of | the | - ", whole)[0], whole.partition(" ")[0], whole.rpartition(" ")[2]}
    short = {one for one in short if one == whole or forms(one).isdisjoint(vocabulary())}
    return frozenset(form for one in {whole, *short} if one for form in (one, f"the {one}"))
