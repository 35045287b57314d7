"""`mythtable play` with no game: a few questions settle one."""

from collections.abc import Mapping
from typing import Any

from mythtable.cli.screen import ask, definitions, show
from mythtable.cli.terminal.match import PERSON
from mythtable.core.abilities.ladder import LADDER, HasLadder
from mythtable.core.bot import LEVELS, has_level
from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import alternatives, joined, tr
from mythtable.core.words import quote
from mythtable.registry import GAMES


def welcome() -> tuple[str, str, Data]:
    """The game, the seats and the options. Raises EOFError if the user leaves first."""
    show("Mythtable", style="bold")
    games = {name: joined([rules.title, rules.summary], ". ") for name, rules in GAMES.items()}
    name = _pick(tr("Which game?"), games)
    rules = GAMES[name]
    players = _count(tr("How many players, bots included?"), rules.player_counts)
    people = _count(tr("How many of them are people at this keyboard?"), range(1, players + 1))
    bot = _bot(rules) if people < players else ""
    lengths = {
        "short": tr("for a first game: {difference}", difference=rules.short_game[0]),
        "full": tr("the usual game"),
    }
    short = rules.short_game[1] and _pick(tr("How long a game?"), lengths) == "short"
    options = (rules.short_game[1] if short else {}) | _own_choices(rules, people, players)
    for words in (rules.guide, rules.notation):
        show(f"\n{worded(words)}")
    show()
    ask(tr("Press Enter to begin"))
    return name, ",".join([PERSON] * people + [bot] * (players - people)), options


def _bot(rules: GameType[Any]) -> str:
    if not isinstance(rules, HasLadder):
        names = sorted(LEVELS, key=lambda name: name == "random")  # the first is the default
        return _pick(tr("Which bot?"), {name: LEVELS[name] for name in names if has_level(rules, name)})
    show()
    show(definitions((str(number), LEVELS[name]) for number, name in enumerate(LADDER, 1)))
    return LADDER[_count(tr("Which level of bot?"), range(1, len(LADDER) + 1)) - 1]


def _own_choices(rules: GameType[Any], people: int, players: int) -> Data:
    """What each person picks for their own seat, such as a deck. Bots get the first choice, which is chance's."""
    chosen = {}
    for option in rules.options:
        if option.name in rules.seat_options:
            choices = {choice.value: choice.meaning for choice in option.choices}
            # Translators: the option is a label such as "Deck".
            each = [tr("{option} for person {number}", option=option.label, number=n + 1) for n in range(people)]
            picks = [_pick(question, choices) for question in (each if people > 1 else [option.label])]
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
    bounds = tr("({least} to {most})", least=counts[0], most=counts[-1])
    return int(_answer(joined([question, bounds]), [str(count) for count in counts]))


def _answer(question: str, allowed: list[str]) -> str:
    while True:
        line = ask(joined([question, f"[{allowed[0]}]"])).lower() or allowed[0]
        if line in allowed:
            return line
        if line in ("q", "quit", "exit"):
            raise EOFError
        show(tr("Type {answers}, not {typed}.", answers=alternatives(allowed), typed=quote(line)), style="red")
