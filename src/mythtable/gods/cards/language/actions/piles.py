"""Moving cards between hands, decks and discard piles."""

from dataclasses import replace
from typing import Final

from mythtable.core.errors import Mistake
from mythtable.core.messages import tr
from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Misworded, Unfit
from mythtable.gods.cards.language.nouns.amounts import ALL, ONE, Amount, Determiner, fraction
from mythtable.gods.cards.language.nouns.players import BARE, Players, settled
from mythtable.gods.cards.language.nouns.thing_pronouns import the_rest
from mythtable.gods.cards.language.nouns.things import EACH, MINE, Things, meant_on_table, on_table, one_for_each
from mythtable.gods.cards.language.scope import THIS, Hidden, Scope, all_of, one_of
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.statements import Effect, Modes, Pile, Sentence, Statements
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, WEARER, YOU, Count, Sort, Who
from mythtable.gods.cards.verbs import Instruction

HAND: Final = Things(place="hand")

DISCARDS: Final = Things(place="discards")


def each_of(who: Who) -> Who:
    return one_of(who) if who.kind == "each" else who


def holder_of(s: Scope, cards: Things) -> Who:
    return settled(s, cards.holder, s.actor) if cards.holder else s.doer


def not_to_others(s: Scope) -> Exception:
    return s.refusal(tr("A card goes only to its owner's hand and piles. Let one player discard and the other draw."))


def not_yours() -> Misworded:
    message = tr("'your' does not fit here: a card returns 'to its owner's hand'.")
    return Misworded(Mistake(message, word="your", suggestion="its owner's"))


def sent(s: Scope, cards: Things, source: Pile, to: Things) -> Statements:
    """Cards off the table go from where they are, or else from `source`."""
    cards.only("sort", "place", "holder", "picker", "other", *["this_way", "event"] * cards.this_way)
    if cards.this_way:
        cards = replace(
            cards,
            determiner=EACH if cards.determiner.kind == "the" else cards.determiner,
            place=s.recall("hidden").pile,
            holder=Players(s.recall("hidden").holder),
        )
    place: Pile = cards.place or source  # type: ignore[assignment]
    if place in ("", "play") or (cards.other and place not in ("hand", "discards")):
        raise Unfit
    if cards.other and {"than", "except", "besides"} & set(s.said()) and "this" not in s.said():
        cards = merged(cards, Things(sort=Sort(but_not=Sort(name=s.source.name))))  # its copies too
    holder = holder_of(s, cards)
    if to.holder and (not to.holder.named or all_of(to.holder.named) != all_of(holder)):
        raise not_to_others(s)
    share, at_random = cards.determiner.amount.share, cards.determiner.kind == "random"
    if share > 1:
        if place not in ("hand", "deck", "discards"):
            raise Unfit
        amount = Amount(
            per=fraction(Count(place, each_of(holder), cards.sort), share, cards.determiner.amount.rounding)
        )
    else:
        named = cards.determiner == BARE and cards.sort.either and all(one.name for one in cards.sort.either)
        amount = ALL if cards.is_all and cards.determiner.kind != "bare" else ONE if named else cards.amount
    picker = YOU if cards.picker == MINE else holder if cards.picker else s.actor
    orders = place == "those" and to.place in ("top", "bottom")
    at_random |= orders and amount == ALL and s.said()[-2:] == ["random", "order"]
    picks = not at_random and (amount != ALL or orders) and place not in ("top", "bottom")
    effect = Effect(
        "send",
        holder,
        sort=cards.sort,
        to=picker
        if picks and all_of(picker) not in (all_of(holder), WEARER) and (picker, holder) != (YOU, WEARER)
        else None,
        source=place,
        destination=to.place,
        at_random=at_random,
    )
    from_group = place in ("those", "picked")
    if from_group and place == s.recall("hidden").pile and _has_been_played(s):
        raise s.refusal(tr("A card that is played stays on the table, and is discarded when the round ends."))
    laid_out = from_group and s.recall("hidden").laid_out
    if not (from_group and amount == ALL) and place != "picked":
        pile: Pile = "picked" if from_group else "those"
        group = Hidden(each_of(holder), pile, laid_out=laid_out, played=to.place == "play", several=amount.number > 1)
        s.mention("hidden", group)
    elif to.place == "play":
        hidden, said_at = s.mentions["hidden"]
        s.mentions = s.mentions | {"hidden": (replace(hidden, played=True), said_at)}
    return (amount.of(effect),)


