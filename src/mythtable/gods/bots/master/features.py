"""A position as the network's inputs, made of what one observer knows and nothing else.

A row is about one seat: the table, then that seat, then the two opponents who matter most to it, and last
the marks of the seat's own hand and Entity.
"""

from math import fsum
from typing import Final

from mythtable.gods.bots.effort import weight
from mythtable.gods.bots.master.belief import Belief
from mythtable.gods.bots.master.card_marks import ENTITY_MARKS, MARKS
from mythtable.gods.bots.master.card_profiles import DeckProfile, Profile, token_role
from mythtable.gods.bots.master.hand_features import HAND, HandFeatures, packed
from mythtable.gods.bots.master.inference import Evidence
from mythtable.gods.bots.master.seat_features import DISPUTE, PART, RACE, Side, dispute, part, race, undecided, unrolled
from mythtable.gods.cards.card import Face
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL
from mythtable.gods.rules import faith, plays
from mythtable.gods.rules.hand import less
from mythtable.gods.rules.phases import HAND_LIMIT
from mythtable.gods.rules.piece import COPY, HIDDEN, IN_PLAY, LASTING, NEXT_ROUND, Piece
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import BATTLE, GodsState

_TABLE: Final = (
    "four five unrolled battle island graveyard battlers undecided tie-looms die last-rounds last-round "
    "nearest-need others-need others-cards others-force others-perks"
)
_STANDING: Final = f"{PART} {RACE} {DISPUTE}"
LAYOUT: Final = f"gods 3: {_TABLE}; three times: {_STANDING} {HAND}; {MARKS}; {ENTITY_MARKS}"
INPUTS: Final = len(f"{_TABLE} {MARKS} {ENTITY_MARKS}".split()) + 3 * len(f"{_STANDING} {HAND}".split())

_HORIZON: Final = 12  # Followers; a longer race is seen as if its leader needed this many
_ENTERS: Final = 0.6  # how often a player who holds an Entity places it


def _has_more_to_give(face: Face) -> bool:
    return bool(face.final or face.actives or face.triggers or face.replacements)


def _carry(side: Side, piece: Piece) -> None:
    for traits in token_role(piece.face, piece.host == piece.owner).abilities:
        side.carried_force += traits.force()
        side.carried_benefit += traits.benefit()
        side.utmost += traits.force() if piece.status == LASTING else 0.0


def _means_of_others(numbers: list[float]) -> list[float]:
    total = fsum(numbers)
    return [(total - number) / (len(numbers) - 1) for number in numbers]


