"""Changing what other cards give, and taking their abilities."""

from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language.actions.faith_changes import changed
from mythtable.gods.cards.language.grammar import rule
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import Amount
from mythtable.gods.cards.language.nouns.players import Players, target_entity
from mythtable.gods.cards.language.nouns.things import Things, on_table
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.statements import Effect, Statements
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, WEARER, Count, Which, Who


@rule(
    "whole_clause",
    "<cards:card_subject> [each/also] (give/grant/provide/get/gain/have/add | is worth) <amount:signed> [more]",
)
@rule("whole_clause", "<cards:card_subject> [each] (give/grant/provide/add | is worth) <amount:more_faith>")
def boost(s: Scope, cards: Things, amount: Amount) -> Statements:
    s.static = True
    if cards.card and cards.card.role == SPELL:
        raise Unfit
    if cards.card == THIS:
        if s.role != ACCESSORY:
            raise Unfit
        return changed(s, WEARER, amount)
    if s.said()[0] == "it" and s.deed in ("destroy", "return"):
        raise Unfit  # a card that has gone gives nothing
    if s.said()[0] == "it" and s.waiting_for == "play" and s.said()[1] in ("gets", "gains", "has"):
        whose = "your" if s.peek("player") in (None, WEARER) or "this" in s.sentence_keys() else "their"
        s.object_to(s.two_meanings("that Accessory gives", f"{whose} Entity gets", s.start, s.start + 2))
    return (amount.of(Effect("boost", which=_accessories(s, cards))),)


@rule("whole_clause", "<cards:card_pronoun> (give/grant/provide/add/get/gain | is worth) <amount:unsigned>", doubt=1)
def is_worth(s: Scope, cards: Things, amount: Amount) -> Statements:
    if cards.card != THIS:
        raise Unfit
    return boost(s, cards, amount)


@rule("more_faith", "<amount> <sign:more_or_less> FAITH", "MORE <amount> FAITH", "<amount> FAITH <sign:more_or_less>")
def more_faith(s: Scope, amount: Amount, sign: int = 1) -> Amount:
    return replace(amount, number=sign * amount.number)


@rule(
    "whole_clause",
    "<cards:card_subject> ((give/grant/provide | is worth) no/0/zero | do not give/grant/provide [any]) FAITH [bonus]",
    factor=0,
)
@rule(
    "whole_clause",
    "<cards:card_subject> (give/grant/provide [<who:named>] | is worth) <factor> "
    "[THEIR | as much | the] [usual/normal] FAITH [bonus]",
)
@rule("action", "double the (FAITH [bonus] | bonus) (of | given/granted/provided by | from) <cards>", factor=2)
def multiply_gifts(s: Scope, cards: Things, factor: int, who: Players | None = None) -> Statements:
    cards = merged(cards, Things(on=who))
    s.static = s.said()[0] != "double"
    return (Effect("multiply", amount=factor, which=_accessories(s, cards)),)


@rule("whole_clause", "<cards:card_subject> (lose ABILITIES | have no ABILITIES | is silenced)")
@rule("action", "silence/disable <cards>")
def silence_cards(s: Scope, cards: Things) -> Statements:
    which = _accessories(s, cards)
    if which.role == SPELL:
        raise s.refusal(
            tr("A Spell acts as it is cast. Say 'The next Spell a rival casts has no effect', or forbid Spells.")
        )
    blank = (Effect("multiply", amount=0, which=which),) if {"effect", "effects"} & set(s.said()) else ()
    return (Effect("silence-card", which=which), *blank)


def _accessories(s: Scope, cards: Things) -> Which:
    which = on_table(s, cards)
    if which == THIS and s.role == ENTITY:
        raise Unfit
    return which


@rule("action", "(gain/have/copy) [all] [the] (ability | text) of <bearer:counter_bearer>")
def gains_abilities(s: Scope, bearer: Which) -> Statements:
    return (Effect("gain-abilities", s.bearer, which=bearer),)


@rule("action", "become a copy of <who:target_entity>")
def becomes_a_copy(s: Scope, who: Who) -> Statements:
    gap = (Effect("change", s.bearer, sign, Count("printed-faith", one)) for sign, one in ((1, who), (-1, s.bearer)))
    return (*gap, *gains_abilities(s, Which("each", on=who, role=ENTITY)))


@rule("action", "(gain/copy) <whose> (ability | text)")
def gains_their_abilities(s: Scope, whose: Players) -> Statements:
    if whose.named == s.bearer:
        raise Unfit
    return gains_abilities(s, Which("each", on=target_entity(s, whose), role=ENTITY))
