"""Games of the planner against itself, as examples to learn from."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mythtable.core.events import Event
from mythtable.core.learning.checkpoints import Arrays
from mythtable.core.learning.network import Network, as_rows
from mythtable.core.luck import Luck
from mythtable.core.state import CHANCE, Note
from mythtable.gods.bots.master.features import INPUTS, Observer
from mythtable.gods.bots.master.inference import INFORMATIVE, Evidence, read_evidence
from mythtable.gods.bots.master.lines import Line
from mythtable.gods.bots.master.odds import Valuer
from mythtable.gods.bots.master.planner import Planner
from mythtable.gods.bots.master.training.invented_decks import invented_deck, training_setup
from mythtable.gods.rules import flow
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text.narration import narrate

_WIDTH = 2
_MOST_TRIES = 80
_DECKS = 8  # that are invented for each batch


class Examples(NamedTuple):
    """A moment is any time when a player plans with an empty queue, or a game's end. Each seat has a stand in each."""

    stand_rows: NDArray[np.uint8]  # the seat as it sees itself; blank at an end
    moments: NDArray[np.int32]  # of each stand
    later: NDArray[np.int32]  # the same seat's next stand, or at an end this one
    results: NDArray[np.float32]  # the seat's share of the win
    other_rows: NDArray[np.uint8]  # where plans ended, and seats as others see them
    stands: NDArray[np.int32]  # for each of those, the stand that tells its worth


class _Log:
    def __init__(self) -> None:
        self.stand_rows: list[bytes] = []
        self.moments: list[int] = []
        self.later: list[int] = []
        self.results: list[float] = []
        self.other_rows: list[bytes] = []
        self.stands: list[int] = []

    def add_moment(self, s: GodsState, rows: list[bytes]) -> None:
        first, moment = len(self.later), self.moments[-1] + 1 if self.moments else 0
        self.stand_rows += rows
        self.moments += [moment] * len(rows)
        self.later += [first + seat + (0 if s.over else len(rows)) for seat in range(len(rows))]

    def add_row(self, row: bytes, subject: int) -> None:
        """One that is worth what the next moment is."""
        self.other_rows.append(row)
        self.stands.append(len(self.later) + subject)

    def end_game(self, s: GodsState) -> None:
        players = s.setup.players
        self.add_moment(s, [bytes(INPUTS)] * players)
        shares = [(seat in s.winners) / len(s.winners) for seat in range(players)]
        self.results += shares * ((len(self.later) - len(self.results)) // players)

    def arrays(self) -> Arrays:
        arrays: dict[str, NDArray[Any]] = {name: as_rows(getattr(self, name), INPUTS) for name in _ROWS}
        arrays |= {name: np.array(getattr(self, name), np.int32) for name in ("moments", "later", "stands")}
        return arrays | {"results": np.array(self.results, np.float32)}


_ROWS = ("stand_rows", "other_rows")


def play_batch(network: Network, seed: int, noise: float, games: range) -> Arrays:
    """The fields of `Examples`. `noise` is added to each plan's log-odds, by which the players try other ways."""
    luck, log = Luck.from_seed(seed, f"gods self-play {games.start}"), _Log()
    invented = [invented_deck(f"sparring {number}", luck) for number in range(min(_DECKS, 4 + len(games)))]
    for _ in games:
        _play(flow.opening_state(training_setup(luck, invented)), network.values, luck, noise, log)
    return log.arrays()


def _play(s: GodsState, value: Valuer, luck: Luck, noise: float, log: _Log) -> None:
    notes: list[Note] = []
    history: list[Event] = []
    s.notes = notes
    while not s.over:
        if s.to_move == CHANCE:
            s.apply(s.draw_lot(luck))
            continue
        moves, seat = flow.legal_moves(s), s.to_move
        if len(moves) == 1 and (s.queue or moves[0].kind == "end"):
            s.apply(moves[0])
            continue
        history += [narrate(s.setup, note) for note in notes if note[0] in INFORMATIVE]
        notes.clear()
        evidence = read_evidence(history, [len(hand.cards) for hand in s.hands])
        observer = Observer(s, seat, evidence) if s.queue else _record(log, s, evidence, luck)
        line = _noisy_best(Planner(observer, value, _WIDTH, _MOST_TRIES).plan(s), luck, noise)
        if not line.state.over and line.sure == len(line.moves):
            log.add_row(observer.row(line.state, seat, line.unseen), seat)
        line.follow(s)
    log.end_game(s)


def _record(log: _Log, s: GodsState, evidence: list[Evidence], luck: Luck) -> Observer:
    players = s.setup.players
    observers = [Observer(s, seat, evidence) for seat in range(players)]
    if luck.below(2):
        onlooker, subject = luck.below(players), luck.below(players)
        observer = observers[onlooker] if onlooker != subject else Observer(s, None, evidence)
        log.add_row(observer.row(s, subject), subject)
    log.add_moment(s, [observer.row(s, seat) for seat, observer in enumerate(observers)])
    return observers[s.to_move]


def _noisy_best(lines: list[Line], luck: Luck, noise: float) -> Line:
    """Lines of one length share most of their noise, or the many long ones would crowd out the short."""
    shared = [noise * (luck.below(1000) + luck.below(1000)) / 1000 for _ in range(4)]
    best, highest = lines[0], -1000.0
    for line in lines[:12]:
        odds = line.odds + shared[len(line.moves) % 4] + noise * luck.below(1000) / 2000
        if odds > highest:
            best, highest = line, odds
    return best
