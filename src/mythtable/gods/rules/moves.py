"""Moves, chance outcomes and their text. They name cards and seats, so each seating of decks has its own."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, Literal

from mypy_extensions import mypyc_attr

from mythtable.core.errors import BadDeck
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.core.move import Move, as_typed
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.deck import Deck
from mythtable.gods.cards.terms import ENTITY
from mythtable.gods.rules.piece import Piece

NOTHING: Final = -1

MoveKind = Literal[
    "place", "pray", "equip", "cast", "use", "end",  # in a player's own turn
    "keep", "mulligan", "accept", "decline", "choose", "discard", "fetch", "pass",  # to a question
    "option", "number", "pick",
    "first", "roll", "draw", "flip",  # by chance, which also discards, chooses and picks
]  # fmt: skip


@mypyc_attr(acyclic=True)
class GodsMove(Move):
    """`card` is in a hand or pile. `source` and `target` are places on the table, and `seat` a chosen player."""

    kind: MoveKind

    def __init__(
        self,
        kind: MoveKind,
        text: str = "",
        card: int = NOTHING,
        card_name: str = "",
        source: int = NOTHING,
        ability: int = NOTHING,
        seat: int = NOTHING,
        target: int = NOTHING,
        number: int = NOTHING,
    ) -> None:
        super().__init__(kind, text or kind)
        self.card = card
        self.card_name = card_name
        self.source = source
        self.ability = ability
        self.seat = seat
        self.target = target
        self.number = number  # that is named, or of an option

    def to_dict(self) -> Data:
        data = super().to_dict()
        if self.card_name:
            data["card"] = self.card_name
        parts = {"source": self.source, "ability": self.ability, "seat": self.seat, "target": self.target}
        parts["number"] = self.number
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
FLIPS: Final = (GodsMove("flip", "flip tails", number=0), GodsMove("flip", "flip heads", number=1))
NUMBERS: Final = tuple(GodsMove("number", f"number {number}", number=number) for number in range(100))
OPTIONS: Final = tuple(GodsMove("option", f"option {number}", number=number) for number in range(100))  # from 1


@lru_cache(maxsize=512)
def by_lot(place: int) -> GodsMove:
    """Chance picks a card by its place in a row."""
    return GodsMove("pick", f"pick {place + 1}", number=place)


class ByCard:
    """The moves of one kind that differ only in their card, made when first needed."""

    def __init__(self, kind: MoveKind, cards: tuple[Card, ...], seat: int = NOTHING, seat_name: str = "") -> None:
        self._kind: Final = kind
        self._cards: Final = cards
        self._seat: Final = seat
        self._seat_name: Final = seat_name
        self.made: Final[list[GodsMove | None]] = [None] * len(cards)  # the busiest loops look here, and save a call

    def __getitem__(self, card: int) -> GodsMove:
        move = self.made[card]
        if move is None:
            move = self.made[card] = _card_move(self._kind, card, self._cards[card].name, self._seat, self._seat_name)
        return move

    def of_each(self, cards: list[int]) -> list[GodsMove]:
        """One for each different card of a sorted pile."""
        moves, made, last = [], self.made, -2  # not even HIDDEN
        for card in cards:
            if card != last:
                moves.append(made[card] or self[card])
                last = card
        return moves


@lru_cache(maxsize=1 << 15)
def _card_move(kind: MoveKind, card: int, name: str, seat: int, seat_name: str) -> GodsMove:
    return GodsMove(kind, f"{kind} {name}{f' on {seat_name}' if seat_name else ''}", card, name, seat=seat)


class Notation:
    """Makes each move once."""

    def __init__(self, seat_names: tuple[str, ...], cards: tuple[Card, ...]) -> None:
        self._seat_names = seat_names
        self._cards = cards
        self.place = ByCard("place", cards)
        self.cast = ByCard("cast", cards)
        self.equip = tuple(ByCard("equip", cards, seat, name) for seat, name in enumerate(seat_names))
        self.cast_on = tuple(ByCard("cast", cards, seat, name) for seat, name in enumerate(seat_names))
        self.discard = ByCard("discard", cards)
        self.fetch = ByCard("fetch", cards)
        self.pick = ByCard("pick", cards)
        self.draw = ByCard("draw", cards)
        self.firsts = tuple(GodsMove("first", f"first {name}", seat=seat) for seat, name in enumerate(seat_names))
        self._made: dict[tuple[MoveKind, int, int, int, int], GodsMove] = {}

    def label(self, piece: Piece) -> str:
        """A card on the table. Its owner's later copies are #2, #3 and so on."""
        if piece.token is not None:
            return self._cards[piece.card].name + (f" (copy {piece.copy})" if piece.copy > 1 else " (copy)")
        return self._cards[piece.card].name + (f" #{piece.copy}" if piece.copy > 1 else "")

    def full_label(self, piece: Piece) -> str:
        return f"{self._seat_names[piece.owner]}'s {self.label(piece)}"

    def aimed(
        self,
        kind: MoveKind,
        table: list[Piece],
        card: int,
        seat: int,
        target: int,
        source: int = NOTHING,
        ability: int = NOTHING,
        borrowed: bool = False,
    ) -> GodsMove:
        """A cast, use or choose, with what it is aimed at. An ability is `borrowed` if its card is another player's."""
        if kind == "cast" and target == NOTHING:
            return self.cast[card] if seat == NOTHING else self.cast_on[seat][card]
        # A place on the table holds another card each round, and the text names the card.
        aim = seat if target == NOTHING else _identity(table, target)
        key = (
            kind,
            card,
            aim,
            NOTHING if source == NOTHING else _identity(table, source) << 1 | int(borrowed),
            ability,
        )
        move = self._made.get(key)
        if move is None:
            name = self._cards[card].name if card != NOTHING else ""
            words = [kind, name if source == NOTHING else (self.full_label if borrowed else self.label)(table[source])]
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


def _identity(table: list[Piece], place: int) -> int:
    """One number, above any seat's, for all that a move tells of a card on the table."""
    piece = table[place]
    marks = int(piece.role == ENTITY) if piece.token is None else 2 + piece.owner
    return (((place + 1) << 12 | piece.card) << 16 | piece.copy) << 3 | marks


def refuse_clashes(deck: Deck, seat_names: Sequence[str]) -> None:
    """Two different moves must never read alike, as "Fire" on Greek and a card "Fire on Greek" would."""
    for longer, shorter, rest in _extended_names(deck):
        if not rest or rest.startswith((" #", " (1)", " (2)", *(f" on {as_typed(seat)}" for seat in seat_names))):
            names = {"longer": longer, "shorter": shorter}
            fault = tr("A move with '{longer}' could be read as one with '{shorter}'. Rename one of them.", **names)
            raise BadDeck(fault)


@lru_cache(maxsize=64)
def _extended_names(deck: Deck) -> list[tuple[str, str, str]]:
    """Each card whose name starts with another's, that other, and the rest of the name."""
    names = [(card.name, as_typed(card.name)) for card in deck.cards]
    return [
        (a, b, typed[len(start) :]) for a, typed in names for b, start in names if a != b and typed.startswith(start)
    ]
