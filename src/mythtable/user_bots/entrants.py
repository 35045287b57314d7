"""From what a user calls a bot to something that can be seated. `arena`, `play` and `serve` all come here."""

import inspect
import os
import pickle
import shlex
import sys
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from hashlib import blake2b
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from mythtable.api import new_bot
from mythtable.core.bot import LEVELS, full_name, in_short, level_of
from mythtable.core.errors import BadOption
from mythtable.core.messages import alternatives, joined, series, tr
from mythtable.core.words import did_you_mean, printable, quote
from mythtable.user_bots import bot_files, bot_import
from mythtable.user_bots.checked_bot import BotFault, CheckedBot, Maker, raised, takes_seed

OWN_FORMS = "file.py:Class, module:Class or exec:COMMAND"
PROGRAM = "exec:"

_LONGEST_NAME = 40


@dataclass
class Entrant:
    """A level, or a user's own bot. It pickles, and finds its code again in another process."""

    spec: str  # as the user gave it
    name: str  # plain, with no path
    root: Path | None = None  # the folder that its code is imported from; None for a level
    module: str = ""  # a file in the root, or a module's name; empty if only this process has the code
    attribute: str = ""
    files: tuple[str, ...] = ()  # under the root: what a cluster must be sent
    digest: str = ""  # of its code and data
    command: tuple[str, ...] = ()  # of a program, which runs in the root
    games: tuple[str, ...] = ()  # that it plays, if not all
    about: str = ""  # in a line
    maker: Maker | None = field(default=None, repr=False, compare=False)
    pickled: bytes = field(default=b"", repr=False, compare=False)

    @property
    def own(self) -> bool:
        return self.root is not None

    def seat(self, seed: int) -> CheckedBot:
        return CheckedBot(self.name, self.spec, self.load(), seed, self.own)

    def plays(self, game: str) -> bool:
        return not self.games or game in self.games

    def must_play(self, game: str) -> None:
        if not self.plays(game):
            games = series(map(quote, self.games))
            raise BadOption(
                tr("The bot {bot} plays only {games}, not {game}.", bot=self.name, games=games, game=quote(game))
            )

    def load(self) -> Maker:
        if self.maker is None:
            if self.root is None:
                self.maker = partial(new_bot, self.name)
            elif self.command:
                from mythtable.user_bots.programs import Program  # psutil is slow to import

                self.maker = partial(Program, self.command, self.root)
            elif self.module:
                self.maker = _member(self.spec, _import(self.spec, self.root, self.module), self.attribute)
            else:
                bot_import.add_to_path(self.root)
                try:
                    self.maker = pickle.loads(self.pickled)
                except Exception as cause:
                    raise BadOption(f"Cannot load the bot {self.spec}: it {raised(cause)}.") from cause
        return self.maker

    def __getstate__(self) -> dict[str, Any]:
        state = self.__dict__ | {"maker": None}
        if self.own and not (self.module or self.command or self.pickled):
            import cloudpickle  # unlike pickle, it carries a class from a notebook or a script

            try:
                state["pickled"] = cloudpickle.dumps(self.maker)
            except Exception as cause:
                advice = "Put it in a file of its own, or pass jobs=1."
                raise BadOption(f"The bot {self.spec} cannot go to another process: {cause}. {advice}") from cause
        return state


def names_own_bot(text: str) -> bool:
    return ":" in text or text.strip().endswith(".py")


def enter(bot: object) -> Entrant:
    """A level's name, `file.py:Class`, `module:Class`, `exec:COMMAND` or a class. It runs the user's code."""
    if isinstance(bot, str) and bot.strip().startswith(PROGRAM):
        return _from_command(bot.strip())
    if isinstance(bot, str):
        return _from_text(bot.strip()) if names_own_bot(bot) else _level(bot.strip())
    if not callable(bot) or (hasattr(bot, "choose") and not inspect.isclass(bot)):
        raise BadOption(f"Give a bot's level or its class, not a {type(bot).__name__}: each game makes its own bot.")
    return _from_object(bot)


