"""Sentences that say what happens in some cases only, without a full "if"."""

from dataclasses import replace

from mythtable.gods.cards.language.facts.events import Events, performed
from mythtable.gods.cards.language.facts.having import has_tags
from mythtable.gods.cards.language.grammar import rule, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import NONE, SOME, Amount, Bound, number
from mythtable.gods.cards.language.nouns.counts import happened
from mythtable.gods.cards.language.nouns.players import Players, anyone, settled
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.sentences.offers import either
from mythtable.gods.cards.language.sentences.statements import (
    choices_made,
    is_standing,
    sentence_of,
    split_choices,
    standing,
)
from mythtable.gods.cards.language.sentences.triggers import trigger
from mythtable.gods.cards.language.trees import negated, only, substituted
from mythtable.gods.cards.statements import (
    CONSTANT,
    WHOLE_HAND,
    Effect,
    If,
    Lasting,
    Modes,
    Paragraph,
    Sentence,
    Statements,
)
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ENTITY,
    THAT,
    THEM,
    WEARER,
    YOU,
    Condition,
    Count,
    Event,
    EventKind,
    Period,
    Sort,
    Who,
)
from mythtable.gods.cards.verbs import OF_FOLLOWERS, VERBS


@rule("body", "<first:clause> [,] or <amount> [card | FOLLOWER] [instead] if <guard> [instead]", doubt=1)
@rule("body", r"<first:clause> \( [or] <amount> [card | FOLLOWER] [instead] if <guard> \)", doubt=1)
def or_so_many(s: Scope, first: Statements, amount: Amount, guard: tuple[Statements, Condition]) -> Statements:
    """As in "Summon 2 Followers, or 3 if you lead"."""
    choices, rest = split_choices(first)
    usual = rest[0] if len(rest) == 1 else None
    if not isinstance(usual, Effect) or usual.verb == "change" or usual.amount < 1 or usual.per or usual.up_to:
        raise Unfit
    noun = s.said()[s.said().index("if") - 1 - ("instead" in s.said()[: s.said().index("if")])].removesuffix("s")
    if noun in ("card", "follower") and (noun == "follower") != (usual.verb in OF_FOLLOWERS):
        raise Unfit
    return (*choices, *guard[0], If(guard[1], (amount.of(usual),), rest))


@rule("such_a_wearer", "a/any <sorts> wearer/bearer/wielder/host")
@rule("such_a_wearer", "a/any wearer/bearer/wielder/host <person_details>")
def such_a_wearer(s: Scope, sorts: Sort | None = None, person_details: Players | None = None) -> Condition:
    if s.role != ACCESSORY:
        raise Unfit
    s.subject, s.about_entity = s.resolved(WEARER, entity=True), True
    if sorts:
        return negated(has_tags(sorts.but_not, WEARER)) if sorts.but_not else has_tags(sorts, WEARER)
    only(person_details, "where")
    if not person_details or not person_details.where:
        raise Unfit
    return substituted(person_details.where, THEM, WEARER)


@rule("opening", "<such_a_wearer> <body>")
def for_such_a_wearer(s: Scope, such_a_wearer: Condition, body: Statements) -> Statements:
    return (If(such_a_wearer, body),)


@rule("other_wearer", "(any/every other | other) wearer/bearer/wielder/host")
def other_wearer(s: Scope) -> None:
    s.subject, s.about_entity, s.modal = s.recall("entity"), True, True


@rule("opening", "<subject:whether> <options>")
def chooses_whether(s: Scope, subject: tuple[Statements, Who], options: tuple[Sentence, ...]) -> Statements:
    choices, who = subject
    return (*choices, Modes(options, who=who))


@rule("whether", "(<subject> | <subject:no_subject>) [must | get to] choose/decide/pick whether [to]")
@rule("whether", "<subject> must either", "<subject> [must] choose (to | either to | to either)", doubt=3)
def whether(s: Scope, subject: None) -> tuple[Statements, Who]:
    s.modal = True
    return choices_made(s), s.actor


@rule("body", r"[either] <options> (, their choice | \( their choice \) | , whichever they prefer/choose)")
def their_choice(s: Scope, options: tuple[Sentence, ...]) -> Statements:
    *choices, modes = either(s, options)
    who: Who = s.recall("player")
    assert isinstance(modes, Modes)
    if who.kind != "that" or (not choices and not s.refers_back):
        raise Unfit
    return (*choices, replace(modes, who=who))


@rule("action", "lose/gain/draw/steal/convert/discard/take/collect (none | nothing | no FAITH)")
def comes_to_nothing(s: Scope) -> Statements:
    """What is left of the event that is replaced."""
    if "would" not in [word.key for word in s.source.words[s.sentence_start : s.start]]:
        raise Unfit
    if not s.waiting_for.startswith(s.said()[0].removesuffix("s")):
        raise Unfit
    return ()


# Triggers for some occasions only


def _so_far(s: Scope, event: Event, period: Period) -> Count:
    """How often the player whom the trigger is about has done that."""
    return happened(s, replace(event, who=THAT if event.who.kind == "each" else event.who), period)


