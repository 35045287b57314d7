"""What cannot happen, and limits on hands and plays."""

from dataclasses import replace

from mythtable.gods.cards.language.facts.events import (
    ANY_CAUSE,
    DONE_TO_A_CARD,
    OPPONENTS,
    Cause,
    Events,
    about,
    is_plain,
    performed,
)
from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import Amount, Bound, Determiner
from mythtable.gods.cards.language.nouns.counts import count_of, happened
from mythtable.gods.cards.language.nouns.players import Players, anyone, described, settled
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import THIS, Scope, all_of, one_of
from mythtable.gods.cards.language.sentences.durations import lasting
from mythtable.gods.cards.language.sentences.statements import Tail, sentence_of, standing
from mythtable.gods.cards.language.trees import found, merged
from mythtable.gods.cards.statements import (
    CONSTANT,
    ON_PLAY,
    WHENEVER,
    Effect,
    If,
    Lasting,
    Paragraph,
    Statements,
    Timing,
)
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    ENTITY,
    EVERYONE,
    SPELL,
    WEARER,
    YOU,
    Condition,
    Event,
    EventKind,
    Period,
    Sort,
    Which,
    Who,
)


def _is_of_the_player(s: Scope) -> bool:
    keys = [word.key for word in s.source.words[s.clause_start : s.end]]
    return "you" in (s.key(s.clause_start), *s.said()) and "control" not in keys and s.subject != WEARER


def prevented(s: Scope, events: Events) -> Statements:
    """In the words of the rules, where they have one: forbid and shield."""
    s.static = True
    effects = []
    for event in events:
        if event.kind == "play" and event.which == THIS:  # by then it is a card in a hand, like its copies
            event = replace(event, which=None, sort=Sort(name=s.source.name))
        types = [one.type if one == Sort(one.type) else None for one in event.sort.either or (event.sort,)]
        if event.kind == "play" and is_plain(event, "who", "sort") and set(types) <= {"", SPELL, ACCESSORY}:
            effects += [Effect("forbid-spells", event.who)] * bool({"", SPELL} & set(types))
            effects += [Effect("forbid-accessories", event.who)] * bool({"", ACCESSORY} & set(types))
        elif (
            event.kind == "choose"
            and is_plain(event, "who", "by")
            and event.who in (YOU, WEARER)
            and event.by in (OPPONENTS, Who("each", "rival"))
        ):
            effects.append(Effect("shield", event.who))
            if event.who == YOU and _is_of_the_player(s):  # a shield guards neither hand nor reserve
                effects.append(Effect("prevent", event=replace(event, together=False, that="who")))
        else:
            if event.kind == "choose" and event.who == YOU and s.role != ACCESSORY and not _is_of_the_player(s):
                event = replace(event, who=WEARER)  # which is never the player alone
            effects.append(Effect("prevent", event=replace(event, together=False, that="who")))
        if (
            event.kind == "play"
            and event.on
            and event.sort.type in ("", ACCESSORY)
            and {"play", "played", "cast"}.isdisjoint(s.said())
        ):
            # What cannot be worn or attached cannot be moved there either.
            by = None if event.who == EVERYONE else event.who
            effects.append(Effect("prevent", event=Event("move", on=event.on, sort=event.sort, by=by)))
    return tuple(effects)


@rule("action", "CANNOT <deeds> (from | due to) <cause>")
def cannot_through(s: Scope, deeds: Events, cause: Cause) -> Statements:
    s.doubt += 1
    return prevented(s, tuple(map(cause.of, performed(s.bearer, deeds))))


@rule("action", "PRAYED")
def must_pray(s: Scope) -> Statements:
    if s.key(s.start - 1) not in ("must", "to"):
        raise Unfit
    return prevented(s, (Event("enter-battle", s.doer),))


@rule("action", "CANNOT <deeds>", "is (prevented/forbidden/barred/banned) from <deeds>")
def cannot_do(s: Scope, deeds: Events) -> Statements:
    of_the_wearer = s.role == ACCESSORY and (s.start == s.sentence_start or s.deed == "change")
    is_yours = deeds[0].kind in ("play", "draw", "use") and not of_the_wearer
    return prevented(s, performed(s.doer if is_yours else s.bearer, deeds))


