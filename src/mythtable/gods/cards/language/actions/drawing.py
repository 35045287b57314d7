"""Drawing cards."""

from dataclasses import replace

from mythtable.gods.cards.language.actions.piles import HAND, not_to_others, sent
from mythtable.gods.cards.language.grammar import rule, synonyms
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import THAT_MANY, Amount, Determiner
from mythtable.gods.cards.language.nouns.counts import summed
from mythtable.gods.cards.language.nouns.players import Players, anyone
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import Hidden, Scope
from mythtable.gods.cards.statements import Effect, Statements
from mythtable.gods.cards.terms import ANY_CARD, Count

_IN_PRAYER = 5


@rule("action", "draw <cards>")
def draw(s: Scope, cards: Things) -> Statements:
    if cards.place in ("those", "picked", "discards", "bottom"):
        return sent(s, cards, "", HAND)
    if cards.holder and cards.holder.named not in (s.doer, s.actor):
        raise not_to_others(s)
    if cards.place not in ("", "deck", "top") or cards.is_all:
        raise Unfit
    if cards.sort != ANY_CARD:
        return sent(s, replace(cards, determiner=Determiner("random", cards.amount)), "deck", HAND)
    cards.only("place", "holder")
    s.mention("hidden", Hidden(s.doer, several=cards.amount.number > 1))
    return (cards.amount.of(Effect("draw", s.doer)),)


@rule(
    "action",
    "draw <number> [card] <sign:more_or_less> [card] [than (you|they) (had | discarded | shuffled [in | away])]",
    doubt=1,
)
def draw_one_fewer(s: Scope, number: int, sign: int) -> Statements:
    if s.deed not in ("discard", "shuffle") or (sign > 0 and "than" not in s.said()):
        raise Unfit
    return (
        Effect("draw", s.doer, 1, Count("sum" if sign > 0 else "difference", parts=(THAT_MANY, Amount(number).count))),
    )


@rule("action", "[get] + <amount> card")
def plus_cards(s: Scope, amount: Amount) -> Statements:
    return draw(s, Things(determiner=Determiner("a", amount)))


synonyms(CARDS_IN_HAND="[card] [in [OWN] hand]")


@rule("action", "draw [card] (until you/they have/hold | back up to | up to a hand of) <amount> CARDS_IN_HAND")
@rule("action", "draw up to <amount> [card] in [OWN] hand", "refill OWN hand [up] to <amount> [card]")
def draw_up_to(s: Scope, amount: Amount) -> Statements:
    s.doubt -= 1
    return (Effect("draw", s.doer, 1, Count("difference", parts=(amount.count, Count("hand", s.doer)))),)


@rule("action", "draw [card] until you/they have/hold as many [card] [in hand] as <who> [do/have]")
def draws_level(s: Scope, who: Players) -> Statements:
    whom = anyone(s, who) if who.extreme else summed(s, who)
    most = Count("hand", whom, fold="most" if whom.kind == "each" else "sum")
    return draw_up_to(s, Amount(per=most))


@rule("action", "draw <several_cards> [from OWN DECK]")
def draw_several(s: Scope, several_cards: tuple[Things, ...]) -> Statements:
    return tuple(part for cards in several_cards for part in draw(s, cards))


@rule("action", "draw <number> [card] instead of [the usual] 5/five [card]")
def draws_in_prayer(s: Scope, number: int) -> Statements:
    if s.waiting_for != "pray" or number <= _IN_PRAYER:
        raise Unfit
    return (Effect("draw", s.doer, number - _IN_PRAYER),)


@rule("action", "draw or discard [card] until you/they have/hold [exactly] <number> CARDS_IN_HAND")
def evens_out(s: Scope, number: int) -> Statements:
    over = Count("difference", parts=(Count("hand", s.doer), Amount(number).count))
    return Effect("discard", s.doer, 1, over), *draw_up_to(s, Amount(number))
