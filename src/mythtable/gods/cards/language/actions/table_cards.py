"""Destroying, returning, moving and copying cards on the table, and their counters."""

from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language.actions.looking import pick
from mythtable.gods.cards.language.actions.piles import not_to_others, not_yours, put, removed, sent
from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit, misworded
from mythtable.gods.cards.language.nouns.amounts import ALL, SOME, Amount
from mythtable.gods.cards.language.nouns.counts import happened
from mythtable.gods.cards.language.nouns.players import Players, anyone, settled, target_entity
from mythtable.gods.cards.language.nouns.things import EACH, Things, entity_card, on_table, one_for_each
from mythtable.gods.cards.language.scope import THIS, Scope, all_of
from mythtable.gods.cards.language.sentences.statements import sentence_of, standing
from mythtable.gods.cards.language.tokens import forms
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.statements import (
    CONSTANT,
    DEFEAT,
    ON_PLAY,
    VICTORY,
    Effect,
    If,
    Paragraph,
    Statements,
    Timing,
)
from mythtable.gods.cards.terms import ACCESSORY, ANY_CARD, ENTITY, SPELL, WEARER, YOU, Count, Event, Which, Who
from mythtable.gods.cards.verbs import Instruction

same("objects", "<object>")


@rule("object", "<cards>", "<who>")
def one_object(s: Scope, cards: Things | None = None, who: Players | None = None) -> tuple[Things | Players, ...]:
    if who and who.named and who.named.kind != "each":
        s.mention("entity", who.named)
    return (cards or who,)  # type: ignore[return-value]


@rule("objects", "<first:object> (, | [,] and) <second:objects>")
def more_objects(s: Scope, first: tuple[Things | Players, ...], second: tuple[Things | Players, ...]) -> object:
    one, last = first[0], second[-1]
    if isinstance(one, Things) and isinstance(last, Things) and not (one.card or one.on or one.holder or one.place):
        whose = last.on or last.holder
        if whose and last.determiner.kind == "bare":
            raise Unfit  # "all Weapons and Relics on rivals" are one kind of card
        if whose and "on" in s.said() and one.sort.type != ENTITY:
            at = s.start + s.said().index("on")
            joint = s.start + next(n for n, key in enumerate(s.said()) if key in ("and", ","))
            head, rest = s.typed(s.start, joint), s.typed(joint)
            raise s.two_meanings(f"{head} {s.typed(at)} {rest}", f"{head} in play {rest}")
    return first + second


def _in_turn(s: Scope, objects: tuple[Things | Players, ...], verb: str, to: Things | None = None) -> Statements:
    """An Entity goes last, since its player's cards are out of reach once it has gone."""
    statements: Statements = ()
    for one in sorted(objects, key=lambda one: isinstance(one, Players)):
        if isinstance(one, Things):
            made = put(s, one, to) if to else removed(s, one, "destroy" if verb == "destroy" else "return")
        else:
            who = target_entity(s, one)
            if to and to.holder and to.holder.named == YOU and who != YOU and not (who == WEARER and s.role == ENTITY):
                raise not_yours()
            if to and to.holder and to.holder.named != YOU and (not to.holder.named or all_of(to.holder.named) != who):
                raise not_to_others(s)
            made = (Effect("destroy-entity" if verb == "destroy" else "return-entity", who),)
        if len(objects) > 1:
            made, s.choices = s.choices + made, ()
        statements += made
    return statements


@rule("action", "DESTROY <objects>")
@rule("whole_clause", "<objects:card_object> (is destroyed | break/shatter)")
@rule("action", "remove <objects:card_object> [from play]", doubt=1)
def destroy(s: Scope, objects: tuple[Things | Players, ...]) -> Statements:
    return _in_turn(s, objects, "destroy")


rule("card_object", "<cards>")(one_object)


@rule("action", "return/bounce <objects> [<to:card_goal>]", "send/put/shuffle <objects> <to:card_goal>", doubt=1)
def send_back(s: Scope, objects: tuple[Things | Players, ...], to: Things | None = None) -> Statements:
    if s.said()[-1] == "back":
        raise Unfit  # to the hand, or to the deck?
    if to and to.place in ("top", "bottom", "deck") and len(objects) == 1 and isinstance(objects[0], Players):
        if to.holder and not (to.holder.named == YOU and objects[0].named in (YOU, *[WEARER] * (s.role == ENTITY))):
            raise not_to_others(s)
        return (Effect("return-entity", target_entity(s, objects[0]), destination=to.place),)
    if to and to.place != "hand":
        raise Unfit
    return _in_turn(s, objects, "return", to)


