"""Cards, laid out in rows."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from mythtable.core.io.svg import GOLD, MUTED, SERIF, Canvas, shortened, wrapped
from mythtable.core.language import worded
from mythtable.core.messages import joined, tr
from mythtable.gods.cards.card import Card
from mythtable.gods.cards.own_words import name_of, tags_of
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL
from mythtable.gods.text import nouns
from mythtable.gods.text.card_text import one_line
from mythtable.gods.text.glossary import headline

_WIDTH: Final = 146
_GAP: Final = 8
_LEAST_HEIGHT: Final = 92
_PAPER: Final = "#f7efdc"
_PRINT: Final = "#2a2216"
_PAINTS: Final = {ENTITY: "#96560c", ACCESSORY: "#16696e", SPELL: "#64409e"}
# A triangle, a square and a star, as in the terminal.
_SYMBOLS: Final = {
    ENTITY: "M0-4.8 4.7 3.6H-4.7Z",
    ACCESSORY: "M-3.8-3.8h7.6v7.6h-7.6Z",
    SPELL: "M0-5.4 1.4-1.7 5.2-1.6 2.2.9 3.2 4.6 0 2.4-3.2 4.6-2.2.9-5.2-1.6-1.4-1.7Z",
}


class Shown(NamedTuple):
    card: Card | None  # None shows its back
    role: str = ENTITY
    badge: str = ""  # its Faith
    remark: str = ""
    faded: bool = False
    text: str = ""  # in place of the card's


def draw_cards(c: Canvas, cards: Sequence[Shown], width: float) -> float:
    """As many to a row as fit, each row as high as its longest text needs. Returns the height."""
    to_a_row, y = int((width + _GAP) // (_WIDTH + _GAP)), 0.0
    for start in range(0, len(cards), to_a_row):
        row = cards[start : start + to_a_row]
        height = max(_LEAST_HEIGHT, *map(_height, row))
        for place, shown in enumerate(row):
            tip = _tip(shown.card) if shown.card else tr("A face-down Entity")
            with c.at(place * (_WIDTH + _GAP), y, tip=worded(tip), opacity=0.74 if shown.faded else 1):
                if shown.card is None:
                    _back(c, height)
                else:
                    _front(c, shown, shown.card, height)
        y += height + _GAP
    return max(0, y - _GAP)


def _tip(card: Card) -> str:
    runs = tr("(Runs as: {text})", text=one_line(card)) if card.printed and card.text else ""
    return joined([joined([name_of(card), headline(card)], ": "), runs])


def _lines(shown: Shown, card: Card) -> tuple[list[str], list[str]]:
    name = wrapped(worded(name_of(card)), 13.5, _WIDTH - (42 if shown.badge else 14))
    return name, wrapped(worded(shown.text or " ".join(card.printed.split()) or one_line(card)), 11, _WIDTH - 14)


def _remarks(shown: Shown) -> list[str]:
    return wrapped(worded(shown.remark), 10.5, _WIDTH - 14)


def _height(shown: Shown) -> float:
    if shown.card is None:
        return 0
    name, text = _lines(shown, shown.card)
    return 15 * len(name) + 13.5 * len(text) + 42 + 13 * len(_remarks(shown)) + 2 * bool(shown.remark)


def _front(c: Canvas, shown: Shown, card: Card, height: float) -> None:
    paint, (name, text) = _PAINTS[shown.role], _lines(shown, card)
    band = 15 * len(name) + 13
    c.box(0, 0, _WIDTH, height, _PAPER, rx=7)
    c.path(f"M0 7q0-7 7-7H{_WIDTH - 7}q7 0 7 7V{band}H0Z", paint)
    for number, line in enumerate(name):
        c.text(7, 18.5 + 15 * number, line, 13, "#fff", font_family=SERIF, font_weight="bold")
    if shown.badge:
        c.circle(_WIDTH - 16, 14, 11.5, _PAPER)
        size = 13 if len(shown.badge) < 3 else 9.5
        c.text(_WIDTH - 16, 14 + size * 0.35, shown.badge, size, paint, text_anchor="middle", font_weight="bold")
    with c.at(11.5, band + 10, 0.85):
        c.path(_SYMBOLS[shown.role], paint)
    kind = shortened(" · ".join(worded([nouns.TYPES[shown.role], *tags_of(card)])), 10.5, _WIDTH - 26)
    c.text(20, band + 13.5, kind, 10, paint, font_weight="bold")
    for number, line in enumerate(text):
        c.text(7, band + 29 + 13.5 * number, line, 11, _PRINT)
    for number, remark in enumerate(reversed(_remarks(shown))):
        c.text(_WIDTH - 7, height - 7 - 13 * number, remark, 10.5, "#62553d", text_anchor="end", font_style="italic")


def _back(c: Canvas, height: float) -> None:
    c.box(0, 0, _WIDTH, height, "#23305c", rx=7)
    c.box(5, 5, _WIDTH - 10, height - 10, "none", rx=4, stroke=GOLD, stroke_opacity=0.7)
    with c.at(_WIDTH / 2, height / 2 - 7):
        c.path("M0-24 5-12 17-17 12-5 24 0 12 5 17 17 5 12 0 24-5 12-17 17-12 5-24 0-12-5-17-17-5-12Z", GOLD)
        c.circle(0, 0, 8, "#23305c")
    c.text(_WIDTH / 2, height - 13, worded(tr("face down")), 11, MUTED, text_anchor="middle")
