"""Where cards and cut marks go on a page. Lengths are in millimetres, from the page's top left corner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple, assert_never

from mythtable.core.abilities.print_order import PrintOrder
from mythtable.gods.cards.card import Card

WIDTH, HEIGHT = 63, 88
_PAPERS: Final = {"a4": (210, 297), "letter": (215.9, 279.4)}
_MARGIN: Final = 6  # which a printer may not reach
_SHARED_BLEED: Final = 1.5  # round a block of cards that touch
_FOLD_GAP: Final = 3  # on each side of the fold
_MARK, _MARK_GAP, _TICK = 5, 0.3, 1
_SINGLES_AT_ONCE: Final = 9


class Place(NamedTuple):
    card: Card | None  # None for the back
    x: float  # of its middle
    y: float
    turn: int = 0  # degrees clockwise


class Line(NamedTuple):
    style: str  # "mark" beside the cards, "tick" on them, or "fold"
    start: tuple[float, float]
    end: tuple[float, float]


@dataclass(frozen=True)
class Page:
    size: tuple[float, float]
    places: Sequence[Place]
    bleed: float | None  # None fills the page
    lines: Sequence[Line] = ()


def alone(card: Card | None, size: tuple[float, float]) -> Page:
    return Page(size, [Place(card, size[0] / 2, size[1] / 2)], None)


def sheets(copies: Sequence[Card], order: PrintOrder) -> Iterator[list[Page]]:
    """A few pages at a time, which is as many as are typeset at once. That bounds the memory."""
    bleed, paper = order.bleed_in_use, _PAPERS[order.paper]
    match order.layout:
        case "single":
            for first in range(0, len(copies), _SINGLES_AT_ONCE):
                size = WIDTH + 2 * bleed, HEIGHT + 2 * bleed
                fronts = [alone(card, size) for card in copies[first : first + _SINGLES_AT_ONCE]]
                yield [page for front in fronts for page in _with_backs(front, order)]
        case "grid":
            spots = max(_grid(paper, bleed, 0), _grid(paper, bleed, -90), key=len)
            for places in _filled(spots, copies):
                yield _with_backs(_marked(paper, places, spots, bleed), order)
        case "fold":
            # Each card's foot is at the fold, so that its back comes to lie behind it the right way up.
            x = paper[0] / 2 - _FOLD_GAP - (bleed or _SHARED_BLEED) - HEIGHT / 2
            spots = [Place(None, x, y, -90) for y in _middles(paper[1], WIDTH + 2 * bleed)]
            for places in _filled(spots, copies):
                page = _marked(paper, places, [*spots, *_behind(spots, paper[0])], bleed)
                fold = Line("fold", (paper[0] / 2, 0), (paper[0] / 2, paper[1]))
                yield [replace(page, places=[*places, *_behind(places, paper[0])], lines=[*page.lines, fold])]
        case _:
            assert_never(order.layout)


def _middles(length: float, pitch: float) -> list[float]:
    count = int((length - 2 * _MARGIN) // pitch)
    return [length / 2 + (n - (count - 1) / 2) * pitch for n in range(count)]


def _sides(turn: int) -> tuple[int, int]:
    return (HEIGHT, WIDTH) if turn else (WIDTH, HEIGHT)


def _grid(paper: tuple[float, float], bleed: float, turn: int) -> list[Place]:
    across, down = (_middles(length, side + 2 * bleed) for length, side in zip(paper, _sides(turn), strict=True))
    return [Place(None, x, y, turn) for y in down for x in across]


def _filled(spots: Sequence[Place], copies: Sequence[Card]) -> Iterator[list[Place]]:
    for first in range(0, len(copies), len(spots)):
        yield [spot._replace(card=card) for spot, card in zip(spots, copies[first:], strict=False)]


def _behind(places: Sequence[Place], width: float, offset: tuple[float, float] = (0, 0)) -> list[Place]:
    """The backs of these cards, once the paper is turned over from side to side."""
    return [Place(None, width - x + offset[0], y + offset[1], -turn) for _, x, y, turn in places]


def _with_backs(front: Page, order: PrintOrder) -> list[Page]:
    backs = Page(front.size, _behind(front.places, front.size[0], order.offset), front.bleed)
    return [front, backs] if order.backs else [front]


def _corners(places: Sequence[Place]) -> list[tuple[float, float]]:
    corners = (
        (round(x + across * _sides(turn)[0] / 2, 3), round(y + down * _sides(turn)[1] / 2, 3))
        for _, x, y, turn in places
        for across in (-1, 1)
        for down in (-1, 1)
    )
    return sorted(set(corners))


def _marked(paper: tuple[float, float], places: Sequence[Place], spots: Sequence[Place], bleed: float) -> Page:
    """With marks in the margins for all the `spots`, and ticks that still guide the knife once the margins are gone."""
    bleed = bleed or _SHARED_BLEED
    near, far = bleed + _MARK_GAP, bleed + _MARK_GAP + _MARK
    xs, ys = (sorted(set(lengths)) for lengths in zip(*_corners(spots), strict=True))
    lines = []
    for end, way in ((0, -1), (-1, 1)):
        lines += [Line("mark", (xs[end] + way * near, y), (xs[end] + way * far, y)) for y in ys]
        lines += [Line("mark", (x, ys[end] + way * near), (x, ys[end] + way * far)) for x in xs]
    for x, y in _corners(places):
        lines += [Line("tick", (x - _TICK, y), (x + _TICK, y)), Line("tick", (x, y - _TICK), (x, y + _TICK))]
    return Page(paper, places, bleed, lines)
