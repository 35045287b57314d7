"""Statements that are short for others, such as "up to 2" for a choice of a number."""

from dataclasses import replace
from typing import Final

from mythtable.gods.cards.language.mentions import picks, terms
from mythtable.gods.cards.statements import (
    CONSTANT,
    Cost,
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
from mythtable.gods.cards.terms import ANY_CARD, BASE_FAITH, THAT, YOU, Condition, Count, Which, Who
from mythtable.gods.cards.verbs import OF_CARDS, OF_FOLLOWERS, ONLY_CONSTANT, VERBS

THIS: Final = Which("this")
THAT_MANY: Final = Count("that-many")
_IN_THE_OPEN: Final = {*OF_FOLLOWERS, *OF_CARDS, "destroy-entity", "return-entity", "silence"}


def spelled_out(statement: Statement) -> Statements | None:
    """What it is short for, if anything."""
    if isinstance(statement, May | Modes) and statement.who.kind == "each":
        return (ForEach(statement.who, (replace(statement, who=THAT),)),)
    if not isinstance(statement, Effect):
        return None
    effect, verb = statement, statement.verb
    if verb in ONLY_CONSTANT or (verb == "change" and effect.name in BASE_FAITH):
        return (Lasting("round", (Paragraph(CONSTANT, (Sentence((effect,)),)),)),)
    if sending := _as_sending(effect):
        return (sending,)
    if verb == "discard" and effect.at_random:
        return (replace(effect, verb="discard-at-random", at_random=False),)
    if VERBS[verb].target == "card" and effect.which is None:
        return (replace(effect, which=THIS),)
    for name in ("who", "which"):
        term = getattr(effect, name)
        if picks(term) and term.chooser and term.chooser.kind == "each":
            return (ForEach(term.chooser, (replace(effect, **{name: replace(term, chooser=THAT)}),)),)
    if (
        verb in ("destroy", "return", "move")
        and picks(effect.which)
        and (effect.amount > 1 or effect.per or effect.up_to)
    ):
        once = replace(effect, amount=0, per=None, cap=None, up_to=False)
        if not effect.up_to:
            return (Repeat(_number(effect), (once,)),)
        chooser = effect.which and effect.which.chooser
        offer = May((once,), who=chooser if chooser and not picks(chooser) else YOU)
        return (Repeat(_number(effect), (offer,), up_to=True),)
    if effect.up_to and verb != "choose-number" and (verb != "send" or effect.source in ("top", "bottom")):
        return _with_a_chosen_number(effect)
    return None


def _as_sending(effect: Effect) -> Effect | None:
    """The plain verbs take any cards from a hand, or fetch one for you. Cards on the table have their own verbs."""
    verb, special = effect.verb, effect.up_to or effect.to or effect.at_random
    if verb == "send" and effect.source in ("this", "play") and effect.destination not in ("play", "those"):
        leaving = Effect("return", amount=effect.amount, per=effect.per, cap=effect.cap, up_to=effect.up_to)
        if effect.destination == "discards":
            return replace(leaving, verb="destroy" if effect.which else "spend", which=effect.which)
        return replace(leaving, which=effect.which, destination=effect.destination)
    if verb in ("discard", "discard-at-random") and (effect.sort != ANY_CARD or effect.up_to or effect.to):
        at_random = effect.at_random or verb != "discard"
        return replace(effect, verb="send", source="hand", destination="discards", at_random=at_random)
    if VERBS[verb].family == "fetch" and (special or effect.amount > 1 or effect.per or effect.who != YOU):
        sending = replace(effect, verb="send", amount=effect.amount or 1, destination="hand")
        return replace(sending, source="deck" if verb == "fetch-from-deck" else "discards")
    return None


def _number(effect: Effect) -> Count:
    number = Count("number", value=effect.amount or 1)
    if effect.per:
        number = Count("product", parts=(number, effect.per))
    return number if effect.cap is None else Count("least", parts=(number, Count("number", value=effect.cap)))


def _with_a_chosen_number(effect: Effect) -> Statements:
    own = (VERBS[effect.verb].subject and effect.verb != "change") or effect.verb == "transfer"
    if effect.who.kind == "each":
        return (ForEach(effect.who, (replace(effect, who=THAT),)),)
    first: list[Effect] = []
    if picks(effect.who):
        first, effect = [Effect("choose", effect.who)], replace(effect, who=THAT)
    if picks(effect.which):
        first, effect = [*first, Effect("choose-card", which=effect.which)], replace(effect, which=Which("it"))
    # `up_to` tells the choice that the next instruction may have fewer to act on.
    asking = Effect("choose-number", effect.who if own else YOU, abs(effect.amount), effect.per, effect.cap, up_to=True)
    return (
        *first,
        asking,
        replace(effect, amount=-1 if effect.amount < 0 else 1, per=THAT_MANY, cap=None, up_to=False),
    )


def as_effects(cost: Cost) -> tuple[Effect, ...]:
    """The whole of a cost."""
    found = list(cost.price)
    if cost.discard:
        found.append(Effect("discard", amount=cost.discard))
    if cost.sacrifice:
        found.append(Effect("transfer", amount=cost.sacrifice, source="reserve", destination="graveyard"))
    if cost.spend:
        found.append(Effect("spend", which=THIS))
    return tuple(found)


def giver(effect: Effect, payer: Who) -> Who | None:
    """The player from whom an effect takes something, if that could be the one who pays."""
    verb = effect.verb
    if verb == "remove-counters":
        return payer
    if verb == "transfer":
        loses = effect.source == "reserve"
    elif verb == "send":
        loses = effect.source == "hand" or effect.destination not in ("hand", "play")
    else:
        loses = VERBS[verb].loss or (verb == "change" and effect.amount < 0) or (verb == "steal" and payer != YOU)
    if not loses:
        return None
    who = effect.who
    if which := effect.which:
        who = YOU if which.kind == "this" else which.on if which.owner.kind == "each" else which.owner
    return who if who.kind in ("you", "wearer") or (payer != YOU and who.kind != "each" and not picks(who)) else None


def binding_losses(modes: Modes, chooser: Who) -> tuple[Sentence, ...]:
    """The options that must be suffered in full: in "discards a card or loses 2 Faith", an empty hand is no way out."""

    def is_loss(option: Sentence) -> bool:
        first = option.statements[0] if option.statements else None
        return isinstance(first, Effect) and giver(first, chooser) is not None

    losses = tuple(filter(is_loss, modes.options))
    return losses if not modes.at_random and (chooser != YOU or losses == modes.options) else ()


def buys(offer: May, following: Statement | None) -> bool:
    """In "You may A. If you do, B", A is a cost even if it takes nothing of yours. All can see whether it is there."""
    if not isinstance(following, If) or following.condition != Condition("did") or len(offer.then) != 1:
        return False
    deed = offer.then[0]
    return isinstance(deed, Effect) and deed.verb in _IN_THE_OPEN and not deed.up_to and deed.who.kind != "each"


def price_of(option: Sentence) -> tuple[Statement, ...]:
    """What an option of a choice gives up for the rest of it."""
    price, bought = option.statements[:-1], option.statements[-1:]
    match bought:
        case [If(Condition(kind="did", negated=False), _, ())] if all(isinstance(one, Effect) for one in price):
            return price
    return ()


def has_effect(node: object, verb: str) -> bool:
    return any(isinstance(one, Effect) and one.verb == verb for one in terms(node))
