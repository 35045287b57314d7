"""How long an effect lasts, or how long it waits."""

from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language.facts.events import Events
from mythtable.gods.cards.language.grammar import rule, synonyms
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.players import Players, anyone
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.sentences.statements import (
    Tail,
    for_the_one_who_does,
    is_constant,
    is_standing,
    sentence_of,
    split_choices,
    standing,
)
from mythtable.gods.cards.language.trees import found
from mythtable.gods.cards.statements import (
    AFTER_THE_BATTLE,
    CONSTANT,
    MOST_FIRINGS,
    ROUND_END,
    WHENEVER,
    Cost,
    Duration,
    Effect,
    If,
    Lasting,
    Paragraph,
    Statements,
)
from mythtable.gods.cards.terms import ACCESSORY, WEARER, YOU, Condition, Event, Who
from mythtable.gods.cards.verbs import VERBS


@rule("tail", "until [the] end of <whose> next turn")
def through_their_next_turn(s: Scope, whose: Players) -> Tail:
    return Tail(_until_the_next_turn_ends, anyone(s, whose))


def _until_the_next_turn_ends(s: Scope, statements: Statements, who: Who) -> Statements:
    """A ban matters only in its player's own turn."""
    bans = all(isinstance(one, Effect) and one.verb.startswith("forbid") and one.who == who for one in statements)
    if bans and who not in (YOU, WEARER):
        return in_next_turn(s, statements, who)
    if who == YOU or (who == WEARER and s.role != ACCESSORY):
        return lasting(s, statements, "through-your-turn")
    if who.kind != "that" or not all(who in found(one, Who) for one in split_choices(statements)[1]):
        raise Unfit
    return lasting(s, statements, "through-their-turn")


@rule("tail", "(during|on|for) <whose> next turn")
@rule("tail", "next turn", whose=Players(YOU))
def in_their_next_turn(s: Scope, whose: Players) -> Tail:
    return Tail(in_next_turn, anyone(s, whose))


def in_next_turn(s: Scope, statements: Statements, who: Who) -> Statements:
    if who.kind == "each":
        raise Unfit
    then = lasting(s, statements, "turn") if is_constant(statements) else statements
    return (Lasting("round", (Paragraph(WHENEVER, (sentence_of(s, then),), events=(Event("turn-start", who),)),)),)


def lasting(s: Scope, statements: Statements, duration: Duration) -> Statements:
    """A change of Faith or a ban lasts so long. Anything else happens when that time begins."""
    s.timed = True
    choices, rest = split_choices(statements)
    if not rest:
        raise Unfit
    if all(map(is_standing, rest)):
        return choices + tuple(replace(one, duration=duration) for one in rest if isinstance(one, Lasting))
    if duration == "round" or (duration == "next-round" and all(map(_takes_the_marker, rest))):
        return statements
    if duration == "next-round" and (markers := tuple(one for one in rest if _takes_the_marker(one))):
        return (*choices, *markers, *lasting(s, tuple(one for one in rest if one not in markers), duration))
    if is_constant(rest):
        return (*choices, Lasting(duration, (Paragraph(CONSTANT, (sentence_of(s, rest),)),)))
    if duration != "next-round":
        raise s.refusal(tr("This happens at one moment, and so lasts for the round. Leave out how long it lasts."))
    test = rest[0]
    if len(rest) == 1 and isinstance(test, If) and test.condition == Condition("praying") and not test.otherwise:
        moment, rest = Event("pray", YOU), test.then
    elif any(
        VERBS[one.verb].target in ("entity", "own-or-entity", "two-entities", "card") for one in found(rest, Effect)
    ) or any(one.kind in ("lead", "trail", "level", "tag", "battling", "praying") for one in found(rest, Condition)):
        if early := _summons_apart(rest):  # there may be no battle
            later = tuple(one for one in rest if one not in early)
            return (*choices, *lasting(s, early, duration), *lasting(s, later, duration))
        moment = Event("battle-start")  # there are no Entities before that
    else:
        moment = Event("round-end" if s.later else "round-start")
    s.later = False
    opening = Paragraph(WHENEVER, (sentence_of(s, rest),), Cost(uses=MOST_FIRINGS), events=(moment,))
    return (*choices, Lasting(duration, (opening,)))


@rule("tail", "[,] <duration>", r"\( <duration> \)")
def for_a_time(s: Scope, duration: Duration) -> Tail:
    s.doubt += s.key(s.start - 1) == "cast" or s.key(s.start - 1).endswith("ed")  # "for each Spell cast this turn"
    return Tail(lasting, duration)


synonyms(NEXT_ROUND_STARTS="at START [the/your] next round")


def delayed(s: Scope, statements: Statements, events: Events) -> Statements:
    if events[0].kind == "round-start":
        return lasting(s, statements, "next-round")
    if events[0].kind == "round-end":
        if s.open and s.open.when in AFTER_THE_BATTLE:
            return statements
        return (standing(Paragraph(ROUND_END, (sentence_of(s, statements),))),)
    events, statements = for_the_one_who_does(events, statements)
    uses = 1 if s.next_time else MOST_FIRINGS
    return (standing(Paragraph(WHENEVER, (sentence_of(s, statements),), Cost(uses=uses), events=events)),)


@rule("tail", "<moment>")
@rule("tail", "NEXT_ROUND_STARTS", moment=(Event("round-start"),))
def at_a_moment(s: Scope, moment: Events) -> Tail:
    return Tail(delayed, moment)


def _summons_apart(statements: Statements) -> Statements:
    """Those that can happen as the round starts, since nothing else here depends on them."""
    if any(not isinstance(one, Effect) or one.per for one in statements):
        return ()
    return tuple(one for one in statements if isinstance(one, Effect) and one.verb == "summon")


def _takes_the_marker(statement: object) -> bool:
    """That is for the next round already."""
    return isinstance(statement, Effect) and statement.verb == "take-marker"
