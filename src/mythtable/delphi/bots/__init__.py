"""The computer players of Delphi."""

from mythtable.core.game_type import Strategy
from mythtable.delphi.bots.search import adept, novice

STRATEGIES: dict[str, Strategy] = {"novice": novice, "adept": adept}
