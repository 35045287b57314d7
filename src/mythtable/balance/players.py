"""The bot that plays every seat when a deck is measured: a level, or a user's own."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial

from mythtable.api import new_bot
from mythtable.core.abilities.balance_games import Bots
from mythtable.core.errors import BadOption, Error
from mythtable.core.game import View
from mythtable.core.move import Move
from mythtable.core.words import quote
from mythtable.registry import WORKSHOP
from mythtable.user_bots.checked_bot import BotFault, CheckedBot, shared_generators_seeded
from mythtable.user_bots.entrants import Entrant, enter
from mythtable.user_bots.guard import Guard

_LONGEST_LIMIT = 1_000_000  # seconds


@dataclass(frozen=True)
class Players:
    entrant: Entrant
    time_limit: float | None  # seconds, for one decision of a user's bot

    @staticmethod
    def enter(bot: str, time_limit: float | None = None) -> "Players":
        if time_limit is not None and not 0 < time_limit <= _LONGEST_LIMIT:
            raise BadOption(f"A time limit is a number of seconds above 0, not {quote(time_limit)}.")
        entrant = enter(bot)
        entrant.must_play(WORKSHOP.game)
        return Players(entrant, time_limit)

    def need_workers(self, jobs: int) -> bool:
        """Only another process can be guarded against a bot that hangs or crashes."""
        return jobs > 1 or self.entrant.own

    @contextmanager
    def for_games(self, first: int, seed: int) -> Iterator[Bots]:
        """For all the games that a worker is given at once.

        A fault ends the run. With a stand-in, the figures would be those of another bot.
        """
        if not self.entrant.own:
            yield Bots(partial(new_bot, self.entrant.name))
            return
        self.entrant.load()  # before the seeding, since an import may draw numbers
        try:
            with shared_generators_seeded(seed), Guard(self.time_limit) as guard, ExitStack() as seated:

                def seat(luck: int) -> _Guarded:
                    return _Guarded(seated.enter_context(closing(self.entrant.seat(luck))), guard)

                yield Bots(seat, remember=True)
        except BotFault as fault:
            stopped = f"The bot {self.entrant.spec} stopped the run at game {first}: it {fault}."
            raise Error(f"{stopped}\n{fault.trace}".strip()) from None


@dataclass(frozen=True)
class _Guarded:
    bot: CheckedBot
    guard: Guard

    def choose(self, view: View) -> Move:
        if not self.bot.started:
            self.guard.start(self.bot, view.seat or 0)
        return self.guard.ask(self.bot, view)[0]
