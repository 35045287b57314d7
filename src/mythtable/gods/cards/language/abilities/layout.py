"""Beginning, extending and ending a paragraph."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mythtable.core.messages import tr
from mythtable.gods.cards.language.abilities.finishing import finished
from mythtable.gods.cards.language.mistakes import Unfit, misworded
from mythtable.gods.cards.language.scope import THIS, Reach, Scope
from mythtable.gods.cards.statements import ACTIVE, CONSTANT, Paragraph, Sentence, Statements
from mythtable.gods.cards.terms import ACCESSORY, SPELL


def close(s: Scope) -> None:
    if s.open is None:
        return
    if not s.open.sentences:
        raise misworded(s.open.when, tr("'{heading}' needs a sentence after it.", heading=s.open.when))
    s.done += finished(s, s.open)
    s.open, s.x = None, None


def begin(s: Scope, paragraph: Paragraph, reach: Reach = "heading", keep_mentions: bool = False) -> None:
    if s.open and not s.open.sentences and s.open.when in (CONSTANT, paragraph.when) and reach != "heading":
        s.open = None  # as in "Constant: when you win, ..."
    close(s)
    s.open, s.reach = paragraph, reach
    # Cards that are described, and not chosen, stay the same in every ability. So do a card's own counters.
    own_counters = s.peek("counters") and s.peek("counters").card in (None, THIS)
    kept = {topic: one for topic, one in s.mentions.items() if topic in ("counted", own_counters and "counters")}
    s.forget(s.start if keep_mentions else s.end)
    s.mentions = s.mentions | kept
    s.begin_sentence(s.end)
    s.last_change = s.tested = None
    s.number_was_open, s.number_is_lost = s.number_was_open and keep_mentions, False


def turn_over(s: Scope) -> None:
    """Go on to what the Entity does as an Accessory."""
    close(s)
    s.own, s.done, s.role = s.done, (), ACCESSORY
    s.forget(s.end)
    s.begin_sentence(s.end)


def require(s: Scope, paragraph: Paragraph) -> None:
    of_an_ability = s.role != SPELL or (s.open and s.open.when == ACTIVE)
    if of_an_ability and not paragraph.events and {"use", "activate"} & set(s.said()[:4]):
        raise Unfit
    if s.open and s.open.when == CONSTANT and not s.open.sentences:
        s.open = None  # the heading was that of this rule
    s.done += (paragraph,)


def sentence(s: Scope, statements: Statements) -> Sentence:
    end = s.end + (s.key(s.end) == ".")
    return Sentence(statements, " ".join(s.typed(s.start, end).split()), s.span(s.start, end))


def change_last(s: Scope, change: Callable[[Statements], Statements], index: int = -1) -> None:
    """Let this sentence be part of an earlier one."""
    if not s.open or not s.open.sentences:
        raise Unfit
    sentences = list(s.open.sentences)
    last = sentences[index]
    span = last.span[0], sentence(s, ()).span[1]
    sentences[index] = Sentence(change(last.statements), " ".join(s.source.text[slice(*span)].split()), span)
    s.open = replace(s.open, sentences=tuple(sentences))


def append(s: Scope, body: Statements, when: Any, fresh: bool) -> None:
    if fresh:
        close(s)
        s.open, s.reach = Paragraph(when), "sentence"
    assert s.open
    s.open = replace(s.open, sentences=(*s.open.sentences, sentence(s, body)))
