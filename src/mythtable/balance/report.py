"""A balance run's report."""

from collections import Counter
from collections.abc import Iterator
from importlib.metadata import version

from mythtable.balance import wording
from mythtable.balance.wording import title
from mythtable.core.io.json_fields import Data
from mythtable.reports.changes import Change, change_chart, points, points_span
from mythtable.reports.charts import RATE_KEY, Rate, heat_table, histogram, rate_chart
from mythtable.reports.markup import Content, Markup, tag
from mythtable.reports.page import page, section


def balance_page(result: Data, command: str) -> str:
    """`command` repeats the run."""
    decks, tables = result["decks"], result["tables"]
    lengths: Counter[int] = Counter()
    for table in tables:
        lengths.update({int(rounds): games for rounds, games in table["lengths"].items()})
    facts = [
        (f"{result['games']:,}", "games, each played twice" if result["comparison"] else "games"),
        (result["bot"], "in every seat"),
        (f"{sum(rounds * games for rounds, games in lengths.items()) / result['games']:.1f}", "rounds a game"),
        (f"{sum(table['hit_round_limit'] for table in tables) / result['games']:.1%}", "ended by the round limit"),
    ]
    about_length = tag("ul.plain", (tag("li", tag("b", _players(one)), f": {wording.length(one)}") for one in tables))
    return page(
        f"{', '.join(title(deck['name']) for deck in decks)} · Balance",
        "Mythtable workshop · Balance",
        wording.headline(result),
        " ".join(wording.lead(result)),
        facts,
        _comparison(result) if result["comparison"] else None,
        _wins(result),
        _match_ups(decks),
        (_cards(deck, result, explained=deck is decks[0]) for deck in decks),
        _seats(tables),
        section("Length of a game", "Over all player counts.", histogram(lengths, "rounds"), about_length),
        _method(command),
    )


def _players(row: Data) -> str:
    return f"{row['players']} players"


def _rate(label: str, row: Data, series: int = 0, fair: float | None = None) -> Rate:
    low, high = row["interval"]
    return Rate(label, round(row["games"]), row["win_rate"], low, high, series, fair)


def _comparison(result: Data) -> Markup:
    comparison, name = result["comparison"], result["decks"][0]["name"]
    rows = [(_players(row), row, row["games"]) for row in comparison["wins"]]
    rows += [("All", comparison, result["games"])] * (len(rows) > 1)
    changes = [
        Change(label, row["change"], row["change_interval"], [(f"{row['differing']:,}", tag("small", f"of {games:,}"))])
        for label, row, games in rows
    ]
    note = (
        f"The win rate of {name} less that of {comparison['name']}, in points. Each game was played with both, "
        "against the same rivals and with the same luck, so only the games that ended differently add any doubt."
    )
    return section("The two versions", note, change_chart("Table", "Change", ["Differed"], changes), wide=True)


def _wins(result: Data) -> Iterator[Markup]:
    sides = [*result["decks"], *filter(None, [result["comparison"]])]
    if len(sides) == 1:
        rates = [_rate(_players(row), row, 0, 1 / row["players"]) for row in sides[0]["wins"]]
        yield section("Win rate", RATE_KEY, rate_chart("Table", rates, 0))
        return
    for table in result["tables"]:
        rates = [
            _rate(title(side["name"]), row, place % 5 + 1)
            for place, side in enumerate(sides)
            for row in side["wins"]
            if row["players"] == table["players"]
        ]
        yield section(f"Win rates at {_players(table)}", RATE_KEY, rate_chart("Deck", rates, 1 / table["players"]))


def _match_ups(decks: list[Data]) -> Markup:
    note = "Of the games at one table that either deck won, the share that went to {}. 50% is even."
    duels = {
        title(deck["name"]): {title(one["rival"]): _rate(title(one["rival"]), one) for one in deck["match_ups"]}
        for deck in decks
    }
    if len(decks) == 1:
        [(name, rates)] = duels.items()
        return section("Match-ups", note.format(name), rate_chart("Against", list(rates.values()), 0.5))
    rivals = list(dict.fromkeys([*duels, *(rival for rates in duels.values() for rival in rates)]))
    rows = {name: [rates.get(rival) for rival in rivals] for name, rates in duels.items()}
    return section("Match-ups", note.format("the row's"), heat_table("Deck", rivals, [0.5] * len(rivals), rows))


def _cards(deck: Data, result: Data, explained: bool) -> Markup:
    def change(card: Data) -> Change:
        verdict = card["verdict"]
        label: Content = (
            card["name"],
            tag(f"mark.{verdict}", verdict) if verdict else None,
            tag("small", f"{card['type']} ×{card['copies']}"),
        )
        played: Content = "never held"
        if card["held"]:
            hint = "95% interval: {:.0%} to {:.0%}".format(*card["play_rate_interval"])
            meter = tag("span.meter", f"{card['play_rate']:.0%}", style=f"--full:{card['play_rate']:.0%}", title=hint)
            played = meter, tag("small", f"of {card['held']:,}")
        return Change(label, card["worth"], card["worth_interval"], [played])

    note = (
        "Worth is how many points the chance to win rises when a draw brings this card in place of another from the "
        "deck, so an average card has 0. Played counts the games in which it was held. "
    )
    key = (tag("li", tag(f"mark.{kind}", kind), f" {meaning}") for kind, meaning in wording.VERDICTS.items())
    edge = f"{points(deck['edge'])} points from a fair share (95% interval: {points_span(deck['edge_interval'])})"
    return section(
        f"{title(deck['name'])}: the cards",
        note + wording.precision(result) if explained else None,
        change_chart("Card", "Worth", ["Played"], [change(card) for card in wording.by_worth(deck)]),
        tag("p.note", f"The deck is {edge}.") if len(result["decks"]) > 1 else None,
        tag("ul.plain.key", key) if explained else None,
        wide=True,
    )


def _seats(tables: list[Data]) -> Markup:
    charts = (
        rate_chart(
            _players(table),
            [_rate(name, seat) for name, seat in zip(wording.SEATS, table["seats"], strict=False)],
            1 / table["players"],
        )
        for table in tables
    )
    return section(
        "Seats", "Wins by the order of play in the first round, whichever deck sat there.", tag("div.seats", charts)
    )


def _method(command: str) -> Markup:
    paragraphs = (
        "Decks take turns at the table and in each seat. Every game has luck of its own, and a shared win is split.",
        "A card's worth is not read from the games in which it was played, since long games show more cards. It comes "
        "from the luck of the draw: which card a draw brings is chance, so what follows from it is the card's doing.",
        "Intervals are 95% each, so one in twenty misses. A card gets a label only on stronger evidence, which allows "
        "for the number of cards (Bonferroni). A card without one may still be good or bad.",
        "All of this is how bots play. A card that rewards bluffing or memory can be worth more to a person.",
        f"To get the same result from Mythtable {version('mythtable')}:",
    )
    return section("Method", None, (tag("p.prose", text) for text in paragraphs), tag("pre", command), wide=True)
