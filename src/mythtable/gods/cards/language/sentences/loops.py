"""Sentences with "for each player", "again" or "next round"."""

from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language.grammar import rule, synonyms
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import ONE, THAT_MANY, Amount
from mythtable.gods.cards.language.nouns.players import ANYBODY, Players, anyone, described
from mythtable.gods.cards.language.nouns.things import MINE, Things
from mythtable.gods.cards.language.scope import Scope, is_one_of, one_of
from mythtable.gods.cards.language.sentences.durations import delayed, in_next_turn, lasting
from mythtable.gods.cards.language.sentences.statements import choices_made, is_constant, sentence_of, split_choices
from mythtable.gods.cards.language.sentences.tails import multiplied
from mythtable.gods.cards.language.trees import found
from mythtable.gods.cards.statements import (
    AFTER_THE_BATTLE,
    ON_PLAY,
    ROUND_END,
    TO_PLAY,
    WHENEVER,
    Duration,
    Effect,
    If,
    Lasting,
    Paragraph,
    Repeat,
    Statements,
)
from mythtable.gods.cards.terms import ACCESSORY, ANY_CARD, YOU, Condition, Count, Event, Sort, Who


@rule("each_player", "for each/every <person>")
def each_player(s: Scope, person: Players) -> Who:
    who = described(s, person)
    s.mentions = {topic: one for topic, one in s.mentions.items() if topic != "that"}
    return s.resolved(who, person.entity)


@rule("opening", "<each_player> , <body>")
def for_each_player(s: Scope, each_player: Who, body: Statements) -> Statements:
    if one_of(each_player) not in found(body, Who):
        raise Unfit
    return body


@rule("opening", "<per> , <body>", doubt=1)
def for_each(s: Scope, per: Count, body: Statements) -> Statements:
    choices, rest = split_choices(body)
    return choices_made(s) + ((Repeat(per, body),) if choices else multiplied(s, rest, per))


@rule("who_did", "[<person_head> | one] (who|THAT) (do/did [so] | do/did not | can/could not | refuse)")
def who_did(s: Scope, person_head: Players = ANYBODY) -> Condition:
    who = s.recall("player")
    if not is_one_of(who) or (person_head.foe and who.group in ("player", "battler")):
        raise Unfit
    return Condition("did", who, negated=s.said()[-1] not in ("do", "does", "did", "so"))


@rule("who_did", "<person_head> (who|THAT) discarded/revealed a <sorts> [THIS_WAY]")
def who_dealt_with(s: Scope, person_head: Players, sorts: Sort) -> Condition:
    did = replace(who_did(s, person_head), negated=False)
    s.recall("hidden")
    return did if sorts == ANY_CARD else Condition("all", parts=(did, Condition("card", sort=sorts)))


@rule("who_did", "<person_head> (who|THAT) <doing> [a/any <kind>] [THIS_WAY]", doubt=1)
def who_did_some(s: Scope, person_head: Players, doing: Things, kind: Things | None = None) -> Condition:
    who = who_did(s, person_head).who
    if not doing.event or doing.event.kind not in (s.deed_before, s.deed) or (kind and kind.sort != ANY_CARD):
        raise Unfit
    return Condition("at-least", who, count=THAT_MANY, bound=1)


@rule("opening", "for each <who_did> , <body>")
@rule("opening", "[each/any/every | those | anyone/anybody/everyone/everybody] <who_did:subject_who_did> <body>")
@rule("step", "<body:clause> for each <who_did>")
def for_each_who_did(s: Scope, who_did: Condition, body: Statements) -> Statements:
    return (If(who_did, body),)


@rule("subject_who_did", "<who_did>")
def subject_who_did(s: Scope, who_did: Condition) -> Condition:
    s.subject, s.modal = s.peek("player"), True
    return who_did


@rule("opening", "<duration> [,/:/—] <body>")
@rule("opening", "NEXT_ROUND_STARTS ,/: <body>", duration="next-round")
def for_a_time(s: Scope, duration: Duration, body: Statements) -> Statements:
    s.later |= duration == "round" and Who("winner") in found(body, Who) and not is_constant(body)
    return lasting(s, body, duration)


@rule("opening", "(during|on) <whose> next turn , <body>", "next turn , <body>")
def next_turn(s: Scope, body: Statements, whose: Players = MINE) -> Statements:
    return in_next_turn(s, body, anyone(s, whose))


@rule(
    "opening", "at [the] end of [the/your] next round ,/: <body>", "<body:clause> at [the] end of [the/your] next round"
)
def at_the_end_of_the_next_round(s: Scope, body: Statements) -> Statements:
    choices, rest = split_choices(body)
    return (*choices, Lasting("next-round", (Paragraph(ROUND_END, (sentence_of(s, rest),)),)))


