"""Which level a player should meet next, judged by their latest games against bots."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from mythtable.core.abilities.ladder import LADDER, LIKE_ADEPT, LIKE_MASTER
from mythtable.core.bot import MASTER
from mythtable.core.messages import tr, trn

_NUMBERS = {name: number for number, name in enumerate(LADDER, 1)}
_NUMBERS |= {"novice": 1, "adept": _NUMBERS[LIKE_ADEPT], MASTER: _NUMBERS[LIKE_MASTER]}


@dataclass(frozen=True)
class Result:
    """Of one person's game against bots that were all of one level."""

    number: int  # of that level
    players: int
    won: bool


@dataclass(frozen=True)
class Suggestion:
    level: str
    reason: str


def result_against(rivals: Sequence[str], won: bool) -> Result | None:
    """None if these rivals tell nothing: they differ, or are not on the ladder."""
    if len(set(rivals)) != 1 or rivals[0] not in _NUMBERS:
        return None
    return Result(_NUMBERS[rivals[0]], len(rivals) + 1, won)


def suggest(latest: Result, earlier: Iterable[Result] = ()) -> Suggestion:
    """Up after a win, and down after as many losses in a row as there are players. `earlier` has the newest first.

    An equal of the bots wins one game in that many, so this keeps a player near the level at which they do.
    """
    number = latest.number
    if latest.won and number == len(LADDER):
        return _at(number, tr("You beat level {played}, and there is none stronger.", played=number))
    if latest.won:
        return _at(number + 1, tr("You beat level {played}, so try level {next}.", played=number, next=number + 1))
    if number == 1:
        return _at(1, tr("Level 1 is the gentlest, so try it again. A review shows what to do better."))
    losses = 1 + len(list(takewhile(lambda result: result.number == number and not result.won, earlier)))
    if losses < latest.players:
        reason = trn(
            "One loss at level {played} may be bad luck, so try it again.",
            "{count} losses at level {played} may be bad luck, so try it again.",
            losses,
            played=number,
        )
        return _at(number, reason)
    reason = trn(
        "You lost {count} game in a row at level {played}, so try level {next}.",
        "You lost {count} games in a row at level {played}, so try level {next}.",
        losses,
        played=number,
        next=number - 1,
    )
    return _at(number - 1, reason)


def _at(number: int, reason: str) -> Suggestion:
    return Suggestion(LADDER[number - 1], reason)
