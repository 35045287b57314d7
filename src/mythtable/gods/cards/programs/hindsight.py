"""A condition reads the table as it is, so "already" and "was" cannot ask about what the card has just changed."""

import re
from collections.abc import Sequence
from typing import Final

from mythtable.core.messages import tr
from mythtable.gods.cards.language.mentions import terms
from mythtable.gods.cards.language.mistakes import misworded
from mythtable.gods.cards.programs import shorthand
from mythtable.gods.cards.statements import (
    CONSTANT,
    ON_PLAY,
    WHENEVER,
    Effect,
    ForEach,
    If,
    May,
    Modes,
    Paragraph,
    Repeat,
    Statements,
)
from mythtable.gods.cards.terms import Condition, Count

_LOOKS_BACK: Final = re.compile(
    r"\balready\b|\b(?:was|were)(?=(?:n.t| not)? (?:\d|(?:leading|trailing|winning|losing|ahead|behind|tied|level|"
    r"silenced(?! this way)|shielded|in|an?|at|no|more|less|fewer|higher|lower|greater|above|below|exactly|equal|"
    r"one|two|three|four|five|six|seven|eight|nine|ten)\b))",
    re.IGNORECASE,
)
_FAITH: Final = ("change", "set", "swap", "cleanse", "multiply", "gain-faith", "lose-faith")
_FOLLOWERS: Final = ("transfer", "collect", "sacrifice", "gain-followers", "lose-followers", "kill", "revive")
_CARDS: Final = ("draw", "discard", "discard-at-random", "send", "fetch", "fetch-from-deck", "fetch-from-discards")
_TABLE: Final = ("destroy", "return", "move", "spend")
# For each kind of condition or count, the verbs and events that change it.
_CHANGED_BY: Final[dict[str, tuple[str, ...]]] = {
    **dict.fromkeys(("lead", "trail", "level", "faith"), (*_FAITH, *_TABLE)),
    **dict.fromkeys(("hand", "deck", "discards"), _CARDS),
    **dict.fromkeys(("accessories", "cards"), _TABLE),
    "reserve": (*_FOLLOWERS, "convert", "steal"),
    "island": (*_FOLLOWERS, "convert", "summon", "kill-on-island"),
    "graveyard": (*_FOLLOWERS, "kill-on-island"),
    "counters": ("add-counters", "remove-counters"),
    "silenced": ("silence", "unsilence"),
    "shielded": ("shield", "expose"),
    "tag": ("grant-tag",),
}


def check(paragraphs: Sequence[Paragraph], gives_faith: bool) -> None:
    # A card's Constants, and an Accessory's own Faith, begin before its On Play.
    on_entering = _verbs([one for one in paragraphs if one.when == CONSTANT]) | ({"change"} if gives_faith else set())
    for paragraph in paragraphs:
        done = set(on_entering) if paragraph.when == ON_PLAY else set()
        done |= _verbs(shorthand.as_effects(paragraph.cost))
        if paragraph.when == WHENEVER:
            done |= {event.kind for event in paragraph.events}
        for sentence in paragraph.sentences:
            for word in _LOOKS_BACK.finditer(sentence.text):
                if paragraph.when == WHENEVER and paragraph.only_if:
                    _check_reading(paragraph.only_if, {event.kind for event in paragraph.events}, word[0])
                clause = re.split("[,.;:]", sentence.text[: word.start()])[-1]
                describes = not re.search(r"(?i)\b(if|unless)\b", clause)  # as in "each rival who was leading"
                _check_run(sentence.statements, done, word[0], describes)
            done |= _verbs(sentence.statements)
        if paragraph.when == ON_PLAY:
            on_entering = done


def _verbs(node: object) -> set[str]:
    return {one.verb for one in terms(node) if isinstance(one, Effect)}


def _check_run(statements: Statements, done: set[str], word: str, describes: bool) -> None:
    for one in statements:
        if describes and isinstance(one, Effect | ForEach | Repeat | May | Modes):
            told = one if isinstance(one, Effect) else one.times if isinstance(one, Repeat) else one.who
            _check_reading(told, done, word)
        if isinstance(one, If):
            _check_reading(one.condition, done, word)
        if isinstance(one, If | May):
            _check_run(one.then, done, word, describes)
            _check_run(one.otherwise, done, word, describes)
        elif isinstance(one, ForEach | Repeat):
            _check_run(one.body, done, word, describes)
        elif isinstance(one, Modes):
            for option in one.options:
                _check_run(option.statements, done, word, describes)
        done = done | _verbs(one)


def _check_reading(node: object, done: set[str], word: str) -> None:
    for one in terms(node):
        if isinstance(one, Condition | Count) and not done.isdisjoint(_CHANGED_BY.get(one.kind, ())):
            fault = tr(
                "'{word}' asks how things stood before a change. Test first, or say how they are now.", word=word
            )
            raise misworded(word, fault)
