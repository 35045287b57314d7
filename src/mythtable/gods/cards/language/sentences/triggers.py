""" "Whenever" and "would ... instead"."""

from dataclasses import replace
from itertools import pairwise
from typing import Final

from mythtable.core.messages import tr
from mythtable.gods.cards.language.facts.events import OF_FOLLOWERS, Events, introduced, performed
from mythtable.gods.cards.language.grammar import rule, same
from mythtable.gods.cards.language.mistakes import Unfit, misworded
from mythtable.gods.cards.language.nouns.amounts import THAT_MANY, Amount
from mythtable.gods.cards.language.nouns.counts import happened
from mythtable.gods.cards.language.nouns.players import Players, anyone, described
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.sentences.statements import choices_made, for_the_one_who_does, sentence_of, standing
from mythtable.gods.cards.language.tokens import forms
from mythtable.gods.cards.language.trees import found, merged
from mythtable.gods.cards.statements import (
    CONSTANT,
    INSTEAD,
    MOST_FIRINGS,
    WHENEVER,
    Cost,
    Duration,
    Effect,
    Lasting,
    Paragraph,
    Statements,
)
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ENTITY,
    EVERYONE,
    SPELL,
    THAT,
    WEARER,
    YOU,
    Condition,
    Count,
    Event,
    Period,
    Sort,
    Who,
)


@rule(
    "trigger",
    "(when/whenever/after/once/anytime | each/every/any time | as soon as) <events> [<duration>] [<while_test>]",
)
@rule("trigger", "<events:moment> [<duration>]", "(when/whenever | each time) <events:sized_events> [<duration>]")
@rule("trigger", "the next time <events> [<duration>]", once=True)
@rule("trigger", "the <nth:ordinal> time <events> [(EACH|this|in a|in each|during each) <period>]")
@rule("trigger", "the <nth:ordinal> time (EACH|this|in a) <period> [THAT] <events>")
@rule(
    "trigger",
    "(when/whenever/after) <events> [for the <nth:ordinal> time] (each | in a [single] | in one | per "
    "| in the same) <period>",
)
@rule("trigger", "(when/whenever/after) <events> for the <nth:ordinal> time [this <period>]")
def trigger(
    s: Scope,
    events: Events,
    duration: Duration | None = None,
    while_test: Condition | None = None,
    once: bool = False,
    nth: int = 0,
    period: Period = "round",
) -> Statements:
    nth, s.nth = nth or s.nth, 0
    if s.so_many:
        while_test = merged(Paragraph(WHENEVER, only_if=while_test), Paragraph(WHENEVER, only_if=s.so_many)).only_if
    if once and events[0].kind == "play" and events[0].which == THIS:
        raise s.refusal(tr("A card remembers nothing once it has left play. Say 'Your next Entity gets +2 Faith.'"))
    yours = all(event.kind in ("pray", "enter-battle") and event.who == YOU for event in events)
    if (once or s.next_time) and yours and not duration:
        duration = "until-it-acts"
    if (once or s.next_time) and events[0].kind in ("pray", "enter-battle", "victor", "round-start") and not duration:
        raise s.refusal(tr("An effect lasts to the end of the next round at most. Say 'next round'."))
    counted_apart = bool(nth) and _is_each_players_own(s, events)
    if counted_apart:
        if len(events) > 1 or events[0].kind not in ("play", "use") or "would" in s.said() or while_test:
            raise s.refusal(tr("A first time is counted for all players together. Say 'an opponent'."))
        so_far = happened(s, replace(events[0], who=THAT), period)
        while_test, nth, period = Condition("equal", count=so_far, than=Count("number", value=nth)), 0, "round"
    cost = Cost(uses=1 if once or s.next_time or nth else MOST_FIRINGS, period=period)
    when = INSTEAD if "would" in s.said() else WHENEVER
    events = introduced(s, events, when == INSTEAD)
    if when == WHENEVER and not counted_apart:
        events += _attached_by_moving(s, events)
    waiting = standing(Paragraph(when, (), cost, while_test, events, nth=nth))  # type: ignore[arg-type]
    s.subject, s.timed, s.waiting_for = None, s.timed or bool(duration), events[0].kind
    return (*choices_made(s), replace(waiting, duration=duration) if duration else waiting)


