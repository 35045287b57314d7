"""One effect, as a sentence. A number that is worked out in play is X, and a second sentence says what X is."""

from typing import assert_never, cast

from mythtable.core.messages import capitalised, joined, tr, trc, trn
from mythtable.gods.cards.own_words import tag_name
from mythtable.gods.cards.statements import WHOLE_HAND, Effect, Ground, Pile
from mythtable.gods.cards.terms import THAT, THEM, YOU, Who
from mythtable.gods.cards.verbs import Verb
from mythtable.gods.rules.faith import faith_in_a_counter
from mythtable.gods.text import nouns
from mythtable.gods.text.reading.nouns import a_card, cards_of, counters, noted
from mythtable.gods.text.reading.phrases import Phrases


def effect_read(p: Phrases, effect: Effect) -> str:
    return with_x(p, effect, _sentence(p, effect))


def with_x(p: Phrases, effect: Effect, sentence: str) -> str:
    return joined([capitalised(sentence), _what_x_is(p, effect)])


def _what_x_is(p: Phrases, effect: Effect) -> str:
    if effect.per is None:
        return ""
    number = p.count(effect.per)
    if abs(effect.amount) != 1:
        number = tr("{factor} times {number}", factor=abs(effect.amount), number=number)
    if effect.cap is None:
        return tr("X is {number}.", number=number)
    return tr("X is {number}, but at most {cap}.", number=number, cap=effect.cap)


def _so_many(effect: Effect, counted: str, kind: str) -> str:
    """`counted` words the plain amount, and `kind` is the things in the plural."""
    if effect.amount == WHOLE_HAND and effect.per is None:
        return tr("any number of {things}", things=kind) if effect.up_to else tr("all {things}", things=kind)
    # Translators: {things} is a plural noun, and X a number that the next sentence explains.
    things = tr("X {things}", things=kind) if effect.per else counted
    return tr("up to {things}", things=things) if effect.up_to else things


def _cards(effect: Effect) -> str:
    kind = cards_of(effect.sort)
    several = tr("{number} {things}", number=effect.amount, things=kind)
    return _so_many(effect, a_card(effect.sort) if effect.amount == 1 else several, kind)


def followers_in(effect: Effect) -> str:
    return _so_many(effect, nouns.followers(effect.amount), tr("Followers"))


def signed(effect: Effect) -> str:
    return f"{'-' if effect.amount < 0 else '+'}{'X' if effect.per else abs(effect.amount)}"


def _ground(p: Phrases, ground: Ground, who: Who) -> str:
    return {"supply": tr("the supply"), "island": tr("the Island"), "graveyard": tr("the Graveyard")}.get(
        ground, p.reserve(who)
    )


def _pile(p: Phrases, pile: Pile, who: Who) -> str:
    match pile:
        case "hand" | "":
            return p.hand(who)
        case "deck":
            return noted(p.deck(who), tr("then shuffled"))
        case "top":
            return tr("the top of {deck}", deck=p.deck(who))
        case "bottom":
            return tr("the bottom of {deck}", deck=p.deck(who))
        case "discards":
            return p.discards(who)
        case "those":
            return tr("those cards")
        case "picked":
            return tr("the cards just picked")
        case "this":
            return tr("this card")
        case "play":
            return trc("where cards go", "play")
        case _:
            assert_never(pile)


def _send(p: Phrases, effect: Effect) -> str:
    # Said twice, "a rival of your choice" would be two choices.
    same = THAT if effect.who.kind in ("chosen", "random") else THEM if effect.who.kind == "each" else effect.who
    source = _pile(p, cast("Pile", effect.source), effect.who)
    destination = _pile(p, cast("Pile", effect.destination), effect.who if effect.source in ("this", "those") else same)
    cards = _cards(effect)
    if effect.source == "this":
        return tr("this card goes to {destination}.", destination=destination)
    if effect.at_random:
        cards = tr("{something} picked by chance", something=cards)
    elif effect.source not in ("top", "bottom") and (effect.up_to or effect.amount != WHOLE_HAND):
        cards = p.chosen(cards, effect.to or (effect.who if effect.source == "those" else same))
    if effect.source == effect.destination == "hand" or effect.destination == "those":
        return tr("show everybody {cards} from {source}.", cards=cards, source=source)
    if effect.on:
        return tr("play {cards} from {source} on {entity}.", cards=cards, source=source, entity=p.entity(effect.on))
    if effect.destination == "play":
        return tr("play {cards} from {source}.", cards=cards, source=source)
    return tr("move {cards} from {source} to {destination}.", cards=cards, source=source, destination=destination)


