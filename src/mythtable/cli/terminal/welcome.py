"""`mythtable play` with no game: a few questions settle one."""

from collections.abc import Mapping
from typing import Any

from rich.text import Text

from mythtable.cli.screen import ask, definitions, show
from mythtable.cli.terminal.match import PERSON
from mythtable.core.bot import LEVELS, has_level
from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.words import quote, series
from mythtable.registry import GAMES


def welcome() -> tuple[str, str, Data] | None:
    """The game, the seats and the options; None if the user leaves first."""
    show(Text("Mythtable", "bold"))
    try:
        name = _pick("Which game?", {name: f"{rules.title}. {rules.summary}" for name, rules in GAMES.items()})
        rules = GAMES[name]
        counts = rules.player_counts
        players = _count("How many players, bots included?", counts)
        people = _count("How many of them are people at this keyboard?", range(1, players + 1))
        levels = dict(sorted(LEVELS.items(), key=lambda level: level[0] == "random"))  # the first is the default
        levels = {level: meaning for level, meaning in levels.items() if has_level(rules, level)}
        bot = _pick("Which bot?", levels) if people < players else ""
        lengths = {"short": f"for a first game: {rules.short_game[0]}", "full": "the usual game"}
        options = rules.short_game[1] if rules.short_game[1] and _pick("How long a game?", lengths) == "short" else {}
        options = options | _own_choices(rules, people, players)
        show()
        show(f"{rules.guide}\n\n{rules.notation}")
        ask("\nPress Enter to begin> ")
    except (EOFError, KeyboardInterrupt):
        show("\nNo game was started. 'mythtable --help' lists the commands.")
        return None
    return name, ",".join([PERSON] * people + [bot] * (players - people)), options


def _own_choices(rules: GameType[Any], people: int, players: int) -> Data:
    """What each person picks for their own seat, such as a deck. Bots get the first choice, which is chance's."""
    chosen = {}
    for option in rules.options:
        if option.name in rules.seat_options:
            choices = {choice.value: choice.meaning for choice in option.choices}
            whose = [f" for person {seat + 1}" * (people > 1) for seat in range(people)]
            picks = [_pick(f"Which {option.label.lower()}{person}?", choices) for person in whose]
            chosen[option.name] = picks + [option.choices[0].value] * (players - people)
    return chosen


def _pick(question: str, options: Mapping[str, str]) -> str:
    names = list(options)
    show()
    show(definitions((f"{number}  {name}", options[name]) for number, name in enumerate(names, 1)))
    answers = {str(number): name for number, name in enumerate(names, 1)} | {name: name for name in names}
    return answers[_answer(question, list(answers))]


def _count(question: str, counts: range) -> int:
    show()
    return int(_answer(f"{question[:-1]} ({counts[0]} to {counts[-1]})?", [str(count) for count in counts]))


def _answer(question: str, allowed: list[str]) -> str:
    while True:
        line = ask(f"{question} [{allowed[0]}]> ").lower() or allowed[0]
        if line in allowed:
            return line
        if line in ("q", "quit", "exit"):
            raise EOFError
        show(f"Type {series(allowed, 'or')}, not {quote(line)}.", style="red")
