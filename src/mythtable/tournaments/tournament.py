"""A tournament's settings, and playing one of its games."""

import contextlib
import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import cloudpickle

from mythtable.api import new_bot, new_game
from mythtable.coach.weights import check_weights
from mythtable.core.bot import level_or_random
from mythtable.core.errors import BadOption
from mythtable.core.game import Game
from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import message_of
from mythtable.core.options import check_options
from mythtable.core.words import quote
from mythtable.registry import BUILT_IN, register_game, rules_of
from mythtable.tournaments.limits import MOST_BOTS
from mythtable.tournaments.outcome import Forfeit, Outcome, record_name
from mythtable.tournaments.rotation import Rotation, league_seating, rotation_of, seating
from mythtable.tournaments.statistics.sprt import Hypotheses
from mythtable.user_bots.checked_bot import BotFault, shared_generators_seeded
from mythtable.user_bots.entrants import Entrant, enter
from mythtable.user_bots.guard import Guard

STAND_IN = "novice"
MOST_DECISIONS = 100_000  # two bots that only pass would otherwise play for ever
_LONGEST_LIMIT = 1_000_000  # seconds


@dataclass(frozen=True)
class Tournament:
    """Each game follows from the seed and its own number, so the result is the same wherever it is played."""

    game: str
    bots: tuple[Entrant, ...]
    players: int  # at each table
    seed: int
    options: Data  # those that are the same in every game
    rotations: dict[str, Rotation]  # and those that rotate
    time_limit: float | None = None
    records: bool = False
    sprt: Hypotheses | None = None  # about the first bot's lead over the second
    game_code: bytes = b""  # of a registered game, which another process does not know

    @staticmethod
    def plan(
        game: str,
        bots: Sequence[object],
        seed: int,
        options: Data,
        time_limit: float | None = None,
        records: bool = False,
        sprt: object = None,
    ) -> "Tournament":
        """Load the bots and decks, and raise now what every game would raise."""
        rules = rules_of(game)
        checked = check_options(rules.title, rules.options, options)
        count = _table_size(rules, len(bots), checked | {"players": options.get("players") and checked["players"]})
        del checked["players"]
        hypotheses = None if sprt is None else Hypotheses.read(sprt)
        if hypotheses and count < len(bots):
            raise BadOption(f"A sequential test needs every bot in every game, but {len(bots)} share {count} seats.")
        if time_limit is not None and not (isinstance(time_limit, int | float) and 0 < time_limit <= _LONGEST_LIMIT):
            raise BadOption(f"A time limit is a number of seconds above 0, not {quote(time_limit)}.")
        new_game(game, count, seed, **checked)
        rotations = {name: rotation_of(game, name, checked, count) for name in rules.seat_options}
        fixed = {name: value for name, value in checked.items() if name not in rotations}
        entrants: list[Entrant] = []
        for place, bot in enumerate(bots):
            entrants.append(entrants[bots.index(bot)] if bot in bots[:place] else enter(bot))
            entrants[-1].must_play(game)
        check_weights(game, (bot.name for bot in entrants if not bot.own))
        settings = int(seed), fixed, rotations, time_limit, bool(records), hypotheses
        return Tournament(game, tuple(entrants), count, *settings, _code_of(game))

    @property
    def is_league(self) -> bool:
        return len(self.bots) > self.players

    @cached_property
    def labels(self) -> list[str]:
        """A short name for each bot that tells it from the others."""
        names = [
            bot.spec if any(other.name == bot.name and other.spec != bot.spec for other in self.bots) else bot.name
            for bot in self.bots
        ]
        return [f"{name} {place}" if names.count(name) > 1 else name for place, name in enumerate(names, 1)]

    @property
    def stand_in(self) -> str:
        """The level that finishes a game for a bot that forfeits."""
        return level_or_random(rules_of(self.game), STAND_IN)

    @property
    def cycle(self) -> int:
        """After this many games each bot has had each seat with each deck equally often."""
        return len(self.bots) * math.lcm(*(one.laps for one in self.rotations.values()))

    def play(self, number: int) -> Outcome:
        if self.game_code:
            _register(self.game_code)
        index, count, field = number - 1, self.players, len(self.bots)
        luck = Luck.from_seed(self.seed, f"arena {index}")
        rotated = {name: one.values(index // field, self.seed) for name, one in self.rotations.items()}
        game = new_game(self.game, count, luck.seed(), **self.options, **rotated)
        places = league_seating(index, field, count, self.seed) if self.is_league else seating(index, count)
        for bot in self.bots:
            bot.load()  # before the seeding, since an import may draw numbers, and only in a process's first game
        match = _Match(number, game, self.bots, places, luck)
        own = any(bot.own for bot in self.bots)
        with (
            shared_generators_seeded(luck.seed()) if own else contextlib.nullcontext(),
            Guard(self.time_limit) as guard,
            contextlib.closing(match),
        ):
            match.play(guard)
        if self.records:
            match.records[record_name(number)] = _record(game)
        return match.outcome()


def _table_size(rules: GameType[Any], bots: int, options: Data) -> int:
    """Unless the options tell, all the bots share one table if they fit, and otherwise tables are the smallest."""
    counts = rules.player_counts
    if bots < counts[0]:
        raise BadOption(
            f"{rules.title} is for {counts[0]} to {counts[-1]} players, and bots names {bots}. "
            "Name a bot for each other seat too, such as random or adept."
        )
    if bots > MOST_BOTS:
        raise BadOption(f"A league has at most {MOST_BOTS} bots, and bots names {bots}.")
    if (players := options["players"] or 0) > bots:
        raise BadOption(f"The option players says {players}, but bots names {bots}.")
    by_seat = [len(options[name]) for name in rules.seat_options if options[name]]
    return players or min(bots, *by_seat, bots if bots in counts or by_seat else counts[0])


def _code_of(game: str) -> bytes:
    try:
        return b"" if game in BUILT_IN else bytes(cloudpickle.dumps(type(rules_of(game))))
    except Exception as cause:
        raise BadOption(f"The game {game} cannot go to another process: {cause}.") from cause


@lru_cache(maxsize=1)
def _register(game_code: bytes) -> None:
    register_game(cloudpickle.loads(game_code))


class _Match:
    def __init__(self, number: int, game: Game, bots: Sequence[Entrant], places: tuple[int, ...], luck: Luck) -> None:
        self.number, self.game, self.places = number, game, places
        self.bots = [bots[place].seat(luck.seed()) for place in places]
        self.stand_in = new_bot(level_or_random(game._rules, STAND_IN), luck.seed())
        self.decisions, self.seconds, self.slowest = [0] * len(places), [0.0] * len(places), [0.0] * len(places)
        self.forfeits: dict[int, Forfeit] = {}
        self.records: dict[str, bytes] = {}

    def play(self, guard: Guard) -> None:
        self._for_each_seat(lambda seat: guard.start(self.bots[seat], seat))
        self._take_turns(guard)
        self._for_each_seat(guard.finish)

    def close(self) -> None:
        for bot in self.bots:
            bot.close()

    def _for_each_seat(self, step: Callable[[int], None]) -> None:
        for seat in range(len(self.bots)):
            try:
                if seat not in self.forfeits:
                    step(seat)
            except BotFault as fault:
                self._forfeit(seat, fault)

    def _take_turns(self, guard: Guard) -> None:
        game = self.game
        for _ in range(MOST_DECISIONS):
            if (seat := game.to_move) is None:
                return
            if seat not in self.forfeits:
                try:
                    move, seconds = guard.ask(self.bots[seat], game.view(seat))
                except BotFault as fault:
                    self._forfeit(seat, fault)
                else:
                    self.decisions[seat] += 1
                    self.seconds[seat] += seconds
                    self.slowest[seat] = max(self.slowest[seat], seconds)
                    game.play(move)
                    continue
            game.play(self.stand_in.choose(game.view(seat)))

    def _forfeit(self, seat: int, fault: BotFault) -> None:
        forfeit = Forfeit(self.number, seat, self.places[seat], self.game.round, message_of(fault), fault.trace)
        self.forfeits[seat] = forfeit
        self.records[forfeit.record] = _record(self.game)

    def outcome(self) -> Outcome:
        game = self.game
        return Outcome(
            self.number,
            self.places,
            tuple(game._rules.traits(game._state, seat) for seat in range(game.players)),
            game.winners,
            game.round,
            game._rules.hit_round_limit(game._state),
            tuple(self.decisions),
            tuple(self.seconds),
            tuple(self.slowest),
            tuple(self.forfeits.values()),
            self.records,
        )


def _record(game: Game) -> bytes:
    return json.dumps(game.record(), separators=(",", ":")).encode() + b"\n"
