"""The cells of an xlsx, ods or xls workbook.

They are read in a process of its own, `__main__`, because calamine ends its process when a file asks for more memory
than there is.
"""

import json
import os
import subprocess
import sys
from typing import Final

from mythtable.gods.cards.sheets.columns import Lines, Unreadable

ZIP: Final = b"PK\x03\x04"  # how xlsx and ods files begin
COMPOUND: Final = b"\xd0\xcf\x11\xe0"  # and xls files
_SECONDS: Final = 60


def visible_sheets(raw: bytes) -> dict[str, Lines]:
    """By their titles."""
    command = [sys.executable, "-P", "-m", __name__]
    paths = {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    try:
        done = subprocess.run(command, input=raw, capture_output=True, env=os.environ | paths, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise Unreadable(f"reading it took over {_SECONDS} seconds. Copy the cards to a new workbook") from None
    if done.returncode == 1:  # Python's own failure, for which the file is not to blame
        raise RuntimeError(f"The reader of workbooks did not start: {done.stderr.decode(errors='replace')}")
    if done.returncode:
        raise Unreadable("it is damaged, or takes too much memory to read. Copy the cards to a new workbook")
    answer = json.loads(done.stdout)
    if "refusal" in answer:
        raise Unreadable(answer["refusal"])
    return {title: [(number, cells) for number, cells in lines] for title, lines in answer["sheets"].items()}
