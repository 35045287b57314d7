"""What "a chosen" may fall on."""

from typing import Final

from mythtable.gods.cards.card import (
    PREVENTIONS,
    SHIELDS,
)
from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import ENTITY, Who
from mythtable.gods.rules import faith
from mythtable.gods.rules.events import triggers
from mythtable.gods.rules.moves import NOTHING
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.queries import SEATS, place_of_this, places_of, possible_wearers, seats_of
from mythtable.gods.rules.reading import occasions
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import GodsState

# The seat and the card on the table that a choice falls on. One of them is NOTHING.
Aim = tuple[int, int]
_AT_SEATS: Final = [[(seat, NOTHING) for seat in seats] for seats in SEATS[0]]  # shared, so never change one


def open_entities(s: GodsState, seat: int) -> int:
    """The seats whose Entities this player may choose."""
    return s.battling & ~(faith.shielded(s) & ~(1 << seat))


def one_of(s: GodsState, who: Who, source: Piece, run: Run) -> int:
    """The player who is asked, or NOTHING if the words mean nobody now."""
    seats = SEATS[source.owner][seats_of(s, who, source, run)]
    return seats[0] if seats else NOTHING


def chooser(s: GodsState, choice: Effect, source: Piece, run: Run) -> int:
    who = choice.who.chooser if choice.verb == "choose" or choice.which is None else choice.which.chooser
    return source.owner if who is None else one_of(s, who, source, run)


def is_random(choice: Effect) -> bool:
    """Chance is nobody's choice, so no shield stops it."""
    return (choice.who.kind if choice.verb == "choose" or choice.which is None else choice.which.kind) == "random"


def aims(s: GodsState, choice: Effect, source: Piece, run: Run) -> list[Aim]:
    if choice.verb == "choose":
        found = _AT_SEATS[_seats(s, choice, source, run)]
    else:
        found = [(NOTHING, place) for place in _places(s, choice, source, run)]
    if not s.kinds & PREVENTIONS or is_random(choice):
        return found
    choosing = [occasions.of_choice(s, source, seat, place, choice.at_entity) for seat, place in found]
    return [aim for number, aim in enumerate(found) if faith.preventer(s, choosing[number]) is None]


def _seats(s: GodsState, choice: Effect, source: Piece, run: Run) -> int:
    without = 0
    if choice.which is not None and choice.which.kind in ("this", "it"):
        # An Accessory moves to another Entity than its wearer, and to one that can wear it.
        place = run.it if choice.which.kind == "it" else place_of_this(s, source)
        if place < 0 and choice.which.kind == "it":
            return 0
        moved = source if place < 0 else s.table[place]
        without = 1 << moved.host | s.battling & ~possible_wearers(s, moved)
    mask = seats_of(s, choice.who, source, run, without)
    if mask and choice.at_entity and choice.who.kind != "random" and (s.shielded or s.kinds & SHIELDS):
        if choice.who.past_shields:
            return mask & s.battling
        return mask & open_entities(s, max(0, chooser(s, choice, source, run)))
    return mask & s.battling if choice.at_entity else mask


def _places(s: GodsState, choice: Effect, source: Piece, run: Run) -> list[int]:
    assert choice.which is not None
    places = places_of(s, choice.which, source, run, reach=True)
    if choice.which.role in (ENTITY, "") and not is_random(choice):
        reached = open_entities(s, max(0, chooser(s, choice, source, run)))
        return [place for place in places if s.table[place].role != ENTITY or reached >> s.table[place].owner & 1]
    return places


def remember(s: GodsState, run: Run, choice: Effect, seat: int, place: int) -> None:
    if s.setup.eventful:
        if choice.verb == "choose":
            run.former, run.those = run.that, run.those | (1 << seat if seat >= 0 else 0)
        chosen = s.entities[seat] if seat >= 0 and choice.at_entity else place
        if chosen >= 0:
            run.card = s.table[chosen].card
    if choice.verb == "choose":
        run.that = seat
    else:
        run.it = place


def after(s: GodsState, run: Run, choice: Effect, aim: Aim) -> Run:
    """What the ability would remember if it chose this."""
    twin = run.copy()
    remember(s, twin, choice, aim[0], aim[1])
    return twin


def choose(s: GodsState, run: Run, choice: Effect, seat: int, place: int) -> None:
    """Make the choice, and move past it."""
    remember(s, run, choice, seat, place)
    run.at += 1
    if s.setup.eventful and max(seat, place) >= 0 and not is_random(choice):
        triggers.hear(s, occasions.of_choice(s, s.table[run.place], seat, place, choice.at_entity))


def can_all_be_made(s: GodsState, choices: tuple[Effect, ...], source: Piece, run: Run) -> bool:
    """As the table stands."""
    reachable = [run]
    for choice in choices:
        onward = {}
        for before in reachable:
            for aim in aims(s, choice, source, before):
                then = after(s, before, choice, aim)
                onward[then.that, then.it, then.those] = then
        reachable = list(onward.values())
    return bool(reachable)
