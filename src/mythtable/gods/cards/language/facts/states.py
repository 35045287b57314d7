"""What a player can be: "leads", "is a Hero", "prayed last round"."""

from dataclasses import replace

from mythtable.gods.cards.language.facts.conditions import Relation
from mythtable.gods.cards.language.facts.having import has_the_most
from mythtable.gods.cards.language.grammar import rule, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import SOME, Bound, number
from mythtable.gods.cards.language.nouns.counts import about, compared
from mythtable.gods.cards.language.nouns.players import Players, described
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.trees import found, negated, only, substituted
from mythtable.gods.cards.statements import AFTER_THE_BATTLE, Effect
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ENTITY,
    THEM,
    WEARER,
    YOU,
    Condition,
    ConditionKind,
    Count,
    Sort,
    Which,
    Who,
)


@rule("state", "is/was [NOW] [not | no longer] [NOW] <quality>", "[NOW] [do not | no longer] <quality:doing_now>")
@rule("state", "have [not] been <quality>")
def state(s: Scope, quality: Condition) -> Condition:
    if quality.kind == "defeated" and s.said()[0] in ("is", "are") and quality.who != THEM:
        s.later = quality.who in (YOU, WEARER) or "round" in s.said()  # no card acts for a player who is already out
    return negated(quality) if {"not", "longer"} & set(s.said()[1:3]) else quality


def _simply(s: Scope, kind: ConditionKind) -> Condition:
    return Condition(kind, s.doer)


for _symbol, _kind, _pattern in (
    ("doing_now", "lead", "lead [in FAITH] | have the lead"),
    ("doing_now", "trail", "trail [in FAITH]"),
    ("doing_now", "first", "have/hold MARKER | go~ first"),
    ("doing_now", "battling", "remain/stay [IN_BATTLE | in]"),
    ("quality", "lead", "(leading/winning/ahead | in the lead) [the BATTLE | in FAITH]"),
    ("quality", "trail", "(trailing/losing/behind) [the BATTLE | in/on FAITH]"),
    ("quality", "level", "tied/level [for (the lead | first | [the] highest [FAITH]) | in FAITH]"),
    ("quality", "first", "[the] first player | going first"),
    ("quality", "battling", "IN_BATTLE | battling | IN_PLAY"),
    ("quality", "praying", "(praying | in prayer) [this round]"),
    ("quality", "defeated", "(defeated/eliminated | knocked out) [this round] | out of the BATTLE"),
    ("quality", "silenced", "silenced"),
    ("quality", "shielded", "shielded"),
    ("quality", "won", "the [round] ['s] winner"),
    ("past", "prayed", "PRAYED LAST_ROUND"),
    ("past", "praying", "PRAYED [this round]"),
    ("past", "won-last", "win~ (LAST_ROUND | [the] last/previous BATTLE | the BATTLE LAST_ROUND)"),
    ("past", "lost-last", "lose~ (LAST_ROUND | [the] last/previous BATTLE | the BATTLE LAST_ROUND)"),
    ("quality", "lost-last", "defeated LAST_ROUND"),
):
    rule(_symbol, _pattern, kind=_kind)(_simply)


synonyms(
    PRAYED="pray~ | (choose~/enter~ | go~ to/into | was in) prayer | choose~ to pray",
    LAST_ROUND="[in/during] [the] last/previous round",
)


@rule("state", "[have | (have|did|do) not | also] <past>")
def past(s: Scope, past: Condition) -> Condition:
    return negated(past) if s.key(s.start + 1) == "not" else past


@rule("past", "(win~ | end up winning) [FIGHT] [with (SELF | him/her)]", kind="won")
@rule("past", "(lose~ | end up losing) [FIGHT] [with (SELF | him/her)]", kind="defeated")
def outcome(s: Scope, kind: ConditionKind) -> Condition:
    if len(s.said()) == 1 and any(one.verb.startswith(("roll", "flip")) for one in found(s.open, Effect)):
        s.object_to(s.two_meanings(f"roll {'higher' if kind == 'won' else 'lower'}", f"{s.typed()} the battle"))
    s.later = not (s.open and s.open.when in AFTER_THE_BATTLE and not s.open.sentences) and (
        kind == "won" or s.said()[0] != "lost"
    )
    return Condition(kind, s.doer)


@rule("past", "(enter~/join~/choose~ [the/to] BATTLE | fought/battled | took part in the BATTLE) [this round]")
def entered(s: Scope) -> Condition:
    return negated(Condition("praying", s.doer))


@rule("state", "do/did [so]", "do/did not [do so]", "can/could [not]", "is/was unable to", "refuse/decline")
def did(s: Scope) -> Condition:
    if s.said() == ["can"] and s.key(s.end) in ("", "."):
        raise Unfit  # "if they can" says what every effect does anyway
    s.refers_back = True
    return Condition(
        "did", s.doer, negated=bool({"not", "unable"} & set(s.said())) or s.said()[0][:3] in ("ref", "dec")
    )


