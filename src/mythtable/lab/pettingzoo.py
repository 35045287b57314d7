"""Both games as PettingZoo AEC environments. docs/learning.md shows how to use them."""

from __future__ import annotations

from typing import Any, Final

from mythtable.api import new_game
from mythtable.core.errors import BadOption, IllegalMove
from mythtable.core.game import Game, View
from mythtable.core.learning.episode import mark
from mythtable.core.learning.observer import Observer
from mythtable.core.luck import Luck
from mythtable.core.messages import alternatives
from mythtable.core.move import Move
from mythtable.core.options import number
from mythtable.core.words import quote
from mythtable.lab.extras import extra
from mythtable.lab.rendering import RENDER_MODES, checked_mode, rendered

with extra("pettingzoo", "pettingzoo", "gymnasium", "numpy"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

    from mythtable.lab.encoder import Encoder, action_among, floats_of, payoffs

__all__ = ["Encoder", "Environment", "env"]

_MAX_STEPS: Final = number("max_steps", "Step limit", "Truncate after this many decisions", 1, 1_000_000_000)


def env(
    game: str,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    max_steps: int | None = 5000,
    **options: object,
) -> Environment:
    """Make a PettingZoo environment of "delphi" or "gods", with the options of `new_game`.

    `render_mode` is "ansi" or "human". An episode is truncated after `max_steps` decisions, unless that is None.

    >>> from mythtable.lab.pettingzoo import env
    >>> env("gods", players=3).possible_agents
    ['player_0', 'player_1', 'player_2']
    """
    if "seed" in options:
        raise BadOption("An environment takes its seed later: env.reset(seed=...).")
    return Environment(Encoder(game, players, **options), render_mode, max_steps)


class Environment(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """A PettingZoo AEC environment, which `env` makes. An agent often decides several times in a row.

    The only reward comes at the end: 1 for a lone winner and -1/(n-1) for the others, with a shared win split. An
    episode terminates when the game has a winner, which the card game also has at `max_rounds`. It is truncated, with
    a reward of 0, after `max_steps` decisions or at Delphi's `max_rounds`.
    """

    def __init__(self, encoder: Encoder, render_mode: str | None, max_steps: int | None) -> None:
        super().__init__()
        self.encoder = encoder
        """The `Encoder` that names the parts of this environment's actions and observations."""
        self.metadata = {
            "name": f"mythtable_{encoder._rules.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = checked_mode(render_mode)
        self.max_steps = _MAX_STEPS.check(max_steps)
        """The number of decisions after which an episode is truncated, or None."""
        self.possible_agents = [f"player_{seat}" for seat in range(encoder.players)]
        self.action_spaces = {agent: spaces.Discrete(encoder.action_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(encoder.low, encoder.high, dtype=np.float32),
                action_mask=spaces.Box(0, 1, (encoder.action_count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        self._seeds = Luck.from_seed(None)
        self._game: Game | None = None
        self._observers: list[Observer] = []
        self._moves: list[Move] = []  # empty once the episode has ended
        self._actions: list[int] = []  # of those moves
        self._steps = 0

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def game(self) -> Game:
        """The game in play with all its secrets, to read, copy or save.

        After a move or an undo on the game itself, `step` and `observe` raise `IllegalMove` until the next `reset`.
        """
        if self._game is None:
            raise IllegalMove("There is no game yet: call reset() first.")
        return self._game

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the game that `new_game` deals for this seed. Later resets without a seed follow from it."""
        if seed is not None:
            self._seeds = Luck.from_seed(seed, "episodes")
        dealt = self._seeds.seed() if seed is None else seed
        self._game = new_game(self.encoder._rules.name, seed=dealt, **self.encoder._encoding.options)
        self._watch()
        self._steps = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self._go_on()

    def step(self, action: int | None) -> None:
        """Play the selected agent's action, and resolve chance. An illegal one raises `IllegalMove`."""
        game = self._untouched_game()
        if not self.agents:
            raise IllegalMove("The episode has ended: call reset().")
        if not self._moves:
            self._was_dead_step(action)
            return
        game.play(self.move_of(action))
        self._steps += 1
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        """Return the `observation`, a flat `float32` array, and the `action_mask`, an `int8` array."""
        seat, state = self._seat(agent), self._untouched_game()._course.state
        observation, mask = np.empty_like(self.encoder.low), np.zeros(self.encoder.action_count, np.int8)
        self._observers[seat].write(state, floats_of(observation))
        if seat == state.to_move:
            mark(mask.data.cast("B"), self._actions)
        return {"observation": observation, "action_mask": mask}

    def view(self, agent: str | None = None) -> View:
        """Return an agent's `View`, which Mythtable's bots take. By default it is the selected agent's."""
        return self.game.view(self._seat(self.agent_selection if agent is None else agent))

    def move_of(self, action: int | None) -> Move:
        """Return the `Move` that a legal action makes now."""
        return self._moves[self.encoder._index_among(self._actions, action)]

    def action_of(self, move: Move | str) -> int:
        """Return the action of a legal move, or of its text."""
        return action_among(dict(zip(self._actions, self._moves, strict=True)), move)

    def render(self) -> str | None:
        """Draw the table as the selected agent sees it. "ansi" returns text, and "human" prints after each step."""
        return rendered(self.render_mode, lambda: (self.game, self.view()))

    def close(self) -> None:
        """Do nothing, since there is nothing to release."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_observers": []}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if self._game is not None:
            self._watch()

    def _watch(self) -> None:
        self._observers = [self.encoder._encoding.observer(self.game._state, seat) for seat in range(self.game.players)]

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise BadOption(f"An agent is {alternatives(self.possible_agents)}, not {quote(agent)}.")
        return self.possible_agents.index(agent)

    def _untouched_game(self) -> Game:
        game = self.game
        if self._left_at != (game._course.state, len(game._course.steps)):
            raise IllegalMove("The environment's game was changed from outside. Call reset(), and play through step().")
        return game

    def _go_on(self) -> None:
        course = self.game._course
        state, seat = course.state, course.state.to_move
        self._left_at = state, len(course.steps)  # an undo makes another state, and a move adds a step
        self._moves, self._actions = [], []
        if state.winners:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, payoffs(state.winners, len(self.agents)), strict=True))
            self._accumulate_rewards()
        elif seat < 0 or self._steps == self.max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[seat]
            self._moves = course.moves()
            self._actions = self._observers[seat].numbers(state, self._moves)
        if self.render_mode == "human":
            self.render()
