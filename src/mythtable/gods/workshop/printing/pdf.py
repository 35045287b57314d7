"""A deck as a PDF. Typst sets it from cards.typ, which gets the cards as data and so never reads them as markup."""

import json
import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Final

import typst
from pypdf import PdfWriter

from mythtable.core.errors import BadDeck, Mistake
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import joined, series, tr
from mythtable.core.words import quote
from mythtable.gods.cards.card import ENTITY, SPELL, TYPES, Card
from mythtable.gods.cards.deck import Deck
from mythtable.gods.text import nouns
from mythtable.gods.workshop.printing.looks import Look, look_of
from mythtable.gods.workshop.printing.palettes import Palette, palette_of
from mythtable.gods.workshop.printing.pictures import Placed, picture
from mythtable.gods.workshop.printing.wording import paragraphs

_HERE: Final = Path(__file__).parent
_PAPERS: Final = {"a4": "a4", "letter": "us-letter"}
_NO_GLYPH: Final = re.compile(r'the text `"(.*?)"` could not be displayed')
_ESCAPED: Final = re.compile(r"\\u\{([0-9a-f]+)\}")
_MOST_MARKS: Final = 3  # on one letter; a taller stack would climb out of its line
_MOST_NAMED: Final = 20
_ON_A_SHEET: Final = 9
_EMPTY_RUNS: Final = 4  # after each sheet


def deck_pdf(deck: Deck, paper: str, backs: bool) -> bytes:
    sheets = map(BytesIO, _sheets(deck, paper, backs))
    whole, file = PdfWriter(clone_from=next(sheets)), BytesIO()
    for sheet in sheets:
        whole.append(sheet)
    whole.compress_identical_objects()
    whole.write(file)
    return file.getvalue()


def _sheets(deck: Deck, paper: str, backs: bool) -> Iterator[bytes]:
    """A PDF for each sheet, with its backs.

    Typst holds all the work of its last ten runs, up to 5 MB a card, and has no call to drop it. So a run sets one
    sheet, and empty runs in between leave it holding no more than three.
    """
    _refuse(deck, re.compile(f"[\u0300-\u036f]{{{_MOST_MARKS + 1}}}"), accents=True)
    look = look_of(deck)
    palettes = {card_type: palette_of(look, card_type) for card_type in TYPES}
    data = {
        "title": deck.title,
        "paper": _PAPERS[paper],
        "palettes": palettes,
        "signs": {kind: picture(1, 1, {}, (kind.lower(), (0, 0, 1, 1))) for kind in TYPES},
        "borders": _borders(look, palettes[SPELL], 34),
        "back": _back(look, palettes[SPELL]) if backs else None,
        "seal": picture(1, 1, palettes[SPELL], emblem=(look.symbol, (0.05, 0.05, 0.9, 0.9))),
    }
    template = (_HERE / "cards.typ").read_bytes()
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[_HERE / "fonts"])
    copies, lacking = [card for card in deck.cards for _ in range(card.copies)], []
    for first in range(0, len(copies), _ON_A_SHEET):
        runs = groupby(copies[first : first + _ON_A_SHEET])
        cards = [_card(card, len(list(run)), look, palettes[card.type]) for card, run in runs]
        try:
            yield typst.compile(
                template,
                font_paths=fonts,
                sys_inputs={"deck": json.dumps(data | {"cards": cards})},
                pdf_standards=["a-2b"],  # under which a missing glyph is an error, and not an empty box
                timestamp=0,
                pdf_tags=False,
            )
        except typst.TypstError as failure:
            found = _NO_GLYPH.findall(_ESCAPED.sub(lambda code: chr(int(code[1], 16)), failure.diagnostic))
            if not found:
                raise _refusal(deck, failure.message) from None
            lacking += found
        for _ in range(_EMPTY_RUNS):
            typst.compile(b"", font_paths=fonts)
    if lacking:
        _refuse(deck, re.compile("|".join(map(re.escape, dict.fromkeys(lacking)))), accents=False)
        raise _refusal(deck, tr("The font lacks {letters}.", letters=_named(lacking)))


def _refuse(deck: Deck, unfit: re.Pattern[str], accents: bool) -> None:
    mistakes = []
    for card in deck.cards:
        cells = {"name": card.name, "tags": " ".join(card.tags), "text": card.text, "flavor": card.flavor}
        for column, cell in cells.items():
            if found := unfit.findall(cell):
                names = {"card": quote(card.name), "column": column, "letters": _named(found), "most": _MOST_MARKS}
                stacked = tr("The {column} of {card} has over {most} accents on one letter.", **names)
                lacking = tr("The {column} of {card} has {letters}, which the font lacks.", **names)
                mistakes.append(Mistake(stacked if accents else lacking, column=column))
    if mistakes:
        advice = tr("It prints Latin, Greek and Cyrillic letters, with their accents.")
        raise _refusal(deck, *map(str, mistakes[:_MOST_NAMED]), advice, mistakes=mistakes)


def _refusal(deck: Deck, *causes: str, mistakes: Sequence[Mistake] = ()) -> BadDeck:
    heading = tr("The deck {name} cannot be printed.", name=quote(deck.name))
    return BadDeck(joined([heading, *causes], "\n  "), mistakes)


def _named(texts: list[str]) -> str:
    return series(f"'{text}' (U+{ord(text[-1]):04X})" for text in list(dict.fromkeys(texts))[:5])


def _card(card: Card, copies: int, look: Look, palette: Palette) -> Data:
    def art(height: int, niche: int) -> str:
        def square(size: float, drop: float = 0) -> tuple[float, ...]:
            return 84 - size / 2, (height - size) / 2 + drop, size, size

        scene: Placed = (f"scene-{look.ornament}", (0, 0, 168, height))
        emblem = (look.emblems[card.name], square(niche * 0.73, niche * 0.03 * (card.type == ENTITY)))
        return picture(168, height, palette, scene, (f"niche-{card.type.lower()}", square(niche)), emblem=emblem)

    return {
        "name": card.name,
        "type": card.type,
        "type-name": worded(nouns.TYPES[card.type]),
        "faith": card.faith,
        "copies": copies,
        "tags": ", ".join(card.tags),
        "paragraphs": paragraphs(card),
        "flavor": card.flavor,
        "art": art(122, 120),
        "low-art": art(64, 66),
    }


def _borders(look: Look, palette: Palette, top: int) -> str:
    return picture(200, 280, palette, *((f"border-{look.ornament}", (x, top, 12, 240)) for x in (3, 185)))


def _back(look: Look, palette: Palette) -> Data:
    behind: list[Placed] = [(f"scene-{look.ornament}", (0, 0, 168, 248)), ("niche-spell", (20, 60, 128, 128))]
    art = picture(168, 248, palette, *behind, emblem=(look.symbol, (39, 79, 90, 90)))
    return {"art": art, "borders": _borders(look, palette, 20)}
