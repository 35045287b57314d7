"""Reading a card's text: words, then grammar. What does not fit is refused, with what would."""

import contextlib
import re
from collections.abc import Collection, Iterator
from copy import copy
from functools import cache
from importlib.resources import files
from typing import Any, Final

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedToken

from mythtable.core.errors import Mistake
from mythtable.core.messages import alternatives, joined, tr
from mythtable.core.words import quote
from mythtable.gods.cards.foreign_words import advise
from mythtable.gods.cards.idioms import in_plain_words
from mythtable.gods.cards.tokens import LINE_BREAK, NUMBERS, Word, split

LARGEST_NUMBER: Final = 99

# Any deck may name these tags, which the built-in decks share. It may also name its own.
COMMON_TAGS: Final = (
    *("Angel", "Beast", "Giant", "God", "Hero", "Monster", "Orisha", "Saint"),
    *("Armour", "Curse", "Relic", "Weapon"),
)

_MOST_MISTAKES: Final = 6  # in one text
_MOST_TAGS_SUGGESTED: Final = 300
_HEADINGS: Final = ("on play", "constant", "active", "victory", "defeat", "at the", "as a", "when")
_PLAIN_FORMS: Final = {"an": "a", "are": "is", "has": "have", "entities": "entity", "accessories": "accessory"}
_DESCRIPTIONS: Final = {
    "NUMBER": tr("a number"),
    "SIGNED": tr("a change such as +2"),
    "TAG": tr("a tag"),
    "$END": tr("the end"),
}
CAPITALISED: Final = (
    *("accessory", "active", "constant", "defeat", "entity", "faith"),
    *("follower", "graveyard", "island", "spell", "victory"),
)
_ACCEPTED: Final[dict[tuple[int, ...], set[str]]] = {}


class Misworded(Exception):
    """Text outside the language."""

    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(joined(one.message for one in mistakes))
        self.mistakes = list(mistakes)


def misworded(word: str, message: str) -> Misworded:
    return Misworded(Mistake(message, word=word))


class _Misfit(Exception):
    """The parser stopped at this word, or past the last."""

    def __init__(self, index: int, reader: Any) -> None:
        self.index, self.reader = index, reader


@cache
def parser() -> Lark:
    grammar = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", maybe_placeholders=True, propagate_positions=True)


@cache
def keywords() -> dict[str, str]:
    """Each word of the grammar, and its terminal's name."""
    return {terminal.pattern.value: terminal.name for terminal in parser().terminals}


def parse(text: str, tags: Collection[str]) -> Tree[Token]:
    """The text's tree. `tags` are the folded tags that it may name without quotation marks."""
    words = split(text)
    try:
        return _read(words, tags)  # as it stands first, so that no new idiom can change what a deck means
    except _Misfit:
        words = _reworded(words, tags)
    mistakes = list(_loose_lines(words, text))
    while words and len(mistakes) < _MOST_MISTAKES:
        try:
            tree = _read(words, tags)
        except _Misfit as misfit:
            mistakes.append(_explain(misfit, words, text, tags))
            stops = (n + 1 for n in range(misfit.index, len(words)) if words[n].key in (".", ":", LINE_BREAK))
            words = words[next(stops, len(words)) :]
            while words and words[0].key in (".", LINE_BREAK):
                words = words[1:]
        else:
            if not mistakes:
                return tree
            break
    raise Misworded(*mistakes or [Mistake(tr("It has no words."))])


def reader_after(text: str, tags: Collection[str]) -> Any:
    """The parser at the end of an unfinished text, or None. A mistake in an earlier sentence is passed over."""
    words = split(text)
    stops = [index + 1 for index, word in enumerate(words) if word.key in (".", ":", LINE_BREAK)]
    last = words[stops[-1] :] if stops else words
    for attempt in (words, _reworded(words, tags), last, _reworded(last, tags)):
        with contextlib.suppress(_Misfit):
            return _fed(attempt, tags)
    return None


def after(reader: Any, terminal: str) -> Any:
    """A copy of the parser that has read one more word."""
    twin = reader.copy(deepcopy_values=False)
    twin.parser_state.parse_conf = copy(twin.parser_state.parse_conf)
    twin.parser_state.parse_conf.callbacks = {}  # they would build on a tree that the original shares
    twin.feed_token(Token(terminal, ""))
    return twin


def _reworded(words: list[Word], tags: Collection[str]) -> list[Word]:
    return in_plain_words(words, {word.key for word in words if word.key in tags} - keywords().keys())


def _fed(words: list[Word], tags: Collection[str]) -> Any:
    reader: Any = parser().parse_interactive("")
    for index, word in enumerate(words):
        following = next((later.key for later in words[index + 1 : index + 3] if later.key != LINE_BREAK), "")
        if word.key == LINE_BREAK:
            if words[index - 1].key not in ".:" and _ends_sentence(next_terminals(reader), words[index + 1 :], tags):
                _feed(reader, _stop_after(words[:index]), index)
        elif word.key != "," or following not in ("and", "then", "up"):
            if (token := _token(word.key, reader.choices(), tags)) is not None:
                token.start_pos, token.end_pos = word.start, word.end
            _feed(reader, token, index)
    return reader