def _sentence(p: Phrases, effect: Effect) -> str:
    verb, subject = cast("Verb", effect.verb), effect.who
    who, entity, cards, followers = p.who(subject), p.entity(subject), _cards(effect), followers_in(effect)
    card, number = p.which(effect.which) if effect.which else "", "X" if effect.per else effect.amount
    if verb in ("destroy", "return", "move") and (effect.amount > 1 or effect.per or effect.up_to):
        how_often = tr("up to {things}", things=number) if effect.up_to else number
        card = tr("{card} (this many of them: {number})", card=card, number=how_often)
    match verb:
        case "change":
            # Translators: {change} is a signed number. These sentences get their capital later.
            return tr("{entity} gets {change} Faith.", entity=entity, change=signed(effect))
        case "set":
            return tr("the Faith of {entity} becomes {number}.", entity=entity, number=number)
        case "swap":
            return tr("{one} and {other} swap Faith.", one=p.entity(effect.to or YOU), other=entity)
        case "cleanse":
            undone = {-1: tr("losses of Faith"), 0: tr("changes of Faith"), 1: tr("gains of Faith")}[effect.amount]
            return tr("{entity} has its {changes} so far undone.", entity=entity, changes=undone)
        case "silence":
            return tr("{entity} is silenced: its own abilities are off.", entity=entity)
        case "shield":
            return tr("{entity} is shielded: its opponents cannot choose it or equip it.", entity=entity)
        case "unsilence":
            return tr("{entity} is no longer silenced.", entity=entity)
        case "expose":
            return tr("{entity} loses its shield.", entity=entity)
        case "destroy-entity" | "destroy":
            return tr("destroy {card}.", card=card or entity)
        case "spend":
            return tr("spend {card}.", card=card)
        case "return-entity" | "return" if effect.destination in ("top", "bottom", "deck"):
            pile = _pile(p, effect.destination, Who("owner"))
            return tr("move {card} to {pile}.", card=card or entity, pile=pile)
        case "return-entity" | "return":
            return tr("return {card} to its owner's hand.", card=card or entity)
        case "defeat":
            return tr("{entity} is defeated.", entity=entity)
        case "move":
            return tr("move {card} to {entity}.", card=card, entity=entity)
        case "replace":
            mine = tr("spend your Entity, and put an Entity from your hand in its place.")
            forms = mine, tr("{who} spends their Entity, and puts an Entity from their hand in its place.", who=who)
        case "summon":
            return tr("move {followers} from the supply to the Island.", followers=followers)
        case "revive":
            return tr("move {followers} from the Graveyard to the Island.", followers=followers)
        case "kill-on-island":
            return tr("kill {followers} on the Island.", followers=followers)
        case "kill-in-reserve":
            return tr("kill {followers} in {reserve}.", followers=followers, reserve=p.reserve(subject))
        case "convert":
            return tr("move {followers} from the Island to {reserve}.", followers=followers, reserve=p.reserve(subject))
        case "revive-to-reserve":
            reserve = p.reserve(subject)
            return tr("move {followers} from the Graveyard to {reserve}.", followers=followers, reserve=reserve)
        case "steal":
            return tr("steal {followers} from {reserve}.", followers=followers, reserve=p.reserve(subject))
        case "transfer":
            source = _ground(p, cast("Ground", effect.source), subject)
            destination = _ground(p, cast("Ground", effect.destination), effect.to or subject)
            places = {"source": source, "destination": destination}
            return tr("move {cards} from {source} to {destination}.", cards=followers, **places)
        case "fetch-from-deck" | "fetch-from-discards":
            pile = _pile(p, "deck" if verb == "fetch-from-deck" else "discards", subject)
            return tr("choose {card} in {pile}, show it, and take it.", card=a_card(effect.sort), pile=pile)
        case "look-at-hand":
            return tr("look at {hidden}.", hidden=p.hand(subject))
        case "look-at-entity":
            return tr("look at {entity}, while it is face down.", entity=entity)
        case "look-at-top":
            hidden = tr("{cards} from the top of {deck}", cards=cards, deck=p.deck(subject))
            theirs = tr("{who} looks at {hidden}.", who=p.who(effect.to or YOU), hidden=hidden)
            return p.either(effect.to or YOU, tr("look at {hidden}.", hidden=hidden), theirs)
        case "reveal-top":
            hidden = tr("{cards} from the top of {deck}", cards=cards, deck=p.deck(subject))
            return tr("show everybody {hidden}.", hidden=hidden)
        case "reveal-until":
            names = {"deck": p.deck(subject), "card": a_card(effect.sort)}
            return tr("show everybody cards from the top of {deck}, until one is {card}.", **names)
        case "reveal-hand":
            return tr("show everybody {hidden}.", hidden=p.hand(subject))
        case "reveal-entity":
            return tr("show everybody {entity}, while it is face down.", entity=entity)
        case "reveal-those":
            return tr("show everybody {hidden}.", hidden=tr("those cards"))
        case "shuffle":
            return tr("shuffle {deck}.", deck=p.deck(subject))
        case "send":
            return _send(p, effect)
        case "prevent":
            assert effect.event
            return tr("it cannot happen that {event}.", event=p.event(effect.event))
        case "negate":
            assert effect.event
            return tr("the next time that {event}, it is spent and has no effect.", event=p.event(effect.event))
        case "grant-tag":
            return tr("{entity} is also tagged {tag}.", entity=entity, tag=tag_name(effect.name.title()))
        case "win-ties":
            return tr("{entity} wins a tie, unless another also would.", entity=entity)
        case "floor":
            return tr("no loss takes the Faith of {entity} below {number}.", entity=entity, number=number)
        case "ceiling":
            return tr("the Faith of {entity} is never above {number}.", entity=entity, number=number)
        case "note-result" if effect.per and effect.per.kind != "roll":
            return tr("note X as the result of {who}, counting only their own cards.", who=who)
        case "note-result":
            forms = tr("note X as your result."), tr("note X as the result of {who}.", who=who)
        case "keep-roll":
            theirs = tr("the roll of {who} counts as {number}.", who=who, number=number)
            forms = tr("your roll counts as {number}.", number=number), theirs
        case "hand-limit":
            return tr("the limit of {hand} changes by {change}.", hand=p.hand(subject), change=signed(effect))
        case "boost":
            return tr("the Faith that {card} gives changes by {change}.", card=card, change=signed(effect))
        case "multiply":
            if number == 0:
                return tr("{card} gives no Faith.", card=card)
            return tr("{card} gives {number} times its Faith.", card=card, number=number)
        case "silence-card":
            return tr("{card} loses its abilities.", card=card)
        case "gain-abilities":
            return tr("{entity} also has the abilities of {card}.", entity=entity, card=card)
        case "add-counters" | "remove-counters":
            some = _so_many(effect, counters(effect.name, effect.amount), counters(effect.name))
            if verb == "add-counters":
                if faith := faith_in_a_counter(effect.name):
                    words = {"counters": some, "card": card, "change": f"{faith:+}"}
                    return tr("put {counters} on {card}. Each gives {change} Faith while it is there.", **words)
                return tr("put {counters} on {card}.", counters=some, card=card)
            return tr("take {counters} off {card}.", counters=some, card=card)
        case "roll-follower-die":
            forms = tr("roll the Follower die."), tr("{who} rolls the Follower die.", who=who)
        case "roll-die":
            die = trn("a die with {count} side", "a die with {count} sides", effect.amount)
            forms = tr("roll {die}.", die=die), tr("{who} rolls {die}.", who=who, die=die)
        case "flip-coin":
            return tr("flip a coin.")
        case "copy":
            names = {"heading": nouns.TIMINGS[effect.timing], "card": card or tr("the Spell among those cards")}
            return tr("do what {card} says under {heading}, with new choices.", **names)
        case "choose":
            return tr("choose {who}, who is then that player.", who=who)
        case "choose-card":
            return tr("choose {card}, which is then that card.", card=card)
        case "proceed":
            if effect.per or effect.amount:
                return tr("it happens after all, with {number} as its number.", number=number)
            return tr("it happens after all.")
        case "choose-number":
            mine = tr("choose a number from 0 to {number}.", number=number)
            forms = mine, tr("{who} chooses a number from 0 to {number}.", who=who, number=number)
        case "win-game":
            forms = tr("you win the game."), tr("{who} wins the game.", who=who)
        case "take-marker":
            forms = tr("you are First Player next round."), tr("{who} is First Player next round.", who=who)
        case "forbid-spells":
            forms = tr("you cannot cast Spells."), tr("{who} cannot cast Spells.", who=who)
        case "forbid-accessories":
            forms = tr("you cannot play Accessories."), tr("{who} cannot play Accessories.", who=who)
        case "draw":
            forms = tr("draw {cards}.", cards=cards), tr("{who} draws {cards}.", who=who, cards=cards)
        case "discard" | "discard-at-random":
            cards = cards if verb == "discard" else tr("{something} picked by chance", something=cards)
            forms = tr("discard {cards}.", cards=cards), tr("{who} discards {cards}.", who=who, cards=cards)
        case _:
            assert_never(verb)
    return p.either(subject, *forms)
