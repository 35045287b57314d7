"""How a designer wants a deck printed."""

from dataclasses import dataclass
from typing import Final, Literal, get_args

from mythtable.core.errors import BadOption
from mythtable.core.messages import tr

Format = Literal["pdf", "png", "tts"]
Paper = Literal["a4", "letter"]
Layout = Literal["grid", "fold", "single"]
FORMATS: Final[tuple[Format, ...]] = get_args(Format)
PAPERS: Final[tuple[Paper, ...]] = get_args(Paper)
LAYOUTS: Final[tuple[Layout, ...]] = get_args(Layout)

# Millimetres.
MOST_BLEED: Final = 5
MOST_OFFSET: Final = 5
USUAL_BLEED: Final = 3  # where each card stands alone


@dataclass(frozen=True)
class PrintOrder:
    """It refuses a setting that would have no effect."""

    format: Format = "pdf"
    paper: Paper = "a4"
    layout: Layout = "grid"
    backs: bool = True
    bleed: float | None = None  # round each card. With 0, neighbours on a page share a cut.
    offset: tuple[float, float] = (0, 0)  # of the backs, to the right and down as one looks at them
    address: str = ""  # the folder or URL at which Tabletop Simulator will find the sheets
    fonts: tuple[str, ...] = ()  # folders, for letters that the cards' own font lacks

    def __post_init__(self) -> None:
        pdf, tts = self.format == "pdf", self.format == "tts"
        duplex = pdf and self.backs and self.layout != "fold"
        faults = {
            tr("The bleed is from 0 to {most} mm.", most=MOST_BLEED): not 0 <= (self.bleed or 0) <= MOST_BLEED,
            tr("The backs can move by up to {most} mm each way.", most=MOST_OFFSET): not all(
                abs(length) <= MOST_OFFSET for length in self.offset
            ),
            tr("Only a PDF has a layout."): not pdf and self.layout != "grid",
            tr("An offset is only for a PDF with pages of backs."): any(self.offset) and not duplex,
            tr("Folded cards and Tabletop Simulator need backs."): (tts or self.layout == "fold") and not self.backs,
            tr("Tabletop Simulator's cards have no bleed."): tts and bool(self.bleed),
            tr("An address is only for Tabletop Simulator."): bool(self.address) and not tts,
        }
        for fault, found in faults.items():
            if found:
                raise BadOption(fault)

    @property
    def bleed_in_use(self) -> float:
        if self.bleed is not None:
            return self.bleed
        return USUAL_BLEED if self.format == "png" or self.layout == "single" else 0