def _attached_by_moving(s: Scope, events: Events) -> Events:
    """To move an Accessory onto an Entity attaches it, but does not play it."""
    if any(key.startswith(("play", "cast", "mov")) and not key.startswith("player") for key in s.said()):
        return ()
    attaches = any(key.startswith("attach") for key in s.said())
    return tuple(
        replace(
            one,
            kind="move",
            who=EVERYONE,
            by=None if one.who == EVERYONE else one.who,
            that="by" if one.that == "who" else one.that,
        )
        for one in events
        if one.kind == "play" and one.which is None and one.sort.type in ("", ACCESSORY) and (attaches or one.on)
    )


def _is_each_players_own(s: Scope, events: Events) -> bool:
    """As in "their third card" and "the first time each rival"."""
    return any(
        (key == "each" and after not in ("round", "turn", "battle", "of"))
        or (key in ("their", "his", "her") and after in _ORDINALS and events[0].who.kind == "each")
        for key, after in pairwise(s.said())
    )


_ORDINALS = ("first", "second", "third", "fourth", "fifth")
same("while_test", "WHILE <condition>")

same("while_test", "<phase>")


@rule("trigger", "(if | should) (<events> | <events:sized_events>) [<duration>] [<while_test>]")
def would(
    s: Scope, events: Events, duration: Duration | None = None, while_test: Condition | None = None
) -> Statements:
    if "would" not in s.said():
        if while_test:
            raise Unfit
        s.doubt += 3
        from_the_hand = events[0].kind == "discard" and events[0].which == THIS
        if not duration and not from_the_hand and not (s.role != "Spell" and not (s.open and s.open.when != CONSTANT)):
            raise Unfit
    return trigger(s, events, duration, while_test)


@rule("opening", "<trigger> ,/:/— [then] <body>", doubt=1)
@rule("opening", "<trigger> <body:with_subject>", doubt=4)
def whenever(s: Scope, trigger: Statements, body: Statements) -> Statements:
    *choices, waiting = trigger
    assert isinstance(waiting, Lasting)
    (paragraph,) = waiting.paragraphs
    if s.instead and [event.kind for event in paragraph.events] == ["victor"]:
        raise Unfit  # it is the collecting that is changed, and not the win
    if s.instead and paragraph.when == WHENEVER and (not (s.open and s.open.sentences) or "instead" not in s.said()):
        paragraph = replace(paragraph, when=INSTEAD)
    more = {"extra", "additional", "more", "another"} & set(s.said()[s.said().index(",") :] if "," in s.said() else ())
    if paragraph.events[0].kind == "defeated" and any(map(_takes_from_that_player, found(body, Effect))):
        raise s.refusal(tr("A defeated player's cards stay where they are, and only a card's own text can reach it."))
    if more and _feeds_itself(paragraph, body):
        paragraph = replace(paragraph, when=INSTEAD)
    proceeds = any(one.verb == "proceed" for one in found(body, Effect))
    if paragraph.when == INSTEAD and more and not proceeds and "or" not in s.said()[s.said().index(",") :]:
        body = (Effect("proceed"), *body)
    one_follower = paragraph.events[0].kind in OF_FOLLOWERS and "it" in s.said() and "many" not in s.said()
    if paragraph.when == INSTEAD and (more or proceeds or (THAT_MANY in found(body, Count) and not one_follower)):
        paragraph = replace(paragraph, events=tuple(replace(one, together=True) for one in paragraph.events))
    if paragraph.when == INSTEAD and not (s.instead or more or proceeds) and _may_only_add(s, paragraph, body):
        raise s.two_meanings(f"{s.typed()} instead", _without_would(s))
    if paragraph.when == INSTEAD and any(map(_is_an_accessorys_gift, paragraph.events)):
        fault = tr("What an Accessory gives cannot be replaced. Say 'Accessories on it give no Faith'.")
        raise misworded("Accessor", fault)
    if _could_mean_either_player(s, paragraph.events[0], body):
        raise s.refusal(
            tr(
                "This could mean either of the two players. Name only the one that you mean, as in 'Whenever a "
                "rival steals a Follower' or 'Whenever a Follower is stolen from a rival'."
            )
        )
    s.instead, s.trailing = False, None
    return (*choices, replace(waiting, paragraphs=(replace(paragraph, sentences=(sentence_of(s, body),)),)))


