"""Each effect in the nearest of the simple verbs, whose worth cards/verbs.py gives, and whom it falls on."""

from typing import Final, Literal

from mythtable.gods.bots.appraisal import guesses
from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import ENTITY, Condition, Event, EventKind, Which, Who
from mythtable.gods.cards.verbs import CARD, VERBS, Instruction
from mythtable.gods.rules.faith import faith_in_a_counter

# "some" are those others who happen to fit. "all" includes the card's player, and "any" is whoever suits them.
Aim = Literal["you", "wearer", "others", "some", "all", "any"]

FAITH: Final = 0.18  # a point of Faith that costs no card, in Followers
# What an event does to the player that it is about: a verb, and how many times over.
_EVENTS: Final[dict[EventKind, tuple[Instruction, float]]] = {
    "gain-faith": ("change", 1.0), "lose-faith": ("change", -1.0), "draw": ("draw", 1.0), "fetch": ("draw", 1.0),
    "pray": ("draw", 1.0), "discard": ("discard", 1.0), "convert": ("convert", 1.0), "collect": ("convert", 1.0),
    "gain-followers": ("convert", 1.0), "steal": ("convert", 1.0), "lose-followers": ("convert", -1.0),
    "kill": ("summon", -1.0), "sacrifice": ("convert", -1.0), "summon": ("summon", 1.0), "roll": ("summon", 1.0),
    "revive": ("summon", 1.0), "defeated": ("change", -1.5), "play": ("change", 1.0), "use": ("change", 0.5),
    "enter-battle": ("change", 2.0), "victor": ("convert", 1.0), "choose": ("change", -1.0),
    "destroy": ("change", -1.5), "return": ("change", -1.0), "leave": ("change", -1.5), "move": ("change", -1.0),
    "silence": ("change", -0.5), "trigger": ("draw", 0.5),
}  # fmt: skip
_STAND_INS: Final[dict[Instruction, tuple[Instruction, float]]] = {
    "copy": ("change", 2.5), "gain-abilities": ("change", 1.5), "cleanse": ("change", 1.0), "win-ties": ("change", 1.0),
    "grant-tag": ("change", 0.5), "win-game": ("convert", 5.0), "take-marker": ("draw", 0.1),
    "floor": ("change", 1.0), "ceiling": ("change", -1.0),
}  # fmt: skip


class Likely:
    """`weight` is how often it happens, given that the conditions are as it needs them."""

    def __init__(self, verb: Instruction, aim: Aim, amount: float, weight: float = 1.0) -> None:
        self.verb: Final = verb
        self.definition: Final = VERBS[verb]
        self.aim: Final = aim
        self.amount: Final = amount  # a guess, if it has a "for each"
        self.weight = weight
        self.only_if: Final[list[Condition]] = []
        self.unless: Final[list[Condition]] = []
        self.counted: Effect | None = None  # whose "for each" gives the amount
        self.slow = False  # that count can be read off the table beforehand
        self.this = False  # it acts on its own card
        self.picky = False  # it acts only on cards with a tag
        self.later = False  # in the next round

    def side(self, welcome: bool, wearer: float) -> float:
        """How far it falls on the card's player (1) or on the others (-1)."""
        aim = self.aim
        if aim == "you" or aim == "wearer":
            return 1.0 if aim == "you" else wearer
        if aim == "any":
            return 1.0 if welcome else -1.0
        return 0.0 if aim == "all" else -0.3 if aim == "some" else -1.0

    def rough_worth(self) -> float:
        """To the card's player, in Followers. It is enough to tell which mode they would choose."""
        verb = self.definition
        if verb.target == "card":
            return self.weight * ((CARD if self.verb == "return" else 0.0) if self.this else -FAITH * verb.faith)
        worth = (self.amount if verb.counted else 1.0) * (FAITH * verb.faith + verb.followers)
        return self.weight * worth * self.side(worth > 0, 1.0)


class Naming:
    """Whom an ability's words stand for, as it goes along."""

    def __init__(self) -> None:
        self.you: Aim = "you"
        self.that: Aim = "any"
        self.it: Aim = "any"  # whose card it is

    def aim(self, who: Who) -> Aim:
        kind = who.kind
        if kind == "you" or kind == "wearer":
            return self.you if kind == "you" else "wearer"
        if kind in ("that", "former", "those", "them"):
            return self.that
        if kind == "owner" or kind == "host":
            return self.it
        found: Aim = "some" if who.group == "praying" or (who.tag and kind == "each") else "others"
        if who.group in ("battler", "player") or kind in ("current", "first"):
            found = "any" if kind == "chosen" else "all"
        if kind == "chosen" or kind == "random":
            self.that = found
        return found

    def holder(self, which: Which) -> Aim:
        if which.kind == "this" or which.kind == "it":
            return "wearer" if which.kind == "this" else self.it
        self.it = self.aim(which.owner if which.on.kind == "each" and which.on.group == "player" else which.on)
        if self.it == "all" and which.kind == "chosen":
            self.it = "any"
        return self.it

    def subject(self, event: Event) -> Aim:
        """The player that an event is about."""
        aim = self.aim(event.who)
        if aim == "all" and event.on is not None:
            aim = self.aim(event.on)
        return self.holder(event.which) if aim == "all" and event.which is not None else aim

    def hear(self, event: Event) -> None:
        named = event.on if event.that == "on" else event.by if event.that == "by" else None
        self.it = self.subject(event)
        self.that = self.it if named is None else self.aim(named)


