"""What a seat knows of a Battle of the Gods, as one array with the parts that `labels.py` lists."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from mythtable.core.abilities.encoding import Layout
from mythtable.core.learning.observer import Observer
from mythtable.core.learning.row import Row
from mythtable.core.move import Move
from mythtable.core.state import State
from mythtable.gods.cards.terms import ACCESSORY, TYPES
from mythtable.gods.encoding import effects
from mythtable.gods.encoding.catalogue import Seating
from mythtable.gods.encoding.labels import MOST, PROMPTS
from mythtable.gods.encoding.numbering import Numbering
from mythtable.gods.rules import faith
from mythtable.gods.rules.hand import Cards
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.piece import GONE, HIDDEN, IN_PLAY, RETURNED, Piece
from mythtable.gods.rules.state import BATTLE, PHASES, GodsState

_PROMPTS: Final[dict[str, int]] = {prompt: number for number, prompt in enumerate(PROMPTS)}


class GodsObserver(Observer):
    """The parts up to `decks` are written in their order. The rest count cards, and follow those that have moved."""

    def __init__(self, layout: Layout, numbering: Numbering, seated: Seating, seat: int | None) -> None:
        at: dict[str, int] = layout.starts
        self._at = at
        self._size: int = layout.size
        self._prompts: int = layout.shapes["prompt"][0]
        self._numbering = numbering
        self._seated = seated
        self._seat = -1 if seat is None else seat
        self._seats: list[int] = seated.clockwise
        self._hand, self._hand_types, self._discards = at["hand"], at["hand_types"], at["discards"]
        self._unseen, self._in_play, self._worn = at["unseen"], at["in_play"], at["worn"]
        self._row: Row | None = None  # until it is needed, since many an observer only numbers some moves
        # What the row has counted. Tuples and pieces never change, so the same object needs no second look.
        players = len(seated.rows)
        self._held: Cards = ()
        self._piles: list[Cards] = [()] * players
        self._known: list[Cards] = [()] * players
        self._face_down = [HIDDEN] * players
        self._pieces: list[Piece] = []
        self._used: list[int] = []
        self._returned: list[int] = []

    def numbers(self, state: State, moves: list[Move]) -> list[int]:
        s = cast(GodsState, state)
        return [self._numbering.number(s, self._seated, cast(GodsMove, move)) for move in moves]

    def progress(self, state: State) -> float:
        """The lead in Followers over the mean of the rivals, as a share of the goal."""
        s = cast(GodsState, state)
        own, total = s.reserves[self._seat], 0
        for reserve in s.reserves:
            total += reserve
        return (own - (total - own) / (s.setup.players - 1)) / s.setup.goal

    def write(self, state: State, out: memoryview[float]) -> None:
        s, row = cast(GodsState, state), self._row or self._begin()
        frame = effects.asking(s) if s.queue and s.to_move >= 0 else ()
        faiths = faith.faiths(s) if s.phase >= BATTLE else [0] * s.setup.players
        row.at = 0
        self._course(row, s, faiths)
        row.at += len(TYPES)  # `hand_types` is counted with the hand
        self._marks(row, s, frame[3] if frame else -1)
        self._players(row, s, faiths)
        self._table(row, s)
        self._open_cards(row, s)
        self._secrets(row, s)
        out[:] = row.values
        if frame:
            out[self._at["asking"] + self._seated.cards[s.table[frame[0]].card]] = 1.0
            chosen = effects.chosen_card(s, frame)
            if chosen is not None and chosen.role == ACCESSORY:
                out[self._at["chosen_accessory"] + self._seated.accessory(chosen)] = 1.0
        if self._seated.catalogue.eventful:
            effects.write(out, self._at, self._seated, s, self._seat)

    def _begin(self) -> Row:
        row, seated = Row(self._size), self._seated
        for seat, later in enumerate(seated.rows):
            row.add(self._at["decks"] + len(seated.catalogue.deck_names) * later + seated.entries[seat], 1)
        for card in seated.cards:
            row.add(self._unseen + card, seated.catalogue.copies[card])
        self._row = row
        return row

    def _course(self, row: Row, s: GodsState, faiths: list[int]) -> None:
        own, catalogue = self._seat, self._seated.catalogue
        prompt: str = s.queue[-1][0] if s.queue else "turn"
        row.one(own, s.setup.players)
        row.one(s.phase, len(PHASES))
        row.one(_PROMPTS[prompt] if s.to_move >= 0 else -1, self._prompts)
        row.number(s.round, 100)
        row.number(max(0, s.setup.max_rounds - s.round), 100)
        row.number(s.setup.goal)
        row.number(s.island, MOST)
        row.number(s.graveyard, MOST)
        row.number(min(s.queue[-1][2][0], catalogue.largest) if s.to_move >= 0 and prompt == "discard" else 0)
        row.number(int(s.acted))
        row.number(s.quiet_turns, 5)
        best = -1  # as in `faith.margin`, which would add up the Faith again
        for seat, strength in enumerate(faiths):
            if seat != own and s.battling >> seat & 1:
                best = max(best, strength)
        row.signed(faiths[own] - best if own >= 0 and s.phase >= BATTLE and s.battling >> own & 1 else 0, MOST)

    def _marks(self, row: Row, s: GodsState, chosen: int) -> None:
        self._point(row, s.to_move)
        self._point(row, s.turn)
        self._point(row, s.first)
        self._point(row, s.victor)
        self._mark(row, s.praying)
        self._mark(row, s.prayed_last)
        self._mark(row, s.battling)
        self._mark(row, s.defeated)
        self._mark(row, faith.silenced(s))
        self._mark(row, faith.shielded(s))
        self._mark(row, faith.forbidden_spells(s))
        self._mark(row, faith.forbidden_accessories(s))
        self._point(row, chosen)

    def _point(self, row: Row, seat: int) -> None:
        row.one(self._seated.rows[seat] if seat >= 0 else -1, len(self._seats))

    def _mark(self, row: Row, seats: i64) -> None:
        first: i64 = self._seats[0]
        count: i64 = len(self._seats)
        row.bits((seats | seats << count) >> first & (1 << count) - 1, count)

    def _players(self, row: Row, s: GodsState, faiths: list[int]) -> None:
        for seat in self._seats:
            row.signed(s.reserves[seat], MOST)
        for seat in self._seats:
            row.signed(faiths[seat], MOST)
        for seat in self._seats:
            row.signed(s.modifiers[seat], MOST)
        for seat in self._seats:
            row.number(len(s.hands[seat].cards))
        for seat in self._seats:
            row.number(len(s.hands[seat].deck))
        for seat in self._seats:
            row.number(s.non_entities[seat])

    def _count(self, row: Row, start: i64, card: int, by: i64) -> None:
        """Cards that come into this part, or leave it, cease to count as unseen or begin to."""
        number: i64 = self._seated.cards[card]
        row.add(start + number, by)
        row.add(self._unseen + number, -by)
        if start == self._hand:
            row.add(self._hand_types + self._seated.catalogue.types[number], by)

    def _replace(self, row: Row, start: i64, before: Cards, now: Cards) -> None:
        """It is quickest if both are sorted, or if one goes on where the other ends."""
        old: i64 = 0
        new: i64 = 0
        while old < len(before) and new < len(now):
            gone, come = before[old], now[new]
            if gone < come:
                self._count(row, start, gone, -1)
                old += 1
            elif come < gone:
                self._count(row, start, come, 1)
                new += 1
            else:
                old, new = old + 1, new + 1
        for place in range(old, len(before)):
            self._count(row, start, before[place], -1)
        for place in range(new, len(now)):
            self._count(row, start, now[place], 1)

    def _table(self, row: Row, s: GodsState) -> None:
        pieces, table = self._pieces, s.table
        while len(pieces) > len(table):
            self._piece(row, pieces.pop(), -1)
        for place, piece in enumerate(table):
            if place == len(pieces):
                self._piece(row, piece, 1)
                pieces.append(piece)
            elif piece is not pieces[place]:
                self._piece(row, pieces[place], -1)
                self._piece(row, piece, 1)
                pieces[place] = piece

    def _piece(self, row: Row, piece: Piece, by: i64) -> None:
        if piece.card == HIDDEN or piece.token is not None:
            return
        seated = self._seated
        if piece.status == IN_PLAY:
            self._count(row, self._in_play, piece.card, by)
            if piece.role == ACCESSORY:
                wearer = len(seated.catalogue.accessory_names) * seated.rows[piece.host]
                row.add(self._worn + wearer + seated.accessory(piece), by, 1)
        elif piece.status == GONE:
            self._count(row, self._at["gone"], piece.card, by)
        elif piece.status != RETURNED:
            row.add(self._unseen + seated.cards[piece.card], -by)

    def _open_cards(self, row: Row, s: GodsState) -> None:
        cards = self._seated.cards
        for seat, pile in enumerate(s.discards):
            if pile is not self._piles[seat]:
                self._replace(row, self._discards, self._piles[seat], pile)
                self._piles[seat] = pile
        if s.used or self._used:
            used = [cards[s.table[place].card] for place, _ in s.used]
            if used != self._used:
                _recount(row, self._at["used"], self._used, used)
                self._used = used
        if s.returned or self._returned:
            returned = [cards[card] for card in s.returned]
            if returned != self._returned:
                _recount(row, self._at["returned"], self._returned, returned)
                self._returned = returned

    def _secrets(self, row: Row, s: GodsState) -> None:
        """Of a rival's `Hand` it reads only its own glimpse. The last is a spectator's."""
        for seat, hand in enumerate(s.hands):
            face_down = HIDDEN
            known: Cards = ()
            if seat == self._seat:
                held, face_down = tuple(hand.cards), hand.face_down
                self._replace(row, self._hand, self._held, held)
                self._held = held
            elif hand.glimpses:
                glimpse = hand.glimpses[self._seat]
                known = glimpse.held
                if len(glimpse.suspects) == 1:
                    face_down = glimpse.suspects[0]
            if known is not self._known[seat]:
                self._replace(row, self._at["known"], self._known[seat], known)
                self._known[seat] = known
            if face_down != self._face_down[seat]:
                self._hidden_entity(row, seat, self._face_down[seat], -1)
                self._hidden_entity(row, seat, face_down, 1)
                self._face_down[seat] = face_down

    def _hidden_entity(self, row: Row, seat: int, card: int, by: i64) -> None:
        """A rival's counts as seen only while it is among the `known`."""
        if card == HIDDEN:
            return
        if seat == self._seat:
            self._count(row, self._at["face_down"], card, by)
        else:
            row.add(self._at["face_down"] + self._seated.cards[card], by)


def _recount(row: Row, start: int, before: list[int], now: list[int]) -> None:
    for card in before:
        row.add(start + card, -1, MOST)
    for card in now:
        row.add(start + card, 1, MOST)
