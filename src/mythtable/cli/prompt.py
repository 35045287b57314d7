"""One decision of a person: the menu, and everything else that can be typed at it."""

import re
from string import ascii_lowercase
from typing import Final

from rich.text import Text

from mythtable.cli import menu, saving
from mythtable.cli.advice import advice_table
from mythtable.cli.screen import agrees, ask, at_keyboard, definitions, room, show, show_events
from mythtable.cli.sitting import Sitting
from mythtable.core.errors import BadOption
from mythtable.core.move import Move, find_typed
from mythtable.core.view import View
from mythtable.core.words import did_you_mean, fold, quote, series
from mythtable.lab.coach.hint import hint

UNDO: Final = "undo"
QUIT: Final = "quit"

_COMMANDS: Final = (
    ("3", "Play the move with this number, in the way shown. '3?' lists every way to make it."),
    ("a move", "Type it in full, or just enough words to pick it out. One word lists all moves with it."),
    ("hint", "The coach's best few moves, with your chance to win after each. A letter then plays one."),
    ("help WORD", "Look up a card, god, tile or rule. 'help all' lists everything."),
    ("rules", "The game on one screen."),
    ("board, moves", "Show the whole table, with what the usual picture leaves out; or every move."),
    ("log", "All that you have seen so far."),
    ("undo", "Take back your last move, unless a roll, draw, reveal or rival came after it."),
    ("save [FILE]", "Save, and play on."),
    ("quit", "Save, and stop. So does Ctrl-C."),
)
_ALIASES: Final = {"?": "help", "h": "help", "u": UNDO, "q": QUIT, "exit": QUIT, "map": "board", "hand": "board"}
_TOPICS: Final = dict.fromkeys(("winning", "winner", "how to win"), "win")


class Prompt:
    def __init__(self, sitting: Sitting, view: View) -> None:
        self._sitting = sitting
        self._view = view
        self._offers = menu.offers(view)
        self._advised: dict[str, str] = {}  # by its letter, each move of a hint that was shown

    def show_menu(self, whole: bool = False) -> None:
        show(Text(self._view._knowledge.question(), "bold"))
        show(menu.render(self._offers, self._view._rules.currency, whole))

    def answer(self) -> Move | str | None:
        """Read one line. Returns a move, UNDO, QUIT, text for the engine to judge, or None if it is dealt with."""
        assert self._view.seat is not None
        only = len(self._view.moves) == 1
        usual = "number, move, hint, board or help" if self._sitting.hints else "number, move, board or help"
        keys = f"Enter to {self._view.moves[0]}" if only else usual
        line = ask(f"{self._sitting.name(self._view.seat)} ({keys})> ")
        if not line:
            return self._view.moves[0] if only else None
        word, _, rest = line.partition(" ")
        word = _ALIASES.get(word.lower(), word.lower())
        if word in (UNDO, QUIT) and not rest:
            return word
        if self._obey(word, rest.strip()):
            return None
        move = self._move(self._advised.get(line.lower(), line))
        return None if isinstance(move, Move) and not self._confirmed(move) else move

    def _obey(self, word: str, rest: str) -> bool:
        if word == "help":
            self._help(rest)
        elif word == "save":
            if rest:
                saving.save_as(self._sitting, saving.typed_path(rest))
            else:
                saving.save_somewhere(self._sitting)
            saving.say_where(self._sitting)
        elif word == "hint":
            self._hint()
        elif word == "rules":
            show(f"{self._view._rules.guide}\n\n{self._view._rules.notation}")
        elif word == "log":
            show_events(self._view.history)
        elif word == "board":
            show(self._view._knowledge.picture(room(), brief=False))
        elif word == "moves":
            self.show_menu(whole=True)
        else:
            return False
        return True

    def _hint(self) -> None:
        if not self._sitting.hints:
            raise BadOption("This game is played without hints. 'play' and 'resume' allow them with --hints.")
        found = hint(self._view)
        lettered = dict(zip(ascii_lowercase, found["moves"], strict=False))
        self._advised = {letter: advice["move"]["text"] for letter, advice in lettered.items()}
        show(f"Your chance to win after each. Type {series(lettered, 'or')} to play it.", style="dim")
        show(advice_table((Text(letter, "bold cyan"), advice) for letter, advice in lettered.items()))
        if found["decided"]:
            show("The game is all but decided, so the chances hardly tell these moves apart.", style="dim")

    def _help(self, topic: str) -> None:
        if not topic:
            show(definitions(_COMMANDS))
            return
        topic = _TOPICS.get(fold(topic), topic)
        glossary = self._view._knowledge.glossary()
        found = [entry for entry in glossary.items() if fold(topic) == "all" or _mentions(entry[0], topic)]
        found = [entry for entry in found if _mentions(entry[0], topic, whole=True)] or found
        guide = [] if found else [part for part in self._view._rules.guide.split("\n\n") if _mentions(part, topic)]
        found = found or [entry for entry in glossary.items() if _mentions(entry[1], topic)]
        for part in guide:
            show(part)
        if found:
            show(definitions(found))
        elif not guide:
            names = [name.partition(" (")[0] for name in glossary]
            show(f"Nothing is called {quote(topic)}.{did_you_mean(topic, names)} Try 'rules' or 'help all'.")

    def _move(self, line: str) -> Move | str | None:
        digits = line.removesuffix("?").strip()
        if digits.isdecimal():
            number = _among(digits, len(self._offers))
            if number is None:
                show(f"There is no move {quote(digits)}: the numbers run from 1 to {len(self._offers)}.", style="red")
                return None
            offer = self._offers[number]
            return offer.ways[0][0] if offer.is_plain and digits == line else self._way(offer)
        if move := find_typed(line, self._view.moves):
            return move
        own_name = self._sitting.name(self._view.seat or 0)
        found = menu.matching(self._offers, " ".join(own_name if w.lower() == "me" else w for w in line.split()))
        if len(found) == 1:
            # A price that the player has not seen or typed is shown before it is paid.
            offer = found[0]
            return offer.ways[0][0] if offer.is_plain and not offer.explanation.price else self._way(offer)
        if found:
            show(menu.render(found, self._view._rules.currency, whole=True))
            return None
        return line

    def _way(self, offer: menu.Offer) -> Move | None:
        show(menu.render_ways(offer))
        line = ask("Which way? (number, Enter for 1, anything else to go back)> ") or "1"
        number = _among(line, len(offer.ways))
        if number is not None:
            return offer.ways[number][0]
        typed = find_typed(line, (move for move, _ in offer.ways))
        if typed is None:
            show("Nothing was played. You are back at the list of moves.")
        return typed

    def _confirmed(self, move: Move) -> bool:
        caution = self._view._knowledge.explain(move).caution
        return not caution or not at_keyboard() or agrees(caution)


def _mentions(text: str, topic: str, whole: bool = False) -> bool:
    """From the start of a word, so that "tie" is not found in "abilities"; if `whole`, nor "win" in "Winged"."""
    wanted = re.sub(r"(?<=\w{3})s$", "", _plain(topic))
    return re.search(rf"(?<!\w){re.escape(wanted)}" + r"s?\b" * whole, _plain(text)) is not None


def _plain(text: str) -> str:
    """Without hyphens, and in the spelling of "color" and "favor"."""
    return re.sub(r"(?<=\w{3})our", "or", fold(text.replace("-", " ")))


def _among(text: str, count: int) -> int | None:
    """The index that a typed number from 1 stands for."""
    return int(text) - 1 if text.isdecimal() and len(text) < 6 and 1 <= int(text) <= count else None
