"""Who meets whom in a league's round, in which seat and with which deck.

The arena's rotation is for one table that never changes. Here tables differ in size and people leave, so each round
is made from those before it: everybody gets the rivals, the seat and the deck that they have had least.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, islice, permutations
from typing import Final, TypeVar

from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck

T = TypeVar("T")

_MOST_ORDERS: Final = 5040  # all that there are, for up to seven seats or decks
_TRIES: Final = 4  # at mixing the tables


def table_sizes(people: int, wanted: int, legal: range) -> list[int]:
    """They seat as many as can be, and then are as near to the wanted size as can be."""
    splits: dict[int, list[int]] = {0: []}
    for seated in range(1, people + 1):
        if ways := [[*splits[seated - size], size] for size in legal if seated - size in splits]:
            splits[seated] = min(ways, key=lambda sizes: sum((size - wanted) ** 2 for size in sizes))
    return splits[max(splits)]


def next_round(
    people: Sequence[str], sizes: Sequence[int], choices: Mapping[str, Sequence[str]], past: Sequence[Data], luck: Luck
) -> Data:
    """A round for a league's schedule. `choices` has the values of each option that is set for each seat."""
    tables = [table for one in past for table in one["tables"]]
    byes = Counter(member for one in past for member in one["byes"])
    queue = sorted(luck.shuffled(people), key=lambda member: -byes[member])
    playing, resting = queue[: sum(sizes)], queue[sum(sizes) :]
    met: Counter[tuple[str, ...]] = Counter(pair for table in tables for pair in permutations(table["members"], 2))
    mixes = [_mixed(luck.shuffled(playing), sizes, met) for _ in range(_TRIES)]
    groups = min(mixes, key=lambda mix: sum(met[pair] ** 2 for group in mix for pair in combinations(group, 2)))

    sat = Counter((member, seat) for table in tables for seat, member in enumerate(table["members"]))
    had = {
        name: Counter(pair for table in tables for pair in zip(table["members"], table["shares"][name], strict=True))
        for name in choices
    }
    made = []
    for group in groups:
        seats = _least_had(group, luck.shuffled(range(len(group))), sat)
        members = [member for _, member in sorted(zip(seats, group, strict=True))]
        shares = {name: _least_had(members, luck.shuffled(values), had[name]) for name, values in choices.items()}
        made.append({"members": members, "shares": shares})
    return {"tables": made, "byes": resting}


def _mixed(people: Sequence[str], sizes: Sequence[int], met: Counter[tuple[str, ...]]) -> list[list[str]]:
    """Two people change tables for as long as that makes for fewer repeated meetings."""
    waiting = iter(people)
    groups = [list(islice(waiting, size)) for size in sizes]

    def repeats(member: str, group: list[str], place: int) -> int:
        return sum(met[member, other] ** 2 for at, other in enumerate(group) if at != place)

    improved = True
    while improved:
        improved = False
        for one, other in combinations(groups, 2):
            for here in range(len(one)):
                for there in range(len(other)):
                    before = repeats(one[here], one, here) + repeats(other[there], other, there)
                    if before and repeats(other[there], one, here) + repeats(one[here], other, there) < before:
                        one[here], other[there], improved = other[there], one[here], True
    return groups


def _least_had(members: Sequence[str], values: Sequence[T], had: Counter[tuple[str, T]]) -> list[T]:
    """A value for each member, all different if there are enough."""
    enough = list(values) * -(-len(members) // len(values))
    by_all = {value: sum(had[member, value] for member in members) for value in values}

    def staleness(dealt: tuple[T, ...]) -> tuple[int, int]:
        return sum(had[pair] ** 2 for pair in zip(members, dealt, strict=True)), sum(by_all[one] for one in dealt)

    best = min(islice(permutations(enough, len(members)), _MOST_ORDERS), key=staleness)
    return list(best)
