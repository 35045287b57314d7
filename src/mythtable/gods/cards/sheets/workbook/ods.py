"""The extent, the merges, the errors and the uncalculated formulas of an ods workbook."""

import io
from itertools import product
from typing import Final
from xml.etree import ElementTree

from mythtable.gods.cards.sheets.workbook.survey import UNCALCULATED, Survey

_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text")
)
_LIBRE_TYPE: Final = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_SPACES: Final = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def surveys(content: bytes) -> list[Survey]:
    """One for each sheet."""
    found, survey, row = [], Survey(), 0
    for _, element in ElementTree.iterparse(io.BytesIO(content)):
        if element.tag == f"{_TABLE}table-row":
            rows = range(row, row + _count(element, "rows-repeated"))
            _survey_rows(survey, element, rows)
            row = rows.stop
            element.clear()
        elif element.tag == f"{_TABLE}table":
            found.append(survey)
            survey, row = Survey(), 0
    return found


def _survey_rows(survey: Survey, line: ElementTree.Element, rows: range) -> None:
    columns = range(0)
    for cell in line:
        columns = range(columns.stop, columns.stop + _count(cell, "columns-repeated"))
        down, across = _count(cell, "rows-spanned") - 1, _count(cell, "columns-spanned") - 1
        if down or across:
            survey.merges.append(((rows.start, columns.start), (rows.start + down, columns.start + across)))
        if len(cell) or f"{_OFFICE}value-type" in cell.attrib or f"{_TABLE}formula" in cell.attrib:
            survey.reach(rows.stop - 1, columns.stop - 1)
            if (shown := _shown(cell)) is not None:
                survey.shown.update(dict.fromkeys(product(rows, columns), shown))


def _count(element: ElementTree.Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _shown(cell: ElementTree.Element) -> str | None:
    """The cell's text, unless calamine gives the same."""
    kind, paragraphs = cell.get(f"{_OFFICE}value-type"), cell.findall(f"{_TEXT}p")
    if f"{_TABLE}formula" in cell.attrib and not paragraphs and not _has_result(cell):
        return UNCALCULATED
    # calamine drops tabs and text without a type, and adds the words of a picture or shape that is anchored here.
    unusual = len(paragraphs) < len(cell) or cell.find(f".//{_TEXT}tab") is not None
    if paragraphs and (kind is None or cell.get(_LIBRE_TYPE) == "error" or (kind == "string" and unusual)):
        return "\n".join(map(_words, paragraphs))
    return None


def _has_result(cell: ElementTree.Element) -> bool:
    """A program that cannot calculate stores none, or 0, and no text to show."""
    return cell.get(f"{_OFFICE}value", "0") not in ("", "0") or f"{_OFFICE}string-value" in cell.attrib


def _words(element: ElementTree.Element) -> str:
    inner = (_words(child) * child.tag.startswith(_TEXT) + (child.tail or "") for child in element)
    return _SPACES.get(element.tag, element.text or "") + "".join(inner)
