"""The sentences that the terminal, the report and the page share. They read a result's JSON data."""

from collections import defaultdict
from collections.abc import Iterator

from mythtable.balance.result import CLOSE, DOMINANT, SELDOM, leaning
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import capitalised, localised, series, tr, trn
from mythtable.reports.changes import points, points_span
from mythtable.reports.charts import with_interval

LABELS = {"dominant": tr("dominant"), "strong": tr("strong"), "weak": tr("weak"), "dead": tr("dead")}
VERDICTS = {
    "dominant": tr("it adds over {points:.0f} points to the chance of winning", points=100 * DOMINANT),
    "strong": tr("better to draw than the rest of its deck, or a cause of its strength"),
    "weak": tr("worse to draw than the rest of its deck, or a cause of its weakness"),
    "dead": tr("played in under {share:.0%} of the games in which it is held, and not shown to help", share=SELDOM),
}
EFFECT = tr("Effect is the points of win rate that the deck gains by having a card in place of an ordinary one.")
WORTH = tr("Worth is the points gained when one draw brings it in place of another card from the deck.")
PLAYED = tr("Played is how often it is played, of the games in which it is held.")


def players(row: Data) -> str:
    return trn("{count} player", "{count} players", row["players"])


def _standing(deck: Data) -> str:
    low, high = deck["edge_interval"]
    spans = [[end - 1 / wins["players"] for end in wins["interval"]] for wins in deck["wins"]]
    if all(abs(end) <= CLOSE for span in spans for end in span):
        return "even"
    if low > 0 or high < 0:
        return "strong" if low > 0 else "weak"
    return "uneven" if any(least > CLOSE or most < -CLOSE for least, most in spans) else "unclear"


def headline(result: Data) -> str:
    decks, name = result["decks"], capitalised(result["decks"][0]["name"])
    if comparison := result["comparison"]:
        (low, high), other = comparison["change_interval"], comparison["name"]
        if low > 0:
            return tr("{deck} is stronger than {other}", deck=name, other=other)
        if high < 0:
            return tr("{deck} is weaker than {other}", deck=name, other=other)
        return tr("{deck} is not clearly different from {other}", deck=name, other=other)
    if len(decks) == 1 and (culprits := decks[0]["culprits"]):
        if decks[0]["edge"] > 0:
            return tr("{card} makes {deck} win more than its share", card=culprits[0], deck=name)
        return tr("{card} makes {deck} win less than its share", card=culprits[0], deck=name)
    named = defaultdict(list)
    for deck in decks:
        named[_standing(deck)].append(capitalised(deck["name"]))
    if names := named["strong"]:
        return trn("{who} wins more than its share", "{who} win more than their share", len(names), who=series(names))
    if names := named["weak"]:
        return trn("{who} wins less than its share", "{who} win less than their share", len(names), who=series(names))
    if names := named["uneven"]:
        who = series(names)
        return trn("{who} is uneven across player counts", "{who} are uneven across player counts", len(names), who=who)
    if not named["unclear"]:
        return tr("The decks are well balanced") if decks[1:] else tr("{deck} is well balanced", deck=name)
    if decks[1:]:
        return tr("No deck is clearly too strong or too weak")
    return tr("{deck} is not clearly too strong or too weak", deck=name)


def lead(result: Data) -> Iterator[str]:
    if comparison := result["comparison"]:
        gap = in_points(points(comparison["change"]), comparison["change_interval"])
        yield tr("On the same luck, the two win rates differ by {points}.", points=gap)
    if len(result["decks"]) == 1:
        yield edge(result["decks"][0])
    for deck in result["decks"]:
        yield from _causes(deck)
    cards = [card for deck in result["decks"] for card in deck["cards"]]
    dominant, dead = ([card["name"] for card in cards if card["verdict"] == kind] for kind in ("dominant", "dead"))
    if dominant:
        yield trn("Dominant card: {cards}.", "Dominant cards: {cards}.", len(dominant), cards=series(dominant))
    if dead:
        yield trn("Dead card: {cards}.", "Dead cards: {cards}.", len(dead), cards=series(dead))
    if not dominant and not dead:
        yield tr("No card was shown to be dead or dominant.")
    if (games := result["games"]) < result["games_asked"]:
        yield tr("This rests on the first {games:,} of {asked:,} games.", games=games, asked=result["games_asked"])


def _causes(deck: Data) -> Iterator[str]:
    first = by_effect(deck)[0]
    if not leaning(deck["edge"], deck["edge_interval"]) or first["effect"] is None:
        return
    effect = in_points(points(first["effect"]), first["effect_interval"])
    facts = {"deck": capitalised(deck["name"]), "card": first["name"], "points": effect}
    if not deck["culprits"]:
        yield tr("No card of {deck} was shown to be the cause. The likeliest is {card}, at {points}.", **facts)
        return
    yield tr("In {deck}, the chief cause is {card}, with an effect of {points}.", **facts)
    if others := deck["culprits"][1:]:
        yield trn("Another cause is {cards}.", "Other causes are {cards}.", len(others), cards=series(others))


def looking_further(games: int, most: int) -> str:
    return tr("Looking for the cause, game {games:,} of {most:,}", games=games, most=most)


def in_points(figure: str, interval: list[float]) -> str:
    return tr("{figure} points (95% interval: {interval})", figure=figure, interval=points_span(interval))


def edge(deck: Data) -> str:
    gap = in_points(localised(abs(100 * deck["edge"]), ".1f"), deck["edge_interval"])
    if deck["edge"] < 0:
        return tr("Its win rate is below a fair share by {points}.", points=gap)
    return tr("Its win rate is above a fair share by {points}.", points=gap)


def length(table: Data) -> str:
    mean = tr("{mean:.1f} rounds a game", mean=table["rounds_mean"])
    return trn(
        "{length}; the round limit ended {ended:,} of {count} game.",
        "{length}; the round limit ended {ended:,} of {count} games.",
        table["games"],
        length=with_interval(mean, table["rounds_interval"], ".1f"),
        ended=table["hit_round_limit"],
    )


def precision(result: Data) -> str:
    """How finely the cards have been measured, so that nobody reads much into noise."""
    cards = (card for deck in result["decks"] for card in deck["cards"] if card["effect"] is not None)
    errors = sorted(card["effect_interval"][1] - card["effect"] for card in cards)
    if not errors:
        return tr("There are too few games to say what effect any card has.")
    typical = 100 * errors[len(errors) // 2]
    return tr(
        "A typical card's effect is known to within {typical:.1f} points; four times the games would halve that.",
        typical=typical,
    )


def by_effect(deck: Data) -> list[Data]:
    """The culprits first, and then the best; or in a deck that is too weak, the worst."""
    side = leaning(deck["edge"], deck["edge_interval"]) or 1

    def rank(card: Data) -> tuple[bool, bool, float]:
        return card["name"] not in deck["culprits"], card["effect"] is None, -side * (card["effect"] or 0)

    return sorted(deck["cards"], key=rank)
