"""A tuning run from its order to its result, which is JSON data. One seed always gives the same."""

import re
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from mythtable.balance.tuning import wording
from mythtable.balance.tuning.adjustments import Version, adjustments_of, deck_of, is_sound
from mythtable.balance.tuning.order import Dealer, Order
from mythtable.balance.tuning.samples import GAMES_IN_A_SET, Ending, Sample
from mythtable.balance.tuning.search import Found, Search, Stage
from mythtable.core.abilities.card_numbers import CardNumber
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.reports.intervals import Estimate, win_rate_interval

# Roughly, from the middle of each stage. Nobody knows beforehand how many a run will take.
_GAMES_TO_COME: dict[Stage, int] = {
    "measuring": 9000,
    "screening": 7000,
    "trying": 4500,
    "confirming": 2000,
    "apportioning": 500,
}


def tune(
    order: Order,
    report: Callable[[float, str], None],
    jobs: int = 1,
    cluster: str | None = None,
    tell: Callable[[str], None] = lambda _: None,
) -> tuple[Data, Data]:
    """The changed deck, and the result. `report` hears the share that is done, and a note."""
    games, done = 0, 0.0

    def on_set() -> None:
        nonlocal games, done
        games += GAMES_IN_A_SET
        done = max(done, games / (games + _GAMES_TO_COME[search.stage]))
        report(done, wording.progress(search.stage, games))

    with closing(Dealer(order, jobs, cluster, tell)) as dealer:
        search = Search(
            partial(dealer.play, on_set=on_set),
            partial(adjustments_of, order.deck, order.locked),
            partial(is_sound, order.deck),
            Luck.from_seed(order.plan.seed, "tune"),
            order.most_games,
        )
        found = search.run()
    return deck_of(order.deck, found.version), _result(order, found, games)


def _result(order: Order, found: Found, games: int) -> Data:
    values = dict(found.version)
    effects = sorted(found.effects.items(), key=lambda one: -abs(one[1].value))
    return {
        "name": order.deck["name"],
        "seed": order.plan.seed,
        "bot": order.plan.players.entrant.name,
        "games": games,
        "locked": [order.deck["cards"][row]["name"] for row in sorted(order.locked)],
        "fair": found.fair,
        "before": _standing(found.before),
        "after": _standing(found.after),
        "changes": [_change(order.deck, number, values[number], effect) for number, effect in effects],
    }


def _standing(endings: Sequence[Ending]) -> Data:
    def tally(players: int) -> Data:
        one = Sample.of([ending for ending in endings if ending.players == players])
        figures = {"games": one.games, "wins": one.wins, "win_rate": one.wins / one.games}
        return {"players": players, **figures, "interval": list(win_rate_interval(one.wins, one.games))}

    sample = Sample.of(endings)
    wins = [tally(players) for players in sorted({ending.players for ending in endings})]
    return {"games": sample.games, "edge": sample.edge, "edge_interval": list(sample.interval), "wins": wins}


def _change(deck: Data, number: CardNumber, value: int, effect: Estimate) -> Data:
    alone: Version = frozenset({(number, value)})
    card = deck["cards"][number.row]
    old, new = card[number.column], deck_of(deck, alone)["cards"][number.row][number.column]
    if number.column == "text":
        old, new = next(pair for pair in zip(_sentences(old), _sentences(new), strict=True) if pair[0] != pair[1])
    return {
        "card": card["name"],
        "column": number.column,
        "old": old,
        "new": new,
        "effect": effect.value,
        "effect_interval": list(effect.interval()),
        "printed": number.printed,
    }


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) |\n", text)
