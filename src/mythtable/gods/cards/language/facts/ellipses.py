"""Conditions that leave out what an earlier part of the text has said."""

from dataclasses import replace

from mythtable.gods.cards.language.facts.conditions import Relation, Tested, how_many_did, of_players
from mythtable.gods.cards.language.facts.having import has_faith, has_more_by
from mythtable.gods.cards.language.grammar import rule, same, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import NONE, THAT_MANY, Amount, Bound, last_number, number
from mythtable.gods.cards.language.nouns.counts import count_of
from mythtable.gods.cards.language.nouns.player_kinds import entity_of, with_the_most
from mythtable.gods.cards.language.nouns.players import Players
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import THIS, Scope, all_of, is_one_of
from mythtable.gods.cards.language.trees import found, merged, negated
from mythtable.gods.cards.statements import AFTER_THE_BATTLE, Effect, Statements
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, THEM, WEARER, Condition, Count, CountKind, Extreme, Who
from mythtable.gods.cards.verbs import OF_FOLLOWERS


@rule("test", "<how_many> [of them] (was | have been | is) <doing> [THIS_WAY]", doubt=1)
def so_many_were(s: Scope, how_many: Bound, doing: Things) -> Condition:
    return how_many.test(count_of(s, replace(doing, this_way=True)))


@rule("test", "there was <how_many> [of them]", "that was <how_many:bound>", doubt=1)
def there_were(s: Scope, how_many: Bound) -> Condition:
    if last_number(s) != THAT_MANY or s.deed == "change":
        raise Unfit
    return how_many.test(THAT_MANY)


@rule("test", "there is <how_many:bound> [there]", "there is (not enough | too few) [there]", doubt=1)
def too_few(s: Scope, how_many: Bound | None = None) -> Condition:
    """After "kill 2", "fewer than 2" is how many there were to kill."""
    last = s.last_statement
    if not isinstance(last, Effect) or last.verb not in OF_FOLLOWERS or last.per or last.up_to:
        raise Unfit
    if how_many not in (None, Bound("less", number(last.amount))):
        raise Unfit
    s.refers_back = True
    return Condition("did", negated=True)


@rule("test", "there is/was none [to <doing>]", "there is/was not one/any [to <doing>]")
def there_is_none(s: Scope, doing: Things | None = None) -> Condition:
    """For the last effect to deal with. If that took Followers, "is none" may mean that none is left."""
    if s.deed in ("", "change", "remove-counters") or (s.peek("source") and not doing and s.said()[1] in ("is", "are")):
        raise Unfit
    return NONE.test(count_of(s, replace(doing, this_way=True)) if doing else last_number(s))


@rule("test", "there is none [left] (in|on) <place:follower_place>")
def none_there(s: Scope, place: Things) -> Condition:
    if not s.peek("followers") or {"left", "instead"}.isdisjoint(s.sentence_keys()):
        raise Unfit  # it may ask how it was before the last effect, or after it
    return NONE.test(count_of(s, replace(place, noun="follower")))


@rule("possession", "<how_many:bound>", doubt=4)
def has_so_many(s: Scope, how_many: Bound) -> Condition:
    measure = _last_measure(s)
    if measure.kind != "reserve":
        raise Unfit
    return how_many.test(replace(measure, who=s.doer))


@rule("person_detail", "with the <superlative>", doubt=1)
def with_the_most_of_those(s: Scope, superlative: Extreme) -> Players:
    if s.said()[-1] not in ("highest", "lowest", "most", "fewest"):
        raise Unfit
    s.doubt += s.said()[-1] in ("most", "fewest")
    return with_the_most(s, superlative, _last_measure(s))


@rule("who", "<who:owner_of_entity> 's", doubt=4)
def their_own_entity(s: Scope, who: Players) -> Players:
    before = [word.key for word in s.source.words[s.sentence_start : s.start]]
    if "entity" not in before or "faith" in before or s.key(s.end) not in ("", ".", ",", "and", "or"):
        raise Unfit
    return entity_of(s, who)


