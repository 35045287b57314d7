"""Playing a sitting whose rolls and draws are typed from a real table."""

from collections.abc import Callable

from mythtable.cli.screen import show
from mythtable.cli.terminal.loop import Terminal
from mythtable.cli.terminal.match import Sitting
from mythtable.cli.terminal.prompt import QUIT, UNDO
from mythtable.cli.terminal.real_table import RealTable
from mythtable.cli.terminal.table_prompt import Command, TablePrompt
from mythtable.coach.study import questions
from mythtable.core.abilities.chance import occasion
from mythtable.core.abilities.perspectives import HasPerspectives
from mythtable.core.errors import IllegalMove
from mythtable.core.game import View
from mythtable.core.messages import message_of, tr
from mythtable.core.move import Move


def terminal_for(sitting: Sitting, resumed: bool = False) -> Terminal:
    return RealTableTerminal(sitting, resumed) if sitting.asks_luck else Terminal(sitting, resumed)


class RealTableTerminal(Terminal):
    def __init__(self, sitting: Sitting, resumed: bool) -> None:
        super().__init__(sitting, resumed)
        self._table = RealTable(sitting)
        self._prompt = TablePrompt(sitting)

    def _introduce(self) -> None:
        super()._introduce()
        show(tr("Type each roll and draw as it falls on your table. 'undo' takes back a slip."))
        if not self._game._steps and self._game._state.is_chance:
            show(tr("'board' shows how to lay the table. To follow one that is laid already, use --position."))

    def _next_decision(self) -> bool:
        try:
            try:
                if self._game._state.is_chance:
                    self._ask_chance()
                    return True
                return super()._next_decision()
            except Command as typed:
                if typed.args[0] == UNDO:
                    self._take_back()
                return bool(typed.args[0] != QUIT)
        except IllegalMove as refusal:  # there is nothing to take back
            show(message_of(refusal), style="red")
            return True

    def _ask_chance(self) -> None:
        question = questions.chance_question(self._table.moment(), None)
        audience = occasion(self._game._rules, self._game._state).audience
        people = [seat for seat in audience or () if seat in self._sitting.people]
        if question["answers"][1:]:
            self._keep_file_current()
            if people and (typed := self._hand_over(people[0])):
                raise Command(typed)
            self._catch_up()
        self._take(self._prompt.answer(question, listed=audience is None or bool(people)))

    def _ask_person(self, seat: int) -> bool:
        if seat not in self._sitting.unseen or self._over_the_shoulder():
            return super()._ask_person(seat)
        self._keep_file_current()
        self._catch_up()
        self._take(self._prompt.answer(questions.rivals_question(self._table.moment())))
        return True

    def _view_to_ask(self, seat: int) -> View:
        return (seat in self._sitting.unseen and self._over_the_shoulder()) or self._game.view(seat)

    def _over_the_shoulder(self) -> View | None:
        """An unseen player's decision without their made-up secrets, if its moves do not depend on those."""
        game, knower = self._game, self._sitting.knower
        assert knower is not None
        knowledge = HasPerspectives.of(game._rules).over_the_shoulder(game._state, knower)
        if knowledge is None:
            return None
        seen = list(game.view(self._sitting.onlooker).history)
        view = View(game._rules, game._state, game.to_move, tuple(game.moves()), seen)
        view._knowledge = knowledge
        return view

    def _catch_up(self) -> None:
        self._show_news(self._game.view(self._viewer if len(self._sitting.people) > 1 else self._sitting.onlooker))

    def _show_news(self, view: View) -> None:
        super()._show_news(self._game.view(self._sitting.onlooker) if self._sitting.unseen else view)

    def _advance(self, chosen: Callable[[], Move | str]) -> None:
        with self._interrupter.undisturbed():
            move = self._game._find(chosen())
        self._take(move.text)

    def _take(self, step: str | None) -> None:
        try:
            game = self._table.after(step, self._prompt.answer)
        except Command as typed:
            if typed.args[0] == QUIT or not self._table.is_typed(self._game):
                raise
            show(tr("Taken back."))  # the step that led to the question, which is not yet made
            return
        with self._interrupter.undisturbed():
            self._table.go_on_with(game)

    def _may_undo(self, seat: int) -> bool:
        return True

    def _undo(self) -> None:
        self._table.undo()
