"""Conditions on numbers, coins and cards."""

from dataclasses import replace
from typing import Literal

from mythtable.gods.cards.language.facts.conditions import Relation
from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import (
    NONE,
    ONE,
    ROLL,
    SOME,
    Amount,
    Bound,
    check_last_deed,
    not_the_last_effect,
    number,
)
from mythtable.gods.cards.language.nouns.antecedents import mention_had
from mythtable.gods.cards.language.nouns.counts import compared, count_of
from mythtable.gods.cards.language.nouns.players import Players, anyone
from mythtable.gods.cards.language.nouns.things import MINE, Things, described_on_table
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.trees import merged, negated, only
from mythtable.gods.cards.statements import If
from mythtable.gods.cards.terms import ACCESSORY, ANY_CARD, ENTITY, EVERYONE, THEM, YOU, Condition, Count, Sort, Who


@rule("test", "<sort:named_card> is <details:card_details>")
def named_is_there(s: Scope, sort: Sort, details: Things) -> Condition:
    test = are_there(s, SOME, Things(sort=sort), details)
    if details.place == "discards":
        mention_had(s, test.count)
    return test


@rule("test", "<sort:named_card> is <first:card_detail> or <second:card_detail>")
@rule("test", "there is a <sort:sorts> <first:card_detail> or <second:card_detail>")
def in_either_place(s: Scope, sort: Sort, first: Things, second: Things) -> Condition:
    return Condition("any", parts=(named_is_there(s, sort, first), named_is_there(s, sort, second)))


@rule("test", "there is (now/then <how_many> [left] there | <how_many> left [there])", "<how_many> remain [there]")
def so_many_left(s: Scope, how_many: Bound) -> Condition:
    return how_many.test(_left_there(s))


@rule("test", "none (remain | is left) [there]", "there is none [left] [there]", doubt=1)
def none_remain(s: Scope) -> Condition:
    return NONE.test(_left_there(s))


def _left_there(s: Scope) -> Count:
    """Where the last effect took its Followers or counters from."""
    if s.deed == "remove-counters":
        s.refers_back = True
        return count_of(s, s.recall("counters"))
    if s.deed not in ("kill", "convert", "revive"):
        raise Unfit
    return count_of(s, s.recall("source"))


@rule("test", "(the | this round 's) winner (collect/take | would collect/take) <how_many> FOLLOWER")
def winner_collects(s: Scope, how_many: Bound) -> Condition:
    s.later = True
    s.resolved(Who("winner"))
    s.mention("followers", Things("follower", place="island"))
    return Condition("all", parts=(Condition("won", EVERYONE), how_many.test(Count("island"))))


@rule("test", "there is [NOW] <how_many> FROM <place:follower_place>")
def so_many_there(s: Scope, how_many: Bound, place: Things) -> Condition:
    return how_many.test(count_of(s, replace(place, noun="follower")))


@rule("named_card", "<other_name>")
def named_card(s: Scope, other_name: str) -> Sort:
    s.doubt += 3 * (other_name == s.source.name and s.role == ENTITY)  # it is this Entity
    return Sort(name=other_name)


@rule("test", "there is/'s [NOW] [not] <how_many> <counted> [left/remaining]")
def there_are(s: Scope, how_many: Bound, counted: Things | Players) -> Condition:
    test = how_many.test(count_of(s, counted))
    if isinstance(counted, Things) and counted.noun == "follower":
        s.mention("followers", counted)
    if test.kind == "at-least":
        mention_had(s, test.count)
    return negated(test) if s.key(s.start + 2) == "not" else test


@rule("test", "[only] <how_many> <counted:person_head> (remain | is left | is IN_BATTLE) [IN_BATTLE]", doubt=1)
def remain(s: Scope, how_many: Bound, counted: Players) -> Condition:
    exactly = s.said()[0] == "only" or "single" in s.said()
    s.doubt -= "single" in s.said()
    return (replace(how_many, kind="equal") if exactly else how_many).test(count_of(s, replace(counted, battling=True)))


