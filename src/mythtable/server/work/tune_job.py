"""Tuning a deck, as a long job."""

import time

from mythtable.balance.tuning import wording
from mythtable.balance.tuning.order import Order
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import joined
from mythtable.server.work.jobs import Report

_SECONDS_BETWEEN_REPORTS = 1


def order_for(order: Order) -> Data:
    locked = [order.deck["cards"][row]["name"] for row in sorted(order.locked)]
    return {"deck": order.deck, "locked": locked, "seed": order.plan.seed}


def tune_deck(report: Report, order: Data) -> Data:
    from mythtable.balance.tuning.run import tune  # it needs NumPy, which the server's own process does without

    due = 0.0

    def now_and_then(done: float, note: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            report(done, note)
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS

    tuned, result = tune(Order.make(**order), now_and_then)
    pairs = enumerate(zip(order["deck"]["cards"], tuned["cards"], strict=True))
    return result | {
        "headline": wording.headline(result),
        "lead": joined(wording.lead(result)),
        "warning": joined(wording.printed_warnings(result)),
        "changes": [change | {"words": wording.change(change)} for change in result["changes"]],
        "edits": [
            {"row": row, "cells": {column: str(cell) for column, cell in new.items() if cell != old[column]}}
            for row, (old, new) in pairs
            if old != new
        ],
    }
