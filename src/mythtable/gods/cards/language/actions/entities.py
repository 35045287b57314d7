"""What else can be done to an Entity or its player."""

from dataclasses import replace

from mythtable.gods.cards.language.actions.piles import sent
from mythtable.gods.cards.language.grammar import rule, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import Determiner
from mythtable.gods.cards.language.nouns.players import Players, settled, target_entity
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.sentences.statements import sentence_of
from mythtable.gods.cards.statements import CONSTANT, WHENEVER, Effect, Lasting, Paragraph, Statements
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, WEARER, YOU, Event, Which, Who
from mythtable.gods.cards.verbs import Instruction


@rule(
    "action",
    "(remove/clear/cancel/undo/cleanse/dispel/wipe) [all/any] [the] <harm> (from|on|to|affecting) <who:target_entity>",
)
@rule("action", "lose [all] [THEIR] <harm>")
@rule(
    "action",
    "(give <who:target_entity> back "
    "| restore to <who:target_entity>) all [the] FAITH [THAT] it/they [have] lost [this round]",
    harm=-1,
)
@rule("action", "restore/cancel/undo all [the] FAITH [THAT] <who:target_entity> [have] lost [this round]", harm=-1)
@rule("action", "regain all [the] FAITH [[THAT] it/they/you [have]] lost [this round]", harm=-1)
@rule("action", "cleanse <who:target_entity>", harm=-1)
def cleanse(s: Scope, harm: int, who: Who | None = None) -> Statements:
    whom = who or s.bearer
    silence = (Effect("unsilence", whom),) if harm < 0 and {"effect", "effects"} & set(s.said()) else ()
    return (Effect("cleanse", whom, harm), *silence)


for _verb, _patterns in {
    "silence": (
        "silence/lock <who:target_entity>",
        "(remove/negate/disable/cancel/nullify/ignore) [the] ABILITIES (of|from|on) <who:target_entity>",
    ),
    "shield": ("shield/protect <who:target_entity>",),
    "unsilence": ("unsilence <who:target_entity>", "(remove|end) [the/a/any] silence (from|on) <who:target_entity>"),
    "expose": (
        "expose/unshield <who:target_entity>",
        "(remove|break|destroy) [the/a/any/all] shield (from|on|of) <who:target_entity>",
    ),
    "defeat": (
        "(defeat/eliminate | knock out) <who:target_entity> | remove <who:target_entity> from FIGHT "
        "| knock <who:target_entity> out [of FIGHT]",
    ),
}.items():

    @rule("action", *_patterns, verb=_verb)
    def to_entity(s: Scope, verb: str, who: Who) -> Statements:
        return (Effect(verb, who),)  # type: ignore[arg-type]


@rule(
    "action",
    "lose ABILITIES",
    "have no ABILITIES",
    "(is|become) [both/each/all/also] silenced",
    "CANNOT use ABILITIES",
    verb="silence",
)
@rule("action", "is also shielded", verb="shield")
@rule("action", "lose [THEIR] (shield/hexproof) | is no longer shielded", verb="expose")
@rule("action", "is no longer silenced", verb="unsilence")
@rule("action", "is [immediately/considered] defeated/eliminated", verb="defeat")
@rule(
    "action",
    "(leave | withdraw/retreat [from] | drop out of | is out of) FIGHT | withdraw/retreat/concede",
    verb="defeat",
)
@rule("action", "win the game", verb="win-game")
@rule("action", "is destroyed", verb="destroy-entity")
@rule("action", "(is knocked out [of FIGHT] | lose FIGHT)", verb="defeat")
@rule("action", "(is returned | return) to (OWNERS|THEIR) hand", verb="return-entity")
def to_subject(s: Scope, verb: str) -> Statements:
    if verb == "silence" and "use" in s.said() and not s.about_entity:
        raise Unfit
    s.static |= verb == "silence" and s.said()[0] not in ("become", "becomes")
    return (Effect(verb, s.doer if verb == "win-game" else s.bearer),)  # type: ignore[arg-type]


@rule(
    "whole_clause",
    "<whose> ability/effect/power/text (is "
    "(disabled/negated/ignored/off/blank/cancelled/canceled/nullified | turned off) "
    "| do not work/apply/activate/trigger | have no effect | stop working)",
)
@rule(
    "action", "(negate/disable/cancel/remove/nullify/ignore/blank | turn/switch off) [all] <whose> ability/effect/text"
)
def abilities_off(s: Scope, whose: Players) -> Statements:
    return (Effect("silence", target_entity(s, whose)),)


