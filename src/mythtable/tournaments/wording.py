"""Sentences and figures that the terminal's tables and the page share."""

from mythtable.core.words import plural, series
from mythtable.reports.intervals import clearly_ahead
from mythtable.tournaments.standings import Standings
from mythtable.tournaments.tournament import MOST_DECISIONS


def duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    value = seconds * scale
    return f"{value:,.{0 if value >= 100 else 1}f} {unit}" if seconds else "–"


def verdict(standings: Standings) -> str:
    """Which bots the best is ahead of by more than luck, which not, and which forfeited."""
    ranked = sorted(zip(standings.tournament.labels, standings.bots, strict=True), key=lambda bot: -bot[1].shares)
    leader, best = ranked[0]
    beaten = [label for label, tally in ranked if clearly_ahead(best.wins, tally.wins)]
    close = [label for label, _ in ranked if label not in beaten]
    clauses = []
    if not best.shares:
        clauses.append("No bot won a game")
    elif len(close) > 1:
        clauses.append(f"{series(close)} are too close to call")
    if beaten:
        clauses.append(f"{leader} beats {series(beaten)}")
    clauses += [f"{label} forfeited {plural(tally.forfeits, 'game')}" for label, tally in ranked if tally.forfeits]
    return "; ".join(clauses)


def caveats(standings: Standings) -> list[str]:
    said = []
    if standings.hit_round_limit:
        said.append(f"The round limit ended {standings.hit_round_limit}; {standings.unfinished} have no winner.")
    if (endless := standings.unfinished - standings.hit_round_limit) > 0:
        said.append(f"{plural(endless, 'game')} had no winner after {MOST_DECISIONS:,} decisions.")
    if won := standings.stand_in_wins:
        games = f"{round(won, 2):,.10g} game{'s' * (won != 1)}"
        said.append(f"A stand-in won {games} after a forfeit, which no bot is given.")
    return said
