"""Finding fonts for a deck's letters. Other fonts than our own are looked for only if the deck needs them."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

import typst

from mythtable.core.errors import BadDeck, Mistake
from mythtable.core.messages import joined, series, tr
from mythtable.core.words import quote
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.deck import Deck

_OWN: Final = Path(__file__).parent / "fonts"
_PROOF: Final = b'#set text(font: "Gentium Plus")\n#for word in json(bytes(sys.inputs.words)) { par(word) }'
_NO_GLYPH: Final = re.compile(r'the text `"(.*?)"` could not be displayed')
_ESCAPED: Final = re.compile(r"\\u\{([0-9a-f]+)\}")
_MOST_MARKS: Final = 3  # on one letter; a taller stack would climb out of its line
_STACKED: Final = re.compile(f"[\u0300-\u036f]{{{_MOST_MARKS + 1}}}")
_MOST_NAMED: Final = 20


def fonts_for(deck: Deck, folders: Sequence[str]) -> typst.Fonts:
    """Or BadDeck, which names the letters that cannot be printed."""
    cells = [cell for card in deck.cards for _, cell in _cells(card)]
    if any(map(_STACKED.search, cells)):
        raise _unprintable(deck, _STACKED, accents=True)
    letters = sorted({letter for cell in cells for letter in cell if not letter.isascii()})
    for paths, system in (([], False), ([*folders], False), ([*folders], True)):
        fonts = typst.Fonts(system, False, [str(_OWN), *paths])
        lacking = _lacking(letters, fonts)
        # Typst's own fonts have many symbols, and also some scripts whose letters they do not join properly.
        if lacking and not any(map(str.isalpha, lacking)):
            fonts = typst.Fonts(system, True, [str(_OWN), *paths])
            lacking = _lacking(letters, fonts)
        if not lacking:
            return fonts
    raise _unprintable(deck, re.compile("|".join(map(re.escape, lacking))), accents=False)


def refusal(deck: Deck, *causes: str, mistakes: Sequence[Mistake] = ()) -> BadDeck:
    heading = tr("The deck {name} cannot be printed.", name=quote(deck.name))
    return BadDeck(joined([heading, *causes], "\n  "), mistakes)


def _cells(card: Card) -> Iterator[tuple[str, str]]:
    yield from (("name", card.name), ("tags", " ".join(card.tags)), ("flavor", card.flavor))
    yield ("printed", card.printed) if card.printed else ("text", card.text)


def _lacking(letters: list[str], fonts: typst.Fonts) -> list[str]:
    try:
        # Under this standard a missing glyph is an error, and not an empty box.
        typst.compile(_PROOF, font_paths=fonts, sys_inputs={"words": json.dumps(letters)}, pdf_standards=["a-2b"])
    except typst.TypstError as failure:
        return _NO_GLYPH.findall(_ESCAPED.sub(lambda code: chr(int(code[1], 16)), failure.diagnostic))
    return []


def _unprintable(deck: Deck, unfit: re.Pattern[str], accents: bool) -> BadDeck:
    mistakes = []
    for card in deck.cards:
        for column, cell in _cells(card):
            if found := list(dict.fromkeys(unfit.findall(cell))):
                letters = series(f"'{text}' (U+{ord(text[-1]):04X})" for text in found[:5])
                names = {"card": quote(card.name), "column": column, "letters": letters, "most": _MOST_MARKS}
                stacked = tr("The column {column} of {card} has over {most} accents on one letter.", **names)
                lacking = tr("The column {column} of {card} has {letters}, which no font has.", **names)
                mistakes.append(Mistake(stacked if accents else lacking, column=column))
    advice = tr(
        "Install a font with these letters, such as one of the Noto fonts, on the computer that runs Mythtable."
    )
    return refusal(deck, *(one._line for one in mistakes[:_MOST_NAMED]), "" if accents else advice, mistakes=mistakes)
