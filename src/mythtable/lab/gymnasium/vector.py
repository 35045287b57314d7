"""Many games at once, as `gymnasium.make_vec` gives them."""

from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from mythtable.core.errors import BadOption, IllegalMove
from mythtable.core.learning.batch import Ending
from mythtable.core.luck import Luck
from mythtable.core.messages import alternatives
from mythtable.core.words import quote
from mythtable.lab.gymnasium.shards import Shards
from mythtable.lab.gymnasium.terms import Terms, checked_flag, checked_number

_MOST_GAMES: Final = 1 << 16

Flags = NDArray[np.bool_]
Info = dict[str, Any]


class VectorEnvironment(VectorEnv[Any, Any, Any]):
    """What `gymnasium.make_vec` gives. It plays the same games as a `SyncVectorEnv` of `SingleEnvironment`s, and takes
    their options, but steps them in one compiled loop and cannot render.

    **Each step overwrites the observations and masks of the last.** Copy those that you keep, or pass `copy=True`.
    `jobs` shares the games among so many processes, this one included, and changes no result. `autoreset_mode` is any
    of Gymnasium's three, by default `NEXT_STEP`.

    >>> import gymnasium, mythtable.lab.gymnasium
    >>> envs = gymnasium.make_vec("mythtable/Gods-v0", num_envs=4, opponents=["random", "random"])
    >>> observations, info = envs.reset(seed=1)
    >>> observations, rewards, terminated, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
    >>> rewards.tolist()
    [0.0, 0.0, 0.0, 0.0]
    """

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        jobs: int = 1,
        copy: bool = False,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: None = None,
        **options: Any,
    ) -> None:
        self.closed = True  # until there is something to close: Gymnasium 1.1 closes even one that was refused
        if render_mode is not None:
            raise BadOption('This vector environment cannot render. Pass vectorization_mode="sync" for one that can.')
        try:
            self._mode = AutoresetMode(autoreset_mode)
        except ValueError:
            modes = alternatives(mode.value for mode in AutoresetMode)
            raise BadOption(f"The option autoreset_mode takes {modes}, not {quote(autoreset_mode)}.") from None
        self.metadata = {"autoreset_mode": self._mode, "render_modes": []}
        self.num_envs = checked_number("num_envs", num_envs, 1, _MOST_GAMES, 1)
        self._copy = checked_flag("copy", copy)
        self._terms = Terms(game, **options)
        self.encoder = self._terms.encoder
        """The `Encoder` that names the parts of the actions and observations."""
        self.single_observation_space = self._terms.observation_space()
        self.single_action_space = spaces.Discrete(self.encoder.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        limit = checked_number("max_episode_steps", max_episode_steps, -1, 1 << 40, -1)  # -1 is Gymnasium's "none"
        self._shards = Shards(self._terms, limit, self.num_envs, checked_number("jobs", jobs, 1, self.num_envs, 1))
        self.closed = False
        self._ended = np.zeros(self.num_envs, np.bool_)
        self._in_play = False  # not before a whole reset, nor after a call that failed halfway

    def reset(self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None) -> tuple[Any, Info]:
        """Deal new games, with the seeds `seed`, `seed + 1` and so on, or with a list of seeds.

        `options={"reset_mask": flags}` resets only some.
        """
        wanted = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if wanted.dtype != np.bool_ or wanted.shape != (self.num_envs,):
            raise BadOption(f"A reset_mask is an array of {self.num_envs} booleans.")
        self._check_in_play(wanted.all() and not self.closed)
        seeds = self._seeds(seed)
        if isinstance(seed, int) and seed >= 0:
            super().reset(seed=seed)
        self._reset(wanted, seeds)
        return self._shown(), self._masks(wanted.copy())

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], Flags, Flags, Info]:
        """Play one action in each game. `info["action_mask"]` has a row for each."""
        self._check_in_play()
        chosen = self._checked(np.asarray(actions))
        self._in_play = False
        rewards, endings, illegal = self._shards.step(chosen)
        self._in_play = True
        terminated, self._ended = np.zeros(self.num_envs, np.bool_), np.zeros(self.num_envs, np.bool_)
        for game, over, _ in endings:
            terminated[game], self._ended[game] = over, True
        truncated = self._ended & ~terminated
        info = self._news(endings, illegal)
        return self._shown(), np.array(rewards), terminated, truncated, info | self._masks(np.ones_like(terminated))

    def action_masks(self) -> Flags:
        """Return whether each action is legal now, with a row for each game."""
        self._check_in_play()
        return self._shards.masks.astype(np.bool_) if self._copy else self._shards.masks.view(np.bool_)

    def close_extras(self, **_: Any) -> None:
        self._in_play = False
        self._shards.close()

    def _check_in_play(self, excused: Any = False) -> None:
        if not (self._in_play or excused):
            raise IllegalMove("The environment is closed." if self.closed else "Call reset() first, for all the games.")

    def _seeds(self, seed: Any) -> list[int | None]:
        several = isinstance(seed, list | tuple) or np.ndim(seed) == 1
        if several and len(seed) != self.num_envs:
            raise BadOption(f"Give one seed, or one for each of the {self.num_envs} games, not {len(seed)}.")
        for one in seed if several else [seed]:
            Luck.from_seed(one)  # refuses what is no seed
        if several:
            return [None if one is None else int(one) for one in seed]
        return [None if seed is None else int(seed) + game for game in range(self.num_envs)]

    def _reset(self, wanted: Flags, seeds: Sequence[int | None]) -> None:
        self._in_play = False
        self._shards.reset(list(zip(wanted.tolist(), seeds, strict=True)))
        self._in_play, self._ended = True, self._ended & ~wanted

    def _checked(self, actions: NDArray[Any]) -> list[int]:
        """Nothing is played unless all can be."""
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            given = f"an array of {actions.dtype} with the shape {actions.shape}"
            raise IllegalMove(f"Give {self.num_envs} whole numbers, an action for each game, not {given}.")
        if self._mode == AutoresetMode.DISABLED and self._ended.any():
            raise IllegalMove(f"The episode of game {self._ended.argmax()} has ended: call reset() with a reset_mask.")
        chosen: list[int] = actions.tolist()
        if min(chosen) < 0 or max(chosen) >= self.encoder.action_count or self._terms.illegal == "raise":
            for game in np.flatnonzero(~self._ended).tolist():
                action = chosen[game]
                self.encoder.action_name(action)  # refuses one that does not exist
                if self._terms.illegal == "raise" and not self._shards.masks[game, action]:
                    raise IllegalMove(f"In game {game}: {self.encoder._refusal(action)}")
        return chosen

    def _news(self, endings: list[Ending], illegal: list[int]) -> Info:
        """The `info` but for its masks. In the mode `SAME_STEP` it also begins the next episodes."""
        news: dict[int, Info] = {game: {"win_share": share} for game, _, share in endings}
        for game in illegal:
            news.setdefault(game, {})["illegal_action"] = True
        if endings and self._mode == AutoresetMode.SAME_STEP:
            for game, _, _ in endings:
                observation, mask = self._shards.observations[game], self._shards.masks[game]
                last = self._terms.shown(observation, mask, copy=True)
                news[game] = {"final_obs": last, "final_info": news[game] | {"action_mask": mask.copy()}}
            self._reset(self._ended, [None] * self.num_envs)
        info: Info = {}
        for game, one in news.items():
            info = self._add_info(info, one, game)
        return info

    def _shown(self) -> Any:
        return self._terms.shown(self._shards.observations, self._shards.masks, self._copy)

    def _masks(self, games: Flags) -> Info:
        return {"action_mask": self._shards.masks.copy() if self._copy else self._shards.masks, "_action_mask": games}
