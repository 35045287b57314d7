"""A tournament's settings, and playing one of its games."""

import contextlib
import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from pathlib import Path

import cloudpickle

from mythtable.api import new_bot, new_game
from mythtable.coach.weights import check_weights
from mythtable.core.bot import level_or_random
from mythtable.core.errors import BadOption
from mythtable.core.game import Game
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.options import check_options
from mythtable.core.words import quote
from mythtable.registry import BUILT_IN, register_game, rules_of
from mythtable.tournaments.outcome import Forfeit, Outcome, record_name
from mythtable.tournaments.rotation import Rotation, rotation_of, seating
from mythtable.user_bots.checked_bot import BotFault, shared_generators_seeded
from mythtable.user_bots.entrants import Entrant, enter
from mythtable.user_bots.time_limit import Clock

STAND_IN = "novice"
MOST_DECISIONS = 100_000  # two bots that only pass would otherwise play for ever
_LONGEST_LIMIT = 1_000_000  # seconds


@dataclass(frozen=True)
class Tournament:
    """Each game follows from the seed and its own number, so the result is the same wherever it is played."""

    game: str
    bots: tuple[Entrant, ...]
    seed: int
    options: Data  # those that are the same in every game
    rotations: dict[str, Rotation]  # and those that rotate
    time_limit: float | None = None
    records: bool = False
    game_code: bytes = b""  # of a registered game, which another process does not know

    @staticmethod
    def plan(
        game: str,
        bots: Sequence[object],
        seed: int,
        options: Data,
        time_limit: float | None = None,
        records: bool = False,
    ) -> "Tournament":
        """Load the bots and decks, and raise now what every game would raise."""
        rules, count = rules_of(game), len(bots)
        if count not in (counts := rules.player_counts):
            raise BadOption(f"{rules.title} is for {counts[0]} to {counts[-1]} players, and bots names {count}.")
        checked = check_options(rules.title, rules.options, options)
        if options.get("players") is not None and checked["players"] != count:
            raise BadOption(f"The option players says {checked['players']}, but bots names {count}.")
        del checked["players"]
        if time_limit is not None and not (isinstance(time_limit, int | float) and 0 < time_limit <= _LONGEST_LIMIT):
            raise BadOption(f"A time limit is a number of seconds above 0, not {quote(time_limit)}.")
        new_game(game, count, seed, **checked)
        rotations = {name: rotation_of(game, name, checked, count) for name in rules.seat_options}
        fixed = {name: value for name, value in checked.items() if name not in rotations}
        entrants: list[Entrant] = []
        for place, bot in enumerate(bots):
            entrants.append(entrants[bots.index(bot)] if bot in bots[:place] else enter(bot))
        check_weights(game, (bot.name for bot in entrants if not bot.own))
        return Tournament(game, tuple(entrants), int(seed), fixed, rotations, time_limit, bool(records), _code_of(game))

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

    def packed(self) -> Callable[[Path], "Tournament"]:
        """For another machine: a function that writes the bots' files to a folder, and returns this tournament."""
        try:
            files = {
                (bot.root, name): (bot.root / name).read_bytes() for bot in self.bots if bot.root for name in bot.files
            }
        except OSError as cause:
            raise BadOption(f"Cannot read {cause.filename}: {cause.strerror}.") from None
        return partial(self._unpacked, files)

    def _unpacked(self, files: dict[tuple[Path, str], bytes], folder: Path) -> "Tournament":
        roots = {bot.root: folder / str(place) for place, bot in enumerate(self.bots) if bot.root}
        for (root, name), content in files.items():
            (roots[root] / name).parent.mkdir(parents=True, exist_ok=True)
            (roots[root] / name).write_bytes(content)
        for bot in self.bots:
            if bot.root in roots:  # a bot that has two seats is one object, which has moved by its second
                bot.root = roots[bot.root]
        return self

    def play(self, number: int) -> Outcome:
        if self.game_code:
            _register(self.game_code)
        index, count = number - 1, len(self.bots)
        luck = Luck.from_seed(self.seed, f"arena {index}")
        rotated = {name: one.values(index, self.seed) for name, one in self.rotations.items()}
        game = new_game(self.game, count, luck.seed(), **self.options, **rotated)
        for bot in self.bots:
            bot.load()  # before the seeding, since an import may draw numbers, and only in a process's first game
        match = _Match(number, game, self.bots, seating(index, count), luck)
        own = any(bot.own for bot in self.bots)
        with (
            shared_generators_seeded(luck.seed()) if own else contextlib.nullcontext(),
            Clock(self.time_limit) as clock,
        ):
            match.play(clock)
        if self.records:
            match.records[record_name(number)] = _record(game)
        return match.outcome()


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
        self.decisions, self.seconds, self.slowest = [0] * len(bots), [0.0] * len(bots), [0.0] * len(bots)
        self.forfeits: dict[int, Forfeit] = {}
        self.records: dict[str, bytes] = {}

    def play(self, clock: Clock) -> None:
        game = self.game
        for place, bot in enumerate(self.bots):
            try:
                bot.start()
            except BotFault as fault:
                self._forfeit(place, fault)
        for _ in range(MOST_DECISIONS):
            if (seat := game.to_move) is None:
                return
            if seat not in self.forfeits:
                try:
                    move, seconds = clock.ask(self.bots[seat], game.view(seat))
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
        forfeit = Forfeit(self.number, seat, self.places[seat], self.game.round, str(fault), fault.trace)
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
