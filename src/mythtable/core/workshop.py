"""What the commands and the server may do with decks, without knowing the game that plays them."""

from abc import ABC, abstractmethod

from mythtable.core.files import FilePath
from mythtable.core.reading import Data


class Workshop(ABC):
    """Decks come and go as the plain data that a game's options take. A bad one raises BadDeck."""

    game: str
    built_in: tuple[str, ...]

    @abstractmethod
    def starter(self) -> Data:
        """A small deck that shows how cards are written."""

    @abstractmethod
    def open(self, deck: FilePath | Data) -> Data:
        """A built-in deck by its name, a sheet by its path, or a deck as data, checked."""

    @abstractmethod
    def read(self, name: str, raw: bytes) -> Data:
        """The deck in the bytes of a file of this name."""

    @abstractmethod
    def write(self, deck: Data, name: str) -> bytes:
        """The deck as the kind of sheet that a file of this name holds."""
