"""What one observer believes of one player's cards: those it has seen, and odds for the rest."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.gods.bots.master.card_profiles import Page, Profile, almanac
from mythtable.gods.bots.master.card_traits import Traits
from mythtable.gods.bots.master.inference import Tells
from mythtable.gods.rules.hand import union, without
from mythtable.gods.rules.hidden_cards.sampling import unaccounted
from mythtable.gods.rules.phases import PRAYER_DRAW
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.state import SETUP, GodsState


@mypyc_attr(acyclic=True)
class Prospect:
    """An unseen card, as the mean of what it could be."""

    def __init__(self, profiles: list[Profile], odds: list[float]) -> None:
        self.support: Final = Traits()
        self.entities: Final[list[tuple[float, float]]] = []  # the might and the odds of each, mightiest first
        spells = share = might = perks = 0.0
        for number, profile in enumerate(profiles):
            if chance := odds[number]:
                self.support.add(profile.support, chance)
                spells += chance * profile.support.force() if profile.spell else 0.0
                if profile.entity:
                    self.entities.append((profile.might, chance))
                    share += chance
                    might += chance * profile.might
                    perks += chance * profile.perks
        self.entities.sort(reverse=True)
        self.spell_force: Final = spells
        self.entity_share: Final = share
        self.might: Final = might / share if share else 0.0  # if it is an Entity
        self.perks: Final = perks / share if share else 0.0


@mypyc_attr(acyclic=True)
class Belief:
    """It reads no hidden card of another seat. Of the observer's own cards, the unseen ones are those to be drawn."""

    def __init__(self, s: GodsState, seat: int, observer: int | None, tells: Tells) -> None:
        hand = s.hands[seat]
        self.seat: Final = seat
        self.almanac: Final = almanac(s.setup.decks[seat])
        self.first_card: Final = s.setup.full_decks[seat][0]
        self._prospects: Final[dict[Page, Prospect]] = {}
        glimpse = hand.glimpse(observer)
        self.face_down: Final = glimpse.suspects[0] if len(glimpse.suspects) == 1 else HIDDEN
        self.known: Final = union(without(glimpse.held, self.face_down), glimpse.beside)
        if seat != observer:
            pool = unaccounted(s, seat)
            for card in (*self.known, self.face_down):
                if card != HIDDEN and card in pool:
                    pool.remove(card)
        elif s.phase == SETUP:
            pool = list(s.setup.full_decks[seat])
        else:
            pool = hand.deck if len(hand.deck) >= PRAYER_DRAW else [*hand.deck, *s.discards[seat]]
        self.odds: Final = self._odds(s, pool or list(s.setup.full_decks[seat]), tells)

    def _odds(self, s: GodsState, pool: list[int], tells: Tells) -> list[float]:
        """The chance of an unseen card being each of the deck's."""
        profiles = self.page(s).profiles
        odds, total = [0.0] * len(profiles), 0.0
        for card in pool:
            odds[card - self.first_card] += 1.0
        for number, profile in enumerate(profiles):
            if odds[number]:
                odds[number] *= tells.odds(profile)
                total += odds[number]
        return [weight / total for weight in odds]

    def page(self, s: GodsState) -> Page:
        """The deck as it will be when the player next plays a card."""
        done = (s.praying | s.defeated) >> self.seat & 1
        prayed = (s.praying if done else s.prayed_last) >> self.seat & 1
        return self.almanac.page(s.graveyard, s.reserves[self.seat], prayed == 1)

    def prospect(self, page: Page) -> Prospect:
        found = self._prospects.get(page)
        if found is None:
            found = self._prospects[page] = Prospect(page.profiles, self.odds)
        return found
