"""Followers move in one place, here, so that the game ends the moment a reserve is full."""

from mythtable.core.state import OVER
from mythtable.gods.rules.events import triggers
from mythtable.gods.rules.reading import occasions
from mythtable.gods.rules.state import GRAVEYARD, ISLAND, SUPPLY, GodsState, NoteKind


def move_followers(s: GodsState, why: NoteKind, seat: int, source: int, destination: int, amount: int) -> None:
    """Move as many of them as there are. The supply is endless, so those that return to it are not counted."""
    if source == ISLAND:
        amount = min(amount, s.island)
        s.island -= amount
    elif source == GRAVEYARD:
        amount = min(amount, s.graveyard)
        s.graveyard -= amount
    elif source != SUPPLY:
        amount = min(amount, s.reserves[source])
        s.reserves[source] -= amount
    if destination == ISLAND:
        total = s.island = s.island + amount
    elif destination == GRAVEYARD:
        total = s.graveyard = s.graveyard + amount
    elif destination == SUPPLY:
        total = 0
    else:
        total = s.reserves[destination] = s.reserves[destination] + amount
    if amount or why in ("roll", "collect"):
        s.note(why, seat, source, destination, amount, total)
        if s.setup.eventful:
            triggers.hear(s, occasions.of_followers(s, why, seat, source, destination, amount))
    if destination >= 0 and total >= s.setup.goal:
        end_game(s, (destination,))


def followers_at(s: GodsState, place: int, wanted: int) -> int:
    """As many of these as there are."""
    if place == SUPPLY:
        return wanted
    return min(wanted, s.island if place == ISLAND else s.graveyard if place == GRAVEYARD else s.reserves[place])


def end_game(s: GodsState, winners: tuple[int, ...]) -> None:
    s.winners = winners
    s.to_move = OVER
    s.queue.clear()
    s.waiting = ()
    s.long_note("end", -1, (s.reserves[winners[0]], *winners))
