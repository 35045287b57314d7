"""One game of the planner against itself, as examples to learn from."""

from typing import Final

from mythtable.core.events import Event
from mythtable.core.luck import Luck
from mythtable.core.state import CHANCE, Note
from mythtable.gods.bots.master.features import Observer
from mythtable.gods.bots.master.inference import INFORMATIVE, Evidence, read_evidence
from mythtable.gods.bots.master.lines import Line
from mythtable.gods.bots.master.odds import Valuer
from mythtable.gods.bots.master.planner import Planner
from mythtable.gods.rules import flow
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text.narration import narrate

_WIDTH: Final = 2
_MOST_TRIES: Final = 80


class Episode:
    """A moment is the start of a turn, or any other time when a player plans anew with an empty queue."""

    def __init__(self, players: int) -> None:
        self.players: Final = players
        self.own_rows: Final[list[bytes]] = []  # for each moment, every seat as it sees itself
        self.other_rows: Final[list[bytes]] = []  # where plans ended, and seats as others see them
        self.moments: Final[list[int]] = []  # for each of those, the moment that tells its worth
        self.subjects: Final[list[int]] = []
        self.result: list[float] = []

    def add(self, row: bytes, subject: int) -> None:
        """A row that is worth what the next moment is."""
        self.other_rows.append(row)
        self.moments.append(len(self.own_rows) // self.players)
        self.subjects.append(subject)


def play(s: GodsState, value: Valuer, luck: Luck, noise: float) -> Episode:
    """`noise` is added to each plan's log-odds, by which the players try other ways."""
    setup = s.setup
    notes: list[Note] = []
    history: list[Event] = []
    s.notes, episode = notes, Episode(setup.players)
    while not s.over:
        if s.to_move == CHANCE:
            s.apply(s.draw_lot(luck))
            continue
        moves, seat = flow.legal_moves(s), s.to_move
        if len(moves) == 1 and (s.queue or moves[0].kind == "end"):
            s.apply(moves[0])
            continue
        history += [narrate(setup, note) for note in notes if note[0] in INFORMATIVE]
        notes.clear()
        evidence = read_evidence(history, [len(hand.cards) for hand in s.hands])
        observer = Observer(s, seat, evidence) if s.queue else _record(episode, s, evidence, luck)
        planner = Planner(observer, value, _WIDTH, _MOST_TRIES)
        line = _noisy_best(planner.plan(s), luck, noise)
        if not line.state.over and line.sure == len(line.moves):
            episode.add(observer.row(line.state, seat, line.unseen), seat)
        line.follow(s)
    episode.result = [(seat in s.winners) / len(s.winners) for seat in range(setup.players)]
    return episode


def _record(episode: Episode, s: GodsState, evidence: list[Evidence], luck: Luck) -> Observer:
    players = s.setup.players
    observers = [Observer(s, seat, evidence) for seat in range(players)]
    if luck.below(2):
        onlooker, subject = luck.below(players), luck.below(players)
        observer = observers[onlooker] if onlooker != subject else Observer(s, None, evidence)
        episode.add(observer.row(s, subject), subject)
    for seat, observer in enumerate(observers):
        episode.own_rows.append(observer.row(s, seat))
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
