"""All that a program can rely on, as lines of `subject: fact`: Python, the games' options, commands and routes."""

import inspect
import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import gymnasium as gym
import pyspiel
import typer

import mythtable
from mythtable import cli
from mythtable.core.bot import LEVELS
from mythtable.lab import gymnasium, openspiel, pettingzoo
from mythtable.lab.gymnasium.terms import Terms
from mythtable.registry import GAMES
from mythtable.server.app import openapi_description
from mythtable.server.refusals import Code
from mythtable.server.routes import sockets

REFERENCE = Path(__file__).parents[2] / "docs/python-reference.md"

# The rules' own fields on these two have no underscore, so what is offered must be listed.
MOVE = ("kind", "text", "to_dict")
STATE = (
    "to_move",
    "round",
    "over",
    "winners",
    "is_chance",
    "moves",
    "chance_outcomes",
    "apply",
    "apply_chance",
    "copy",
)
# These classes have other members too, which only the games inside the package use.
OFFERED = {
    "Move": MOVE,
    "State": (*STATE, "CHANCE", "OVER", "urn", "outcome", "note"),
    "Setup": ("options", "seat_names", "to_dict"),
    "Knowledge": ("setup", "to_dict", "imagine", "question", "why_not", "picture", "status", "glossary"),
    "GameType": (
        *("name", "title", "guide", "player_counts", "summary", "notation", "strategies", "reveals"),
        *("deal", "knowledge", "write_state", "read_state", "narrate", "read_setup", "result", "score"),
        *("traits", "draw"),
    ),
    "Luck": ("from_seed", "below", "pick", "shuffled"),
    "Field": ("get", "items", "number", "flag", "text", "refuse"),
}
_LANDMARKS = (0, 1, 2, 3, 4, 5, 8, 12, 99, 10**6)  # not the bounds themselves, which may widen
CONSTRUCTED = (mythtable.Event, mythtable.Setup, pettingzoo.Encoder, openspiel.Bot)


def surface():
    python = {*_python(), *_for_added_games(), *_environments(), *_options(), *_numbers()}
    return sorted({*python, *_commands(typer.main.get_command(cli.app)), *_routes()})


def broken(then, now):
    """What was offered and is gone, and what an old subject newly needs."""
    subjects = {line.partition(": ")[0] for line in then}
    gone = [f"gone: {line}" for line in then if line not in now and ": needs " not in line]
    return gone + [f"new: {line}" for line in now if line not in then and line.partition(": needs ")[0] in subjects]


@cache
def specimens():
    """An object of each class that a program is handed."""
    game, table, spiel = mythtable.new_game("gods", seed=1), pettingzoo.env("gods"), pyspiel.load_game("mythtable_gods")
    game.play("keep")
    table.reset()
    (single := gymnasium.SingleEnvironment("gods")).reset(seed=1)
    return {
        "Game": game,
        "View": game.view(0),
        "Event": game.view(0).history[0],
        "Bot": mythtable.new_bot("random"),
        "ArenaResult": mythtable.arena("gods", ["random"] * 3, 1, seed=1, jobs=1, progress=False, goal=1),
        "IllegalMove": mythtable.IllegalMove(""),
        "BadDeck": mythtable.BadDeck(""),
        "Mistake": mythtable.BadDeck("").mistakes[0],
        "pettingzoo.Environment": table,
        "pettingzoo.Encoder": table.encoder,
        "gymnasium.SingleEnvironment": single,
        "gymnasium.VectorEnvironment": gymnasium.VectorEnvironment("gods"),
        "openspiel.Game": spiel,
        "openspiel.State": spiel.new_initial_state(),
        "openspiel.Bot": openspiel.Bot("random"),
    }


def members(specimen):
    """Those without an underscore that Mythtable gave it."""
    owners = [specimen, *(kind for kind in type(specimen).__mro__ if kind.__module__.startswith("mythtable."))]
    names = {name for owner in owners for name in getattr(owner, "__dict__", ())}
    return sorted(name for name in names if not name.startswith("_"))


def _python():
    for module in (mythtable, gymnasium, pettingzoo, openspiel):
        for name in module.__all__:
            thing, subject = getattr(module, name), f"{module.__name__}.{name}"
            yield f"{module.__name__}: has {name}"
            if inspect.isfunction(thing) or thing in CONSTRUCTED:
                yield from _signature(subject, thing.__init__ if inspect.isclass(thing) else thing)
            elif issubclass(thing, mythtable.Error):
                yield f"{subject}: is an Error"
    for subject, specimen in specimens().items():
        for name in members(specimen):
            method = inspect.ismethod(getattr(specimen, name))
            yield f"{subject}: has {name}{'()' * method}"
            yield from _signature(f"{subject}.{name}", getattr(specimen, name)) if method else ()
    game = specimens()["Game"]
    for subject, specimen, names in (("Move", game.moves()[0], MOVE), ("State", game.state, STATE)):
        yield from (f"{subject}: has {n}{'()' * callable(getattr(specimen, n))}" for n in names if hasattr(specimen, n))
    result = specimens()["ArenaResult"].to_dict()
    yield from (f"arena --json: gives {name}" for name in [*result, *(f"bots[].{name}" for name in result["bots"][0])])


