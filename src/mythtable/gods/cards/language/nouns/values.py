"""Numbers that the game supplies: Faith, rolls, and sums and comparisons of those."""

from dataclasses import replace
from typing import Literal

from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns import amounts
from mythtable.gods.cards.language.nouns.amounts import ROLL, Amount, Bound, X, fraction, last_number, times
from mythtable.gods.cards.language.nouns.counts import about, compared, count_of, happened, summed
from mythtable.gods.cards.language.nouns.players import Players, described
from mythtable.gods.cards.language.nouns.thing_pronouns import that_card
from mythtable.gods.cards.language.nouns.things import Things, on_table
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.terms import ACCESSORY, ANY_CARD, THEM, WEARER, YOU, Count, Event, Who


@rule("measure", "[number of] <kind>")
def measure(s: Scope, kind: Things) -> Count:
    return count_of(s, replace(kind, holder=None), Players(THEM, entity=kind.sort.type == ACCESSORY))


@rule("done_most", "<doing> the most/fewest <kind> [<when>]")
def done_most(s: Scope, doing: Things, kind: Things, when: Things | None = None) -> Count:
    if not doing.event or doing.noun != kind.noun:
        raise Unfit
    return count_of(s, merged(kind, replace(doing, event=replace(doing.event, who=THEM)), when))


table("measure", {"[current/total] FAITH": Count("faith", THEM), "printed/base FAITH": Count("printed-faith", THEM)})

table("faith_kind", {"[current/total/own] FAITH": "faith", "printed/base/original/starting FAITH": "printed-faith"})


@rule("term", "<whose> <faith_kind>", "the <faith_kind> of <whose:who>")
def faith_of(s: Scope, whose: Players, faith_kind: Literal["faith", "printed-faith"]) -> Count:
    if whose.extreme in ("highest", "lowest") and whose.determiner.kind == "the" and faith_kind == "faith":
        return Count(
            "faith", described(s, replace(whose, extreme="")), fold="most" if whose.extreme == "highest" else "least"
        )
    who = summed(s, whose)
    if whose.named:
        s.resolved(who, entity=True)
    return Count(faith_kind, who)


@rule("term", "<cards:card_pronoun> 's <faith_kind> [bonus]", "the [combined] <faith_kind> [bonus] of <cards>")
@rule("term", "the <cards:card_kind> 's <faith_kind> [bonus]", "the FAITH [THAT] <cards> give~/grant~/provide~")
def faith_of_cards(s: Scope, cards: Things, faith_kind: str = "faith") -> Count:
    if cards.this_way:
        amounts.check_last_deed(s, of_cards=True)
        cards = that_card(s)
    if cards.place in ("those", "picked") or (faith_kind == "printed-faith" and cards.card and cards.card.kind == "it"):
        if cards.card and s.peek("hidden"):
            raise Unfit  # the rules would read those cards
        return Count("their-faith")
    return Count("gift", which=on_table(s, cards))


@rule("term", "its/their [combined] <faith_kind> [bonus]")
def its_faith(s: Scope, faith_kind: str) -> Count:
    card = any(
        s.peek(topic) not in (None, THIS) and s.mentions[topic][1] <= s.clause_start for topic in ("hidden", "table")
    )
    card = card or (s.latest == "table" and s.peek("table") != THIS)
    # An Entity that gains "its Faith" gains that of a card that came before.
    receiver = s.peek("entity") in (s.subject, s.last_change and s.last_change.who)
    receiver |= s.mentions.get("entity", (None, -1))[1] > s.clause_start and (
        s.key(s.clause_start).startswith("give")
        or (s.peek("entity") in (YOU, WEARER) and s.key(s.start - 2) == "equal")
    )
    if (
        not card
        or (s.latest not in ("table", "hidden") and not receiver)
        or (s.latest == "table" and s.peek("table") == THIS)
    ):
        raise Unfit
    s.doubt -= 1
    return faith_of_cards(s, that_card(s, ANY_CARD), faith_kind)


