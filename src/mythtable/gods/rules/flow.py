"""The queue. Every ability, prompt, roll and draw waits in it; when it is empty, a player has their turn.

A step is automatic, a matter of chance, or a choice. A choice with one option is passed through, unless its
options are secret: then even the pause is the same whatever the player holds.
"""

from collections.abc import Callable, Sequence
from typing import Final, assert_never, get_args

from mythtable.core.move import Move
from mythtable.core.state import CHANCE, OVER
from mythtable.gods.rules import battlefield, phases, piles, plays
from mythtable.gods.rules.abilities import effects
from mythtable.gods.rules.hand import Hand
from mythtable.gods.rules.moves import ROLLS, GodsMove
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.setup import GodsSetup
from mythtable.gods.rules.state import AutomaticStep, ChanceStep, ChoiceStep, GodsState, Numbers, StepKind

Take = Callable[[GodsState, int, Numbers], None]
Urn = Callable[[GodsState, int, Numbers], Sequence[int]]
Options = Callable[[GodsState, int, Numbers], list[GodsMove]]
Resolve = Callable[[GodsState, int, Numbers, GodsMove], None]


def _automatic(kind: AutomaticStep) -> Take:
    match kind:
        case "trigger":
            return effects.trigger
        case "ability":
            return effects.run
        case "start-drawing":
            return piles.start_drawing
        case "start-discarding":
            return piles.start_discarding
        case "start-losing":
            return piles.start_losing
        case "after-play":
            return phases.after_play
        case "end-turn":
            return phases.end_turn
        case "next-turn":
            return phases.next_turn
        case "settle-victor":
            return phases.settle_victor
        case "open-dispute":
            return phases.open_dispute
        case "collect":
            return phases.collect
        case "clean-up":
            return phases.clean_up
        case _:
            assert_never(kind)


def _chance(kind: ChanceStep) -> tuple[Urn, Resolve]:
    match kind:
        case "first":
            return phases.first_candidates, phases.name_first
        case "roll":
            return phases.follower_die, phases.roll
        case "draw":
            return piles.drawable, piles.draw
        case "discard-at-random":
            return piles.discardable, piles.discard_at_random
        case _:
            assert_never(kind)


def _choice(kind: ChoiceStep) -> tuple[Options, Resolve]:
    match kind:
        case "mulligan":
            return phases.mulligan_options, phases.mulligan
        case "may":
            return effects.may_options, effects.answer_may
        case "choose":
            return effects.seat_options, effects.choose_seat
        case "choose-card":
            return effects.card_options, effects.choose_card
        case "discard":
            return piles.discard_options, piles.discard
        case "fetch-from-deck":
            return piles.deck_options, piles.fetch_from_deck
        case "fetch-from-discards":
            return piles.discards_options, piles.fetch_from_discards
        case "replace":
            return battlefield.replace_options, battlefield.replace_entity
        case _:
            assert_never(kind)


# Tables are faster to look up, and the matches that fill them let mypy see that no step is missing.
AUTOMATIC: Final[dict[StepKind, Take]] = {kind: _automatic(kind) for kind in get_args(AutomaticStep)}
CHANCES: Final[dict[StepKind, tuple[Urn, Resolve]]] = {kind: _chance(kind) for kind in get_args(ChanceStep)}
CHOICES: Final[dict[StepKind, tuple[Options, Resolve]]] = {kind: _choice(kind) for kind in get_args(ChoiceStep)}
RESOLVE: Final[dict[StepKind, Resolve]] = {kind: resolve for kind, (_, resolve) in (CHANCES | CHOICES).items()}
_SECRET: Final[set[StepKind]] = {"may", "discard", "fetch-from-deck", "replace"}


class PlayableState(GodsState):
    """A state joined to the rules. It is a subclass so that they can import its fields without a cycle."""

    def blank(self) -> GodsState:
        return PlayableState.__new__(PlayableState)

    def moves(self) -> list[Move]:
        return legal_moves(self)  # type: ignore[return-value]  # a new list, so its variance is harmless

    def apply(self, move: object) -> None:
        if not isinstance(move, GodsMove):
            self.refuse(move)
        if self.queue:
            kind, seat, numbers = self.queue.pop()
            RESOLVE[kind](self, seat, numbers, move)
        else:
            plays.play(self, move)
        settle(self)

    def urn(self) -> Sequence[int]:
        kind, seat, numbers = self.queue[-1]
        return CHANCES[kind][0](self, seat, numbers)

    def outcome(self, lot: int) -> Move:
        kind: ChanceStep = self.queue[-1][0]  # type: ignore[assignment]  # `cast` would cost a call at each draw
        notation = self.setup.notation
        match kind:
            case "draw":
                return notation.draw[lot]
            case "roll":
                return ROLLS[lot]
            case "first":
                return notation.firsts[lot]
            case "discard-at-random":
                return notation.discard[lot]
            case _:
                assert_never(kind)


def opening_state(setup: GodsSetup) -> GodsState:
    s = PlayableState(setup, [Hand([], list(deck), HIDDEN, ()) for deck in setup.full_decks])
    s.schedule(phases.opening_steps(setup))
    settle(s)
    return s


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
