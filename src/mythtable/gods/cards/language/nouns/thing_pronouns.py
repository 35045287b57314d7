"""Cards and Followers without their noun: "it", "one of them", "the rest"."""

from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language.grammar import rule
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import ONE, Amount, Determiner, last_number, not_the_last_effect
from mythtable.gods.cards.language.nouns.antecedents import (
    check_one_is_meant,
    follows,
    means_the_chosen_entity,
    means_what_is_had,
    passes_over_a_price,
    what_is_had,
)
from mythtable.gods.cards.language.nouns.players import Players
from mythtable.gods.cards.language.nouns.thing_phrases import whole_pile
from mythtable.gods.cards.language.nouns.things import EACH, MINE, Things
from mythtable.gods.cards.language.scope import THIS, Hidden, Scope, Topic
from mythtable.gods.cards.language.tokens import forms
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.terms import ACCESSORY, ANY_CARD, ENTITY, SPELL, WEARER, YOU, Sort, Which


@rule("follower_pronoun", "it/them | them all | that/those/these FOLLOWER")
def those_followers(s: Scope) -> Things:
    if (s.latest == "counters" and s.said()[0] in ("it", "them")) or passes_over_a_price(s):
        raise Unfit
    if s.peek("own") == "reserve" and not s.peek("followers"):
        return Things("follower", place="reserve")
    s.doubt += 2 * (s.latest != "followers" and len(s.said()) == 1)
    if s.said()[-1] == "all":
        everyone: Things = s.recall("followers")
        return everyone if everyone.this_way else replace(everyone, determiner=EACH)
    things: Things | None = s.peek("followers")
    if not things or things.this_way or things.place not in ("island", "graveyard"):  # those are there for any ability
        things = s.recall("followers")
    assert things
    return things


@rule("followers", "<quantity> [EXTRA] [<follower_details>]", doubt=2)
def so_many_more(s: Scope, quantity: Amount, follower_details: Things | None = None) -> Things:
    """The noun is left out, as in "Kill 1 Follower and convert 2"."""
    if s.key(s.start - 1).removesuffix("s") in ("gain", "get", "lose") and s.deed == "change":
        raise Unfit
    has_its_source = s.key(s.start - 1).removesuffix("s") in ("convert", "summon", "revive")
    has_its_source |= follower_details is not None and follower_details.place in ("island", "graveyard", "supply")
    if s.peek("own") == "reserve" and not has_its_source:
        follower_details = follower_details or Things(place="reserve")
    elif not s.peek("followers") and not has_its_source and s.key(s.start - 1).removesuffix("s") != "steal":
        raise Unfit
    return merged(Things("follower", Determiner("a", quantity)), follower_details)


@rule("cards", "<quantity> [EXTRA] [RANDOMLY]", "another [one] | the other | a extra/additional one", doubt=2)
def so_many_cards(s: Scope, quantity: Amount = ONE) -> Things:
    hidden: Hidden | None = s.peek("hidden")
    how = Determiner("random" if "random" in s.said()[-1] else "a", quantity)
    if means_what_is_had(s):
        return what_is_had(s, how)
    if hidden and hidden.laid_out:
        return replace(the_rest(s), determiner=how)
    verb = s.key(s.start - 1).removesuffix("s")
    if verb in ("choose", "pick") and not s.peek("pile"):
        raise Unfit
    if verb not in (
        "draw",
        "discard",
        "mill",
        "put",
        "reveal",
        "choose",
        "pick",
        "trash",
        "shuffle",
        "return",
        "keep",
        "and",
    ):
        raise Unfit
    if (s.latest in ("followers", "counters") or s.peek("own") == "reserve") and s.key(s.start - 1).removesuffix(
        "s"
    ) not in ("draw", "discard"):
        raise Unfit
    return Things(determiner=how)


@rule("card_pronoun", "this [card/accessory/spell]")
@rule("card_pronoun", "<own_name> | me | this entity", doubt=1)
def this_card(s: Scope, own_name: str = "") -> Things:
    if s.said() == ["this", "entity"] and s.role != ENTITY:
        raise Unfit
    s.doubt += 3 * (
        s.role == ENTITY and (s.said()[0] != "this" or not forms(s.said()[-1]) & {"card", "accessory", "spell"})
    )  # it goes by its player
    return Things(card=THIS)


@rule("card_pronoun", "him/her", doubt=5)
def him(s: Scope) -> Things:
    if means_what_is_had(s):
        return what_is_had(s, Determiner("a"))
    if s.role != ENTITY:
        raise Unfit
    return Things(card=THIS)


