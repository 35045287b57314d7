"""A PNG for each different card, as print services take them."""

import math
from collections.abc import Iterator, Sequence
from typing import Final

from PIL import Image

from mythtable.core.abilities.print_order import PrintOrder
from mythtable.core.abilities.workshop import Pictures
from mythtable.core.io.pictures import encoded
from mythtable.core.words import file_stem
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.deck import Deck
from mythtable.gods.workshop.printing.layouts import alone
from mythtable.gods.workshop.printing.typesetter import Typesetter

_DPI: Final = 300
_TRIMMED: Final = (744, 1038)  # pixels: with 3 mm of bleed, the 816 by 1110 that services ask for
_AT_ONCE: Final = 9


def deck_pngs(deck: Deck, order: PrintOrder, pictures: Pictures) -> Iterator[tuple[str, bytes]]:
    """A file's name has the card's number, its name, and how many copies to order."""
    bleed, digits = math.ceil(order.bleed_in_use / 25.4 * _DPI), len(str(len(deck.cards)))
    size = _TRIMMED[0] + 2 * bleed, _TRIMMED[1] + 2 * bleed
    names = [f"{number:0{digits}} {file_stem(card.name)} x{card.copies}" for number, card in enumerate(deck.cards, 1)]
    images = card_images(deck, [*deck.cards, *[None] * order.backs], order, pictures, size, _DPI)
    for image, name in zip(images, [*names, "back"], strict=False):
        yield f"{name}.png", encoded(image, "PNG", dpi=(_DPI, _DPI), compress_level=3)


def card_images(
    deck: Deck, cards: Sequence[Card | None], order: PrintOrder, pictures: Pictures, size: tuple[int, int], dpi: float
) -> Iterator[Image.Image]:
    """Each card, or for None the back, in the middle of an image of this many pixels."""
    typesetter, paper = Typesetter(deck, pictures, order.fonts, dpi), (size[0] * 25.4 / dpi, size[1] * 25.4 / dpi)
    for first in range(0, len(cards), _AT_ONCE):
        yield from typesetter.images([alone(card, paper) for card in cards[first : first + _AT_ONCE]])
