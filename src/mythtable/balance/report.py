"""A balance run's report."""

from collections import Counter
from collections.abc import Iterator

from mythtable.balance import wording
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import capitalised, joined, localised, tr, trc
from mythtable.registry import WORKSHOP
from mythtable.reports.changes import Change, change_chart, points, points_span
from mythtable.reports.charts import RATE_KEY, Rate, heat_table, histogram, out_of, rate_chart, span
from mythtable.reports.intervals import mean_length
from mythtable.reports.markup import Content, Markup, tag
from mythtable.reports.page import how_to_repeat, page, section

_SEATS = tr("First Player"), tr("Second"), tr("Third"), tr("Fourth"), tr("Fifth")


def balance_page(result: Data, command: str) -> str:
    """`command` repeats the run."""
    decks, tables = result["decks"], result["tables"]
    lengths: Counter[int] = Counter()
    for table in tables:
        lengths.update({int(rounds): games for rounds, games in table["lengths"].items()})
    facts = [
        (localised(result["games"]), tr("games, each played twice") if result["comparison"] else tr("games")),
        (result["bot"], tr("in every seat")),
        (localised(mean_length(lengths), ".1f"), tr("rounds a game")),
        (
            localised(sum(table["hit_round_limit"] for table in tables) / result["games"], ".1%"),
            tr("ended by the round limit"),
        ),
    ]
    each = tag("ul.plain", (tag("li", tag("b", wording.players(one)), ": ", wording.length(one)) for one in tables))
    cards = [_cards(deck, result, explained=deck is decks[0]) for deck in decks]
    wins = _wins(result), _match_ups(decks)
    return page(
        tr("{decks} · Balance", decks=", ".join(capitalised(deck["name"]) for deck in decks)),
        tr("Mythtable workshop · Balance"),
        wording.headline(result),
        joined(wording.lead(result)),
        facts,
        _comparison(result) if result["comparison"] else None,
        (cards, wins) if any(deck["culprits"] for deck in decks) else (wins, cards),
        _seats(tables),
        section(tr("Length of a game"), tr("Over all player counts."), histogram(lengths), each),
        _method(command),
    )


def _rate(label: str, row: Data, series: int = 0, fair: float | None = None) -> Rate:
    low, high = row["interval"]
    return Rate(label, round(row["games"]), row["win_rate"], low, high, series, fair)


def _comparison(result: Data) -> Markup:
    comparison, name = result["comparison"], result["decks"][0]["name"]
    rows = [(wording.players(row), row, row["games"]) for row in comparison["wins"]]
    rows += [(tr("All"), comparison, result["games"])] * (len(rows) > 1)
    changes = [
        Change(label, row["change"], row["change_interval"], (localised(row["differing"]), tag("small", out_of(games))))
        for label, row, games in rows
    ]
    note = tr(
        "The win rate of {name} less that of {other}, in points. Each game was played with both, "
        "against the same rivals and with the same luck, so only the games that ended differently add any doubt.",
        name=name,
        other=comparison["name"],
    )
    chart = change_chart(tr("Table"), trc("a noun", "Change"), tr("Differed"), changes)
    return section(tr("The two versions"), note, chart, wide=True)


def _wins(result: Data) -> Iterator[Markup]:
    sides = [*result["decks"], *filter(None, [result["comparison"]])]
    if len(sides) == 1:
        rates = [_rate(wording.players(row), row, 0, 1 / row["players"]) for row in sides[0]["wins"]]
        yield section(tr("Win rate"), RATE_KEY, rate_chart(tr("Table"), rates, 0))
        return
    for table in result["tables"]:
        rates = [
            _rate(capitalised(side["name"]), row, place % 5 + 1)
            for place, side in enumerate(sides)
            for row in side["wins"]
            if row["players"] == table["players"]
        ]
        heading = tr("Win rates at {players} players", players=table["players"])
        yield section(heading, RATE_KEY, rate_chart(tr("Deck"), rates, 1 / table["players"]))