@rule("past", "<doing> (both | them all | all of them | all <number>) [THIS_WAY]")
def did_all(s: Scope, doing: Things, number: int = 0) -> Condition:
    so_many = 2 if "both" in s.said() else number
    count = count_of(s, replace(doing, this_way=True))
    return Bound("at-least", Amount(so_many).count).test(count) if so_many else Condition("did", s.doer)


@rule("test", "<how_many:how_many_players> <state>")
def so_many_of_them(s: Scope, how_many: Bound, state: Condition) -> Condition:
    return how_many.test(how_many_did(s, state))


same("how_many_players", "<how_many> of them", "<how_many:bound>")
table("how_many_players", {"none [of them]": NONE})


@rule("test", "neither [one | card | of them] is a <card_kind>", "none [of them] is [a] <card_kind>")
def none_is(s: Scope, card_kind: Things) -> Condition:
    card_kind.only("sort")
    s.recall("hidden")
    return NONE.test(Count("those-cards", sort=card_kind.sort))


def _last_measure(s: Scope) -> Count:
    """What the sentence has been counting."""
    measures: dict[str, CountKind] = {"follower": "reserve", "card": "hand", "faith": "faith"}
    keys = [word.key.removesuffix("s") for word in s.source.words[s.sentence_start : s.start]]
    nouns = [key for key in keys if key in (*measures, "accessorie", "accessory", "spell", "counter", "pile")]
    if not nouns or nouns[-1] not in measures:
        raise Unfit
    return Count(measures[nouns[-1]], THEM)


@rule("possession", "[at least] [<number> [or more]] <relation:comparative> than <who> [do/have]", doubt=2)
def has_more_of_those(s: Scope, relation: Relation, who: Players, number: int = 1) -> Condition:
    return has_more_by(s, number, relation, _last_measure(s), who)


@rule("possession", "<how_many> [of them] [on it/him/her]", doubt=3)
def has_so_many_counters(s: Scope, how_many: Bound) -> Condition:
    if s.latest not in ("counters", "entity") or s.doer != WEARER or s.role != ENTITY:
        raise Unfit
    return _counters(s, how_many)


@rule("test", "(it | this [card]) have <how_many> [of them] [on it]", doubt=3)
def _counters(s: Scope, how_many: Bound) -> Condition:
    counters: Things = s.recall("counters")
    return how_many.test(Count("counters", which=counters.card or THIS, name=counters.name))


@rule("on_result", "at/with <how_many> <counter_head>")
def at_so_many(s: Scope, how_many: Bound, counter_head: Things) -> tuple[Statements, Condition]:
    if s.deed != "add-counters" or counter_head.name not in ("", s.recall("counters").name):
        raise Unfit
    return (), _counters(s, how_many)


@rule("test", "the last [one | <counter_head>] is removed [from it/this]", "(it | this [card]) have none left")
def the_last_is_removed(s: Scope, counter_head: Things | None = None) -> Condition:
    counters: Things = counter_head or s.recall("counters")
    return NONE.test(Count("counters", which=THIS, name=counters.name))


@rule("state", "had <faith_bound>")
def had_faith(s: Scope, faith_bound: Bound) -> Condition:
    """The rules read the Faith of an Entity that has gone as it last stood."""
    if not (s.deed in ("destroy", "return", "defeated") or (s.open and s.open.when in AFTER_THE_BATTLE)):
        raise Unfit
    return has_faith(s, faith_bound)


@rule("test", "this/that/it (reduce/bring/lower/take/drop <whose:left_with> to <number> [FAITH])")
def brings_down_to(s: Scope, whose: Who, number: int) -> Condition:
    if s.deed != "change":
        raise Unfit
    return Bound("equal", Amount(number).count).test(Count("faith", whose))


same("left_with", "<anyone>", "<faith_owner>")


@rule("test", "this/that leave <tested> with <states:possession>")
def leaves_with(s: Scope, tested: Tested, states: Condition) -> Condition:
    s.refers_back = True
    return of_players(s, tested, states)


@rule("who", "(one|either) of (them | those <person_noun>)", doubt=1)
def one_of_them(s: Scope, person_noun: Players | None = None) -> Players:
    who: Who = s.recall("player")
    if who.kind != "chosen" and not is_one_of(who):
        raise Unfit
    group = "opponent" if who.group == "rival" and found(who.where, Condition)[:1] == [_DEFEATED] else who.group
    return Players(replace(who, kind="chosen", group=group))


