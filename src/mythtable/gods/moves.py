"""Moves, chance outcomes and their text. They name cards and seats, so each game has its own."""

from collections.abc import Sequence
from typing import Final

from mythtable.core.errors import BadDeck
from mythtable.core.move import Move, as_typed
from mythtable.core.reading import Data
from mythtable.gods.cards import Card
from mythtable.gods.piece import Piece

NOTHING: Final = -1


class GodsMove(Move):
    """`card` is in a hand or pile. `source` and `target` are places on the table, and `seat` a chosen player."""

    __slots__ = ("ability", "card", "card_name", "seat", "source", "target")

    def __init__(
        self,
        kind: str,
        text: str = "",
        card: int = NOTHING,
        card_name: str = "",
        source: int = NOTHING,
        ability: int = NOTHING,
        seat: int = NOTHING,
        target: int = NOTHING,
    ) -> None:
        super().__init__(kind, text or kind)
        self.card = card
        self.card_name = card_name
        self.source = source
        self.ability = ability
        self.seat = seat
        self.target = target

    def to_dict(self) -> Data:
        data = super().to_dict()
        if self.card_name:
            data["card"] = self.card_name
        parts = {"source": self.source, "ability": self.ability, "seat": self.seat, "target": self.target}
        return data | {name: value for name, value in parts.items() if value != NOTHING}


KEEP: Final = GodsMove("keep")
MULLIGAN: Final = GodsMove("mulligan")
PRAY: Final = GodsMove("pray")
END: Final = GodsMove("end")
ACCEPT: Final = GodsMove("accept")
DECLINE: Final = GodsMove("decline")
PASS: Final = GodsMove("pass")
# A roll of the Follower die carries its number as its card.
ROLLS: Final = tuple(GodsMove("roll", f"roll {face}", face) for face in range(100))


class ByCard(dict[int, GodsMove]):
    """The moves of one kind that name only a card, made when first needed."""

    def __init__(self, kind: str, cards: Sequence[Card]) -> None:
        super().__init__()
        self.kind = kind
        self.cards = cards

    def __missing__(self, card: int) -> GodsMove:
        name = self.cards[card].name
        move = self[card] = GodsMove(self.kind, f"{self.kind} {name}", card, name)
        return move


class Notation:
    """Makes each move of one game once."""

    def __init__(self, seat_names: Sequence[str], cards: Sequence[Card], owners: Sequence[int]) -> None:
        self._seat_names = seat_names
        self._cards = cards
        self.place = ByCard("place", cards)
        self.cast = ByCard("cast", cards)
        self.discard = ByCard("discard", cards)
        self.fetch = ByCard("fetch", cards)
        self.draw = ByCard("draw", cards)
        self.firsts = tuple(GodsMove("first", f"first {name}", seat=seat) for seat, name in enumerate(seat_names))
        self._made: dict[tuple[object, ...], GodsMove] = {}
        self._refuse_clashes(owners)

    def label(self, piece: Piece) -> str:
        """A card on the table. Its owner's later copies are #2, #3 and so on."""
        return self._cards[piece.card].name + (f" #{piece.copy}" if piece.copy > 1 else "")

    def full_label(self, piece: Piece) -> str:
        return f"{self._seat_names[piece.owner]}'s {self.label(piece)}"

    def aimed(
        self,
        kind: str,
        table: Sequence[Piece],
        card: int,
        seat: int,
        target: int,
        source: int = NOTHING,
        ability: int = NOTHING,
    ) -> GodsMove:
        """A cast, equip, use or choose, with the seat or the card on the table that it is aimed at."""
        key = (
            *(kind, card, seat, target, source, ability),
            *(table[target].card * 1000 + table[target].copy if target != NOTHING else 0,),
            *((table[source].copy, table[source].role) if source != NOTHING else ()),
        )
        move = self._made.get(key)
        if move is None:
            name = self._cards[card].name if card != NOTHING else ""
            words = [kind, name if source == NOTHING else self.label(table[source])]
            if source != NOTHING and len(table[source].face.actives) > 1:
                words.append(f"({table[source].face.actives.index(ability) + 1})")
            if seat != NOTHING or target != NOTHING:
                words += [
                    "on" if name else "",
                    self._seat_names[seat] if seat != NOTHING else self.full_label(table[target]),
                ]
            text = " ".join(word for word in words if word)
            move = self._made[key] = GodsMove(kind, text, card, name, source, ability, seat, target)
        return move

    def _refuse_clashes(self, owners: Sequence[int]) -> None:
        """Two different moves must never read alike, as "Fire" on Greek and a card "Fire on Greek" would."""
        if not any(mark in card.name.lower() for card in self._cards for mark in (" on ", "#", "(", ">", ":")):
            return
        names = [as_typed(card.name) for card in self._cards]
        endings = (" #", " (1)", " (2)", *(f" on {as_typed(seat)}" for seat in self._seat_names))
        for card, name in enumerate(names):
            for other, shorter in enumerate(names):
                rest = name[len(shorter) :] if name.startswith(shorter) else "other"
                if card != other and owners[card] == owners[other] and (not rest or rest.startswith(endings)):
                    first, second = self._cards[card].name, self._cards[other].name
                    raise BadDeck(f"A move with '{first}' could be read as one with '{second}'. Rename one of them.")
