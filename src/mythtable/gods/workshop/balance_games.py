"""Playing games to measure decks: luck that two versions of a deck share, and a note of every draw."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache, partial
from hashlib import blake2b
from math import fsum
from typing import cast

from mythtable.core.abilities.balance_games import Bench, Bots, Chooser, Draw, Score, Showing, Trial
from mythtable.core.events import Log
from mythtable.core.game import View
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.options import check_options
from mythtable.core.state import CHANCE
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.deck import Deck, built_in
from mythtable.gods.game_type import GodsGameType
from mythtable.gods.rules.flow import opening_state
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.setup import BUILT_IN, GodsSetup, open_deck
from mythtable.gods.rules.state import SETUP, GodsState

_RULES = GodsGameType()


class GodsBench(Bench):
    def __init__(self, decks: Sequence[Deck]) -> None:
        self._decks = decks
        self._options = check_options(_RULES.title, _RULES.options, {"first": 0})

    def play(self, decks: Sequence[int], seed: int, bots: Bots) -> Trial:
        s = opening_state(GodsSetup(self._options, [self._decks[place] for place in decks]))
        match = _NotedMatch(s, seed, bots)
        match.play()
        return Trial(tuple(decks), match.showings, s.winners, s.round, _RULES.hit_round_limit(s))

    def score(self, decks: Sequence[int], seed: int, bots: Bots, swapped: Sequence[Collection[int]] = ()) -> Score:
        seated, luck = [self._decks[place] for place in decks], Luck.from_seed(seed, "swaps")
        for seat, rows in enumerate(swapped):
            if rows:
                cards = (_ordinary(card, luck) if row in rows else card for row, card in enumerate(seated[seat].cards))
                seated[seat] = replace(seated[seat], cards=tuple(cards))
        s = opening_state(GodsSetup(self._options, seated))
        _Match(s, seed, bots).play()
        return Score(s.winners, tuple(min(1.0, reserve / s.setup.goal) for reserve in s.reserves))

    def with_deck(self, place: int, deck: Data) -> Bench:
        return GodsBench([*self._decks[:place], open_deck(deck), *self._decks[place + 1 :]])


def _ordinary(card: Card, luck: Luck) -> Card:
    """It keeps the tags, so that the cards that fetch or count it still work."""
    other = luck.pick(_built_in_cards(card.type))
    return replace(other, name=card.name, copies=card.copies, tags=card.tags, tag_keys=card.tag_keys)


@cache
def _built_in_cards(card_type: str) -> list[Card]:
    cards = (card for name in BUILT_IN for card in built_in(name).cards if card.type == card_type)
    return [card for card in cards for _ in range(card.copies)]


class _Match:
    """Each use of luck has a source of its own, so that a change in one place leaves the others as they were."""

    def __init__(self, s: GodsState, seed: int, bots: Bots) -> None:
        self._s, self._seed, self._bots = s, seed, bots
        self._lucks: dict[str, Luck] = {}
        self._seated: dict[tuple[int, int], Chooser] = {}
        self._log = Log(partial(_RULES.narrate, s.setup))

    def play(self) -> None:
        s = self._s
        while not s.over:
            if s.to_move == CHANCE:
                self._resolve_chance()
            else:
                self._apply(self._decide(s.to_move))

    def _luck(self, use: str, seat: int) -> Luck:
        purpose = f"{use} {seat} {self._s.round}"
        if purpose not in self._lucks:
            self._lucks[purpose] = Luck.from_seed(self._seed, purpose)
        return self._lucks[purpose]

    def _apply(self, move: Move) -> None:
        self._s.notes = self._log.notes if self._bots.remember else None
        self._s.apply(move)
        self._s.notes = None

    def _resolve_chance(self) -> None:
        step = self._s.queue[-1]
        self._apply(self._s.draw_lot(self._luck(step[0], step[1])))

    def _decide(self, seat: int) -> Move:
        s, moves, remember = self._s, self._s.moves(), self._bots.remember
        if len(moves) == 1 and not remember:
            return moves[0]
        key = seat, 0 if remember else s.round
        if key not in self._seated:
            self._seated[key] = self._bots.new(self._luck("bot", seat).seed())
        return self._seated[key].choose(
            View(_RULES, s, seat, tuple(moves), self._log.seen_by(seat) if remember else [])
        )


class _NotedMatch(_Match):
    def __init__(self, s: GodsState, seed: int, bots: Bots) -> None:
        super().__init__(s, seed, bots)
        self.showings = tuple(Showing() for _ in s.hands)
        self._first_cards = [deck[0] for deck in s.setup.full_decks]
        self._drawn = [0] * len(s.hands)

    def _resolve_chance(self) -> None:
        if self._s.queue[-1][0] == "draw":
            self._draw()
        else:
            super()._resolve_chance()

    def _decide(self, seat: int) -> Move:
        s, showing, move = self._s, self.showings[seat], super()._decide(seat)
        if s.phase != SETUP:
            showing.held.update(self._rows(seat, s.hands[seat].cards))
        if move.kind in ("place", "equip", "cast"):
            showing.played.update(self._rows(seat, [cast("GodsMove", move).card]))
        return move

    def _draw(self) -> None:
        """All that one effect draws from one pile: which of them came first makes no difference."""
        s = self._s
        _, seat, (count,) = s.queue[-1]
        pile, hope, drawn = self._rows(seat, s.urn()), self._hope(seat), []
        for _ in range(min(count, len(pile))):
            drawn.append(self._top_card(seat))
            self._apply(s.outcome(drawn[-1]))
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
