"""Sentences and figures that the terminal's tables and the page share."""

from collections.abc import Iterator

from mythtable.core.messages import joined, series, tr, trn
from mythtable.reports.intervals import clearly_ahead
from mythtable.tournaments.standings import Standings, Tally
from mythtable.tournaments.tournament import MOST_DECISIONS

# For each heading under which wins are counted: several of its things, one of them, and the bots' wins with each.
_HEADINGS = {
    "seats": (tr("Seats"), tr("Seat"), tr("Bots by seat")),
    "decks": (tr("Decks"), tr("Deck"), tr("Bots by deck")),
    "ships": (tr("Ships"), tr("Ship"), tr("Bots by ship")),
}


def titles(heading: str) -> tuple[str, str, str]:
    """A game from a user's file may have other headings, which no catalogue knows."""
    noun = heading.removesuffix("s")
    return _HEADINGS.get(heading) or (heading.title(), noun.title(), tr("Bots by {trait}", trait=noun))


def duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    value = seconds * scale
    return f"{value:,.{0 if value >= 100 else 1}f} {unit}" if seconds else "–"


def verdict(standings: Standings) -> str:
    """Which bots the best is ahead of by more than luck, which not, and which forfeited."""
    ranked = sorted(standings.labelled, key=lambda bot: -bot[1].shares)
    leader, best = ranked[0]
    beaten = [label for label, tally in ranked if clearly_ahead(best.wins, tally.wins)]
    close = [label for label, _ in ranked if label not in beaten]
    clauses = []
    if not best.shares:
        clauses.append(tr("No bot won a game"))
    elif len(close) > 1:
        clauses.append(tr("{bots} are too close to call", bots=series(close)))
    if beaten:
        clauses.append(tr("{leader} beats {bots}", leader=leader, bots=series(beaten)))
    return joined([*clauses, *forfeit_counts(ranked)], "; ")


def forfeit_counts(bots: list[tuple[str, Tally]]) -> Iterator[str]:
    for label, tally in bots:
        if tally.forfeits:
            yield trn("{bot} forfeited {count} game", "{bot} forfeited {count} games", tally.forfeits, bot=label)


def caveats(standings: Standings) -> Iterator[str]:
    if ended := standings.hit_round_limit:
        yield trn("The round limit ended {count} game.", "The round limit ended {count} games.", ended)
        if standings.unfinished:
            yield trn("{count} game has no winner.", "{count} games have no winner.", standings.unfinished)
    if (endless := standings.unfinished - ended) > 0:
        yield trn(
            "{count} game had no winner after {most:,} decisions.",
            "{count} games had no winner after {most:,} decisions.",
            endless,
            most=MOST_DECISIONS,
        )
    if won := standings.stand_in_wins:
        yield tr("Games won by a stand-in after a forfeit, which no bot is given: {wins:,.10g}.", wins=round(won, 2))
