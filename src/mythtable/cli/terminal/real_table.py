"""Following a game whose dice and cards are on a real table.

Where some seats are `them`, their secrets are made up as in a study. When a step shows those to have been wrong, the
game goes on from a state that fits. It keeps its log, but its record then has only the steps since.
"""

from collections.abc import Callable

from mythtable.cli.terminal.match import Sitting
from mythtable.coach.study import questions
from mythtable.coach.study.moments import Moment, Premise, steps_of
from mythtable.core.abilities.chance import occasion, take_step
from mythtable.core.errors import IllegalMove
from mythtable.core.game import Game
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr


class RealTable:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._replaced: list[Game] = []  # as they were when their secrets proved wrong, for undo

    def moment(self) -> Moment:
        game = self._sitting.game
        return Moment(Premise(game._rules, self._sitting.knower), game._state.copy())

    def after(self, step: str | None, ask: Callable[[Data], str | None]) -> Game:
        """The game after this step, or with None after one left to luck. `ask` says what a secret really is."""
        game, moment = self._sitting.game.copy(), self.moment()
        while True:
            taken = questions.take(moment, step, False, game._luck)
            steps = [one["step"] for one in taken["steps"]]
            if question := taken["question"]:
                steps.append(ask(question) or game._luck.pick(question["answers"])["step"])
            for text in steps:
                moment = moment.after(text)
                game = _followed(game, text, moment)
            if (step := taken["waiting"]) is None:
                return game

    def go_on_with(self, game: Game) -> None:
        if game._start is not self._sitting.game._start:
            self._replaced.append(self._sitting.game)
        self._sitting.game = game

    def undo(self) -> None:
        """Go back to the last thing that was typed, past any bot's moves since."""
        games = [*self._replaced, self._sitting.game]
        for number in reversed(range(len(games))):
            if earlier := self._last_question(games[number], ended=number < len(self._replaced)):
                self._replaced, self._sitting.game = games[:number], earlier
                return
        raise IllegalMove(tr("There is nothing to take back."))

    def _last_question(self, game: Game, ended: bool) -> Game | None:
        replayed = Game(game._rules, game._start.copy(), self._sitting.game._luck, game._log.events()[: game._prologue])
        found = None
        for step in game._steps:
            found = replayed.copy() if self.is_typed(replayed) else found
            take_step(replayed, step.text)
        return replayed if ended and self.is_typed(replayed) else found

    def is_typed(self, game: Game) -> bool:
        state, knower = game._state, self._sitting.knower
        if state.is_chance:
            audience = occasion(game._rules, state).audience
            return len(state.chance_outcomes()) > 1 and (knower is None or audience is None or knower in audience)
        if self._sitting.seats[state.to_move] is not None:
            return False
        return game._rules.knowledge(state, state.to_move).by_order(None, game.moves()) is None


def _followed(game: Game, text: str, after: Moment) -> Game:
    if any(step.text == text for step in steps_of(game._state)):
        take_step(game, text)
        return game
    return Game(game._rules, after.state.copy(), game._luck, [*game._log.events(), *after.events])
