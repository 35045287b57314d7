"""Candidate moves played out many times on shared luck, so that the luck cancels when they are compared.

A trial is one guess at the secrets and one run of luck, and follows from its number alone. So trials can be played in
any order, in any process.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Any, Final

from mythtable.core.abilities.chance import HasChanceWords
from mythtable.core.abilities.judge import HasCoach
from mythtable.core.bot import Bot
from mythtable.core.game import Game, View
from mythtable.core.game_type import GameType
from mythtable.core.learning.calibration import at_the_end
from mythtable.core.luck import Luck
from mythtable.core.state import State
from mythtable.reports.intervals import mean_interval, win_rate_interval

_MOST_DECISIONS: Final = 2000  # in one playout, which the judge then settles; weak bots might never finish
_FINENESS: Final = 1 << 30
_SLACK: Final = 0.1  # how far the judge's chances might stray in a trial that has not been played yet


class SharedLuck:
    """The luck of one trial. Each kind of roll or draw has its own numbers, so an extra one shifts no other."""

    def __init__(self, rules: GameType[Any], trial: int, seed: int = 0) -> None:
        self._rules, self._trial, self._seed = rules, trial, seed
        self._streams: dict[Hashable, Luck] = {}

    def stream(self, name: Hashable) -> Luck:
        if name not in self._streams:
            self._streams[name] = Luck.from_seed(self._seed, f"trial {self._trial} {name}")
        return self._streams[name]

    def resolve(self, game: Game) -> None:
        """Roll and draw up to the next decision."""
        rules, state = self._rules, game._state
        while state.is_chance:
            luck = self.stream(rules.luck_stream(state) if isinstance(rules, HasChanceWords) else "chance")
            urn = state.sorted_urn()
            game._step(state.outcome(urn[luck.below(_FINENESS) * len(urn) // _FINENESS]))


def play_out(game: Game, luck: SharedLuck, bot: str = "adept", last_round: int | None = None) -> tuple[float, ...]:
    """Have the bot play every seat of this game, each from its own view, and return each seat's share of the win.

    If the game outlasts `last_round`, the shares are the judge's chances, as a spectator sees them.
    """
    for _ in range(_MOST_DECISIONS):
        luck.resolve(game)
        if (seat := game.to_move) is None or (last_round is not None and game.round > last_round):
            break
        moves = game.moves()
        player = Bot(bot, luck.stream(("bot", seat, game.round)))
        game._step(player.choose(game.view(seat)) if moves[1:] else moves[0])
    luck.resolve(game)
    if game.over:
        return at_the_end(game._state, game.players)
    return HasCoach.of(game._rules).judge().chances(game.view(None), luck.stream("judge"))


@dataclass(frozen=True)
class Rollout:
    """Candidates for the seat that decides in a view.

    Each is a move's text, and then those of any moves that are to follow while they are legal and no luck comes
    between. The secrets are drawn anew for each trial from what the view knows, unless the `true_state` is given.
    """

    view: View
    candidates: Sequence[Sequence[str]]
    bot: str = "adept"
    rounds: int | None = None  # after this one, before the judge settles it; None plays to the end
    seed: int = 0
    true_state: State | None = None

    def result(self, candidate: int, trial: int) -> float:
        """The mover's share of the win."""
        view, (first, *plan) = self.view, self.candidates[candidate]
        luck = SharedLuck(view._rules, trial, self.seed)
        state = self.true_state.copy() if self.true_state else view._knowledge.imagine(luck.stream("secrets"))
        game, seat = Game(view._rules, state, luck.stream("unused"), view.history), state.to_move
        game._step(game._find(first))
        for text in plan:
            move = next((move for move in game.moves() if move.text == text), None)
            if game.to_move != seat or move is None:
                break
            game._step(move)
        return play_out(game, luck, self.bot, None if self.rounds is None else view.round + self.rounds)[seat]

    def trial(self, number: int) -> list[float]:
        """Each candidate's result."""
        return [self.result(candidate, number) for candidate in range(len(self.candidates))]


@dataclass(frozen=True)
class Figure:
    """A mean, with its 95% interval."""

    mean: float
    low: float
    high: float


def chance(results: Sequence[float], to_the_end: bool = True) -> Figure:
    """Of one candidate, from its result in each trial."""
    total, count = fsum(results), len(results)
    low, high = win_rate_interval(total, count) if to_the_end else mean_interval(results, _SLACK)
    return Figure(total / count, max(0.0, low), min(1.0, high))


def lead(results: Sequence[float], others: Sequence[float], to_the_end: bool = True) -> Figure:
    """Of one candidate over another, in the same trials."""
    gaps = [one - other for one, other in zip(results, others, strict=True)]
    low, high = mean_interval(gaps, 1.0 if to_the_end else _SLACK)
    return Figure(fsum(gaps) / len(gaps), max(-1.0, low), min(1.0, high))
