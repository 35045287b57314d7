"""Reading a text a sentence at a time, and refusing what has no meaning or more than one."""

import importlib
import pkgutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, Final

from mythtable.core.errors import Mistake
from mythtable.core.messages import tr
from mythtable.core.words import fold, quote
from mythtable.gods.cards.language import abilities, actions, facts, nouns, sentences
from mythtable.gods.cards.language.abilities import layout
from mythtable.gods.cards.language.chart import Chart, TooInvolved
from mythtable.gods.cards.language.deck_words import Listed
from mythtable.gods.cards.language.effort import FOR_A_MISTAKE, Effort
from mythtable.gods.cards.language.foreign_words import explain, story, tag_with
from mythtable.gods.cards.language.grammar import by_first_word
from mythtable.gods.cards.language.missing_rules import missing_rule
from mythtable.gods.cards.language.mistakes import Meaningless, Misworded, misworded
from mythtable.gods.cards.language.paraphrases.search import in_other_words
from mythtable.gods.cards.language.scope import Scope, Source
from mythtable.gods.cards.language.terminals import chart_of
from mythtable.gods.cards.language.tokens import split, without_bullets
from mythtable.gods.cards.language.trees import found
from mythtable.gods.cards.statements import Faces, Modes
from mythtable.gods.cards.terms import CardType

# Each of their modules adds its wordings to the grammar.
for _package in (nouns, facts, actions, sentences, abilities):
    for _module in pkgutil.iter_modules(_package.__path__):
        importlib.import_module(f"{_package.__name__}.{_module.name}")

_MOST_MISTAKES: Final = 6  # in one text

_STOPS: Final = (".", ";")


def read(
    text: str, card_type: CardType, tags: Collection[str], name: str, deck: frozenset[Listed], effort: Effort
) -> Faces:
    source = Source(text, split(text), fold(name), deck)
    try:
        return _faces(source, card_type, tags, effort)
    except Misworded as refusal:
        # As in 0.1.0, a bullet may also begin a line in the middle of a sentence. Options need theirs.
        if len(words := without_bullets(source.words)) < len(source.words):
            with suppress(Misworded):
                if not found(faces := _faces(replace(source, words=words), card_type, tags, effort), Modes):
                    return faces
        return in_other_words(source, refusal, lambda other: _faces(other, card_type, tags, effort), tags, effort)


def _faces(source: Source, card_type: CardType, tags: Collection[str], effort: Effort) -> Faces:
    with _bounded(chart_of(source, tags), effort) as chart:
        scope = _read(chart, Scope(source, card_type), tags, effort)
        layout.close(scope)
    if scope.own is None:
        return scope.done, None
    if not scope.done:
        raise misworded("As an Accessory", tr("'{heading}' needs a sentence after it.", heading="As an Accessory"))
    return scope.own, scope.done


def check_words(text: str, tags: Collection[str], name: str, deck: frozenset[Listed], effort: Effort) -> None:
    """Refuse what the grammar does not fit, whatever it would mean."""
    _check_words(Source(text, split(text), fold(name), deck), tags, effort)


@contextmanager
def _bounded(chart: Chart, effort: Effort) -> Iterator[Chart]:
    try:
        yield chart
    except (TooInvolved, RecursionError):
        raise Misworded(Mistake(tr("This text is too involved to read. Use shorter sentences."))) from None
    finally:
        effort.steps += chart.steps


def _check_words(source: Source, tags: Collection[str], effort: Effort) -> None:
    with _bounded(chart_of(source, tags, thorough=True), effort) as chart:
        if mistakes := _misfits(source, chart, tags):
            effort.steps += FOR_A_MISTAKE * len(mistakes)
            raise Misworded(*mistakes)


def _misfits(source: Source, chart: Chart, tags: Collection[str]) -> list[Mistake]:
    words, start = source.words, 0
    mistakes: list[Mistake] = []
    while start < len(words) and len(mistakes) < _MOST_MISTAKES:
        end = next(iter(_ends_of_line(chart, source, start)), None)
        if end is None:
            place = max(start, chart.farthest())
            ends = {"."} if place in chart.ends("line", start) else set(by_first_word("line") if place == start else ())
            stops = (n for n in range(max(place, start + 1), len(words)) if words[n].key == "." or words[n].opens_line)
            end = next(stops, len(words))
            mistake = missing_rule(source, start, min(end + 1, len(words)))
            if not any(tag_with(word.key, tags) for word in words[place : place + 1]):
                mistake = mistake or story(source, start, end)
            mistakes.append(mistake or explain(source, place, chart.expected(place) | ends, tags))
        start = _past_stop(words, end)
    return mistakes


