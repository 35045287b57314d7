"""What a count, a condition or a trigger usually comes to, before the table is known."""

from typing import Final

from mythtable.gods.cards.statements import Paragraph
from mythtable.gods.cards.terms import ENTITY, Condition, ConditionKind, Count, CountKind, Event, EventKind

_USUAL_COUNT: Final = 2.0
_COUNTS: Final[dict[CountKind, float]] = {
    "faith": 5.0, "printed-faith": 4.0, "their-faith": 3.0, "deck": 15.0, "round": 5.0, "goal": 10.0,
}  # fmt: skip
_CHANCES: Final[dict[ConditionKind, float]] = {
    "tied": 0.1, "tied-last": 0.1, "level": 0.15, "silenced": 0.1, "shielded": 0.1, "card": 0.4, "battling": 0.8,
    "wearing": 0.9, "before-reveal": 0.5,
}  # fmt: skip
# How often one player causes or suffers each in a round of battle, once a card is there to hear it.
_RARELY: Final = 0.25
_FIRINGS: Final[dict[EventKind, float]] = {
    "round-start": 1.0, "roll": 1.0, "enter-battle": 1.0, "battle-start": 1.0, "round-end": 1.0, "victor": 1.0,
    "collect": 1.0, "turn-start": 1.0, "turn-end": 1.4, "play": 1.8, "gain-faith": 0.8, "lose-faith": 0.5,
    "choose": 0.5, "draw": 0.8, "discard": 0.5, "defeated": 0.5, "gain-followers": 0.5, "kill": 0.4, "tie": 0.1,
}  # fmt: skip
_OF_THE_ROUND: Final[set[EventKind]] = {"round-start", "roll", "battle-start", "round-end", "victor", "collect", "tie"}
_SLOW_COUNTS: Final[set[CountKind]] = {"graveyard", "island", "reserve", "discards", "round", "goal", "deck", "number"}
_SLOW_FACTS: Final[set[ConditionKind]] = {"first", "prayed", "won-last", "lost-last", "tied-last"}
_SETTLED_LATER: Final[set[CountKind]] = {
    "that-many", "roll", "those-cards", "their-faith", "counters", "happened", "faith", "gift", "printed-faith",
    "result",
}  # fmt: skip


class Remembered:
    """What a running ability is likely to remember."""

    def __init__(self, counters: float) -> None:
        self.counters = counters  # on its card
        self.many = 1.0
        self.faces: tuple[int, ...] = (1, 2, 3)  # of the die last rolled
        self.did = 1.0  # the chance that the last effect or offer was done


def count(what: Count, memory: Remembered) -> float:
    parts = [count(part, memory) for part in what.parts]
    match what.kind:
        case "number":
            return what.value
        case "that-many" | "those-cards":
            return memory.many * (0.4 if what.sort.type or what.sort.tag else 1.0)
        case "roll" | "result":
            return sum(memory.faces) / len(memory.faces)
        case "counters":
            return memory.counters
        case "sum":
            return sum(parts)
        case "difference":
            return max(0.5, parts[0] - sum(parts[1:]))  # each part may be far from its usual size
        case "product":
            product = 1.0
            for part in parts:
                product *= part
            return product
        case "least":
            return min(parts)
        case "most":
            return max(parts)
        case "divided-down" | "divided-up":
            return parts[0] / what.value
    return _COUNTS.get(what.kind, _USUAL_COUNT)


def is_slow(what: Count) -> bool:
    """Whether it will be much the same when the card is played. What lies on the table will have grown by then."""
    if what.parts:
        return all(is_slow(part) for part in what.parts)
    return what.kind in _SLOW_COUNTS and what.who.kind not in ("that", "them", "chosen", "random")


def can_be_read(condition: Condition) -> bool:
    """Whether today's table tells something of it."""
    if condition.who.kind in ("that", "them"):
        return False
    if condition.count is None:
        return condition.kind in _SLOW_FACTS
    return _is_there(condition.count) and (condition.than is None or _is_there(condition.than))


def _is_there(what: Count) -> bool:
    named = what.who.kind not in ("that", "them")
    return named and what.kind not in _SETTLED_LATER and all(_is_there(part) for part in what.parts)


def chance(condition: Condition, memory: Remembered) -> float:
    kind, what = condition.kind, condition.count
    found = _CHANCES.get(kind, 0.5)
    if kind == "did":
        found = memory.did
    elif kind == "all" or kind == "any":
        every = none = 1.0
        for part in condition.parts:
            likely = chance(part, memory)
            every, none = every * likely, none * (1 - likely)
        found = every if kind == "all" else 1 - none
    elif what is not None and what.kind == "roll":
        bound = float(condition.bound) if condition.than is None else count(condition.than, memory)
        found = len([face for face in memory.faces if compares(kind, face, bound)]) / len(memory.faces)
    elif kind == "equal":
        found = 0.2
    return 1 - found if condition.negated else found


def compares(kind: ConditionKind, number: float, bound: float) -> bool:
    if kind == "at-least" or kind == "at-most":
        return number >= bound if kind == "at-least" else number <= bound
    return number > bound if kind == "more" else number == bound if kind == "equal" else number % 2 == 1


def firings(paragraph: Paragraph) -> float:
    """Of a trigger or a replacement, in a round."""
    times = sum([_occurrences(event) for event in paragraph.events])
    cost = paragraph.cost
    most = cost.uses * (1.4 if cost.period == "turn" else 0.5 if cost.period == "game" else 1.0)
    if paragraph.nth:
        return min(times, most, 1.0) * 0.8 / paragraph.nth
    return min(times, most)


def _occurrences(event: Event) -> float:
    times, who, sort = _FIRINGS.get(event.kind, _RARELY), event.who, event.sort
    if event.kind in _OF_THE_ROUND:
        return times
    if event.which is not None and event.which.kind == "this":
        return 1.0 if event.kind == "play" else times
    if who.kind == "each":
        times *= 1.8 if who.group in ("player", "battler") else 1.2
    if sort.type:
        times *= 0.15 if sort.type == ENTITY and event.kind == "play" else 0.55
    if sort.tag or sort.name or who.tag:
        times *= 0.5
    return times * (0.6 if event.on is not None or event.by is not None else 1.0)