def _for_added_games():
    """Compiled classes keep no signatures, so these come from the reference, which a test holds to the source."""
    text = REFERENCE.read_text(encoding="utf-8")
    for kind, name, call, parameters in re.findall(r"^\*\*`(\w+)\.(\w+)(\((.*?)\))?`", text, re.MULTILINE):
        if name in OFFERED.get(kind, ()):
            if kind not in ("Move", "State") or name not in (*MOVE, *STATE):  # `_python` looks for those on objects
                yield f"{kind}: has {name}{'()' * bool(call)}"
            for place, parameter in enumerate(filter(None, parameters.split(", "))):
                word, _, default = parameter.partition("=")
                yield f"{kind}.{name}: argument {place} is {word}"
                yield f"{kind}.{name}: {parameter}" if default else f"{kind}.{name}: needs {word}"
            yield from [f"{kind}.{name}: is there"] * bool(call)


def _environments():
    """Programs reach the constructors only through Gymnasium, and so only by keyword."""
    yield from (f"gymnasium: has {name}" for name in gym.registry if name.startswith("mythtable/"))
    for subject, kind in (("make", gymnasium.SingleEnvironment), ("make_vec", gymnasium.VectorEnvironment)):
        lines = (line for one in (kind, Terms) for line in _signature(f"gymnasium.{subject}", one.__init__))
        yield from (line for line in lines if ": argument " not in line and not line.endswith(" game"))


def _signature(subject, function):
    yield f"{subject}: is there"
    for place, one in enumerate(one for one in inspect.signature(function).parameters.values() if one.name != "self"):
        if one.kind == one.VAR_KEYWORD:
            yield f"{subject}: takes options"
            continue
        yield f"{subject}: takes {one.name}"
        yield f"{subject}: needs {one.name}" if one.default is one.empty else f"{subject}: {one.name}={one.default!r}"
        if one.kind != one.KEYWORD_ONLY:
            yield f"{subject}: argument {place} is {one.name}"


def _options():
    yield from (f"bots: has {level}" for level in LEVELS)
    for name, rules in GAMES.items():
        for option in rules.options:
            yield f"{name}: {option.name}={option.default!r}"
            least, most = option.bounds or (0, -1)
            values = [choice.value for choice in option.choices] + [n for n in _LANDMARKS if least <= n <= most]
            yield from (f"{name}: {option.name} takes {value}" for value in values)
        for parameter, default in pyspiel.load_game(f"mythtable_{name}").get_type().parameter_specification.items():
            yield f"mythtable_{name}: {parameter}={default!r}"


def _numbers():
    """A trained policy is a program too. The card game's numbers follow from the built-in decks."""
    for name, rules in GAMES.items():
        for players in rules.player_counts:
            encoder, subject = pettingzoo.Encoder(name, players), f"Encoder({name}, {players})"
            yield f"{subject}: {encoder.action_count} actions, {len(encoder.low)} values"
        # The order of the parts is the same for any number of players, so the largest table serves for all.
        for kind, slices in (("actions", encoder.action_slices), ("values", encoder.slices)):
            yield from (f"{subject}: {kind} {where.start}-{where.stop} are {part}" for part, where in slices.items())
        for axis, labels in encoder.labels.items():
            yield f"{subject}: {axis} are {', '.join(labels)}"


def _commands(command, subject="mythtable"):
    yield f"{subject}: is a command"
    arguments = [one.name for one in command.params if one.param_type_name == "argument"]
    for one in command.params:
        names = [f"argument {arguments.index(one.name)}"] if one.name in arguments else one.opts + one.secondary_opts
        manner = "alone" if getattr(one, "is_flag", False) else "repeatedly" if one.multiple else "with a value"
        yield from (f"{subject}: takes {name} {manner}" for name in names)
        if one.required:
            yield f"{subject}: needs {names[0]}"
        elif one.default is not None:
            yield f"{subject}: {names[0]}={one.default!r}"
        if one.envvar:
            yield f"{subject}: reads {one.envvar}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{subject} {name}")


def _routes():
    api = openapi_description()
    named = defaultdict(set)  # the schemas that requests and answers refer to
    yield from (f"WebSocket {route.path}: is a route" for route in sockets.router.routes)
    yield from (f"refusals: {code} has status {code.status}" for code in Code)
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            subject = f"{method.upper()} {path}"
            if any(tag.endswith("(internal)") for tag in route["tags"]):
                continue
            yield f"{subject}: is a route"
            for one in route.get("parameters", ()):
                yield f"{subject}: takes {one['name']} in the {one['in']}"
                yield from [f"{subject}: needs {one['name']}"] * one["required"]
            for side, body in (("takes", route.get("requestBody", {})), ("gives", route["responses"].get("200", {}))):
                for media, content in body.get("content", {}).items():
                    yield from (
                        f"{subject}: {side} {media} {s}" for s in _shapes(content.get("schema", {}), named[side])
                    )
    for side, names in named.items():
        done = set()
        while left := names - done:
            done.add(name := left.pop())
            schema = api["components"]["schemas"][name]
            for field, inner in schema.get("properties", {"": schema}).items():
                yield from (f"{side} {name}: {field} {shape}" for shape in _shapes(inner, names))
            yield from (f"{side} {name}: needs {field}" for field in schema.get("required", ()) if side == "takes")


def _shapes(schema, named):
    """Each form that a value may have. The schemas that it refers to are added to `named`."""
    if "$ref" in schema:
        named.add(name := schema["$ref"].rpartition("/")[2])
        return [name]
    if "anyOf" in schema:
        return [shape for one in schema["anyOf"] for shape in _shapes(one, named)]
    if "enum" in schema:
        return [json.dumps(value) for value in schema["enum"]]
    inner = schema.get("items") or schema.get("additionalProperties")
    if isinstance(inner, dict):
        return [f"{schema['type']} of {shape}" for shape in _shapes(inner, named)]
    return [schema.get("type", "anything")]
