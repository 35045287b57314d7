"""The last tests of a puzzle: rollouts of its idea against the next best, and a second opinion on what it refuses."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import fsum, sqrt
from typing import Final

from mythtable.coach.rollouts import SharedLuck, play_out
from mythtable.core.abilities.judge import HasCoach
from mythtable.core.abilities.puzzles import HasPuzzles, Plan
from mythtable.core.game import Game, View
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.practice.attempt import Attempt
from mythtable.practice.ideas import Idea
from mythtable.practice.puzzle import Puzzle

LEAST_GAP: Final = 0.05
# The trials after which a gap may be accepted, each with Student's t for a 95% interval, which must lie above 0.
# All three together pass about one in twenty of the lines that are no better.
LOOKS: Final = {8: 2.37, 16: 2.14, 24: 2.07}
_GIVING_UP_EVERY: Final = 4  # trials
_ROUNDS: Final = 1  # a trial plays this round and the next, and then takes the judge's chance
_SCATTER: Final = 0.04  # added to the squares, so that a few trials that happen to agree claim no certainty
_REPLANNING: Final = 0.15  # an effort
_AS_GOOD: Final = 0.03


@dataclass(frozen=True)
class Gap:
    """How much likelier an idea is to win than a rival."""

    mean: float
    margin: float
    trials: int


def confirm(view: View, idea: Idea, seed: int) -> Gap | None:
    """Against the nearest rival, on luck that the two lines share and that played no part in finding them."""
    aim, rival = idea.nearest
    own, other = Trials(view, idea.plan, None, seed), Trials(view, rival, aim, seed)
    return clear_gap(cache(lambda trial: own.result(trial) - other.result(trial)))


class Trials:
    """A plan, played on tables imagined from the solver's view.

    If luck cuts it short, the rest of the turn is planned anew, still without the aim that a rival has to lack.
    """

    def __init__(self, view: View, plan: Plan, without: str | None, seed: int, rounds: int | None = _ROUNDS) -> None:
        self._view, self._without, self._seed = view, without, seed
        self._last_round = None if rounds is None else view.round + rounds
        self._puzzles = HasPuzzles.of(view._rules).puzzles()
        self._plans: dict[tuple[Move, ...], tuple[Move, ...]] = {(): plan.moves}  # by the steps of the turn so far

    def result(self, trial: int) -> float:
        view, luck = self._view, SharedLuck(self._view._rules, trial, self._seed)
        game = Game(view._rules, view._knowledge.imagine(luck.stream("secrets")), luck.stream("unused"), view.history)
        seat, turn = game._state.to_move, self._puzzles.turn(game._state)
        while game.to_move == seat and self._puzzles.turn(game._state) == turn:
            made = len(game._steps)
            for move in self._plan(game):
                if game.to_move != seat or move not in game.moves():
                    break
                game._step(move)
            if len(game._steps) == made:
                break
            luck.resolve(game)
        return play_out(game, luck, last_round=self._last_round)[seat]

    def _plan(self, game: Game) -> tuple[Move, ...]:
        if (steps := tuple(game._steps)) not in self._plans:
            search = self._puzzles.search(game.view(game.to_move), Luck.from_seed(self._seed), _REPLANNING)
            self._plans[steps] = plan.moves if (plan := search.best(self._without)) else ()
        return self._plans[steps]


def clear_gap(gap_in: Callable[[int], float]) -> Gap | None:
    """It stops as soon as the trials show one, or are unlikely to."""
    most = max(LOOKS)
    for count in range(_GIVING_UP_EVERY, most + 1, _GIVING_UP_EVERY):
        gaps = [gap_in(trial) for trial in range(count)]
        mean = fsum(gaps) / count
        spread = sqrt((fsum((gap - mean) * (gap - mean) for gap in gaps) + _SCATTER) / (count - 1))
        if count in LOOKS and mean >= LEAST_GAP and mean > (margin := LOOKS[count] * spread / sqrt(count)) + 0.001:
            return Gap(mean, margin, count)
        if mean + 0.5 * spread / sqrt(count) < max(LEAST_GAP, LOOKS[most] * spread / sqrt(most)):
            break
    return None


def is_fair(puzzle: Puzzle, game: Game, luck: Luck) -> bool:
    """Whether the solution solves it, no rival line does, and the coach likes no line that would be called wrong."""

    def status(line: list[str]) -> str:
        attempt = Attempt(puzzle, game)
        for text in line:
            if attempt.status == "open" and any(move.text == text for move in attempt.game.moves()):
                attempt.play(text)
        return attempt.status

    if status(puzzle.line) != "solved" or "solved" in map(status, puzzle.rivals):
        return False
    verdicts = HasCoach.of(game._rules).judge().weigh(game.view(game.to_move), luck)
    liked = (verdict for verdict in verdicts if verdicts[0].chance - verdict.chance < _AS_GOOD)
    return all(status([move.text for move in (verdict.move, *verdict.line)]) != "failed" for verdict in liked)
