"""A league's standings as CSV."""

import csv
import io
from collections.abc import Iterable

from mythtable.core.io.csv_text import defused
from mythtable.server.model.clubs.club import Club
from mythtable.server.model.clubs.standings import Standing


def standings_csv(club: Club, rows: Iterable[Standing]) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)  # some spreadsheets would split a name at a semicolon
    sheet.writerow(["place", "name", "points", "games", "wins", "byes"])
    for row in rows:
        name = defused(club.members[row.member].name or "")
        sheet.writerow([row.place, name, round(float(row.points), 2), row.games, row.wins, row.byes])
    return text.getvalue().encode("utf-8-sig")
