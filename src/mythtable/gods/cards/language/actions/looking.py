"""Looking at, showing and picking hidden cards."""

from dataclasses import replace

from mythtable.gods.cards.language.actions.piles import DISCARDS, HAND, each_of, holder_of, sent
from mythtable.gods.cards.language.grammar import rule, same, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import ALL
from mythtable.gods.cards.language.nouns.players import Players, settled
from mythtable.gods.cards.language.nouns.things import Things, on_table
from mythtable.gods.cards.language.scope import NAMED_TYPE, NAMING, Hidden, Scope
from mythtable.gods.cards.language.sentences.statements import sentence_of
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.statements import Effect, Modes, Pile, Sentence, Statements
from mythtable.gods.cards.terms import ANY_CARD, YOU, CardType, Sort
from mythtable.gods.cards.verbs import Instruction


@rule("action", "(rearrange/reorder) <cards> [ORDER]")
def rearrange(s: Scope, cards: Things) -> Statements:
    looking = look(s, cards) if cards.place == "top" else ()
    return (*looking, Effect("send", s.recall("hidden").holder, ALL.number, source="those", destination="top"))


@rule("action", "LOOK <cards>")
def look(s: Scope, cards: Things) -> Statements:
    cards.only("place", "holder")
    holder = holder_of(s, cards)
    if cards.place == "hand" and cards.is_all and s.actor == YOU:
        s.mention("pile", Things(place="hand", holder=Players(each_of(holder))))
        return (Effect("look-at-hand", holder),)
    if cards.place not in ("top", "bottom"):
        raise Unfit
    s.mention("hidden", Hidden(each_of(holder), laid_out=True, several=cards.amount.number > 1))
    end: Pile = "bottom" if cards.place == "bottom" else ""
    return (cards.amount.of(Effect("look-at-top", holder, to=None if s.actor == YOU else s.actor, source=end)),)


@rule("action", "LOOK <whose> hand and [THEIR] face down entity [[,] if any]")
def look_at_both(s: Scope, whose: Players) -> Statements:
    who = settled(s, whose)
    return Effect("look-at-hand", who), Effect("look-at-entity", who)


@rule("action", "LOOK <who:face_down>", verb="look-at-entity")
@rule("action", "reveal <who:face_down>", verb="reveal-entity")
def look_at_entity(s: Scope, who: Players, verb: Instruction) -> Statements:
    if not who.entity or s.actor != YOU:
        raise Unfit
    return (Effect(verb, settled(s, replace(who, face_down=False))),)


same("face_down", "<who>")


@rule(
    "action", "(reveal/show/excavate | flip/turn over/up | flip) <cards> [to (everyone | all players | you) | face up]"
)
@rule("action", "show everyone/everybody/you <cards>")
def reveal(s: Scope, cards: Things) -> Statements:
    if "you" in (s.said()[-1], s.said()[1]) and cards.place == "hand" and cards.is_all:
        return (Effect("look-at-hand", holder_of(s, cards)),)
    if cards.place in ("those", "picked") and cards.is_all:
        return (Effect("reveal-those"),)
    if cards.place == "top" or (cards.place == "hand" and cards.is_all and cards.sort == ANY_CARD):
        cards.only("place", "holder")
        holder = holder_of(s, cards)
        on_top = cards.place == "top"
        s.mention("hidden", Hidden(each_of(holder), laid_out=on_top, several=on_top and cards.amount.number > 1))
        if cards.place == "top":
            return (cards.amount.of(Effect("reveal-top", holder)),)
        s.mention("pile", Things(place="hand", holder=Players(each_of(holder))))
        return (Effect("reveal-hand", holder),)
    return pick(s, cards, "hand")


@rule("action", "choose/pick/select/target/designate <cards>")
def pick(s: Scope, cards: Things, source: Pile = "") -> Statements:
    """A card that is picked stays where it is, and a later clause says where it goes."""
    if not cards.place and not source and not cards.on and s.peek("pile") and not cards.holder:
        cards = merged(cards, s.recall("pile"))
    place: Pile = cards.place or source  # type: ignore[assignment]
    if place in ("those", "picked") and cards.is_all:
        raise Unfit  # there is nothing to choose
    if place in ("", "play"):
        on_table(s, cards)
        if not s.choices:
            raise Unfit
        return ()
    return sent(s, cards, place, Things(place="hand" if place == "hand" else "those"))


@rule("action", "choose/pick/select <cards> [for <who>] to <to:card_fate>")
def pick_to(s: Scope, cards: Things, to: Things, who: Players | None = None) -> Statements:
    if not cards.place and s.peek("pile"):
        cards = merged(cards, s.recall("pile"))
    if who and not (who.named and cards.holder and cards.holder.named == who.named):
        raise Unfit
    return sent(s, cards, "", to)


table("card_fate", {"discard | be discarded": DISCARDS, "keep/draw": HAND})

same("card_fate", "put <card_goal>")


@rule(
    "action",
    "reveal card [from [the top of] OWN DECK] until (you/they reveal/find/hit a <sorts> | a <sorts> is revealed)",
)
@rule("action", "reveal the top card of OWN DECK until you/they reveal/find a <sorts>")
def reveal_until(s: Scope, sorts: Sort) -> Statements:
    s.mention("hidden", Hidden(s.doer, sort=sorts, laid_out=True))
    return (Effect("reveal-until", s.doer, sort=sorts),)


@rule(
    "action",
    "name/choose/call/guess/declare/pick (a card type | a type [of card] "
    "| entity , accessory [,] or spell) [\\( entity , accessory [,] or spell \\)]",
)
@rule("action", "name/choose/call/guess/declare/pick <first:type> or <second:type>")
def name_a_type(s: Scope, first: CardType | None = None, second: CardType | None = None) -> Statements:
    """finishing.py makes this a choice between three copies of what follows."""
    if s.actor != YOU:
        raise Unfit
    s.mention("type", NAMED_TYPE)
    return (replace(NAMING, sort=Sort(either=(Sort(first), Sort(second)))) if first and second else NAMING,)


@rule("action", "LOOK <first:thing_seen> [,] or [at] <second:thing_seen>", doubt=1)
def look_at_either(s: Scope, first: Sentence, second: Sentence) -> Statements:
    return (Modes((first, second)),)


@rule("thing_seen", "<cards> | <who>")
def thing_seen(s: Scope, cards: Things | None = None, who: Players | None = None) -> Sentence:
    seen = look(s, cards) if cards else look_at_entity(s, who or Players(), "look-at-entity")
    choices, s.choices = s.choices, ()
    return sentence_of(s, choices + seen)
