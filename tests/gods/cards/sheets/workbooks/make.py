"""Run as a module, this writes the workbooks beside it. It needs LibreOffice, Gnumeric and xlwt."""

import subprocess
import tempfile
from pathlib import Path

import xlwt

from tests.gods.cards.sheets.test_sheets import HEADER, ROWS
from tests.gods.cards.sheets.test_workbooks import busy, failing, written

HERE = Path(__file__).parent

with tempfile.TemporaryDirectory() as scratch:
    for change in (busy, failing):
        source = Path(scratch, f"{change.__name__}.xlsx")
        source.write_bytes(written(change))
        for kind in ("ods", "xls", "xlsx"):
            subprocess.run(["soffice", "--convert-to", kind, "--outdir", f"{scratch}/out", source], check=True)
            made = Path(scratch, "out", f"{source.stem}.{kind}")
            HERE.joinpath(f"{source.stem}-libreoffice.{kind}").write_bytes(made.read_bytes())
            subprocess.run(["ssconvert", "--recalc", source, HERE / f"{source.stem}-gnumeric.{kind}"], check=True)

book = xlwt.Workbook()
sheet = book.add_sheet("Cards")
for row, cells in enumerate((HEADER, *ROWS)):
    for column, cell in enumerate(cells):
        sheet.write(row, column, xlwt.Formula("2*3") if cell == "6" else cell)
book.save(HERE / "uncalculated-xlwt.xls")
