"""The ways to get a game or a bot."""

import warnings

from mythtable.core.bot import LEVELS, Bot, full_name, in_short, level_of
from mythtable.core.errors import BadOption
from mythtable.core.formats import read_position
from mythtable.core.game import Game, begin
from mythtable.core.io.files import FilePath
from mythtable.core.io.json_fields import Field
from mythtable.core.luck import Luck
from mythtable.core.messages import alternatives, joined
from mythtable.core.options import check_options
from mythtable.core.records.record import open_record
from mythtable.core.words import did_you_mean, quote
from mythtable.registry import GAMES, rules_of


def new_game(game: str, players: int | None = None, seed: int | None = None, **options: object) -> Game:
    """Set up a game of `"delphi"` or `"gods"`, and take it to its first decision.

    A seed is any whole number, and gives the same game in every process and on every Python. Without one, the luck is
    fresh. Each game's rules page lists its options. An unknown game, option or value raises `BadOption`.

    >>> game = mythtable.new_game("delphi", players=3, seed=7, tasks=8)
    >>> game.name, game.players, game.options["tasks"]
    ('delphi', 3, 8)
    """
    rules = rules_of(game)
    checked = check_options(rules.title, rules.options, {"players": players, **options})
    luck = Luck.from_seed(seed)
    return begin(rules, rules.deal(checked, luck), luck)


def new_bot(name: str, seed: int | None = None, *, effort: float | None = None) -> Bot:
    """Make a bot: `"level1"` to `"level8"`, `"random"`, `"novice"`, `"adept"` or `"master"`. It can play either game.

    With the same seed it makes the same choices. `effort`, from 0.01 to 16 and usually 1, scales how much `master`
    thinks. It can also be part of the name.

    >>> mythtable.new_bot("master", seed=1, effort=0.25)
    <Bot master@0.25>
    """
    if not isinstance(name, str) or level_of(name) not in LEVELS:
        hint = did_you_mean(name, LEVELS) if isinstance(name, str) else ""
        raise BadOption(joined([f"There is no bot {quote(name)}. Choose {alternatives(in_short(LEVELS))}.", hint]))
    return Bot(full_name(name, effort), Luck.from_seed(seed, "bot"))


def from_position(data: object, seed: int | None = None) -> Game:
    """Make a game that goes on from what `Game.position` returned, with an empty log and the luck of this seed.

    Data that is not a possible position raises `BadRecord`.

    >>> game = mythtable.new_game("gods", seed=1, first=0)
    >>> mythtable.from_position(game.position(), seed=2).moves() == game.moves()
    True
    """
    rules, _, state = read_position(Field(data, "position"), GAMES)
    return begin(rules, state, Luck.from_seed(seed))


def load(path: FilePath) -> Game:
    """Open the game that `Game.save` wrote. A file that cannot be read raises `BadRecord`.

    If a rule has been corrected so that the moves no longer replay, it warns, and opens the stored position.

    >>> game = mythtable.new_game("gods", seed=1, first=0)
    >>> game.save("evening.json")
    >>> mythtable.load("evening.json")
    <Game of gods, round 1, seat 0 to move>
    """
    record = open_record(path, GAMES)
    if record.caveat:
        warnings.warn(record.caveat, stacklevel=2)
    return record.game()