def _level(text: str) -> Entrant:
    if level_of(text.lower()) not in LEVELS:
        choices = f"Choose {alternatives(in_short(LEVELS))}, or name your own as {OWN_FORMS}."
        raise BadOption(joined([f"There is no bot {quote(text)}.", choices, did_you_mean(text, LEVELS)]))
    name = full_name(text.lower())
    return Entrant(name, name)


def _from_text(text: str) -> Entrant:
    spec = printable(text)
    place, _, attribute = (text, "", "") if text.endswith(".py") else text.rpartition(":")
    if place.endswith(".py"):
        path = Path(place).expanduser().resolve()
        if not path.is_file():
            raise BadOption(f"Cannot load the bot {spec}: there is no file {printable(str(path))}.")
        root, place = path.parent, path.name
    elif all(part.isidentifier() for part in place.split(".")):
        root = Path.cwd()
    else:
        raise BadOption(f"Name your own bot as {OWN_FORMS}, not {quote(text)}.")
    module = _import(spec, root, place)
    maker = _member(spec, module, attribute)
    return _with_files(Entrant(spec, attribute.rpartition(".")[2], root, place, attribute, maker=maker), module)


def _from_command(text: str) -> Entrant:
    """The program is started once now, to hear its name and games, and to refuse what would lose every game."""
    spec, root = printable(text), Path.cwd()
    try:
        words = shlex.split(text.removeprefix(PROGRAM), posix=os.name != "nt")
    except ValueError as cause:
        raise BadOption(f"Cannot read the command of the bot {spec}: {str(cause).lower()}.") from None
    if not words:
        raise BadOption(f"Give a command after {PROGRAM}, as in '{PROGRAM}node bot.js'.")
    command = tuple(word.strip('"') if os.name == "nt" else word for word in words)
    entrant = Entrant(spec, spec, root, command=command)
    try:
        with closing(entrant.load()(seed=0)) as program:
            said = program.greeting
    except BotFault as fault:
        raise BadOption(f"Cannot load the bot {spec}: it {fault}.") from None
    name, games = said.get("name"), said.get("games")
    if games is not None and not _declared(games):
        raise BadOption(f'Cannot load the bot {spec}: its "games" should be a list of names, such as ["gods"].')
    named = [Path(os.path.normpath(root / word)) for word in command if os.path.isfile(word)]  # noqa: PTH113
    files = [path for path in named if path.is_relative_to(root)]
    return replace(
        entrant,
        name=_first_line(name)[:_LONGEST_NAME] or printable((named[-1] if named else Path(command[0])).stem),
        files=tuple(sorted({path.relative_to(root).as_posix() for path in files})),
        digest="".join(bot_files.digest(path.parent, [path]) for path in named),
        games=_declared(games),
        about=_first_line(said.get("about")),
    )


def _declared(games: object) -> tuple[str, ...]:
    """Anything but names declares nothing: a class may count or keep its games under this attribute."""
    names = [games] if isinstance(games, str) else games if isinstance(games, list | tuple | set | frozenset) else ()
    return tuple(sorted(names)) if all(isinstance(name, str) and name for name in names) else ()


def _first_line(text: object) -> str:
    lines = inspect.cleandoc(text).splitlines() if isinstance(text, str) else ()
    return printable(lines[0][:120]).removesuffix(".") if lines else ""


def _from_object(maker: Maker) -> Entrant:
    inner = maker.func if isinstance(maker, partial) else maker
    name = getattr(inner, "__name__", type(inner).__name__)
    if isinstance(maker, partial):
        settings = [*map(quote, maker.args), *(f"{key}={quote(value)}" for key, value in maker.keywords.items())]
        name += f"({', '.join(settings)})"
    _check(name, maker)
    entrant = Entrant(name, name, Path.cwd(), maker=maker)
    module = sys.modules.get(getattr(inner, "__module__", ""))
    if module and module.__name__ != "__main__" and getattr(module, name, None) is maker:
        entrant = replace(entrant, module=module.__name__, attribute=name)
    return _with_files(entrant, module)