@rule("term", "the <superlative> <measure> [AMONG_ALL | (among|of) <who>]")
def the_highest(s: Scope, superlative: str, measure: Count, who: Players | None = None) -> Count:
    whole = Players(battling="faith" in measure.kind)
    among = described(s, merged(who, whole) if who and not who.named else who or whole)
    return replace(about(measure, among), fold="most" if superlative == "most" else "least")


@rule("term", "the <superlative> [printed/base] FAITH among (them | those card)", doubt=-1)
def highest_among_them(s: Scope, superlative: str) -> Count:
    s.recall("hidden")
    return Count("their-faith", fold="most" if superlative == "most" else "least")


@rule("term", "that of <who>", doubt=1)
def that_of(s: Scope, who: Players) -> Count:
    if "faith" not in [word.key for word in s.source.words[s.sentence_start : s.start]]:
        raise Unfit
    return faith_of(s, who, "faith")


same("term", "the [total] number/amount of <counts>", "the <counts:owned_count>")

synonyms(
    ROLLED=(
        "the/your [follower] [die ['s]] (result/roll/outcome "
        "| number/amount/value [you] rolled/shown) [of/on the [follower] die/roll] | the die "
        "| what you rolled"
    )
)

table(
    "term", {"x": X, "ROLLED": ROLL, "the [current] round number | the number of the [current] round": Count("round")}
)

table("term", {"the goal": Count("goal")})


@rule("owned_count", "<kind>")
def the_things(s: Scope, kind: Things) -> Count:
    if not kind.plural:
        raise Unfit
    return count_of(s, kind)


@rule("term", "<whose> (hand size | follower count)", "the size of <whose> hand")
def size_of(s: Scope, whose: Players) -> Count:
    return Count("hand" if "hand" in s.said() else "reserve", summed(s, whose))


@rule("term", "<things:owned_followers>")
def followers_of(s: Scope, things: Things) -> Count:
    return count_of(s, things)


@rule("term", "<number>")
def fixed(s: Scope, number: int) -> Count:
    return amounts.number(number)


@rule("term", "that number/amount/much/many/value/result | the same amount/number")
@rule(
    "term",
    "the (number/amount | total [amount]) [of] [FAITH] [you] "
    "(lost/gained/discarded/drawn/killed/removed/sacrificed/chosen/named) [THIS_WAY]",
)
def that_number(s: Scope) -> Count:
    amounts.check_last_deed(s)
    return last_number(s)


@rule("term", "that", doubt=2)
def that(s: Scope) -> Count:
    count: Count = s.recall("number")
    return count


same("as_many_as", "<value>", "there is <count>")


@rule("as_many_as", "<who> have <kind>")
def as_many_as_they_have(s: Scope, who: Players, kind: Things) -> Count:
    return count_of(s, kind, who)


@rule("as_many_as", "you/they (discarded/drew/sacrificed/killed/lost) [THIS_WAY]")
def as_many_as_before(s: Scope) -> Count:
    amounts.check_last_deed(s)
    return last_number(s)


HEADS = Count("number", name="heads")

table("count", {"heads": HEADS, "FOLLOWER [THAT] the winner (is about to | will/would) collect/take": Count("island")})


@rule("count", "[point of] FAITH (lost/gained/removed/paid | [you/it/they] (lost/gained/paid)) [THIS_WAY]")
def faith_changed(s: Scope) -> Count:
    if s.deed != "change":
        raise Unfit
    return last_number(s)


@rule("count", "turn [THAT] <anyone> [have] (taken/took/had) [so far] this (round | BATTLE)")
def turns_taken(s: Scope, anyone: Who) -> Count:
    return happened(s, Event("turn-start", anyone), "round")


@rule("count", "time <events> this <period>")
def times_that(s: Scope, events: tuple[Event, ...], period: str) -> Count:
    if len(events) > 1:
        raise Unfit
    return happened(s, replace(events[0], together=True), period)