@rule("test", "there is/'s another <counted>")
def there_is_another(s: Scope, counted: Things | Players) -> Condition:
    return SOME.test(count_of(s, replace(counted, other=True)))


@rule("test", "there is <relation:comparative> <first:counted> than [there is] <second:counted>")
def more_than(s: Scope, relation: Relation, first: Things | Players, second: Things | Players) -> Condition:
    return Bound(relation, count_of(s, second)).test(count_of(s, first))


@rule("test", "there is <relation:comparative> <first:follower_kind> than FROM <second:follower_place>")
def more_than_there(s: Scope, relation: Relation, first: Things, second: Things) -> Condition:
    return more_than(s, relation, first, replace(second, noun="follower"))


@rule("test", "<how_many> <head:card_head> is/remain <details:card_details>")
@rule("test", "<how_many> <head:follower_head> is/remain/stand/lie <details:follower_details>")
@rule("test", "<details:follower_place> have/hold/contain <how_many> <head:follower_head> [on/in it]")
@rule("test", "<details:card_place> have/hold/contain <how_many> <head:card_head> [in it]")
def are_there(s: Scope, how_many: Bound, head: Things, details: Things) -> Condition:
    return how_many.test(count_of(s, merged(head, details)))


@rule("test", "<place:card_place> is [NOW] [not] empty", noun="card")
@rule("test", "<place:follower_place> is [NOW] [not] empty", noun="follower")
def is_empty(s: Scope, place: Things, noun: Literal["card", "follower"]) -> Condition:
    return (SOME if "not" in s.said() else NONE).test(count_of(s, replace(place, noun=noun)))


@rule("test", "<first:value> (equal/match | do not equal/match) <second:value>")
def equals(s: Scope, first: Count, second: Count) -> Condition:
    return Condition("equal", count=first, than=second, negated="not" in s.said())


same("number_bound", "<bound>", "<parity>", "a <parity> number")


@rule("number_bound", "<relation> <value:faith_value>", doubt=1)
def related(s: Scope, relation: Relation, value: Count | Players) -> Bound:
    if isinstance(value, Count):
        return Bound(relation, value)
    if "faith" not in [s.key(place) for place in range(s.start - 4, s.start)]:
        raise Unfit
    return compared(s, relation, Count("faith", THEM), value)


@rule("number_bound", "[a] <number> [<or_beyond>]")
def just(s: Scope, number: int, or_beyond: Relation = "equal") -> Bound:
    return Bound(or_beyond, Amount(number).count)


@rule("number_test", "<number_bound>")
def one_bound(s: Scope, number_bound: Bound) -> tuple[Bound, ...]:
    return (number_bound,)


@rule("number_test", "[a] <low:number> -/—/to <high:number>", "between <low:number> and <high:number>")
def between(s: Scope, low: int, high: int) -> tuple[Bound, ...]:
    return Bound("at-least", number(low)), Bound("at-most", number(high))


@rule("number_test", "[a] <low:number> (or | , <middle:number> [,] or) [a] <high:number>")
def one_of_a_run(s: Scope, low: int, high: int, middle: int | None = None) -> tuple[Bound, ...]:
    if [low, *filter(None, [middle]), high] != list(range(low, high + 1)):
        raise Unfit
    return between(s, low, high)


@rule("test", "<value> is/was [now/then/still] [not] <number_test>")
@rule("test", "(you/they roll~ | it roll~/show~/land~ [on] | the die show~/land~ [on]) <number_test>", value=ROLL)
def number_is(s: Scope, value: Count, number_test: tuple[Bound, ...]) -> Condition:
    if value.kind == "number" and not value.name:
        raise Unfit
    s.refers_back |= value == ROLL
    s.mention("number", value)
    tests = tuple(bound.test(value) for bound in number_test)
    whole = tests[0] if len(tests) == 1 else Condition("all", parts=tests)
    return negated(whole) if "not" in s.said() else whole


