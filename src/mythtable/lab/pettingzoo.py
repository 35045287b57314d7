"""Both games as PettingZoo AEC environments. docs/pettingzoo.md is the reference."""

from __future__ import annotations

import io
from typing import Any, Final

from rich.console import Console

from mythtable.api import new_game
from mythtable.core.errors import BadOption, IllegalMove
from mythtable.core.game import Game
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.options import number
from mythtable.core.view import View
from mythtable.core.words import quote, series
from mythtable.lab.extras import extra

with extra("pettingzoo", "pettingzoo", "gymnasium", "numpy"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv

    from mythtable.lab.encoder import Encoder, action_among, payoffs

__all__ = ["Encoder", "Environment", "env"]

_MAX_STEPS: Final = number("max_steps", "Step limit", "Truncate after this many decisions", 1, 1_000_000_000)
_RENDER_MODES: Final = ("ansi", "human")
_ANSI_WIDTH: Final = 100
_LINES: Final = 100  # enough for the tall map


def env(
    game: str,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    max_steps: int | None = 5000,
    **options: object,
) -> Environment:
    """An environment of "delphi" or "gods", with the options of `new_game`."""
    if "seed" in options:
        raise BadOption("An environment takes its seed later: env.reset(seed=...).")
    return Environment(Encoder(game, players, **options), render_mode, max_steps)


class Environment(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """Make one with `env`. Chance is resolved inside `step`, and an agent often decides several times in a row."""

    def __init__(self, encoder: Encoder, render_mode: str | None, max_steps: int | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise BadOption(f"The option render_mode takes {series(_RENDER_MODES, 'or')}, not {quote(render_mode)}.")
        self.encoder = encoder
        self.metadata = {
            "name": f"mythtable_{encoder._rules.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.max_steps = _MAX_STEPS.check(max_steps)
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
        self._legal: dict[int, Move] = {}  # empty once the episode has ended
        self._steps = 0

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def game(self) -> Game:
        """The game in play, secrets and all: to read, copy or save. Play through `step`."""
        if self._game is None:
            raise IllegalMove("There is no game yet: call reset() first.")
        return self._game

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the game that `new_game` deals for this seed. Later resets without a seed follow from it."""
        if seed is not None:
            self._seeds = Luck.from_seed(seed, "episodes")
        dealt = self._seeds.seed() if seed is None else seed
        self._game = new_game(self.encoder._rules.name, seed=dealt, **self.encoder._encoding.options)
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
        game = self._untouched_game()
        if not self.agents:
            raise IllegalMove("The episode has ended: call reset().")
        if not self._legal:
            self._was_dead_step(action)
            return
        game.play(self.encoder._move_among(self._legal, action))
        self._steps += 1
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, game = self._seat(agent), self._untouched_game()
        return {
            "observation": self.encoder._observe(game._rules.knowledge(game._state, seat)),
            "action_mask": self.encoder._mask_of(self._legal if seat == game.to_move else {}),
        }

    def view(self, agent: str | None = None) -> View:
        """What an agent knows, as Mythtable's bots take it; by default, the selected agent."""
        return self.game.view(self._seat(self.agent_selection if agent is None else agent))

    def move_of(self, action: int) -> Move:
        """The move that a legal action makes now."""
        return self.encoder._move_among(self._legal, action)

    def action_of(self, move: Move | str) -> int:
        """The action of a legal move, or of its text."""
        return action_among(self._legal, move)

    def render(self) -> str | None:
        """The table as the selected agent sees it: `human` prints it, and `ansi` returns it as plain text."""
        if self.render_mode is None:
            raise BadOption("To render, give env() a render_mode: ansi or human.")
        text = io.StringIO()
        console = Console() if self.render_mode == "human" else Console(file=text, width=_ANSI_WIDTH, color_system=None)
        knowledge = self.view()._knowledge
        console.print(knowledge.picture((console.width, _LINES), brief=False))
        console.print(self.game.result or knowledge.question(), markup=False, highlight=False, emoji=False)
        return text.getvalue() or None

    def close(self) -> None:
        """There is nothing to release."""

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise BadOption(f"An agent is {series(self.possible_agents, 'or')}, not {quote(agent)}.")
        return self.possible_agents.index(agent)

    def _untouched_game(self) -> Game:
        game = self.game
        if self._left_at != (game._state, len(game._steps)):
            raise IllegalMove("The environment's game was changed from outside. Call reset(), and play through step().")
        return game

    def _go_on(self) -> None:
        game = self.game
        self._left_at = game._state, len(game._steps)  # an undo makes another state, and a move adds a step
        self._legal = {}
        if game.winners:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = dict(zip(self.agents, payoffs(game.winners, game.players), strict=True))
            self._accumulate_rewards()
        elif game.to_move is None or self._steps == self.max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[game.to_move]
            self._legal = self.encoder._numbered(game._state, game.moves())
        if self.render_mode == "human":
            self.render()
