"""The answers to a question in the order in which they are worth trying, where that needs no search."""

from collections.abc import Callable

from mythtable.gods.cards.terms import Condition, Count
from mythtable.gods.rules.abilities.sending import sending_of
from mythtable.gods.rules.moves import PASS, GodsMove
from mythtable.gods.rules.reading import frames
from mythtable.gods.rules.state import GodsState


def picks(s: GodsState, moves: list[GodsMove], kept: Callable[[int], float]) -> list[GodsMove]:
    """The cards to pick, best first for the picker, and then any `pass`. `kept` is a card's worth to its holder."""
    effect, holder = frames.resolving(s)[1], sending_of(s.queue[-1][2]).holder
    source, destination = effect.source, effect.destination
    # Of cards that go on top one by one, the first is drawn last.
    welcome = destination in ("hand", "play") or (destination == "top" and source in ("deck", "discards"))
    welcome = welcome or (destination == "deck" and source == "discards")
    cards = [move for move in moves if move.kind == "pick"]
    cards.sort(key=lambda move: kept(move.card), reverse=welcome == (holder == s.to_move))
    return cards if len(cards) == len(moves) else [*cards, PASS]


def evenly(size: int, most: int) -> list[int]:
    """At most so many of the numbers below `size`: the smallest, the largest and others evenly between."""
    return list(range(size)) if size <= most else [step * (size - 1) // (most - 1) for step in range(most)]


def numbers(moves: list[GodsMove], most: int) -> list[GodsMove]:
    """Largest first."""
    return [moves[place] for place in reversed(evenly(len(moves), most))]


def asks_which_card(s: GodsState) -> bool:
    """Whether the ability that is resolving goes on to read the card that is being discarded or picked."""
    if frames.nearest(s) < 0:
        return False
    run = frames.resolving(s)[0]
    program = s.table[run.place].face.abilities[run.ability].program
    return any(one.verb == "copy" or _counts_cards(one.per) or _tests_cards(one.condition) for one in program)


def _counts_cards(count: Count | None) -> bool:
    if count is None:
        return False
    return count.kind in ("their-faith", "those-cards") or any(_counts_cards(part) for part in count.parts)


def _tests_cards(condition: Condition | None) -> bool:
    if condition is None:
        return False
    return condition.kind == "card" or _counts_cards(condition.count) or any(map(_tests_cards, condition.parts))
