"""The extent, the errors and the uncalculated formulas of an xlsx workbook, whether Transitional or Strict."""

import io
import posixpath
import re
from xml.etree import ElementTree

from mythtable.gods.cards.sheets.workbook.archive import Parts
from mythtable.gods.cards.sheets.workbook.survey import UNCALCULATED, Survey

_YES = ("1", "true")


def surveys(parts: Parts) -> list[Survey]:
    """One for each sheet. A hidden one is never read, and so is not surveyed."""
    parts = {name.lower(): content for name, content in parts.items()}
    main = next(path for kind, path in _links(parts, "").values() if kind.endswith("/officeDocument"))
    book, links = ElementTree.fromstring(parts[main]), _links(parts, main)
    stale = any(settings.get("fullCalcOnLoad") in _YES for settings in book.iterfind("{*}calcPr"))
    found = []
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        _, path = links[next(value for key, value in sheet.items() if key.endswith("}id"))]
        found.append(_survey(parts[path], stale) if sheet.get("state", "visible") == "visible" else Survey())
    return found


def with_spaces_kept(parts: Parts) -> Parts:
    """calamine trims each run of a text unless told not to. Gnumeric does not tell it, and words would run together."""
    return {name: re.sub(rb"<((?:\w+:)?t)>", rb'<\1 xml:space="preserve">', xml) for name, xml in parts.items()}


def _links(parts: Parts, source: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that this one refers to, by its id."""
    folder, name = posixpath.split(source)
    links = ElementTree.fromstring(parts[posixpath.join(folder, "_rels", f"{name}.rels")])
    paths = (posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/").lower() for link in links)
    return {link.attrib["Id"]: (link.attrib["Type"], path) for link, path in zip(links, paths, strict=True)}


def _survey(xml: bytes, stale: bool) -> Survey:
    survey, row = Survey(), -1
    stale = stale or re.search(rb"""sheetCalcPr\s+fullCalcOnLoad=["'](1|true)""", xml) is not None
    for _, line in ElementTree.iterparse(io.BytesIO(xml)):
        if line.tag.rpartition("}")[2] != "row":
            continue
        row, column = int(line.get("r", row + 2)) - 1, -1  # rows and cells need not say where they are
        for cell in line.iterfind("{*}c"):
            row, column = _place(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            if len(cell):
                survey.reach(row, column)
                if fault := _fault(cell, stale):
                    survey.shown[row, column] = fault
        line.clear()
    return survey


def _place(name: str) -> tuple[int, int]:
    """(1, 2) for C2."""
    letters, column = name.rstrip("0123456789").upper(), 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(name[len(letters) :]) - 1, column - 1


def _fault(cell: ElementTree.Element, stale: bool) -> str:
    kind, result = cell.get("t"), cell.findtext("{*}v")
    if kind == "e":
        return result or UNCALCULATED
    if cell.find("{*}f") is None:
        return ""
    # A program that cannot calculate stores no result, or 0 or an old one, and asks for calculation on opening.
    return UNCALCULATED if stale or not (result or kind == "inlineStr" or (kind, result) == ("str", "")) else ""