def _read(chart: Chart, scope: Scope, tags: Collection[str], effort: Effort) -> Scope:
    source, start = scope.source, 0
    while start < len(source.words):
        refusals = []
        for end in _ends_of_line(chart, source, start):
            try:
                scope = _meaning(chart, scope, start, end)
                break
            except Misworded as refusal:
                refusals.append(refusal)
        else:
            _check_words(source, tags, effort)
            first = refusals[0] if refusals else scope.at(start, len(source.words)).unfit()
            end = max(_ends_of_line(chart, source, start), default=start + 1)
            mistake = missing_rule(source, start, end) if isinstance(first, Meaningless) else None
            raise Meaningless(mistake) if mistake else first
        start = _past_stop(source.words, end)
    return scope


def expected_after(text: str, tags: Collection[str]) -> set[str]:
    """The words and <terminals> with which an unfinished sentence can go on, and "." if it can end."""
    source = Source(text, split(text), "", frozenset())
    chart, end = chart_of(source, tags, thorough=True), len(source.words)
    try:
        ends = chart.ends("line", 0)
    except (TooInvolved, RecursionError):
        return set()
    return (chart.expected(end) if end else set(by_first_word("line"))) | ({"."} if end and end in ends else set())


def _past_stop(words: Any, end: int) -> int:
    start = end
    while start < len(words) and (words[start].key in _STOPS or (start == end and words[start].key == ",")):
        start += 1
    return start


def _ends_of_line(chart: Chart, source: Source, start: int, look_ahead: bool = True) -> list[int]:
    """Where the sentence can end, likeliest first. A line break is a full stop unless the next line only goes on."""
    words = source.words

    def is_stop(end: int) -> bool:
        keys = [word.key for word in words[end : end + 3]]
        closed = (
            words[end - 1].key in (")", '"') and (words[end - 2].key == "." or source.text[words[end].start].isupper())
            if keys
            else False
        )
        return (
            not keys
            or keys[0] in (*_STOPS, "•")
            or words[end].opens_line
            or closed
            or (keys[0] == "," and keys[1:2] in (["otherwise"], ["else"], ["on"]))
            or keys[:3] in ([",", "and", "if"], [",", "but", "if"], [",", "and", "on"])
            or (keys[0] == "(" and end < len(words) and bool(chart.ends("rider", end)))
        )

    ends = sorted(end for end in chart.ends("line", start) if end > start and is_stop(end))
    for end in ends[:-1]:
        after = _past_stop(words, end)
        breaks = (
            after < len(words)
            and words[after].opens_line
            and (words[end].key == "." or words[after].key not in ("and", "then", "for", "up", "or"))
        )
        if breaks and look_ahead and _ends_of_line(chart, source, after, look_ahead=False):
            return [end, *(other for other in ends[::-1] if other != end)]
    return ends[::-1]


def _meaning(chart: Chart, scope: Scope, start: int, end: int) -> Scope:
    scope = scope.at(start, end)
    scope.begin_sentence(start)
    readings = chart.readings("line", start, end, scope)
    refusals = [one for one in chart.refusals if start < one[0][1] <= end]
    # What the nearest meaning of a pronoun is refused for must not be hidden by a farther one.
    if not readings or (readings[0].scope.guessed and any(has_a_reason for (has_a_reason, _), _ in refusals)):
        raise max(refusals, key=lambda one: one[0])[1]() if refusals else scope.unfit()
    best, *others = (one.scope for one in readings if one.doubt == readings[0].doubt)
    if objection := next((one.objection for one in (best, *others) if one.objection), None):
        raise Misworded(objection)
    if any(_outcome(one) != _outcome(best) for one in others):
        message = tr("{words} can be read in more than one way. Use shorter sentences.", words=quote(scope.typed()))
        raise scope.refusal(message)
    return best


def _outcome(scope: Scope) -> object:
    twin = scope.at(scope.start, scope.end)
    with suppress(Misworded):
        layout.close(twin)
    return twin.own, twin.done, twin.open
