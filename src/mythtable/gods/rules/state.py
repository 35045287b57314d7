"""The state of a Battle of the Gods, as data. `flow.PlayableState` joins it to the rules."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Final, Literal

from mythtable.core.state import State
from mythtable.gods.cards.verbs import PlayerVerb, TableVerb, WaitingVerb
from mythtable.gods.rules.hand import Hand
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.setup import GodsSetup

PHASES: Final = ("setup", "initial", "battle", "final")
SETUP: Final = 0
INITIAL: Final = 1
BATTLE: Final = 2
FINAL: Final = 3

# The steps of the queue: those that take themselves, those that chance decides, and those that a player does.
AutomaticStep = Literal[
    "trigger", "ability", "start-drawing", "start-discarding", "start-losing", "after-play", "end-turn", "next-turn",
    "settle-victor", "open-dispute", "collect", "clean-up",
]  # fmt: skip
ChanceStep = Literal["first", "roll", "draw", "discard-at-random"]
ChoiceStep = Literal[
    "mulligan", "may", "choose", "choose-card", "discard", "fetch-from-deck", "fetch-from-discards", "replace"
]
StepKind = Literal[AutomaticStep, ChanceStep, ChoiceStep]
Numbers = tuple[int, ...]
Step = tuple[StepKind, int, Numbers]  # with the seat concerned
# The numbers of a running ability: its card's place, which ability, the next instruction, and the seat and the card
# that were last chosen.
Frame = tuple[int, ...]

# What can happen. A verb is noted under its own name. text/narration.py shows the numbers that each note has.
NoteKind = Literal[
    PlayerVerb, TableVerb, WaitingVerb,
    "keep", "mulligan", "round", "roll", "pray", "place", "placed", "no-battle", "reveal", "hand-limit",
    "equip", "cast", "use", "sacrifice", "spend", "trigger", "decline", "unpaid", "no-successor",
    "drawn", "reshuffle", "discard-all", "fetch-nothing", "see-hand", "see-entity",
    "stand", "defeated", "victor", "tie", "collect", "end",
]  # fmt: skip
GodsNote = tuple[NoteKind, int, Numbers]
# A listener hears every note, and the bounds of each turn, which the log leaves out.
Happening = Literal[NoteKind, "turn-start", "turn-end"]
Listener = Callable[["GodsState", Happening, int, Numbers], None]


class GodsState(State):
    """`hands` holds every secret; all else lies open. A set of seats is a bit mask.

    A `listener` is called the moment that anything happens, with or without a log. Copies share it, so it is heard in
    a bot's search too, and must keep what it learns in the state that it is given.
    """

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
        self.listener: Listener | None = None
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

    @abstractmethod
    def blank(self) -> "GodsState":
        """An instance with no fields set, for a copy to fill."""

    def with_hands(self, hands: list[Hand]) -> "GodsState":
        """A copy of all that lies open, with these secrets."""
        twin = self.blank()
        twin.to_move = self.to_move
        twin.round = self.round
        twin.winners = self.winners
        twin.notes = None
        twin.listener = self.listener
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

    def note(self, kind: NoteKind, seat: int, *facts: int) -> None:  # type: ignore[override]  # to close the set
        """All that happens is told here, to the log if one is kept and to the listener if there is one."""
        if self.notes is not None:
            self.notes.append((kind, seat, facts))
        if self.listener is not None:
            self.listener(self, kind, seat, facts)

    def push(self, kind: StepKind, seat: int, *numbers: int) -> None:
        """Put a step at the head of the queue."""
        self.queue.append((kind, seat, numbers))

    def schedule(self, steps: list[Step]) -> None:
        """Put several steps at the head of the queue, to be taken in this order."""
        for step in reversed(steps):
            self.queue.append(step)
