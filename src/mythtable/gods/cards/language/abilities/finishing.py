"""A finished paragraph in its plainest form, with nothing left open."""

from dataclasses import replace
from typing import Final

from mythtable.core.messages import tr
from mythtable.gods.cards.language.abilities import loose_ends
from mythtable.gods.cards.language.abilities.each_player import distributed
from mythtable.gods.cards.language.abilities.newcomers import with_newcomers_awaited
from mythtable.gods.cards.language.abilities.ransoms import with_ransom
from mythtable.gods.cards.language.abilities.results import with_results
from mythtable.gods.cards.language.abilities.tidying import (
    check_choices,
    inside,
    proceeding,
    tidied,
    with_played_card_kept,
)
from mythtable.gods.cards.language.mistakes import misworded
from mythtable.gods.cards.language.scope import NAMED_TYPE, NAMING, Scope
from mythtable.gods.cards.language.trees import found, rewritten, substituted
from mythtable.gods.cards.statements import (
    WHOLE_HAND,
    Effect,
    If,
    May,
    Modes,
    Paragraph,
    Repeat,
    Sentence,
    Statement,
    Statements,
)
from mythtable.gods.cards.terms import ANY_CARD, TYPES, CardType, Condition, Count, Sort

_X: Final = Count("number", name="x")

_HEADS: Final = Count("number", name="heads")

_THAT_MANY: Final = Count("that-many")


def finished(s: Scope, paragraph: Paragraph) -> tuple[Paragraph, ...]:
    paragraph = proceeding(_with_numbers(s, paragraph))
    sentences = _by_type(_fused(with_played_card_kept(s, paragraph.sentences)))
    sentences = _with_followers_rolled(s, sentences)
    if _HEADS in found(sentences, Count):
        raise misworded("heads", tr("'for each heads' must come straight after the coins are flipped."))
    sentences = tuple(replace(one, statements=distributed(one.statements)) for one in sentences)
    sentences = with_results(sentences)
    check_choices(sentences, {"choose": "", "choose-card": ""})
    paragraph = replace(
        paragraph, sentences=tuple(replace(one, statements=tidied(one.statements)) for one in sentences)
    )
    loose_ends.check(paragraph)
    paragraph = replace(paragraph, sentences=with_newcomers_awaited(paragraph.sentences))
    if not any(word.key in ("unless", "wrong") for word in s.source.words):
        paragraph = rewritten(paragraph, If, _of_another_sort)
    if any(word.key in ("instead", "rather") for word in s.source.words):
        paragraph = rewritten(paragraph, Paragraph, with_ransom)
    return (paragraph,)


def _of_another_sort(case: If) -> If:
    """ "If it is not a Spell" needs a card too."""
    test = case.condition
    if test.kind != "card" or not test.negated or case.otherwise:
        return case
    return replace(case, condition=Condition("card", sort=Sort(but_not=test.sort)))


def _names_a_type(effect: Effect) -> bool:
    return effect.verb == NAMING.verb


