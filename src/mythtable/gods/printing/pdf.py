"""A deck as a PDF. Typst sets it from cards.typ, which gets the cards as data and so never reads them as markup."""

import json
import re
from pathlib import Path
from typing import Final

import typst

from mythtable.core.errors import BadDeck
from mythtable.core.mistakes import Mistake
from mythtable.core.reading import Data
from mythtable.core.words import quote, series
from mythtable.gods.cards import ENTITY, SPELL, TYPES, Card
from mythtable.gods.deck import Deck
from mythtable.gods.printing.looks import Look, look_of
from mythtable.gods.printing.palettes import Palette, palette_of
from mythtable.gods.printing.pictures import Placed, picture
from mythtable.gods.printing.wording import paragraphs

_HERE: Final = Path(__file__).parent
_PAPERS: Final = {"a4": "a4", "letter": "us-letter"}
_NO_GLYPH: Final = re.compile(r'the text `"(.*?)"` could not be displayed')
_ESCAPED: Final = re.compile(r"\\u\{([0-9a-f]+)\}")
_MOST_MARKS: Final = 3  # on one letter; a taller stack would climb out of its line
_MOST_NAMED: Final = 20


def deck_pdf(deck: Deck, paper: str, backs: bool) -> bytes:
    _refuse(deck, re.compile(f"[\u0300-\u036f]{{{_MOST_MARKS + 1}}}"), f"over {_MOST_MARKS} accents on one letter")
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
        "cards": [_card(card, look, palettes[card.type]) for card in deck.cards],
    }
    try:
        return typst.compile(
            (_HERE / "cards.typ").read_bytes(),
            font_paths=typst.Fonts(include_system_fonts=False, font_paths=[_HERE / "fonts"]),
            sys_inputs={"deck": json.dumps(data)},
            pdf_standards=["a-2b"],  # under which a missing glyph is an error, and not an empty box
            timestamp=0,
            pdf_tags=False,
        )
    except typst.TypstError as failure:
        lacking = _NO_GLYPH.findall(_ESCAPED.sub(lambda code: chr(int(code[1], 16)), failure.diagnostic))
        if not lacking:
            raise BadDeck(f"The deck {quote(deck.name)} cannot be printed: {failure.message}.") from None
        _refuse(deck, re.compile("|".join(map(re.escape, lacking))), "")
        raise BadDeck(f"The deck {quote(deck.name)} cannot be printed: the font lacks {_named(lacking)}.") from None


def _refuse(deck: Deck, unfit: re.Pattern[str], fault: str) -> None:
    mistakes = []
    for card in deck.cards:
        cells = {"name": card.name, "tags": " ".join(card.tags), "text": card.text, "flavor": card.flavor}
        for column, cell in cells.items():
            if found := unfit.findall(cell):
                what = fault or f"{_named(found)}, which the font lacks"
                mistakes.append(Mistake(f"The {column} of {quote(card.name)} has {what}.", column=column))
    if mistakes:
        lines = [*map(str, mistakes[:_MOST_NAMED]), "It prints Latin, Greek and Cyrillic letters, with their accents."]
        raise BadDeck("\n  ".join([f"The deck {quote(deck.name)} cannot be printed.", *lines]), mistakes)


def _named(texts: list[str]) -> str:
    return series(f"'{text}' (U+{ord(text[-1]):04X})" for text in list(dict.fromkeys(texts))[:5])


def _card(card: Card, look: Look, palette: Palette) -> Data:
    def art(height: int, niche: int) -> str:
        def square(size: float, drop: float = 0) -> tuple[float, ...]:
            return 84 - size / 2, (height - size) / 2 + drop, size, size

        scene: Placed = (f"scene-{look.ornament}", (0, 0, 168, height))
        emblem = (look.emblems[card.name], square(niche * 0.73, niche * 0.03 * (card.type == ENTITY)))
        return picture(168, height, palette, scene, (f"niche-{card.type.lower()}", square(niche)), emblem=emblem)

    return {
        "name": card.name,
        "type": card.type,
        "faith": card.faith,
        "copies": card.copies,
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