@rule("action", "CANNOT <fates>", "is immune to being <fates:participles>")
def cannot_suffer(s: Scope, fates: Events) -> Statements:
    if (
        s.subject is None
        and s.role == ACCESSORY
        and all(one.kind in ("destroy", "return", "move", "leave") for one in fates)
    ):
        return prevented(s, tuple(replace(one, which=THIS) for one in fates))
    s.doubt += fates[0].kind == "play" and not s.about_entity  # a player who enters the battle has a deed of their own
    return prevented(s, tuple(about(s, fate, Players(s.bearer)) for fate in fates))


@rule(
    "whole_clause",
    "(<things:card_subject> | <things:followers>) CANNOT <fates> [from <victim:who> | from <victim:whose> RESERVE]",
)
@rule(
    "whole_clause", "no [more/further] <things:kind> can/may <fates> [from <victim:who> | from <victim:whose> RESERVE]"
)
def things_cannot(s: Scope, things: Things, fates: Events, victim: Players | None = None) -> Statements:
    things = merged(things, Things(holder=victim))
    if things.card == THIS and s.role != ACCESSORY and all(one.kind == "play" for one in fates):
        raise Unfit
    return prevented(s, tuple(about(s, fate, things) for fate in fates))


same("things", "<cards>", "<followers>")


@rule("card_subject", "<cards>", "")
def card_subject(s: Scope, cards: Things | None = None) -> Things:
    """It is left out before a second verb."""
    cards = cards or s.thing_subject
    if not isinstance(cards, Things):
        raise Unfit
    s.thing_subject = replace(cards, determiner=Determiner("each")) if cards.plural and not cards.card else cards
    if cards.plural and not cards.card:
        s.mention("counted", cards)
    if s.start < s.end and cards.determiner.kind in ("a", "chosen", "random"):
        s.thing_subject = True  # a second verb must not choose again
    return cards


@rule("whole_clause", "<who> (can/may | is allowed to) <deeds>", doubt=1)
def nobody_can(s: Scope, who: Players, deeds: Events) -> Statements:
    if who.determiner.kind != "no":
        raise Unfit
    return prevented(s, performed(described(s, who), deeds))


@rule("whole_clause", "<cause> CANNOT <deeds>", doubt=1)
def cause_cannot(s: Scope, cause: Cause, deeds: Events) -> Statements:
    if not all(event.that == "by" or event.kind in (*DONE_TO_A_CARD, "kill", "steal") for event in deeds):
        raise Unfit
    return prevented(s, tuple(map(cause.of, deeds)))


@rule("whole_clause", "<whose> active/activated ability CANNOT be used/activated")
@rule("whole_clause", "[the] active/activated ability of <whose:who> CANNOT be used/activated")
def cannot_be_used(s: Scope, whose: Players) -> Statements:
    who = settled(s, whose)
    its_own = Which("each", on=who, role=ENTITY) if whose.entity else None
    return prevented(s, (Event("use", who, which=its_own),))


@rule("bare_action", "(prevent/forbid/stop/ban) <target> (from|to) <deeds>")
def forbid(s: Scope, target: Who, deeds: Events) -> Statements:
    effects = prevented(s, performed(target, deeds))
    s.static = False
    return effects


@rule("action", "is forbidden <cards>")
def is_forbidden(s: Scope, cards: Things) -> Statements:
    return forbid_cards(s, cards, s.doer)


@rule("bare_action", "forbid <cards> [for/to <target>]")
def forbid_cards(s: Scope, cards: Things, target: Who = EVERYONE) -> Statements:
    if not cards.plural and cards.determiner.kind in ("a", "chosen"):
        raise Unfit  # one Spell is not all of them
    return forbid(s, target, (about(s, Event("play"), cards),))


table("faith_moves", {"changed/modified/altered": ("gain-faith", "lose-faith")})


@rule("faith_moves", "<first:faith_moved> [or <second:faith_moved>]")
def faith_moves(s: Scope, first: EventKind, second: EventKind | None = None) -> tuple[EventKind, ...]:
    return (first, second) if second else (first,)


@rule(
    "whole_clause",
    "(nobody | no one | no entity) 's FAITH can/may be <faith_moves> [by <cause>]",
    whose=Players(determiner=Determiner("each")),
)
@rule("whole_clause", "<whose> FAITH CANNOT be <faith_moves> [by <cause>]")
@rule("whole_clause", "<whose> FAITH CANNOT (decrease/drop | go down)", faith_moves=("lose-faith",))
@rule("whole_clause", "<whose> FAITH CANNOT (increase/rise | go up)", faith_moves=("gain-faith",))
def faith_cannot(s: Scope, whose: Players, faith_moves: tuple[EventKind, ...], cause: Cause = ANY_CAUSE) -> Statements:
    who = settled(s, replace(whose, entity=True))
    return prevented(s, tuple(cause.of(Event(kind, who)) for kind in faith_moves))


