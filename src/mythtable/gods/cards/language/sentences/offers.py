""" "You may", prices, and choices between effects."""

from dataclasses import replace
from itertools import pairwise
from typing import Final

from mythtable.core.messages import tr
from mythtable.gods.cards.language.grammar import rule, same, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.sentences.statements import (
    CHOOSING,
    DID,
    choices_first,
    choices_made,
    is_standing,
    sentence_of,
    split_choices,
)
from mythtable.gods.cards.language.trees import found
from mythtable.gods.cards.statements import (
    ACTIVE,
    WHENEVER,
    Effect,
    If,
    Lasting,
    May,
    Modes,
    Paragraph,
    Sentence,
    Statements,
)
from mythtable.gods.cards.terms import YOU, Condition, Who
from mythtable.gods.cards.verbs import VERBS


@rule(
    "offerer",
    "<subject> [FILLER] (may/can | is allowed to | have the option to) [FILLER] [choose to]",
    "<subject:no_subject> may [FILLER]",
)
def offerer(s: Scope, subject: None) -> tuple[Statements, Who]:
    who = s.actor
    s.modal = True
    if s.subject == YOU:
        s.subject = None
    return choices_made(s), who


@rule("opening", "<offerer> <body>", "<offerer> <body:purchase>")
def may(s: Scope, offerer: tuple[Statements, Who], body: Statements) -> Statements:
    choices, who = offerer
    if not body:
        return choices
    test = body[0]
    if s.trailing and len(body) == 1 and isinstance(test, If):  # "you may X if Y" asks only if Y holds
        return (*choices, replace(test, then=(May(test.then, who=who),)))
    if s.trailing and len(body) == 1 and who == YOU and isinstance(test, Lasting):
        paragraph = test.paragraphs[0]
        if (
            paragraph.when == WHENEVER and len(test.paragraphs) == len(paragraph.sentences) == 1
        ):  # "you may X whenever Y" asks each time
            (sentence,) = paragraph.sentences
            offer = replace(sentence, statements=(May(sentence.statements),))
            return (*choices, replace(test, paragraphs=(replace(paragraph, sentences=(offer,)),)))
    if len(body) > 1 and isinstance(body[-1], If) and body[-1].condition == DID and not body[-1].otherwise:
        if s.trailing and not s.open and any(one.when == WHENEVER for one in found(body[-1], Paragraph)):
            deal, when = s.typed(s.start, s.trailing[1]).rstrip(","), s.typed(s.trailing[1])
            raise s.two_meanings(f"{when}, {deal[:1].lower()}{deal[1:]}", f"On Play: {deal} {when}")
        return (*choices, May(body[:-1], who=who), body[-1])
    if who != YOU and len(split_choices(body)[1]) > 1 and s.subject == YOU and s.key(s.clause_start - 1) in _JOINS:
        theirs, yours = s.typed(s.start, s.clause_start - 1).removesuffix("and").rstrip(", "), s.typed(s.clause_start)
        raise s.two_meanings(f"{theirs}. If they do, {yours}", f"{theirs}. {yours[:1].upper()}{yours[1:]}")
    if len(body) == 1 and isinstance(test, Modes) and not test.options:
        return (*choices, replace(test, least=0))
    if who != YOU and len(body) == 1 and isinstance(test, Modes) and is_price(body) and not _asks_whether(s):
        return (*choices, replace(test, who=who))  # "they can discard a card or lose 2 Faith" lets them choose which
    return (*choices, May(body, who=who))


_JOINS: Final = ("and", "then")


def _asks_whether(s: Scope) -> bool:
    """Whether a later sentence may depend on the offer's being taken."""
    return any(
        key in ("otherwise", "else", "who", "whoever", "neither", "way")
        or (key == "if" and after not in ("you", "your", "there"))
        for key, after in pairwise([*(word.key for word in s.source.words[s.end :]), ""])
    )


same("price", "<clause>")


@rule("in_exchange", "for")
def in_exchange(s: Scope) -> None:
    if s.key(s.end) in ("each", "every", "all", "your"):
        raise Unfit


@rule("price", "<first:clause> (and | , then) <second:price>")
def both_prices(s: Scope, first: Statements, second: Statements) -> Statements:
    return first + second


@rule("purchase", "<price> [,] (to | in order to | :/; | <in_exchange> | in exchange for | and if you do ,) <body>")
def purchase(s: Scope, price: Statements, body: Statements, in_exchange: None = None) -> Statements:
    if not is_price(price) or not split_choices(price)[1]:
        raise Unfit
    if ";" in s.said() and {"rest", "others"} & set(s.said()):  # those are dealt with in any case
        raise Unfit
    return (*price, If(DID, body))


def is_price(statements: Statements) -> bool:
    def is_loss(one: object) -> bool:
        if isinstance(one, Modes):
            return all(is_price(option.statements) for option in one.options)
        if not isinstance(one, Effect):
            return False
        if one.verb in ("change", "transfer"):
            return one.amount < 0 or one.source in ("reserve", "island")
        return VERBS[one.verb].loss or one.verb in (
            *CHOOSING,
            "reveal-hand",
            "kill-on-island",
            "add-counters",
            "steal",
            "summon",
        )

    return bool(statements) and all(map(is_loss, statements))


@rule("body", "<price> [,] (to | in order to) <body>", doubt=1)
def pay_to(s: Scope, price: Statements, body: Statements) -> Statements:
    return purchase(s, price, body)


