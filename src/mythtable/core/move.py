"""A move, and what a player is told about it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mypy_extensions import mypyc_attr

from mythtable.core.io.json_fields import Data
from mythtable.core.words import fold


@mypyc_attr(serializable=True, acyclic=True)
class Move:
    """A whole decision, or an outcome of chance. Moves with the same text are equal, and they hash and pickle.

    A game of your own makes its moves with `Move(kind, text)`.

    >>> move = mythtable.new_game("delphi", seed=1).moves()[6]
    >>> move.kind, str(move)
    ('sail', 'sail pink>red G9')
    """

    def __init__(self, kind: str, text: str) -> None:
        self.kind = kind
        """What sort of move it is, such as `"sail"`."""
        self.text = text
        """What a person types for it, which `str(move)` gives too."""

    def to_dict(self) -> Data:
        """Return the move's text, kind and parts as JSON data. Any other field that a game gives a move is internal.

        >>> mythtable.new_game("gods", seed=1).moves()[0].to_dict()
        {'text': 'keep', 'kind': 'keep'}
        """
        return {"text": self.text, "kind": self.kind}

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


def as_typed(text: str) -> str:
    """A move's text, reduced to what must match when a person types it."""
    return fold(text).replace(" >", ">").replace("> ", ">").replace(": ", ":")


def find_typed(text: str, moves: Iterable[Move]) -> Move | None:
    """The move that a person means by this text, if it is one of these."""
    typed = as_typed(text)
    return next((move for move in moves if as_typed(move.text) == typed), None)


@mypyc_attr(acyclic=True)
class Explanation:
    """A legal move in a player's words. Moves with the same `aim` do the same, and are paid for in other ways.

    A server makes hundreds for one decision, and compiled, a plain class is much quicker to make than a `NamedTuple`.
    """

    def __init__(
        self,
        group: str,
        aim: str,
        meaning: str = "",
        way: str = "",
        price: int = 0,
        interest: int = 1,
        roundabout: bool = False,
        caution: str = "",
    ) -> None:
        self.group = group
        self.aim = aim
        self.meaning = meaning
        self.way = way
        self.price = price
        self.interest = interest  # ranks it, with its price, in its group; at 0 it is one of many, to be listed briefly
        self.roundabout = roundabout  # at one price, a plainer way comes first
        self.caution = caution  # a question to ask first, if the move wastes something

    def with_move(self, move: Move) -> Data:
        """Both together, as JSON data."""
        return {
            "group": self.group,
            "aim": self.aim,
            "meaning": self.meaning,
            "way": self.way,
            "price": self.price,
            "interest": self.interest,
            "roundabout": self.roundabout,
            "caution": self.caution,
            **move.to_dict(),
        }


Answers = Mapping[str, Sequence[str]]  # what a seat has chosen ahead of time, by the key of each question


class ComingQuestion(NamedTuple):
    """One that a waiting player can answer. Its key names the situation too, so an answer lapses when that changes."""

    key: str
    text: str
    choices: Mapping[str, str]  # each with its words
    ranked: bool = False  # it takes several choices, the most wanted first


class Answered(NamedTuple):
    """What a seat's answers make of the open question."""

    move: Move | None  # None if the person wants to be asked, whatever their standing order
    left: Answers


@dataclass(frozen=True)
class Reason:
    """What the coach says of a move."""

    deed: str  # "Load the blue offering"; the same however it is paid for
    way: str  # "red die as blue, 3 favor"
    why: str  # "It loads the blue offering, 2 spaces from its temple."
    plan: tuple[tuple[Move, str], ...]  # the moves that are meant to follow, each with its deed
