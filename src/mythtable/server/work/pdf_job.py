"""Making PDFs. Each has a process of its own, since a large deck takes much memory that would never be given back."""

import asyncio

from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.registry import WORKSHOP
from mythtable.server.refusals import Malformed, Unavailable
from mythtable.server.work.jobs import Jobs, Report, Status

_SECONDS_BETWEEN_LOOKS = 0.1


class PdfJobs:
    def __init__(self) -> None:
        self._jobs = Jobs()  # not the manager's: somebody waits for this, and a balance run takes minutes

    async def pdf(self, deck: Data, paper: str, backs: bool, client: str | None) -> bytes:
        key = object()
        job: Data | None = self._jobs.start(key, _typeset, deck, paper, backs, client=client)
        try:
            while job and job["status"] in (Status.WAITING, Status.RUNNING):
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
                job = self._jobs.see(key)
        finally:
            self._jobs.cancel(key)
        if job is None:
            raise Unavailable(tr("The server is stopping; try again when it is back."))
        if job["status"] == Status.FAILED:
            raise Malformed(job["note"])
        return bytes(job["result"])

    def close(self) -> None:
        self._jobs.close()


def _typeset(_: Report, deck: Data, paper: str, backs: bool) -> bytes:
    return WORKSHOP.pdf(deck, paper, backs)
