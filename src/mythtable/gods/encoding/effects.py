"""The further parts of an observation, for decks with counters, lasting effects, events or traced cards.

If any card that can be dealt says more than plain effects, these parts follow the others. One with an empty axis is
left out. `pieces` lists each copy of each card, and a token is a lasting effect or a copy of a card's abilities.

- `tied_last`, `won_last` and `lost_last` tell of the last round, and `next_first` of the next. `losses` is the part of
  each modifier that lowered Faith.
- `round_events` and `turn_events` count, for each player, the events that some card counts.
- `lasting`, `next_round` and `copied` count each player's tokens by their cards. `token_cards` gives the card, counted
  from 1, of each token that has an Active ability.
- `counters` counts those on each piece, and `entities` marks the pieces that are in play as Entities.
- `used_in_turn` and `used_in_game` count the uses of abilities with such a limit. `strayed` counts the cards that were
  played this round, came back to a hand, and left it again.
- `top` and `bottom` give the place, from 1, of a card's nearest known copy at that end of its deck. `top_size` and
  `bottom_size` count the cards with a settled place, known or not. `marked` counts "those cards" in a hand.
- `ability` and `instruction` say how far the card that is `asking` has got. `amount`, `roll`, `heads`, `chosen_players`
  and `chosen_card` are what it remembers.
- `on_offer` counts the cards to pick from, or the one to be played, and `to_pick` how many are still to go.

The actions gain the parts `option`, `number` and `pick` if a card can ask for them. `choose` and `use` gain whatever
else a card can aim at, the rivals' abilities that others may use, and the abilities of tokens.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final

from mythtable.core.abilities.encoding import Part
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.encoding.catalogue import Catalogue, Seating, usable_tokens
from mythtable.gods.encoding.labels import MOST
from mythtable.gods.rules.abilities import sending
from mythtable.gods.rules.events.tokens import MOST_TOKENS
from mythtable.gods.rules.hand import Slot
from mythtable.gods.rules.piece import COPY, HIDDEN, IN_PLAY, LASTING, NEXT_ROUND, Piece
from mythtable.gods.rules.running.run import Frame, run_of
from mythtable.gods.rules.state import GodsState

_WITH_A_FRAME: Final = {
    *("ability", "may", "choose", "choose-card", "choose-option", "choose-number"),
    *("fetch-from-deck", "fetch-from-discards"),
}
_TOKENS: Final[dict[str, str]] = {LASTING: "lasting", NEXT_ROUND: "next_round", COPY: "copied"}


def labels_for(catalogue: Catalogue) -> dict[str, Sequence[str]]:
    return {
        "pieces": catalogue.piece_names,
        "counters": catalogue.counters,
        "events": catalogue.events,
        "tokens": [f"token {rank}" for rank in range(MOST_TOKENS if catalogue.usable_faces else 0)],
    }


def parts_for(catalogue: Catalogue) -> list[Part]:
    size = catalogue.largest
    parts = [
        Part("tied_last"),
        *[Part(name, ("players",)) for name in ("won_last", "lost_last", "next_first", "chosen_players")],
        Part("losses", ("players",), MOST, -MOST),
        *[Part(name, ("players", "events"), MOST) for name in ("round_events", "turn_events")],
        *[Part(name, ("players", "cards"), MOST) for name in _TOKENS.values()],
        Part("token_cards", ("tokens",), len(catalogue.cards)),
        Part("counters", ("counters", "pieces"), MOST),
        *[Part(name, ("pieces",)) for name in ("entities", "chosen_card")],
        *[Part(name, ("cards",), MOST) for name in ("used_in_turn", "used_in_game")],
        *[Part(name, ("cards",), size) for name in ("strayed", "top", "bottom", "marked", "on_offer")],
        *[Part(name, ("players",), size) for name in ("top_size", "bottom_size")],
        *[Part(name, high=MOST) for name in ("ability", "instruction", "amount", "roll", "to_pick")],
        Part("heads"),
    ]
    labels = labels_for(catalogue)
    return [part for part in parts if all(labels.get(axis, True) for axis in part.axes)]


def asking(s: GodsState) -> Frame:
    """That of the ability which is being resolved, if any is."""
    for kind, _, numbers in reversed(s.queue):
        if kind in _WITH_A_FRAME:
            return numbers
    return ()


def chosen_card(s: GodsState, frame: Frame) -> Piece | None:
    piece = s.table[frame[4]] if frame[4] >= 0 else None
    return piece if piece is not None and piece.card != HIDDEN and piece.token is None else None


class _Writer:
    def __init__(self, out: memoryview[float], at: dict[str, int], seated: Seating) -> None:
        self._out, self._at, self.seated = out, at, seated

    def put(self, part: str, index: int, value: int) -> None:
        self._out[self._at[part] + index] = value

    def add(self, part: str, index: int, value: int = 1) -> None:
        index += self._at[part]
        self._out[index] = max(-MOST, min(self._out[index] + value, MOST))

    def seats(self, part: str, mask: int) -> None:
        for seat, row in enumerate(self.seated.rows):
            self.add(part, row, mask >> seat & 1)

    def cards(self, part: str, cards: Iterable[int]) -> None:
        for card in cards:
            self.add(part, self.seated.cards[card])


def write(out: memoryview[float], at: dict[str, int], seated: Seating, s: GodsState, seat: int) -> None:
    """The seat -1 is a spectator."""
    writer = _Writer(out, at, seated)
    _past(writer, s)
    _table(writer, s)
    _traced(writer, s, 1 << (seat if seat >= 0 else s.setup.players))
    if s.to_move >= 0:
        _question(writer, s, seat)


def _past(writer: _Writer, s: GodsState) -> None:
    rows, events = writer.seated.rows, writer.seated.catalogue.events
    writer.add("tied_last", 0, int(s.tied_last))
    writer.seats("won_last", s.won_last)
    writer.seats("lost_last", s.lost_last)
    writer.seats("next_first", 1 << s.next_first if s.next_first >= 0 else 0)
    for seat, row in enumerate(rows):
        writer.add("losses", row, s.losses[seat])
    for number, event in enumerate(s.history):
        if event.who >= 0 and event.kind in events:
            index = rows[event.who] * len(events) + events.index(event.kind)
            writer.add("round_events", index)
            writer.add("turn_events", index, int(number >= s.turn_began))
    writer.cards("used_in_turn", [s.table[place].card for place, _ in s.used_in_turn])
    writer.cards("used_in_game", [use[1] for use in s.used_in_game])
    writer.cards("strayed", s.strayed)


def _table(writer: _Writer, s: GodsState) -> None:
    seated, catalogue = writer.seated, writer.seated.catalogue
    for piece in s.table:
        if piece.token is not None and piece.status in _TOKENS:
            writer.add(
                _TOKENS[piece.status], seated.rows[piece.owner] * len(catalogue.cards) + seated.cards[piece.card]
            )
        elif piece.status == IN_PLAY and piece.card != HIDDEN:
            writer.add("entities", seated.piece(piece), int(piece.role == ENTITY))
            for name, count in piece.counters:
                writer.add(
                    "counters", catalogue.counters.index(name) * len(catalogue.pieces) + seated.piece(piece), count
                )
    for rank, place in enumerate(usable_tokens(s.table)):
        writer.put("token_cards", rank, seated.cards[s.table[place].card] + 1)


def _traced(writer: _Writer, s: GodsState, observer: int) -> None:
    """All see how many cards have a settled place, but only those in `seen` or `witnesses` see which."""
    for seat, hand in enumerate(s.hands):
        traced = hand.traced
        if traced is not None:
            _deck_end(writer, "top", seat, traced.top, observer)
            _deck_end(writer, "bottom", seat, traced.bottom, observer)
            if traced.witnesses & observer:
                writer.cards("marked", traced.marked)


def _deck_end(writer: _Writer, end: str, seat: int, slots: tuple[Slot, ...], observer: int) -> None:
    """A card's value is the place of its nearest known copy, from 1."""
    writer.put(f"{end}_size", writer.seated.rows[seat], len(slots))
    for depth in range(len(slots), 0, -1):
        if slots[depth - 1].seen & observer:
            writer.put(end, writer.seated.cards[slots[depth - 1].card], depth)


def _question(writer: _Writer, s: GodsState, seat: int) -> None:
    if frame := asking(s):
        run = run_of(frame)
        writer.add("ability", 0, run.ability)
        writer.add("instruction", 0, run.at)
        writer.add("amount", 0, max(0, run.many))
        writer.add("roll", 0, run.roll)
        writer.add("heads", 0, int(run.heads > 0))
        writer.seats("chosen_players", run.those)
        chosen = chosen_card(s, frame)
        if chosen is not None:
            writer.add("chosen_card", writer.seated.piece(chosen))
    if s.queue and s.queue[-1][0] == "play":
        writer.cards("on_offer", s.queue[-1][2][:1])
    elif s.queue and s.queue[-1][0] == "pick":
        writer.add("to_pick", 0, sending.sending_of(s.queue[-1][2]).number)
        if seat == s.to_move:
            writer.cards("on_offer", [spot.card for spot in sending.on_offer(s)])
