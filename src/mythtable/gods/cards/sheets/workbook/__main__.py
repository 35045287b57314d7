"""Takes a workbook on standard input, and answers its sheets, or a refusal, as JSON."""

import json
import sys

from mythtable.core.io.files import MEGABYTE
from mythtable.gods.cards.sheets.columns import Unreadable
from mythtable.gods.cards.sheets.workbook.cells import sheets_in

_MEMORY = 400 * MEGABYTE

if sys.platform == "linux":  # the only system that enforces this
    import resource

    if not 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] <= _MEMORY:
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

try:
    print(json.dumps({"sheets": sheets_in(sys.stdin.buffer.read())}))
except Unreadable as cause:
    print(json.dumps({"refusal": str(cause)}))
except BaseException:  # a damaged file makes the libraries raise almost anything, and a Rust panic is no Exception
    print(json.dumps({"refusal": "it is damaged, or is not an xlsx, ods or xls workbook. Save it again, or as CSV"}))