def undone(event: Event, naming: Naming, amount: float) -> list[Likely]:
    """What it comes to if the event does not happen."""
    verb, times = _EVENTS.get(event.kind, ("change", 0.0))
    aim = naming.subject(event)
    if event.kind in ("steal", "kill") and event.on is not None:
        verb, times, aim = "convert", -1.0, naming.aim(event.on)
    return [Likely(verb, "you" if verb == "summon" else aim, amount, -times)]


def simplified(effect: Effect, amount: float, naming: Naming) -> list[Likely]:
    verb, aim, which = effect.verb, naming.aim(effect.who), effect.which
    if verb in _STAND_INS:
        return [Likely(_STAND_INS[verb][0], aim, _STAND_INS[verb][1])]
    if effect.event is not None:
        return [_prevention(effect.event, naming)]
    if which is not None or VERBS[verb].target == "card":
        return _on_cards(effect, which or Which("this"), amount, naming)
    if verb == "set" and aim in ("you", "wearer"):
        return [Likely("change", aim, amount - (3.0 if effect.per is not None else 4.0))]
    if verb == "send":
        found = _sending(effect, aim, amount)
    elif verb == "transfer":
        found = _transfer(effect, aim, "you" if effect.to is None else naming.aim(effect.to), amount)
    elif verb == "look-at-top" or verb == "hand-limit":
        found = [Likely("draw", "you" if verb == "look-at-top" else aim, max(-4.0, min(4.0, amount)), 0.08)]
    elif VERBS[verb].family == "fetch" and amount > 1:
        found = [Likely("draw", aim, amount, 1.1)]
    elif VERBS[verb].family in (None, "look"):
        return []
    else:
        found = [Likely("destroy-entity" if verb == "defeat" else verb, aim, amount)]
    for one in found:
        if effect.per is not None:
            one.counted, one.slow = effect, guesses.is_slow(effect.per)
        if effect.who.where is not None:
            one.weight *= 0.5
    return found


def _prevention(event: Event, naming: Naming) -> Likely:
    """It is a ban on what players want, and a shield against what they do not."""
    saved = undone(event, naming, 1.0)[0]
    if event.same_card:
        saved.weight *= 0.2  # of one card only
    if saved.verb != "change":
        saved.weight *= 0.3  # it is seldom put to the test
        return saved
    return Likely("shield" if saved.weight > 0 else "forbid-spells", saved.aim, 0.0, min(1.0, abs(saved.weight)))


def _on_cards(effect: Effect, which: Which, amount: float, naming: Naming) -> list[Likely]:
    verb, aim, several = effect.verb, naming.holder(which), 1.5 if which.kind == "each" else 1.0
    if verb == "add-counters" or verb == "remove-counters":
        sign, faith = 1.0 if verb == "add-counters" else -1.0, faith_in_a_counter(effect.name)
        return [Likely(verb, aim, amount), Likely("change", aim, sign * faith * amount)]
    if verb == "boost":
        return [Likely("change", aim, amount, several)]
    if verb == "multiply" and (amount or aim in ("you", "wearer")):
        return [Likely("change", aim, 2.0 * (amount - 1), several)]
    if verb == "silence-card":
        return [Likely("silence", aim, 0.0, several)]
    if verb == "choose-card":
        return []
    back = verb == "return" or (verb == "send" and effect.destination in ("hand", "top"))
    if which.kind != "this" and which.role == ENTITY:
        return [Likely("return-entity" if back else "destroy-entity", aim, 0.0)]
    if which.kind != "this" and aim == "you" and verb != "move":
        return [Likely("change", aim, -2.0, several), Likely("draw", aim, 0.9 if back else 0.0, several)]
    found = Likely("return" if back else "move" if verb == "move" else "destroy", aim, 0.0)
    found.this, found.picky = which.kind == "this", which.kind == "each" and which.tag != ""
    if not found.this and (amount > 1 or effect.per is not None):
        found.weight = min(amount, 2.0)
    return [found]


def _sending(effect: Effect, aim: Aim, amount: float) -> list[Likely]:
    source, destination = effect.source, effect.destination
    if source == "this":
        back = Likely("return", aim, 0.0, 1.0 if destination == "hand" else 0.4 if destination == "top" else 0.0)
        back.this = True
        return [back]
    if destination == "play":
        return [Likely("change", aim, amount, 0.5 if source == "hand" else 2.5)]
    if source == "hand":
        lost = 0.0 if destination in ("hand", "those") else 1.0 if effect.to is None else 1.6
        return [Likely("discard-at-random" if effect.at_random else "discard", aim, amount, lost)]
    if destination == "top" and source in ("deck", "discards"):
        return [Likely("draw", aim, amount, 0.3)]
    return [Likely("draw", aim, amount, 1.0 if effect.at_random else 1.15)] if destination == "hand" else []


def _transfer(effect: Effect, giver: Aim, taker: Aim, amount: float) -> list[Likely]:
    source, destination, found = effect.source, effect.destination, []
    if source == "reserve":
        own = giver == "you"
        found.append(Likely("convert" if own else "kill-in-reserve", giver, amount, -1.25 if own else 1.0))
    if destination == "reserve":
        found.append(Likely("convert", giver if effect.to is None and source != "reserve" else taker, amount))
    elif destination == "island":
        found.append(Likely("summon", "you", amount))
    elif source == "island":
        found.append(Likely("kill-on-island", "you", amount))
    return found
