"""The state of a game of Delphi. The rules that change it import this module, and `flow` joins the two."""

from abc import abstractmethod
from typing import Final

from mythtable.core.state import NO_FACT, SINGLES, State
from mythtable.delphi.rules.components import CLOUDS, EQUIPMENT, INJURIES_A_COLOUR, ORACLE_CARDS_A_COLOUR
from mythtable.delphi.rules.kinds import NoteKind, StepKind
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.setup import DelphiSetup

# Something that waits its turn: its kind, the seat concerned, and one number.
Step = tuple[StepKind, int, int]

_ORACLE_DECK: Final = sorted(list(range(6)) * ORACLE_CARDS_A_COLOUR)
_INJURY_DECK: Final = sorted(list(range(6)) * INJURIES_A_COLOUR)

# Notes share these. One with a new tuple inside outlives a garbage collection, and so a long game brings on full ones.
_FACTS: Final[dict[tuple[int, ...], tuple[int, ...]]] = {}


class DelphiState(State):
    """A deck has no order: it is a sorted list of what is left in it, and a card is chosen when it is drawn. Likewise
    a face-down island gets its tile when somebody first sees it. So `tiles` holds the game's only secrets.
    """

    def __init__(self, setup: DelphiSetup) -> None:
        super().__init__()
        self.setup = setup
        self.players = [Player(seat, setup.board.zeus) for seat in range(setup.players)]
        self.turn = 0
        self.queue: list[Step] = []  # the next step is last
        self.card_played = False
        self.extra_used = False
        self.apollo = False
        self.fight: tuple[int, int, int] | None = None  # island, monster, favor paid so far
        # For each island, the colours that it serves now: its monsters, offerings or free sites.
        self.stock = [island.colours for island in setup.board.islands]
        self.statues = [3] * 6  # in each city
        self.tiles = [-1] * CLOUDS
        self.face_up = 0  # clouds
        self.shrines = 0  # clouds
        self.display: list[int] = []
        self.equipment_deck = list(range(len(EQUIPMENT)))
        self.ships_offered = 0
        self.oracle_deck = _ORACLE_DECK.copy()
        self.oracle_discards: list[int] = []
        self.injury_deck = _INJURY_DECK.copy()
        self.injury_discards: list[int] = []

    @abstractmethod
    def blank(self) -> "DelphiState":
        """An instance with no fields set, for a copy to fill."""

    def with_tiles(self, tiles: list[int]) -> "DelphiState":
        """A copy of all that lies open, with these island tiles."""
        twin = self.blank()
        twin.to_move = self.to_move
        twin.round = self.round
        twin.winners = self.winners
        twin.notes = None
        twin.setup = self.setup
        twin.players = [player.copy() for player in self.players]
        twin.turn = self.turn
        twin.queue = self.queue.copy()
        twin.card_played = self.card_played
        twin.extra_used = self.extra_used
        twin.apollo = self.apollo
        twin.fight = self.fight
        twin.stock = self.stock.copy()
        twin.statues = self.statues.copy()
        twin.tiles = tiles
        twin.face_up = self.face_up
        twin.shrines = self.shrines
        twin.display = self.display.copy()
        twin.equipment_deck = self.equipment_deck.copy()
        twin.ships_offered = self.ships_offered
        twin.oracle_deck = self.oracle_deck.copy()
        twin.oracle_discards = self.oracle_discards.copy()
        twin.injury_deck = self.injury_deck.copy()
        twin.injury_discards = self.injury_discards.copy()
        return twin

    def copy(self) -> "DelphiState":
        return self.with_tiles(self.tiles.copy())

    def note(  # type: ignore[override]  # only this game's kinds, and no `*facts`, which are packed even for a search
        self, kind: NoteKind, seat: int, a: int = NO_FACT, b: int = NO_FACT, c: int = NO_FACT, d: int = NO_FACT
    ) -> None:
        notes = self.notes
        if notes is not None:
            if b == NO_FACT:
                facts = SINGLES[a] if 0 <= a < len(SINGLES) else () if a == NO_FACT else (a,)
            else:
                facts = (a, b) if c == NO_FACT else (a, b, c) if d == NO_FACT else (a, b, c, d)
                facts = _FACTS.setdefault(facts, facts)
            notes.append((kind, seat, facts))

    def push(self, kind: StepKind, seat: int, detail: int = 0) -> None:
        """Put a step at the head of the queue."""
        self.queue.append((kind, seat, detail))

    def schedule(self, steps: list[Step]) -> None:
        """Put several steps at the head of the queue, to be taken in this order."""
        for step in reversed(steps):
            self.queue.append(step)

    def is_home(self, seat: int) -> bool:
        player = self.players[seat]
        return player.at == self.setup.board.zeus and not player.tasks_left()
