"""A tournament as CSV, a row a game."""

import csv
from collections.abc import Iterable, Sequence
from typing import IO

from mythtable.core.io.csv_text import defused
from mythtable.core.io.json_fields import Data
from mythtable.tournaments.outcome import WHOLE_WIN, Outcome


def write_sheet(file: IO[str], labels: Sequence[str], outcomes: Iterable[Outcome]) -> None:
    # Quoted, so that a spreadsheet that splits at semicolons finds no formula inside a cell either.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for place, outcome in enumerate(outcomes):
        row = _row(labels, outcome)
        if not place:
            writer.writerow(row)
        writer.writerow(map(defused, row.values()))


def _row(labels: Sequence[str], outcome: Outcome) -> Data:
    names, shares = [labels[place] for place in outcome.bots], outcome.shares
    reasons = {forfeit.seat: forfeit.reason for forfeit in outcome.forfeits}
    row: Data = {
        "game": outcome.number,
        "winner": " & ".join(name for name, share in zip(names, shares, strict=True) if share),
        "rounds": outcome.rounds,
        "hit_round_limit": int(outcome.hit_round_limit),
    }
    for seat, name in enumerate(names):
        columns = {
            "bot": name,
            **{heading.removesuffix("s"): trait for heading, trait in outcome.traits[seat].items()},
            "win": round(shares[seat] / WHOLE_WIN, 6),
            "decisions": outcome.decisions[seat],
            "seconds": round(outcome.seconds[seat], 6),
            "forfeit": reasons.get(seat, ""),
        }
        row |= {f"{column}_{seat}": value for column, value in columns.items()}
    return row
