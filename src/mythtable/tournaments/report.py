"""A tournament's report."""

from collections.abc import Iterator, Mapping
from importlib.metadata import version

from mythtable.core.words import plural, series
from mythtable.registry import rules_of
from mythtable.reports.charts import RATE_KEY, Rate, course_chart, heat_table, histogram, rate_chart, swatch
from mythtable.reports.markup import Content, Markup, tag
from mythtable.reports.page import page, section
from mythtable.tournaments.invocation import Invocation
from mythtable.tournaments.outcome import Forfeit
from mythtable.tournaments.standings import FORFEITS_KEPT, Standings, Tally
from mythtable.tournaments.wording import caveats, duration, verdict


def rate_of(label: str, tally: Tally, colour: int = 0) -> Rate:
    return Rate(label, tally.games, tally.win_rate, *tally.interval, colour)


def tournament_page(standings: Standings, invocation: Invocation, asked: int, linked: bool) -> str:
    """A page that is `linked` lies in the run's folder, and points at the files beside it."""
    tournament = standings.tournament
    title, labels, fair = rules_of(tournament.game).title, tournament.labels, 1 / len(tournament.bots)
    bots = [rate_of(label, standings.bots[place], place + 1) for place, label in enumerate(labels)]
    best, forfeits = max(bots, key=lambda bot: bot.rate), sum(tally.forfeits for tally in standings.bots)
    lead = [f"{best.label} won {best.rate:.1%} of {plural(standings.games, 'game')}, where a fair share is {fair:.1%}."]
    lead += [f"The run was stopped before all {asked:,} were played."] * (standings.games < asked)
    facts = [
        (f"{standings.games:,}", "game" if standings.games == 1 else "games"),
        (f"{standings.rounds_mean:,.1f}", "rounds a game"),
        (f"{sum(tally.decisions for tally in standings.bots):,}", "decisions"),
        (f"{forfeits:,}", "forfeit" if forfeits == 1 else "forfeits"),
    ]
    seats = {str(seat): tally for seat, tally in enumerate(standings.seats)}
    return page(
        f"{series(labels)} · {title}",
        f"Mythtable arena · {title}",
        verdict(standings),
        " ".join(lead + caveats(standings)),
        facts,
        section("Bots", RATE_KEY, rate_chart("Bot", bots, fair), wide=True),
        _forfeits(standings, invocation, linked) if forfeits else None,
        _course(standings, bots, fair),
        _lengths(standings),
        _breakdown(standings, "seats", seats, fair),
        (
            _breakdown(standings, heading, dict(sorted(tallies.items(), key=lambda row: -row[1].win_rate)), fair)
            for heading, tallies in standings.traits.items()
        ),
        _pace(standings),
        _method(standings, invocation, asked, linked),
    )


def _course(standings: Standings, bots: list[Rate], fair: float) -> Markup:
    lines = [
        [*(rate_of(bot.label, moment[place], bot.series) for moment in standings.course), bot]
        for place, bot in enumerate(bots)
    ]
    note = "Each bot's win rate so far, inside its 95% interval."
    return section("As the games went by", note, course_chart(lines, fair))


def _lengths(standings: Standings) -> Markup:
    interval, lengths = standings.rounds_interval, standings.lengths
    note = f"Games lasted from {min(lengths):,} to {max(lengths):,} rounds."
    note += f" The mean's 95% interval is {interval[0]:,.2f} to {interval[1]:,.2f}." if interval else ""
    return section("Length of a game", note, histogram(lengths, "rounds"))


def _breakdown(standings: Standings, heading: str, tallies: Mapping[str, Tally], fair: float) -> Iterator[Markup]:
    noun, labels = heading.removesuffix("s"), standings.tournament.labels
    shown = {name: f"Seat {name}" if heading == "seats" else name for name in tallies}
    chart = rate_chart(noun.title(), [rate_of(shown[name], tally) for name, tally in tallies.items()], fair)
    yield section(heading.title(), f"Each {noun}'s wins in the games that it played, whichever bot had it.", chart)
    rows = {}
    for name in tallies:
        crossed = (standings.crossed.get((place, heading, name)) for place in range(len(labels)))
        rows[shown[name]] = [rate_of(name, tally) if tally else None for tally in crossed]
    columns = [swatch(label, place) for place, label in enumerate(labels, 1)]
    note = "Green is above that bot's own win rate, and red below."
    usual = [tally.win_rate for tally in standings.bots]
    yield section(f"Bots by {noun}", note, heat_table(noun.title(), columns, usual, rows))


def _pace(standings: Standings) -> Markup:
    header = tag("tr", (tag("th", text, scope="col") for text in ("Bot", "Mean", "Slowest", "Decisions")))
    rows = (
        tag(
            "tr",
            tag("th", swatch(label, place), scope="row"),
            (tag("td", text) for text in (duration(tally.pace), duration(tally.slowest), f"{tally.decisions:,}")),
        )
        for place, (label, tally) in enumerate(zip(standings.tournament.labels, standings.bots, strict=True), 1)
    )
    note = "By the clock, so it depends on the machine and its load."
    return section("Time a decision", note, tag("table.figures", tag("thead", header), tag("tbody", rows)))


def _forfeits(standings: Standings, invocation: Invocation, linked: bool) -> Markup:
    labels = standings.tournament.labels
    counts = [
        f"{label} forfeited {plural(t.forfeits, 'game')}"
        for label, t in zip(labels, standings.bots, strict=True)
        if t.forfeits
    ]
    stand_in = standings.tournament.stand_in
    note = f"{series(counts)}. A bot that forfeits scores nothing, and {stand_in} finishes the game in its seat."
    if any(tally.forfeits > FORFEITS_KEPT for tally in standings.bots):
        note += f" Each bot's first {FORFEITS_KEPT} are listed."

    def entry(forfeit: Forfeit) -> Content:
        where = f"Game {forfeit.game}, seat {forfeit.seat}, round {forfeit.round}"
        record = tag("p", "The game up to that decision: ", tag("a", forfeit.record, href=forfeit.record))
        return tag(
            "details",
            tag("summary", tag("b", where), f" {labels[forfeit.bot]} {forfeit.reason}"),
            tag("pre", forfeit.trace) if forfeit.trace else None,
            tag("p", "To repeat it:"),
            tag("pre", invocation.text(only=forfeit.game)),
            record if linked else None,
        )

    return section("Forfeits", note, map(entry, standings.forfeits), wide=True, alarming=True)


def _method(standings: Standings, invocation: Invocation, asked: int, linked: bool) -> Markup:
    tournament = standings.tournament
    things = "".join(f" with each {option.removesuffix('s')}" for option in tournament.rotations)
    note = (
        f"In every {tournament.cycle} games each bot has each seat{things} equally often. Each game has luck of its "
        "own, a shared win is split, and intervals are Wilson's, or exact for fewer than 10 games."
    )
    links = tag(
        "p",
        "Beside this page: ",
        tag("a", "games.csv", href="games.csv"),
        " and ",
        tag("a", "result.json", href="result.json"),
        ".",
    )
    again = (
        tag("p", f"To get the same result from Mythtable {version('mythtable')}:"),
        tag("pre", invocation.text(games=asked)),
    )
    return section("Method", note, again, links if linked else None)
