"""Sentences and figures that the terminal's tables and the page share."""

from collections.abc import Iterator
from itertools import pairwise

from mythtable.core.messages import joined, localised, series, tr, trn
from mythtable.reports.intervals import clearly_ahead
from mythtable.tournaments.standings import Standings, Tally
from mythtable.tournaments.statistics.elo import Rating
from mythtable.tournaments.statistics.sprt import BOUND, RISK, SequentialTest
from mythtable.tournaments.tournament import MOST_DECISIONS

_MOST_NAMED = 5  # in a clause of the verdict, which is the report's headline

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
    return joined([localised(value, ",.0f" if value >= 100 else ",.1f"), unit]) if seconds else "–"


def elo(points: float) -> str:
    return f"{round(points):+}".replace("-", "−") if round(points) else "0"


def elo_span(rating: Rating) -> str:
    if rating.low is None:
        return tr("at most {high}", high=elo(rating.high))
    return tr("{low} to {high}", low=elo(rating.low), high=elo(rating.high))


def clear_steps(standings: Standings) -> str:
    """Which bots of a league are ahead of the next by more than luck."""
    ratings, labels = standings.ratings(), standings.tournament.labels
    steps = [
        tr("{bot} over {next}", bot=labels[bot], next=labels[below])
        for bot, below in pairwise(ratings.ranked)
        if ratings.clearly_ahead(bot, below)
    ]
    if not steps:
        return tr("No bot is clearly ahead of the next.")
    return tr("Between neighbours, these leads are clear at 95%: {leads}.", leads=series(steps))


def evidence(test: SequentialTest) -> str:
    return tr("LLR {llr:.2f} (fails at {low:.2f}, passes at {high:.2f})", llr=test.llr, low=-BOUND, high=BOUND)


def terms_of_test(standings: Standings, test: SequentialTest) -> str:
    new, old = standings.tournament.labels[:2]
    terms = tr(
        "The test asks whether {new} leads {old} by {elo0:g} Elo or by {elo1:g}, with a risk of {risk:.0%} each way.",
        new=new,
        old=old,
        risk=RISK,
        **vars(test.hypotheses),
    )
    return joined([terms, joined([evidence(test), "."], "")])


def _verdict_of_test(standings: Standings, test: SequentialTest) -> str:
    new, old = standings.tournament.labels[:2]
    if test.passed is None and test.over:
        return tr("Neither {new} nor {old} wins any games, so the test cannot decide", new=new, old=old)
    if test.passed is None:
        return tr("The test of {new} against {old} needs more games", new=new, old=old)
    if test.passed:
        return tr("{new} passes: its lead over {old} is above {elo:g} Elo", new=new, old=old, elo=test.hypotheses.elo0)
    return tr("{new} fails: its lead over {old} is below {elo:g} Elo", new=new, old=old, elo=test.hypotheses.elo1)


def verdict(standings: Standings) -> str:
    """Which bots the best is ahead of by more than luck, which not, and which forfeited."""
    ranked = sorted(standings.labelled, key=lambda bot: -bot[1].shares)
    if standings.test:
        return joined([_verdict_of_test(standings, standings.test), *forfeit_counts(ranked)], "; ")
    if standings.tournament.is_league:
        ratings, labelled = standings.ratings(), standings.labelled
        order = ratings.ranked
        ranked = [labelled[place] for place in order]
        beaten = [labelled[place][0] for place in order[1:] if ratings.clearly_ahead(order[0], place)]
    else:
        beaten = [label for label, tally in ranked if clearly_ahead(ranked[0][1].wins, tally.wins)]
    leader = ranked[0][0]
    close = [label for label, _ in ranked if label not in beaten]
    clauses = []
    if not any(tally.shares for tally in standings.bots):
        clauses.append(tr("No bot won a game"))
    elif len(close) > _MOST_NAMED:
        clauses.append(trn("{count} bot is too close to call", "{count} bots are too close to call", len(close)))
    elif len(close) > 1:
        clauses.append(tr("{bots} are too close to call", bots=series(close)))
    if len(beaten) >= _MOST_NAMED:
        clauses.append(trn("{leader} beats {count} other", "{leader} beats {count} others", len(beaten), leader=leader))
    elif beaten:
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
