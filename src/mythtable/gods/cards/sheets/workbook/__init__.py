"""The cells of an xlsx, ods or xls workbook."""

from typing import Final

ZIP: Final = b"PK\x03\x04"  # how xlsx and ods files begin
COMPOUND: Final = b"\xd0\xcf\x11\xe0"  # and xls files
