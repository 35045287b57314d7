"""The small pictures. Every colour comes with its symbol, the same as in the terminal."""

from typing import Final

from mythtable.core.io.svg import INK, Canvas
from mythtable.core.language import worded
from mythtable.core.messages import tr
from mythtable.delphi.rules.components import PLAYER_COLOURS
from mythtable.delphi.rules.setup import SEAT_NAMES

PAINTS: Final = ("#e0483e", "#23252e", "#f48fc0", "#3f8ff0", "#f5cf3d", "#3fb565", "#f7f3e8")
_ON_PAINT: Final = ("#fff", "#fff", "#4a1230", "#fff", "#463500", "#06290f", "#555")
OUTLINE: Final = "#10151f"
EARTH: Final = "#5b4020"

# Each fits a circle of radius 5: a triangle, a square, a heart, a disc, a star, a clover and a hollow diamond.
_SYMBOLS: Final = (
    "M0-4.8 4.7 3.6H-4.7Z",
    "M-3.6-3.6h7.2v7.2h-7.2Z",
    "M0 4.6C-7.4-.6-3.4-6.4 0-2.2 3.4-6.4 7.4-.6 0 4.6Z",
    "M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0Z",
    "M0-5.4 1.4-1.7 5.2-1.6 2.2.9 3.2 4.6 0 2.4-3.2 4.6-2.2.9-5.2-1.6-1.4-1.7Z",
    "M-1.7-.9A2.4 2.4 0 1 1 1.7-.9 2.4 2.4 0 1 1 .6 2L1.5 5h-3L-.6 2A2.4 2.4 0 1 1-1.7-.9Z",
    "M0-5 5 0 0 5-5 0ZM0-2.8-2.8 0 0 2.8 2.8 0Z",
)

# Each fits a square of 20 around the origin.
GLYPHS: Final = {
    "offering": "M-4-10h8v2H2.5v2C7-5 8-1 5 4L2 8h2v2h-8V8h2L-5 4C-8-1-7-5-2.5-6v-2H-4Z"
    "M-3-8C-10-9-10-3-6-1l.3-1.6C-8-4-8-7.2-3-6.6ZM3-8C10-9 10-3 6-1l-.3-1.6C8-4 8-7.2 3-6.6Z",
    "monster": "M-9-10C-8-6-6-5-4-5h8C6-5 8-6 9-10 11-5 9-2 7-1 8 4 5 6 4 7L3 10 1.5 7 0 10-1.5 7-3 10-4 7"
    "C-5 6-8 4-7-1-9-2-11-5-9-10ZM-5-1-4 2.5-1 2ZM5-1 1 2 4 2.5Z",
    "statue": "M-2.8-7.2a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0ZM-5-3.5H5L3 2l.6 4h-7.2L-3 2ZM-6 7H6v3H-6Z",
    "temple": "M0-10 11-4H-11ZM-9-3h3v9h-3ZM-4-3h3v9h-3ZM1-3h3v9H1ZM6-3h3v9H6ZM-11 7h22v2.5h-22Z",
    "city": "M-11 9V-6h2v2h2v-2h2v6h1.5v-7L0-11l3.5 4v7H5v-6h2v2h2v-2h2V9H2.5V5a2.5 2.5 0 0 0-5 0v4Z",
    "shrine": "M0-10 8-3H-8ZM-6-2h3v8h-3ZM3-2h3v8H3ZM-8 7H8v3H-8ZM0 0C3 3 2 6 0 6S-3 3 0 0Z",
    "cloud": "M-7 6a4.5 4.5 0 0 1-.5-9A6 6 0 0 1 3.5-4.5 4 4 0 0 1 8.5-1.2 3.7 3.7 0 0 1 7.5 6Z",
    "bolt": "M3-11-7 2h5.5L-3 11 7-3H1.5Z",
    "shield": "M0-10 8.5-7V0C8.5 5 4 8.5 0 10-4 8.5-8.5 5-8.5 0V-7Z",
}

_BODIES: Final = {
    "disc": "M-8 0a8 8 0 1 0 16 0A8 8 0 1 0-8 0Z",
    "die": "M-5-8H5q3 0 3 3V5q0 3-3 3H-5q-3 0-3-3V-5q0-3 3-3Z",
    "card": "M-5.5-9.5h11q1.5 0 1.5 1.5V8q0 1.5-1.5 1.5h-11Q-7 9.5-7 8V-8q0-1.5 1.5-1.5Z",
    "drop": "M0-11.5C3-7 7.5-4 7.5 1a7.5 7.5 0 0 1-15 0C-7.5-4-3-7 0-11.5Z",
}


def token(c: Canvas, x: float, y: float, colour: int, body: str = "disc", scale: float = 1, rim: str = INK) -> None:
    """A piece of this colour, 16 wide at a scale of 1."""
    with c.at(x, y, scale):
        c.path(_BODIES[body], PAINTS[colour], stroke=rim, stroke_width=1)
        c.path(_SYMBOLS[colour], _ON_PAINT[colour], fill_rule="evenodd")


def symbol(c: Canvas, x: float, y: float, colour: int, scale: float = 1) -> None:
    """The bare symbol in its colour, edged so that it shows on any water."""
    with c.at(x, y, scale):
        c.path(_SYMBOLS[colour], PAINTS[colour], stroke="#eaf6ff", stroke_width=0.7, stroke_linejoin="round")


def glyph(c: Canvas, x: float, y: float, name: str, fill: str, scale: float = 1) -> None:
    with c.at(x, y, scale):
        c.path(GLYPHS[name], fill, fill_rule="evenodd" if name == "monster" else "nonzero")


def ship(c: Canvas, x: float, y: float, seat: int, scale: float = 1) -> None:
    """A galley, with its player's colour and symbol on the sail."""
    colour = PLAYER_COLOURS[seat]
    with c.at(x, y, scale, worded(tr("{who}'s ship", who=SEAT_NAMES[seat])), stroke_linejoin="round"):
        hull = "M-19 1C-15 7-12 7-9 7H10C14 7 17 4 18-2 21 8 15 15 9 15H-9C-15 15-18 9-19 1Z"
        sail = "M-11-17H11C14-10 14-3 11 4H-11C-8-3-8-10-11-17Z"
        c.path(hull + sail, "#fff", stroke="#fff", stroke_width=4.5)
        c.path("M0-19V8", "none", stroke=OUTLINE, stroke_width=1.6)
        c.path(hull, "#6b4220", stroke=OUTLINE)
        c.path(sail, PAINTS[colour], stroke=OUTLINE)
        with c.at(1.2, -6.5, 1.2):
            c.path(_SYMBOLS[colour], _ON_PAINT[colour])


def letter_disc(c: Canvas, x: float, y: float, colour: int, letter: str, scale: float = 1) -> None:
    """An island tile: its letter, on its owner's colour."""
    with c.at(x, y, scale):
        c.path(_BODIES["disc"], PAINTS[colour], stroke=INK, stroke_width=0.8)
        c.text(0, 3.8, letter, 11, _ON_PAINT[colour], text_anchor="middle", font_weight="bold")
