"""A deck as a PDF."""

from io import BytesIO
from typing import Final

from pypdf import PdfWriter
from pypdf.generic import RectangleObject

from mythtable.core.abilities.print_order import PrintOrder
from mythtable.core.abilities.workshop import Pictures
from mythtable.gods.cards.deck import Deck
from mythtable.gods.workshop.printing.layouts import sheets
from mythtable.gods.workshop.printing.typesetter import Typesetter

_DPI: Final = 450
_POINTS_A_MILLIMETRE: Final = 72 / 25.4


def deck_pdf(deck: Deck, order: PrintOrder, pictures: Pictures) -> bytes:
    typesetter = Typesetter(deck, pictures, order.fonts, _DPI)
    copies = [card for card in deck.cards for _ in range(card.copies)]
    parts = (BytesIO(typesetter.pdf(pages)) for pages in sheets(copies, order))
    whole, file = PdfWriter(clone_from=next(parts)), BytesIO()
    for part in parts:
        whole.append(part)
    if order.layout == "single":  # a print shop's software cuts at the trim box
        bleed = order.bleed_in_use * _POINTS_A_MILLIMETRE
        for page in whole.pages:
            page.bleedbox = box = page.mediabox
            page.trimbox = RectangleObject((bleed, bleed, box.width - bleed, box.height - bleed))
    whole.compress_identical_objects()
    whole.write(file)
    return file.getvalue()
