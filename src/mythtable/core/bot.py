"""A computer player."""

import re
from collections.abc import Iterable
from numbers import Real
from typing import Any

from mythtable.core.abilities.judge import HasCoach
from mythtable.core.abilities.ladder import ABOVE_ADEPT, LADDER, LIKE_MASTER, HasLadder, attends
from mythtable.core.errors import BadOption, IllegalMove
from mythtable.core.game import View
from mythtable.core.game_type import GameType
from mythtable.core.luck import Luck
from mythtable.core.messages import alternatives, tr
from mythtable.core.move import Move
from mythtable.core.words import quote

MASTER = "master"
LEVELS = {
    "random": tr("plays any legal move"),
    "novice": tr("pursues the goal, but is easy to beat"),
    "adept": tr("a sound opponent"),
    MASTER: tr("the strongest, taught by playing itself"),
    "level1": tr("for a first game: it overlooks a great deal"),
    "level2": tr("minds one thing at a time, and overlooks much"),
    "level3": tr("knows the game, but is often careless"),
    "level4": tr("plans a little, and slips now and then"),
    "level5": tr("a sound opponent"),
    "level6": tr("sound, and sometimes sees further"),
    "level7": tr("strong, but not always thorough"),
    "level8": tr("the strongest, taught by playing itself"),
}
LEAST_EFFORT, MOST_EFFORT = 0.01, 16


def checked_effort(effort: object) -> float:
    """How hard a judge may work, where 1 is what `master` does unless it is told otherwise."""
    if isinstance(effort, bool) or not isinstance(effort, Real) or not LEAST_EFFORT <= effort <= MOST_EFFORT:  # type: ignore[operator]
        raise BadOption(f"An effort is a number from {LEAST_EFFORT} to {MOST_EFFORT}, not {quote(effort)}.")
    return float(effort)


def level_of(name: str) -> str:
    """The level in a name such as `master@0.25`."""
    return name.partition("@")[0]


def asks_judge(name: str) -> bool:
    """Whether it needs the learned weights and the game's history, and thinks for long."""
    return level_of(name) in (MASTER, *ABOVE_ADEPT, LIKE_MASTER)


def in_short(names: Iterable[str]) -> list[str]:
    """For a message: these names, with the numbered levels as one range where they began."""
    span = tr("{first} to {last}", first=LADDER[0], last=LADDER[-1])
    return [span if name == LADDER[0] else name for name in names if name not in LADDER[1:]]


def full_name(name: str, effort: object = None) -> str:
    """The one spelling of a level at an effort, which may already be in the name."""
    level, at, typed = name.partition("@")
    if not at and effort is None:
        return level
    if level != MASTER:
        raise BadOption(f"Only {MASTER} takes an effort, not {level}.")
    if at and effort is not None:
        raise BadOption(f"Give the effort once: {quote(name)} has one already.")
    if at:
        effort = float(typed) if re.fullmatch(r"[0-9]*\.?[0-9]+", typed) else typed
    return f"{level}@{checked_effort(effort)}".removesuffix(".0").removesuffix("@1")


def has_level(rules: GameType[Any], level: str) -> bool:
    if level in LADDER:
        return isinstance(rules, HasLadder)
    return level == "random" or level in rules.strategies or (level == MASTER and isinstance(rules, HasCoach))


def level_or_random(rules: GameType[Any], level: str) -> str:
    return level if has_level(rules, level) else "random"


def check_level(rules: GameType[Any], name: str) -> None:
    if not has_level(rules, level_of(name)):
        levels = alternatives(in_short(level for level in LEVELS if has_level(rules, level)))
        raise BadOption(
            tr("{title} has no bot {name}. Choose {levels}.", title=rules.title, name=quote(name), levels=levels)
        )


class Bot:
    """A computer player. Make one with `new_bot`. It remembers nothing between decisions but its luck, and pickles."""

    def __init__(self, name: str, luck: Luck) -> None:
        self.name = name
        """Its level, with the effort if that is not 1, as in `master@0.25`."""
        self._luck = luck

    def choose(self, view: View) -> Move:
        """Choose one of the view's moves. A view that has none raises `IllegalMove`.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> move = mythtable.new_bot("adept", seed=1).choose(game.view(0))
        >>> move in game.moves()
        True
        """
        if not isinstance(view, View):
            raise BadOption(f"Give a view, as from game.view(game.to_move), not {quote(view)}.")
        moves = view.moves
        if not moves:
            why = "the game is over" if view.over else f"seat {view.to_move} decides now"
            raise IllegalMove(f"This view has no move to choose: {why}.")
        if len(moves) == 1:
            return moves[0]
        if self.name == "random":
            return self._luck.pick(moves)
        check_level(view._rules, self.name)
        rules, name, effort = view._rules, self.name, float(self.name.partition("@")[2] or 1)
        if name in ABOVE_ADEPT:
            share, effort = HasLadder.of(rules).attention[ABOVE_ADEPT.index(name)]
            name = MASTER if attends(share, self._luck, view.round) else "adept"
        if asks_judge(name):
            return HasCoach.of(rules).judge().choose(view, self._luck, effort)
        return rules.strategies[name](view._knowledge, moves, self._luck)

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"
