"""Ratings. None is stored: they follow from a club's results in order, so voiding one corrects all that came after."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from mythtable.server.model.clubs.club import Result

# openskill's own scale starts at 25. Players know ratings that start at 1500.
FIRST: Final = 1500
_SCALE: Final = FIRST / 25
_SETTLED_AFTER: Final = 5  # games


@dataclass(frozen=True)
class Change:
    """What one game did to one member's rating."""

    table_id: str
    before: int
    after: int


@dataclass(frozen=True)
class Rating:
    member: str
    history: tuple[Change, ...]

    @property
    def value(self) -> int:
        return self.history[-1].after

    @property
    def provisional(self) -> bool:
        return len(self.history) < _SETTLED_AFTER


@lru_cache(maxsize=32)
def ratings(results: tuple[Result, ...]) -> tuple[Rating, ...]:
    """From the results of one game, the earliest first. The highest rating comes first."""
    from openskill.models import BradleyTerryFull  # a server without clubs never needs it

    model = BradleyTerryFull()
    skills = {one.member: model.rating() for result in results for one in result.counted}
    histories: dict[str, list[Change]] = {member: [] for member in skills}
    for result in results:
        if counted := result.counted:
            teams = model.rate([[skills[one.member]] for one in counted], ranks=[one.place for one in counted])
            for one, (skill,) in zip(counted, teams, strict=True):
                history, skills[one.member] = histories[one.member], skill
                before = history[-1].after if history else FIRST
                history.append(Change(result.table_id, before, round(skill.mu * _SCALE)))
    found = (Rating(member, tuple(history)) for member, history in histories.items())
    return tuple(sorted(found, key=lambda rating: -rating.value))