@rule("action", "CANNOT (be equipped with | wear/carry/have/hold/equip/use) [any] <card_kind> [equipped/attached]")
@rule("action", "CANNOT be equipped", card_kind=Things(sort=Sort(ACCESSORY)), doubt=-1)
def cannot_wear(s: Scope, card_kind: Things) -> Statements:
    card_kind.only("sort", *["other"] * (s.role == ACCESSORY))  # this one is there already
    if card_kind.sort.type not in ("", ACCESSORY) or (s.subject and not s.about_entity):
        raise Unfit
    return prevented(s, (Event("play", on=s.bearer, sort=replace(card_kind.sort, type=ACCESSORY)),))


synonyms(PUT_ON="played/attached/equipped/cast/put/placed on/to/onto")


@rule("whole_clause", "no [more/further/other] <cards:card_kind> can/may be PUT_ON <who>")
@rule("whole_clause", "<cards> CANNOT be PUT_ON <who> [by <by:who>]")
def cannot_be_played_on(s: Scope, cards: Things, who: Players, by: Players | None = None) -> Statements:
    return prevented(s, (about(s, Event("play"), merged(cards, Things(on=who, holder=by))),))


@rule(
    "action", "(can/may (WEAR AT_MOST | only WEAR) | CANNOT WEAR more than) <number> <card_kind> [at a time | at once]"
)
def wears_at_most(s: Scope, number: int, card_kind: Things) -> Statements:
    if card_kind.sort == ANY_CARD:
        raise Unfit
    full = Bound("at-least", Amount(number).count).test(count_of(s, card_kind, Players(s.bearer, entity=True)))
    return (standing(Paragraph(CONSTANT, (sentence_of(s, (If(full, cannot_wear(s, card_kind)),), s.clause_start),))),)


synonyms(WEAR="wear/carry/hold/have | be equipped with")


synonyms(AT_MOST="no more than | at most | only")


@rule(
    "action",
    "(CANNOT <doing> more than | can/may (<doing> AT_MOST | only <doing>)) <number> <kind> (EACH|this) <period>",
)
def at_most(s: Scope, doing: Things, number: int, kind: Things, period: Period) -> Statements:
    """Whoever has reached the limit cannot go on."""
    if not doing.event or doing.event.kind != "play":
        raise Unfit
    event = replace(about(s, doing.event, replace(kind, plural=False)), who=s.doer)
    reached = Condition("at-least", count=happened(s, event, period), bound=number)
    s.timed = True
    return (standing(Paragraph(CONSTANT, (sentence_of(s, (If(reached, prevented(s, (event,))),), s.clause_start),))),)


@rule("whole_clause", "<who> can/may <doing> more than <number> <kind> (EACH|this) <period>")
def nobody_more_than(s: Scope, who: Players, doing: Things, number: int, kind: Things, period: Period) -> Statements:
    if who.determiner.kind != "no":
        raise Unfit
    s.subject = one_of(described(s, who))
    return at_most(s, doing, number, kind, period)


@rule(
    "action",
    "(CANNOT <doing> more than | can/may (<doing> AT_MOST | only <doing>)) <number> <kind> "
    "(on|in|during) THEIR next turn",
)
def at_most_next_turn(s: Scope, doing: Things, number: int, kind: Things) -> Statements:
    limit = lasting(s, at_most(s, doing, number, kind, "turn"), "turn")
    return (Lasting("round", (Paragraph(WHENEVER, (sentence_of(s, limit),), events=(Event("turn-start", s.doer),)),)),)


@rule("whole_clause", "<who> can/may <doing> more than <number> <kind> (on|in|during) their next turn")
def nobody_more_next_turn(s: Scope, who: Players, doing: Things, number: int, kind: Things) -> Statements:
    if who.determiner.kind != "no":
        raise Unfit
    s.subject = one_of(described(s, who))
    return at_most_next_turn(s, doing, number, kind)


@rule("action", "CANNOT play/cast/replay (it | that card/entity/accessory/spell) [again]", doubt=-2)
@rule("whole_clause", "(it | that card/entity/accessory/spell) CANNOT be played/cast/replayed [again]", doubt=-2)
def cannot_play_that(s: Scope) -> Statements:
    """A card that has gone to a hand. The compiler checks that all have seen it."""
    if s.latest not in ("hidden", "table", "entity"):
        raise Unfit
    s.refers_back = True
    return (Effect("prevent", event=Event("play", EVERYONE if "be" in s.said() else s.doer, same_card=True)),)


