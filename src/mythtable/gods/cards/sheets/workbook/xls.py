"""The extent, the errors and the uncalculated formulas of an xls workbook. The records are those of [MS-XLS]."""

import io
import struct
from collections.abc import Iterator
from typing import Final

import olefile

from mythtable.gods.cards.sheets.columns import Unreadable
from mythtable.gods.cards.sheets.workbook.survey import LOCKED, MOST_ELEMENTS, TOO_MANY_CELLS, UNCALCULATED, Survey

_FORMULA, _FILE_PASS, _UNCALCED, _BOUND_SHEET, _MUL_RK, _BOOL_ERR = 0x06, 0x2F, 0x5E, 0x85, 0xBD, 0x205
_CELLS: Final = (_FORMULA, _MUL_RK, _BOOL_ERR, 0xD6, 0xFD, 0x203, 0x204, 0x27E)  # the rest are texts and numbers
_ERRORS: Final = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}
_ERROR_RESULT, _BLANK_RESULT, _NO_NUMBER = 2, 3, b"\xff\xff"
_SHARED_FORMULA, _EMPTY_STRING = b"\x01", b"\x17\x00"  # tokens of a formula


def surveys(raw: bytes) -> list[Survey]:
    """One for each sheet."""
    with olefile.OleFileIO(io.BytesIO(raw)) as file:
        if file.exists("EncryptedPackage"):  # an xlsx file, once it has a password
            raise Unreadable(LOCKED)
        stream = file.openstream("Workbook" if file.exists("Workbook") else "Book").read()
    sheets: dict[int, Survey] = {}  # by where they start
    survey, stale = Survey(), False
    for start, kind, body in _records(stream):
        if start in sheets:
            survey, stale = sheets[start], False
        if kind == _FILE_PASS:
            raise Unreadable(LOCKED)
        if kind == _BOUND_SHEET:
            sheets[int.from_bytes(body[:4], "little")] = Survey()
        elif kind == _UNCALCED:
            stale = True
        elif kind in _CELLS:
            row, column = struct.unpack_from("<HH", body)
            survey.reach(row, int.from_bytes(body[-2:], "little") if kind == _MUL_RK else column)
            if kind == _BOOL_ERR and body[7]:
                survey.shown[row, column] = _ERRORS.get(body[6], UNCALCULATED)
            elif kind == _FORMULA and (fault := _fault(body[6:14], body[22:], stale)):
                survey.shown[row, column] = fault
    return list(sheets.values())


def _records(stream: bytes) -> Iterator[tuple[int, int, bytes]]:
    start = 0
    for _ in range(MOST_ELEMENTS):
        if start + 4 > len(stream):
            return
        kind, size = struct.unpack_from("<HH", stream, start)
        yield start, kind, stream[start + 4 : start + 4 + size]
        start += 4 + size
    raise Unreadable(TOO_MANY_CELLS)


def _fault(result: bytes, tokens: bytes, stale: bool) -> str:
    if stale or not result.endswith(_NO_NUMBER):
        return UNCALCULATED if stale else ""
    if result[0] == _ERROR_RESULT:
        return _ERRORS.get(result[2], UNCALCULATED)
    # A program that cannot calculate stores a blank, even for a formula that has no "" to give.
    may_be_blank = _EMPTY_STRING in tokens or tokens.startswith(_SHARED_FORMULA)
    return UNCALCULATED if result[0] == _BLANK_RESULT and not may_be_blank else ""
