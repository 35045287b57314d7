"""The queue. Every ability, prompt, roll and draw waits in it; when it is empty, a player has their turn.

A step is automatic, a matter of chance, or a choice. A choice with one option is passed through, unless its
options are secret: then even the pause is the same whatever the player holds.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final

from mythtable.core.state import CHANCE, OVER
from mythtable.gods.rules import battlefield, phases, piles, plays
from mythtable.gods.rules.abilities import effects
from mythtable.gods.rules.moves import GodsMove

if TYPE_CHECKING:
    from mythtable.gods.rules.state import GodsState

    Numbers = tuple[int, ...]
    Urn = Callable[[GodsState, int, Numbers], Sequence[int]]
    Options = Callable[[GodsState, int, Numbers], list[GodsMove]]
    Resolve = Callable[[GodsState, int, Numbers, GodsMove], None]

AUTOMATIC: Final[dict[str, Callable[[GodsState, int, Numbers], None]]] = {
    "trigger": effects.trigger,
    "ability": effects.run,
    "start-drawing": piles.start_drawing,
    "start-discarding": effects.start_discarding,
    "start-losing": effects.start_losing,
    "after-play": phases.after_play,
    "end-turn": phases.end_turn,
    "next-turn": phases.next_turn,
    "settle-victor": phases.settle_victor,
    "open-dispute": phases.open_dispute,
    "collect": phases.collect,
    "clean-up": phases.clean_up,
}

CHANCES: Final[dict[str, tuple[Urn, Resolve]]] = {
    "first": (phases.first_candidates, phases.name_first),
    "roll": (phases.follower_die, phases.roll),
    "draw": (piles.drawable, piles.draw),
    "discard-at-random": (piles.discardable, piles.discard_at_random),
}

CHOICES: Final[dict[str, tuple[Options, Resolve]]] = {
    "mulligan": (phases.mulligan_options, phases.mulligan),
    "may": (effects.may_options, effects.answer_may),
    "choose": (effects.seat_options, effects.choose_seat),
    "choose-card": (effects.card_options, effects.choose_card),
    "discard": (piles.discard_options, piles.discard),
    "fetch-from-deck": (piles.deck_options, piles.fetch_from_deck),
    "fetch-from-discards": (piles.discards_options, piles.fetch_from_discards),
    "replace": (battlefield.replace_options, battlefield.replace_entity),
}

_SECRET: Final = ("may", "discard", "fetch-from-deck", "replace")
RESOLVE: Final[dict[str, Resolve]] = {kind: resolve for kind, (_, resolve) in (CHANCES | CHOICES).items()}


def legal_moves(s: GodsState) -> list[GodsMove]:
    if s.to_move < 0:
        return []
    if not s.queue:
        return plays.turn_moves(s)
    kind, seat, numbers = s.queue[-1]
    return CHOICES[kind][0](s, seat, numbers)


def settle(s: GodsState) -> None:
    """Work through the queue until chance or a player has something to decide."""
    queue = s.queue
    while queue:
        kind, seat, numbers = queue[-1]
        if kind in CHANCES:
            s.to_move = CHANCE
            return
        if kind in CHOICES:
            options = [] if kind in _SECRET else CHOICES[kind][0](s, seat, numbers)
            if len(options) != 1:
                s.to_move = seat
                return
            queue.pop()
            RESOLVE[kind](s, seat, numbers, options[0])
        else:
            queue.pop()
            AUTOMATIC[kind](s, seat, numbers)
    if s.to_move != OVER:
        s.to_move = s.turn
