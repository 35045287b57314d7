"""What a seat knows of a Battle of the Gods, as one array with the parts that `labels.py` lists."""

from __future__ import annotations

from typing import Final, cast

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
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.piece import GONE, HIDDEN, IN_PLAY, RETURNED
from mythtable.gods.rules.state import BATTLE, PHASES, GodsState

_PROMPTS: Final[dict[str, int]] = {prompt: number for number, prompt in enumerate(PROMPTS)}
_NO_BASE: Final = memoryview(b"").cast("f")


class GodsObserver(Observer):
    """The parts up to `decks` are a `Row`, in their order. The rest are mostly 0, and set one by one."""

    def __init__(self, layout: Layout, numbering: Numbering, seated: Seating, seat: int | None) -> None:
        at: dict[str, int] = layout.starts
        self._at = at
        self._prompts: int = layout.shapes["prompt"][0]
        self._numbering = numbering
        self._seated = seated
        self._seat = -1 if seat is None else seat
        self._seats = seated.clockwise
        self._hand, self._unseen, self._in_play = at["hand"], at["unseen"], at["in_play"]
        # All that follows from the decks and these piles, which few moves change.
        self._base = _NO_BASE
        self._discards: list[tuple[int, ...]] = []
        self._held: list[int] = []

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
        s, row = cast(GodsState, state), Row()
        frame = effects.asking(s) if s.queue and s.to_move >= 0 else ()
        faiths = faith.faiths(s) if s.phase >= BATTLE else [0] * s.setup.players
        if self._base is _NO_BASE:
            self._begin(len(out))
        self._renew_base(s)
        self._course(row, s, faiths)
        self._marks(row, s, frame[3] if frame else -1)
        self._players(row, s, faiths)
        head = memoryview(row.packed()).cast("f")
        out[:] = self._base
        out[: len(head)] = head
        self._table(out, s)
        self._secrets(out, s)
        if frame:
            self._count(out, self._at["asking"], s.table[frame[0]].card)
            chosen = effects.chosen_card(s, frame)
            if chosen is not None and chosen.role == ACCESSORY:
                out[self._at["chosen_accessory"] + self._seated.accessory(chosen)] = 1.0
        if self._seated.catalogue.eventful:
            effects.write(out, self._at, self._seated, s, self._seat)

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
        types = [0] * len(TYPES)
        for card in self._held:
            types[catalogue.types[self._seated.cards[card]]] += 1
        for count in types:
            row.number(count)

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

    def _mark(self, row: Row, seats: int) -> None:
        first, count = self._seats[0], len(self._seats)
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

    def _count(self, out: memoryview[float], start: int, card: int, by: float = 1.0) -> None:
        out[start + self._seated.cards[card]] += by

    def _begin(self, size: int) -> None:
        """Not sooner, since many an observer only numbers some moves."""
        seated, self._base = self._seated, memoryview(bytearray(4 * size)).cast("f")
        self._discards = [()] * len(seated.rows)
        for seat, row in enumerate(seated.rows):
            self._base[self._at["decks"] + len(seated.catalogue.deck_names) * row + seated.entries[seat]] = 1.0
        for card in seated.cards:
            self._base[self._unseen + card] = seated.catalogue.copies[card]

    def _renew_base(self, s: GodsState) -> None:
        for seat, pile in enumerate(s.discards):
            if pile is not self._discards[seat]:
                self._replace(self._at["discards"], list(self._discards[seat]), list(pile))
                self._discards[seat] = pile
        if self._seat >= 0 and s.hands[self._seat].cards != self._held:
            before, self._held = self._held, s.hands[self._seat].cards.copy()
            self._replace(self._hand, before, self._held)

    def _replace(self, start: int, before: list[int], now: list[int]) -> None:
        """Cards that leave a pile, or come into it, count as unseen or cease to. It is quickest if both are sorted."""
        old, new = 0, 0
        while old < len(before) or new < len(now):
            if new == len(now) or (old < len(before) and before[old] < now[new]):
                self._count(self._base, start, before[old], -1.0)
                self._count(self._base, self._unseen, before[old])
                old += 1
            elif old == len(before) or now[new] < before[old]:
                self._count(self._base, start, now[new])
                self._count(self._base, self._unseen, now[new], -1.0)
                new += 1
            else:
                old, new = old + 1, new + 1

    def _table(self, out: memoryview[float], s: GodsState) -> None:
        seated = self._seated
        for piece in s.table:
            if piece.card == HIDDEN or piece.token is not None or piece.status == RETURNED:
                continue
            self._count(out, self._unseen, piece.card, -1.0)
            if piece.status == IN_PLAY:
                self._count(out, self._in_play, piece.card)
                if piece.role == ACCESSORY:
                    row = len(seated.catalogue.accessory_names) * seated.rows[piece.host]
                    out[self._at["worn"] + row + seated.accessory(piece)] = 1.0
            elif piece.status == GONE:
                self._count(out, self._at["gone"], piece.card)
        for place, _ in s.used:
            index = self._at["used"] + seated.cards[s.table[place].card]
            out[index] = min(out[index] + 1.0, float(MOST))
        for card in s.returned:
            self._count(out, self._at["returned"], card)

    def _secrets(self, out: memoryview[float], s: GodsState) -> None:
        """Of a rival's `Hand` it reads only its own glimpse. The last is a spectator's."""
        for seat, hand in enumerate(s.hands):
            if seat == self._seat:
                if hand.face_down != HIDDEN:
                    self._count(out, self._at["face_down"], hand.face_down)
                    self._count(out, self._unseen, hand.face_down, -1.0)
            elif hand.glimpses:
                glimpse = hand.glimpses[self._seat]
                if len(glimpse.suspects) == 1:
                    self._count(out, self._at["face_down"], glimpse.suspects[0])
                for card in glimpse.held:
                    self._count(out, self._at["known"], card)
                    self._count(out, self._unseen, card, -1.0)