def _is_an_accessorys_gift(event: Event) -> bool:
    return event.by_sort.type == ACCESSORY and event.kind in ("gain-faith", "lose-faith")


def _could_mean_either_player(s: Scope, event: Event, body: Statements) -> bool:
    """Where the second is an Entity or owns a card, "they" is the first."""
    if event.kind not in (*OF_FOLLOWERS, "look", "discard", "gain-faith", "lose-faith") or event.by_sort != Sort():
        return False
    named = [who for who in (event.who, event.on, event.by) if who and who.kind == "each" and who != EVERYONE]
    points_back = any(who.kind == "that" for who in found(body, Who)) and "entity" not in s.said()
    return len(named) > 1 and points_back


@rule("opening", "<trigger:anyone_who> <body>", doubt=2)
def whoever_does(s: Scope, trigger: Statements, body: Statements) -> Statements:
    return whenever(s, trigger, body)


@rule("anyone_who", "(anyone/anybody who | whoever | any <person_head> who/that) <deeds> [<duration>]")
def anyone_who(
    s: Scope, deeds: Events, person_head: Players | None = None, duration: Duration | None = None
) -> Statements:
    if not s.key(s.start + next(n for n, key in enumerate(s.said()) if key in ("who", "that", "whoever")) + 1).endswith(
        "s"
    ):
        raise Unfit  # "who cast" tells of the past
    waiting = trigger(s, performed(described(s, person_head or Players()), deeds), duration)
    s.subject = s.peek("that")
    return waiting


@rule("body", "<body:step> [,] <late_trigger>", doubt=1)
def whenever_last(s: Scope, body: Statements, late_trigger: tuple[int, Statements]) -> Statements:
    place, trigger = late_trigger
    whole = whenever(s, *for_the_one_who_does(trigger, body))
    s.trailing = (s.start, place)
    return whole


@rule("late_trigger", "<trigger>")
def late_trigger(s: Scope, trigger: Statements) -> tuple[int, Statements]:
    if s.said()[0] in ("at", "on", "during", "in") or (s.said()[0] == "if" and "would" not in s.said()):
        raise Unfit
    return s.start, trigger


@rule("opening", "prevent the next (FAITH loss/reduction | loss of FAITH) [THAT] <anyone> would suffer/take/receive")
def prevent_next_loss(s: Scope, anyone: Who) -> Statements:
    next_loss = Paragraph(INSTEAD, (sentence_of(s, ()),), events=(Event("lose-faith", anyone),))
    return (standing(next_loss),)


@rule("opening", "prevent <trigger>", "<trigger> , prevent it", doubt=1)
def prevent_next(s: Scope, trigger: Statements) -> Statements:
    if "would" not in s.said():
        raise Unfit
    return whenever(s, trigger, ())


@rule("trigger", "(when/whenever/once) <condition>", doubt=4)
def when_it_holds(s: Scope, condition: Condition) -> Statements:
    """Only counters and defeats can be waited for: those numbers change by one kind of event."""
    count = condition.count
    if count and count.kind == "players" and count.who == Who("each", "rival") and condition.kind != "at-least":
        return trigger(s, (Event("defeated", count.who),), while_test=condition)
    if not count or count.kind != "counters" or count.which != THIS or condition.kind not in ("at-least", "at-most"):
        raise Unfit
    s.refers_back = False  # it waits for them wherever they come from
    moved = Event("add-counters" if condition.kind == "at-least" else "remove-counters", which=THIS, together=True)
    return trigger(s, (moved,), while_test=condition)


@rule("next_card", "your next <sorts> [this <period>]")
def your_next_card(s: Scope, sorts: Sort, period: Period = "round") -> Statements:
    return next_card(s, Things(sort=sorts, event=Event("play", YOU), period=period))


@rule("next_card", "the <nth:ordinal> <card_kind> (each | in a | per) <period>")
def nth_card(s: Scope, nth: int, card_kind: Things, period: Period) -> Statements:
    card_kind.only("sort", "event", "on")
    if not card_kind.event or card_kind.event.kind != "play":
        raise Unfit
    on = anyone(s, card_kind.on) if card_kind.on else None
    return trigger(s, (replace(card_kind.event, sort=card_kind.sort, on=on),), nth=nth, period=period)


