"""Trying a line to the end of the round in imagined deals. Every player goes by their own cards alone."""

from typing import Final

from mythtable.core.luck import Luck
from mythtable.core.state import CHANCE
from mythtable.gods.bots.adept import adept
from mythtable.gods.bots.effort import weight
from mythtable.gods.bots.master.features import Observer
from mythtable.gods.bots.master.inference import Evidence
from mythtable.gods.bots.master.lines import BETWEEN_ROUNDS, Line
from mythtable.gods.bots.master.odds import Valuer
from mythtable.gods.bots.master.planner import Planner
from mythtable.gods.knowledge import GodsKnowledge
from mythtable.gods.rules import flow
from mythtable.gods.rules.hidden_cards.sampling import deal_hand, deal_slots
from mythtable.gods.rules.state import GodsState

_DEALS: Final = 3  # of each hand, of which the evidence picks one
_MOST_STEPS: Final = 80  # plans and single moves, in one rollout
_LONGEST: Final = 800  # tries, likewise
_MOST_TRIES: Final = 40  # in one plan
_SETTING_UP: Final = 4  # what a new observer costs, in tries
_ADEPTS_TRIES: Final = (1.0, 2.5)  # what its search costs for each legal move, with plain cards and with others


class Rollouts:
    """`table` has the seat's own cards, and only the backs of the others."""

    def __init__(self, table: GodsState, seat: int, evidence: list[Evidence], value: Valuer) -> None:
        self._table: Final = table
        self._seat: Final = seat
        self._evidence: Final = evidence
        self._value: Final = value
        self._observer: Final = Observer(table, seat, evidence)
        # A try takes longer with more players and cards, so it counts for more.
        cards = len(table.table) + sum(len(hand.cards) for hand in table.hands)
        self._weight: Final = max(1.0, (len(table.hands) + cards / 10) / 6)
        self.tries = 0.0

    def deal(self, luck: Luck) -> GodsState:
        """Hands that fit all that the seat has seen, and lean towards what the evidence suggests."""
        s = self._table.copy()
        for seat, backs in enumerate(self._table.hands):
            if seat == self._seat:
                deal_slots(s.hands[seat], luck)
                continue
            chosen, total = backs, 0.0
            for _ in range(_DEALS):
                hand = s.hands[seat] = backs.copy()
                deal_hand(s, seat, backs.glimpse(self._seat), luck)
                odds = 1.0
                for card in hand.cards[:20]:
                    odds *= self._evidence[seat].odds(self._observer.profile(s, card))
                total += odds
                if luck.below(1 << 16) * total < odds * (1 << 16):
                    chosen = hand
            s.hands[seat] = chosen
        return s

    def ending(self, deal: GodsState, line: Line, luck: Luck, adepts: bool) -> Line:
        """Where the round ends, with the seat's odds there. Its rivals play as it does, or as `adepts`."""
        s = deal.copy()
        line.follow(s)
        limit, guesses = self.tries + _LONGEST, luck.copy()
        for _ in range(_MOST_STEPS):
            while s.to_move == CHANCE and s.queue[-1][0] not in BETWEEN_ROUNDS:
                s.apply(s.draw_lot(luck))
            if s.to_move < 0 or self.tries > limit:
                break
            moves = flow.legal_moves(s)
            if len(moves) == 1:
                s.apply(moves[0])
            elif adepts and s.to_move != self._seat:
                self.tries += self._weight * weight(s) * (len(moves) * _ADEPTS_TRIES[s.setup.eventful] + 1)
                s.apply(adept(GodsKnowledge(s, s.to_move), tuple(moves), guesses))
            else:
                planner = Planner(Observer(s, s.to_move, self._evidence), self._value, 1, _MOST_TRIES)
                planner.plan(s)[0].follow(s)
                self.tries += self._weight * (planner.player.tries + _SETTING_UP)
        planner = Planner(Observer(s, self._seat, self._evidence), self._value, 1, 0)
        end = planner.player.at_rest(s)
        planner.appraise([end])
        self.tries += self._weight * _SETTING_UP
        end.open = False
        return end
