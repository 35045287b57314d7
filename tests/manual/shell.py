"""Following the manual's commands. Each is run; or, where no test can run it, checked as far as it can be."""

import argparse
import ast
import re
import shlex
import subprocess
import tomllib
from importlib.util import find_spec

import typer

from mythtable.cli import app
from tests.cli.command import COMMAND, PATIENCE, environment, run
from tests.manual.pages import ROOT

MYTHTABLE = typer.main.get_group(app)

# What the manual leaves to its reader.
BLANKS = {"GAME": "gods", "BOTS": "novice,random,random", "FILE": "file", "LEVEL": "2", "N": "1", "S": "1"}
# Added once the command has been parsed as it stands, since the last of two flags wins.
OVERRIDES = {
    "arena": "--games 2 --jobs 1",
    "deck balance": "--games 1 --players 3 --bot novice --jobs 1",
    "review": "--effort 0.01 --jobs 1",
    "train": "--scale 0.0001 --jobs 1",
    "serve": "--host 127.0.0.1 --port 0",
    "database restore": "--database sqlite:///restored.db",
}
# Commands that are only parsed, by what they hold.
PARSED = {
    "--cluster": "It needs a Dask cluster; .ci/cluster starts one.",
    "join LINK": "It needs an invitation; tests/remote plays by one.",
    "postgresql:": "It needs PostgreSQL; .ci/postgres starts it.",
    "deck tune": "It plays thousands of games; tests/balance runs it on made-up ones.",
    "train delphi": "The least of it takes several seconds; tests/delphi/bots trains in this way.",
    "puzzles mine": "It plays and judges whole games; tests/practice mines made-up ones.",
}
# Commands that are not run, by how they begin.
LEFT_OUT = {
    "./run test": "It is what runs this.",
    "pip": "It needs a package index; .ci/installed installs. The extras that it names are checked.",
    "dask": "It is Dask's own; .ci/cluster starts a scheduler and workers.",
    "createdb": "It is PostgreSQL's own.",
}


def commands(group=MYTHTABLE, name="mythtable"):
    yield name, group
    for word, command in getattr(group, "commands", {}).items():
        yield from commands(command, f"{name} {word}")


def follow(line, folder):
    words = [BLANKS.get(word, word) for word in shlex.split(line, comments=True) if word != "&"]
    match words:
        case ["./run", "bench", name, *rest]:  # minutes each
            parser_of(ROOT / "benchmarks" / f"{name}.py").parse_args(rest)
        case _ if any(f"{shlex.join(words)} ".startswith(f"{start} ") for start in LEFT_OUT):
            project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
            for extras in re.findall(r"\[([^]]+)]", " ".join(words)):
                assert set(extras.split(",")) <= project["optional-dependencies"].keys()
        case ["mythtable", "--with", script, *rest]:
            _mythtable(rest, folder, ["--with", str(ROOT / script)])
        case ["mythtable" | "./run", *rest]:
            _mythtable(rest, folder)
        case ["python", "-m", module, *_]:  # these rewrite stored files, or check the source
            assert find_spec(module)
        case ["python", script, *rest]:  # the example needs PyTorch, and minutes
            parser_of(ROOT / script).parse_args(rest)
        case [script, *rest] if script.startswith(".ci/"):  # CI runs each
            assert (ROOT / script).is_file()
            if rest:
                follow(shlex.join(rest), folder)
        case _:
            raise AssertionError("No test follows this command. Teach it to `follow`, or give a reason in LEFT_OUT.")


def _mythtable(words, folder, before=()):
    command, rest = MYTHTABLE, words
    while rest and rest[0] in getattr(command, "commands", ()):
        command, rest = command.commands[rest[0]], rest[1:]
    name = " ".join(words[: len(words) - len(rest)])
    if name and rest in ([], ["--json"]):  # a command's name in a sentence
        assert set(rest) <= {flag for parameter in command.params for flag in parameter.opts}
        return
    command.make_context(name, list(rest))
    if any(mark in " ".join(words) for mark in PARSED):
        return
    words = [*before, *words, *OVERRIDES.get(name, "").split()]
    settings = {"MYTHTABLE_DATABASE": "sqlite:///tables.db", "MYTHTABLE_PORT": "0", "MYTHTABLE_NO_BROWSER": "1"}
    if name == "serve" or not words:
        _serve(words, folder, settings)
    else:
        done = run(folder, *words, **settings)
        assert (done.returncode, "forfeit" in done.stderr) == (0, False), done.stderr


def _serve(words, folder, settings):
    with subprocess.Popen(
        [*COMMAND, *words], cwd=folder, env=environment(**settings), stdout=subprocess.PIPE
    ) as server:
        try:
            assert b"is ready at" in server.stdout.readline()
        finally:
            server.terminate()
        assert server.wait(PATIENCE) == 0


def parser_of(script):
    """A script's arguments, read from its source: to import a benchmark can need an extra, or start a build."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    for call in ast.walk(ast.parse(script.read_text(encoding="utf-8"))):
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "add_argument":
            given = {keyword.arg: keyword.value for keyword in call.keywords}
            settings = {name: given[name].value for name in ("action", "nargs", "required") if name in given}
            if isinstance(given.get("choices"), ast.List | ast.Tuple):
                settings["choices"] = ast.literal_eval(given["choices"])
            if kind := {"int": int, "float": float}.get(getattr(given.get("type"), "id", "")):
                settings["type"] = kind
            parser.add_argument(*map(ast.literal_eval, call.args), **settings)
    return parser
