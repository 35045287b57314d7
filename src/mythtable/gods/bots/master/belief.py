"""What one observer believes of one player's cards: those it has seen, and odds for the rest."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.gods.bots.master.card_marks import WHOLE
from mythtable.gods.bots.master.card_profiles import DeckProfile, Profile, deck_profiles
from mythtable.gods.bots.master.card_traits import Traits
from mythtable.gods.bots.master.inference import Evidence
from mythtable.gods.rules.hand import less, union, without
from mythtable.gods.rules.hidden_cards.memory import unaccounted
from mythtable.gods.rules.phases import PRAYER_DRAW
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.state import SETUP, GodsState

USEFUL: Final = 0.75  # the least force of a card that counts as a help in a dispute


@mypyc_attr(acyclic=True)
class UnseenCard:
    """An unseen card, as the mean of what it could be."""

    def __init__(self, profiles: list[Profile], odds: list[float]) -> None:
        self.support: Final = Traits()
        self.entities: Final[list[tuple[float, float]]] = []  # the strength and the odds of each, strongest first
        spells = share = strength = benefit = gain = squares = supports = worth = spread = 0.0
        for number, profile in enumerate(profiles):
            if chance := odds[number]:
                self.support.add(profile.support, chance)
                force = profile.support.force()
                spells += chance * force if profile.spell else 0.0
                squares += chance * force * force
                supports += chance if force >= USEFUL else 0.0
                worth += chance * profile.worth
                if profile.entity:
                    self.entities.append((profile.strength, chance))
                    share += chance
                    strength += chance * profile.strength
                    spread += chance * profile.strength * profile.strength
                    benefit += chance * profile.benefit
                    gain += chance * profile.gain
        self.entities.sort(reverse=True)
        self.spell_force: Final = spells
        self.entity_share: Final = share
        self.strength: Final = strength / share if share else 0.0  # if it is an Entity
        self.benefit: Final = benefit / share if share else 0.0
        self.strength_variance: Final = max(0.0, spread / share - self.strength * self.strength) if share else 0.0
        self.force_variance: Final = max(0.0, squares - self.support.force() * self.support.force())
        self.entity_gain: Final = gain
        self.support_share: Final = supports
        self.worth: Final = worth
        self._profiles: Final = profiles
        self._odds: Final = odds
        self._marks = 0

    def marks(self) -> int:
        """With the weight of one card."""
        if not self._marks:
            for number, profile in enumerate(self._profiles):
                if chance := self._odds[number]:
                    self._marks += int(WHOLE * chance) * profile.marks
        return self._marks


@mypyc_attr(acyclic=True)
class Belief:
    """It reads no hidden card of another seat. Of the observer's own cards, the unseen ones are those to be drawn."""

    def __init__(self, s: GodsState, seat: int, observer: int | None, evidence: Evidence) -> None:
        hand = s.hands[seat]
        self.seat: Final = seat
        self.deck_profiles: Final = deck_profiles(s.setup.decks[seat])
        self.first_card: Final = s.setup.full_decks[seat][0]
        self._unseen_cards: Final[dict[DeckProfile, UnseenCard]] = {}
        glimpse = hand.glimpse(observer)
        self.face_down: Final = glimpse.suspects[0] if len(glimpse.suspects) == 1 else HIDDEN
        self.known: Final = union(without(glimpse.held, self.face_down), glimpse.beside)
        if seat != observer:
            pool = less(unaccounted(s, seat), (*self.known, self.face_down))
        elif s.phase == SETUP:
            pool = list(s.setup.full_decks[seat])
        else:
            pool = hand.deck if len(hand.deck) >= PRAYER_DRAW else [*hand.deck, *s.discards[seat]]
        self.odds: Final = self._odds(s, pool or list(s.setup.full_decks[seat]), evidence)

    def _odds(self, s: GodsState, pool: list[int], evidence: Evidence) -> list[float]:
        """The chance of an unseen card being each of the deck's."""
        profiles = self.deck_profile(s).profiles
        odds, total = [0.0] * len(profiles), 0.0
        for card in pool:
            odds[card - self.first_card] += 1.0
        for number, profile in enumerate(profiles):
            if odds[number]:
                odds[number] *= evidence.odds(profile)
                total += odds[number]
        return [weight / total for weight in odds]

    def deck_profile(self, s: GodsState) -> DeckProfile:
        """The deck as it will be when the player next plays a card."""
        done = (s.praying | s.defeated) >> self.seat & 1
        prayed = (s.praying if done else s.prayed_last) >> self.seat & 1
        return self.deck_profiles.given(s.graveyard, s.reserves[self.seat], prayed == 1)

    def unseen_card(self, deck: DeckProfile) -> UnseenCard:
        found = self._unseen_cards.get(deck)
        if found is None:
            found = self._unseen_cards[deck] = UnseenCard(deck.profiles, self.odds)
        return found
