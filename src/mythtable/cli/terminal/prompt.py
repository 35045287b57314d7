"""One decision of a person: the menu, and everything else that can be typed at it."""

import re
from string import ascii_lowercase
from typing import Final

from rich.text import Text

from mythtable.cli.screen import agrees, ask, at_keyboard, definitions, room, show, show_events
from mythtable.cli.terminal import menu, saving
from mythtable.cli.terminal.advice import advice_table
from mythtable.cli.terminal.match import Sitting
from mythtable.coach.comparison import compare
from mythtable.coach.hint import SHOWN, hint, is_decided
from mythtable.core.abilities.judge import HasCoach
from mythtable.core.errors import BadOption
from mythtable.core.game import View
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import alternatives, joined, tr
from mythtable.core.move import Move, find_typed
from mythtable.core.words import did_you_mean, fold, quote

UNDO: Final = "undo"
QUIT: Final = "quit"

_COMMANDS: Final = (
    ("3", tr("Play the move with this number, in the way shown. '3?' lists every way to make it.")),
    (tr("a move"), tr("Type it in full, or just enough words to pick it out. One word lists all moves with it.")),
    ("hint", tr("The coach's best few moves, with your chance to win after each. A letter then plays one.")),
    # Translators: here and below, the first word is typed, and stays as it is.
    (tr("hint MOVE"), tr("Your chance after that move, beside the coach's choice. Name it as you would to play it.")),
    (tr("help WORD"), tr("Look up a card, god, tile or rule. 'help all' lists everything.")),
    ("rules", tr("The game on one screen.")),
    ("board", tr("The whole table, with what the usual picture leaves out.")),
    (tr("moves [WORDS]"), tr("Every move, or those with these words.")),
    (tr("log [N or WORD]"), tr("All that you have seen so far; or the last N events, or those with that word.")),
    ("undo", tr("Take back your last move, unless a roll, draw, reveal or rival came after it.")),
    (tr("save [FILE]"), tr("Save, and play on.")),
    ("quit", tr("Save, and stop. So does Ctrl-C.")),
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
        show(self._view._knowledge.question(), style="bold")
        show(menu.render(self._offers, self._view._rules.currency, whole))

    def answer(self) -> Move | str | None:
        """Read one line. Returns a move, UNDO, QUIT, text for the engine to judge, or None if it is dealt with."""
        assert self._view.seat is not None
        only = len(self._view.moves) == 1
        # Translators: "hint", "board" and "help" are typed, and stay as they are.
        usual = tr("number, move, hint, board or help") if self._sitting.hints else tr("number, move, board or help")
        keys = tr("Enter to {move}", move=self._view.moves[0]) if only else usual
        line = ask(tr("{name} ({keys})", name=self._sitting.name(self._view.seat), keys=keys))
        if not line:
            return self._view.moves[0] if only else None
        word, _, rest = line.partition(" ")
        word = _ALIASES.get(word.lower(), word.lower())
        if word in (UNDO, QUIT, "board") and rest:
            # Unless it is a move: a card may be called Hand of Fate.
            if not menu.matching(self._offers, line):
                raise BadOption(tr("Type {word} alone: it takes nothing after it.", word=quote(line.split()[0])))
        elif word in (UNDO, QUIT):
            return word
        elif self._obey(word, rest.strip()):
            return None
        move = self._move(line)
        return None if isinstance(move, Move) and not self._confirmed(move) else move

    def _obey(self, word: str, rest: str) -> bool:
        if word == "help" or (word == "rules" and rest):
            self._help(rest)
        elif word == "save":
            saving.save_at_prompt(self._sitting, rest)
        elif word == "hint":
            self._hint(rest)
        elif word == "rules":
            show(joined([self._view._rules.guide, self._view._rules.notation], "\n\n"))
        elif word == "log":
            self._log(rest)
        elif word == "board":
            show(self._view._knowledge.picture(room(), brief=False))
        elif word == "moves" and rest:
            if not (found := self._matching(rest)):
                raise BadOption(tr("No move has the words {words}.", words=quote(rest)))
            self._list(found)
        elif word == "moves":
            self.show_menu(whole=True)
        else:
            return False
        return True

    def _log(self, wanted: str) -> None:
        events = self._view.history
        if wanted.isdecimal() and len(wanted) < 9:
            events = events[max(0, len(events) - int(wanted)) :]
        elif wanted and not (events := tuple(event for event in events if _mentions(worded(event.text), wanted))):
            raise BadOption(tr("Nothing in the log mentions {words}.", words=quote(wanted)))
        show_events(events)

    def _hint(self, asked: str) -> None:
        HasCoach.of(self._view._rules)
        if not self._sitting.hints:
            raise BadOption(tr("This game is played without hints. 'play' and 'resume' allow them with --hints."))
        if self._view.seat in self._sitting.unseen:
            raise BadOption(tr("The coach cannot advise a player whose secrets it does not know."))
        if not asked:
            self._advise(hint(self._view)["moves"])
        elif moves := self._to_judge(asked):
            judged, better = compare(self._view, moves)
            self._advise(judged, better)
            if not better:
                show(tr("The coach finds no better move."))

    def _to_judge(self, line: str) -> list[Move]:
        """The move that is meant, in each of its cheapest ways if those are few."""
        named = self._named(line)
        if isinstance(named, str):
            raise self._sitting.game._refusal(named)
        if isinstance(named, menu.Offer):
            cheapest = [move for move, way in named.ways if way.price == named.explanation.price]
            if len(cheapest) <= SHOWN and not line.endswith("?"):
                return cheapest
            named = self._way(named)
        return [named] if named else []

    def _advise(self, advised: list[Data], better: Data | None = None) -> None:
        lettered = dict(zip(ascii_lowercase, [*advised, *filter(None, [better])], strict=False))
        self._advised = {letter: advice["move"]["text"] for letter, advice in lettered.items()}
        rows = [(Text(letter, "bold cyan"), advice) for letter, advice in lettered.items()]
        heading = tr("Your chance to win after each.") if rows[1:] else tr("Your chance to win after it.")
        show(joined([heading, tr("Type {letters} to play it.", letters=alternatives(lettered))]), style="dim")
        show(advice_table(rows[: len(advised)]))
        if better:
            show(tr("The coach's own choice:"))
            show(advice_table(rows[-1:]))
        if is_decided(*(advice["chance"] for advice in lettered.values())):
            show(tr("The game is all but decided, so the chances hardly tell these moves apart."), style="dim")

    def _help(self, topic: str) -> None:
        if not topic:
            instead = {UNDO: tr("Take back the last thing that was typed.")} if self._sitting.asks_luck else {}
            show(definitions((dict(_COMMANDS) | instead).items()))
            return
        topic = _TOPICS.get(fold(topic), topic)
        glossary = dict(worded(list(self._view._knowledge.glossary().items())))
        found = [entry for entry in glossary.items() if fold(topic) == "all" or _mentions(entry[0], topic)]
        found = [entry for entry in found if _mentions(entry[0], topic, whole=True)] or found
        paragraphs = worded(self._view._rules.guide).split("\n\n")
        guide = [] if found else [part for part in paragraphs if _mentions(part, topic)]
        found = found or [entry for entry in glossary.items() if _mentions(entry[1], topic)]
        for part in guide:
            show(part)
        if found:
            show(definitions(found))
        elif not guide:
            names = [name.partition(" (")[0] for name in glossary]
            unknown = tr("Nothing is called {topic}.", topic=quote(topic))
            show(joined([unknown, did_you_mean(topic, names), tr("Try 'rules' or 'help all'.")]))

    def _move(self, line: str) -> Move | str | None:
        named = self._named(line)
        if not isinstance(named, menu.Offer):
            return named
        # A price that the player has not seen or typed is shown before it is paid.
        settled = line.isdecimal() or not (line.endswith("?") or named.explanation.price)
        return named.ways[0][0] if named.is_plain and settled else self._way(named)

    def _named(self, line: str) -> Move | menu.Offer | str | None:
        """What a number, a hint's letter or some words stand for, or else the text. Several are listed instead."""
        line = self._advised.get(line.lower(), line)
        digits = line.removesuffix("?").strip()
        if digits.isdecimal():
            last, typed = len(self._offers), quote(digits)
            if (number := _among(digits, last)) is None:
                fault = tr("There is no move {typed}: the numbers run from 1 to {last}.", typed=typed, last=last)
                raise BadOption(fault)
            return self._offers[number]
        if move := find_typed(line, self._view.moves):
            return move
        found = self._matching(line)
        if len(found) > 1:
            self._list(found)
            return None
        return found[0] if found else line

    def _matching(self, words: str) -> list[menu.Offer]:
        own_name = self._sitting.name(self._view.seat or 0)
        return menu.matching(self._offers, " ".join(own_name if w.lower() == "me" else w for w in words.split()))

    def _list(self, offers: list[menu.Offer]) -> None:
        show(menu.render(offers, self._view._rules.currency, whole=True))

    def _way(self, offer: menu.Offer) -> Move | None:
        show(menu.render_ways(offer))
        line = ask(tr("Which way? (number, Enter for 1, anything else to go back)")) or "1"
        number = _among(line, len(offer.ways))
        if number is not None:
            return offer.ways[number][0]
        typed = find_typed(line, (move for move, _ in offer.ways))
        if typed is None:
            show(tr("Nothing was played. You are back at the list of moves."))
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
