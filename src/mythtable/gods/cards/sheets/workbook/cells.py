"""A workbook's cells as its owner sees them: calamine's values, with the errors and merges that it leaves out."""

import io
from collections import defaultdict

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from mythtable.core.io.files import ZIP
from mythtable.core.messages import tr
from mythtable.gods.cards.sheets.columns import Lines, Unreadable
from mythtable.gods.cards.sheets.workbook import archive, ods, survey, xls, xlsx
from mythtable.gods.cards.sheets.workbook.survey import MOST_MERGES, MOST_SHEETS, Place, Survey

Grid = dict[int, dict[int, str]]  # the cells that hold something, by row and column


def sheets_in(raw: bytes) -> dict[str, Lines]:
    """The visible ones, by their titles."""
    if raw.startswith(ZIP):
        parts = archive.unpacked(raw)
        if "content.xml" in parts:
            surveys, raw = ods.surveys(parts["content.xml"]), archive.repacked(parts)
        else:
            surveys, raw = xlsx.surveys(parts), archive.repacked(xlsx.with_spaces_kept(parts))
    else:
        surveys = xls.surveys(raw)
    if len(surveys) > MOST_SHEETS:
        raise Unreadable(tr("It has more than {most} sheets. Copy the cards to a new workbook.", most=MOST_SHEETS))
    if sum(one.height * one.width for one in surveys) > survey.MOST_CELLS:
        raise Unreadable(survey.TOO_FAR)
    book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
    sheets = {
        about.name: _lines(book.get_sheet_by_name(about.name), surveyed)
        for about, surveyed in zip(book.sheets_metadata, surveys, strict=True)
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet
    }
    if sum(len(cell) for lines in sheets.values() for _, cells in lines for cell in cells) > survey.LARGEST_UNPACKED:
        raise Unreadable(tr("It has too much text. Copy the cards to a new workbook."))
    return sheets


def _lines(sheet: CalamineSheet, surveyed: Survey) -> Lines:
    grid: Grid = defaultdict(dict)
    for row, values in enumerate(sheet.to_python(skip_empty_area=False)):
        for column, value in enumerate(values):
            if value != "":
                grid[row][column] = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
    for (row, column), text in surveyed.shown.items():
        grid[row][column] = text
    _fill_merged(grid, sheet.merged_cell_ranges or surveyed.merges)
    filled = ((row, cells) for row, cells in sorted(grid.items()) if any(cells.values()))
    return [(row + 1, [cells.get(column, "") for column in range(max(cells) + 1)]) for row, cells in filled]


def _fill_merged(grid: Grid, merges: list[tuple[Place, Place]]) -> None:
    """A cell merged down several rows is seen in each of them that has more to it. What it covers is not seen."""
    if len(merges) > MOST_MERGES:
        raise Unreadable(tr("It has more than {most} merged cells. Unmerge them.", most=MOST_MERGES))
    for (top, left), (bottom, right) in merges:
        text = grid[top].get(left, "")
        for row in grid.keys() & range(top, min(bottom, top + MOST_MERGES) + 1):
            seen = {column: cell for column, cell in grid[row].items() if not left <= column <= right}
            grid[row] = seen | {left: text} if text and (seen or row == top) else seen
