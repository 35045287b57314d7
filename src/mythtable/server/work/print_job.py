"""Printing decks. Each has a process of its own, since a large deck takes much memory that would never be given back.

The pictures go to it and the result comes back through a folder, so that the server holds neither in memory.
"""

import asyncio
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from mythtable.core.abilities.print_order import PrintOrder
from mythtable.core.io.json_fields import Data
from mythtable.core.language import reader_language
from mythtable.core.words import file_stem
from mythtable.registry import WORKSHOP
from mythtable.server.model.jobs import Status
from mythtable.server.refusals import Malformed, Unavailable
from mythtable.server.work.jobs import Jobs, Report

_SECONDS_BETWEEN_LOOKS = 0.1


class PrintJobs:
    def __init__(self) -> None:
        self._jobs = Jobs()  # not the manager's: somebody waits for this, and a balance run takes minutes

    async def make(self, deck: Data, order: PrintOrder | None, pictures: Path, out: Path, client: str | None) -> None:
        """Write a PDF, or a zip of the order's files. Without an order, it is a zip of the sheet and its pictures."""
        job = self._jobs.start(_make, deck, order, pictures, out, reader_language.get(), client=client)
        try:
            while not job.progress.ended:
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        finally:
            self._jobs.cancel(job)
        if job.progress.status == Status.FAILED:
            raise (Unavailable if self._jobs.closed else Malformed)(job.progress.note)

    def close(self) -> None:
        self._jobs.close()


class _Folder(Mapping[str, bytes]):
    def __init__(self, folder: Path) -> None:
        self._paths = {path.name: path for path in folder.iterdir()}

    def __getitem__(self, name: str) -> bytes:
        return self._paths[name].read_bytes()

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


def _make(_: Report, deck: Data, order: PrintOrder | None, pictures: Path, out: Path, language: str) -> None:
    reader_language.set(language)
    if order is None:
        out.write_bytes(WORKSHOP.write(deck, f"{file_stem(str(deck.get('name')))}.zip", _Folder(pictures)))
    elif order.format == "pdf":
        out.write_bytes(next(WORKSHOP.printed(deck, order, _Folder(pictures)))[1])
    else:
        with zipfile.ZipFile(out, "w") as archive:
            for name, raw in WORKSHOP.printed(deck, order, _Folder(pictures)):
                archive.writestr(name, raw)
