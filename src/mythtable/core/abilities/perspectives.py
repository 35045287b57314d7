"""Seeing a decision with more knowledge than its seat has, or less. Only a study asks for that."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mythtable.core.game_type import Ability, Knowledge


@dataclass(frozen=True)
class Secret:
    """Something that is settled in a state, and that one seat does not know."""

    topic: str  # such as one island. Studies store it with the `name`, so neither is translated.
    question: str
    name: str
    words: str
    learn: Callable[[], None] | None = None  # makes the seat know it, in that state, if that changes no legal move

    @property
    def step(self) -> str:
        return f"suppose {self.topic}: {self.name}"


class HasPerspectives(Ability, ABC):
    described_as = "study board"

    @abstractmethod
    def all_knowing(self, state: Any, seat: int) -> Knowledge:
        """This seat's knowledge, with every secret that is settled so far."""

    @abstractmethod
    def over_the_shoulder(self, state: Any, onlooker: int) -> Knowledge | None:
        """The deciding seat's knowledge, with the onlooker's secrets in place of its own.

        None if its legal moves would give its own away.
        """

    @abstractmethod
    def mid_step(self, state: Any, seat: int) -> Knowledge:
        """This seat's knowledge, with any outcome that chance has settled and that nobody has been shown yet."""

    @abstractmethod
    def secrets(self, state: Any, seat: int) -> list[Secret]:
        """Those that a step could show to this seat."""

    @abstractmethod
    def given_away(self, before: Any, after: Any, seat: int) -> list[str]:
        """The topics of the secrets that one step has shown to this seat, other than by naming them."""