@rule("next_card", "the next <card_kind>")
def next_card(s: Scope, card_kind: Things) -> Statements:
    if card_kind.sort.type == ENTITY:
        raise Unfit
    card_kind.only("sort", "event", "period")
    if not card_kind.event or card_kind.event.kind != "play":
        raise Unfit
    s.next_time = True
    return trigger(
        s, (replace(card_kind.event, sort=card_kind.sort),), "turn" if card_kind.period == "turn" else "round"
    )


@rule("opening", "<next_card> (give/grant/provide/get | is worth) <amount:signed> [more]")
def next_card_gives(s: Scope, next_card: Statements, amount: Amount) -> Statements:
    return whenever(s, next_card, (amount.of(Effect("boost", which=s.recall("table"))),))


@rule(
    "opening",
    "<next_card> (resolve | is resolved/cast | take effect) twice",
    "copy <next_card>",
    "<next_card> is copied",
)
def next_card_twice(s: Scope, next_card: Statements) -> Statements:
    return whenever(s, next_card, (Effect("copy", which=s.recall("table")),))


@rule(
    "whole_clause",
    "prevent (it/that | that effect/loss) | (it|that) do not happen | it is not | nothing [happen] "
    "| no effect | do nothing",
)
def nothing_happens(s: Scope) -> Statements:
    stops = s.said()[0] not in ("nothing", "no", "do")
    if stops and "would" not in s.sentence_keys() and not (s.open and s.open.when == INSTEAD):
        if not s.waiting_for and not found(s.last_statement, Lasting):
            raise Unfit
        s.instead |= bool(s.waiting_for)  # it must be caught before it happens
    return ()


@rule("action", "(stay/remain) (IN_BATTLE | IN_PLAY | in) | survive | is not defeated/destroyed/eliminated")
def stays(s: Scope) -> Statements:
    """What is left when a defeat is replaced."""
    if not s.waiting_for and not (s.open and s.open.when == INSTEAD):
        raise Unfit
    s.instead = bool(s.waiting_for)
    return ()


@rule("opening", "<next_card> (give/grant/provide | is worth) <factor> [THEIR | as much | the] FAITH")
def next_card_multiplied(s: Scope, next_card: Statements, factor: int) -> Statements:
    if s.recall("table").role == SPELL:
        raise Unfit  # it has acted by then
    return whenever(s, next_card, (Effect("multiply", amount=factor, which=s.recall("table")),))


def _feeds_itself(waiting: Paragraph, body: Statements) -> bool:
    """ "Whenever you gain Faith, gain 1 more" adds to the gain, and is not set off again by its own."""
    match waiting.events, body:
        case [event], [Effect() as effect] if waiting.when == WHENEVER and not waiting.nth:
            kind = ("gain-faith" if effect.amount > 0 else "lose-faith") if effect.verb == "change" else effect.verb
            theirs = effect.who.kind == "that" or effect.who == event.who or {effect.who, event.who} == {YOU, WEARER}
            return kind == event.kind and (theirs or kind == "summon")
    return False


def _takes_from_that_player(effect: Effect) -> bool:
    return effect.verb == "choose-card" and effect.which is not None and effect.which.owner == Who("that", tag="event")


_STOPPING: Final = frozenset((
    "instead", "prevent", "stay", "remain", "survive", "not", "no", "none", "nothing", "cancel", "ignore", "negate",
))  # fmt: skip


def _may_only_add(s: Scope, waiting: Paragraph, body: Statements) -> bool:
    """ "When you would draw a card, gain 1 Faith" does not say that the card is not drawn."""
    if not body or "would" not in s.said() or s.said()[0] not in ("if", "when", "whenever"):
        return False
    later = s.source.words[s.start + s.said().index("would") :]
    if any(forms(word.key) & _STOPPING for word in later) or THAT_MANY in found(body, Count):
        return False
    leaves = waiting.events[0].kind in ("destroy", "return", "leave", "discard")
    return not (leaves and any(one.verb in ("return", "return-entity", "move") for one in found(body, Effect)))


def _without_would(s: Scope) -> str:
    at = s.start + s.said().index("would")
    is_plural = s.key(at - 1) in ("you", "they") or s.key(at - 1).endswith("s")
    verb = ("are" if is_plural else "is") if s.key(at + 1) == "be" else s.key(at + 1) + "s" * (not is_plural)
    return f"Whenever {s.typed(s.start + 1, at)} {verb} {s.typed(at + 2)}"