def _has_been_played(s: Scope) -> bool:
    """Whether the cards last spoken of are on the table by now. After "otherwise" they are not."""
    keys = [word.key for word in s.source.words[: s.end]]
    since = keys[max((n for n, key in enumerate(keys) if key in ("play", "cast", "equip", "attach")), default=0) :]
    apart = {"otherwise", "else", "not", "or", "rest", "others", "other", *["if"] * ("do" not in since)}
    return bool(s.recall("hidden").played) and apart.isdisjoint(since)


table(
    "card_goal",
    {"[back] TO OWNERS hand": HAND, "[back] TO OWNERS DISCARDS": DISCARDS, "into play": Things(place="play")},
)

table("card_goal", {"back [on top] [ORDER]": Things(place="top"), "onto the battlefield": Things(place="play")})

same("card_goal", "[back] TO <card_place> [ORDER]")


@rule("card_goal", "[back] (TO|at) [the] <end> of OWNERS DECK [ORDER]", "(at) the <end> [of OWN DECK] [ORDER]")
def to_an_end(s: Scope, end: Pile) -> Things:
    return Things(place=end)


@rule("card_goal", "[back] TO OWNERS DECK", place="deck")
@rule("card_goal", "(under|beneath) (OWN|OWNERS) DECK", place="bottom")
def to_the_deck(s: Scope, place: Pile) -> Things:
    return Things(place=place)


# Discarding


@rule("action", "discard [card] (down to | until you/they have/hold [only]) <amount> CARDS_IN_HAND")
@rule("action", "discard all but <amount> CARDS_IN_HAND")
def discard_down_to(s: Scope, amount: Amount) -> Statements:
    return (Effect("discard", s.doer, 1, Count("difference", parts=(Count("hand", s.doer), amount.count))),)


@rule("action", "DISCARD <cards>", "choose and discard <cards>")
def discard(s: Scope, cards: Things) -> Statements:
    of_another = cards.holder and not cards.place and cards.holder.named not in (YOU, s.doer)
    if cards.card or cards.on or cards.place == "play" or (of_another and cards.sort.type == ACCESSORY):
        return removed(s, cards, "destroy")
    if not cards.place and s.peek("hidden") and s.peek("hidden").laid_out and cards.is_all:
        cards = merged(cards, Things(place="those", holder=Players(s.recall("hidden").holder)))
    return sent(s, cards, "hand", DISCARDS)


@rule("several_cards", "<first:one_card> [, <second:one_card>] [,] and <last:one_card>")
def several_cards(s: Scope, first: Things, last: Things, second: Things | None = None) -> tuple[Things, ...]:
    return tuple(filter(None, (first, second, last)))


@rule("one_card", "<determiner> <sort>")
def one_card(s: Scope, determiner: Determiner, sort: Sort) -> Things:
    return Things(determiner=determiner, sort=sort)


@rule("action", "DISCARD <several_cards> [from OWN hand]", place=Things(place="hand"), to=DISCARDS)
@rule(
    "action",
    "fetch <several_cards> from <place:card_place>",
    "(return/put/add/take) <several_cards> from <place:card_place> <to:card_goal>",
)
@rule("action", "search <place:card_place> for <several_cards> [SHOW_IT] [[,] and PLACE them <to:card_goal>]")
def send_several(s: Scope, several_cards: tuple[Things, ...], place: Things, to: Things = HAND) -> Statements:
    if place.holder and not place.holder.named:
        raise Unfit
    return tuple(part for cards in several_cards for part in sent(s, merged(cards, place), "", to))


@rule("action", "mill <cards>")
def mill(s: Scope, cards: Things) -> Statements:
    return sent(s, cards, "top", DISCARDS)


@rule("action", "scry <amount>", to="bottom")
@rule("action", "surveil <amount>", to="discards")
def scry(s: Scope, amount: Amount, to: Pile) -> Statements:
    some = Effect("send", s.doer, ALL.number, up_to=True, source="those", destination=to)
    return amount.of(Effect("look-at-top", s.doer)), some, replace(some, up_to=False, destination="top")


synonyms(
    SHOW_IT="[,] [and] (reveal/show it/them/him/her | reveal that card) [to (all | the other) players | to everyone]"
)