@rule("your_next_entity", "(the | your) [next] entity [THAT] you play/reveal/place [in/during] [the] next round")
def your_next_entity(s: Scope) -> None:
    s.subject, s.about_entity, s.modal = s.resolved(YOU, entity=True), True, True


@rule("opening", "<subject:your_next_entity> <body>")
def next_entity(s: Scope, subject: None, body: Statements) -> Statements:
    return lasting(s, body, "next-round")


@rule("opening", "(do | repeat) (this | the following) <times> :/, <body>", "<times> :/, <body>", doubt=2)
def so_often(s: Scope, times: Amount, body: Statements) -> Statements:
    return (Repeat(times.count, body),)


@rule("opening", "whether [or not] you (win~ or lose~ | win~ [or not]) , <body>")
def win_or_lose(s: Scope, body: Statements) -> Statements:
    return delayed(s, body, (Event("round-end"),))


@rule("opening", "instead [,] <body>")
def instead(s: Scope, body: Statements) -> Statements:
    s.instead = True
    return body


@rule("action", "(do (it|this|that|so) | repeat [this/that/it] [process/effect]) [AGAIN]", doubt=-1)
def again(s: Scope) -> Statements:
    if not (s.open and s.open.sentences) or (
        s.said()[0] == "do" and len(s.said()) < 3 and s.key(s.end) not in ("for", "once")
    ):
        raise Unfit
    if (
        s.said()[0] == "repeat"
        and s.key(s.sentence_start) == "if"
        and s.key(s.end) in ("", ".")
        and len(s.said()) < 4
        and "again" not in s.said()
    ):
        raise s.refusal(
            tr("This could go on for ever. Say 'do it once more', or give a number of times."), "do it once more"
        )
    s.refers_back = True
    return s.open.sentences[-1].statements


@rule("clause", "repeat [this/that/it] [process/effect] [once] <per>", doubt=-3)
@rule("clause", "repeat [this/that/it] [process/effect] <times>", doubt=-3)
def repeats(s: Scope, per: Count | None = None, times: Amount = ONE) -> Statements:
    """The whole sentence, with new choices."""
    if not (s.open and s.open.sentences) or (per and per.kind == "players"):
        raise Unfit
    s.refers_back = True
    return (*choices_made(s), Repeat(per or times.count, s.open.sentences[-1].statements))


synonyms(
    NEXT_ENTITY=(
        "your next entity | (the | your) next entity [THAT] you (play/reveal/place/field | bring/send TO [the] BATTLE)"
    )
)


@rule("later_entity", "NEXT_ENTITY", "(in/during/for your next BATTLE) [,] (you | your entity)")
def later_entity(s: Scope) -> None:
    your_next_entity(s)


@rule("opening", "<subject:later_entity> <body>", doubt=2)
def in_your_next_battle(s: Scope, subject: None, body: Statements) -> Statements:
    """However many rounds you pray first."""
    if s.timed or found(body, Lasting) or any(one.per for one in found(body, Effect)):
        raise Unfit
    s.timed = True
    revealed = Paragraph(WHENEVER, (sentence_of(s, body),), events=(Event("battle-start", YOU),))
    return (Lasting("until-it-acts", (revealed,)),)


synonyms(STAYS="[SELF] stay/remain [IN_PLAY | equipped/attached | with you]")


@rule(
    "whole_clause",
    "[STAYS and | SELF] ([is] attached/equipped | attach/pass/move/transfer/go | carry over) [it] to/onto NEXT_ENTITY",
    "(attach/equip/move/pass | carry over) SELF to/onto NEXT_ENTITY",
    "(STAYS | keep SELF [IN_PLAY]) [and (is attached | attach [it] | equip it) to | for/on] NEXT_ENTITY",
    "(STAYS | keep SELF [IN_PLAY]) [for/into/until] (the | your) next (round | BATTLE) [on your entity]",
    doubt=-2,
)
def stays_for_the_next_entity(s: Scope) -> Statements:
    """It waits in the discard pile, and is played from there at your next reveal."""
    if s.role != ACCESSORY or not s.source.name or not s.open or s.open.when not in AFTER_THE_BATTLE:
        raise Unfit
    if any(one.when in (ON_PLAY, TO_PLAY) for one in s.done):
        raise s.refusal(tr("A card that stays is played again, so it can have no On Play, and no cost or condition."))
    back = Effect("send", amount=1, sort=Sort(name=s.source.name), on=YOU, source="discards", destination="play")
    return in_your_next_battle(s, None, (back,))