@rule("opening", "<next_card> (have no effect | do nothing | fizzle | is negated/countered/canceled/cancelled)")
@rule("opening", "negate/counter/cancel <next_card>", doubt=-1)
def has_no_effect(s: Scope, next_card: Statements) -> Statements:
    *choices, waiting = next_card
    assert isinstance(waiting, Lasting)
    (event,) = waiting.paragraphs[0].events
    if event.sort.type != SPELL or {"each", "every"} & set(s.said()):
        raise Unfit
    negation = Paragraph(CONSTANT, (sentence_of(s, (Effect("negate", event=event),)),))
    return (*choices, replace(waiting, paragraphs=(negation,)))


@rule("whole_clause", "only <sorts> can/may be played/attached/equipped (on|to) <who>")
def only_such_accessories(s: Scope, sorts: Sort, who: Players) -> Statements:
    return prevented(s, (Event("play", on=anyone(s, who), sort=Sort(ACCESSORY, but_not=sorts)),))


synonyms(
    DO_NOT_ACT=(
        "(do not | CANNOT) (trigger/activate/resolve/work/happen/apply/fire | be triggered/activated/used/resolved) "
        "| do nothing | have no effect | is ignored/negated/disabled/canceled/cancelled/skipped"
    )
)


@rule(
    "timings", r"<first:timing> [(and | or | \/) <second:timing>] ability/effect/trigger [THAT have not yet resolved]"
)
def timings(s: Scope, first: Timing, second: Timing | None = None) -> tuple[Timing, ...]:
    return (first, second) if second else (first,)


@rule("whole_clause", "[<whose> | all] <timings> DO_NOT_ACT", "[the] <timings> of/on <whose:who> DO_NOT_ACT")
@rule("whole_clause", "no <timings> [can/may] (trigger/activate/resolve/happen | be triggered/used)")
@rule("action", "(negate/cancel/ignore/disable/skip | turn off) [all] [<whose>] <timings>")
@rule("action", "(negate/cancel/ignore/disable/skip) [all] [the] <timings> of/on <whose:who>")
def do_not_act(s: Scope, timings: tuple[Timing, ...], whose: Players | None = None) -> Statements:
    who = all_of(settled(s, replace(whose, enemy_at=None))) if whose else EVERYONE
    return _not_acting(s, timings, who, of_entity=bool(whose and whose.entity))


@rule("action", "(lose | have no | CANNOT use/trigger/activate/resolve) [all] [THEIR] <timings>")
def lacks_abilities(s: Scope, timings: tuple[Timing, ...]) -> Statements:
    return _not_acting(s, timings, all_of(s.bearer), of_entity=s.about_entity or s.subject is None)


def _not_acting(s: Scope, timings: tuple[Timing, ...], who: Who, of_entity: bool) -> Statements:
    if who.kind == "each":  # a Defeat acts when its player is out of the battle
        who = replace(
            who, group="opponent" if who.group == "rival" else "player" if who.group == "battler" else who.group
        )
    which = Which("each", on=who, role=ENTITY) if of_entity else Which("each", role="", owner=who)
    sorts = {
        timing: Sort(but_not=Sort(SPELL)) if timing == ON_PLAY and not of_entity else ANY_CARD for timing in timings
    }
    return prevented(
        s, tuple(Event("trigger", which=replace(which, sort=sort), timing=one) for one, sort in sorts.items())
    )


@rule("tail", "[,] (unless you/they have no entity | if you/they have a entity) [in [OWN] hand | to play]", doubt=-2)
def if_they_can_battle(s: Scope) -> Tail:
    return Tail(_of_prayer)


def _of_prayer(s: Scope, statements: Statements, _: None) -> Statements:
    """A player with no Entity prays whatever a card says."""
    if [event.kind for event in found(statements, Event)] != ["pray"]:
        raise Unfit
    return statements


@rule("action", "(enter/join [the] BATTLE | BATTLE | play/place a entity)")
def must_battle(s: Scope) -> Statements:
    if s.key(s.start - 1) != "must" or "next" not in [word.key for word in s.source.words]:
        raise Unfit
    return prevented(s, (Event("pray", s.doer),))
