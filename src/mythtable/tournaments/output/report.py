"""A tournament's report."""

from collections.abc import Iterator, Mapping

from mythtable.core.messages import joined, localised, series, tr, trn
from mythtable.registry import rules_of
from mythtable.reports.charts import RATE_KEY, Rate, course_chart, heat_table, histogram, rate_chart, span, swatch
from mythtable.reports.intervals import mean_length
from mythtable.reports.markup import Content, Markup, table, tag
from mythtable.reports.page import how_to_repeat, page, section
from mythtable.tournaments.folder import RESULT, SHEET
from mythtable.tournaments.invocation import Invocation
from mythtable.tournaments.outcome import Forfeit
from mythtable.tournaments.output.rating_chart import rating_chart
from mythtable.tournaments.output.wording import (
    caveats,
    clear_steps,
    duration,
    forfeit_counts,
    terms_of_test,
    titles,
    verdict,
)
from mythtable.tournaments.standings import FORFEITS_KEPT, Standings, Tally

_COLOURS = 5  # with more bots than this, none has a colour, and the charts that need one are left out


def rate_of(label: str, tally: Tally, colour: int = 0) -> Rate:
    return Rate(label, tally.games, tally.win_rate, *tally.interval, colour)


def tournament_page(standings: Standings, invocation: Invocation, asked: int, linked: bool) -> str:
    """A page that is `linked` lies in the run's folder, and points at the files beside it."""
    tournament = standings.tournament
    title, labels, fair = rules_of(tournament.game).title, tournament.labels, 1 / tournament.players
    few = len(labels) <= _COLOURS
    bots = [rate_of(label, standings.bots[place], few * (place + 1)) for place, label in enumerate(labels)]
    best, forfeits = max(bots, key=lambda bot: bot.rate), sum(tally.forfeits for tally in standings.bots)
    lead = trn(
        "{bot} won {rate:.1%} of {count} game, where a fair share is {fair:.1%}.",
        "{bot} won {rate:.1%} of {count} games, where a fair share is {fair:.1%}.",
        best.games,
        bot=best.label,
        rate=best.rate,
        fair=fair,
    )
    stopped = tr("The run was stopped before all {asked:,} were played.", asked=asked)
    decisions = sum(tally.decisions for tally in standings.bots)
    facts = [
        (localised(standings.games), trn("game", "games", standings.games)),
        (localised(mean_length(standings.lengths), ",.1f"), tr("rounds a game")),
        (localised(decisions), trn("decision", "decisions", decisions)),
        (localised(forfeits), trn("forfeit", "forfeits", forfeits)),
    ]
    seats = {str(seat): tally for seat, tally in enumerate(standings.seats)}
    return page(
        joined([series(labels), title], " · "),
        joined([tr("Mythtable arena"), title], " · "),
        verdict(standings),
        joined([lead, stopped if standings.games < asked else "", *caveats(standings)]),
        facts,
        section(tr("Sequential test"), terms_of_test(standings, standings.test), wide=True) if standings.test else None,
        _ratings(standings) if tournament.is_league else None,
        section(tr("Bots"), RATE_KEY, rate_chart(tr("Bot"), bots, fair), wide=True),
        _forfeits(standings, invocation, linked) if forfeits else None,
        _course(standings, bots, fair) if few and not tournament.is_league else None,
        _lengths(standings),
        _breakdown(standings, "seats", seats, fair),
        (
            _breakdown(standings, heading, dict(sorted(tallies.items(), key=lambda row: -row[1].win_rate)), fair)
            for heading, tallies in standings.traits.items()
        ),
        _pace(standings),
        _method(standings, invocation, asked, linked),
    )


def _ratings(standings: Standings) -> Markup:
    scale = tr("0 is the mean strength of these bots. Of two at one table, a lead of 120 wins twice as often.")
    return section(tr("Ratings"), joined([scale, clear_steps(standings)]), rating_chart(standings), wide=True)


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
        notes.append(tr("The mean's 95% interval is {interval}.", interval=span(interval, ",.2f")))
    return section(tr("Length of a game"), joined(notes), histogram(lengths))


def _breakdown(standings: Standings, heading: str, tallies: Mapping[str, Tally], fair: float) -> Iterator[Markup]:
    (several, one, by_bot), labels = titles(heading), standings.tournament.labels
    shown = {name: tr("Seat {number}", number=name) if heading == "seats" else name for name in tallies}
    chart = rate_chart(one, [rate_of(shown[name], tally) for name, tally in tallies.items()], fair)
    yield section(several, tr("The wins of each in the games that it played, whichever bot had it."), chart)
    if len(labels) > _COLOURS:
        return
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
        figures = duration(tally.pace), duration(tally.slowest), localised(tally.decisions)
        return tag("th", swatch(label, place if len(standings.bots) <= _COLOURS else 0), scope="row"), (
            tag("td", text) for text in figures
        )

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
            tag("summary", tag("b", where), f" {labels[forfeit.bot]} ", forfeit.reason),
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
    if standings.tournament.is_league:
        rotation = joined([rotation, tr("The tables are chosen so that every two bots meet about equally often.")])
    luck = tr(
        "Each game has luck of its own, a shared win is split, and intervals are Wilson's, or exact for fewer than 10 "
        "games."
    )
    links = tag("p", tr("Beside this page:"), ((" ", tag("a", name, href=name)) for name in (SHEET, RESULT)))
    again = how_to_repeat(invocation.text(games=asked))
    return section(tr("Method"), joined([rotation, luck]), again, links if linked else None)
