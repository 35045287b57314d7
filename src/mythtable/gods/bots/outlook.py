"""What a position is worth to one player, counted in Followers."""

from math import sqrt
from typing import Final

from mythtable.gods import faith
from mythtable.gods.bots import appraisal
from mythtable.gods.bots.appraisal import Context, Yield, as_support, habits, of_ability, of_face
from mythtable.gods.cards import DEFEAT, ENTITY, VICTORY
from mythtable.gods.phases import HAND_LIMIT, PRAYER_DRAW
from mythtable.gods.piece import IN_PLAY, Piece
from mythtable.gods.state import GodsState
from mythtable.gods.table import BATTLE, FINAL, SEATS

_GOAL = 8.0  # reaching the goal, beyond the Followers that it takes
_ENVY = 1.0  # the weight of all opponents' Followers together
_LEAD = 0.3  # what a point of Faith on the table says about who wins a dispute
_RESERVE = 0.22  # and a point still in a hand
_LEVEL = -0.2
_UPKEEP = 0.8  # cards still to be spent on a dispute that is in doubt
_PRAYER = 1.0
_CONTEST = 0.45
_FULL_HAND = 0.95  # each further card in a hand is worth this much of the one before
_MOST_MOURNED: Final = 5


def _odds(advantage: float) -> float:
    """An S-curve of plain arithmetic, which unlike `exp` is the same on every machine."""
    return 0.5 + 0.5 * advantage / sqrt(advantage * advantage + 3)


