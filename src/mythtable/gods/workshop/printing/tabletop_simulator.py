"""A deck for Tabletop Simulator: sheets of its faces, its back, and the saved object that names them."""

import json
import math
import re
from collections.abc import Iterator
from typing import Final

from PIL import Image, ImageOps

from mythtable.core.abilities.print_order import PrintOrder
from mythtable.core.abilities.workshop import Pictures
from mythtable.core.io.json_fields import Data
from mythtable.core.io.pictures import encoded, picture_id
from mythtable.core.language import worded
from mythtable.core.messages import in_english, joined
from mythtable.core.words import file_stem, fold
from mythtable.gods.cards.deck import Deck
from mythtable.gods.cards.own_words import name_of, title_of
from mythtable.gods.text.reading.face import face_lines
from mythtable.gods.workshop.printing.layouts import WIDTH
from mythtable.gods.workshop.printing.png import card_images

# A sheet may have 2 to 10 columns and 2 to 7 rows, and should stay within 4096 pixels each way.
_CELL: Final = (585, 817)
_COLUMNS, _ROWS, _FEWEST = 7, 5, 2
_THUMBNAIL: Final = (256, 256)
_FACE_DOWN: Final = {
    **dict.fromkeys(("posX", "posZ", "rotX"), 0),
    **dict.fromkeys(("rotY", "rotZ"), 180),
    **dict.fromkeys(("posY", "scaleX", "scaleY", "scaleZ"), 1),
}


def deck_files(deck: Deck, order: PrintOrder, pictures: Pictures) -> Iterator[tuple[str, bytes]]:
    images = card_images(deck, [None, *deck.cards], order, pictures, _CELL, _CELL[0] / WIDTH * 25.4)
    back = next(images)
    yield (back_file := _file(deck, "back", back))
    sheets: Data = {}
    cards: list[Data] = []
    for number, first in enumerate(range(0, len(deck.cards), _COLUMNS * _ROWS), 1):
        faces = deck.cards[first : first + _COLUMNS * _ROWS]
        columns = max(_FEWEST, min(_COLUMNS, math.ceil(len(faces) / _FEWEST)))
        rows = max(_FEWEST, math.ceil(len(faces) / columns))
        sheet = Image.new("RGB", (columns * _CELL[0], rows * _CELL[1]))
        for place in range(len(faces)):
            sheet.paste(next(images), (place % columns * _CELL[0], place // columns * _CELL[1]))
        yield (face_file := _file(deck, f"faces-{number}", sheet))
        sheets[str(number)] = {
            "FaceURL": _address(order.address, face_file[0]),
            "BackURL": _address(order.address, back_file[0]),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,  # or others would see the sheet's last cell for a card in a hand
            "UniqueBack": False,
            "Type": 0,
        }
        for place, card in enumerate(faces):
            name, text = worded([name_of(card), card.printed or in_english(card.text, joined(face_lines(card), "\n"))])
            about = {"CardID": 100 * number + place, "Description": text, "Hands": True}
            cards += [_object("Card", name) | about | {"CustomDeck": {number: sheets[str(number)]}}] * card.copies
    contents = {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}
    title = worded(title_of(deck))
    saved = {"SaveName": title, "ObjectStates": [_object("DeckCustom", title) | contents]}
    yield f"{file_stem(deck.name)}.json", json.dumps(saved, indent=2).encode()
    yield f"{file_stem(deck.name)}.png", encoded(ImageOps.pad(back, _THUMBNAIL), "PNG")


def _object(kind: str, name: str) -> Data:
    return {"Name": kind, "Nickname": name, "Transform": _FACE_DOWN}


def _file(deck: Deck, part: str, image: Image.Image) -> tuple[str, bytes]:
    """Its name changes with its content, since the simulator keeps an image for as long as its address is the same."""
    raw = encoded(image, "JPEG", quality=90, subsampling=0)
    return "-".join([*re.findall("[a-z0-9]+", fold(deck.name)), part, picture_id(raw)[:8]]) + ".jpg", raw


def _address(folder: str, name: str) -> str:
    """Without a folder, the simulator looks in its own Mods/Images."""
    if not folder:
        return name
    path = folder.rstrip("/\\") + ("\\" if "\\" in folder else "/") + name
    return path if "://" in folder else f"file:///{path}"  # as the simulator writes it: with nothing escaped
