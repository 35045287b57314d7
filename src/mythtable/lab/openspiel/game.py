"""OpenSpiel's `Game`, and the entries in its registry."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar

import pyspiel

from mythtable.core.errors import BadOption
from mythtable.lab.openspiel.observer import Observer
from mythtable.lab.openspiel.parameters import defaults, storable, terms_of
from mythtable.lab.openspiel.state import SpielState
from mythtable.registry import GAMES


class SpielGame(pyspiel.Game):  # type: ignore[misc]  # OpenSpiel ships no types
    """What `pyspiel.load_game` returns for `mythtable_delphi` and `mythtable_gods`."""

    _name: ClassVar[str]  # `register` makes a subclass for each game

    def __init__(self, given: Mapping[str, Any]) -> None:
        parameters = storable(given)
        terms = terms_of(self._name, parameters)
        players = terms.encoder.players
        info = pyspiel.GameInfo(
            num_distinct_actions=terms.encoder.action_count,
            max_chance_outcomes=terms.encoder._encoding.lots,
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=terms.max_steps,
        )
        super().__init__(_game_type(self._name), info, parameters)
        self._terms = terms
        self.encoder = terms.encoder
        """The `Encoder` that names the parts of the actions and of the observation tensor."""

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None) -> Observer:
        """Make an observer. One that is made without private information sees what a spectator sees."""
        # Asked for its default observer, OpenSpiel passes the parameters first.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise BadOption("An observer takes no parameters.")
        return Observer(self.encoder, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickle loses a Python game's attributes, and does not import what registers it."""
        return _load, (str(self),)


def _load(game_string: str) -> Any:
    return pyspiel.load_game(game_string)


@cache
def _game_type(name: str) -> Any:
    rules = GAMES[name]
    return pyspiel.GameType(
        short_name=f"mythtable_{name}",
        long_name=rules.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=rules.player_counts[-1],
        min_num_players=rules.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults(rules),
    )


def register() -> None:
    for name in GAMES:
        # A class: OpenSpiel lets go of this after Python has shut down, and freeing a function then is a crash.
        pyspiel.register_game(_game_type(name), type(f"{name.title()}Game", (SpielGame,), {"_name": name}))
