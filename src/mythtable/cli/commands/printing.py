"""`mythtable deck print`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from mythtable.cli.outputs import output_folder, output_path, write_folder
from mythtable.cli.screen import tell
from mythtable.cli.sheets import DeckFile, PictureFiles, existing, size_of
from mythtable.core.abilities.print_order import FORMATS, LAYOUTS, PAPERS, USUAL_BLEED, PrintOrder
from mythtable.core.errors import BadOption
from mythtable.core.io.files import create, name_of
from mythtable.core.messages import alternatives, tr
from mythtable.core.words import quote
from mythtable.registry import WORKSHOP

T = TypeVar("T", bound=str)

_LENGTH = r"\s*([-+]?[0-9]*\.?[0-9]+)\s*"


def print_cards(
    file: DeckFile,
    form: Annotated[
        str,
        typer.Option(
            "--format",
            help="pdf, png (a folder with each card at 300 dpi, for print services) or tts (a folder for Tabletop "
            "Simulator).",
        ),
    ] = "pdf",
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH", help="A new file for a PDF, or else a new or empty folder.", show_default="DECK.pdf"
        ),
    ] = None,
    paper: Annotated[str, typer.Option(help=f"{alternatives(PAPERS)}.")] = "a4",
    layout: Annotated[
        str,
        typer.Option(
            help="Of a PDF: grid, fold (faces and backs side by side, to fold and glue) or single (a page for each "
            "card, for a print shop)."
        ),
    ] = "grid",
    backs: Annotated[bool, typer.Option(help="Follow each page with its backs.")] = True,
    bleed: Annotated[
        float | None,
        typer.Option(
            metavar="MM",
            help="Extend each card's rim this far beyond the cut. With 0, neighbours share a cut.",
            show_default=f"{USUAL_BLEED} for png and single, or else 0",
        ),
    ] = None,
    offset: Annotated[
        str,
        typer.Option(
            metavar="RIGHT,DOWN", help="Move the backs by these millimetres, as you look at them, to suit your printer."
        ),
    ] = "0,0",
    address: Annotated[
        str | None,
        typer.Option(metavar="URL", help="For tts: where you will put the images.", show_default="the new folder"),
    ] = None,
    fonts: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FOLDER",
            exists=True,
            file_okay=False,
            help="Fonts for letters that the cards' own font lacks. Installed fonts are used too.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Make poker-size cards: a PDF with cut marks, PNGs, or a Tabletop Simulator deck. It never overwrites a file."""
    if not (lengths := re.fullmatch(f"{_LENGTH},{_LENGTH}", offset)):
        raise BadOption(tr("--offset takes two lengths in mm, such as 0.5,-1, and not {given}.", given=quote(offset)))
    order = PrintOrder(
        format=_one_of("--format", FORMATS, form),
        paper=_one_of("--paper", PAPERS, paper),
        layout=_one_of("--layout", LAYOUTS, layout),
        backs=backs,
        bleed=bleed,
        offset=(float(lengths[1]), float(lengths[2])),
        address=address or "",
        fonts=tuple(map(str, fonts or ())),
    )
    pictures = PictureFiles()
    deck = WORKSHOP.check(existing(file), pictures.keep)
    if order.format == "pdf":
        path = output_path(out, deck["name"], ".pdf")
    else:
        path = output_folder(out, f"{deck['name']}-{order.format}")
    if order.format == "tts" and not order.address:
        order = replace(order, address=str(path.resolve()))
    if skipped := deck.get("skipped"):
        tell(skipped, stderr=True)
    files = WORKSHOP.printed(deck, order, pictures)
    if order.format == "pdf":
        create(path, next(files)[1], BadOption)
    else:
        write_folder(path, files)
    tell(tr("Wrote {file}: {cards}.", file=name_of(path), cards=size_of(deck)))
    tell(_advice(order))


def _one_of(option: str, choices: tuple[T, ...], given: str) -> T:
    for choice in choices:
        if choice == given.lower():
            return choice
    names = {"option": option, "choices": alternatives(choices), "given": quote(given)}
    raise BadOption(tr("{option} takes {choices}, not {given}.", **names))


def _advice(order: PrintOrder) -> str:
    if order.format == "tts":
        return tr(
            "Copy its .json and .png to Saves/Saved Objects in Tabletop Simulator's folder. For friends to see the "
            "cards, choose Modding, Cloud Manager and Upload All there."
        )
    if order.format == "png":
        return tr("The number after the x in a file's name says how many copies to order.")
    if order.layout == "single":
        return tr("Each page is one card of 63 × 88 mm, with {bleed} mm of bleed.", bleed=f"{order.bleed_in_use:g}")
    if order.layout == "fold":
        return tr("Print it at actual size (100%) on one side. Fold along the dashes, glue, and then cut.")
    both_sides = tr("Print it at actual size (100%), on both sides, flipped on the long edge.")
    return both_sides if order.backs else tr("Print it at actual size (100%).")