@rule(
    "trigger",
    "when/whenever <events> (beyond | after | other than) OWN first [one] (each | in a | of the | this) <period>",
)
def beyond_the_first(s: Scope, events: Events, period: Period) -> Statements:
    if len(events) > 1 or events[0].kind not in ("play", "use"):
        raise Unfit
    return trigger(s, events, while_test=Bound("more", number(1)).test(_so_far(s, events[0], period)))


@rule("trigger", "when/whenever <events> without [having] <deed>")
def without_doing(s: Scope, events: Events, deed: Events) -> Statements:
    if len(events + deed) > 2 or events[0].kind != "turn-end" or deed[0].that == "by":
        raise Unfit
    (event,) = performed(events[0].who, deed)
    return trigger(s, events, while_test=NONE.test(_so_far(s, event, "turn")))


@rule("trigger", "at [the] <kind:edge> of <whose> <ordinal> turn [EACH_ROUND]")
def in_the_nth_turn(s: Scope, kind: EventKind, whose: Players, ordinal: int) -> Statements:
    who = anyone(s, whose)
    nth = Bound("equal", number(ordinal)).test(_so_far(s, Event("turn-start", who), "round"))
    return trigger(s, (Event(kind, who),), while_test=nth)


@rule("phase", "(during|on) your <ordinal> turn [EACH_ROUND]")
def during_the_nth_turn(s: Scope, ordinal: int) -> Condition:
    nth = Bound("equal", number(ordinal)).test(happened(s, Event("turn-start", YOU), "round"))
    return Condition("all", parts=(Condition("turn"), nth))


synonyms(EACH_ROUND="[in/of] (each/every/the/this/a) (round | BATTLE [phase])")


@rule("trigger", "when/whenever <who:named> (replace | take the place of) (another | a | your) entity")
def takes_a_place(s: Scope, who: Players) -> Statements:
    if who.named != WEARER or s.role != ENTITY:
        raise Unfit
    return trigger(s, (Event("play", which=THIS),), while_test=SOME.test(happened(s, Event("replace", YOU), "round")))


@rule(
    "body",
    "<first:clause> [,] (and | then) (so do <who> | <who> do (the same | likewise))",
    "<first:clause> , as do <who>",
)
def so_do_they(s: Scope, first: Statements, who: Players) -> Statements:
    _, rest = split_choices(first)
    deed = rest[0] if len(rest) == 1 else None
    if not isinstance(deed, Effect) or deed.per or deed.to or deed.verb not in _ANYBODY_CAN:
        raise Unfit
    again = replace(deed, who=settled(s, who))
    return (*first, *choices_made(s), again)


_ANYBODY_CAN = ("draw", "send", "change", "convert", "transfer")


@rule("body", "<first:step> [,] (and | or) <second:clause> otherwise")
def and_otherwise(s: Scope, first: Statements, second: Statements) -> Statements:
    test = first[-1] if first else None
    if isinstance(test, Lasting) and is_standing(test) and test.paragraphs[0].when == CONSTANT:
        whole = and_otherwise(s, test.paragraphs[0].sentences[0].statements, second)
        return (*first[:-1], standing(Paragraph(CONSTANT, (sentence_of(s, whole),))))
    if not isinstance(test, If) or test.otherwise:
        raise Unfit
    s.trailing = None
    return (*first[:-1], replace(test, otherwise=second))


@rule("trigger", "when/whenever you play/cast <number> <sorts> in (a [single] | one | the same) <period>")
def so_many_plays(s: Scope, number: int, sorts: Sort, period: Period) -> Statements:
    if number < 2:
        raise Unfit
    return trigger(s, (Event("play", YOU, sort=sorts),), nth=number, period=period)


@rule("body", r"<first:clause> (, <factor:doubled> if <guard> | \( <factor:doubled> if <guard> \))")
def doubled_if(s: Scope, first: Statements, factor: int, guard: tuple[Statements, Condition]) -> Statements:
    choices, rest = split_choices(first)
    usual = rest[0] if len(rest) == 1 else None
    if not isinstance(usual, Effect) or not VERBS[usual.verb].counted or usual.cap or usual.amount == WHOLE_HAND:
        raise Unfit
    return (*choices, *guard[0], If(guard[1], (replace(usual, amount=usual.amount * factor),), rest))


table("doubled", {"[or] (doubled | double [that/it/this] | twice (that | as much/many))": 2, "[or] tripled": 3})


@rule(
    "trigger",
    "if/when <who:named> is ([the] first [<person_noun> | one] [to be] KNOCKED_OUT | KNOCKED_OUT first) [this round]",
    doubt=-2,
)
def falls_first(s: Scope, who: Players, person_noun: Players | None = None) -> Statements:
    fallen = Count("players", Who("each", "player", where=Condition("defeated", THEM)))
    return trigger(s, (Event("defeated", anyone(s, who)),), while_test=Bound("at-most", number(1)).test(fallen))


synonyms(KNOCKED_OUT="defeated/eliminated | knocked out | out")
