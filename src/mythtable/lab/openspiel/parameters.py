"""A game's options as OpenSpiel parameters, each of which has one type and must survive in a game string."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Final, cast

from mythtable.core.errors import BadOption
from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.options import number
from mythtable.core.state import State
from mythtable.core.words import quote
from mythtable.lab.encoder import Encoder

UNSET: Final = -1
MAX_STEPS: Final = number(
    "max_steps", "Step limit", "End in a draw after this many steps", 1, 1_000_000_000, default=5000
)
DEAL: Final = number("deal", "Deal", "The seed of a fixed map, or of fixed decks", 0, 2**31 - 1)


def defaults(rules: GameType[Any]) -> Data:
    found: Data = {}
    for option in (*rules.options, MAX_STEPS, DEAL):
        if isinstance(option.default, tuple):
            found[option.name] = ";".join(map(str, option.default))
        elif option.default is None:
            found[option.name] = "" if option.name in rules.seat_options else UNSET
        else:
            found[option.name] = option.default
    return found | {"players": rules.player_counts[0]}


def storable(given: Mapping[str, Any]) -> Data:
    """The parameters, such that OpenSpiel reads their game string back as it wrote it."""
    for name, value in given.items():
        if isinstance(value, str) and any(mark in value for mark in ",=()\n"):
            raise BadOption(
                f"OpenSpiel cannot store {quote(value)} as the parameter {name}. "
                "Put ';' between items, and use no comma, bracket or '='."
            )
    # A list of one number would come back as a number.
    return {name: f"{v};" if isinstance(v, str) and v.isdigit() else v for name, v in given.items()}


def terms_of(game: str, parameters: Mapping[str, Any]) -> Terms:
    options = {name: None if value in (UNSET, "") else value for name, value in parameters.items()}
    options |= {name: v.strip(";").replace(";", ",") for name, v in options.items() if isinstance(v, str)}
    max_steps, deal = MAX_STEPS.check(options.pop("max_steps")), DEAL.check(options.pop("deal"))
    return Terms(Encoder(game, **options), cast("int", max_steps), cast("int | None", deal))


class Terms:
    """What all the states of one loaded game share."""

    def __init__(self, encoder: Encoder, max_steps: int, deal: int | None) -> None:
        self.encoder = encoder
        self.max_steps = max_steps
        self._deal = deal
        # Each resample deals again, and a map takes milliseconds to lay out.
        self.dealt: Callable[[tuple[int, ...]], State] = lru_cache(maxsize=32)(encoder._encoding.deal)
        self.start: State | None = None  # if it leaves nothing to chance
        if deal is not None:
            self.start = encoder._rules.deal(encoder._encoding.options, Luck.from_seed(deal))
        elif not encoder._encoding.deal_lots(()):
            self.start = self.dealt(())

    def __reduce__(self) -> tuple[Any, ...]:
        return Terms, (self.encoder, self.max_steps, self._deal)
