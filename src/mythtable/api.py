"""The ways to get a game or a bot."""

import warnings

from mythtable.core.bot import LEVELS, Bot, full_name, level_of
from mythtable.core.errors import BadOption
from mythtable.core.formats import read_position
from mythtable.core.game import Game, begin
from mythtable.core.io.files import FilePath
from mythtable.core.io.json_fields import Field
from mythtable.core.luck import Luck
from mythtable.core.options import check_options
from mythtable.core.records.record import open_record
from mythtable.core.words import did_you_mean, quote, series
from mythtable.registry import GAMES, rules_of


def new_game(game: str, players: int | None = None, seed: int | None = None, **options: object) -> Game:
    """Set up "delphi" or "gods". One seed gives one game; without a seed, luck is fresh."""
    rules = rules_of(game)
    checked = check_options(rules.title, rules.options, {"players": players, **options})
    luck = Luck.from_seed(seed)
    return begin(rules, rules.deal(checked, luck), luck)


def new_bot(name: str, seed: int | None = None, *, effort: float | None = None) -> Bot:
    """A bot of the named level, which plays both games. `effort` scales the work of "master", which is usually 1."""
    if not isinstance(name, str) or level_of(name) not in LEVELS:
        hint = did_you_mean(name, LEVELS) if isinstance(name, str) else ""
        raise BadOption(f"There is no bot {quote(name)}. Choose {series(LEVELS, 'or')}.{hint}")
    return Bot(full_name(name, effort), Luck.from_seed(seed, "bot"))


def from_position(data: object, seed: int | None = None) -> Game:
    """A game that goes on from what `Game.position` returned."""
    rules, _, state = read_position(Field(data, "position"), GAMES)
    return begin(rules, state, Luck.from_seed(seed))


def load(path: FilePath) -> Game:
    """Open what `Game.save` wrote. Warns if its moves no longer replay and the stored position is used."""
    record = open_record(path, GAMES)
    if record.caveat:
        warnings.warn(record.caveat, stacklevel=2)
    return record.game()
