"""What the commands and the server may do with decks, without knowing the game that plays them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from mythtable.core.abilities.balance_games import Bench
from mythtable.core.io.files import FilePath
from mythtable.core.io.json_fields import Data


class Workshop(ABC):
    """Decks come and go as the plain data that a game's options take. A bad one raises BadDeck."""

    game: str
    option: str  # of that game, which takes a deck for each seat
    built_in: tuple[str, ...]
    card_types: dict[str, str]  # the word for each
    papers = ("a4", "letter")

    @abstractmethod
    def starter(self) -> Data:
        """A small deck that shows how cards are written."""

    @abstractmethod
    def open(self, deck: FilePath | Data, kept: bool = False) -> Data:
        """A built-in deck by its name, a sheet by its path, or a deck as data, checked.

        Data that was `kept` is refused only if it cannot be played.
        """

    @abstractmethod
    def in_play(self, deck: Data) -> Data:
        """A checked deck without the cards that its designer has parked, by giving them 0 copies."""

    @abstractmethod
    def read(self, name: str, raw: bytes) -> Data:
        """The deck in the bytes of a file of this name, with `skipped` as for `check`."""

    @abstractmethod
    def read_draft(self, name: str, raw: bytes) -> Data:
        """For an editor: the `draft`, with every cell as text and its mistakes left in, and what was `skipped`."""

    @abstractmethod
    def check(self, deck: str) -> Data:
        """As `open`. If parts of a sheet are not read, `skipped` names them, or else a note on the BadDeck does."""

    @abstractmethod
    def complete(self, text: str, tags: Sequence[str], card_type: str = "") -> list[Data]:
        """What can come next on a card of this type, or of any, in a deck whose cards have these tags."""

    @abstractmethod
    def number(self, column: str, cell: str) -> int | None:
        """What a deck would take a cell of `faith` or `copies` for, or None if it holds no such number."""

    @abstractmethod
    def reference(self) -> Data:
        """What an editor shows beside the cards: decks to start from, keywords, examples and limits."""

    @abstractmethod
    def write(self, deck: Data, name: str) -> bytes:
        """The deck as the kind of sheet that a file of this name holds. It may have mistakes."""

    @abstractmethod
    def pdf(self, deck: Data, paper: str, backs: bool = True) -> bytes:
        """Every copy of every card, to print on one of `papers` and cut out."""

    @abstractmethod
    def bench(self, decks: Sequence[Data]) -> Bench:
        """The decks, ready to be measured against each other."""
