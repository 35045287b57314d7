"""A balance run's result as JSON data, from which the terminal, the report and the page are all made."""

from collections.abc import Generator, Iterator, Sequence

from mythtable.balance.findings import DeckTotals, Findings, Pairs
from mythtable.balance.plan import Played
from mythtable.core.io.json_fields import Data
from mythtable.reports.intervals import Estimate, win_rate_interval, z_among
from mythtable.tournaments.outcome import WHOLE_WIN

SELDOM = 0.2  # of the games in which a card is held
DOMINANT = 0.05  # of the chance to win
CLOSE = 0.03  # to the fair share
_PART_OF_A_CAUSE = 0.25  # of the deck's edge


def result_of(findings: Findings) -> Data:
    """It holds no timings, so one seed always gives the same."""
    plan = findings.plan
    strict = z_among(sum(len(deck["cards"]) for deck in plan.decks[: plan.measured]))
    return {
        "seed": plan.seed,
        "bot": plan.players.entrant.name,
        "games": findings.games,
        "games_with_swaps": findings.games_with_swaps,
        "games_asked": plan.total,
        "decks": [_deck(findings, place, strict) for place in sorted(findings.decks)],
        "tables": [{"players": count, **table.to_dict()} for count, table in sorted(findings.tables.items())],
        "comparison": _comparison(findings) if plan.other else None,
    }


def games_for(findings: Findings, jobs: int) -> Generator[Played, None, None]:
    """The plan's games, and then its further ones if they are needed. Add each to the findings as it comes."""
    plan = findings.plan
    yield from plan.run(jobs)
    if plan.further and any(map(_lacks_a_cause, result_of(findings)["decks"])):
        yield from plan.run(jobs, plan.further)


def _lacks_a_cause(deck: Data) -> bool:
    measured = any(card["effect"] is not None for card in deck["cards"])
    return measured and bool(leaning(deck["edge"], deck["edge_interval"])) and not deck["culprits"]


def _estimate(name: str, estimate: Estimate | None) -> Data:
    return {name: estimate and estimate.value, f"{name}_interval": estimate and list(estimate.interval())}


def _deck(findings: Findings, place: int, strict: float) -> Data:
    plan, deck = findings.plan, findings.decks[place]
    edge, interval = deck.edge()
    cards = plan.decks[place]["cards"]
    effects = [deck.effects.of(row) for row in range(len(cards))]
    blamed = culprits(edge, interval, effects)
    return {
        "name": plan.names[place],
        "edge": edge,
        "edge_interval": interval,
        "wins": [{"players": count, **tally.to_dict()} for count, tally in sorted(deck.wins.items())],
        "match_ups": list(_match_ups(deck, plan.names)),
        "culprits": [cards[row]["name"] for row in blamed],
        "cards": [_card(deck, row, card, strict, row in blamed) for row, card in enumerate(cards)],
    }


def leaning(edge: float, interval: Sequence[float]) -> int:
    """1 for a deck that is too strong, -1 for one that is too weak, and otherwise 0."""
    return 0 if abs(edge) <= CLOSE else 1 if interval[0] > 0 else -1 if interval[1] < 0 else 0


def culprits(edge: float, interval: Sequence[float], effects: Sequence[Estimate | None]) -> list[int]:
    """The cards that are shown to cause much of an unfair deck's edge, the chief one first."""
    side = leaning(edge, interval)
    strict = z_among(len(effects))  # only one side counts, but further games may bring a second look
    pushes = {row: (side * one.value, one.error) for row, one in enumerate(effects) if one}
    least = max(CLOSE, _PART_OF_A_CAUSE * abs(edge))
    found = [row for row, (push, error) in pushes.items() if push > max(least, strict * error)]
    return sorted(found, key=lambda row: -pushes[row][0])


def _match_ups(deck: DeckTotals, names: list[str]) -> Iterator[Data]:
    for rival, shares in sorted(deck.duels.items()):
        if games := shares.total() / WHOLE_WIN:
            wins = shares[True] / WHOLE_WIN
            interval = list(win_rate_interval(wins, games))
            yield {"rival": names[rival], "games": games, "wins": wins, "win_rate": wins / games, "interval": interval}


def _card(deck: DeckTotals, row: int, card: Data, strict: float, blamed: bool) -> Data:
    held, played, worth, effect = deck.held[row], deck.played[row], deck.worths.of(row), deck.effects.of(row)
    return {
        **{key: card[key] for key in ("name", "type", "copies")},
        "held": held,
        "played": played,
        "play_rate": played / held if held else None,
        "play_rate_interval": list(win_rate_interval(played, held)) if held else None,
        **_estimate("worth", worth),
        **_estimate("effect", effect),
        "verdict": _with_effect(verdict(held, played, worth, strict), effect, strict, blamed),
    }


def _with_effect(by_draws: str | None, effect: Estimate | None, strict: float, blamed: bool) -> str | None:
    """A card that decides games may seem ordinary draw by draw."""
    if effect is None or not (blamed or effect.interval(strict)[0] > DOMINANT):
        return by_draws
    if effect.value < 0:
        return "dead" if by_draws == "dead" else "weak"
    return "dominant" if effect.value > DOMINANT or by_draws == "dominant" else "strong"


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
