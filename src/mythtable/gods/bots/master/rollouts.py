"""Trying a line in imagined deals. In each, every player plans from their own cards alone, as at a real table."""

from typing import Final

from mythtable.core.luck import Luck
from mythtable.core.state import CHANCE
from mythtable.gods.bots.master.features import Observer
from mythtable.gods.bots.master.inference import Evidence
from mythtable.gods.bots.master.lines import BETWEEN_ROUNDS, Line
from mythtable.gods.bots.master.odds import Valuer, chance
from mythtable.gods.bots.master.planner import Planner
from mythtable.gods.rules import flow
from mythtable.gods.rules.hidden_cards.sampling import deal_hand, deal_slots
from mythtable.gods.rules.state import GodsState

_DEALS: Final = 3  # of each hand, of which the evidence picks one
_TURNS: Final = 2  # that follow the line's own, unless the round ends first
_MOST_PLANS: Final = 16  # in one rollout
_MOST_TRIES: Final = 40  # in one plan
_SETTING_UP: Final = 4  # what a new observer costs, in tries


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
                weight = 1.0
                for card in hand.cards[:20]:
                    weight *= self._evidence[seat].odds(self._observer.profile(s, card))
                total += weight
                if luck.below(1 << 16) * total < weight * (1 << 16):
                    chosen = hand
            s.hands[seat] = chosen
        return s

    def outcome(self, deal: GodsState, line: Line, luck: Luck) -> float:
        """The seat's chance once the line has been played and answered."""
        s = deal.copy()
        line.follow(s)
        turn, turns = deal.turn, 0
        for _ in range(_MOST_PLANS):
            while s.to_move == CHANCE and s.queue[-1][0] not in BETWEEN_ROUNDS:
                s.apply(s.draw_lot(luck))
            if s.to_move < 0:
                break
            if s.turn != turn and not s.queue:
                turn, turns = s.turn, turns + 1
                if turns > _TURNS:
                    break
            moves = flow.legal_moves(s)
            if len(moves) == 1:
                s.apply(moves[0])
                continue
            planner = Planner(Observer(s, s.to_move, self._evidence), self._value, 1, _MOST_TRIES)
            planner.plan(s)[0].follow(s)
            self.tries += self._weight * (planner.player.tries + _SETTING_UP)
        planner = Planner(Observer(s, self._seat, self._evidence), self._value, 1, 0)
        end = planner.player.at_rest(s)
        planner.appraise([end])
        self.tries += self._weight * _SETTING_UP
        return chance(end.odds)
