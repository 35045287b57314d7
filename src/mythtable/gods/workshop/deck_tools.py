"""Decks, as the registry offers them to the commands and the server."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import PurePath
from typing import assert_never

from mythtable.core.abilities.balance_games import Bench
from mythtable.core.abilities.card_numbers import CardNumber
from mythtable.core.abilities.print_order import PrintOrder
from mythtable.core.abilities.workshop import Pictures, Workshop
from mythtable.core.errors import BadDeck
from mythtable.core.io.files import FilePath, name_of
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import joined
from mythtable.core.words import file_stem, fold, printable
from mythtable.gods.cards import deck as decks
from mythtable.gods.cards.language.deck_words import COMMON_TAGS
from mythtable.gods.cards.language.examples import EXAMPLES
from mythtable.gods.cards.own_words import TITLES
from mythtable.gods.cards.rows import LONGEST
from mythtable.gods.cards.sheets.extras import is_private
from mythtable.gods.cards.sheets.reading import file_bytes, read_sheet
from mythtable.gods.cards.sheets.writing import write_sheet
from mythtable.gods.rules import setup
from mythtable.gods.rules.moves import refuse_clashes
from mythtable.gods.text.legend import KEYWORDS
from mythtable.gods.text.nouns import TYPES
from mythtable.gods.workshop import drafts, pasting
from mythtable.gods.workshop.balance_games import GodsBench
from mythtable.gods.workshop.card_numbers import numbers_in, renumbered
from mythtable.gods.workshop.sheet_notes import note_on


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
        return self.shared(deck | {"cards": [card for card in deck["cards"] if card["copies"]]})

    def shared(self, deck: Data) -> Data:
        def public(row: Data) -> Data:
            return {key: cell for key, cell in row.items() if not is_private(key)}

        back = public(deck.get("back", {}))
        rest = {key: value for key, value in deck.items() if key != "back"}
        return rest | {"cards": list(map(public, deck["cards"]))} | ({"back": back} if back else {})

    def illustrate(self, deck: Data, source: FilePath | bytes, keep: Callable[[bytes], str]) -> tuple[Data, str]:
        from mythtable.gods.workshop.pictures import illustrate  # few runs need Pillow

        return illustrate(deck, source, keep)

    def pasted(self, text: str, first: str, columns: Sequence[str] | None) -> Data:
        return pasting.read_cells(text, first, columns)

    def read(self, name: str, raw: bytes) -> Data:
        source = printable(name)
        sheet = read_sheet(source, raw)
        note = note_on(sheet)
        try:
            deck = _playable(decks.from_sheet(source, sheet))
        except BadDeck as refusal:
            if note:
                refusal.add_note(note)
            raise
        return deck | {"skipped": note} if note else deck

    def read_draft(self, name: str, raw: bytes) -> Data:
        return drafts.read_draft(name, raw)

    def check(self, deck: str, keep: Callable[[bytes], str]) -> Data:
        if fold(deck) in self.built_in:
            return self.open(deck)
        read = self.read(name_of(deck, BadDeck), file_bytes(deck))
        found, left_out = self.illustrate(read, deck, keep)
        return found | {"skipped": joined([read.get("skipped", ""), left_out])} if left_out else found

    def complete(self, text: str, tags: Sequence[str], card_type: str = "") -> list[Data]:
        from mythtable.gods.workshop.completion import complete  # it loads the grammar

        return complete(text, {*COMMON_TAGS, *tags}, card_type)

    def readings(self, deck: Data, places: Sequence[int]) -> list[list[Data]]:
        return drafts.readings(deck, places)

    def faces(self, deck: Data) -> list[Data | None]:
        return drafts.faces(deck)

    def number(self, column: str, cell: str) -> int | None:
        return drafts.number_of(column, cell)

    def reference(self) -> Data:
        return {
            "starter": self.starter(),
            "built_in": [self.open(name) for name in self.built_in],
            "titles": TITLES,
            "keywords": KEYWORDS,
            "examples": EXAMPLES,
            "topics": {topic: topic for topic in EXAMPLES},  # only a value is worded
            "tags": COMMON_TAGS,
            "longest": LONGEST,
            "sizes": [decks.FEWEST_CARDS, decks.MOST_CARDS],
        }

    def write(self, deck: Data, name: str, pictures: Pictures | None = None) -> bytes:
        cells: Data = {"cards": drafts.cards_of(deck), "back": drafts.back_of(deck)}
        if name.lower().endswith(".zip"):
            from mythtable.gods.workshop.pictures import packed

            return packed(cells, PurePath(name).stem, pictures or {})
        return write_sheet(cells["cards"], name, cells["back"])

    def printed(self, deck: Data, order: PrintOrder, pictures: Pictures) -> Iterator[tuple[str, bytes]]:
        from mythtable.gods.workshop.printing import pdf, png, tabletop_simulator  # the typesetter is large

        opened = setup.open_deck(deck)
        match order.format:
            case "pdf":
                return iter([(f"{file_stem(opened.name)}.pdf", pdf.deck_pdf(opened, order, pictures))])
            case "png":
                return png.deck_pngs(opened, order, pictures)
            case "tts":
                return tabletop_simulator.deck_files(opened, order, pictures)
            case _:
                assert_never(order.format)

    def bench(self, decks: Sequence[Data]) -> Bench:
        return GodsBench([setup.open_deck(deck) for deck in decks])

    def numbers(self, deck: Data) -> list[CardNumber]:
        return list(numbers_in(deck))

    def renumbered(self, deck: Data, values: Mapping[CardNumber, int]) -> Data:
        return renumbered(deck, values)


def _playable(deck: decks.Deck) -> Data:
    refuse_clashes(deck, (deck.name, *setup.BUILT_IN))
    return deck.with_parked()
