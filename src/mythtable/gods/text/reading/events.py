"""An event in a reading. It is always a subordinate clause, so that one translation fits wherever it stands."""

from typing import TYPE_CHECKING, assert_never, cast

from mythtable.core.messages import tr
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    ENTITY,
    EVERYONE,
    Event,
)
from mythtable.gods.text.nouns import TIMINGS
from mythtable.gods.text.reading.nouns import Nouns, a_card, noted

if TYPE_CHECKING:
    from mythtable.gods.cards.statements import Timing


def event_read(p: Nouns, event: Event) -> str:
    by = event.by or (EVERYONE if event.by_sort != ANY_CARD else None)
    cause = by and tr("caused by {card} of {who}", card=a_card(event.by_sort), who=p.who(by, any_one=True))
    told_with_on = event.kind in ("steal", "kill", "look") or not event.on
    aim = "" if told_with_on or not event.on else tr("on {entity}", entity=p.entity(event.on, any_one=True))
    once = tr("once, however many") if event.together else ""
    return noted(_event(p, event), aim, cause or "", _about_equipping(p, event), once)


def _about_equipping(p: Nouns, event: Event) -> str:
    role = ENTITY if event.which is None else p.role if event.which.kind == "this" else event.which.role
    by_accessories = any(sort.type in ("", ACCESSORY) for sort in event.by_sort.either or (event.by_sort,))
    if event.kind != "choose" or role not in ("", ENTITY) or not by_accessories:
        return ""
    return tr("equipping does not count") if event.by_effect else tr("equipping counts too")


def _event(p: Nouns, event: Event) -> str:
    who, entity = p.who(event.who, any_one=True), p.entity(event.who, any_one=True)
    card = tr("that card or a copy of it") if event.same_card else a_card(event.sort)
    if event.which:
        card = noted(p.which(event.which, any_one=True), card if event.sort != ANY_CARD else "")
    owned = noted(card, tr("played by {who}", who=who) if event.who != EVERYONE else "")
    reserve = p.reserve(event.on or EVERYONE, any_one=True)
    match event.kind:
        case "round-start":
            # Translators: an event is a subordinate clause, which follows "whenever" or "that".
            return tr("a round begins")
        case "battle-start":
            return p.either(event.who, tr("the battle begins with you in it"), tr("the battle begins"))
        case "tie":
            return tr("the round ends in a tie")
        case "round-end":
            return tr("the round ends")
        case "destroy":
            return tr("{card} is destroyed", card=owned)
        case "return":
            return tr("{card} returns to its owner's hand", card=owned)
        case "spend":
            return tr("{card} is spent", card=owned)
        case "leave":
            return tr("{card} is destroyed, returned or spent", card=owned)
        case "move":
            return tr("{card} moves to another Entity", card=owned)
        case "add-counters":
            return tr("a counter is put on {card}", card=owned)
        case "remove-counters":
            return tr("a counter is taken off {card}", card=owned)
        case "trigger":
            return tr("the {heading} ability of {card} acts", heading=TIMINGS[cast("Timing", event.timing)], card=card)
        case "replace":
            return tr("{entity} is replaced", entity=entity)
        case "defeated":
            return tr("{entity} is defeated", entity=entity)
        case "choose" if event.who.kind == "you" and not event.which:
            return tr("you are chosen, or your Entity is")
        case "choose":
            return tr("{something} is chosen", something=owned if event.which else entity)
        case "gain-faith":
            return tr("{entity} gains Faith", entity=entity)
        case "lose-faith":
            return tr("{entity} loses Faith", entity=entity)
        case "silence":
            return tr("{entity} is silenced", entity=entity)
        case "shield":
            return tr("{entity} is shielded", entity=entity)
        case "gain-followers":
            return tr("a Follower enters {reserve}", reserve=p.reserve(event.who, any_one=True))
        case "lose-followers":
            return tr("a Follower leaves {reserve}", reserve=p.reserve(event.who, any_one=True))
        case "roll":
            forms = tr("you roll a die"), tr("{who} rolls a die", who=who)
        case "pray":
            forms = tr("you pray"), tr("{who} prays", who=who)
        case "enter-battle":
            forms = tr("you enter the battle"), tr("{who} enters the battle", who=who)
        case "turn-start":
            forms = tr("you begin a turn"), tr("{who} begins a turn", who=who)
        case "turn-end":
            forms = tr("you end a turn"), tr("{who} ends a turn", who=who)
        case "victor":
            forms = tr("you win the round"), tr("{who} wins the round", who=who)
        case "play":
            forms = tr("you play {card}", card=card), tr("{who} plays {card}", who=who, card=card)
        case "use":
            mine = tr("you use an Active ability of {card}", card=card)
            forms = mine, tr("{who} uses an Active ability of {card}", who=who, card=card)
        case "summon":
            forms = tr("you summon a Follower"), tr("{who} summons a Follower", who=who)
        case "convert":
            forms = tr("you convert a Follower"), tr("{who} converts a Follower", who=who)
        case "steal":
            mine = tr("you steal a Follower from {reserve}", reserve=reserve)
            forms = mine, tr("{who} steals a Follower from {reserve}", who=who, reserve=reserve)
        case "kill":
            victim = tr("a Follower in {reserve}", reserve=reserve) if event.on else tr("a Follower")
            victim = tr("a Follower on the Island") if event.on_island else victim
            mine = tr("you kill {follower}", follower=victim)
            forms = mine, tr("{who} kills {follower}", who=who, follower=victim)
        case "sacrifice":
            forms = tr("you sacrifice a Follower"), tr("{who} sacrifices a Follower", who=who)
        case "revive":
            forms = tr("you revive a Follower"), tr("{who} revives a Follower", who=who)
        case "collect":
            forms = (
                tr("you collect a Follower as the winner"),
                tr("{who} collects a Follower as the winner", who=who),
            )
        case "draw":
            forms = tr("you draw {card}", card=card), tr("{who} draws {card}", who=who, card=card)
        case "discard":
            forms = tr("you discard {card}", card=card), tr("{who} discards {card}", who=who, card=card)
        case "fetch":
            forms = tr("you fetch {card}", card=card), tr("{who} fetches {card}", who=who, card=card)
        case "take":
            forms = tr("you take a card into your hand"), tr("{who} takes a card into their hand", who=who)
        case "shuffle":
            forms = tr("you shuffle"), tr("{who} shuffles", who=who)
        case "look":
            holder = p.who(event.on or EVERYONE, any_one=True)
            mine = tr("you look at hidden cards held by {holder}", holder=holder)
            forms = mine, tr("{who} looks at hidden cards held by {holder}", who=who, holder=holder)
        case _:
            assert_never(event.kind)
    return p.either(event.who, *forms)