@rule("test", "<number_test:parity_alone>", doubt=2)
@rule("test", "it is/was [not] <number_test>")
def it_is(s: Scope, number_test: tuple[Bound, ...]) -> Condition:
    count = s.peek("number")
    if count is None or count.kind == "that-many":
        raise Unfit
    return number_is(s, count, number_test)


rule("parity_alone", "<number_bound:parity>")(one_bound)

table("face", {"heads": Condition("heads"), "tails": Condition("heads", negated=True)})

table(
    "coin_test",
    {"you win the flip/toss": Condition("heads"), "you lose the flip/toss": Condition("heads", negated=True)},
)

same("coin_test", "[(it | the coin/result/flip) (is | land~ [on] | come~ up) | you get/flip] <face>")


@rule("test", "<coin_test>")
def coin(s: Scope, coin_test: Condition) -> Condition:
    s.refers_back = True
    return coin_test


@rule("test", "<cards> is/was [not] [a] <card_kind>", "<cards> (have~ | do not have) <faith_bound>")
def card_is(s: Scope, cards: Things, card_kind: Things | None = None, faith_bound: Bound | None = None) -> Condition:
    last = s.last_statement
    is_a_case = isinstance(last, If) and last.condition.kind == "card" and s.key(s.end) == ","  # of the same card
    is_sound = is_a_case or _is_asked_first(s)
    if not is_sound:
        check_last_deed(s, of_cards=True)
        if s.said()[:2] == ["it", "was"] and s.deed == "draw" and s.deed_before in ("discard", "play", "destroy"):
            s.object_to(not_the_last_effect(s))
    if cards.this_way:
        s.recall("hidden")
    elif not (cards.place in ("those", "picked") or (cards.card and cards.card.kind == "it")):
        raise Unfit
    s.doubt += 2 * (
        s.said()[0] == "they" and s.peek("player") not in (None, YOU) and s.latest == "hidden" and bool(faith_bound)
    )
    if faith_bound:
        test = faith_bound.test(Count("gift", which=cards.card) if cards.card else Count("their-faith"))
    else:
        assert card_kind
        card_kind.only("sort")
        test = Condition("card", sort=card_kind.sort)
        is_open = s.said()[0] == "it" and s.deed == "draw" and card_kind.sort.tag and not cards.card and not is_sound
        if is_open and (s.peek("table") or THIS).kind == "it":
            s.object_to(not_the_last_effect(s))  # it may be the card in play, and not the one drawn
        if cards.card and s.mentions.get("hidden", (None, -1))[1] > s.mentions["table"][1] and not is_sound:
            s.object_to(not_the_last_effect(s))  # the rules would test the hidden card
        if not cards.card and (
            cards.plural or cards.determiner.kind == "a" or {"they", "both", "all"} & set(s.said()[:2])
        ):
            fitting = Count("those-cards", sort=card_kind.sort)
            some = cards.determiner.kind == "a"
            test = (
                Bound("at-least", cards.amount.count).test(fitting)
                if some
                else Bound("equal", Count("those-cards")).test(fitting)
            )
    return negated(test) if "not" in s.said() else test


def _is_asked_first(s: Scope) -> bool:
    """In "Draw a card if it was a Spell", nothing has been drawn when that is asked."""
    trails = s.key(s.start - 1) in ("if", "unless") and s.key(s.start - 2) not in ("", ".", ",", ":", "and", "then")
    return trails and s.mentions.get("hidden", (None, -1))[1] > s.clause_start


@rule("test", "the last/previous <kind:card_kind> is/was [not] a <sorts>")
def last_was(s: Scope, kind: Things, sorts: Sort) -> Condition:
    last = described_on_table(s, replace(kind, last=True), any_of=True)
    return Condition("at-least", count=Count("cards", which=last, sort=sorts), bound=1, negated="not" in s.said())


@rule("test", "<cards:card_pronoun> have <how_many> <counter_head> [on it]")
def has_counters(s: Scope, cards: Things, how_many: Bound, counter_head: Things) -> Condition:
    return how_many.test(Count("counters", which=described_on_table(s, cards), name=counter_head.name))


