"""Games of the planner against itself, as examples to learn from."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mythtable.core.events import Event
from mythtable.core.learning.checkpoints import Arrays
from mythtable.core.learning.network import Network, as_rows
from mythtable.core.luck import Luck
from mythtable.core.state import CHANCE, Note
from mythtable.gods.bots.master.features import INPUTS, Observer
from mythtable.gods.bots.master.inference import INFORMATIVE, WITH_FACTS, read_evidence
from mythtable.gods.bots.master.lines import Line
from mythtable.gods.bots.master.odds import Valuer
from mythtable.gods.bots.master.planner import Planner
from mythtable.gods.bots.master.training.invented_decks import training_setup
from mythtable.gods.bots.master.value import valuer
from mythtable.gods.rules import flow
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text.narration import narrate

_WIDTH = 2
_MOST_TRIES = 80
_ASIDE = 3  # one turn in so many also gives a row of some seat as somebody sees it then
NO_ROW = -1


class Examples(NamedTuple):
    """Each seat's own rows, before and after each of its plans, form a chain. Other rows only lead into a chain."""

    rows: NDArray[np.uint8]
    later: NDArray[np.int32]  # the next row in the chain of the row's subject, if the game goes on so long
    results: NDArray[np.float32]  # the subject's share of the win
    takes: NDArray[np.bool_]  # whether the subject won the round that the row is in, or is about to begin


class _Log:
    def __init__(self) -> None:
        self._rows: list[bytes] = []
        self._later: list[int] = []
        self._results: list[float] = []
        self._takes: list[bool] = []
        self._subjects: list[tuple[int, int]] = []  # of this game's rows, each with its round
        self._waiting: dict[int, list[int]] = {}  # for each seat, the rows that its next one follows

    def add(self, row: bytes, subject: int, round_number: int, chained: bool = True) -> None:
        for earlier in self._waiting.pop(subject, []) if chained else ():
            self._later[earlier] = len(self._rows)
        self._waiting.setdefault(subject, []).append(len(self._rows))
        self._rows.append(row)
        self._later.append(NO_ROW)
        self._subjects.append((subject, round_number))

    def end_game(self, s: GodsState, notes: list[Note]) -> None:
        victors, number = {s.round: s.winners[0]}, 0
        for kind, seat, facts in notes:
            if kind == "round":
                number = facts[0]
            elif kind == "victor" and number < s.round:
                victors[number] = seat
        self._takes += [victors.get(number) == seat for seat, number in self._subjects]
        self._results += [(seat in s.winners) / len(s.winners) for seat, _ in self._subjects]
        self._subjects, self._waiting = [], {}

    def examples(self) -> Examples:
        later, results = np.array(self._later, np.int32), np.array(self._results, np.float32)
        return Examples(as_rows(self._rows, INPUTS), later, results, np.array(self._takes))


def play_batch(network: Network, seed: int, noise: float, games: range) -> Arrays:
    """The fields of `Examples`. `noise` is added to each plan's log-odds, by which the players try other ways."""
    luck, log = Luck.from_seed(seed, f"gods self-play {games.start}"), _Log()
    stock = luck.seed()
    for _ in games:
        _play(flow.opening_state(training_setup(luck, stock)), valuer(network), luck, noise, log)
    return log.examples()._asdict()


def _play(s: GodsState, value: Valuer, luck: Luck, noise: float, log: _Log) -> None:
    notes: list[Note] = []
    history: list[Event] = []
    s.notes, heard = notes, 0
    while not s.over:
        if s.to_move == CHANCE:
            s.apply(s.draw_lot(luck))
            continue
        moves, seat = flow.legal_moves(s), s.to_move
        if len(moves) == 1 and (s.queue or moves[0].kind == "end"):
            s.apply(moves[0])
            continue
        history += [_event(s, note) for note in notes[heard:] if note[0] in INFORMATIVE]
        heard, evidence = len(notes), read_evidence(history, [len(hand.cards) for hand in s.hands])
        if not s.queue and luck.below(_ASIDE) == 0:
            subject = luck.below(s.setup.players)
            onlooker = luck.pick([None, subject, luck.below(s.setup.players)])
            log.add(Observer(s, onlooker, evidence).row(s, subject), subject, s.round, chained=False)
        _plan(s, Observer(s, seat, evidence), value, luck, noise, log)
    log.end_game(s, notes)


def _event(s: GodsState, note: Note) -> Event:
    """To put every note in words would take a tenth of a game's time."""
    kind, seat, _ = note
    return narrate(s.setup, note) if kind in WITH_FACTS else Event(kind, seat, "")


def _plan(s: GodsState, observer: Observer, value: Valuer, luck: Luck, noise: float, log: _Log) -> None:
    seat = observer.seat
    if not s.queue:
        log.add(observer.row(s, seat), seat, s.round)
    line = _noisy_best(Planner(observer, value, _WIDTH, _MOST_TRIES).plan(s), luck, noise)
    # A line that draws is worth what follows the real draw. After other luck it is only one way of several.
    if not line.state.over and not line.dice and (line.unseen or line.sure == len(line.moves)):
        log.add(observer.row(line.state, seat, line.unseen), seat, line.state.round)
    line.follow(s)


def _noisy_best(lines: list[Line], luck: Luck, noise: float) -> Line:
    """Lines of one length share most of their noise, or the many long ones would crowd out the short."""
    shared = [noise * (luck.below(1000) + luck.below(1000)) / 1000 for _ in range(4)]
    best, highest = lines[0], -1000.0
    for line in lines[:12]:
        odds = line.odds + shared[len(line.moves) % 4] + noise * luck.below(1000) / 2000
        if odds > highest:
            best, highest = line, odds
    return best
