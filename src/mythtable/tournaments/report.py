"""A tournament's report."""

from collections.abc import Iterator, Mapping

from mythtable.core.messages import joined, series, tr, trn
from mythtable.registry import rules_of
from mythtable.reports.charts import RATE_KEY, Rate, course_chart, heat_table, histogram, rate_chart, span, swatch
from mythtable.reports.intervals import mean_length
from mythtable.reports.markup import Content, Markup, table, tag
from mythtable.reports.page import how_to_repeat, page, section
from mythtable.tournaments.folder import RESULT, SHEET
from mythtable.tournaments.invocation import Invocation
from mythtable.tournaments.outcome import Forfeit
from mythtable.tournaments.standings import FORFEITS_KEPT, Standings, Tally
from mythtable.tournaments.wording import caveats, duration, forfeit_counts, titles, verdict


def rate_of(label: str, tally: Tally, colour: int = 0) -> Rate:
    return Rate(label, tally.games, tally.win_rate, *tally.interval, colour)


def tournament_page(standings: Standings, invocation: Invocation, asked: int, linked: bool) -> str:
    """A page that is `linked` lies in the run's folder, and points at the files beside it."""
    tournament = standings.tournament
    title, labels, fair = rules_of(tournament.game).title, tournament.labels, 1 / len(tournament.bots)
    bots = [rate_of(label, standings.bots[place], place + 1) for place, label in enumerate(labels)]
    best, forfeits = max(bots, key=lambda bot: bot.rate), sum(tally.forfeits for tally in standings.bots)
    lead = trn(
        "{bot} won {rate:.1%} of {count} game, where a fair share is {fair:.1%}.",
        "{bot} won {rate:.1%} of {count} games, where a fair share is {fair:.1%}.",
        standings.games,
        bot=best.label,
        rate=best.rate,
        fair=fair,
    )
    stopped = tr("The run was stopped before all {asked:,} were played.", asked=asked)
    decisions = sum(tally.decisions for tally in standings.bots)
    facts = [
        (f"{standings.games:,}", trn("game", "games", standings.games)),
        (f"{mean_length(standings.lengths):,.1f}", tr("rounds a game")),
        (f"{decisions:,}", trn("decision", "decisions", decisions)),
        (f"{forfeits:,}", trn("forfeit", "forfeits", forfeits)),
    ]
    seats = {str(seat): tally for seat, tally in enumerate(standings.seats)}
    return page(
        joined([series(labels), title], " · "),
        joined([tr("Mythtable arena"), title], " · "),
        verdict(standings),
        joined([lead, stopped if standings.games < asked else "", *caveats(standings)]),
        facts,
        section(tr("Bots"), RATE_KEY, rate_chart(tr("Bot"), bots, fair), wide=True),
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
    note = tr("Each bot's win rate so far, inside its 95% interval.")
    return section(tr("As the games went by"), note, course_chart(lines, fair))


def _lengths(standings: Standings) -> Markup:
    lengths = standings.lengths
    notes = [tr("Games lasted from {least:,} to {most:,} rounds.", least=min(lengths), most=max(lengths))]
    if interval := standings.rounds_interval:
        notes.append(tr("The mean's 95% interval is {interval}.", interval=span(interval, "{:,.2f}".format)))
    return section(tr("Length of a game"), joined(notes), histogram(lengths))


def _breakdown(standings: Standings, heading: str, tallies: Mapping[str, Tally], fair: float) -> Iterator[Markup]:
    (several, one, by_bot), labels = titles(heading), standings.tournament.labels
    shown = {name: tr("Seat {number}", number=name) if heading == "seats" else name for name in tallies}
    chart = rate_chart(one, [rate_of(shown[name], tally) for name, tally in tallies.items()], fair)
    yield section(several, tr("The wins of each in the games that it played, whichever bot had it."), chart)
    rows = {}
    for name in tallies:
        crossed = (standings.crossed.get((place, heading, name)) for place in range(len(labels)))
        rows[shown[name]] = [rate_of(name, tally) if tally else None for tally in crossed]
    columns = [swatch(label, place) for place, label in enumerate(labels, 1)]
    note = tr("Green is above that bot's own win rate, and red below.")
    usual = [tally.win_rate for tally in standings.bots]
    yield section(by_bot, note, heat_table(one, columns, usual, rows))


def _pace(standings: Standings) -> Markup:
    def row(place: int, label: str, tally: Tally) -> Content:
        figures = duration(tally.pace), duration(tally.slowest), f"{tally.decisions:,}"
        return tag("th", swatch(label, place), scope="row"), (tag("td", text) for text in figures)

    header = (tag("th", text, scope="col") for text in (tr("Bot"), tr("Mean"), tr("Slowest"), tr("Decisions")))
    rows = (row(place, *bot) for place, bot in enumerate(standings.labelled, 1))
    note = tr("By the clock, so it depends on the machine and its load.")
    return section(tr("Time a decision"), note, table("table.figures", header, rows))


def _forfeits(standings: Standings, invocation: Invocation, linked: bool) -> Markup:
    labels, level = standings.tournament.labels, standings.tournament.stand_in
    notes = [joined([count, "."], "") for count in forfeit_counts(standings.labelled)]
    notes.append(tr("A bot that forfeits scores nothing, and {level} finishes the game in its seat.", level=level))
    if any(tally.forfeits > FORFEITS_KEPT for tally in standings.bots):
        notes.append(tr("Each bot's first {most} are listed.", most=FORFEITS_KEPT))

    def entry(forfeit: Forfeit) -> Content:
        where = tr("Game {game}, seat {seat}, round {round}", game=forfeit.game, seat=forfeit.seat, round=forfeit.round)
        record = tag("p", tr("The game up to that decision:"), " ", tag("a", forfeit.record, href=forfeit.record))
        return tag(
            "details",
            tag("summary", tag("b", where), f" {labels[forfeit.bot]} {forfeit.reason}"),
            tag("pre", forfeit.trace) if forfeit.trace else None,
            tag("p", tr("To repeat it:")),
            tag("pre", invocation.text(only=forfeit.game)),
            record if linked else None,
        )

    return section(tr("Forfeits"), joined(notes), map(entry, standings.forfeits), wide=True, alarming=True)


def _method(standings: Standings, invocation: Invocation, asked: int, linked: bool) -> Markup:
    games = standings.tournament.cycle
    rotation = tr("In every {games} games each bot has each seat equally often.", games=games)
    if "decks" in standings.tournament.rotations:
        rotation = tr("In every {games} games each bot has each seat with each deck equally often.", games=games)
    luck = tr(
        "Each game has luck of its own, a shared win is split, and intervals are Wilson's, or exact for fewer than 10 "
        "games."
    )
    links = tag("p", tr("Beside this page:"), ((" ", tag("a", name, href=name)) for name in (SHEET, RESULT)))
    again = how_to_repeat(invocation.text(games=asked))
    return section(tr("Method"), joined([rotation, luck]), again, links if linked else None)