_DEFEATED = Condition("defeated", THEM)


@rule("test", "(they all | all of them) <state>")
def all_of_them(s: Scope, state: Condition) -> Condition:
    return NONE.test(how_many_did(s, negated(state)))


@rule("possession", "<how_many> in [OWN] hand", kind="hand")
@rule("possession", "<how_many> in [OWN] RESERVE", kind="reserve")
def has_there(s: Scope, how_many: Bound, kind: CountKind) -> Condition:
    return how_many.test(Count(kind, s.doer))


@rule("test", "<place:follower_place> have/hold/contain <how_many> [on/in it]")
def place_has(s: Scope, place: Things, how_many: Bound) -> Condition:
    return how_many.test(count_of(s, replace(place, noun="follower")))


@rule(
    "test",
    "<first:follower_place> have/hold/contain <relation:comparative> [FOLLOWER] than <second:follower_place> [do]",
)
def place_has_more(s: Scope, first: Things, relation: Relation, second: Things) -> Condition:
    return place_has(s, first, Bound(relation, count_of(s, replace(second, noun="follower"))))


@rule("test", "(it | that [player/entity] | they) is/was [not] (you/yours | your [own] entity)", mine=True, doubt=1)
@rule("test", "you chose (yourself | your [own] entity)", mine=True)
@rule(
    "test",
    "(you chose | (it | that [player] | they) is/was [not]) (a opponent/rival | another player) ['s]",
    mine=False,
    doubt=1,
)
def who_was_chosen(s: Scope, mine: bool) -> Condition:
    """It is you if no opponent has been chosen."""
    choices = [one for one in found(s.open, Effect) if one.verb == "choose"]
    if (
        len(choices) != 1
        or s.peek("table")
        or (s.peek("hidden") and s.said()[0] == "it")
        or s.recall("that").tag != choices[0].name
    ):
        raise Unfit
    foes = Who("each", "rival" if "rival" in s.said() else "opponent")
    test = Condition("equal", count=Count("players", replace(foes, other=True)), than=Count("players", foes))
    return test if mine != ("not" in s.said()) else negated(test)


@rule("test", "(it | this [card]) is (the wearer 's | its wearer 's) only accessory")
@rule("test", "(it | this [card]) is the only accessory on (the | its) wearer")
def only_accessory(s: Scope) -> Condition:
    if s.role != ACCESSORY:
        raise Unfit
    return Bound("at-most", number(1)).test(Count("accessories", WEARER))


@rule("test", "(they | both) (is [all/both] [of] the same | [all/both] (share a | have the same)) [card] type")
@rule("test", "(they | both) (is [all] [of] | [all] have) different [card] type", alike=False)
def of_one_type(s: Scope, alike: bool = True) -> Condition:
    s.recall("hidden")
    if s.open and sum(one.verb in ("send", "reveal-top") for one in found(s.open.sentences[-1:], Effect)) > 1:
        raise Unfit  # only the last effect's cards are remembered
    types = Count("those-cards", different="type")
    return Bound("equal", number(1) if alike else Count("those-cards")).test(types)


@rule("test", "(no <person_noun> | nobody | no one) was/is silenced THIS_WAY")
def nobody_was_silenced(s: Scope, person_noun: Players | None = None) -> Condition:
    last = s.last_statement
    if not isinstance(last, Effect) or last.verb != "silence" or all_of(last.who).kind != "each" or last.who.extreme:
        raise Unfit
    if person_noun and (person_noun.tag or (person_noun.foe and last.who.group not in ("rival", "opponent"))):
        raise Unfit
    s.refers_back = True
    return NONE.test(Count("players", merged(all_of(last.who), Who("each", where=Condition("silenced", THEM)))))


@rule("test", "you win/lose", doubt=-3)
def wins_the_flip(s: Scope) -> Condition:
    if not any(one.verb == "flip-coin" for one in found(s.open, Effect)):
        raise Unfit
    s.refers_back = True
    return Condition("heads", negated=s.said()[1] == "lose")
