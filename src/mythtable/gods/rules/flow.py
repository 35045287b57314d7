"""The queue. Every ability, prompt, roll and draw waits in it; when it is empty, a player has their turn.

A step is automatic, a matter of chance, or a choice. A choice with one option is passed through, unless its
options are secret: then even the pause is the same whatever the player holds.
"""

from collections.abc import Callable, Sequence
from typing import Final, Literal, assert_never, get_args

from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.state import CHANCE, OVER
from mythtable.gods.cards.terms import Condition, Count
from mythtable.gods.rules import faith, phases, piles, plays
from mythtable.gods.rules.abilities import attempts, effects, looking, questions, restrictions, sending, sparing
from mythtable.gods.rules.events import triggers
from mythtable.gods.rules.hand import Hand
from mythtable.gods.rules.moves import PASS, ROLLS, GodsMove, by_lot
from mythtable.gods.rules.piece import HIDDEN, Piece
from mythtable.gods.rules.reading import conditions, counts
from mythtable.gods.rules.running.run import Run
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
        case "ability" | "replacing":
            return effects.resume
        case "act":
            return attempts.act
        case "announce":
            return restrictions.announce
        case "start-drawing":
            return piles.start_drawing
        case "start-discarding":
            return piles.start_discarding
        case "start-losing":
            return piles.start_losing
        case "look-at-deck":
            return looking.look_at_deck
        case "start-sending":
            return sending.start
        case "send":
            return sending.go_on
        case "shuffle":
            return piles.shuffle
        case "first-turn":
            return phases.first_turn
        case "after-play" | "resume":
            return phases.after_play
        case "check-hand":
            return phases.check_hand
        case "pass-turn":
            return phases.pass_turn
        case "end-round":
            return phases.end_round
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
        case "chance":
            return questions.urn, effects.answer
        case "uncover":
            return looking.uncoverable, looking.uncover
        case "pick-at-random":
            return sending.lots, sending.pick_at_random
        case _:
            assert_never(kind)


def _choice(kind: ChoiceStep) -> tuple[Options, Resolve]:
    match kind:
        case "mulligan":
            return phases.mulligan_options, phases.mulligan
        case "may":
            return questions.may_options, effects.answer
        case "choose" | "choose-card":
            return questions.choice_options, effects.answer
        case "choose-option":
            return questions.option_options, effects.answer
        case "choose-number":
            return questions.number_options, effects.answer
        case "discard":
            return piles.discard_options, piles.discard
        case "fetch-from-deck":
            return piles.deck_options, piles.fetch_from_deck
        case "fetch-from-discards":
            return piles.discards_options, piles.fetch_from_discards
        case "replace":
            return plays.replace_options, plays.replace_entity
        case "play":
            return plays.play_options, plays.play_by_effect
        case "pick":
            return sending.pick_options, sending.pick
        case _:
            assert_never(kind)


# The matches that fill these tables let mypy see that no step is missing. Compiled, a call through a table is slow,
# so the most frequent steps are also called by name.
AUTOMATIC: Final[dict[StepKind, Take]] = {kind: _automatic(kind) for kind in get_args(AutomaticStep)}
CHANCES: Final[dict[StepKind, tuple[Urn, Resolve]]] = {kind: _chance(kind) for kind in get_args(ChanceStep)}
CHOICES: Final[dict[StepKind, tuple[Options, Resolve]]] = {kind: _choice(kind) for kind in get_args(ChoiceStep)}
RESOLVE: Final[dict[StepKind, Resolve]] = {kind: resolve for kind, (_, resolve) in (CHANCES | CHOICES).items()}
_SECRET: Final[set[StepKind]] = {"may", "discard", "fetch-from-deck", "replace", "choose-option", "play", "pick"}


