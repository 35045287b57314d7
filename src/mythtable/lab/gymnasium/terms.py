"""The options that the single and the vector environment share, checked, and the spaces that follow from them."""

from math import isfinite
from numbers import Real
from typing import Any, Final

import numpy as np
from gymnasium import spaces

from mythtable.core.bot import check_level
from mythtable.core.errors import BadOption
from mythtable.core.messages import alternatives
from mythtable.core.options import listed, number
from mythtable.core.words import quote
from mythtable.lab.encoder import Encoder
from mythtable.registry import rules_of
from mythtable.user_bots.entrants import Entrant, enter

_ILLEGAL: Final = ("lose", "random", "raise")


class Terms:
    def __init__(
        self,
        game: str,
        opponents: object = "random",
        seat: int | None = None,
        illegal: str = "lose",
        shaping: Any = 0.0,
        mask_in_observation: bool = False,
        **options: Any,
    ) -> None:
        if "seed" in options:
            raise BadOption("An environment takes its seed later: env.reset(seed=...).")
        if illegal not in _ILLEGAL:
            raise BadOption(f"The option illegal takes {alternatives(_ILLEGAL)}, not {quote(illegal)}.")
        if isinstance(shaping, bool) or not isinstance(shaping, Real) or not isfinite(shaping) or float(shaping) < 0:
            raise BadOption(f"The option shaping takes a number that is at least 0, not {quote(shaping)}.")
        self.illegal, self.shaping = illegal, float(shaping)
        self.mask_in_observation = checked_flag("mask_in_observation", mask_in_observation)
        several = isinstance(opponents, list | tuple)
        bots = [_entrant(bot) for bot in (listed(opponents) if several else [opponents])]
        self.encoder = _encoder(game, len(bots) if several else None, options)
        self.opponents = bots if several else bots * (self.encoder.players - 1)
        for bot in bots:
            bot.must_play(self.encoder._rules.name)
            if not bot.own:
                check_level(self.encoder._rules, bot.name)
        self.seat = checked_number("seat", seat, 0, self.encoder.players - 1)

    def observation_space(self) -> spaces.Space[Any]:
        plain = spaces.Box(self.encoder.low, self.encoder.high, dtype=np.float32)
        if not self.mask_in_observation:
            return plain
        return spaces.Dict(obs=plain, mask=spaces.Box(0, 1, (self.encoder.action_count,), np.bool_))

    def shown(self, observation: Any, mask: Any, copy: bool) -> Any:
        """A member of the `observation_space`, or a batch of them."""
        if copy:
            observation = observation.copy()
        if not self.mask_in_observation:
            return observation
        return {"obs": observation, "mask": mask.astype(np.bool_) if copy else mask.view(np.bool_)}


def checked_number(name: str, value: object, least: int, most: int, default: int | None = None) -> Any:
    return number(name, name, "", least, most, default).check(value)


def checked_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise BadOption(f"The option {name} takes True or False, not {quote(value)}.")
    return bool(value)


def _entrant(bot: Any) -> Entrant:
    if isinstance(bot, type) or not hasattr(bot, "choose"):
        return enter(bot)

    def the_same() -> object:
        return bot

    the_same.__name__ = the_same.__qualname__ = type(bot).__name__
    return enter(the_same)


def _encoder(game: str, opponents: int | None, options: dict[str, Any]) -> Encoder:
    """A list of opponents says how many play, unless the options do."""
    if opponents is None or options.get("players") is not None or options.get("decks") is not None:
        encoder = Encoder(game, **options)
        if opponents not in (None, encoder.players - 1):
            raise BadOption(f"Give {encoder.players - 1} opponents for {encoder.players} players, not {opponents}.")
        return encoder
    counts = rules_of(game).player_counts
    if opponents + 1 not in counts:
        raise BadOption(f"Give from {counts[0] - 1} to {counts[-1] - 1} opponents for this game, not {opponents}.")
    return Encoder(game, **options | {"players": opponents + 1})