class Observer:
    """Its beliefs are fixed when it is made, so the hidden cards of an imagined state never reach a row."""

    def __init__(self, s: GodsState, seat: int | None, evidence: list[Evidence]) -> None:
        self.seat: Final = -1 if seat is None else seat
        self.weight: Final = weight(s)
        self.beliefs: Final = [Belief(s, n, seat, Evidence() if n == seat else one) for n, one in enumerate(evidence)]
        self._hands: Final[dict[tuple[DeckProfile, int, int, tuple[int, ...]], HandFeatures]] = {}
        roll = sum(s.setup.die) / len(s.setup.die)
        self._unit: Final = max(1.0, roll / 2)  # Followers are counted so that a mean roll is at most 2
        self._roll: Final = roll / self._unit
        self._parts: Final[dict[tuple[int, ...], list[bytes]]] = {}
        decks = [belief.deck_profiles.given(0, 3, False) for belief in self.beliefs]
        self._forces: Final = _means_of_others([deck.force() for deck in decks])
        self._perks: Final = _means_of_others(
            [deck.mean.benefit() + deck.entity_share * deck.benefit for deck in decks]
        )

    def profile(self, s: GodsState, card: int) -> Profile:
        belief = self.beliefs[s.setup.owners[card]]
        return belief.deck_profile(s).profiles[card - belief.first_card]

    def row(self, s: GodsState, subject: int, unseen: tuple[int, ...] = ()) -> bytes:
        """`unseen` are the cards in the observer's hand that were only imagined to be drawn."""
        return self._row(s, self._sides(s, unseen), subject)

    def rows(self, s: GodsState, unseen: tuple[int, ...] = ()) -> list[bytes]:
        sides = self._sides(s, unseen)
        return [self._row(s, sides, subject) for subject in range(len(sides))]

    def _row(self, s: GodsState, sides: list[Side], subject: int) -> bytes:
        players, ranked, nearest, needs, cards = len(sides), [], 99.0, 0.0, 0
        for step in range(1, players):
            seat = (subject + step) % players
            side = sides[seat]
            threat = 1000 + side.faith if s.battling >> seat & 1 else 0.0
            ranked.append((side.need / 64 - threat, step, seat))
            nearest, needs, cards = min(nearest, side.need), needs + side.need, cards + side.cards
        ranked.sort()
        first, second = ranked[0][2], ranked[1][2]
        for _, _, seat in ranked[2:]:
            if sides[seat].need < min(sides[first].need, sides[second].need):
                second = seat
        battlers, left = len(SEATS[0][s.battling]), s.setup.max_rounds - s.round
        table = [players == 4, players == 5, unrolled(s), s.phase == BATTLE, 4 * min(s.island / self._unit, 12.0)]
        table += [min(s.graveyard, 8), battlers, len(SEATS[0][undecided(s)])]
        table += [battlers > 1 and not s.acted and s.quiet_turns + 1 >= battlers, 8 * self._roll, 6 - left, left == 0]
        table += [4 * nearest, 4 * needs / (players - 1), 8 * cards / (players - 1)]
        table += [24 * self._forces[subject], 32 + 96 * self._perks[subject]]
        own, numbers = sides[subject], packed([float(number) for number in table])
        return b"".join([numbers, own.inputs, sides[first].inputs, sides[second].inputs, own.hand.marks(), own.entity])

    def _sides(self, s: GodsState, unseen: tuple[int, ...]) -> list[Side]:
        decks = [belief.deck_profile(s) for belief in self.beliefs]
        sides = [Side(self._hand_features(s, seat, deck, unseen)) for seat, deck in enumerate(decks)]
        self._read_table(s, sides, decks)
        no_spells = no_accessories = shielded = 0
        if s.table:
            no_spells, no_accessories = faith.forbidden_spells(s), faith.forbidden_accessories(s)
            shielded = faith.shielded(s)
        goal = min(float(s.setup.goal), max(s.reserves) + _HORIZON * self._unit)
        contending = s.battling | undecided(s)
        for seat, side in enumerate(sides):
            side.need = min((goal - s.reserves[seat]) / self._unit, 2.0 * _HORIZON)
            side.cards = min(len(s.hands[seat].cards), HAND_LIMIT)
            side.discards = len(s.discards[seat])
            side.bans = (no_spells >> seat & 1) + (no_accessories >> seat & 1)
            side.shielded = shielded >> seat & 1
            if contending >> seat & 1:
                hand, free = side.hand, 1 - side.bans / 2
                force = 0.0 if no_spells >> seat & 1 else hand.spell_force
                force += 0.0 if no_accessories >> seat & 1 else hand.worn_force
                side.force = 0.0 if unrolled(s) else force
                side.utmost += side.faith - side.sunk + force + side.actives + free * hand.drawn_force
                side.variance += free * hand.variance
                side.knockout = free * hand.knockout / (0.3 + hand.knockout)
                side.presence = 1.0 if s.battling >> seat & 1 else _ENTERS * hand.armed
                side.utmost += 0.0 if s.battling >> seat & 1 else hand.champion
        parts = self._parts_of(s)
        for seat, side in enumerate(sides):
            prize = s.island / self._unit if contending >> seat & 1 else -1.0
            numbers = race(side, prize, self._unit) + dispute(s, sides, seat, prize)
            side.inputs = parts[seat] + packed(numbers) + side.hand.inputs
        return sides

    def _parts_of(self, s: GodsState) -> list[bytes]:
        key = (s.phase, s.turn, s.first, s.battling, s.praying, s.prayed_last, int(unrolled(s)))
        found = self._parts.get(key)
        if found is None:
            found = self._parts[key] = [packed(part(s, seat)) for seat in range(s.setup.players)]
        return found

    def _read_table(self, s: GodsState, sides: list[Side], decks: list[DeckProfile]) -> None:
        if s.phase == BATTLE:
            totals = faith.sums(s)
            for seat in SEATS[0][s.battling]:
                sides[seat].faith, sides[seat].sunk = float(max(0, totals[seat])), float(min(-totals[seat], 10))
        for place, piece in enumerate(s.table):
            seat = piece.owner
            side, belief = sides[seat], self.beliefs[seat]
            if piece.role == ACCESSORY and piece.status == IN_PLAY:
                sides[piece.host].accessories += 1
            elif piece.status == NEXT_ROUND or (piece.status == LASTING and s.phase != BATTLE):
                _carry(side, piece)
            elif piece.role == SPELL and piece.token is None:
                side.spells += 1
            elif piece.role == ENTITY and piece.card != HIDDEN and piece.status == IN_PLAY and s.battling >> seat & 1:
                side.entity = decks[seat].profiles[piece.card - belief.first_card].entity_inputs
            if piece.card == HIDDEN:
                self._face_down(s, side, belief, decks[seat])
            elif piece.status in (IN_PLAY, LASTING, COPY) and _has_more_to_give(piece.face):
                if piece.role == ENTITY and s.silenced >> seat & 1:
                    continue
                own = piece.host == seat
                if piece.token is not None:  # it may copy a card of another deck
                    role = token_role(piece.face, own)
                else:
                    profile = decks[seat].profiles[piece.card - belief.first_card]
                    role = profile.played if piece.role != ACCESSORY else profile.worn if own else profile.inflicted
                if (piece.face.triggers or piece.face.replacements) and s.battling >> seat & 1 and s.victor < 0:
                    side.actives += role.triggered.force()
                    side.won_benefit += role.triggered.benefit()
                    side.lost_benefit += role.triggered.benefit()
                won = role.if_won if own and s.battling >> seat & 1 else role.if_lost
                lost = role.if_lost if own or not s.battling >> piece.host & 1 else role.if_won
                side.won_gain += won.gain + won.summon
                side.won_benefit += won.benefit()
                side.lost_gain += lost.gain
                side.lost_benefit += lost.benefit()
                side.won_cards += won.cards
                side.lost_cards += lost.cards
                for index in piece.face.actives if s.battling >> seat & 1 else ():
                    ability = piece.face.abilities[index]
                    if plays.has_enough(s, seat, ability.cost):
                        uses = max(0, ability.cost.uses - s.used.count((place, index)))
                        side.actives += uses * role.abilities[index].force()

    def _face_down(self, s: GodsState, side: Side, belief: Belief, deck: DeckProfile) -> None:
        card = s.hands[belief.seat].face_down if belief.seat == self.seat else belief.face_down
        if card == HIDDEN:
            unseen_card = belief.unseen_card(deck)
            side.faith = s.modifiers[belief.seat] + unseen_card.strength
            side.variance += unseen_card.strength_variance
            side.won_benefit += unseen_card.benefit
            side.lost_benefit += unseen_card.benefit
        else:
            profile = deck.profiles[card - belief.first_card]
            role, side.entity = profile.played, profile.entity_inputs
            side.faith = s.modifiers[belief.seat] + profile.strength
            side.won_gain += role.opening.gain + role.opening.summon + role.if_won.gain + role.if_won.summon
            side.won_benefit += role.opening.benefit() + role.if_won.benefit()
            side.lost_gain += role.opening.gain + role.if_lost.gain
            side.lost_benefit += role.opening.benefit() + role.if_lost.benefit()
            side.won_cards += role.opening.cards + role.if_won.cards
            side.lost_cards += role.opening.cards + role.if_lost.cards
            side.utmost += role.opening.cards * deck.mean.force()

    def _hand_features(self, s: GodsState, seat: int, deck: DeckProfile, unseen: tuple[int, ...]) -> HandFeatures:
        cards, belief = s.hands[seat].cards, self.beliefs[seat]
        seen = tuple(less(cards, unseen)) if seat == self.seat else belief.known[: len(cards)]
        key = (deck, seat, len(cards), seen)
        found = self._hands.get(key)
        if found is None:
            found = self._hands[key] = HandFeatures(belief, deck, seen, len(cards) - len(seen))
        return found
