"""What a card does, as a few numbers read from its parsed text. They are all that `master` knows of any card."""

from typing import Final, assert_never

from mypy_extensions import mypyc_attr

from mythtable.gods.cards.card import Ability, Condition, Count, Effect, Face, Group
from mythtable.gods.cards.verbs import CARD, VERBS
from mythtable.gods.rules import queries

_USUAL_COUNT: Final = 2


class Circumstances:
    """The slow facts that many cards count. Whatever else they count is guessed."""

    def __init__(self, graveyard: int, reserve: int, prayed: bool) -> None:
        self.graveyard: Final = graveyard
        self.reserve: Final = reserve
        self.prayed: Final = prayed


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

    def add(self, other: "Traits", weight: float) -> None:
        self.faith += weight * other.faith
        self.trick += weight * other.trick
        self.lock += weight * other.lock
        self.gain += weight * other.gain
        self.summon += weight * other.summon
        self.cards += weight * other.cards
        self.harm += weight * other.harm
        self.burial += weight * other.burial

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
    for ability in face.abilities:
        traits = of_ability(ability, circumstances, wearer)
        match ability.when:
            case "On Play" | "Constant" | "At the end of the round":
                total.add(traits, 1.0)
            case "Active":
                costly = ability.cost.discard or ability.cost.sacrifice or ability.cost.spend
                total.add(traits, 0.35 if costly else 0.9)
            case "Victory" | "Defeat":
                total.add(traits, 0.5)
            case _:
                assert_never(ability.when)
    return total


def of_ability(ability: Ability, circumstances: Circumstances, wearer: float = 1.0) -> Traits:
    total = Traits()
    weight, guarded_until = 1.0, 0
    chosen: Group = ""
    for at, effect in enumerate(ability.program):
        if at >= guarded_until:
            weight = 1.0
        if effect.condition is not None:
            weight, guarded_until = _likelihood(effect.condition, circumstances), max(effect.skip_to, at + 1)
        if effect.verb == "choose":
            chosen = effect.who.group
        else:
            total.add(_of_effect(effect, chosen, circumstances, wearer), weight)
    return total


def _known(count: Count, circumstances: Circumstances) -> int:
    if count.kind == "graveyard":
        return circumstances.graveyard
    return circumstances.reserve if count.kind == "reserve" and count.who.kind == "you" else -1


def _likelihood(condition: Condition, circumstances: Circumstances) -> float:
    if condition.kind == "prayed" and condition.who.kind == "you":
        return 1.0 if circumstances.prayed else 0.0
    if condition.count is not None and (count := _known(condition.count, circumstances)) >= 0:
        return 1.0 if (count >= condition.bound if condition.kind == "at-least" else count <= condition.bound) else 0.0
    return 0.3 if condition.kind == "first" else 0.5


def _amount(effect: Effect, circumstances: Circumstances) -> int:
    if effect.per is None:
        return effect.amount
    count = _known(effect.per, circumstances)
    return queries.scaled(effect, count if count >= 0 else 1 if effect.per.kind == "players" else _USUAL_COUNT)


def _side(effect: Effect, chosen: Group, wearer: float, welcome: bool) -> float:
    """How far the effect falls on the card's player (1) or on the others (-1)."""
    who = effect.who
    if who.kind in ("you", "wearer"):
        return wearer if who.kind == "wearer" else 1.0
    group = chosen if who.kind == "that" else who.group
    if group in ("battler", "player"):
        return 0.2 if who.kind == "each" else 1.0 if welcome else -1.0
    return -0.3 if who.tag or group == "praying" else -1.0


def _of_effect(effect: Effect, chosen: Group, circumstances: Circumstances, wearer: float) -> Traits:
    traits, verb, amount = Traits(), effect.verb, float(_amount(effect, circumstances))
    good_side, bad_side = _side(effect, chosen, wearer, True), _side(effect, chosen, wearer, False)
    family, faith = VERBS[verb].family, VERBS[verb].faith
    if verb in ("revive", "revive-to-reserve"):
        amount = min(amount, circumstances.graveyard + 0.3)
    match family:
        case "faith" if VERBS[verb].counted:
            traits.faith = faith * amount * (good_side if faith * amount > 0 else bad_side)
        case "faith" | "disable":
            traits.trick = 1.0 if verb == "set" and bad_side > 0 else faith * bad_side
        case "ban":
            traits.lock = faith * bad_side
        case "guard":
            traits.lock = faith * good_side
        case "remove":
            if effect.which is not None and effect.which.kind != "this":
                traits.trick = -faith * (0.5 if effect.which.tag else 1.0)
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
        case "look" | None:
            pass
        case _:
            assert_never(family)
    return traits