class Outlook:
    """Judges the positions that one seat can reach within a turn. It reads no hand but that seat's."""

    def __init__(self, s: GodsState, seat: int) -> None:
        self.seat = seat
        self._root = s
        self._yields: dict[int, tuple[Yield, float]] = {}
        self._habits = [habits(deck) for deck in s.setup.decks]
        goal = s.setup.goal
        self._progress = [count + 0.4 * count * count / goal for count in range(goal)] + [1.4 * goal + _GOAL]

    def _context(self, card: int) -> Context:
        printed = self._root.setup.cards[card]
        return Context(self._root, Piece(card, self.seat, printed.type, self.seat, printed.face))

    def _appraised(self, card: int) -> tuple[Yield, float]:
        found = self._yields.get(card)
        if found is None:
            printed, context = self._root.setup.cards[card], self._context(card)
            support = as_support(printed, context)
            worth = appraisal.CARD * (0.35 + 0.25 * support.faith) + 0.55 * support.followers
            if printed.type == ENTITY:
                champion = of_face(printed.face, context)
                worth = max(worth, appraisal.CARD * (0.3 + 0.15 * champion.faith) + 0.3 * champion.followers)
            found = self._yields[card] = (support, worth)
        return found

    def card(self, card: int) -> float:
        """What it is worth to keep a card for a later round."""
        return self._appraised(card)[1]

    def hand(self, cards: list[int]) -> float:
        total = 0.0
        for worth in sorted(map(self.card, cards))[-HAND_LIMIT:]:
            total = worth + _FULL_HAND * total
        entities = sum(self._root.setup.cards[card].type == ENTITY for card in cards)
        return total + appraisal.CARD * (0.0, 0.8, 1.1)[min(entities, 2)]

    def _standing(self, s: GodsState, taker: int) -> float:
        """The race for Followers, once this seat (or -1) has taken those on the Island."""
        goal, total = s.setup.goal, 0.0
        for seat, reserve in enumerate(s.reserves):
            progress = self._progress[min(goal, reserve + (s.island if seat == taker else 0))]
            total += progress if seat == self.seat else -_ENVY * progress / (s.setup.players - 1)
        return total

    def _backing(self, s: GodsState, seat: int) -> float:
        """The Faith that a player could still bring from their hand."""
        cards = s.hands[seat].cards
        if seat == self.seat:
            backing = sum(self._appraised(card)[0].faith for card in cards)
        else:
            backing = len(cards) * self._habits[seat][1]
        if s.phase < BATTLE:
            return backing
        barred = (faith.forbidden_spells(s) >> seat & 1) + (faith.forbidden_accessories(s) >> seat & 1)
        return backing * (1 - barred / 2)

    def worth(self, s: GodsState, hopeful: bool = False) -> float:
        """The position if the turn ended here. `hopeful` pretends that a player who trails stays in."""
        seat = self.seat
        if s.over:
            return 100.0 if seat in s.winners else -100.0
        rivals = SEATS[0][s.battling & ~(1 << seat)]
        chances = self._chances(s, rivals, hopeful)
        mine = chances.get(seat, 0.0)
        total = sum(chance * self._standing(s, taker) for taker, chance in chances.items())
        total += self.hand(s.hands[seat].cards) + self._habits[seat][2] * min(s.graveyard, _MOST_MOURNED)
        others = sum(len(hand.cards) for hand in s.hands) - len(s.hands[seat].cards)
        total -= 0.6 * appraisal.CARD * others / (s.setup.players - 1)
        if s.phase == BATTLE:
            total += self._awaited(s, chances) - _UPKEEP * appraisal.CARD * 4 * mine * (1 - mine)
        return total

    def _chances(self, s: GodsState, rivals: tuple[int, ...], hopeful: bool) -> dict[int, float]:
        """Each seat's chance to take the Island; -1 stands for a tie."""
        seat = self.seat
        if s.victor >= 0 or s.phase == FINAL:
            return {s.victor: 1.0}
        if s.phase < BATTLE:
            return dict.fromkeys((seat, *rivals), 1 / (1 + len(rivals)))
        faiths, mine = faith.faiths(s), 0.0
        if s.battling >> seat & 1 and (hopeful or faiths[seat] >= max(faiths)):
            mine, backing = 1.0, self._backing(s, seat)
            for rival in rivals:
                lead = faiths[seat] - faiths[rival]
                if lead > 0 and not s.hands[rival].cards and not s.table[s.entities[rival]].face.actives:
                    continue
                edge = _RESERVE * ((0.3 if hopeful else 0.6) * backing - self._backing(s, rival))
                mine *= _odds(_LEAD * 2 * lead + edge + _LEVEL + 1.0 * (lead > 0))
        strengths = [1 + faiths[rival] + len(s.hands[rival].cards) for rival in rivals]
        shares = {rival: (1 - mine) * n / sum(strengths) for rival, n in zip(rivals, strengths, strict=True)}
        return {seat: mine, **shares} if rivals else {-1: 1.0}

    def _awaited(self, s: GodsState, chances: dict[int, float]) -> float:
        """What this player's cards on the table will do in the Final Phase."""
        total = 0.0
        for piece in s.table:
            if piece.owner == self.seat and piece.status == IN_PLAY:
                wins = chances.get(piece.host, 0.0)
                for _, when, index in piece.face.final:
                    odds = wins if when == VICTORY else 1 - wins if when == DEFEAT else 1.0
                    gain = of_ability(piece.face.abilities[index], Context(s, piece)).followers
                    total += odds * (gain if piece.host == self.seat else abs(gain))
        return total

    def of_prayer(self, s: GodsState) -> float:
        hand = s.hands[self.seat]
        drawn = [hand.deck[n * len(hand.deck) // PRAYER_DRAW] for n in range(PRAYER_DRAW)] if hand.deck else []
        drawn = drawn if len(hand.deck) >= PRAYER_DRAW else [*hand.deck, *s.discards[self.seat]][:PRAYER_DRAW]
        gain = self.hand(hand.cards + drawn) - self.hand(hand.cards)
        return _PRAYER * gain + self._unopposed(s)

    def _entrants(self, s: GodsState) -> list[tuple[int, float]]:
        """Each opponent who may be in this battle, and how likely that is."""
        undecided = SEATS[0][(1 << s.setup.players) - 1 & ~(s.battling | s.praying | 1 << self.seat)]
        waiting = [(seat, min(0.85, 0.14 * len(s.hands[seat].cards))) for seat in undecided]
        return [(seat, 1.0) for seat in SEATS[0][s.battling]] + waiting

    def _unopposed(self, s: GodsState) -> float:
        """The race if this player does not win the round."""
        entrants = self._entrants(s)
        weight = sum(likelihood for _, likelihood in entrants)
        if not weight:
            return self._standing(s, -1)
        return sum(likelihood * self._standing(s, seat) for seat, likelihood in entrants) / weight

    def of_battle(self, s: GodsState, entity: int) -> float:
        """Entering the battle with this Entity, on the same scale as `of_prayer`."""
        seat, cards = self.seat, s.hands[self.seat].cards
        face, context = s.setup.cards[entity].face, self._context(entity)
        rest = cards.copy()
        rest.remove(entity)
        power = of_face(face, context).faith + 0.6 * sum(self._appraised(card)[0].faith for card in rest)
        wins = alone = 1.0
        for rival, likelihood in self._entrants(s):
            theirs = self._habits[rival][0] + 0.6 * self._backing(s, rival)
            wins *= 1 - likelihood * (1 - _odds(_CONTEST * (power - theirs)))
            alone *= 1 - likelihood
        spent = self.hand(cards) - self.hand(rest) + 1.5 * appraisal.CARD * (wins - alone)
        race = wins * self._standing(s, seat) + (1 - wins) * self._unopposed(s)
        return race + of_face(face, context, wins).followers - spent
