"""Decks, as the registry offers them to the commands and the server."""

from collections.abc import Sequence

from mythtable.core.abilities.balance_games import Bench
from mythtable.core.abilities.workshop import Workshop
from mythtable.core.errors import BadDeck
from mythtable.core.io.files import FilePath, name_of, read_bytes
from mythtable.core.io.json_fields import Data
from mythtable.core.words import fold, printable
from mythtable.gods.cards import deck as decks
from mythtable.gods.cards.parser import COMMON_TAGS
from mythtable.gods.cards.rows import LONGEST
from mythtable.gods.cards.sheets.reading import LARGEST_SHEET, read_sheet
from mythtable.gods.cards.sheets.writing import write_sheet
from mythtable.gods.rules import setup
from mythtable.gods.rules.moves import refuse_clashes
from mythtable.gods.text.legend import KEYWORDS
from mythtable.gods.text.nouns import TYPES
from mythtable.gods.workshop import drafts
from mythtable.gods.workshop.balance_games import GodsBench
from mythtable.gods.workshop.completion import complete
from mythtable.gods.workshop.examples import EXAMPLES


class GodsWorkshop(Workshop):
    game = "gods"
    option = "decks"
    built_in = setup.BUILT_IN
    card_types = TYPES

    def starter(self) -> Data:
        return decks.built_in("starter").to_dict()

    def open(self, deck: FilePath | Data, kept: bool = False) -> Data:
        if isinstance(deck, dict):
            return _playable(setup.open_deck(deck, kept))
        if isinstance(deck, str) and fold(deck) in self.built_in:
            return decks.built_in(fold(deck)).to_dict()
        return _playable(decks.from_file(deck))

    def in_play(self, deck: Data) -> Data:
        return deck | {"cards": [card for card in deck["cards"] if card["copies"]]}

    def read(self, name: str, raw: bytes) -> Data:
        source = printable(name)
        sheet = read_sheet(source, raw)
        try:
            deck = _playable(decks.from_sheet(source, sheet))
        except BadDeck as refusal:
            if sheet.skipped_note:
                refusal.add_note(sheet.skipped_note)
            raise
        return deck | {"skipped": sheet.skipped_note} if sheet.skipped_note else deck

    def read_draft(self, name: str, raw: bytes) -> Data:
        return drafts.read_draft(name, raw)

    def check(self, deck: str) -> Data:
        if fold(deck) in self.built_in:
            return self.open(deck)
        return self.read(name_of(deck, BadDeck), read_bytes(deck, LARGEST_SHEET, BadDeck))

    def complete(self, text: str, tags: Sequence[str], card_type: str = "") -> list[Data]:
        return complete(text, {*COMMON_TAGS, *tags}, card_type)

    def number(self, column: str, cell: str) -> int | None:
        return drafts.number_of(column, cell)

    def reference(self) -> Data:
        return {
            "starter": self.starter(),
            "built_in": [self.open(name) for name in self.built_in],
            "keywords": KEYWORDS,
            "examples": EXAMPLES,
            "topics": {topic: topic for topic in EXAMPLES},  # only a value is worded
            "tags": COMMON_TAGS,
            "longest": LONGEST,
            "sizes": [decks.FEWEST_CARDS, decks.MOST_CARDS],
        }

    def write(self, deck: Data, name: str) -> bytes:
        return write_sheet(drafts.cards_of(deck), name)

    def pdf(self, deck: Data, paper: str, backs: bool = True) -> bytes:
        from mythtable.gods.workshop.printing.pdf import deck_pdf  # its typesetter is large, and few runs need it

        return deck_pdf(setup.open_deck(deck), paper, backs)

    def bench(self, decks: Sequence[Data]) -> Bench:
        return GodsBench([setup.open_deck(deck) for deck in decks])


def _playable(deck: decks.Deck) -> Data:
    refuse_clashes(deck, (deck.name, *setup.BUILT_IN))
    return deck.with_parked()