def _import(spec: str, root: Path, place: str) -> ModuleType:
    try:
        return bot_import.import_file(root / place) if place.endswith(".py") else bot_import.import_module(place, root)
    except (Exception, SystemExit) as cause:
        if isinstance(cause, ModuleNotFoundError) and f"{place}.".startswith(f"{cause.name}.") and place[-3:] != ".py":
            raise BadOption(f"Cannot load the bot {spec}: there is no module {quote(place)}.") from None
        raise BadOption(f"Cannot load the bot {spec}: importing it {raised(cause)}.") from cause


def _member(spec: str, module: ModuleType, attribute: str) -> Maker:
    try:
        maker: Maker = reduce(getattr, attribute.split("."), module)  # type: ignore[assignment]
    except AttributeError:
        bots = [name for name, value in vars(module).items() if inspect.isclass(value) and hasattr(value, "choose")]
        problem = f"it has no {quote(attribute)}" if attribute else "add a colon and the name of its class"
        found = f"It has {series(bots)}." if bots else "No class there has a method choose(view)."
        raise BadOption(f"Cannot load the bot {spec}: {problem}. {found}") from None
    _check(spec, maker)
    return maker


def _check(spec: str, maker: Maker) -> None:
    """Refuse now what would lose every game."""
    if not callable(maker) or (inspect.isclass(maker) and not callable(getattr(maker, "choose", None))):
        raise BadOption(f"Cannot load the bot {spec}: it should be a class with a method choose(view).")
    try:
        inspect.signature(maker).bind(**({"seed": 0} if takes_seed(maker) else {}))
    except TypeError as cause:
        raise BadOption(f"Cannot load the bot {spec}: it is made with no argument but seed ({cause}).") from None
    except ValueError:  # a compiled class may not tell
        pass


def _with_files(entrant: Entrant, module: ModuleType | None) -> Entrant:
    maker = entrant.load()
    inner = maker.func if isinstance(maker, partial) else maker
    entrant = replace(entrant, games=_declared(getattr(inner, "games", None)), about=_first_line(inner.__doc__))
    code = "" if entrant.module else blake2b(repr(_behaviour(maker)).encode(), digest_size=12).hexdigest()
    location = getattr(module, "__file__", None)
    known = module is not None and location is not None and Path(location).is_file()
    path = Path(str(location)).absolute() if known else Path.cwd() / "__main__.py"
    depth = module.__name__.count(".") + (path.name == "__init__.py") if module and known else 0
    root = path.parent if entrant.module.endswith(".py") else path.parents[depth]
    if known and bot_files.is_installed(path) and not entrant.module.endswith(".py"):
        return replace(entrant, digest=code + bot_files.digest(root, [path]))  # a cluster installs it too
    files = bot_files.code_files(root, path) if known else set()
    if module and module.__name__ == "__main__":
        files.discard(path)  # the script that starts the run may change, as in its number of games
    patterns = getattr(inner, "data_files", ())
    files |= bot_files.data_files(path.parent, patterns, entrant.spec)
    names = tuple(sorted(file.relative_to(root).as_posix() for file in files))
    return replace(entrant, root=root, files=names, digest=code + bot_files.digest(root, files))


def _behaviour(thing: object) -> object:
    """What can be told of code that has no file: its instructions and constants. It is the same in any session."""
    if isinstance(thing, partial):
        return [_behaviour(part) for part in (thing.func, *thing.args, *thing.keywords.values())]
    if inspect.isclass(thing):
        members = (item for base in thing.__mro__[:-1] for item in vars(base).items())
        return [(name, _behaviour(value)) for name, value in members if name[:2] != "__" or callable(value)]
    if inspect.isfunction(thing):
        return _behaviour((thing.__code__, thing.__defaults__))
    if isinstance(thing, CodeType):
        return thing.co_code, thing.co_names, _behaviour(thing.co_consts)
    if isinstance(thing, tuple):
        return [_behaviour(item) for item in thing]
    return thing if isinstance(thing, str | int | float) else None
