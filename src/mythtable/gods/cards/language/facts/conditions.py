"""Whom a condition or a "who" is about, and conditions joined by "and" and "or"."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from mythtable.gods.cards.language.grammar import rule, same
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import NONE, THAT_MANY, Bound, fraction
from mythtable.gods.cards.language.nouns.antecedents import mention_had
from mythtable.gods.cards.language.nouns.counts import count_of
from mythtable.gods.cards.language.nouns.players import Players, described, mention_place, settled
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import Scope, Topic, all_of, is_one_of
from mythtable.gods.cards.language.tokens import singulars
from mythtable.gods.cards.language.trees import found, merged, negated, only
from mythtable.gods.cards.statements import WHOLE_HAND, Effect, May
from mythtable.gods.cards.terms import EVERYONE, THEM, WEARER, YOU, Condition, ConditionKind, Count, Who
from mythtable.gods.cards.verbs import VERBS, gives_a_number

Relation = Literal["more", "less", "equal", "at-least", "at-most"]


@dataclass(frozen=True)
class Tested:
    """Whom a test is about, and what the words before it had settled, to be put back after it."""

    players: Players
    subject: Who | None
    about_entity: bool
    mentions: dict[Topic, tuple[Any, int]]
    latest: Topic | None

    def end(self, s: Scope, forget: bool) -> None:
        s.subject, s.about_entity = self.subject, self.about_entity
        if forget:
            s.mentions, s.latest = self.mentions, self.latest


@rule("tested", "<who>")
@rule("relative", "", who=Players())
def tested(s: Scope, who: Players) -> Tested:
    before = Tested(who, s.subject, s.about_entity, s.mentions, s.latest)
    s.about_entity = who.entity
    if _is_one(who):
        s.subject = s.resolved(who.named or settled(s, who), who.entity)
    else:
        s.subject = THEM
        s.mention("player", THEM)
        s.mention("entity", THEM)
    return before


def _is_one(players: Players) -> bool:
    return bool(players.named) or players.determiner.kind in ("chosen", "random")


@rule("test", "<tested> <states>")
def of_players(s: Scope, tested: Tested, states: Condition) -> Condition:
    players = tested.players
    tested.end(s, forget=not _is_one(players))
    if _is_one(players):
        if states.kind == "at-least":
            mention_had(s, states.count)
        return states
    kind, amount = players.determiner.kind, players.determiner.amount
    if kind == "the" and not players.extreme:
        raise Unfit
    every = kind == "each" or (kind == "bare" and players.plural)
    if every and kind != "each" and states.kind in ("more", "at-least"):  # of each of them, or of all together
        start, end = s.start, next(n for n in range(s.start, s.end) if singulars(s.key(n))) + 1
        noun = s.key(end - 1).removesuffix("s")
        raise s.two_meanings(f"any {noun}", f"each {noun}", start, end)
    if players.extreme and players.where:
        raise Unfit
    if _asks_who_did(states):
        only(players, "determiner", "plural", "foe", "battling")
        bound = NONE if every or kind == "no" else Bound("at-least", amount.count)
        return bound.test(how_many_did(s, negated(states) if every else states))
    fitting = merged(described(s, players), Who("each", where=negated(states) if every else states))
    if every or kind == "no":
        return NONE.test(Count("players", fitting))
    s.mention("player", replace(fitting, kind="chosen"))  # "them" is any one who fits
    s.mention("somebody", replace(fitting, kind="chosen"))
    if states.kind == "more" and not states.negated and states.count and states.than and states.count.who == THEM:
        best = replace(states.count, who=described(s, players), fold="most")
        if best.kind in ("reserve", "hand", "faith", "accessories", "discards"):
            s.mention("number", Count("difference", parts=(best, states.than)))
    if states.kind == "at-least":
        mention_had(s, states.count)
    return Bound("at-least", amount.count).test(Count("players", fitting))


@rule("test", "<bound> <tested:counted_players> <states>")
def of_so_many(s: Scope, bound: Bound, tested: Tested, states: Condition) -> Condition:
    tested.end(s, forget=True)
    if _asks_who_did(states):
        only(tested.players, "plural", "foe", "battling")
        return bound.test(how_many_did(s, states))
    fitting = merged(described(s, tested.players), Who("each", where=states))
    if bound.kind in ("at-least", "more"):
        s.mention("player", replace(fitting, kind="chosen"))
    return bound.test(Count("players", fitting))


def _asks_who_did(state: Condition) -> bool:
    return any(part.kind == "did" for part in found(state, Condition))


def how_many_did(s: Scope, did: Condition) -> Count:
    """The rules remember what the last sentence came to in all, and each player who took its offer gave the same."""
    last = s.open.sentences[-1].statements if s.open and s.open.sentences else ()
    offer = last[0] if len(last) == 1 else None
    offered = offer.then if isinstance(offer, May) and not offer.otherwise else last
    deeds = [one for one in offered if not (isinstance(one, Effect) and one.verb == "choose-card")]
    deed, who = deeds[0] if len(deeds) == 1 else None, s.peek("player")
    if did.kind != "did" or not who or not is_one_of(who) or not isinstance(deed, Effect):
        raise Unfit
    each = max(1, abs(deed.amount))
    whole = each == 1 or (isinstance(offer, May) and VERBS[deed.verb].loss and each != WHOLE_HAND)
    if deed.per or deed.up_to or not whole or not gives_a_number(deed.verb) or (did.negated and who.where):
        raise Unfit
    s.refers_back = True
    count = THAT_MANY if each == 1 else fraction(THAT_MANY, each, "down")
    return Count("difference", parts=(Count("players", all_of(who)), count)) if did.negated else count


@rule("test", "(equipped with | wearing) <how_many> <kind:card_kind>", doubt=1)
def itself_wears(s: Scope, how_many: Bound, kind: Things) -> Condition:
    return how_many.test(count_of(s, kind, Players(WEARER, entity=True)))


@rule("test", "<quality>", "not <quality>", doubt=2)
def of_you(s: Scope, quality: Condition) -> Condition:
    """The subject is left out, as in "if behind"."""
    if quality.kind not in ("lead", "trail", "first", "silenced", "shielded", "level") or s.subject not in (
        None,
        YOU,
        WEARER,
    ):
        raise Unfit
    return negated(quality) if s.said()[0] == "not" else quality


rule("counted_players", "<who:person>")(tested)


@rule("whoever_is", "<relative> <state>")
@rule("person_detail", "(who|THAT) <relative> <state>", "with <relative> <state:possession>")
@rule("person_detail", "<relative> <state:compared_to>", doubt=1)
@rule("person_detail", "whose <relative> <state:whose_state>", "without <relative> <state:lack>")
@rule("person_detail", "(wearing/carrying | equipped with) <relative> <state:wearing>")
@rule(
    "person_detail",
    "holding <relative> <state:holding>",
    "having <relative> <state:possession>",
    "controlling <relative> <state:controlling>",
)
def such_that(s: Scope, relative: Tested, state: Condition) -> Players:
    relative.end(s, forget=True)
    if any(part.kind == "did" for part in found(state, Condition)):
        raise Unfit
    if any(count.fold != "sum" and count.who in (EVERYONE, Who("each", "battler")) for count in found(state, Count)):
        s.doubt += 3  # "with the most" has a rule of its own
    s.doubt += state == Condition("battling", THEM)
    if state.count and state.count.who == THEM:
        mention_place(s, state.count)
    if state.kind == "at-least":
        mention_had(s, state.count)
    return Players(where=state)


same("states", "<state>")

same("condition", "<test> [after that/this | afterward]")


@rule("states", "<first:state> [,] and/but <second:states>", "<first:state> , <second:last_two_states>", kind="all")
@rule("last_two_states", "<first:state> [,] and <second:state>", kind="all")
@rule("states", "<first:state> [,] or <second:states>", r"<first:state> \( or <second:state> \)", kind="any")
@rule("condition", "<first:test> [,] and/but <second:condition>", kind="all")
@rule("condition", "<first:test> [,] or [if] <second:condition>", kind="any")
def joined(s: Scope, kind: ConditionKind, first: Condition, second: Condition) -> Condition:
    if second.kind in ("all", "any") and second.kind != kind and s.said().count("and") and s.said().count("or"):
        s.doubt += 1
    if kind == "any" and not second.negated and _may_deny_both(s.said()):
        raise Unfit
    if first == second:
        return first
    return Condition(kind, parts=(first, *(second.parts if second.kind == kind and not second.negated else [second])))


def _may_deny_both(keys: list[str]) -> bool:
    """As in "did not pray or win"."""
    denied = keys[0] in ("do", "does", "did", "have", "has") and keys[1] == "not"
    return denied and keys[keys.index("or") + 1] not in ("is", "are", "was", "were", "have", "has")
