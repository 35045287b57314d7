"""What a card does, as a few numbers read from its parsed text. They are all that `master` knows of any card."""

from typing import Final, assert_never

from mypy_extensions import mypyc_attr

from mythtable.gods.bots.appraisal.guesses import compares
from mythtable.gods.bots.appraisal.likely import Reading, readings
from mythtable.gods.bots.appraisal.simple_effects import FAITH, Likely
from mythtable.gods.cards.card import Face
from mythtable.gods.cards.terms import Condition, Count, CountKind
from mythtable.gods.cards.verbs import CARD, VERBS, Instruction
from mythtable.gods.rules.reading import counts

_USUAL: Final[dict[CountKind, int]] = {"players": 1, "hand": 4, "discards": 8, "reserve": 4}
_KNOCKOUTS: Final[set[Instruction]] = {"set", "swap", "destroy-entity", "return-entity"}


class Circumstances:
    """The slow facts that many cards count. Whatever else they count is guessed."""

    def __init__(self, graveyard: int, reserve: int, prayed: bool) -> None:
        self._graveyard: Final = graveyard
        self._reserve: Final = reserve
        self._prayed: Final = prayed
        self.readings = 0  # a card that adds none is the same in all circumstances

    def graveyard(self) -> int:
        self.readings += 1
        return self._graveyard

    def reserve(self) -> int:
        self.readings += 1
        return self._reserve

    def prayed(self) -> bool:
        self.readings += 1
        return self._prayed


@mypyc_attr(acyclic=True)
class Traits:
    def __init__(self) -> None:
        self.faith = 0.0  # the margin that it adds
        self.trick = 0.0  # the margin that it may win in other ways
        self.lock = 0.0  # bans and shields
        self.gain = 0.0  # Followers for the reserve
        self.summon = 0.0  # Followers for the Island
        self.cards = 0.0
        self.harm = 0.0  # to opponents' hands and reserves, in cards
        self.burial = 0.0  # Followers for the Graveyard
        self.hostile = 0.0  # the part of its force that falls on rivals, which a shield may keep off
        self.knockout = 0.0  # the chance that it undoes a lead of any size

    def add(self, other: "Traits", weight: float) -> None:
        self.faith += weight * other.faith
        self.trick += weight * other.trick
        self.lock += weight * other.lock
        self.gain += weight * other.gain
        self.summon += weight * other.summon
        self.cards += weight * other.cards
        self.harm += weight * other.harm
        self.burial += weight * other.burial
        self.hostile += weight * other.hostile
        self.knockout += weight * other.knockout

    def force(self) -> float:
        """All that it does in a dispute, in Faith."""
        return self.faith + self.trick + self.lock

    def benefit(self) -> float:
        """All else that it brings, in Followers."""
        return 0.8 * self.gain + 0.25 * self.summon + CARD * (self.cards + 0.5 * self.harm) + 0.1 * self.burial


def of_face(face: Face, circumstances: Circumstances, wearer: float = 1.0) -> Traits:
    """`wearer` is 1 on its player's own Entity and -1 on a rival's."""
    total = Traits()
    total.faith = wearer * face.faith
    total.hostile = max(0.0, total.faith) if wearer < 0 else 0.0
    for reading in readings(face):
        ability, traits = reading.ability, of_ability(reading, circumstances, wearer)
        match reading.when:
            case "On Play" | "Constant" | "At the end of the round" | "Whenever" | "Instead" | "To play":
                total.add(traits, 1.0)
            case "Active":
                costly = ability.cost.discard or ability.cost.sacrifice or ability.cost.spend or ability.price_at >= 0
                total.add(traits, 0.35 if costly else 0.9)
            case "Victory" | "Defeat":
                total.add(traits, 0.5)
            case _:
                assert_never(reading.when)
    return total


