"""A balance run's result as JSON data, from which the terminal, the report and the page are all made."""

from collections.abc import Iterator

from mythtable.balance.findings import DeckTotals, Findings, Pairs
from mythtable.core.io.json_fields import Data
from mythtable.reports.intervals import Estimate, win_rate_interval, z_among
from mythtable.tournaments.outcome import WHOLE_WIN

SELDOM = 0.2  # of the games in which a card is held
DOMINANT = 0.05  # of the chance to win, for one draw


def result_of(findings: Findings) -> Data:
    """It holds no timings, so one seed always gives the same."""
    plan = findings.plan
    strict = z_among(sum(len(deck["cards"]) for deck in plan.decks[: plan.measured]))
    return {
        "seed": plan.seed,
        "bot": plan.bot,
        "games": findings.games,
        "games_asked": plan.total,
        "decks": [_deck(findings, place, strict) for place in sorted(findings.decks)],
        "tables": [{"players": count, **table.to_dict()} for count, table in sorted(findings.tables.items())],
        "comparison": _comparison(findings) if plan.other else None,
    }


def _estimate(name: str, estimate: Estimate | None) -> Data:
    return {name: estimate and estimate.value, f"{name}_interval": estimate and list(estimate.interval())}


def _deck(findings: Findings, place: int, strict: float) -> Data:
    plan, deck = findings.plan, findings.decks[place]
    edge, interval = deck.edge()
    return {
        "name": plan.names[place],
        "edge": edge,
        "edge_interval": interval,
        "wins": [{"players": count, **tally.to_dict()} for count, tally in sorted(deck.wins.items())],
        "match_ups": list(_match_ups(deck, plan.names)),
        "cards": [_card(deck, row, card, strict) for row, card in enumerate(plan.decks[place]["cards"])],
    }


def _match_ups(deck: DeckTotals, names: list[str]) -> Iterator[Data]:
    for rival, shares in sorted(deck.duels.items()):
        if games := shares.total() / WHOLE_WIN:
            wins = shares[True] / WHOLE_WIN
            interval = list(win_rate_interval(wins, games))
            yield {"rival": names[rival], "games": games, "wins": wins, "win_rate": wins / games, "interval": interval}


def _card(deck: DeckTotals, row: int, card: Data, strict: float) -> Data:
    held, played, worth = deck.held[row], deck.played[row], deck.worths.of(row)
    return {
        **{key: card[key] for key in ("name", "type", "copies")},
        "held": held,
        "played": played,
        "play_rate": played / held if held else None,
        "play_rate_interval": list(win_rate_interval(played, held)) if held else None,
        **_estimate("worth", worth),
        "verdict": verdict(held, played, worth, strict),
    }


def verdict(held: int, played: int, worth: Estimate | None, strict: float) -> str | None:
    """`strict` is the number of standard errors that allows for how many cards are judged."""
    if worth is None:
        return None
    low, high = worth.interval(strict)
    if low > 0:
        return "dominant" if low > DOMINANT else "strong"
    if held and win_rate_interval(played, held, strict)[1] < SELDOM and worth.interval()[0] <= 0:
        return "dead"
    return "weak" if high < 0 else None


def _comparison(findings: Findings) -> Data:
    def change(pairs: Pairs) -> Data:
        return {"differing": pairs.other.games - pairs.differences[0], **_estimate("change", pairs.change)}

    counts = [(count, findings.pairs[count]) for count in sorted(findings.tables)]
    return {
        "name": findings.plan.other_name,
        **change(findings.pairs[None]),
        "wins": [{"players": count, **pairs.other.to_dict(), **change(pairs)} for count, pairs in counts],
    }