@rule(
    "test",
    "it contain/hold/include <how_many> <card_kind>",
    "there is <how_many> <card_kind> (among them | in it | there)",
    "<how_many> <card_kind> is among them",
)
def among_them(s: Scope, how_many: Bound, card_kind: Things) -> Condition:
    card_kind.only("sort")
    if not s.peek("hidden") and not s.peek("pile"):
        raise Unfit
    s.refers_back, s.doubt = True, s.doubt - 2
    if s.peek("pile"):  # "pick one" is then one of those
        s.mention("pile", replace(pile := s.peek("pile"), sort=card_kind.sort))
        if pile.place == "hand" and pile.holder:
            mention_had(s, Count("hand", pile.holder.named, card_kind.sort))
    return how_many.test(Count("those-cards", sort=card_kind.sort))


@rule("test", "it have <how_many> <card_kind> [in it]", doubt=-1)
def hand_has(s: Scope, how_many: Bound, card_kind: Things) -> Condition:
    if s.mentions.get("pile", (None, -1))[1] < s.mentions.get("entity", (None, 0))[1]:
        raise Unfit
    return among_them(s, how_many, card_kind)


@rule("possession", "<how_many> <card_kind>", doubt=-1)
def has_in_the_open_hand(s: Scope, how_many: Bound, card_kind: Things) -> Condition:
    pile: Things | None = s.peek("pile")
    if (
        not pile
        or pile.place != "hand"
        or pile.holder != Players(s.doer)
        or s.about_entity
        or card_kind.sort == ANY_CARD
    ):
        raise Unfit
    return among_them(s, how_many, replace(card_kind, place="") if card_kind.place == "hand" else card_kind)


@rule("test", "<cards:card_pronoun> is [not] [played] ON <who>")
@rule("test", "[played] ON <who>", cards=Things(card=THIS), doubt=1)
def is_worn_by(s: Scope, cards: Things, who: Players) -> Condition:
    if cards.card != THIS or s.role != ACCESSORY or who.determiner.amount != ONE:
        raise Unfit
    wearer = s.resolved(Who("wearer"), entity=True)
    whom = anyone(s, who)
    if whom.tag and whom.group == "battler":
        only(whom, "kind", "group", "tag")
        test = Condition("tag", wearer, whom.tag)
    else:
        test = Condition("wearing", whom)
    return negated(test) if "not" in s.said() else test


KICKED = "kicked"

table("test", {"(this [spell/card] | it) was kicked": SOME.test(Count("counters", which=THIS, name=KICKED))})


@rule("test", "(this | it) is the/your (only/last) card in [your] hand")
def last_card(s: Scope) -> Condition:
    """It has left the hand by now."""
    return NONE.test(Count("hand", YOU))


@rule("test", "the wearer is [not] (<who> 's | yours)")
def whose_wearer(s: Scope, who: Players = MINE) -> Condition:
    return is_worn_by(s, Things(card=THIS), who)


@rule("test", "it is [not] <whose> turn")
def turn_of(s: Scope, whose: Players) -> Condition:
    return Condition("turn", anyone(s, whose), negated="not" in s.said())


@rule("test", "it/this is [the] (<number:ordinal> round | round <number>) [or <or_later:later>]")
def in_round(s: Scope, number: int, or_later: Relation = "equal") -> Condition:
    return Bound(or_later, Amount(number).count).test(Count("round"))


table("later", {"later": "at-least", "earlier": "at-most"})

synonyms(TIED="end~ in a tie/draw | is/was (a tie/draw | tied) | tie~")

table("test", {"[the] last/previous (round | BATTLE) TIED": Condition("tied-last")})


@rule("test", "the/this (round | BATTLE) TIED", "there is a tie", "(nobody | no one) win~ [FIGHT]", doubt=-1)
def tie(s: Scope) -> Condition:
    s.later = True
    return Condition("tied")


table("test", {"it is before the reveal": Condition("before-reveal")})
table("test", {"it is after the reveal": Condition("before-reveal", negated=True)})
