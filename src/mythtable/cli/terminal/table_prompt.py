"""Asking what has happened at a real table: a roll, a draw, a secret that comes out, or a move from a hidden hand."""

import re
from collections import deque
from typing import Final

from rich.columns import Columns
from rich.text import Text

from mythtable.cli.screen import ask, definitions, room, show
from mythtable.cli.terminal import saving
from mythtable.cli.terminal.match import Sitting
from mythtable.cli.terminal.prompt import QUIT, UNDO
from mythtable.core.errors import BadOption, Error
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import alternatives, joined, message_of, tr
from mythtable.core.words import fold, quote

_MOST_NAMED: Final = 6  # in a refusal
_ALIASES: Final = {"?": "help", "u": UNDO, "q": QUIT, "exit": QUIT, "map": "board"}
_COMMANDS: Final = (
    (tr("an answer"), tr("Type it, or the start of its words. Several cards may be typed with commas between them.")),
    (tr("Enter"), tr("Leave this roll or draw to the program.")),
    ("board", tr("The whole table, with what the usual picture leaves out.")),
    ("undo", tr("Take back the last thing that was typed.")),
    (tr("save [FILE]"), tr("Save, and play on.")),
    ("quit", tr("Save, and stop. So does Ctrl-C.")),
)


class Command(Exception):
    """UNDO or QUIT was typed in place of an answer."""


class TablePrompt:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._last: Data = {}
        self._typed_ahead: deque[str] = deque()

    def answer(self, question: Data, listed: bool = True) -> str | None:
        """The step that answers one of `coach.study.questions`, or None to leave it to luck.

        What a bot might draw is not `listed` unasked, since what is missing would give its hand away.
        """
        if question["text"] != self._last.get("text"):
            self._typed_ahead.clear()
        self._last, answers = question, question["answers"]
        if len(answers) < 2 and question["kind"] != "move":
            return answers[0]["step"] if answers else None
        if not self._typed_ahead:
            show(question["text"], style="bold")
            if listed:
                _show_answers(answers)
            else:
                show(tr("Type its name, or 'list' to see what it can be."))
        while True:
            try:
                line = self._typed_ahead.popleft() if self._typed_ahead else self._read(question)
                return self._meant(line, answers) if line else None
            except Error as refusal:
                self._typed_ahead.clear()
                show(message_of(refusal), style="red")

    def _read(self, question: Data) -> str:
        is_move = question["kind"] == "move"
        # Translators: "undo" and "help" are typed, and stay as they are.
        keys = tr("Answer, undo or help") if is_move else tr("Answer, Enter for chance, undo or help")
        while True:
            line = ask(keys)
            word, _, rest = line.partition(" ")
            word = _ALIASES.get(word.lower(), word.lower())
            if word in (UNDO, QUIT) and not rest:
                raise Command(word)
            if word == "help" and not rest:
                show(definitions(_COMMANDS))
            elif word == "list" and not rest:
                _show_answers(question["answers"])
            elif word == "board" and not rest:
                show(self._sitting.game.view(self._sitting.onlooker)._knowledge.picture(room(), brief=False))
            elif word == "save" and not (rest and matching(line, question["answers"])):
                saving.save_at_prompt(self._sitting, rest.strip())
            elif line or not is_move:
                return line

    def _meant(self, line: str, answers: list[Data]) -> str:
        found = matching(line, answers)
        if not found and "," in line.strip(", "):
            line, *later = filter(None, map(str.strip, line.split(",")))
            if _are_numbered(answers) and any(part.isdecimal() for part in later):
                raise BadOption(tr("The numbers change after each draw, so type several by their names."))
            self._typed_ahead.extend(later)
            found = matching(line, answers)
        if len(found) == 1:
            return str(found[0]["step"])
        if not found:
            raise BadOption(tr("{typed} is not possible here.", typed=quote(line)))
        if len(found) > _MOST_NAMED:
            raise BadOption(tr("{typed} fits {count} answers. Type more of it.", typed=quote(line), count=len(found)))
        raise BadOption(tr("Do you mean {answers}?", answers=alternatives(quote(_name(one)) for one in found)))


def matching(line: str, answers: list[Data]) -> list[Data]:
    """The answers that a line may mean. Words count in any order, so that dice can be read as they lie."""
    typed = _words(line)
    if len(typed) == 1 and typed[0].isdecimal() and _are_numbered(answers):
        return [answer for number, answer in enumerate(answers, 1) if str(number) == typed[0]]
    wordings = [(one, (_words(one["step"]), _words(_name(one)), _words(worded(one["words"])))) for one in answers]
    in_full = [one for one, ways in wordings if typed in ways] or [
        one for one, ways in wordings if sorted(typed) in map(sorted, ways)
    ]
    begun = [one for one, ways in wordings if typed and any(_start(typed, way) for way in ways[1:])]
    return in_full or begun or [one for one, ways in wordings if typed == ways[0][:1]]


def _name(answer: Data) -> str:
    """Its step without the word that all the answers share, such as "roll", if it has another."""
    step: str = answer["step"]
    if step.startswith("suppose "):
        return step.partition(": ")[2]
    return step if step == answer["words"] else step.partition(" ")[2] or step


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text))


def _start(typed: list[str], words: list[str]) -> bool:
    """Whether each typed word starts a word of its own. A number must be whole."""
    left = list(words)
    for start in sorted(typed, key=len, reverse=True):
        word = next((one for one in left if one == start or (one.startswith(start) and not one.isdecimal())), None)
        if word is None:
            return False
        left.remove(word)
    return True


def _are_numbered(answers: list[Data]) -> bool:
    """Not if a typed number could be a die's face."""
    return not any(answer["parts"] or _name(answer).isdecimal() for answer in answers)


def _show_answers(answers: list[Data]) -> None:
    if answers[0]["parts"]:
        faces = dict.fromkeys(part["words"] for answer in answers for part in answer["parts"])
        example = tr("Type each die, as in '{example}'.", example=_name(answers[len(answers) // 3]))
        show(joined([example, tr("A die shows {faces}.", faces=alternatives(faces))]))
    elif _are_numbered(answers):
        rows = (Text.assemble((f"{n:3} ", "bold cyan"), worded(one["words"])) for n, one in enumerate(answers, 1))
        show(Columns(rows, padding=(0, 1)))
    else:
        show(tr("Type {answers}.", answers=alternatives(map(_name, answers))))
