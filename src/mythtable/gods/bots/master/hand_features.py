"""A hand and its deck as the network's inputs."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.gods.bots.master.belief import USEFUL, Belief, UnseenCard
from mythtable.gods.bots.master.card_marks import MOST_CARDS, WHOLE, as_inputs
from mythtable.gods.bots.master.card_profiles import DeckProfile
from mythtable.gods.bots.master.card_traits import Traits
from mythtable.gods.rules.phases import HAND_LIMIT

HAND: Final = (
    "cards excess unseen entities armed champion second perks faith strongest trick lock gain summon draws harm burial "
    "deck-force deck-perks deck-might deck-entity-perks mourning piety "
    "supports next-strongest third-strongest reach hostile knockout worth entity-gain draw-force draw-perks "
    "draw-entities deck-entities deck-gain deck-draws deck-harm deck-lock deck-trick deck-entity-gain"
)


def packed(numbers: list[float]) -> bytes:
    return bytes([0 if number < 0 else 255 if number > 255 else int(number + 0.5) for number in numbers])


@mypyc_attr(acyclic=True)
class HandFeatures:
    """So many cards seen and so many unseen."""

    def __init__(self, belief: Belief, deck: DeckProfile, seen: tuple[int, ...], unseen: int) -> None:
        support, unseen_card = Traits(), belief.unseen_card(deck)
        entities = best = second = benefit = spells = supports = worth = entity_gain = 0.0
        forces = [0.0, 0.0, 0.0]
        for card in seen:
            profile = deck.profiles[card - belief.first_card]
            support.add(profile.support, 1.0)
            force = profile.support.force()
            forces.append(force)
            supports += force >= USEFUL
            worth += profile.worth
            spells += force if profile.spell else 0.0
            if profile.entity:
                entities += 1
                benefit += profile.benefit
                entity_gain = max(entity_gain, profile.gain)
                best, second = max(best, profile.strength), max(second, min(best, profile.strength))
        armed = min(1.0, entities)
        mean_force = unseen_card.support.force()
        if unseen:
            support.add(unseen_card.support, unseen)
            spells += unseen * unseen_card.spell_force
            forces += [min(2.2 - 0.4 * rank, 0.6 + 0.4 * (unseen - 2 * rank)) * mean_force for rank in range(3)]
            supports += unseen * unseen_card.support_share
            worth += unseen * unseen_card.worth
            entity_gain = max(entity_gain, min(unseen, 3) * unseen_card.entity_gain)
            more = unseen * unseen_card.entity_share
            second = max(second, 0.85 * unseen_card.strength * min(1.0, max(0.0, 0.6 * (entities + more - 0.7))))
            best = _best_entity(unseen_card, best, unseen)
            armed = max(armed, 1 - _none(unseen_card.entity_share, unseen))
            entities += more
            benefit += more * unseen_card.benefit
        size, mean = len(seen) + unseen, deck.mean
        forces.sort(reverse=True)
        draws = max(0.0, support.cards)
        self.champion: Final = best
        self.armed: Final = armed
        self.strongest: Final = forces[0]
        self.drawn_force: Final = draws * mean_force  # in the cards that its cards draw
        self.variance: Final = (unseen + draws) * unseen_card.force_variance  # of all its force
        self.knockout: Final = max(0.0, support.knockout)
        self.gain: Final = support.gain
        self.summon: Final = max(0.0, support.summon)
        self.spell_force: Final = spells
        self.worn_force: Final = support.force() - spells
        hand = [8.0 * min(size, HAND_LIMIT), 8.0 * (size - HAND_LIMIT), 8.0 * unseen, 8 * entities, 32 * armed]
        hand += [8 * best, 8 * second, 32 * benefit, 4 * support.faith, 8 * forces[0], 4 * support.trick]
        hand += [8 * support.lock, 16 * support.gain, 64 + 8 * support.summon, 8 * support.cards, 8 * support.harm]
        hand += [8 * support.burial, 32 * deck.mean.force(), 256 * deck.mean.benefit(), 16 * deck.strength]
        hand += [128 * deck.benefit, 64 * belief.deck_profiles.graveyard_bonus, 64 * belief.deck_profiles.prayer_bonus]
        hand += [8 * supports, 8 * forces[1], 8 * forces[2], 4 * (support.force() + self.drawn_force)]
        hand += [4 * support.hostile, 32 * support.knockout, 16 * worth, 32 * entity_gain, 32 * mean_force]
        hand += [32 + 96 * unseen_card.support.benefit(), 64 * unseen_card.entity_share, 64 * deck.entity_share]
        hand += [128 * mean.gain, 32 + 96 * mean.cards, 32 + 64 * mean.harm, 128 * mean.lock, 64 * mean.trick]
        hand += [32 + 64 * deck.gain]
        self.inputs: Final = packed(hand)
        self._profiles: Final = [deck.profiles[card - belief.first_card] for card in seen[:MOST_CARDS]]
        self._unseen: Final = min(unseen, MOST_CARDS - len(self._profiles))
        self._unseen_card: Final = unseen_card
        self._marks = b""

    def marks(self) -> bytes:
        """Only a row's subject needs them."""
        if not self._marks:
            total = 0
            for profile in self._profiles:
                total += profile.marks
            total *= WHOLE
            self._marks = as_inputs(total + self._unseen * self._unseen_card.marks() if self._unseen else total)
        return self._marks


def _none(chance: float, cards: int) -> float:
    """The chance that none of so many cards is of a kind."""
    none = 1.0
    for _ in range(min(cards, 2 * HAND_LIMIT)):
        none *= max(0.0, 1 - 1.1 * chance)  # a little over 1, since no card is drawn twice
    return none


def _best_entity(unseen_card: UnseenCard, best: float, unseen: int) -> float:
    """The strength to expect of the best Entity in the hand."""
    expected, share, none = 0.0, 0.0, 1.0
    for strength, chance in unseen_card.entities:
        if strength <= best:
            break
        share += chance
        still_none = _none(share, unseen)
        expected += strength * (none - still_none)
        none = still_none
    return expected + none * best