def of_ability(reading: Reading, circumstances: Circumstances, wearer: float = 1.0) -> Traits:
    total = Traits()
    for effect in reading.effects:
        weight = effect.weight
        for condition in effect.only_if:
            weight *= _likelihood(condition, circumstances)
        for condition in effect.unless:
            weight *= 1 - _likelihood(condition, circumstances)
        traits = _of_effect(effect, circumstances, wearer)
        if effect.later:  # Faith in the next round is as good as the cards that it saves then
            traits.cards += traits.force() * FAITH / CARD
            traits.faith = traits.trick = traits.lock = traits.hostile = traits.knockout = 0.0
        total.add(traits, weight)
    return total


def _known(count: Count, circumstances: Circumstances) -> int:
    if count.kind == "graveyard":
        return circumstances.graveyard()
    return circumstances.reserve() if count.kind == "reserve" and count.who.kind == "you" else -1


def _usual(count: Count) -> int:
    """What it comes to in a usual battle, or -1 if the reading's own guess is as good."""
    usual = _USUAL.get(count.kind, -1)
    if usual > 1 and (count.sort.tag or count.sort.name):
        return usual // 4
    return usual // 2 if usual > 1 and count.sort.type else usual


def _likelihood(condition: Condition, circumstances: Circumstances) -> float:
    chance = 0.3 if condition.kind == "first" else 0.5
    if condition.kind == "prayed" and condition.who.kind == "you":
        chance = float(circumstances.prayed())
    elif condition.count and condition.than is None and (count := _known(condition.count, circumstances)) >= 0:
        chance = float(compares(condition.kind, count, condition.bound))
    return 1 - chance if condition.negated else chance


def _amount(effect: Likely, circumstances: Circumstances) -> float:
    counted = effect.counted
    if counted is None or counted.per is None:
        return effect.amount
    count = _known(counted.per, circumstances)
    count = _usual(counted.per) if count < 0 else count
    return counts.scaled(counted, count) if count >= 0 else effect.amount


def _of_effect(effect: Likely, circumstances: Circumstances, wearer: float) -> Traits:
    traits, verb, amount = Traits(), effect.verb, _amount(effect, circumstances)
    good_side = 0.2 if effect.aim == "all" else effect.side(True, wearer)
    bad_side = 0.2 if effect.aim == "all" else effect.side(False, wearer)
    family, faith = VERBS[verb].family, VERBS[verb].faith
    if verb in ("revive", "revive-to-reserve"):
        amount = min(amount, circumstances.graveyard() + 0.3)
    match family:
        case "faith" if VERBS[verb].counted:
            traits.faith = faith * amount * (good_side if faith * amount > 0 else bad_side)
            traits.hostile = max(0.0, traits.faith) if faith * amount < 0 else 0.0
        case "faith" | "disable":
            traits.trick = 1.0 if verb == "set" and bad_side > 0 else faith * bad_side
            traits.hostile = max(0.0, traits.trick)
            traits.knockout = max(0.0, -bad_side) if verb in _KNOCKOUTS else 0.0
        case "ban":
            traits.lock = faith * bad_side
        case "guard":
            traits.lock = faith * good_side
        case "remove":
            if not effect.this:
                traits.trick = -faith * (0.5 if effect.picky else 1.0)
            elif verb == "return":
                traits.cards = 0.9
        case "gain":
            traits.gain = good_side * amount
        case "steal":
            traits.gain, traits.harm = amount, 2.0 * amount
        case "summon":
            traits.summon = amount
        case "kill" if verb == "kill-on-island":
            traits.summon, traits.burial = -amount, amount
        case "kill":
            traits.harm, traits.burial = -2.0 * bad_side * amount, amount
        case "draw":
            traits.cards = good_side * amount
        case "fetch":
            traits.cards = 1.2 if verb == "fetch-from-deck" else 0.9
        case "discard" if bad_side > 0:
            traits.cards = -0.7 * bad_side * amount
        case "discard":
            traits.harm = -bad_side * amount
        case "look" | "other" | None:
            pass
        case _:
            assert_never(family)
    return traits