def _by_type(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    """To name a type of card is to choose between the rest of the ability as it would be for each."""
    at = next((n for n, one in enumerate(sentences) if any(map(_names_a_type, found(one, Effect)))), None)
    if at is None:
        return sentences
    first = sentences[at]
    rest = (*first.statements, *(part for one in sentences[at + 1 :] for part in one.statements))
    naming, *others = filter(_names_a_type, found(rest, Effect))
    if naming not in first.statements or others:
        raise misworded("type", tr("Name one type of card, in a sentence without 'if' or 'may'."))
    place = rest.index(naming)
    types = [kind for kind in TYPES if not naming.sort.either or Sort(kind) in naming.sort.either]

    def of_type(kind: CardType) -> Sentence:
        def named(sort: Sort) -> Sort:
            return replace(sort, name="", type=kind) if sort.name == NAMED_TYPE.name else sort

        return Sentence(rewritten(rest[place + 1 :], Sort, named), kind, first.span)

    return (*sentences[:at], replace(first, statements=(*rest[:place], Modes(tuple(map(of_type, types))))))


# Numbers


def _with_numbers(s: Scope, paragraph: Paragraph) -> Paragraph:
    names = {count.name for count in found(paragraph, Count) if count.kind in ("number", "divided-down")}
    if "unsaid" in names:
        sentence = next(
            (one for one in paragraph.sentences if any(c.name == "unsaid" for c in found(one, Count))), None
        )
        raise misworded(sentence.text if sentence else "", tr("This does not say how many. Give a number."))
    if "unrounded" in names:
        keys = [word.key for word in s.source.words]
        at = next(n for n, key in enumerate(keys) if key.startswith(("half", "halve", "third", "quarter")))
        end = next((n for n in range(at, len(keys)) if keys[n] in (".", ",", "and", "then")), len(keys))
        typed = s.typed(at, end)
        raise s.two_meanings(f"{typed}, rounded down", f"{typed}, rounded up", at, end)
    if "x" not in names:
        return paragraph
    if s.x:
        return substituted(paragraph, _X, s.x)
    # X is the player's choice, made where it is first paid.
    effects = found(paragraph.cost.price + paragraph.sentences, Effect)
    first = next((one for one in effects if _X in found(one, Count)), None)
    users = [one for one in found(paragraph.sentences, Effect) if one.verb not in ("choose", "choose-card")]
    later = users[users.index(first) + 1 :] if first and first in users else users
    if (
        first is None
        or first.per != _X
        or first.verb not in ("send", "transfer", "remove-counters")
        or any(_X in found(one, Count) for one in later[1:])
    ):
        raise misworded("X", tr("Say what X is: '..., where X is the number of cards in your hand.'"))
    return substituted(
        substituted(paragraph, first, replace(first, per=None, amount=WHOLE_HAND, up_to=True)), _X, _THAT_MANY
    )


# A card that is picked and then sent


def _fused(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    """ "Choose a card from it. They discard it" is one move, and a search shuffles the deck by itself."""
    kept: list[Sentence] = []
    for sentence in sentences:
        statements = _fused_run(sentence.statements)
        while kept and statements and (both := _fusion(kept[-1].statements, statements[0])):
            kept[-1], statements = replace(kept[-1], statements=both), statements[1:]
        if statements:
            kept.append(replace(sentence, statements=statements))
    return tuple(kept)


def _fused_run(statements: Statements) -> Statements:
    kept: Statements = ()
    for statement in statements:
        kept = _fusion(kept, statement) or (*kept, inside(statement, _fused_run))
    return kept


def _fusion(before: Statements, then: Statement) -> Statements | None:
    last = before[-1] if before else None
    if last and isinstance(then, If) and then.condition.kind == "did" and len(then.then) == 1 and not then.otherwise:
        return _fusion(before, then.then[0]) if isinstance(last, May) and not then.condition.negated else None
    if not isinstance(then, Effect):
        return None
    if isinstance(last, Repeat) and last.body == (Effect("flip-coin"),) and then.per == _HEADS and then.cap is None:
        return (*before[:-1], replace(last, body=(*last.body, If(Condition("heads"), (replace(then, per=None),)))))
    if (
        then.verb == "defeat"
        and isinstance(last, Effect)
        and last.verb in ("destroy-entity", "return-entity", "defeat")
    ):
        return before if last.who == then.who else None  # it only spells out the rule
    if isinstance(last, If | May) and not last.otherwise:
        inner = _fusion(last.then, then)
        return inner and (*before[:-1], replace(last, then=inner))
    if not isinstance(last, Effect) or last.verb != "send":
        return None
    if then.verb == "reveal-those" and last.source in ("deck", "discards") and last.destination == "hand":
        return before
    if then.verb == "shuffle" and "deck" in (last.source, last.destination) and then.who == last.who:
        return before
    whole = then.verb == "send" and then.source in ("those", "picked") and then.amount == WHOLE_HAND and not then.up_to
    fetched = last.source in ("deck", "discards") and last.destination == "hand"
    only_picked = fetched or last.destination in (last.source, "those")
    if whole and only_picked and then.sort == ANY_CARD and (then.source == "picked") == (last.source == "those"):
        return (*before[:-1], replace(last, destination=then.destination, on=then.on))
    return None


def _with_followers_rolled(s: Scope, sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    """To roll the Follower die again, with no word of its number, brings Followers as the round's roll does."""
    rolls = [one for one in found(sentences, Effect) if one.verb == "roll-follower-die"]
    if not rolls or any(one.kind in ("roll", "result", "that-many") for one in found(sentences, Count)):
        return sentences
    keys = {word.key for word in s.source.words}
    if keys.isdisjoint(("again", "reroll", "second", "more", "extra", "additional")):
        return sentences
    last = sentences[-1]
    if "reroll" in keys or [last.statements[-1]] != rolls:
        raise misworded("roll", tr("Say what the roll does: 'Roll the Follower die and summon that many Followers.'"))
    summon = Effect("summon", amount=1, per=Count("roll"))
    return (*sentences[:-1], replace(last, statements=(*last.statements, summon)))