@rule(
    "count",
    "FOLLOWER <who> have <relation:comparative> than <other:who> [do]",
    "<relation:comparative> FOLLOWER <who> have than <other:who> [do]",
)
def gap(s: Scope, who: Players, relation: Literal["more", "less"], other: Players) -> Count:
    own = Count("reserve", summed(s, who))
    than = compared(s, relation, own, other).than
    return Count("difference", parts=(own, than) if relation == "more" else (than, own))


@rule("term", "the difference [in FAITH | in FOLLOWER]")
def the_difference(s: Scope) -> Count:
    count: Count = s.recall("number")
    if count.kind != "difference":
        raise Unfit
    return count


@rule("term", "the difference between <first:term> and <second:faith_value>")
def difference_between(s: Scope, first: Count, second: Count | Players) -> Count:
    if isinstance(second, Players):
        second = about(first, summed(s, second))
    return Count("sum", parts=(Count("difference", parts=(first, second)), Count("difference", parts=(second, first))))


@rule("term", "the (total/combined) <faith_kind> of <who>")
def total_faith(s: Scope, faith_kind: Literal["faith", "printed-faith"], who: Players) -> Count:
    return Count(faith_kind, summed(s, who))


@rule("term", "<factor> <term>")
def multiple(s: Scope, factor: int, term: Count) -> Count:
    return times(term, factor)


@rule("term", "<share> [of] <term>")
def share_of(s: Scope, share: int, term: Count) -> Count:
    return fraction(term, share)


same("value", "<term>")


@rule("value", "<term> [,] plus/+ <value> [FAITH]", "<value:term> more than <term>", kind="sum")
@rule("value", "<term> [,] minus/- <value:term>", "<value:term> less/fewer than <term>", kind="difference")
def arithmetic(s: Scope, term: Count, value: Count, kind: Literal["sum", "difference"]) -> Count:
    return Count(kind, parts=(term, value))


@rule("faith_bound", "<bound> [printed/base] FAITH", "[a] [printed/base] FAITH [of] <bound>")
def faith_within(s: Scope, bound: Bound) -> Bound:
    return bound


@rule("faith_bound", "<amount> [printed/base] FAITH [<or_beyond>]", "[a] [printed/base] FAITH [of] <amount>")
def faith_of_exactly(s: Scope, amount: Amount, or_beyond: Literal["at-least", "at-most", "equal"] = "equal") -> Bound:
    return Bound(or_beyond, amount.count)


table("faith_bound", {"no FAITH": amounts.NONE})

same("faith_bound", "[a] <parity> FAITH")


@rule(
    "faith_bound",
    "[a] <relation:comparative> FAITH than <value:faith_value>",
    "[a] FAITH <relation> <value:faith_value>",
)
@rule("faith_bound", "the same FAITH as <value:faith_value>", relation="equal")
@rule("faith_bound", "[at least] as much FAITH as <value:faith_value>", relation="at-least")
def faith_compared(
    s: Scope, relation: Literal["more", "less", "equal", "at-least", "at-most"], value: Count | Players
) -> Bound:
    return Bound(relation, value) if isinstance(value, Count) else compared(s, relation, Count("faith", THEM), value)


@rule("faith_bound", "[a] <relation:comparative> printed/base FAITH than <who> ['s | do/have]")
@rule("faith_bound", "[a] printed/base FAITH <relation:comparative> than <who> ['s]")
@rule("faith_bound", "the same printed/base FAITH as <who> ['s]", relation="equal")
def printed_compared(s: Scope, relation: Literal["more", "less", "equal"], who: Players) -> Bound:
    return compared(s, relation, Count("printed-faith", THEM), who)


@rule("term", "<who> 's", doubt=4)
def theirs(s: Scope, who: Players) -> Count:
    return that_of(s, who)


table("faith_value", {"yours": Players(YOU)})

same("faith_value", "<value>", "<who> ['s | do/have]", "that of <who>")


@rule("term", "yours", doubt=4)
def your_faith(s: Scope) -> Count:
    return that_of(s, Players(YOU))
