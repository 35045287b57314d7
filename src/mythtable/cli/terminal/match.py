"""A game, who sits where, and the file that keeps them."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final, Literal

import typer

from mythtable.api import new_bot
from mythtable.coach.weights import check_weights
from mythtable.core.abilities.judge import HasCoach
from mythtable.core.abilities.perspectives import HasPerspectives
from mythtable.core.bot import LEVELS, Bot, full_name, in_short, level_of, level_or_random
from mythtable.core.errors import BadOption, BadRecord
from mythtable.core.game import Game
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import alternatives, joined, series, tr
from mythtable.core.words import did_you_mean, quote
from mythtable.user_bots.checked_bot import CheckedBot
from mythtable.user_bots.entrants import OWN_FORMS, enter, names_own_bot

PERSON: Final = "me"
UNSEEN: Final = "them"
USUAL_BOT: Final = "adept"
OWN_BOT: Final = "own"
EFFORT_HELP: Final = "master@0.25 thinks a quarter as long."
SEAT_HELP: Final = (
    f"Who sits where, with commas between: {PERSON} (a person at this keyboard), {', '.join(in_short(LEVELS))}, "
    f"or your own bot as {OWN_FORMS}. {EFFORT_HELP} "
    f"With --luck ask, {UNSEEN} is a player at your real table whose secrets you do not see."
)

Hints = Annotated[
    bool | None,
    typer.Option("--hints/--no-hints", help="Let people ask the coach.", show_default="on, unless several people play"),
]

LuckSource = Annotated[
    Literal["ask", "auto"] | None,
    typer.Option("--luck", help="With ask, you type each roll and draw from a real table.", show_default=False),
]

# A level, the user's own bot, or None for a person.
Seats = list[Bot | CheckedBot | None]


def seats_from_text(text: str, game: str, seed: int | None) -> Seats:
    luck = Luck.from_seed(seed, "seats")
    return [_seat(name.strip(), game, luck) for name in text.split(",")]


def unseen_in(text: str) -> list[int]:
    return [seat for seat, name in enumerate(text.split(",")) if name.strip().lower() == UNSEEN]


def _seat(name: str, game: str, luck: Luck) -> Bot | CheckedBot | None:
    if name.lower() == UNSEEN:
        return None
    if names_own_bot(name):
        entrant = enter(name)
        entrant.must_play(game)
        return entrant.seat(luck.seed())
    if name.lower() != PERSON and level_of(name.lower()) not in LEVELS:
        known = [PERSON, *LEVELS]
        wrong = tr("A seat takes {players}, not {given}.", players=alternatives(in_short(known)), given=quote(name))
        hint = did_you_mean(name, known) or tr("Name your own bot as file.py:Class or module:Class.")
        raise BadOption(joined([wrong, hint]))
    return None if name.lower() == PERSON else new_bot(name.lower(), luck.seed())


def usual_seats(game: Game, person: int = 0) -> str:
    bot = level_or_random(game._rules, USUAL_BOT)
    return ",".join(PERSON if seat == person else bot for seat in range(game.players))


def check_seats(game: Game, seats: Seats) -> None:
    if len(seats) != game.players:
        counts = {"players": game.players, "named": len(seats)}
        raise BadOption(tr("This game has {players} players, and --seats names {named}.", **counts))


def read_seats(field: Field, players: int) -> Seats:
    """A save only tells what a user's bot was called: whoever wrote the file must not choose what code runs."""
    seats = [(_read_player(seat["player"]), seat) for seat in field.items(players, players)]
    if own := [quote(seat["name"].text()) for name, seat in seats if name == OWN_BOT]:
        example = ",".join("FILE.py:CLASS" if name == OWN_BOT else name for name, _ in seats)
        bots = series(dict.fromkeys(own))
        cause = tr("This game was played with your own bot {bots}, and a save never loads code.", bots=bots)
        raise BadOption(joined([cause, tr("Name the players again: --seats {example}", example=example)]))
    return [None if name == PERSON else Bot(name, Luck.read(seat["luck"])) for name, seat in seats]


def _read_player(field: Field) -> str:
    with suppress(BadOption):
        if level_of(field.text()) in LEVELS:
            return full_name(field.text())
    names = [PERSON, *LEVELS, OWN_BOT]
    return names[field.index_in(names)]


def restore_luck(seats: Seats, field: Field) -> None:
    """Give each bot that was named again for its old seat the luck that it had there."""
    with suppress(BadRecord):  # naming the players is also the way round damaged ones
        for bot, saved in zip(seats, field.items(len(seats), len(seats)), strict=True):
            if isinstance(bot, Bot) and saved["player"].value == bot.name:
                bot._luck = Luck.read(saved["luck"])
            elif isinstance(bot, CheckedBot) and saved["player"].value == OWN_BOT:
                bot.seed = saved["seed"].number(0, 1 << 52)


def _write_seat(bot: Bot | CheckedBot | None) -> Data:
    if isinstance(bot, CheckedBot):
        return {"player": OWN_BOT, "name": bot.name, "seed": bot.seed}
    return {"player": PERSON} if bot is None else {"player": bot.name, "luck": bot._luck.to_dict()}


class Sitting:
    def __init__(
        self, game: Game, seats: Seats, hints: bool | None = None, asks_luck: bool = False, unseen: Iterable[int] = ()
    ) -> None:
        self.game = game
        self.seats = list(seats)
        self.asks_luck = asks_luck
        self.unseen = sorted(unseen)  # people whose moves are typed, and whose secrets are not
        if self.unseen:
            HasPerspectives.of(game._rules)
            if not asks_luck or len(set(self.unseen)) != len(self.seats) - 1:
                raise BadOption(tr("'them' needs --luck ask, and takes every seat but one: yours, or a bot's."))
        self.path: Path | None = None
        self.stored = b""  # what that file held when this sitting last read or wrote it
        self.hints = len(self.people) < 2 and isinstance(game._rules, HasCoach) if hints is None else hints
        if self.hints:
            HasCoach.of(game._rules)
        check_weights(game.name, (bot.name for bot in seats if isinstance(bot, Bot)))

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.seats) if bot is None and seat not in self.unseen]

    @property
    def knower(self) -> int | None:
        """The one seat whose secrets are typed, if the others are unseen."""
        return next(seat for seat in range(len(self.seats)) if seat not in self.unseen) if self.unseen else None

    @property
    def onlooker(self) -> int | None:
        """Whose secrets may be shown at any time."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def seats_to_name(self) -> str:
        """The text of --seats, if a save cannot bring them back by itself."""
        specs = [bot.spec if isinstance(bot, CheckedBot) else bot.name if bot else PERSON for bot in self.seats]
        specs = [UNSEEN if seat in self.unseen else spec for seat, spec in enumerate(specs)]
        return ",".join(specs) if any(isinstance(bot, CheckedBot) for bot in self.seats) else ""

    def name(self, seat: int) -> str:
        return self.game._setup.seat_names[seat]

    def record(self) -> Data:
        """A private save."""
        record = self.game.record(private=True)
        record["private"]["seats"] = [_write_seat(bot) for bot in self.seats]
        record["private"]["hints"] = self.hints
        if self.asks_luck:
            record["private"]["real_table"] = {"unseen": self.unseen}
        return record
