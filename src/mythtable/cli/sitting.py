"""A game, who sits where, and the file that keeps them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from mythtable.api import new_bot
from mythtable.core.bot import LEVELS, Bot
from mythtable.core.errors import BadOption
from mythtable.core.files import write_json
from mythtable.core.game import Game
from mythtable.core.luck import Luck
from mythtable.core.reading import Field
from mythtable.core.words import did_you_mean, quote, series

PERSON: Final = "me"
USUAL_BOT: Final = "adept"
SEAT_HELP: Final = f"Who sits where, with commas between: {PERSON} (a person at this keyboard), {series(LEVELS, 'or')}."

# A bot, or None for a person.
Seats = list[Bot | None]


def seats_from_text(text: str, seed: int | None) -> Seats:
    luck = Luck.from_seed(seed, "seats")
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in (PERSON, *LEVELS):
            allowed = series([PERSON, *LEVELS], "or")
            raise BadOption(f"A seat takes {allowed}, not {quote(name)}.{did_you_mean(name, [PERSON, *LEVELS])}")
    return [new_bot(name, luck.seed()) if name in LEVELS else None for name in names]


def usual_seats(players: int, person: int = 0) -> str:
    return ",".join(PERSON if seat == person else USUAL_BOT for seat in range(players))


def read_seats(field: Field, players: int) -> Seats:
    names = [PERSON, *LEVELS]
    seats = [(names[seat["player"].index_in(names)], seat) for seat in field.items(players, players)]
    return [None if name == PERSON else Bot(name, Luck.read(seat["luck"])) for name, seat in seats]


class Sitting:
    def __init__(self, game: Game, seats: Sequence[Bot | None], path: Path | None) -> None:
        self.game = game
        self.seats = list(seats)
        self.path = path

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.seats) if bot is None]

    def name(self, seat: int) -> str:
        return self.game.setup.seat_names[seat]

    def save(self, path: Path) -> None:
        """Write a private save, and keep to this file from now on."""
        record = self.game.record(private=True)
        record["private"]["seats"] = [
            {"player": PERSON} if bot is None else {"player": bot.name, "luck": bot.luck.to_dict()}
            for bot in self.seats
        ]
        write_json(path, record)
        self.path = path