@rule("action", "(take/gain/get/keep/claim/receive) MARKER [[at END_OF_ROUND] instead of it passing [left]]")
@rule("action", "(become|is|will be) [the] first player", "go first")
def take_marker(s: Scope) -> Statements:
    return (Effect("take-marker", s.doer),)


@rule("action", "win (the/this round | the/this BATTLE) [outright]")
def wins_the_round(s: Scope) -> Statements:
    if s.doer not in (YOU, WEARER) or (s.doer == WEARER and s.role == ACCESSORY) or s.later:
        raise Unfit
    return (Effect("defeat", Who("each", "rival")),)


@rule("action", "give/pass MARKER to <target>", "give <target> MARKER")
def give_marker(s: Scope, target: Who) -> Statements:
    return (Effect("take-marker", target),)


synonyms(FROM_HAND="(a | another | a different/new | one/1) [entity [card] | one] (from|in) OWN hand")


@rule("action", "replace this entity", doubt=1)
@rule("action", "replace <who> [with FROM_HAND]", "SWAP <who> (with|for) FROM_HAND")
@rule("action", "(put/play) FROM_HAND [into play] in (place of <who> | its place)")
def replace_entity(s: Scope, who: Players | None = None) -> Statements:
    whom = settled(s, who) if who and who.named else None
    if who and whom is None:
        whom = settled(s, who)
    whom = YOU if whom is None or (whom == WEARER and (s.role == ENTITY or "this" in s.said())) else whom
    s.mention_newcomer(whom)
    return (Effect("replace", whom),)


@rule("another_one", "one/another <card_details>")
def another_one(s: Scope, card_details: Things) -> Things:
    return replace(card_details, determiner=Determiner("a"))


@rule("action", "(replace <who> with | SWAP <who> with/for) (<cards> | <cards:another_one>)", doubt=2)
def replace_from(s: Scope, who: Players, cards: Things) -> Statements:
    """An Entity that is played takes the place of its player's."""
    mine = who.named == YOU or (who.named == WEARER and s.role == ENTITY)
    if not mine or cards.card or (cards.place in ("hand", "deck", "discards") and cards.sort.type not in ("", ENTITY)):
        raise Unfit
    sort = cards.sort if cards.place in ("those", "picked") else replace(cards.sort, type=ENTITY)
    played = sent(s, replace(cards, sort=sort), "", Things(place="play"))
    s.deed = "replace"
    s.mention_newcomer(YOU)
    return played


table("ward", {"shield": "expose", "silence": "unsilence"})


@rule("action", "remove/end/break/destroy/lift (all/every/each) <first:ward> [and <second:ward>] [IN_PLAY]")
def ends_all(s: Scope, first: Instruction, second: Instruction | None = None) -> Statements:
    return tuple(Effect(verb, Who("each", "battler")) for verb in (first, second) if verb)


@rule(
    "action",
    "return <who:named> to (OWN|OWNERS) hand [,] (and [then] | then | to) "
    "((put/play/place) FROM_HAND [into play | into [the] BATTLE] [in THEIR place] | replace it/him/her with FROM_HAND)",
    doubt=-3,
)
def trades_places(s: Scope, who: Players) -> Statements:
    """The old Entity leaves only as the new one comes, or its player would be defeated."""
    if who.named != YOU and not (who.named == WEARER and s.role == ENTITY):
        raise Unfit
    back = sentence_of(s, (Effect("return", which=Which("it")),))
    waiting = Lasting("turn", (Paragraph(WHENEVER, (back,), events=(Event("replace", YOU),)),))
    return (waiting, *replace_entity(s, who))


@rule("action", "end OWN turn")
@rule("whole_clause", "<whose> turn end [immediately | now]")
def ends_the_turn(s: Scope, whose: Players | None = None) -> Statements:
    """Its player can do nothing more in it."""
    who = settled(s, whose) if whose else YOU if "your" in s.said() else s.recall("player")
    bans = Effect("forbid-spells", who), Effect("forbid-accessories", who), Effect("prevent", event=Event("use", who))
    s.timed = True
    return (Lasting("turn", (Paragraph(CONSTANT, (sentence_of(s, bans),)),)),)