@rule(
    "action", "fetch/retrieve/recover/tutor/grab/find/get <cards> [SHOW_IT] [[,] and [PLACE it/them]] [<to:card_goal>]"
)
def fetch(s: Scope, cards: Things, to: Things = HAND) -> Statements:
    verb = s.said()[0].removesuffix("s")
    if verb in ("grab", "find", "get") and not cards.place:
        if not s.peek("pile"):
            raise Unfit
        cards = merged(cards, s.recall("pile"))
    if not cards.place and verb in ("fetch", "tutor"):
        return fetch_from_either(s, cards, "deck", "discards", to)  # as the rules define the word
    return sent(s, cards, "discards", to)


@rule(
    "action",
    "(search [through] | look/dig/go through) <card_place> for <cards> [SHOW_IT] [[,] [and/then] "
    "((PLACE|take) it/them/him/her <to:card_goal> | keep/take it/them) [./, [then] shuffle [your deck]]]",
)
def search(s: Scope, card_place: Things, cards: Things, to: Things = HAND) -> Statements:
    s.doubt -= "shuffle" in s.said()
    return sent(s, merged(cards, card_place), "", to)


@rule("action", "(look/go/dig through | search) <card_place>")
def look_through(s: Scope, card_place: Things) -> Statements:
    """A discard pile is open to all, so this only says where "from it" is."""
    if card_place.place != "discards" and (card_place.place != "deck" or s.key(s.end) not in ("and", ",")):
        raise Unfit
    s.mention("pile", card_place)
    return ()


@rule("action", "[do not forget to] shuffle/reshuffle [<whose> DECK | the DECK] [afterward]")
def shuffle(s: Scope, whose: Players | None = None) -> Statements:
    return (Effect("shuffle", settled(s, whose) if whose else s.doer),)


@rule("action", "shuffle [OWN] <first:pile> (and/+) [OWN] <second:pile> TO [OWN] DECK")
def shuffle_both(s: Scope, first: Pile, second: Pile) -> Statements:
    return tuple(Effect("send", s.doer, ALL.number, source=pile, destination="deck") for pile in (first, second))


@rule("action", "shuffle <cards> (back [in] | away)", to=Things(place="deck"), doubt=-1)
@rule("action", "shuffle <cards> <to:card_goal>")
def shuffle_in(s: Scope, cards: Things, to: Things) -> Statements:
    if to.place != "deck":
        raise Unfit
    return put(s, cards, to)


@rule("action", "(return/add/put) <to:card_goal> <cards>", doubt=1)
@rule("action", "(PLACE|take) <cards> <to:card_goal>", "take <cards> and PLACE it/them <to:card_goal>")
@rule("action", "(keep | take [back]) <cards> [you like best]", "bounce <cards>", to=HAND)
@rule("whole_clause", "<cards> (go/return | is put/returned/placed/shuffled) <to:card_goal>")
@rule("whole_clause", "<cards> is discarded", to=DISCARDS)
def put(s: Scope, cards: Things, to: Things) -> Statements:
    verb = s.said()[0].removesuffix("s")
    if verb == "take" and to is HAND and cards.holder and cards.holder.named != s.doer and cards.place != "play":
        raise not_to_others(s)
    if verb == "keep" and cards.place == "hand":
        raise Unfit
    if verb == "return" and "owner" in s.said() and (cards.place, to.place, s.deed) == ("those", "hand", "draw"):
        raise Unfit  # a card that was drawn is there already
    on_the_table = cards.card or cards.on or cards.place == "play" or (not cards.place and "owner" in s.said())
    could_be_in_play = cards.sort.type in (ENTITY, ACCESSORY) and not cards.place and not s.peek("hidden")
    if (
        s.said()[-1] == "back"
        and to.place == "top"
        and (on_the_table or could_be_in_play or verb in ("bring", "take", "send"))
    ):
        raise Unfit  # only a card that came from the deck is surely put back there
    if on_the_table and to.place in ("top", "bottom", "deck"):
        mine = cards.card == THIS or cards.holder == MINE or (cards.card and cards.card.owner == YOU)
        if to.holder and not (mine and to.holder.named == YOU):
            raise not_to_others(s)
        return (Effect("return", which=on_table(s, cards), destination=to.place),)
    if not cards.place and not cards.card and s.peek("hidden") and s.peek("hidden").laid_out:
        cards = merged(cards, Things(place="those", holder=Players(s.recall("hidden").holder)))
    from_hand = not cards.place and not cards.on and not cards.card and verb != "return" and to.place != "hand"
    if (cards.place and cards.place != "play") or cards.this_way or from_hand:
        return sent(s, cards, "hand", to)
    if to.place not in ("hand", "discards") or verb == "keep":
        raise Unfit
    on_yours = cards.on and (cards.on.named == YOU or (cards.on.named == WEARER and s.role == ENTITY))
    if to.holder and to.holder.named == YOU and on_yours and not cards.holder:
        cards = replace(cards, holder=MINE)  # only those can come to your hand
    if (
        to.holder
        and to.holder.named == YOU
        and not (
            cards.card == THIS
            or cards.holder == MINE
            or (cards.event and cards.event.who == YOU)
            or (cards.card and cards.card.owner == YOU)
        )
    ):
        raise not_yours()
    if (
        to.holder
        and to.holder.named != YOU
        and not (cards.card and cards.card.owner == to.holder.named)
        and not (cards.holder and to.holder.named and cards.holder.named == to.holder.named)
    ):
        raise not_to_others(s)
    return removed(s, cards, "return" if to.place == "hand" else "destroy")


