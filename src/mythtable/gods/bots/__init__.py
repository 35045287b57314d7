"""The computer players of Battle of the Gods."""

from mythtable.core.abilities.ladder import lower_levels
from mythtable.core.game_type import Strategy
from mythtable.gods.bots.adept import adept
from mythtable.gods.bots.careless import CARELESSNESS, careless
from mythtable.gods.bots.novice import novice

STRATEGIES: dict[str, Strategy] = {"novice": novice, "adept": adept, **lower_levels(careless, CARELESSNESS, adept)}