@rule("action", "(sacrifice/spend/tribute/lose | give up) <cards>")
def sacrifice(s: Scope, cards: Things) -> Statements:
    if s.said()[1:] == ["it"] and s.said()[0].startswith("lose") and (s.deed == "change" or s.last_change):
        raise Unfit  # that is the Faith
    if not cards.card and not cards.holder and not cards.on:
        cards = merged(
            cards, Things(on=Players(s.doer)) if s.said()[0].startswith("lose") else Things(holder=Players(s.actor))
        )
    return removed(s, cards, "spend" if s.said()[0].startswith("spend") else "destroy")


@rule("action", "(go/return | is put/returned/shuffled) <to:card_goal>", doubt=1)
def entity_goes(s: Scope, to: Things) -> Statements:
    if (
        not s.about_entity
        or s.said()[-1] == "back"
        or to.place not in ("hand", "top", "bottom", "deck")
        or (to.holder and to.holder.named not in (YOU, s.subject))
    ):
        raise Unfit
    return (Effect("return-entity", s.bearer, destination="" if to.place == "hand" else to.place),)


@rule("action", "sacrifice/kill/discard <who>", doubt=2)
def sacrifice_entity(s: Scope, who: Players) -> Statements:
    if not who.entity or not (who.named or s.said()[0] == "kill"):
        raise Unfit
    return (Effect("destroy-entity", target_entity(s, who)),)


@rule("moved_card", "<cards>")
def moved_card(s: Scope, cards: Things) -> Which:
    if not (cards.card or cards.on or cards.place == "play" or cards.sort != ANY_CARD):
        raise Unfit
    if cards.sort.type == SPELL:
        raise Unfit  # only an Accessory is worn
    entity, latest = s.mentions.get("entity"), s.latest
    which = on_table(s, cards)
    if entity and not s.peek("that"):  # in "move an Accessory to it", "it" is still the Entity
        s.latest = latest
    return which


@rule("action", "move/attach/equip/transfer/give/pass <which:moved_card> (to|onto) <who>")
@rule(
    "action",
    "(steal/take | (gain|take) control of) <which:moved_card> [and (attach/equip/move/put/give) it (to|on|onto) <who>]",
)
@rule("action", "put <which:moved_card> (on|onto) <who>", doubt=1)
def move(s: Scope, which: Which, who: Players | None = None) -> Statements:
    s.doubt -= who is not None and "and" in s.said()  # it is one move, and not two
    if s.said()[1] == "control":
        fault = tr("Whoever played an Accessory keeps control of it. Say 'Move an Accessory to your Entity'.")
        s.object_to(s.refusal(fault))
    if which == THIS and s.start == s.sentence_start and not s.open and not s.done:
        raise Unfit  # "Put this on a rival" says who may wear it
    who = who or Players(s.doer)
    # A card always moves away from its wearer, so "another" says no more.
    whom = settled(s, who if who.extreme else replace(who, other=False), s.actor)
    if all_of(whom).kind == "each" or (which.kind == "this" and s.role != ACCESSORY):
        raise misworded("move", tr("'move' takes an Accessory to one Entity, such as 'a chosen battler'."))
    # Its old wearer is not remembered, so "that rival" can no longer mean them.
    s.mentions = {topic: one for topic, one in s.mentions.items() if getattr(one[0], "kind", "") != "host"}
    return (Effect("move", whom, which=which),)


table(
    "timing",
    {'["] on play ["] | battlecry': ON_PLAY, '["] victory ["]': VICTORY, '["] defeat ["] | deathrattle': DEFEAT},
)

synonyms(COPY="copy/repeat/trigger/resolve/use/activate/retrigger")


@rule("action", "copy/repeat/recast [the effect of] <cards> [AGAIN]", "(resolve/cast) <cards> AGAIN")
@rule("whole_clause", "<cards> (resolve | is resolved/cast | take effect) (twice | AGAIN)")
@rule("action", "copy/repeat <cards:card_pronoun> 's effect")
def copy(s: Scope, cards: Things) -> Statements:
    if cards.sort.type == ACCESSORY:
        raise s.refusal(tr("Only a Spell or an ability is copied. Say 'Gain Faith equal to the Faith that it gives'."))
    if cards.card and cards.card.tag == "event" and "use" in (s.waiting_for, s.deed, s.deed_before):
        raise Unfit  # only what a card does as it is played can be copied
    if cards.place in ("those", "picked"):
        return (Effect("copy"),)
    if cards.place in ("hand", "discards"):
        return (*pick(s, cards), Effect("copy"))
    if cards.last and cards.period == "turn" and cards.event == Event("play", YOU) and s.role != SPELL:
        played = happened(s, replace(cards.event, sort=cards.sort), "turn")
        return (If(SOME.test(played), copy(s, replace(cards, period=None))),)
    if not cards.card and not cards.last:
        cards = replace(cards, other=True)
    return (Effect("copy", which=on_table(s, cards)),)