def _stop_after(words: list[Word]) -> Token:
    end = max((word.end for word in words), default=0)  # an idiom may have changed their order
    return Token("DOT", ".", start_pos=end, end_pos=end)


def _read(words: list[Word], tags: Collection[str]) -> Tree[Token]:
    reader = _fed(words, tags)
    if words and words[-1].key != ".":
        _feed(reader, _stop_after(words), len(words))
    tree: Tree[Token] = _feed(reader, Token("$END", ""), len(words))
    return tree


def next_terminals(reader: Any) -> set[str]:
    """The terminals that can come next. Lark finds them by trying each, so its answers are kept."""
    states = tuple(reader.parser_state.state_stack)
    if states not in _ACCEPTED:
        _ACCEPTED[states] = reader.accepts()
    return _ACCEPTED[states]


def _ends_sentence(accepted: Collection[str], rest: list[Word], tags: Collection[str]) -> bool:
    """Whether a line break stands for a full stop, and is not just where a long sentence was wrapped."""
    return "DOT" in accepted and bool(rest) and (_is_heading(rest) or _token(rest[0].key, accepted, tags) is None)


def _is_heading(words: list[Word]) -> bool:
    return " ".join(word.key for word in words[:2]).startswith(_HEADINGS)


def _loose_lines(words: list[Word], text: str) -> Iterator[Mistake]:
    """Here a heading holds until the next one; in the games that say "When ...", it ends with its line."""
    borrowed = False
    for index, word in enumerate(words[:-1]):
        borrowed = word.borrowed if word.key == ":" else borrowed
        if borrowed and word.key == LINE_BREAK and words[index - 1].key not in ",:":
            borrowed = False
            if not _is_heading(words[index + 1 :]):
                line = text[word.end :].partition(LINE_BREAK)[0]
                doubt = tr("{line} may or may not belong to the ability on the line above.", line=quote(line))
                advice = tr("Join the lines, or start this one with a heading such as 'Constant:'.")
                yield Mistake(joined([doubt, advice]), word=line, span=(word.end, word.end + len(line)))


def _token(key: str, expected: Collection[str], tags: Collection[str]) -> Token | None:
    """The word as a terminal that could stand here."""
    readings = []
    for form in (_PLAIN_FORMS.get(key, key), key.removesuffix("s")):
        if form in keywords():
            readings.append((keywords()[form], form))
    if key in NUMBERS:
        readings.append(("NUMBER", str(NUMBERS[key])))
    elif (size := _size(key)) is not None and size <= LARGEST_NUMBER:
        readings.append(("SIGNED" if key[0] in "+-" else "NUMBER", key.replace(" ", "")))
    if key in tags or (len(key) > 2 and key[0] == key[-1] == '"'):
        readings.append(("TAG", key.strip('" ')))
    return next((Token(*reading) for reading in readings if reading[0] in expected), None)


def _size(key: str) -> int | None:
    match = re.fullmatch("(?:[+-] ?)?([0-9]+)", key)
    return int(match[1]) if match else None


def _feed(reader: Any, token: Token | None, index: int) -> Any:
    if token is not None:
        try:
            return reader.feed_token(token)
        except UnexpectedToken:
            pass
    raise _Misfit(index, reader)


def _explain(misfit: _Misfit, words: list[Word], text: str, tags: Collection[str]) -> Mistake:
    key, start, end, _ = words[misfit.index] if misfit.index < len(words) else Word("", len(text), len(text))
    typed = text[start:end]
    if (_size(key) or 0) > LARGEST_NUMBER:
        message = tr("'{word}' is too large: numbers go up to {most}.", word=typed[:20], most=LARGEST_NUMBER)
        return Mistake(message, word=typed, span=(start, end))
    accepted = next_terminals(misfit.reader)
    keys = [word.title() if word in CAPITALISED else word for word, name in keywords().items() if name in accepted]
    keys.sort(key=str.lower)
    own = sorted(tag.title() for tag in tags) if "TAG" in accepted and len(tags) <= _MOST_TAGS_SUGGESTED else []
    before = words[misfit.index - 1].key if misfit.index else ""
    suggestion, hint = advise(before, key, [*keys, *own], "SIGNED" in accepted) if key else ("", "")
    if not hint and "TAG" in accepted and typed.isalpha():
        hint = tr("A tag that no card of this deck has goes in quotation marks.")
    if not (context := " ".join(text[:start].split()[-4:])):
        fault = tr("'{word}' does not fit at the start.", word=typed[:40])
    elif typed:
        fault = tr("'{word}' does not fit after '{context}'.", word=typed[:40], context=context)
    else:
        fault = tr("The text stops too soon, after '{context}'.", context=context)
    choices = [*(f"'{word}'" for word in keys), *(words for name, words in _DESCRIPTIONS.items() if name in accepted)]
    if "SILENCE" in accepted:  # an effect starts here, in any of some thirty ways
        choices = [tr("an effect, such as 'draw', 'destroy', 'a chosen rival gets' or '+2 Faith'")]
    brief = joined([fault, hint])
    message = joined([brief, tr("What fits there: {words}.", words=alternatives(choices))])
    return Mistake(message, word=typed, span=(start, end), suggestion=suggestion, fitting=(*keys, *own), brief=brief)
