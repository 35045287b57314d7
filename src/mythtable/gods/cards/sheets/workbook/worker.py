"""A worker reads each workbook, because calamine ends its process when a file asks for more memory than there is."""

import os
from contextlib import closing
from typing import Final

from mythtable.core.io.files import MEGABYTE
from mythtable.core.messages import joined, tr
from mythtable.gods.cards.sheets.columns import Lines, Unreadable

_SECONDS: Final = 60
_MEMORY: Final = 400 * MEGABYTE


def visible_sheets(raw: bytes) -> dict[str, Lines]:
    """By their titles."""
    from mythtable.workers.pool import Pool  # here, so that a game with the built-in decks starts without it
    from mythtable.workers.process import WorkerDied

    try:
        with closing(Pool(memory=_MEMORY)) as pool:
            return pool.submit(_read, raw).result(_SECONDS)
    except TimeoutError:
        fault = tr("Reading it took over {seconds} seconds.", seconds=_SECONDS)
    except (WorkerDied, MemoryError) as cause:
        if isinstance(cause, WorkerDied) and cause.status in (0, 1):  # Python's own failure, and not the file's
            raise
        fault = tr("It is damaged, or takes too much memory to read.")
    raise Unreadable(joined([fault, tr("Copy the cards to a new workbook.")]))


def _read(raw: bytes) -> dict[str, Lines]:
    from mythtable.gods.cards.sheets.workbook.cells import sheets_in

    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # the libraries' complaints mean nothing to the file's owner
    try:
        return sheets_in(raw)
    except Unreadable:
        raise
    except BaseException:  # a damaged file makes the libraries raise almost anything, and a Rust panic is no Exception
        fault = tr("It is damaged, or is not an xlsx, ods or xls workbook. Save it again, or as CSV.")
        raise Unreadable(fault) from None
