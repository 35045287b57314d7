"""One game at a time, as `gymnasium.make` gives it."""

from typing import Any, SupportsFloat

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from mythtable.core.errors import IllegalMove
from mythtable.core.game import Game, View
from mythtable.core.learning.batch import Batch, Slot
from mythtable.core.learning.episode import Episode
from mythtable.core.move import Move
from mythtable.lab.encoder import action_among, as_action, floats_of
from mythtable.lab.gymnasium.dealer import Dealer
from mythtable.lab.gymnasium.terms import Terms
from mythtable.lab.rendering import RENDER_MODES, checked_mode, rendered


class SingleEnvironment(gymnasium.Env[Any, Any], EzPickle):
    """What `gymnasium.make` gives for `"mythtable/Gods-v0"` and `"mythtable/Delphi-v0"`. A step is one decision of the
    learner, and all that chance and the opponents do before its next.

    It takes the options of `new_game`, and these:

    - `opponents` is a list of bots, clockwise from the learner, or one bot for all the other seats (`"random"`). Each
      is anything that `arena` takes, or an object with `choose`, which then plays every game. One that fails raises
      `IllegalMove`. They have no time limit.
    - `seat` is the learner's. Without it, chance picks one for each game.
    - `illegal` says what an action does whose mask is 0. `"lose"`, the default, ends the episode with a reward of -1,
      and `"random"` plays a legal action in its place. Both set `info["illegal_action"]`. `"raise"` raises
      `IllegalMove` and changes nothing.
    - `shaping` (0) is the weight of a reward for each step's progress. In Delphi a task is 1/12, half of it for
      loading the cargo, and the way home is another 1/12. In the card game progress is the lead in Followers over the
      mean of the rivals, as a share of the goal. Over an episode it adds up to the same by whatever route.
    - `mask_in_observation=True` makes an observation a dictionary of `obs` and `mask`, as Tianshou expects.

    A lone winner gets a reward of 1 and the others -1/(n-1), with a shared win split. The last `info` has the learner's
    `win_share`. An episode is truncated after `max_episode_steps` (2,000), or at Delphi's `max_rounds`.

    >>> import gymnasium, mythtable.lab.gymnasium
    >>> env = gymnasium.make("mythtable/Gods-v0", opponents=["novice", "adept"])
    >>> observation, info = env.reset(seed=1)
    >>> info["action_mask"].nonzero()[0].tolist(), env.unwrapped.view().moves
    ([0, 1], (<Move keep>, <Move mulligan>))
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        EzPickle.__init__(self, game, render_mode, **options)
        self.render_mode = checked_mode(render_mode)
        self._terms = terms = Terms(game, **options)
        self.encoder = terms.encoder
        """The `Encoder` that names the parts of the actions and observations."""
        self.observation_space = terms.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self.encoder.action_count)
        self._observation = np.zeros_like(self.encoder.low)
        self._mask = np.zeros(self.encoder.action_count, np.int8)
        self._dealer = Dealer(terms, with_game=True)
        self._slot = Slot(self._dealer.deal, floats_of(self._observation), self._mask.data.cast("B"))
        self._batch = Batch([self._slot], self.encoder.players, terms.shaping, terms.illegal == "random", 0)
        self._left_at: object = None

    @property
    def game(self) -> Game:
        """The game in play with all its secrets, to read, copy or save."""
        self._episode()
        assert self._dealer.game is not None
        return self._dealer.game

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Deal the game that `new_game` deals for this seed. Later resets without a seed follow from it."""
        super().reset(seed=seed)
        self._slot.reset(seed)
        return self._shown()

    def step(self, action: Any) -> tuple[Any, SupportsFloat, bool, bool, dict[str, Any]]:
        """Play the learner's action. `info["action_mask"]` is an `int8` array, with 1 for each action legal next."""
        episode, number = self._episode(), as_action(action)
        if self._slot.ended:
            raise IllegalMove("The episode has ended: call reset().")
        if self._left_at != self._whereabouts():
            raise IllegalMove("The environment's game was changed from outside. Call reset(), and play through step().")
        if not 0 <= number < len(self._mask) or (self._terms.illegal == "raise" and number not in episode.actions):
            raise self.encoder._refusal(number)
        [reward] = self._batch.step([number])
        observation, info = self._shown()
        if self._batch.illegal:
            info["illegal_action"] = True
        for _, terminated, share in self._batch.endings:
            return observation, reward, terminated, not terminated, info | {"win_share": share}
        return observation, reward, False, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action is legal now, as sb3-contrib expects."""
        self._episode()
        return self._mask.astype(np.bool_)

    def view(self) -> View:
        """Return the learner's `View`, which Mythtable's bots take."""
        return self.game.view(self._episode().seat)

    def move_of(self, action: int) -> Move:
        """Return the `Move` that a legal action makes now."""
        episode = self._episode()
        return episode.moves[self.encoder._index_among(episode.actions, action)]

    def action_of(self, move: Move | str) -> int:
        """Return the action of a legal move, or of its text."""
        episode = self._episode()
        return action_among(dict(zip(episode.actions, episode.moves, strict=True)), move)

    def render(self) -> Any:
        """Draw the table as the learner sees it. "ansi" returns text, and "human" prints after each step."""
        return rendered(self.render_mode, lambda: (self.game, self.view()))

    def close(self) -> None:
        """End any opponent that is a program."""
        self._dealer.close()

    def _episode(self) -> Episode:
        if self._slot.episode is None:
            raise IllegalMove("There is no game in play: call reset() first.")
        return self._slot.episode

    def _whereabouts(self) -> object:
        course = self.game._course
        return course.state, len(course.steps)  # an undo makes another state, and a move adds a step

    def _shown(self) -> tuple[Any, dict[str, Any]]:
        self._left_at = self._whereabouts()
        if self.render_mode == "human":
            self.render()
        return self._terms.shown(self._observation, self._mask, copy=True), {"action_mask": self._mask.copy()}
