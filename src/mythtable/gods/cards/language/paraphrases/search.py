"""Finding the paraphrase of a refused text that the grammar can read.

Each change keeps the meaning, and none is made to a text that can be read as it stands.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from mythtable.gods.cards.language.chart import TooInvolved
from mythtable.gods.cards.language.effort import FOR_PARAPHRASES, Effort
from mythtable.gods.cards.language.grammar import vocabulary
from mythtable.gods.cards.language.mistakes import Meaningless, Misworded
from mythtable.gods.cards.language.paraphrases.matching import Change, matches
from mythtable.gods.cards.language.paraphrases.phrases import CLAUSE_ORDER, PHRASES
from mythtable.gods.cards.language.paraphrases.words import NEEDLESS, UNDERSTOOD, other_words
from mythtable.gods.cards.language.scope import Source
from mythtable.gods.cards.language.terminals import chart_of
from mythtable.gods.cards.language.tokens import Word, forms
from mythtable.gods.cards.statements import Faces

_NEAR: Final = 2  # the grammar may go so many words past the one at fault


class _Attempt(NamedTuple):
    source: Source
    refusal: Misworded
    is_further: bool = True  # than the attempt that it came from
    guessed: int = -1  # where a word was last left out or put in. Two in one sentence could change its meaning.


def in_other_words(
    source: Source, refusal: Misworded, read: Callable[[Source], Faces], tags: Collection[str], effort: Effort
) -> Faces:
    """Change the sentence at fault for as long as that takes the reading further."""
    most = effort.steps + FOR_PARAPHRASES
    waiting, seen = [_Attempt(source, refusal)], set[tuple[Word, ...]]()
    while waiting and effort.steps <= most:
        last = waiting.pop(0)
        for change, is_sure in _changes(last):
            if effort.steps > most:
                raise refusal
            words = _changed(last.source.words, *change)
            if not words or words in seen:
                continue
            seen.add(words)
            other = replace(source, words=words)
            if not is_sure and not _fits(other, change[0], tags, effort):
                continue
            try:
                return read(other)
            except Misworded as fault:
                is_further = _reach(fault) > _reach(last.refusal)
                guessed = last.guessed if is_sure else last.source.words[change[0] - bool(change[0])].start
                attempt = _Attempt(other, fault, is_further, guessed)
                if is_further and is_sure:
                    if last.guessed < 0 and _is_beyond(fault, refusal, last.source.words[change[1] - 1].end):
                        refusal = fault
                    waiting[:0] = [attempt, last]
                    break
                if is_further or (is_sure and last.is_further):
                    waiting.append(attempt)
    raise refusal


def _fits(source: Source, at: int, tags: Collection[str], effort: Effort) -> bool:
    """Whether the grammar fits the sentence there. That is much quicker to find than a refusal."""
    start, end = _sentence_at(source.words, at)
    words = source.words[start:end]
    chart = chart_of(replace(source, words=words), tags)
    try:
        return any(start + n >= end or (start + n >= at and words[n].key in ".;(") for n in chart.ends("line", 0))
    except (TooInvolved, RecursionError):
        return False
    finally:
        effort.steps += chart.steps


def _reach(refusal: Misworded) -> tuple[bool, int, int]:
    """How far a reading came. Meaning is asked for only once all the words fit."""
    first = refusal.mistakes[0]
    return not first.brief, first.span[0] if first.span else 0, -len(refusal.mistakes)


def _is_beyond(new: Misworded, old: Misworded, changed_to: int) -> bool:
    """Whether it names a later fault, in words that the designer typed."""
    first = new.mistakes[0]
    return _reach(new) > _reach(old) and (not first.brief or (first.span or (0,))[0] >= changed_to)


def _changes(attempt: _Attempt) -> Iterator[tuple[Change, bool]]:
    """With whether the words call for each, or it is only worth a try."""
    words, first = attempt.source.words, attempt.refusal.mistakes[0]
    if first.fixes or not first.span:
        return
    at = next((n for n, word in enumerate(words) if word.end > first.span[0]), len(words))
    start, end = _sentence_at(words, at)
    for change in matches(PHRASES, words, start, end):
        yield change, True
    if not first.brief and not isinstance(attempt.refusal, Meaningless):
        return  # it is refused for what it means
    near = range(max(at - _NEAR, start), min(at + 1, end)) if first.brief else range(start, end)
    for place in sorted(range(start, end), key=lambda place: abs(place - at)):
        if place in near or forms(words[place].key).isdisjoint(vocabulary()):
            for other in other_words(words[place].key):
                yield (place, place + 1, other.split()), True
    if not attempt.is_further or attempt.guessed >= words[start].start:
        return
    for change in matches(CLAUSE_ORDER, words, start, end):
        yield change, False
    for place in reversed(near):
        if words[place].key in NEEDLESS:
            yield (place, place + 1, []), False
    for place in range(at, max(at - _NEAR, start), -1) if first.brief else ():
        for key in UNDERSTOOD:
            yield (place, place, [key]), False


def _sentence_at(words: Sequence[Word], at: int) -> tuple[int, int]:
    """Its words, with any brackets after it."""
    starts = [n for n, word in enumerate(words) if n and (word.opens_line or words[n - 1].key == ".")]
    starts = [n for n in starts if words[n].key not in '()"']
    return max((n for n in starts if n <= at), default=0), next((n for n in starts if n > at), len(words))


def _changed(words: Sequence[Word], start: int, end: int, keys: list[str]) -> tuple[Word, ...]:
    """A new word stands for all that was typed there, so that a question or a refusal can quote that."""
    opens_line = start < end and words[start].opens_line
    while start < end and keys and words[start].key == keys[0]:
        start, keys, opens_line = start + 1, keys[1:], False
    while start < end and keys and words[end - 1].key == keys[-1]:
        end, keys = end - 1, keys[:-1]
    if start < end:
        span = words[start].start, words[end - 1].end
    else:
        span = (words[start].start,) * 2 if start < len(words) else (words[-1].end,) * 2
    rest = [*(Word(key, *span) for key in keys), *words[end:]]
    if opens_line:
        rest = [
            word._replace(opens_line=not n or (word.opens_line and word.start > span[0])) for n, word in enumerate(rest)
        ]
    return (*words[:start], *rest)