@rule("body", "<price> ; <body>", doubt=1)
def pay_and(s: Scope, price: Statements, body: Statements) -> Statements:
    """Some games end the cost of an ability with a semicolon."""
    if not (s.open and s.open.when == ACTIVE and not s.open.sentences) and "exactly" not in s.said()[:3]:
        raise Unfit
    return purchase(s, price, body)


@rule("payer", "<subject> [choose to]")
def payer(s: Scope, subject: None) -> Who:
    if s.said()[0].startswith("any"):
        raise s.refusal(
            tr("Only one player, or each of some, can be asked to pay. Say 'a chosen rival' or 'each rival'.")
        )
    s.modal = True
    return s.actor


@rule("step", "<clause> [,] unless <payer> <price>", "<clause> [,] unless <payer> <price:alternatives>")
def unless_paid(s: Scope, clause: Statements, payer: Who, price: Statements) -> Statements:
    choices, rest = choices_first(clause, payer, price)
    early, price = choices_first(price, payer)
    if not is_price(price) and payer == YOU:
        raise Unfit
    return (*choices, *early, May(price, rest, payer))


# Choices between effects


@rule("option", "<body:run>")
def option(s: Scope, body: Statements) -> Sentence:
    return sentence_of(s, body)


@rule("option", "[you may] <price> (to | in order to | :) <body:run>", doubt=2)
def option_with_a_price(s: Scope, price: Statements, body: Statements) -> Sentence:
    return sentence_of(s, purchase(s, price, body))


@rule("option", "if <guard> , <body:run>", doubt=2)
def option_with_a_condition(s: Scope, guard: tuple[Statements, Condition], body: Statements) -> Sentence:
    if s.key(s.start - 1) not in ("or", ":"):
        raise Unfit  # it may come after the choice
    return sentence_of(s, (*guard[0], If(guard[1], body)))


def _has_a_price(option: Sentence) -> bool:
    last = option.statements[-1] if option.statements else None
    return isinstance(last, If) and last.condition == DID and is_price(option.statements[:-1])


same("run", "<step>")

rule("run", "<first:step> (and | [,] then | , and) <second:run>")(both_prices)


@rule("options", "<option> (, | ; | ; or) <options>", "<option> [,|;] or <last:option>", "<option> ; <last:option>")
def options(
    s: Scope, option: Sentence, options: tuple[Sentence, ...] = (), last: Sentence | None = None
) -> tuple[Sentence, ...]:
    return (option, *options, *filter(None, [last]))


@rule("alternatives", "[either] <options>")
@rule("body", "[either] <options>", "<subject> either <options>", doubt=2)
def either(s: Scope, options: tuple[Sentence, ...], subject: None = None) -> Statements:
    if "or" not in s.said() or ";" in s.said():
        raise Unfit
    choices, first = choices_first(options[0].statements, options[1:])
    free = [one for one in options if not _has_a_price(one)]
    if any(isinstance(one.statements[-1], If) or is_standing(one.statements[-1]) for one in free if one.statements):
        raise Unfit
    if len(free) < len(options) and (options[-1] in free or s.key(s.start - 1) == "to" or ":" in s.said()):
        raise Unfit  # the first price may be for all of them
    verb = split_choices(first)[1][:1]
    same_player = bool(verb) and s.subject is not None and s.shared and not _is_up_or_down(options)
    return (*choices, Modes((replace(options[0], statements=first), *options[1:]), who=s.actor if same_player else YOU))


def _is_up_or_down(options: tuple[Sentence, ...]) -> bool:
    """In "An Entity gets +2 or -2 Faith" you choose, since its player would never take the loss."""
    effects = [one for one in found(options, Effect) if one.verb not in CHOOSING]
    return all(one.verb == "change" for one in effects) and len({one.amount > 0 for one in effects}) == 2


table("how_many_modes", {"[one/1]": (1, 1), "two/2": (2, 2), "three/3": (3, 3), "one/1 or both/two/2": (1, 2)})

table("how_many_modes", {"one/1 or more": (1, 99), "up to one/1": (0, 1), "up to two/2": (0, 2), "any number": (0, 99)})


@rule(
    "chooser",
    "(<subject> | <subject:no_subject>) [must] choose/pick/activate/apply/do <how_many_modes> [RANDOMLY] "
    "[of the following | of these | different] [option/effect] [RANDOMLY]",
)
def chooser(s: Scope, subject: None, how_many_modes: tuple[int, int]) -> Statements:
    s.modal = True
    random = any(key.startswith("random") for key in s.said()[-2:])
    return (*choices_made(s), Modes((), *how_many_modes, who=s.actor, at_random=random))


@rule("opening", "<chooser> (:/—/,/. | between | to) [either] <options>", "<chooser> <options>", "<chooser> [:/—]")
def choose_one(s: Scope, chooser: Statements, options: tuple[Sentence, ...] = ()) -> Statements:
    *choices, modes = chooser
    assert isinstance(modes, Modes)
    return (*choices, replace(modes, options=options))


@rule(
    "opening",
    "<chooser> [,] or both if <condition> :/— <options>",
    r"<chooser> \( or both if <condition> \) :/— <options>",
)
def one_or_both(s: Scope, chooser: Statements, condition: Condition, options: tuple[Sentence, ...]) -> Statements:
    *choices, modes = choose_one(s, chooser, options)
    assert isinstance(modes, Modes)
    if (modes.least, modes.most, len(options)) != (1, 1, 2) or modes.at_random:
        raise Unfit
    return (*choices, If(condition, (replace(modes, most=2),), (modes,)))
