"""Playing games to measure decks: luck that two versions of a deck share, and a note of every draw."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from math import fsum
from typing import cast

from mythtable.core.abilities.balance_games import Bench, Chooser, Draw, Showing, Trial
from mythtable.core.game import View
from mythtable.core.luck import Luck
from mythtable.core.options import check_options
from mythtable.core.state import CHANCE
from mythtable.gods.cards.deck import Deck
from mythtable.gods.game_type import GodsGameType
from mythtable.gods.rules.flow import opening_state
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import SETUP, GodsState

_RULES = GodsGameType()


class GodsBench(Bench):
    def __init__(self, decks: Sequence[Deck]) -> None:
        self._decks = decks
        self._options = check_options(_RULES.title, _RULES.options, {"first": 0})

    def play(self, decks: Sequence[int], seed: int, new_bot: Callable[[int], Chooser]) -> Trial:
        s = opening_state(GodsSetup(self._options, [self._decks[place] for place in decks]))
        match = _Match(s, seed, new_bot)
        while not s.over:
            if s.to_move != CHANCE:
                match.decide(s.to_move)
            elif s.queue[-1][0] == "draw":
                match.draw()
            else:
                s.apply(s.draw_lot(match.luck(s.queue[-1][0], s.queue[-1][1])))
        return Trial(tuple(decks), match.showings, s.winners, s.round, _RULES.hit_round_limit(s))


class _Match:
    """Each use of luck has a source of its own, so that a change in one place leaves the others as they were."""

    def __init__(self, s: GodsState, seed: int, new_bot: Callable[[int], Chooser]) -> None:
        self.showings = tuple(Showing() for _ in s.hands)
        self._s, self._seed, self._new_bot = s, seed, new_bot
        self._first_cards = [deck[0] for deck in s.setup.full_decks]
        self._drawn = [0] * len(s.hands)
        self._lucks: dict[str, Luck] = {}
        self._bots: dict[tuple[int, int], Chooser] = {}

    def luck(self, use: str, seat: int) -> Luck:
        purpose = f"{use} {seat} {self._s.round}"
        if purpose not in self._lucks:
            self._lucks[purpose] = Luck.from_seed(self._seed, purpose)
        return self._lucks[purpose]

    def decide(self, seat: int) -> None:
        s, showing, moves = self._s, self.showings[seat], self._s.moves()
        move = moves[0]
        if len(moves) > 1:
            if (seat, s.round) not in self._bots:
                self._bots[seat, s.round] = self._new_bot(self.luck("bot", seat).seed())
            move = self._bots[seat, s.round].choose(View(_RULES, s, seat, tuple(moves), []))
        if s.phase != SETUP:
            showing.held.update(self._rows(seat, s.hands[seat].cards))
        if move.kind in ("place", "equip", "cast"):
            showing.played.update(self._rows(seat, [cast("GodsMove", move).card]))
        s.apply(move)

    def draw(self) -> None:
        """All that one effect draws from one pile: which of them came first makes no difference."""
        s = self._s
        _, seat, (count,) = s.queue[-1]
        pile, hope, drawn = self._rows(seat, s.urn()), self._hope(seat), []
        for _ in range(min(count, len(pile))):
            drawn.append(self._top_card(seat))
            s.apply(s.outcome(drawn[-1]))
        self.showings[seat].draws.append(Draw(pile, self._rows(seat, drawn), hope))

    def _top_card(self, seat: int) -> int:
        """Each copy gets a lot by its name and the lowest is drawn, so a row more or less moves no other card."""
        self._drawn[seat] += 1
        start, cards = f"{self._seed} {seat} {self._drawn[seat]}", self._s.setup.cards
        lots, copy, last = [], 0, -1
        for card in self._s.urn():
            copy, last = copy + 1 if card == last else 0, card
            lots.append((blake2b(f"{start} {copy} {cards[card].name}".encode(), digest_size=8).digest(), card))
        return min(lots)[1]

    def _hope(self, seat: int) -> float:
        gaps = [self._s.setup.goal + 2 - reserve for reserve in self._s.reserves]
        odds = [1 / (gap * gap * gap) for gap in gaps]
        return odds[seat] / fsum(odds)

    def _rows(self, seat: int, cards: Sequence[int]) -> tuple[int, ...]:
        first = self._first_cards[seat]
        return tuple([card - first for card in cards])