@rule("doing_now", "lead/trail <who> [in FAITH]", "is ahead of <who>", doubt=1)
def leads_somebody(s: Scope, who: Players) -> Condition:
    own = Count("faith", s.doer)
    return compared(s, "less" if s.said()[0].startswith("trail") else "more", own, who).test(own)


table("above_or_below", {"above | ahead of": "more", "below/behind": "less"})


@rule("quality", "(tied/level with | equal to) <who>", relation="equal", doubt=1)
@rule("quality", "<relation:comparative> than <who>", doubt=1)
@rule("quality", "<relation:above_or_below> <who>", doubt=1)
@rule("compared_to", "<relation:comparative> than <who>", "<relation:above_or_below> <who> [in FAITH]")
@rule("compared_to", "tied/level with <who>", relation="equal")
def stronger(s: Scope, relation: Relation, who: Players) -> Condition:
    own = Count("faith", s.doer)
    return compared(s, relation, own, who).test(own)


@rule("quality", "[in] last place | [dead] last", superlative="fewest", doubt=1)
@rule("quality", "in first place", superlative="most")
def placed(s: Scope, superlative: str) -> Condition:
    words = f"{'have' if s.doer == YOU else 'has'} the"
    faith = "lowest" if superlative == "fewest" else "highest"
    raise s.two_meanings(f"{words} {superlative} Followers", f"{words} {faith} Faith", s.start - 1)


@rule(
    "quality",
    "within <number> [FOLLOWER] of (winning | the goal | victory)",
    "<number> [FOLLOWER] [away] from (winning | the goal | victory)",
)
def near_the_goal(s: Scope, number: int) -> Condition:
    return Condition(
        "at-most", count=Count("difference", parts=(Count("goal"), Count("reserve", s.doer))), bound=number
    )


@rule("quality", "(behind/trailing/ahead/leading/last/first) (in|on) <measure>", doubt=1)
def placed_in(s: Scope, measure: Count) -> Condition:
    own, word = about(measure, s.doer), s.said()[0]
    if word in ("last", "first"):
        return has_the_most(s, "most" if word == "first" else "fewest", measure)
    if s.doer != YOU and not (s.doer == WEARER and s.role != ACCESSORY):
        raise Unfit  # it is measured against your opponents
    best = replace(about(measure, Who("each", "opponent")), fold="most")
    return Bound("more" if word in ("ahead", "leading") else "less", best).test(own)


@rule("quality", "<first:named_card> [or <second:named_card>]")
def is_named(s: Scope, first: Sort, second: Sort | None = None) -> Condition:
    entity = Which("each", on=s.doer, role=ENTITY, sort=Sort(either=(first, second)) if second else first)
    return SOME.test(Count("cards", which=entity))


@rule("doing_now", "have the <tag> tag")
def has_tag(s: Scope, tag: str) -> Condition:
    return Condition("tag", s.doer, tag)


@rule("quality", "the only/last (<person_head> | one) [IN_BATTLE | left/standing/remaining]", "alone [IN_BATTLE]")
def alone(s: Scope, person_head: Players | None = None) -> Condition:
    players = replace(person_head or Players(), battling=True)
    if s.open and s.open.when in AFTER_THE_BATTLE and not {"last", "left", "standing", "remaining"} & set(s.said()):
        only(players, "battling", "entity")  # the winner is always alone by then, so it means all who entered
        entered = Who("each", "player", where=negated(Condition("praying", THEM)))
        return Bound("at-most", number(1)).test(Count("players", entered))
    if players.tag:
        tagged = Bound("at-most", number(1)).test(Count("players", described(s, players)))
        return Condition("all", parts=(Condition("tag", s.doer, players.tag), tagged))
    return Condition(
        "all",
        parts=(
            Condition("battling", s.doer),
            Bound("at-most", number(1)).test(Count("players", described(s, players))),
        ),
    )


@rule("quality", "the only <person>", doubt=1)
def the_only_one(s: Scope, person: Players) -> Condition:
    only(person, "entity", "battling", "where")
    if not person.where:
        raise Unfit
    alone = Bound("at-most", number(1)).test(Count("players", described(s, person)))
    return Condition("all", parts=(substituted(person.where, THEM, s.doer), alone))


@rule("quality", "your only/last [remaining] rival [left]")
def last_rival(s: Scope) -> Condition:
    alone = Bound("at-most", number(1)).test(Count("players", Who("each", "rival")))
    return Condition("all", parts=(Condition("battling", s.doer), alone))


@rule("doing_now", "lead/trail in/on <measure>", doubt=2)
def leads_in(s: Scope, measure: Count) -> Condition:
    best = replace(about(measure, Who("each", "opponent")), fold="most")
    if s.doer != YOU:
        raise Unfit
    return Bound("more" if s.said()[0].startswith("lead") else "less", best).test(about(measure, YOU))


@rule("state", "survive~ [FIGHT | until/to END_OF_ROUND]", "is [still] (IN_BATTLE | in) at END_OF_ROUND", doubt=-1)
def survives(s: Scope) -> Condition:
    s.later = True
    return Condition("battling", s.doer)
