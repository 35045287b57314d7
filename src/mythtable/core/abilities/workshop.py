"""What the commands and the server may do with decks, without knowing the game that plays them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence

from mythtable.core.abilities.balance_games import Bench
from mythtable.core.abilities.card_numbers import CardNumber
from mythtable.core.abilities.print_order import PrintOrder
from mythtable.core.io.files import FilePath
from mythtable.core.io.json_fields import Data

Pictures = Mapping[str, bytes]  # by id, as `core.io.pictures.prepared` makes them


class Workshop(ABC):
    """Decks come and go as the plain data that a game's options take. A bad one raises BadDeck."""

    game: str
    option: str  # of that game, which takes a deck for each seat
    built_in: tuple[str, ...]
    card_types: dict[str, str]  # the word for each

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
        """A checked deck as `shared`, and without the cards that its designer has parked, by giving them 0 copies."""

    @abstractmethod
    def shared(self, deck: Data) -> Data:
        """A checked deck without what is for its designer alone: their own columns, and their files' names."""

    @abstractmethod
    def illustrate(self, deck: Data, source: FilePath | bytes, keep: Callable[[bytes], str]) -> tuple[Data, str]:
        """A deck or draft with the ids of the pictures that it names, and sentences about any that are left out.

        `source` is the file that it was read from. `keep` takes a picture's file, and gives its id or raises BadDeck.
        """

    @abstractmethod
    def pasted(self, text: str, first: str, columns: Sequence[str] | None) -> Data:
        """Cells copied from a spreadsheet: the `columns` that they seem to be, their `headings`, and their `rows`.

        `first` is the column into which they were pasted. If `columns` are given, they are not guessed.
        """

    @abstractmethod
    def read(self, name: str, raw: bytes) -> Data:
        """The deck in the bytes of a file of this name, with `skipped` as for `check`."""

    @abstractmethod
    def read_draft(self, name: str, raw: bytes) -> Data:
        """For an editor: the `draft`, with every cell as text and its mistakes left in, and what was `skipped`."""

    @abstractmethod
    def check(self, deck: str, keep: Callable[[bytes], str]) -> Data:
        """As `open` and `illustrate`. What is not used is named by `skipped`, or else by a note on the BadDeck."""

    @abstractmethod
    def complete(self, text: str, tags: Sequence[str], card_type: str = "") -> list[Data]:
        """What can come next on a card of this type, or of any, in a deck whose cards have these tags."""

    @abstractmethod
    def readings(self, deck: Data, places: Sequence[int]) -> list[list[Data]]:
        """What the cards at these places do, in plain words: lines of `text` with a `depth`, or none for a mistake."""

    @abstractmethod
    def faces(self, deck: Data) -> list[Data | None]:
        """Each card's `name`, `tags`, `flavor` and `lines` of text, to be worded for a reader. None for a mistake."""

    @abstractmethod
    def number(self, column: str, cell: str) -> int | None:
        """What a deck would take a cell of `faith` or `copies` for, or None if it holds no such number."""

    @abstractmethod
    def reference(self) -> Data:
        """What an editor shows beside the cards: decks to start from, keywords, examples and limits."""

    @abstractmethod
    def write(self, deck: Data, name: str, pictures: Pictures | None = None) -> bytes:
        """The deck, with any mistakes, as the kind of file that has this name. Only a zip holds the pictures."""

    @abstractmethod
    def printed(self, deck: Data, order: PrintOrder, pictures: Pictures) -> Iterator[tuple[str, bytes]]:
        """The name and the content of each file that the order asks for. A PDF is one file."""

    @abstractmethod
    def bench(self, decks: Sequence[Data]) -> Bench:
        """The decks, ready to be measured against each other."""

    @abstractmethod
    def numbers(self, deck: Data) -> list[CardNumber]:
        """Every number on the cards in play."""

    @abstractmethod
    def renumbered(self, deck: Data, values: Mapping[CardNumber, int]) -> Data:
        """The deck with these values for some of its numbers, and nothing else changed. It is not checked."""
