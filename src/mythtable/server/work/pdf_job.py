"""Making PDFs. Each has a process of its own, since a large deck takes much memory that would never be given back."""

import asyncio

from mythtable.core.io.json_fields import Data
from mythtable.registry import WORKSHOP
from mythtable.server.model.jobs import Status
from mythtable.server.refusals import Malformed, Unavailable
from mythtable.server.work.jobs import Jobs, Report

_SECONDS_BETWEEN_LOOKS = 0.1


class PdfJobs:
    def __init__(self) -> None:
        self._jobs = Jobs()  # not the manager's: somebody waits for this, and a balance run takes minutes

    async def pdf(self, deck: Data, paper: str, backs: bool, client: str | None) -> bytes:
        job = self._jobs.start(_typeset, deck, paper, backs, client=client)
        try:
            while not job.progress.ended:
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        finally:
            self._jobs.cancel(job)
        if job.progress.status == Status.FAILED:
            raise (Unavailable if self._jobs.closed else Malformed)(job.progress.note)
        return bytes(job.progress.result)

    def close(self) -> None:
        self._jobs.close()


def _typeset(_: Report, deck: Data, paper: str, backs: bool) -> bytes:
    return WORKSHOP.pdf(deck, paper, backs)
