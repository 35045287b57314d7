"""Setting pages of cards. Typst does it from cards.typ, which gets the cards as data and never reads them as markup."""

import json
import re
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any, Final

import typst
from PIL import Image

from mythtable.core.abilities.workshop import Pictures
from mythtable.core.io.json_fields import Data
from mythtable.core.language import reader_language, worded
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.deck import Deck
from mythtable.gods.cards.own_words import flavor_of, name_of, tags_of, title_of
from mythtable.gods.cards.sheets.extras import CROP, PICTURE, Crop, crop_in
from mythtable.gods.cards.terms import ENTITY, SPELL, TYPES, CardType
from mythtable.gods.text import nouns
from mythtable.gods.workshop.printing.art import Placed, picture, with_photograph
from mythtable.gods.workshop.printing.layouts import Page
from mythtable.gods.workshop.printing.looks import look_of
from mythtable.gods.workshop.printing.palettes import palette_of
from mythtable.gods.workshop.printing.typefaces import fonts_for, refusal
from mythtable.gods.workshop.printing.wording import paragraphs

_TEMPLATE: Final = Path(__file__).with_name("cards.typ")
_EMPTY_RUNS: Final = 4
_ART_INCHES: Final = 16.8 * 2.98 / 25.4  # the width of a card's picture
# Chinese, Japanese and Korean have their own forms of shared letters. With those, Typst would break no line of Thai.
_LANGUAGES: Final = {
    "en": "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]",
    "ja": "[\u3040-\u30ff]",
    "ko": "[\uac00-\ud7af]",
    "zh": "[\u4e00-\u9fff]",
}


class Typesetter:
    """`dpi` is the resolution of the designer's pictures, and of pages that are made as images."""

    def __init__(self, deck: Deck, pictures: Pictures, font_folders: Sequence[str], dpi: float) -> None:
        self._deck, self._pictures, self._dpi = deck, pictures, dpi
        self._fonts = fonts_for(deck, font_folders)
        self._look = look_of(deck)
        self._palettes = {card_type: palette_of(self._look, card_type) for card_type in TYPES}
        words = "".join(card.name + card.printed + card.flavor for card in deck.cards)
        own = reader_language.get().partition("-")[0]
        self._shared = {
            "title": worded(title_of(deck)),
            "language": next((code for code, letters in _LANGUAGES.items() if re.search(letters, words)), own),
            "palettes": self._palettes,
            "signs": {kind: picture(1, 1, {}, (kind.lower(), (0, 0, 1, 1))) for kind in TYPES},
            "borders": self._borders(34),
            "back": {"art": self._back(), "borders": self._borders(20)},
            "seal": picture(1, 1, self._palettes[SPELL], emblem=(self._look.symbol, (0.05, 0.05, 0.9, 0.9))),
        }

    def pdf(self, pages: Sequence[Page]) -> bytes:
        made: bytes = self._set(pages, pdf_standards=["a-2b"], timestamp=0, pdf_tags=False)
        return made

    def images(self, pages: Sequence[Page]) -> list[Image.Image]:
        made = self._set(pages, format="png", ppi=self._dpi)
        return [Image.open(BytesIO(one)).convert("RGB") for one in (made if isinstance(made, list) else [made])]

    def _set(self, pages: Sequence[Page], **settings: Any) -> Any:
        """Typst holds all the work of its last ten runs, up to 5 MB a card, and has no call to drop it.

        So a run should set about nine cards, and empty runs in between leave it holding no more than three such runs.
        """
        cards = dict.fromkeys(place.card for page in pages for place in page.places if place.card)
        data = self._shared | {
            "cards": {card.name: self._card(card) for card in cards},
            "pages": list(map(_page, pages)),
        }
        try:
            inputs = {"deck": json.dumps(data)}
            return typst.compile(_TEMPLATE.read_bytes(), font_paths=self._fonts, sys_inputs=inputs, **settings)
        except typst.TypstError as failure:
            raise refusal(self._deck, failure.message) from None
        finally:
            for _ in range(_EMPTY_RUNS):
                typst.compile(b"", font_paths=self._fonts)

    def _card(self, card: Card) -> Data:
        def art(height: int, niche: int) -> str:
            def square(size: float, drop: float = 0) -> tuple[float, ...]:
                return 84 - size / 2, (height - size) / 2 + drop, size, size

            emblem = (self._look.emblems[card.name], square(niche * 0.73, niche * 0.03 * (card.type == ENTITY)))
            cells = self._deck.extras.get(card.name, {})
            return self._art(cells, card.type, height, (f"niche-{card.type.lower()}", square(niche)), emblem)

        return {
            "name": worded(name_of(card)),
            "type": card.type,
            "type-name": worded(nouns.TYPES[card.type]),
            "faith": card.faith,
            "change": f"{card.faith:+}".replace("-", "−")
            if card.printed and card.type != ENTITY and card.faith
            else None,
            "tags": ", ".join(worded(tags_of(card))),
            "paragraphs": paragraphs(card),
            "flavor": worded(flavor_of(card)),
            "art": art(122, 120),
            "low-art": art(64, 66),
        }

    def _back(self) -> str:
        niche: Placed = ("niche-spell", (20, 60, 128, 128))
        return self._art(self._deck.back, SPELL, 248, niche, (self._look.symbol, (39, 79, 90, 90)))

    def _art(self, cells: Mapping[str, str], card_type: CardType, height: int, niche: Placed, emblem: Placed) -> str:
        scene: Placed = (f"scene-{self._look.ornament}", (0, 0, 168, height))
        palette, photograph = self._palettes[card_type], self._pictures.get(cells.get(PICTURE, ""))
        if photograph is None:
            return picture(168, height, palette, scene, niche, emblem=emblem)
        crop, pixels = crop_in(cells.get(CROP, "")) or Crop(), round(_ART_INCHES * self._dpi)
        return with_photograph(168, height, palette, scene, photograph, crop, pixels)

    def _borders(self, top: int) -> str:
        sides = ((f"border-{self._look.ornament}", (x, top, 12, 240)) for x in (3, 185))
        return picture(200, 280, self._palettes[SPELL], *sides)


def _page(page: Page) -> Data:
    places = [(card and card.name, x, y, turn) for card, x, y, turn in page.places]
    return {"size": page.size, "bleed": page.bleed, "places": places, "lines": page.lines}
