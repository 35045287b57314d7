"""Every public name, from its signature and docstring. A class offers the members that have one."""

import inspect
import re
from importlib import import_module
from textwrap import dedent

import griffe

from mythtable.core.errors import Mistake
from mythtable.lab.openspiel.game import SpielGame
from mythtable.lab.openspiel.state import SpielState
from tests.manual.pages import ROOT
from tests.releases.surface import CONSTRUCTED, OFFERED

# Each public module, with the classes that it hands out without exporting them.
MODULES = {
    "mythtable": [Mistake],
    "mythtable.lab.gymnasium": [],
    "mythtable.lab.pettingzoo": [],
    "mythtable.lab.openspiel": [SpielGame, SpielState],
}
_SESSION = re.compile(r"^( *)>>> .*(?:\n\1\S.*|\n\1 +\S.*)*", re.MULTILINE)


def page():
    yield "# Python reference"
    yield "This page lists every public name. [Using Mythtable from Python](python.md) shows how they fit together."
    yield "The examples assume `import mythtable`."
    # Griffe reads the source, since Python keeps no docstring of an attribute.
    package = griffe.load("mythtable", search_paths=[ROOT / "src"], allow_inspection=False)
    told = set()  # two modules export `Encoder`
    for name, handed_out in MODULES.items():
        module = import_module(name)
        yield f"## {name}"
        for thing in [*sorted((getattr(module, one) for one in module.__all__), key=_order), *handed_out]:
            if thing in told:
                continue
            told.add(thing)
            source = package[f"{thing.__module__}.{thing.__name__}".removeprefix("mythtable.")]
            yield f"### {source.name}"
            yield from _class(source, thing) if source.is_class else _entry(source)


def _order(thing):
    """Functions, then classes, then errors."""
    return inspect.isclass(thing), inspect.isclass(thing) and issubclass(thing, Exception), thing.__name__


def _class(source, kind):
    if kind in CONSTRUCTED:
        yield f"**`{source.name}{_parameters(source)}`**"
    yield _docstring(source)
    for name, member in source.members.items():
        if member.docstring and not name.startswith("_") and name in OFFERED.get(source.name, source.members):
            yield from _entry(member, f"{source.name}.")


def _entry(source, owner=""):
    kind = source.returns if source.is_function else source.annotation
    parameters = _parameters(source) if source.is_function else ""
    yield f"**`{owner}{source.name}{parameters}`**" + (f" → `{kind}`" if kind and str(kind) != "None" else "")
    yield _docstring(source)


def _parameters(source):
    kinds = griffe.ParameterKind
    words = []
    for one in source.parameters:
        if one.kind == kinds.keyword_only and "*" not in words:
            words.append("*")
        if one.kind == kinds.var_keyword:
            words.append(f"**{one.name}")
        elif one.name != "self":
            words.append(one.name if one.default is None else f"{one.name}={one.default}")
    return f"({', '.join(words)})"


def _docstring(source):
    assert source.docstring, f"{source.path} is public, so it needs a docstring."
    return _SESSION.sub(lambda session: f"```pycon\n{dedent(session[0])}\n```", source.docstring.value)
