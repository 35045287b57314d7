"""Cards, Followers and counters with how many and whose."""

from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language.grammar import rule, same, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import ALL, ONE, Amount, Determiner
from mythtable.gods.cards.language.nouns.players import BARE, Players
from mythtable.gods.cards.language.nouns.things import EACH, MINE, Things
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.tokens import forms
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.statements import Ground, Pile
from mythtable.gods.cards.terms import ANY_CARD, Count, Which

_OF_COUNTERS = ("remove", "spend", "add")
_TESTING = ("if", "unless", "and", "or")


@rule("cards", "[<determiner>] <things:card_kind>", "<determiner:portion> <things:definite_cards>")
@rule("followers", "[<determiner>] <things:follower_kind>", "<determiner:portion> <things:definite_followers>")
@rule("counters", "[<determiner>] <things:counter_kind>", "<determiner:portion> <things:definite_counters>")
def so_many(s: Scope, things: Things, determiner: Determiner = BARE) -> Things:
    if things.determiner.kind == "random":
        if determiner.kind != "a":
            raise Unfit
        determiner = replace(determiner, kind="random")
    if things.card and things.noun == "card":
        raise Unfit
    if s.said()[0] == "your" and determiner.nth:
        things = merged(things, Things(holder=MINE))
    if determiner == Determiner("a") and s.said()[0] == "any" and things.plural:  # "any Spells" is all that there are
        determiner = EACH
    if things.sort.name and determiner == BARE:
        determiner = Determiner("a")
    if s.said()[:2] == ["any", "of"] and things.place in ("those", "picked") and s.key(s.start - 1) not in _TESTING:
        determiner = Determiner("a", replace(ALL, up_to=True))
    if "of" in s.said()[1:5] and things.place == "picked":
        things = replace(things, place="those")
    return replace(things, determiner=determiner)


@rule("followers", r"<things:share_of_followers> [,] (\( <rounding> \) | <rounding> [,])", doubt=1)
@rule("cards", r"<things:share_of_cards> [,] (\( <rounding> \) | <rounding> [,])", doubt=1)
def rounded(s: Scope, things: Things, rounding: str) -> Things:
    amount = things.determiner.amount
    if amount.share == 1:
        raise Unfit
    return replace(things, determiner=replace(things.determiner, amount=replace(amount, rounding=rounding)))


rule("share_of_followers", "<determiner:portion> <things:definite_followers>")(so_many)

rule("share_of_cards", "<determiner:portion> <things:definite_cards>")(so_many)


@rule("cards", "as many <things:card_kind> as (you|they) want/like/wish/choose")
@rule("followers", "as many <things:follower_kind> as (you|they) want/like/wish/choose")
def as_many_as_you_like(s: Scope, things: Things) -> Things:
    return replace(things, determiner=Determiner("a", replace(ALL, up_to=True)))


@rule("cards", "as many <things:card_kind> as <value:as_many_as>")
@rule("followers", "as many <things:follower_kind> as <value:as_many_as>")
def as_many_as(s: Scope, things: Things, value: Count) -> Things:
    return replace(things, determiner=Determiner("a", Amount(per=value)))


@rule("counters", "<quantity> [of them] [from <counter_bearer>]", "another", doubt=2)
def so_many_counters(s: Scope, quantity: Amount = ONE, counter_bearer: Which | None = None) -> Things:
    last: Things | None = s.peek("counters")
    if last is None or (s.latest != "counters" and forms(s.key(s.start - 1)).isdisjoint(_OF_COUNTERS)):
        raise Unfit
    return replace(last, determiner=Determiner("a", quantity), card=counter_bearer or last.card)


@rule("counters", "them all | all of them", doubt=1)
def all_counters(s: Scope) -> Things:
    return replace(so_many_counters(s), determiner=EACH)


@rule("cards", "another [target/chosen] <card_kind>", "another [one] of <card_kind:definite_cards>")
def another(s: Scope, card_kind: Things) -> Things:
    return replace(card_kind, determiner=Determiner("a"), other=True)


table("followers", {"another FOLLOWER": Things("follower", Determiner("a"))})

rule("counters", "another <things:counter_kind>", determiner=Determiner("a"))(so_many)

same("cards", "<owned_cards>", "<card_pronoun>")

same("followers", "<owned_followers>", "<follower_pronoun>")

same("definite_cards", "the <card_kind>", "<owned_cards>", "<card_pronoun>")

same("definite_followers", "the <follower_kind>", "<owned_followers>", "<follower_pronoun>")

same("definite_counters", "the/its/those <counter_kind>")

same("counters", "its <counter_kind>")


@rule("owned_cards", "<whose> <card_kind>")
def owned_cards(s: Scope, whose: Players, card_kind: Things) -> Things:
    """In "a rival's Accessory" the article is the card's too."""
    one = not card_kind.plural and whose.determiner.kind in ("a", "chosen", "each") and not whose.named
    whose_too = Things(on=whose) if whose.entity else Things(holder=whose)
    if card_kind.holder == MINE:  # "their own"
        card_kind = replace(card_kind, holder=None)
    kind = (
        Determiner("a") if one and whose.determiner.kind != "each" else EACH if card_kind.plural else Determiner("the")
    )
    return merged(card_kind, whose_too, Things(determiner=kind))


@rule("owned_cards", "hand", whose=None, pile="hand")
@rule("owned_cards", "<whose> [whole/entire] <pile>", "the [whole/entire] <pile> of <whose:who>")
def whole_pile(s: Scope, whose: Players | None, pile: Pile) -> Things:
    return Things(determiner=EACH, plural=True, place=pile, holder=whose)


@rule("owned_cards", "[the] <end> [<amount>] <card_head> [of/from [<whose>|the] DECK]")
@rule(
    "owned_cards",
    "[the] <end> [<amount>] [<card_head>] of/from (any|a) DECK",
    whose=Players(determiner=Determiner("a")),
)
@rule("owned_cards", "[the] <end> [<amount>] <card_head> of/from (each|every) DECK", whose=Players(determiner=EACH))
@rule("owned_cards", "<whose> [DECK 's] <end> [<amount>] <card_head>", "[the] <end> <amount> [of [<whose>|the] DECK]")
def top_cards(
    s: Scope, end: Pile, card_head: Things | None = None, amount: Amount = ONE, whose: Players | None = None
) -> Things:
    if card_head and card_head.sort != ANY_CARD:
        raise Unfit
    return merged(Things(determiner=Determiner("a", amount), place=end, holder=whose), card_head)


@rule("owned_cards", "the top [<amount>] card of <whose> DISCARDS")
def top_of_discards(s: Scope, whose: Players, amount: Amount = ONE) -> Things:
    raise s.refusal(tr("A discard pile has no order. Say 'a card from your discard pile'."))


@rule("owned_followers", "<whose> [own] <follower_kind>")
def owned_followers(s: Scope, whose: Players, follower_kind: Things) -> Things:
    kind = EACH if follower_kind.plural else Determiner("a")
    return merged(follower_kind, Things(determiner=kind, place="reserve", holder=whose))


@rule("owned_followers", "<ground> 's FOLLOWER")
def followers_of(s: Scope, ground: Ground) -> Things:
    return Things("follower", EACH, plural=True, place=ground)