@rule("action", "PLACE <cards> <to:card_goal> [,] and <rest> <last:card_goal>")
@rule("action", "PLACE <cards> <to:card_goal> , <rest> <last:card_goal>")
def put_each(s: Scope, cards: Things, to: Things, rest: Things, last: Things) -> Statements:
    return sent(s, cards, "", to) + sent(s, rest, "", last)


same("rest", "<cards>")


@rule("action", "put back [on top] ORDER")
def put_back(s: Scope) -> Statements:
    return sent(s, the_rest(s), "", Things(place="top"))


@rule("action", "(play/cast) <cards> [for free | without paying its cost | immediately]")
@rule("action", "(equip/attach) <cards>", doubt=1)
@rule("action", "(put/bring) <cards> (into play | onto the battlefield)", doubt=1)
def play(s: Scope, cards: Things) -> Statements:
    if cards.card or not cards.place:
        raise Unfit
    if s.actor == YOU and cards.holder and not cards.holder.named:
        raise s.refusal(tr("A player plays only their own cards. Say 'copy' to use another's Spell."))
    return sent(s, cards, "", Things(place="play"))


@rule("action", "(play/cast) <cards> twice", doubt=-1)
def play_twice(s: Scope, cards: Things) -> Statements:
    if cards.sort.type != SPELL:
        raise Unfit
    return (*sent(s, cards, "hand", Things(place="play")), Effect("copy"))


@rule("action", "(steal/give/pass/swap/exchange/trade) [<who>] <cards> [(to|with) <other:who>]", doubt=3)
def hand_over(s: Scope, cards: Things, who: Players | None = None, other: Players | None = None) -> Statements:
    if cards.card or cards.on or cards.place == "play" or cards.sort.type == ACCESSORY:
        raise Unfit
    raise not_to_others(s)


@rule("action", "exile/banish <what:sufferer> [from the game]", "remove <what:sufferer> from the game")
def exile(s: Scope, what: Things | Players) -> Statements:
    raise s.refusal(tr("There is no pile outside the game. Say 'destroy' or 'discard'."), end=s.start + 1)


def removed(s: Scope, cards: Things, verb: Instruction) -> Statements:
    if not cards.is_all and cards.determiner.amount == ONE and one_for_each(cards):
        return (Effect(verb, which=meant_on_table(s, cards)),)
    if not cards.is_all and cards.determiner.amount != ONE:
        return (cards.amount.of(Effect(verb, which=meant_on_table(s, cards))),)
    return (Effect(verb, which=on_table(s, cards)),)


@rule("action", "(fetch/return/add/put/take) <cards> from [your] <first:pile> or [your] <second:pile> [<to:card_goal>]")
@rule(
    "action", "search your <first:pile> or [your] <second:pile> for <cards> [SHOW_IT] [[,] and PLACE it <to:card_goal>]"
)
def fetch_from_either(s: Scope, cards: Things, first: Pile, second: Pile, to: Things = HAND) -> Statements:
    s.doubt -= to is not HAND
    names = {"deck": tr("From your deck"), "discards": tr("From your discard pile"), "hand": tr("From your hand")}
    return (Modes(tuple(Sentence(sent(s, cards, pile, to), names[pile], s.span()) for pile in (first, second))),)
