"""A zip file that holds a sheet and its pictures. Nothing in it is ever unpacked to the disk."""

import io
import re
import zipfile
import zlib
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Final

from mythtable.core.io.files import MEGABYTE, ZIP
from mythtable.core.messages import series, tr
from mythtable.core.words import quote
from mythtable.gods.cards.sheets.columns import Unreadable

LARGEST_ZIP: Final = 1000 * MEGABYTE
_MOST_FILES: Final = 10_000
_SHEETS: Final = ((".xlsx", ".xlsm", ".ods", ".xls", ".csv", ".tsv"), (".txt",))  # a .txt is more often a note
_OF_A_WORKBOOK: Final = {"[content_types].xml", "xl/workbook.xml", "mimetype", "content.xml", "index/document.iwa"}
_LITTER: Final = re.compile(r"(^|/)(__MACOSX/|\.|~\$)")  # hidden files, and what Finder and Excel leave behind
_DAMAGE: Final = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
_UTF_8: Final = 0x800
_ENCRYPTED: Final = 1


class Bundle:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        names = ((_name(member), member) for member in archive.infolist() if not member.is_dir())
        self._members = {name: member for name, member in names if not _LITTER.search(name)}

    @staticmethod
    def of(raw: bytes) -> "Bundle | None":
        """None for any other file, such as a workbook, which is a zip too."""
        if not raw.startswith(ZIP) or raw.count(b"PK\x01\x02") > _MOST_FILES:
            return None
        try:
            bundle = Bundle(zipfile.ZipFile(io.BytesIO(raw)))
        except _DAMAGE:
            return None
        names = {name.lower() for name in bundle._members}
        has_sheet, has_xml = (any(name.endswith(end) for name in names) for end in (_SHEETS[0], ".xml"))
        return None if _OF_A_WORKBOOK & names or (has_xml and not has_sheet) else bundle

    @property
    def sheet(self) -> str:
        """The name of its only sheet."""
        for endings in _SHEETS:
            found = [name for name in self._members if name.lower().endswith(endings)]
            if len(found) > 1:
                names = series(map(quote, found[:5]))
                raise Unreadable(tr("It holds several sheets, such as {names}. Leave only one in it.", names=names))
            if found:
                return found[0]
        raise Unreadable(tr("It is a zip file without an xlsx, ods, xls, CSV or TSV sheet in it."))

    def beside_sheet(self) -> list[str]:
        """The files in the sheet's folder and below it, by their paths from there."""
        folder = PurePosixPath(self.sheet).parent
        paths = map(PurePosixPath, self._members)
        return [str(path.relative_to(folder)) for path in paths if path.is_relative_to(folder)]

    def read(self, name: str, limit: int) -> bytes:
        """A file, or just enough of it to show that it is over the limit."""
        member = self._members[name]
        if member.flag_bits & _ENCRYPTED:
            raise Unreadable(tr("{name} is locked with a password. Zip it again without one.", name=quote(name)))
        if member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others have no bound
            with suppress(*_DAMAGE), self._archive.open(member) as file:
                return file.read(limit + 1)
        raise Unreadable(tr("{name} is damaged, or packed in an unusual way. Zip it again.", name=quote(name)))


def _name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF_8:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    return str(PurePosixPath(name.replace("\\", "/").lstrip("/")))
