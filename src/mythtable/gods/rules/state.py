"""The state of a Battle of the Gods. The rules that change it are in the modules that `flow` gathers."""

from collections.abc import Sequence

from mythtable.core.move import Move
from mythtable.core.state import State
from mythtable.gods.rules import flow, plays
from mythtable.gods.rules.hand import Hand
from mythtable.gods.rules.moves import ROLLS, GodsMove
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.queries import SETUP
from mythtable.gods.rules.setup import GodsSetup

# Something that waits its turn: its kind (see flow.py), the seat concerned, and its numbers.
Step = tuple[str, int, tuple[int, ...]]


class GodsState(State):
    """`hands` holds every secret; all else lies open. A set of seats is a bit mask."""

    def __init__(self, setup: GodsSetup, hands: list[Hand]) -> None:
        super().__init__()
        self.setup = setup
        self.hands = hands
        self.discards: list[tuple[int, ...]] = [()] * setup.players
        self.reserves = [0] * setup.players
        self.island = 0
        self.graveyard = 0
        self.non_entities = [0] * setup.players  # so many cards of each hand are known to be no Entity
        self.phase = SETUP
        self.first = -1
        self.turn = 0
        self.queue: list[Step] = []  # the next step is last
        self.prayed_last = 0
        self.clear_round()

    def clear_round(self) -> None:
        """Forget all that lasts for one round."""
        self.praying = 0
        self.battling = 0
        self.defeated = 0
        self.victor = -1  # of this round, as soon as that is settled
        self.table: list[Piece] = []  # in the order played
        self.entities = [-1] * self.setup.players  # each seat's place on the table
        self.modifiers = [0] * self.setup.players
        self.silenced = 0
        self.shielded = 0
        self.no_spells = 0
        self.no_accessories = 0
        self.used: tuple[tuple[int, int], ...] = ()  # each use of an Active ability: place, ability
        self.returned: tuple[int, ...] = ()  # cards played this round that are back in a hand
        self.strayed: tuple[int, ...] = ()  # those that were then discarded
        self.acted = False  # in this turn
        self.quiet_turns = 0

    def with_hands(self, hands: list[Hand]) -> "GodsState":
        """A copy of all that lies open, with these secrets."""
        twin = GodsState.__new__(GodsState)
        twin.to_move = self.to_move
        twin.round = self.round
        twin.winners = self.winners
        twin.notes = None
        twin.setup = self.setup
        twin.hands = hands
        twin.discards = self.discards.copy()
        twin.reserves = self.reserves.copy()
        twin.island = self.island
        twin.graveyard = self.graveyard
        twin.non_entities = self.non_entities.copy()
        twin.phase = self.phase
        twin.first = self.first
        twin.turn = self.turn
        twin.queue = self.queue.copy()
        twin.prayed_last = self.prayed_last
        twin.praying = self.praying
        twin.battling = self.battling
        twin.defeated = self.defeated
        twin.victor = self.victor
        twin.table = self.table.copy()
        twin.entities = self.entities.copy()
        twin.modifiers = self.modifiers.copy()
        twin.silenced = self.silenced
        twin.shielded = self.shielded
        twin.no_spells = self.no_spells
        twin.no_accessories = self.no_accessories
        twin.used = self.used
        twin.returned = self.returned
        twin.strayed = self.strayed
        twin.acted = self.acted
        twin.quiet_turns = self.quiet_turns
        return twin

    def copy(self) -> "GodsState":
        return self.with_hands([hand.copy() for hand in self.hands])

    def moves(self) -> list[Move]:
        return flow.legal_moves(self)  # type: ignore[return-value]  # a new list, so its variance is harmless

    def apply(self, move: object) -> None:
        if not isinstance(move, GodsMove):
            self.refuse(move)
        if self.queue:
            kind, seat, numbers = self.queue.pop()
            flow.RESOLVE[kind](self, seat, numbers, move)
        else:
            plays.play(self, move)
        flow.settle(self)

    def urn(self) -> Sequence[int]:
        kind, seat, numbers = self.queue[-1]
        return flow.CHANCES[kind][0](self, seat, numbers)

    def outcome(self, lot: int) -> Move:
        kind, notation = self.queue[-1][0], self.setup.notation
        if kind == "draw":
            return notation.draw[lot]
        if kind == "roll":
            return ROLLS[lot]
        return notation.firsts[lot] if kind == "first" else notation.discard[lot]

    def push(self, kind: str, seat: int, *numbers: int) -> None:
        """Put a step at the head of the queue."""
        self.queue.append((kind, seat, numbers))

    def schedule(self, steps: list[Step]) -> None:
        """Put several steps at the head of the queue, to be taken in this order."""
        for step in reversed(steps):
            self.queue.append(step)
