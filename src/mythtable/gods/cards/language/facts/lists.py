"""Conditions on several kinds of card at once: "an Entity, an Accessory and a Spell"."""

from collections.abc import Iterable

from mythtable.gods.cards.language.facts.conditions import Tested
from mythtable.gods.cards.language.facts.having import has
from mythtable.gods.cards.language.facts.history import has_done
from mythtable.gods.cards.language.grammar import rule
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import NONE, SOME
from mythtable.gods.cards.language.nouns.counts import count_anywhere
from mythtable.gods.cards.language.nouns.players import Players, anyone
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import Scope
from mythtable.gods.cards.language.trees import merged, negated, substituted
from mythtable.gods.cards.terms import THEM, Condition, Count, Sort, Who

Sorts = tuple[Sort, ...]


@rule("listed", "a <sort>", "<sort:named_card>")
def listed(s: Scope, sort: Sort) -> Sorts:
    return (sort,)


@rule("one_of_each", "<first:listed> , <rest:one_of_each>", "[both] <first:listed> [,] and <rest:listed>")
def one_of_each(s: Scope, first: Sorts, rest: Sorts) -> Sorts:
    return first + rest


def _all(tests: Iterable[Condition]) -> Condition:
    return Condition("all", parts=tuple(tests))


@rule("test", "<place:card_place> have/hold/contain <sorts:one_of_each>", doubt=-1)
@rule("test", "there is <sorts:one_of_each> <place:card_detail> [or <other:card_detail>]", doubt=-1)
@rule("test", "<sorts:one_of_each> is [both/all] <place:card_detail> [or <other:card_detail>]", doubt=-1)
def all_are_there(s: Scope, sorts: Sorts, place: Things, other: Things | None = None) -> Condition:
    def is_there(sort: Sort) -> Condition:
        counts = tuple(count_anywhere(s, merged(Things(sort=sort), one)) for one in (place, other) if one)
        return SOME.test(Count("sum", parts=counts) if other else counts[0])

    return _all(map(is_there, sorts))


@rule("possession", "<sorts:one_of_each> [<place:card_detail>]", doubt=-1)
@rule("wearing", "<sorts:one_of_each>", doubt=-1)
@rule("controlling", "<sorts:one_of_each>", place=Things(place="play"), doubt=1)
def has_all(s: Scope, sorts: Sorts, place: Things | None = None) -> Condition:
    return _all(has(s, merged(Things(sort=sort), place)) for sort in sorts)


@rule("past", "<doing> <sorts:one_of_each> [<when>]", doubt=-1)
def has_done_all(s: Scope, doing: Things, sorts: Sorts, when: Things | None = None) -> Condition:
    return _all(has_done(s, doing, Things(sort=sort), when=when) for sort in sorts)


@rule("test", "neither <first:who> nor <second:who> <tested:relative> <state>")
def neither(s: Scope, first: Players, second: Players, tested: Tested, state: Condition) -> Condition:
    tested.end(s, forget=True)
    if state.kind == "did":
        raise Unfit

    def fails(who: Who) -> Condition:
        if who.kind == "each":
            return NONE.test(Count("players", merged(who, Who("each", where=state))))
        return negated(substituted(state, THEM, who))

    return _all(fails(anyone(s, one)) for one in (first, second))
