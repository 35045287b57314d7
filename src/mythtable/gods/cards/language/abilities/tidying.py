"""Statements in their plainest form, with each choice in the effect that it is for."""

from dataclasses import replace
from typing import Any, Final

from mythtable.core.messages import tr
from mythtable.gods.cards.language.mistakes import misworded
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.trees import found, rewritten, substituted
from mythtable.gods.cards.statements import (
    INSTEAD,
    ROUND_END,
    WHENEVER,
    Effect,
    ForEach,
    If,
    Lasting,
    May,
    Modes,
    Paragraph,
    Repeat,
    Sentence,
    Statement,
    Statements,
)
from mythtable.gods.cards.terms import ANY_CARD, THAT, YOU, Condition, Count, Which, Who

_IT: Final = Which("it")


def inside(statement: Statement, change: Any) -> Statement:
    """With `change` made to each run of statements directly inside it."""

    def each(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
        return tuple(replace(one, statements=change(one.statements)) for one in sentences)

    match statement:
        case If() | May():
            return replace(statement, then=change(statement.then), otherwise=change(statement.otherwise))
        case ForEach() | Repeat():
            return replace(statement, body=change(statement.body))
        case Modes():
            return replace(statement, options=each(statement.options))
        case Lasting():
            return replace(
                statement, paragraphs=tuple(replace(one, sentences=each(one.sentences)) for one in statement.paragraphs)
            )
    return statement


def proceeding(paragraph: Paragraph) -> Paragraph:
    """An event goes ahead if the price of replacing it is not paid."""

    def changed(statements: Statements) -> Statements:
        last = statements[-1] if statements else None
        if isinstance(last, May) and not last.otherwise and len(statements) == len(paragraph.sentences) == 1:
            return (replace(last, otherwise=(Effect("proceed"),)),)
        if not isinstance(last, If) or last.otherwise:
            return statements
        then = last.then if last.condition.kind == "did" else changed(last.then)
        if last.condition.negated and last.condition.kind == "did":
            return statements
        inner = then[-1] if then else None
        if isinstance(inner, May) and len(then) == 1 and not inner.otherwise:
            then = (replace(inner, otherwise=(Effect("proceed"),)),)
        return (*statements[:-1], replace(last, then=then, otherwise=(Effect("proceed"),)))

    if paragraph.when != INSTEAD or any(one.verb == "proceed" for one in found(paragraph, Effect)):
        return paragraph
    first, *rest = paragraph.sentences
    return replace(paragraph, sentences=(replace(first, statements=changed(first.statements)), *rest))


def check_choices(node: Any, latest: dict[str, str]) -> None:
    """The rules remember one player and one card, so "that" and "it" must mean the last ones chosen."""
    if isinstance(node, tuple):
        for part in node:
            check_choices(part, latest)
    elif isinstance(node, Sentence):
        check_choices(node.statements, latest)
    else:
        head = inside(node, lambda _: ()) if any(latest.values()) else ()
        for kind, verb, word in ((Who, "choose", "that"), (Which, "choose-card", "it")):
            for one in found(head, kind):
                if one.kind == word and latest[verb] and one.tag not in ("", latest[verb]):  # type: ignore[attr-defined]
                    fault = tr("'chosen' stands for one player in a clause. Give the other a sentence of its own.")
                    raise misworded("chosen", fault)
        if isinstance(node, Effect) and node.verb in latest:
            latest[node.verb] = node.name
        if isinstance(node, ForEach):
            latest["choose"] = "each"
        if isinstance(node, Lasting) and any(one.events for one in node.paragraphs):
            latest = dict.fromkeys(latest, "")
        before = dict(latest)

        def branch(run: Statements) -> Statements:
            own = dict(before)
            check_choices(run, own)
            latest.update({verb: label for verb, label in own.items() if label != before[verb]})
            return run

        inside(node, branch)


def tidied(statements: Statements) -> Statements:
    """With each choice in the effect that it is for, and the rules' own verbs where they fit."""
    return _tidied(rewritten(statements, object, _unlabelled))


def _unlabelled(part: object) -> object:
    match part:
        case Who(kind="that"):
            return replace(THAT, is_new=True) if part.is_new else THAT
        case Who(kind="owner" | "host"):
            return replace(part, tag="")
        case Which(kind="it"):
            return _IT
        case Condition(kind="did"):
            return replace(part, who=YOU)
        case Count(kind="faith", who=Who(kind="each", group="player", where=Condition(kind="lead", negated=False))):
            return Count("faith", Who("each", "battler"), fold="most")  # "the leader's", even if two are level
        case Count(kind="difference"):
            return replace(part, name="")
    return part


def _tidied(statements: Statements) -> Statements:
    kept: list[Statement] = []
    for statement in statements:
        statement = inside(statement, _tidied)
        if isinstance(statement, Effect):
            statement = _plain(statement)
            while kept and isinstance(kept[-1], Effect) and (whole := _with_choice(kept[-1], statement)):
                kept.pop()
                statement = whole
        elif isinstance(statement, Lasting):
            statement = _settled(statement)
        elif isinstance(statement, Modes):
            if len(statement.options) < 2:
                raise misworded("Choose", tr("A choice needs at least two options."))
            statement = replace(statement, most=min(statement.most, len(statement.options)))
        kept.append(statement)
    return tuple(kept)


def _settled(lasting: Lasting) -> Lasting:
    def plain(one: Paragraph) -> Paragraph:
        ends = one.when == WHENEVER and [event.kind for event in one.events] == ["round-end"] and not one.only_if
        return Paragraph(ROUND_END, one.sentences) if ends else one

    duration = "round" if str(lasting.duration) == "unsaid" else lasting.duration
    return Lasting(duration, tuple(plain(proceeding(one)) for one in lasting.paragraphs))


def _with_choice(choice: Effect, effect: Effect) -> Effect | None:
    chooses = effect.verb.startswith("choose") or any(who.kind in ("chosen", "random") for who in found(effect, Who))
    if chooses and (choice.verb, effect.verb) != ("choose-card", "move"):
        return None
    if choice.verb == "choose-card" and effect.which == _IT:
        return replace(effect, which=choice.which)
    if choice.verb == "choose" and (effect.which is None or effect.which.kind != "chosen"):
        if effect.who == THAT:
            return replace(effect, who=choice.who)
        if effect.per and effect.per.who == THAT:
            return replace(effect, per=replace(effect.per, who=choice.who))
    return None


def _plain(effect: Effect) -> Effect:
    if effect.verb in ("choose", "choose-card"):
        return replace(effect, name="")
    if effect.verb != "send" or effect.up_to or effect.to:
        return effect
    if (effect.source, effect.destination) == ("hand", "discards") and effect.sort == ANY_CARD:
        return Effect(
            "discard-at-random" if effect.at_random else "discard", effect.who, effect.amount, effect.per, effect.cap
        )
    one_of_yours = (effect.who, effect.amount, effect.per, effect.at_random) == (YOU, 1, None, False)
    if effect.source in ("deck", "discards") and effect.destination == "hand" and one_of_yours:
        return Effect("fetch-from-deck" if effect.source == "deck" else "fetch-from-discards", sort=effect.sort)
    return effect


def with_played_card_kept(s: Scope, sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    """An effect that waits means the Accessory that was just played, and not one that is played meanwhile."""
    if any(word.key in ("last", "latest", "previous", "recent", "recently") for word in s.source.words):
        return sentences

    def kept(run: Statements) -> Statements:
        done: list[Statement] = []
        for one in run:
            last = next((which for which in found(one, Which) if which.kind == "last"), None)
            if last and isinstance(one, Lasting):
                done += [Effect("choose-card", which=last), substituted(one, last, Which("it"))]
            else:
                done.append(inside(one, kept) if last else one)
        return tuple(done)

    return tuple(replace(one, statements=kept(one.statements)) for one in sentences)
