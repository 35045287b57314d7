"""Sentences and figures that the terminal's tables and the page share."""

from mythtable.core.words import plural
from mythtable.lab.intervals import clearly_ahead
from mythtable.lab.standings import Standings
from mythtable.lab.tournament import MOST_DECISIONS


def duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    value = seconds * scale
    return f"{value:,.{0 if value >= 100 else 1}f} {unit}" if seconds else "–"


def verdict(standings: Standings) -> str:
    """Whether the best bot is ahead of the next by more than luck."""
    tallies, labels = standings.bots, standings.tournament.labels
    best, second = sorted(range(len(tallies)), key=lambda place: -tallies[place].shares)[:2]
    if not tallies[best].shares:
        return "No bot won a game"
    if clearly_ahead(tallies[best].wins, tallies[second].wins):
        return f"{labels[best]} beats {labels[second] if len(tallies) == 2 else 'the field'}"
    return f"{labels[best]} and {labels[second]} are too close to call"


def caveats(standings: Standings) -> list[str]:
    said = []
    if standings.hit_round_limit:
        said.append(f"The round limit ended {standings.hit_round_limit}; {standings.unfinished} have no winner.")
    if (endless := standings.unfinished - standings.hit_round_limit) > 0:
        said.append(f"{plural(endless, 'game')} had no winner after {MOST_DECISIONS:,} decisions.")
    return said