@rule("card_pronoun", "it/itself/them/they/both | that/the target | (that/those/these | the [chosen/same]) <sort>")
def that_card(s: Scope, sort: Sort | None = None) -> Things:
    if means_the_chosen_entity(s):
        raise Unfit
    if means_what_is_had(s) and not sort:
        return what_is_had(s, Determiner("a") if s.said()[0] == "it" else EACH)
    if s.role == ACCESSORY and s.said() == ["it"]:
        check_one_is_meant(s)
        if follows(s, ("move",)) and (s.peek("table") or THIS).role == SPELL:
            return Things(card=THIS)
    if s.said()[0] == "the":
        s.doubt += 1
    latest: Topic = "hidden" if s.mentions.get("hidden", (0, -1))[1] > s.mentions.get("table", (0, -1))[1] else "table"
    if s.peek("table") == THIS and sort and s.peek("hidden"):
        latest = "hidden"
    if latest == "table" and s.peek("hidden") and (s.peek("table") or THIS).kind == "last":
        since = [word.key for word in s.source.words[s.mentions["table"][1] : s.start]]
        if {"otherwise", "else", "if"} & set(since):  # then it was not played
            latest = s.latest = "hidden"
    if passes_over_a_price(s) or (sort and _names_the_one_in_play(s, sort)):
        latest, s.latest = "table", "table"
    if not s.peek(latest):
        if s.peek("counted") and s.said()[0] in ("them", "those"):
            counted: Things = s.recall("counted")
            return replace(counted, determiner=EACH)
        if s.peek("own") == "hand" and s.said() == ["them"]:
            return Things(determiner=EACH, place="hand")
        if sort or s.said()[0] not in ("it", "itself") or (s.deed.endswith("-faith") and follows(s, ("lose",))):
            raise Unfit
        before = [word.key for word in s.source.words[s.sentence_start : s.start]]
        if s.role == SPELL and {"entity", "accessory", "rival"} & set(before):
            s.object_to(s.two_meanings("this card", "that Accessory" if "accessory" in before else "that Entity"))
        s.doubt += 4
        s.guess(s.latest is not None and s.peek("entity") != WEARER)
        return Things(card=THIS)
    s.guess(2 * (s.latest != latest and sort is None))
    if latest == "table":
        if (sort and sort.type == ENTITY) or (s.said() == ["it"] and _is_all_on_that_entity(s.peek("table"))):
            raise Unfit
        s.doubt += s.peek("table") == THIS and s.role == ENTITY  # it goes by its player
        s.doubt += 3 * (s.said()[0] in ("them", "they") and s.peek("table").kind != "each")
        return Things(card=s.recall("table"))
    hidden: Hidden = s.recall("hidden")
    if hidden.several and s.said() in (["it"], ["that", "card"]) and not s.peek("pile"):
        s.object_to(
            s.refusal(tr("There are several cards. Say 'one of them', or which kind: 'all Spells among them'."))
        )
    if hidden.holder == YOU != s.actor and not hidden.laid_out and follows(s, ("discard",)):
        s.object_to(not_the_last_effect(s))  # nobody else discards your card
    fitting = sort if sort and hidden.laid_out and hidden.pile == "those" and sort != ANY_CARD else hidden.sort
    return Things(determiner=EACH, place=hidden.pile, holder=Players(hidden.holder), sort=fitting)


@rule("card_pronoun", "[all] the (rest [of them | of the cards] | others | remainder)", "all others")
@rule("card_pronoun", "(the|all) other/remaining [<number>] [revealed] [card]", "the other one")
def the_rest(s: Scope, number: int = 0) -> Things:
    if number and not s.peek("hidden"):
        raise Unfit
    return Things(determiner=EACH, place="those", holder=Players(s.recall("hidden").holder))


@rule("card_pronoun", "them all")
def them_all(s: Scope) -> Things:
    return that_card(s)


@rule("cards", "either [one | card | of them | of those card]")
def either_card(s: Scope) -> Things:
    hidden: Hidden = s.recall("hidden")
    return Things(determiner=Determiner("a"), place=hidden.pile, holder=Players(hidden.holder))


@rule("definite_cards", "<cards:card_pronoun> [THAT] you own/control/played")
def your_own(s: Scope, cards: Things) -> Things:
    if cards.card or cards.place not in ("", "play"):
        raise Unfit
    return merged(cards, Things(holder=MINE))


@rule("owned_cards", "the rest of <whose> hand", doubt=-1)
def rest_of_the_hand(s: Scope, whose: Players) -> Things:
    if s.deed not in ("discard", "discard-at-random", "shuffle"):
        raise Unfit  # the cards that it leaves out must have gone
    return whole_pile(s, whose, "hand")


@rule("cards", "(the same | that | a equal) number", doubt=2)
def as_many_again(s: Scope) -> Things:
    return so_many_cards(s, Amount(per=last_number(s)))


@rule("owned_cards", "theirs/yours", noun="card", doubt=2)
@rule("owned_followers", "theirs/yours", noun="follower", doubt=2)
def those_of_theirs(s: Scope, noun: str) -> Things:
    """As in "when an opponent destroys one of your Accessories, destroy one of theirs"."""
    nouns = ("accessory", "follower", "card", "spell", "entity", "faith")
    before = [one for word in s.source.words[s.sentence_start : s.start] for one in nouns if one in forms(word.key)]
    if s.key(s.start - 1) != "of" or before[-1:] != ["accessory" if noun == "card" else "follower"]:
        raise Unfit
    holder = MINE if s.said() == ["yours"] else Players(s.recall("player"))
    if noun == "follower":
        return Things("follower", EACH, plural=True, place="reserve", holder=holder)
    return Things(determiner=EACH, plural=True, sort=Sort(ACCESSORY), holder=holder)


def _is_all_on_that_entity(which: Which) -> bool:
    """After "all Accessories on an Entity", "it" is the Entity."""
    return which.kind == "each" and which.role == ACCESSORY and which.on.kind == "that"


def _names_the_one_in_play(s: Scope, sort: Sort) -> bool:
    """After "Destroy an Accessory. Draw a card", "that Accessory" is not the card that was drawn."""
    which, hidden = s.peek("table"), s.peek("hidden")
    if not which or not hidden or which.kind != "it" or hidden.laid_out:
        return False
    return bool(sort.type) and which.role == sort.type != hidden.sort.type
