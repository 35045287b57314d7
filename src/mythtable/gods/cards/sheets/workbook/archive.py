"""The zip archive of an xlsx or ods file, without its pictures."""

import io
import re
import zipfile
from typing import Final

from mythtable.core.io.files import MEGABYTE
from mythtable.core.messages import tr
from mythtable.gods.cards.sheets.columns import Unreadable
from mythtable.gods.cards.sheets.workbook.survey import LARGEST_UNPACKED, LOCKED, MOST_ELEMENTS, TOO_MANY_CELLS

_MOST_PARTS: Final = 500
_XML: Final = re.compile(r"mimetype|.*\.(xml|rels)")
_WITHOUT_CELLS: Final = re.compile(r"xl/(drawings|charts|pivotcache|externallinks)/.*|object.*")

Parts = dict[str, bytes]  # by their names


def unpacked(raw: bytes) -> Parts:
    parts, room = {}, LARGEST_UNPACKED
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        named = {part.filename.replace("\\", "/").lstrip("/"): part for part in archive.infolist()}
        if "Index/Document.iwa" in named:
            raise Unreadable(tr("It is a Numbers file. Save or export it as xlsx."))
        if "xl/workbook.bin" in named:
            raise Unreadable(tr("It is a binary workbook (xlsb). Save or export it as xlsx."))
        wanted = [name for name in named if _XML.fullmatch(name.lower()) and not _WITHOUT_CELLS.fullmatch(name.lower())]
        if len(wanted) > _MOST_PARTS:
            raise Unreadable(tr("It has more than {most} parts. Copy the cards to a new workbook.", most=_MOST_PARTS))
        for name in wanted:
            if named[name].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others have no bound
                raise zipfile.BadZipFile
            with archive.open(named[name]) as file:
                parts[name] = file.read(room + 1)
            room -= len(parts[name])
            if room < 0:
                size = LARGEST_UNPACKED // MEGABYTE
                fault = tr("It unpacks to more than {size} MB, not counting pictures. Save it as CSV.", size=size)
                raise Unreadable(fault)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise Unreadable(LOCKED)
    if sum(content.count(b"<") for content in parts.values()) > MOST_ELEMENTS:
        raise Unreadable(TOO_MANY_CELLS)
    if any(b"<!ENTITY" in content.replace(b"\0", b"") for content in parts.values()):  # these expand without bound
        raise zipfile.BadZipFile
    return parts


def repacked(parts: Parts) -> bytes:
    """An archive in which calamine meets no more bytes than were counted."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()
