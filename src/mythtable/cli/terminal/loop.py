"""Playing a sitting to its end in the terminal."""

import contextlib
from collections.abc import Callable

import typer

from mythtable.cli import screen
from mythtable.cli.interrupts import Interrupter, on_stop
from mythtable.cli.screen import ask, at_keyboard, complain, room, show
from mythtable.cli.terminal import saving
from mythtable.cli.terminal.match import Sitting
from mythtable.cli.terminal.prompt import QUIT, UNDO, Prompt
from mythtable.coach.next_level import result_against, suggest
from mythtable.core.abilities.ladder import LADDER
from mythtable.core.bot import Bot
from mythtable.core.errors import BadRecord, BadWeights, Error, IllegalMove
from mythtable.core.game import Game, View
from mythtable.core.messages import joined, message_of, tr
from mythtable.core.move import Move
from mythtable.user_bots.checked_bot import BotFault, CheckedBot, shared_generators_seeded

_RECAP = 25  # events shown to a player who comes back to a game
_TALL_TERMINAL = 60  # lines
_SHORT_NEWS = 8  # events


class Terminal:
    def __init__(self, sitting: Sitting, resumed: bool = False) -> None:
        self._sitting = sitting
        self._viewer: int | None = None  # whose secrets are on the screen
        seats = [None, *range(self._game.players)]
        self._read = {seat: max(0, len(self._game.view(seat).history) - _RECAP) * resumed for seat in seats}
        self._interrupter = Interrupter()

    @property
    def _game(self) -> Game:
        return self._sitting.game

    def run(self) -> None:
        with on_stop(self._interrupter):
            self._play()

    def _play(self) -> None:
        interrupted, fault = False, None
        own = [bot.seed for bot in self._sitting.seats if isinstance(bot, CheckedBot)]
        try:
            self._introduce()
            with shared_generators_seeded(own[0]) if own else contextlib.nullcontext():
                while not self._game.over and self._next_decision():
                    pass
            if self._game.over:
                self._conclude()
        except KeyboardInterrupt:
            interrupted = True
        except EOFError:
            pass
        except (BotFault, BadWeights) as cause:
            fault = cause
        finally:
            # Also when the output is closed, or something has gone wrong: the game is kept.
            self._interrupter.busy = True
            typed = self._sitting.people or self._sitting.asks_luck
            if self._sitting.path or (not self._game.over and (typed or interrupted or fault)):
                saving.save_somewhere(self._sitting)
        if fault:
            raise self._blame(fault)
        if self._sitting.path:
            show()
            saving.say_where(self._sitting)
        if interrupted:
            raise typer.Exit(130)

    def _blame(self, fault: BotFault | BadWeights) -> Error:
        again = saving.command_to_reopen(self._sitting)
        if isinstance(fault, BadWeights):
            saved = tr("The game is saved. To go on: {command}", command=again)
            return Error(joined([message_of(fault), saved], "\n"))
        game, seat = self._game, self._game.to_move or 0
        bot = self._sitting.seats[seat]
        assert isinstance(bot, CheckedBot)
        lines = [
            fault.trace,
            f"The bot {bot.spec} stopped this game of {game.name}: in seat {seat}, round {game.round}, it {fault}.",
            f"The game is saved. To ask it that decision again: {again}",
        ]
        return Error("\n".join(filter(None, lines)))

    def _introduce(self) -> None:
        sitting = self._sitting
        you = tr("you") if len(sitting.people) == 1 else tr("a person")
        who = [
            bot.name if bot else you if n in sitting.people else tr("a rival") for n, bot in enumerate(sitting.seats)
        ]
        seats = (joined([sitting.name(seat), player], ": ") for seat, player in enumerate(who))
        hints = tr("Hints are on: type 'hint'.") if sitting.hints else tr("Hints are off.")
        advice = [tr("Type 'rules' to learn the game, or 'help'."), hints] if sitting.people else []
        screen.show_title(self._game._rules.title)
        show(joined([joined([joined(seats, ", "), "."], ""), *advice]))

    def _next_decision(self) -> bool:
        """False if the player wants to stop."""
        seat = self._game.to_move
        assert seat is not None
        bot = self._sitting.seats[seat]
        if bot is not None:
            self._let_bot_move(bot, seat)
            return True
        view = self._game.view(seat)
        if (foregone := view._knowledge.by_order(None, view.moves)) is None:
            return self._ask_person(seat)
        self._carry_out(seat, foregone)
        return True

    def _let_bot_move(self, bot: Bot | CheckedBot, seat: int) -> None:
        started, view = self._game.round, self._game.view(seat)
        # A user's bot may never answer, so Ctrl-C must reach it. A level's luck must stay in step with its moves.
        move = bot.choose(view) if isinstance(bot, CheckedBot) else None
        self._advance(lambda: move or bot.choose(view))
        if not self._sitting.people and self._game.round > started:
            self._show_news(self._game.view(None))

    def _advance(self, chosen: Callable[[], Move | str]) -> None:
        with self._interrupter.undisturbed():
            self._game.play(chosen())

    def _ask_person(self, seat: int) -> bool:
        self._keep_file_current()
        answer = self._hand_over(seat)
        if answer == UNDO:
            self._take_back()
        if answer:
            return answer != QUIT
        view = self._view_to_ask(seat)
        prompt = Prompt(self._sitting, view)
        self._show_decision(view, prompt)
        while True:
            try:
                move = prompt.answer()
                if move == QUIT:
                    return False
                if move is not None:
                    self._carry_out(seat, move)
                    return True
            except Error as refusal:
                show(message_of(refusal), style="red")

    def _view_to_ask(self, seat: int) -> View:
        return self._game.view(seat)

    def _show_decision(self, view: View, prompt: Prompt) -> None:
        screen.show_heading(tr("Round {round}: {name}", round=view.round, name=self._sitting.name(view.seat or 0)))
        show(view._knowledge.picture(room(), brief=True))
        # Where the menu pushes all that out of sight, what one's last move did comes after it.
        crowded = room()[1] < _TALL_TERMINAL
        if not crowded or len(view.history) - self._read[view.seat] > _SHORT_NEWS:
            self._show_news(view)
        prompt.show_menu()
        if crowded:
            self._show_news(view)
            show(view._knowledge.status())

    def _carry_out(self, seat: int, answer: Move | str) -> None:
        if answer != UNDO:
            self._advance(lambda: answer)
        elif not self._sitting.asks_luck and self._game.can_undo() and not self._game.can_undo(seat):
            raise IllegalMove(tr("There is nothing to take back: another player has decided since your last move."))
        else:
            self._take_back()

    def _take_back(self) -> None:
        with self._interrupter.undisturbed():
            self._undo()
            self._read = {who: min(read, len(self._game.view(who).history)) for who, read in self._read.items()}
        show(tr("Taken back."))

    def _may_undo(self, seat: int) -> bool:
        return self._game.can_undo(seat)

    def _undo(self) -> None:
        self._game.undo()

    def _keep_file_current(self) -> None:
        if self._sitting.path:
            try:
                with self._interrupter.undisturbed():
                    saving.save_again(self._sitting, self._sitting.path)
            except BadRecord as refusal:
                complain(refusal)

    def _hand_over(self, seat: int) -> str:
        """Between two people, clear the screen and wait, if either has a secret. May return UNDO or QUIT."""
        previous = self._viewer
        involved = [seat] if previous is None else [seat, previous]
        shared = seat != previous and len(self._sitting.people) > 1
        if shared and any(event.audience for who in involved for event in self._game.view(who).history):
            if previous is not None:
                self._show_last_secrets(previous)
                screen.wipe()
            request = tr("Pass the keyboard to {name}, and press Enter", name=self._sitting.name(seat))
            while line := ask(request).lower():
                if line == QUIT or (line == UNDO and previous is not None and self._may_undo(previous)):
                    return line
                show(tr("That move cannot be taken back.") if line == UNDO else tr("Only Enter shows the next hand."))
        self._viewer = seat
        return ""

    def _show_last_secrets(self, seat: int) -> None:
        """What the leaving player has just drawn or seen, before it is wiped."""
        view = self._game.view(seat)
        if at_keyboard() and any(event.audience for event in view.history[self._read[seat] :]):
            self._show_news(view)
            ask(tr("Press Enter to hide this"))

    def _show_news(self, view: View) -> None:
        history = view.history
        screen.show_events(history[self._read[view.seat] :])
        self._read[view.seat] = len(history)

    def _conclude(self) -> None:
        people = self._sitting.people
        view = self._game.view(people[0] if len(people) == 1 else None)
        if len(people) > 1 and self._viewer is not None:
            unread = self._game.view(self._viewer).history[self._read[self._viewer] :]
            self._read[None] = len(view.history) - sum(event.audience is None for event in unread)
        screen.show_heading("")
        show(view._knowledge.picture(room(), brief=False))
        self._show_news(view)
        praise = tr("Well played!") if len(people) == 1 and people[0] in self._game.winners else ""
        over = tr("Game over in round {round}.", round=self._game.round)
        show(joined([over, self._game.result, praise]), style="bold")
        rivals = [bot.name for bot in self._sitting.seats if isinstance(bot, Bot) and bot.name in LADDER]
        alone = len(people) == 1 and len(rivals) == self._game.players - 1
        if alone and self._game.winners and (result := result_against(rivals, people[0] in self._game.winners)):
            show(suggest(result).reason)
        if people and not self._sitting.path and at_keyboard() and screen.agrees(tr("Keep a record?")):
            saving.save_somewhere(self._sitting)
