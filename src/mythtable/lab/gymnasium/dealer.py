"""Deals one game after another, and seats the learner and its opponents."""

from functools import partial
from typing import Any

from mythtable.core.errors import IllegalMove
from mythtable.core.game import Game
from mythtable.core.game_type import GameType, Strategy
from mythtable.core.learning.episode import Chooser, Episode
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.state import State
from mythtable.lab.gymnasium.terms import Terms
from mythtable.user_bots.checked_bot import BotFault, CheckedBot
from mythtable.user_bots.entrants import Entrant


class Dealer:
    """A `Game`, with its log and its views, is kept only if it is asked for or an opponent needs it."""

    def __init__(self, terms: Terms, with_game: bool) -> None:
        self.game: Game | None = None
        self._terms = terms
        self._rules = terms.encoder._rules
        self._with_game = with_game or not all(map(self._needs_no_view, terms.opponents))
        self._bots: list[CheckedBot] = []

    def deal(self, seed: int) -> Episode:
        """The game that `new_game` deals for this seed."""
        self.close()
        terms, encoding = self._terms, self._terms.encoder._encoding
        luck, seeds = Luck.from_seed(seed), Luck.from_seed(seed, "opponents")
        state = encoding.start(self._rules, luck)
        self.game = Game(self._rules, state, luck) if self._with_game else None
        rivals = [self._seat(bot, seeds.seed()) for bot in terms.opponents]
        seat = seeds.below(terms.encoder.players) if terms.seat is None else terms.seat
        course = None if self.game is None else self.game._course
        return Episode(state, luck, course, seat, rivals, encoding.observer(state, seat))

    def close(self) -> None:
        while self._bots:
            self._bots.pop().close()

    def _needs_no_view(self, bot: Entrant) -> bool:
        return not bot.own and (bot.name == "random" or bot.name in self._rules.strategies)

    def _seat(self, bot: Entrant, seed: int) -> Chooser | Luck:
        """A level chooses as `new_bot` with this seed does."""
        if self._needs_no_view(bot):
            luck = Luck.from_seed(seed, "bot")
            return (
                luck
                if bot.name == "random"
                else partial(_by_level, self._rules, self._rules.strategies[bot.name], luck)
            )
        assert self.game is not None
        self._bots.append(bot.seat(seed))
        return partial(_by_view, self.game, self._bots[-1])


def _by_level(rules: GameType[Any], strategy: Strategy, luck: Luck, state: State, moves: list[Move]) -> Move:
    return strategy(rules.knowledge(state, state.to_move), tuple(moves), luck) if len(moves) > 1 else moves[0]


def _by_view(game: Game, bot: CheckedBot, state: State, moves: list[Move]) -> Move:
    try:
        return bot.choose(game.view(state.to_move))
    except BotFault as fault:
        raise IllegalMove(f"The opponent {bot.name} {fault}. Call reset() to go on.") from fault.__cause__
