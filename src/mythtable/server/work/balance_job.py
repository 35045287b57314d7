"""A deck's balance run, as a long job."""

import shlex
import time
from dataclasses import fields, replace

from mythtable.balance import wording
from mythtable.balance.findings import Findings
from mythtable.balance.plan import Plan
from mythtable.balance.result import games_for, result_of
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import joined, tr
from mythtable.server.work.jobs import Report

_SECONDS_BETWEEN_REPORTS = 1
_FEWEST_SHOWN = 3  # games: one at each table


def order_for(plan: Plan) -> Data:
    return {field.name: getattr(plan, field.name) for field in fields(plan)}


def measure(report: Report, order: Data) -> Data:
    plan = replace(Plan(**order), decks=tuple(order["decks"]), counts=tuple(order["counts"]))
    findings, due = Findings(plan), 0.0
    for played in games_for(findings, jobs=1):
        findings.add(played)
        if time.monotonic() >= due:
            so_far = _shown(findings) if findings.games >= _FEWEST_SHOWN else None
            if played.trial:
                note = tr("{done:,} of {total:,} games", done=findings.games, total=plan.total)
                report(findings.games / plan.total, note, so_far)
            else:
                done, most = played.number - plan.total, len(plan.further)
                report(done / most, wording.looking_further(done, most), so_far)
            due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
    return _shown(findings)


def _shown(findings: Findings) -> Data:
    plan, result = findings.plan, result_of(findings)
    words = plan.words([f"{plan.names[0]}.xlsx"], "other.xlsx" if plan.other else None)
    return result | {
        "headline": wording.headline(result),
        "lead": joined(wording.lead(result)),
        "precision": wording.precision(result),
        "key": joined([wording.EFFECT, wording.WORTH, wording.PLAYED]),
        "ranking": [card["name"] for card in wording.by_effect(result["decks"][0])],
        "verdicts": wording.VERDICTS,
        "command": shlex.join(["mythtable", *words]),
    }
