"""Many episodes, stepped together into arrays that are used again. A single environment is a batch of one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mythtable.core.learning.episode import Episode, payoff
from mythtable.core.luck import Luck
from mythtable.core.state import OVER

# A slot, whether its episode terminated or else was truncated, and the learner's share of the win.
Ending = tuple[int, bool, float]


class Slot:
    """The place of one game after another: its rows of the arrays, and what its last step gave."""

    def __init__(self, deal: Callable[[int], Episode], observation: memoryview[float], mask: memoryview) -> None:
        self.episode: Episode | None = None
        self.ended = False
        self.deal: Final = deal  # from a seed
        self.seeds = Luck.from_seed(None)
        self.substitutes = self.seeds  # for illegal actions
        self.observation: Final = observation
        self.mask: Final = mask

    def reset(self, seed: int | None) -> Episode:
        """Later resets without a seed follow from the last one with a seed."""
        if seed is None:
            seed = self.seeds.seed()
        else:
            self.seeds, self.substitutes = Luck.from_seed(seed, "episodes"), Luck.from_seed(seed, "substitutes")
        self.episode = None  # in case a rival fails
        episode = self.episode = self.deal(seed)
        self.ended = False
        episode.write(self.observation, self.mask)
        return episode


class Batch:
    def __init__(self, slots: list[Slot], players: int, shaping: float, substitute: bool, limit: int) -> None:
        """An episode ends after `limit` steps, if that is above 0. An illegal action has a `substitute`, or loses."""
        self.slots: Final = slots
        self._players: Final = players
        self._shaping: Final = shaping
        self._substitute: Final = substitute
        self._limit: Final = limit
        # Of the last step.
        self.endings: list[Ending] = []
        self.illegal: list[int] = []  # slots

    def step(self, actions: list[int]) -> list[float]:
        """Returns the rewards. A slot whose episode has ended begins the next, and ignores its action."""
        self.endings, self.illegal = [], []
        return [self._step(number, slot, actions[number]) for number, slot in enumerate(self.slots)]

    def _step(self, number: int, slot: Slot, action: int) -> float:
        episode = slot.episode
        if episode is None or slot.ended:
            slot.reset(None)
            return 0.0
        index = _index_of(episode.actions, action)
        if index < 0:
            self.illegal.append(number)
            if not self._substitute:
                self._end(number, True, 0.0)
                return -1.0
            index = slot.substitutes.below(len(episode.moves))
        slot.episode = None  # in case a rival fails
        reward = self._shaping * episode.play(index) + 0.0  # which is never -0.0
        slot.episode = episode
        episode.write(slot.observation, slot.mask)
        winners = episode.state.winners
        if episode.state.to_move == OVER and winners:
            self._end(number, True, int(episode.seat in winners) / len(winners))
            return reward + payoff(winners, self._players, episode.seat)
        if episode.state.to_move == OVER or episode.steps == self._limit:
            self._end(number, False, 0.0)
        return reward

    def _end(self, number: int, terminated: bool, share: float) -> None:
        self.slots[number].ended = True
        self.endings.append((number, terminated, share))


def _index_of(actions: list[int], action: int) -> int:
    for index, legal in enumerate(actions):
        if legal == action:
            return index
    return -1
