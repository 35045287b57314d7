"""A deck's pictures: finding the files that its `image` column names, and packing them with its sheet."""

import io
import os
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Final, Protocol

from mythtable.core.abilities.workshop import Pictures
from mythtable.core.errors import BadDeck
from mythtable.core.io.files import FilePath, read_bytes
from mythtable.core.io.json_fields import Data
from mythtable.core.io.pictures import LARGEST_PICTURE, is_jpeg
from mythtable.core.messages import joined, message_of, series, tr, trn
from mythtable.core.words import file_stem, quote
from mythtable.gods.cards.sheets.bundle import Bundle
from mythtable.gods.cards.sheets.columns import Unreadable
from mythtable.gods.cards.sheets.extras import IMAGE, PICTURE, unique
from mythtable.gods.cards.sheets.reading import file_bytes
from mythtable.gods.cards.sheets.writing import write_sheet

_ENDINGS: Final = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".avif")
_OTHER_ENDINGS: Final = (".heic", ".heif", ".svg", ".tif", ".tiff", ".bmp", ".psd", ".pdf")
_URL: Final = re.compile(r"[a-z][a-z0-9+.-]+://|www\.|data:|//", re.IGNORECASE)
_MOST_NAMED: Final = 5

_ADDRESS: Final = tr("Web addresses are never fetched. Save the picture beside the sheet.")
_OUTSIDE: Final = tr("A picture must be in the sheet's folder or below it, and be named by its path from there.")
_MISSING: Final = tr("There is no such file beside the sheet.")
_NOT_SENT: Final = tr("The sheet came without its files. Zip them with it, or drop them on the deck in the workshop.")


class _Files(Protocol):
    def read(self, parts: tuple[str, ...]) -> bytes:
        """The file at this path from the sheet's folder, or BadDeck."""


class _InFolder:
    def __init__(self, sheet: FilePath) -> None:
        self._folder = Path(sheet).absolute().parent.resolve()

    def read(self, parts: tuple[str, ...]) -> bytes:
        path = self._folder
        try:
            for depth, part in enumerate(parts, 1):
                path = Path(
                    os.path.realpath(path / _among((one.name for one in path.iterdir()), part, depth == len(parts)))
                )
                if not path.is_relative_to(self._folder):  # through a link
                    raise BadDeck(_OUTSIDE)
        except OSError:
            raise BadDeck(_MISSING) from None
        if not path.is_file():
            raise BadDeck(_MISSING)
        return read_bytes(path, LARGEST_PICTURE, BadDeck)


class _InZip:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle, self._folder, self._names = bundle, PurePosixPath(bundle.sheet).parent, bundle.beside_sheet()

    def read(self, parts: tuple[str, ...]) -> bytes:
        try:
            return self._bundle.read(str(self._folder / _among(self._names, "/".join(parts), True)), LARGEST_PICTURE)
        except Unreadable as cause:
            raise BadDeck(message_of(cause)) from None


class _None:
    def read(self, parts: tuple[str, ...]) -> bytes:
        raise BadDeck(_NOT_SENT)


def illustrate(deck: Data, source: FilePath | bytes, keep: Callable[[bytes], str]) -> tuple[Data, str]:
    """The deck with the id of each picture that was found, and sentences that name those that were not."""
    cells = list(dict.fromkeys(filter(None, (row.get(IMAGE) for row in _rows(deck)))))
    if not cells:
        return deck, ""
    bundle = Bundle.of(source if isinstance(source, bytes) else file_bytes(source))
    files: _Files = _InZip(bundle) if bundle else _None() if isinstance(source, bytes) else _InFolder(source)
    ids: dict[str, str] = {}
    failures: dict[str, list[str]] = {}  # the cells, by their cause
    for cell in cells:
        try:
            ids[cell] = keep(files.read(_parts(cell)))
        except BadDeck as refusal:
            failures.setdefault(message_of(refusal), []).append(cell)
    if not ids and not any(_URL.match(cell) or cell.lower().endswith(_ENDINGS + _OTHER_ENDINGS) for cell in cells):
        return deck, tr("The column image names no picture files, so it is not used.")

    def with_id(row: Data) -> Data:
        return row | {PICTURE: ids[row[IMAGE]]} if row.get(IMAGE) in ids else row

    return _changed(deck, with_id), joined(joined([_named(named), cause]) for cause, named in failures.items())


def packed(deck: Data, name: str, pictures: Pictures) -> bytes:
    """A zip of a workbook and its pictures. Those keep their paths where they can, with the ending that fits them."""
    paths: dict[str, str] = {}  # by id

    def with_path(row: Data) -> Data:
        if (key := row.get(PICTURE, "")) not in pictures:
            return row
        if key not in paths:
            path = PurePosixPath(file_stem(row.get("name", "back")))
            with suppress(BadDeck):
                path = PurePosixPath(*map(file_stem, _parts(row.get(IMAGE, ""))[-4:]))
            endings = (".jpg", ".jpeg") if is_jpeg(pictures[key]) else (".webp",)
            stem = str(path.with_suffix("") if path.suffix.lower() in _ENDINGS else path)
            stem = unique(stem, (taken.rpartition(".")[0] for taken in paths.values()))
            paths[key] = stem + (path.suffix if path.suffix.lower() in endings else endings[0])
        return row | {IMAGE: paths[key]}

    deck, file = _changed(deck, with_path), io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        sheet = f"{file_stem(name)}.xlsx"
        archive.writestr(sheet, write_sheet(deck["cards"], sheet, deck.get("back")))
        for key, path in paths.items():
            archive.writestr(path, pictures[key])
    return file.getvalue()


def _rows(deck: Data) -> list[Data]:
    return [*deck["cards"], *filter(None, [deck.get("back")])]


def _changed(deck: Data, change: Callable[[Data], Data]) -> Data:
    back = {"back": change(deck["back"])} if deck.get("back") else {}
    return deck | {"cards": list(map(change, deck["cards"]))} | back


def _parts(cell: str) -> tuple[str, ...]:
    if _URL.match(cell):
        raise BadDeck(_ADDRESS)
    path = PurePosixPath(cell.strip('"').replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:/|~/", str(path)):
        raise BadDeck(_OUTSIDE)
    if not path.parts:
        raise BadDeck(_MISSING)
    return path.parts


def _among(names: Iterable[str], wanted: str, is_file: bool) -> str:
    """As Windows and macOS would find it: in any case, however its accents are stored, and with its ending hidden."""
    names = sorted(names)
    if wanted in names:
        return wanted
    keys = {_key(name): name for name in names}
    for ending in ("", *_ENDINGS) if is_file else ("",):
        if found := keys.get(_key(wanted) + ending):
            return found
    raise BadDeck(_MISSING)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _named(cells: list[str]) -> str:
    more = len(cells) - _MOST_NAMED
    names = series([*map(quote, cells[:_MOST_NAMED]), *[tr("{number} more", number=more)] * (more > 0)])
    return trn("The picture {names} is left out.", "The pictures {names} are left out.", len(cells), names=names)