def _match_ups(decks: list[Data]) -> Markup:
    duels = {
        capitalised(deck["name"]): {
            capitalised(one["rival"]): _rate(capitalised(one["rival"]), one) for one in deck["match_ups"]
        }
        for deck in decks
    }
    if len(decks) == 1:
        [(name, rates)] = duels.items()
        note = tr(
            "Of the games at one table that either deck won, the share that went to {name}. 50% is even.", name=name
        )
        return section(tr("Match-ups"), note, rate_chart(tr("Against"), list(rates.values()), 0.5))
    rivals = list(dict.fromkeys([*duels, *(rival for rates in duels.values() for rival in rates)]))
    rows = {name: [rates.get(rival) for rival in rivals] for name, rates in duels.items()}
    note = tr("Of the games at one table that either deck won, the share that went to the row's. 50% is even.")
    return section(tr("Match-ups"), note, heat_table(tr("Deck"), rivals, [0.5] * len(rivals), rows))


def _cards(deck: Data, result: Data, explained: bool) -> Markup:
    def change(card: Data) -> Change:
        verdict = card["verdict"]
        label: Content = (
            card["name"],
            tag(f"mark.{verdict}", wording.LABELS[verdict]) if verdict else None,
            tag("small", WORKSHOP.card_types[card["type"]], f" ×{card['copies']}"),
        )
        if card["worth"] is not None:
            hint = tr("95% interval: {interval}", interval=points_span(card["worth_interval"]))
            label = label, tag("small", tr("worth {points}", points=points(card["worth"])), title=hint)
        played: Content = tr("never held")
        if card["held"]:
            hint = tr("95% interval: {interval}", interval=span(card["play_rate_interval"], ".0%"))
            meter = tag(
                "span.meter", localised(card["play_rate"], ".0%"), style=f"--full:{card['play_rate']:.0%}", title=hint
            )
            played = meter, tag("small", out_of(card["held"]))
        return Change(label, card["effect"], card["effect_interval"], played)

    key = (tag("li", tag(f"mark.{kind}", word), " ", wording.VERDICTS[kind]) for kind, word in wording.LABELS.items())
    return section(
        tr("{deck}: the cards", deck=capitalised(deck["name"])),
        joined([wording.EFFECT, wording.WORTH, wording.PLAYED, wording.precision(result)]) if explained else None,
        change_chart(tr("Card"), tr("Effect"), tr("Played"), [change(card) for card in wording.by_effect(deck)]),
        tag("p.note", wording.edge(deck)) if len(result["decks"]) > 1 else None,
        tag("ul.plain.key", key) if explained else None,
        wide=True,
    )


def _seats(tables: list[Data]) -> Markup:
    def chart(table: Data) -> Markup:
        rates = [_rate(name, seat) for name, seat in zip(_SEATS, table["seats"], strict=False)]
        return rate_chart(wording.players(table), rates, 1 / table["players"])

    note = tr("Wins by the order of play in the first round, whichever deck sat there.")
    return section(tr("Seats"), note, tag("div.seats", map(chart, tables)))


def _method(command: str) -> Markup:
    paragraphs = (
        tr(
            "Decks take turns at the table and in each seat. Every game has luck of its own, and a shared win is split."
        ),
        tr(
            "For the cards' effects, each game is played once more with about a third of them swapped for cards of the "
            "same types from the built-in decks. An effect is the difference that a card then makes to the lead in "
            "Followers, given as the win rate that goes with that much lead. If a deck is unfair and no card is shown "
            "to be the cause, a short run goes on with more such games."
        ),
        tr(
            "A card's worth is not read from the games in which it was played, since long games show more cards. It "
            "comes from the luck of the draw: which card a draw brings is chance, so what follows from it is the "
            "card's doing."
        ),
        tr(
            "Intervals are 95% each, so one in twenty misses. A card gets a label only on stronger evidence, which "
            "allows for the number of cards (Bonferroni). A card without one may still be good or bad."
        ),
        tr("All of this is how bots play. A card that rewards bluffing or memory can be worth more to a person."),
    )
    return section(tr("Method"), None, (tag("p.prose", text) for text in paragraphs), how_to_repeat(command), wide=True)