class PlayableState(GodsState):
    """A state joined to the rules. It is a subclass so that they can import its fields without a cycle."""

    def blank(self) -> GodsState:
        return PlayableState.__new__(PlayableState)

    def count(self, what: Count, source: Piece, run: Run) -> int:
        return counts.count(self, what, source, run)

    def holds(self, condition: Condition, source: Piece, run: Run) -> bool:
        return conditions.holds(self, condition, source, run)

    def faiths(self) -> list[int]:
        return faith.faiths(self)

    def gifts(self, places: list[int]) -> list[int]:
        return faith.gifts(self, places)

    def marked(self, mark: Literal["silenced", "shielded"]) -> int:
        return faith.silenced(self) if mark == "silenced" else faith.shielded(self)

    def granted(self, tag: str) -> int:
        return faith.granted(self, tag)

    def can_play(self, seat: int, card: int) -> bool:
        return plays.play_options(self, seat, (card,)) != [PASS]

    def moves(self) -> list[Move]:
        # It is a new list, so its variance is harmless.
        return legal_moves(self) if self.queue or self.to_move < 0 else plays.turn_moves(self)  # type: ignore[return-value]

    def apply(self, move: object) -> None:
        if not isinstance(move, GodsMove):
            self.refuse(move)
        if self.queue:
            kind, seat, numbers = self.queue.pop()
            if kind == "draw":
                piles.draw(self, seat, numbers, move)
                if numbers[0] > 1 and not self.setup.eventful:  # the next draw follows
                    return
            elif kind == "discard":
                piles.discard(self, seat, numbers, move)
            else:
                RESOLVE[kind](self, seat, numbers, move)
        else:
            plays.play(self, move)
        settle(self)

    def urn(self) -> Sequence[int]:
        kind, seat, numbers = self.queue[-1]
        if kind == "draw":
            return piles.drawable(self, seat, numbers)
        lots = CHANCES[kind][0](self, seat, numbers)
        return sparing.lots(self, lots) if self.setup.spares else lots

    def sorted_urn(self) -> Sequence[int]:
        kind, seat, numbers = self.queue[-1]
        return piles.drawable(self, seat, numbers) if kind == "draw" else sorted(self.urn())

    def draw_lot(self, luck: Luck) -> Move:
        kind, seat, numbers = self.queue[-1]
        if kind != "draw":
            return super().draw_lot(luck)
        deck, draws = piles.drawable(self, seat, numbers), self.setup.notation.draw
        card = deck[luck.below(len(deck))]
        return draws.made[card] or draws[card]

    def outcome(self, lot: int) -> Move:
        kind: ChanceStep = self.queue[-1][0]  # type: ignore[assignment]  # `cast` would cost a call at each draw
        notation = self.setup.notation
        match kind:
            case "draw" | "uncover":
                return notation.draw.made[lot] or notation.draw[lot]
            case "pick-at-random":
                return by_lot(lot)
            case "roll":
                return ROLLS[lot]
            case "first":
                return notation.firsts[lot]
            case "discard-at-random":
                return notation.discard[lot]
            case "chance":
                return questions.outcome(self, self.queue[-1][2], lot)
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
    moves = piles.discard_options(s, seat, numbers) if kind == "discard" else CHOICES[kind][0](s, seat, numbers)
    # Only here, and not in `settle`: what must be spared can depend on the hand, so it never skips a question.
    return sparing.moves(s, moves) if s.setup.spares else moves


def settle(s: GodsState) -> None:
    """Work through the queue until chance or a player has something to decide."""
    queue = s.queue
    while True:
        if s.waiting:
            triggers.release(s)
        if not queue:
            break
        kind, seat, numbers = queue[-1]
        if kind == "after-play":
            queue.pop()
            phases.after_play(s, seat, numbers)
        elif kind == "trigger":
            queue.pop()
            effects.trigger(s, seat, numbers)
        elif kind != "draw" and (take := AUTOMATIC.get(kind)) is not None:
            queue.pop()
            take(s, seat, numbers)
        elif kind == "draw" or kind in CHANCES:
            s.to_move = CHANCE
            return
        else:
            options = None if kind in _SECRET else CHOICES[kind][0](s, seat, numbers)
            if options is None or len(options) != 1:
                s.to_move = seat
                return
            queue.pop()
            RESOLVE[kind](s, seat, numbers, options[0])
    if s.to_move != OVER:
        s.to_move = s.turn