@rule("action", "COPY the <timing> [ability/effect] of <which:counter_bearer> [AGAIN]")
def copy_ability(s: Scope, timing: Timing, which: Which) -> Statements:
    return (Effect("copy", which=which, timing=timing),)


@rule("action", "COPY <whose> <timing> [ability/effect] [AGAIN]")
def copy_their_ability(s: Scope, whose: Players, timing: Timing) -> Statements:
    return copy_ability(s, timing, entity_card(s, target_entity(s, whose)))


@rule("action", "[you may] (choose [a] new/different target | make new choice) [for (it | the copy)]")
def new_targets(s: Scope) -> Statements:
    """A copy has new choices anyway."""
    if not any("copy~" in forms(word.key) for word in s.source.words[: s.start]):
        raise Unfit
    return ()


@rule("action", "(put/place/add/load/lay) <counters> [(on|onto|to|upon) <which:counter_bearer>]", verb="add-counters")
@rule("action", "(remove/spend/discard/take/lose) <counters>", verb="remove-counters")
def change_counters(s: Scope, counters: Things, verb: Instruction, which: Which | None = None) -> Statements:
    counters.only("name", "card")
    if which and counters.card:
        raise Unfit
    s.mention("counters", replace(counters, card=which or counters.card))
    amount = ALL if counters.is_all and verb == "remove-counters" else counters.amount
    return (amount.of(Effect(verb, which=which or counters.card or THIS, name=counters.name)),)


@rule("action", "(gain/get/receive) <counters>")
def gains_counters(s: Scope, counters: Things) -> Statements:
    which = THIS if s.subject is None or (s.subject == YOU and not s.about_entity) else entity_card(s, s.subject)
    return change_counters(s, counters, "add-counters", which)


synonyms(LOOK="[secretly] (look/peek at/through | see/view | take a look/peek at)")


@rule("action", "(equip/attach/play/put) <cards> (to|on|onto) <who>", doubt=2)
@rule("action", "(put/return) <cards> (into | to) play [,] ON <who>", doubt=-1)
def play_on(s: Scope, cards: Things, who: Players) -> Statements:
    if not cards.place or cards.place == "play" or cards.card or cards.sort.type not in ("", ACCESSORY):
        raise Unfit
    if cards.holder and cards.holder.named not in (YOU, s.doer):
        raise not_to_others(s)
    wearers = anyone(s, who)
    (played,) = sent(s, cards, "", Things(place="play"))
    assert isinstance(played, Effect)
    if who.named:
        s.mention("entity", wearers)
    s.resolved_card(Which("last", owner=s.doer, is_new=True))
    return (replace(played, on=None if wearers == Who("each", "battler") else wearers),)


@rule("action", "DESTROY all but <number> of <cards:definite_cards>", "DESTROY all but <number> <cards:card_kind>")
def destroy_all_but(s: Scope, number: int, cards: Things) -> Statements:
    which = on_table(s, replace(cards, determiner=EACH))
    if which.kind != "each" or one_for_each(cards):
        raise Unfit
    rest = Count("difference", parts=(Count("cards", which=which), Amount(number).count))
    chooser = None if s.actor == YOU else s.actor
    return (Effect("destroy", amount=1, per=rest, which=replace(which, kind="chosen", chooser=chooser)),)


@rule("action", "keep <objects> in OWN hand", doubt=-1)
def keeps_in_hand(s: Scope, objects: tuple[Things | Players, ...]) -> Statements:
    if not all(one.card == THIS if isinstance(one, Things) else one.named in (YOU, WEARER) for one in objects):
        raise Unfit
    return send_back(s, objects)


@rule("whole_clause", "<whose> <timing> ability/effect (trigger/resolve/activate/happen) (twice | AGAIN)")
def acts_again(s: Scope, whose: Players, timing: Timing) -> Statements:
    if whose.named != WEARER or s.role != ACCESSORY or (s.open and s.open.when != CONSTANT):
        raise Unfit
    again = Effect("copy", WEARER, which=entity_card(s, WEARER), timing=timing)
    return (standing(Paragraph(timing, (sentence_of(s, (again,)),))),)
