"""The state of a Battle of the Gods, as data. `flow.PlayableState` joins it to the rules."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Final, Literal

from mythtable.core.state import NO_FACT, SINGLES, State
from mythtable.gods.cards.terms import Condition, Count
from mythtable.gods.cards.verbs import CopyingVerb, FollowerVerb, PlayerVerb, TableVerb, WaitingVerb
from mythtable.gods.rules.hand import Hand
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.running.occasion import Occasion
from mythtable.gods.rules.running.run import Frame, Run
from mythtable.gods.rules.setup import GodsSetup

PHASES: Final = ("setup", "initial", "battle", "final")
SETUP: Final = 0
INITIAL: Final = 1
BATTLE: Final = 2
FINAL: Final = 3

# Where Followers can be, besides the reserves, which go by seat.
SUPPLY: Final = -1
ISLAND: Final = -2
GRAVEYARD: Final = -3

# The steps of the queue: those that take themselves, those that chance decides, and those that a player does.
AutomaticStep = Literal[
    "trigger", "ability", "start-drawing", "start-discarding", "start-losing", "after-play", "end-turn", "next-turn",
    "settle-victor", "open-dispute", "collect", "clean-up",
    # Only where cards listen to events.
    "act", "replacing", "announce", "first-turn", "resume", "check-hand", "pass-turn", "end-round",
    "look-at-deck", "start-sending", "send", "shuffle",
]  # fmt: skip
ChanceStep = Literal["first", "roll", "draw", "discard-at-random", "chance", "uncover", "pick-at-random"]
ChoiceStep = Literal[
    "mulligan", "may", "choose", "choose-card", "discard", "fetch-from-deck", "fetch-from-discards", "replace",
    "choose-option", "choose-number", "play", "pick",
]  # fmt: skip
StepKind = Literal[AutomaticStep, ChanceStep, ChoiceStep]
Numbers = tuple[int, ...]
Step = tuple[StepKind, int, Numbers]  # with the seat concerned
# The steps of the game's own course. The others are the work of abilities, draws and discards.
COURSE: Final[set[StepKind]] = {
    "mulligan", "first", "roll", "first-turn", "after-play", "resume", "end-turn", "check-hand", "next-turn",
    "pass-turn", "settle-victor", "open-dispute", "end-round", "collect", "clean-up",
}  # fmt: skip

# What can happen. A verb is noted under its own name. text/narration.py shows the numbers that each note has.
HiddenNote = Literal[
    "look-at-top", "look-at-deck", "look-at-those", "see-cards", "reveal-top", "reveal-hand", "reveal-entity", "show",
    "shuffle", "send", "sent", "none-fits",
]  # fmt: skip
NoteKind = Literal[
    PlayerVerb, FollowerVerb, TableVerb, WaitingVerb, CopyingVerb, HiddenNote,
    "keep", "mulligan", "round", "roll", "pray", "place", "placed", "no-battle", "reveal", "hand-limit",
    "equip", "cast", "use", "sacrifice", "trigger", "decline", "unpaid", "no-successor",
    "drawn", "reshuffle", "discard-all", "fetch-nothing", "see-hand", "see-entity",
    "stand", "defeated", "victor", "tie", "collect", "end",
    "die", "coin", "number", "option", "lot", "last", "prevented", "win-ties", "keep-roll",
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
        self.won_last = 0
        self.lost_last = 0
        self.tied_last = False
        self.used_in_game: tuple[Numbers, ...] = ()  # of abilities that a game allows only so often
        self.listener: Listener | None = None
        self.clear_round()

    def clear_round(self) -> None:
        """Forget all that lasts for one round."""
        self.praying = 0
        self.battling = 0
        self.defeated = 0
        self.victor = -1  # of this round, as soon as that is settled
        self.table: list[Piece] = []  # in the order played
        self.kinds = 0  # all the `Face.kinds` on the table
        self.entities = [-1] * self.setup.players  # each seat's place on the table
        self.modifiers = [0] * self.setup.players
        self.silenced = 0
        self.shielded = 0
        self.no_spells = 0
        self.no_accessories = 0
        self.used: tuple[tuple[int, int], ...] = ()  # each use or firing of an ability: place, ability
        self.returned: tuple[int, ...] = ()  # cards played this round that are back in a hand
        self.strayed: tuple[int, ...] = ()  # those that then left it for another pile
        self.acted = False  # in this turn
        self.quiet_turns = 0
        # The rest changes only if the setup is `eventful`.
        self.waiting: tuple[Frame, ...] = ()  # triggers that have fired
        self.history: tuple[Occasion, ...] = ()  # the events that some card counts
        self.turn_began = 0  # at this place in the history
        self.used_in_turn: tuple[tuple[int, int], ...] = ()
        self.losses: Numbers = (0, 0, 0, 0, 0)  # the part of each modifier that lowered Faith
        self.next_first = -1

    @abstractmethod
    def blank(self) -> "GodsState":
        """An instance with no fields set, for a copy to fill."""

    # Who a card means can depend on a count, a count on Faith, and Faith on who a card means. The modules that read
    # the table import each other in one direction, and come back through these.

    @abstractmethod
    def count(self, what: Count, source: Piece, run: Run) -> int: ...

    @abstractmethod
    def holds(self, condition: Condition, source: Piece, run: Run) -> bool: ...

    @abstractmethod
    def faiths(self) -> list[int]: ...

    @abstractmethod
    def gifts(self, places: list[int]) -> list[int]: ...

    @abstractmethod
    def marked(self, mark: Literal["silenced", "shielded"]) -> int: ...

    @abstractmethod
    def granted(self, tag: str) -> int: ...

    @abstractmethod
    def can_play(self, seat: int, card: int) -> bool:
        """Whether an effect could play this card from the hand. The abilities come back to the plays through it."""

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
        twin.kinds = self.kinds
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
        twin.won_last = self.won_last
        twin.lost_last = self.lost_last
        twin.tied_last = self.tied_last
        twin.used_in_game = self.used_in_game
        twin.waiting = self.waiting
        twin.history = self.history
        twin.turn_began = self.turn_began
        twin.used_in_turn = self.used_in_turn
        twin.losses = self.losses
        twin.next_first = self.next_first
        return twin

    def copy(self) -> "GodsState":
        return self.with_hands([hand.copy() for hand in self.hands])

    def note(  # type: ignore[override]  # to close the set, and because `*facts` are packed even for a search
        self, kind: NoteKind, seat: int, a: int = NO_FACT, b: int = NO_FACT, c: int = NO_FACT, d: int = NO_FACT
    ) -> None:
        """All that happens is told here, to the log if one is kept and to the listener if there is one."""
        notes, listener = self.notes, self.listener
        if notes is None and listener is None:
            return
        if b == NO_FACT:
            facts = SINGLES[a] if 0 <= a < len(SINGLES) else () if a == NO_FACT else (a,)
        else:
            facts = (a, b) if c == NO_FACT else (a, b, c) if d == NO_FACT else (a, b, c, d)
        if notes is not None:
            notes.append((kind, seat, facts))
        if listener is not None:
            listener(self, kind, seat, facts)

    def long_note(self, kind: NoteKind, seat: int, facts: Numbers) -> None:
        """The same, with any number of facts."""
        if self.notes is not None:
            self.notes.append((kind, seat, facts))
        if self.listener is not None:
            self.listener(self, kind, seat, facts)

    def lay(self, piece: Piece, place: int = -1) -> int:
        """Put it on the table, last or in the place of a face-down card. Returns its place."""
        self.kinds |= piece.face.kinds
        if place >= 0:
            self.table[place] = piece
            return place
        self.table.append(piece)
        return len(self.table) - 1

    def push(self, kind: StepKind, seat: int, *numbers: int) -> None:
        """Put a step at the head of the queue."""
        self.queue.append((kind, seat, numbers))

    def schedule(self, steps: list[Step]) -> None:
        """Put several steps at the head of the queue, to be taken in this order."""
        for step in reversed(steps):
            self.queue.append(step)
