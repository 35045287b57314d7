"""Finding and changing the terms that a statement mentions, however deep."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, Final, TypeVar

from mythtable.gods.cards.terms import ANY_CARD, EVERYONE, YOU, Condition, Count, Which, Who

T = TypeVar("T")
Test = Callable[[Any], bool]

BY_FAITH: Final = ("highest", "lowest")


@cache
def _fields(kind: Any) -> tuple[str, ...]:
    """Those that can hold a term."""
    plain = (str, int, bool)
    return tuple(one.name for one in fields(kind) if not isinstance(one.default, plain)) if is_dataclass(kind) else ()


def _children(node: Any) -> list[Any]:
    found = node if isinstance(node, tuple | list) else [getattr(node, name) for name in _fields(node.__class__)]
    return [one for one in found if one is not None and one is not ANY_CARD]


def terms(node: object, until: Test | None = None) -> Iterator[Any]:
    """The node and all that is in it, but not what is inside those for which `until` holds."""
    waiting = [node]
    while waiting:
        one = waiting.pop()
        yield one
        if one is not YOU and one is not EVERYONE and not (until and until(one)):
            waiting += reversed(_children(one))


def rewritten(node: T, old: object, new: object) -> T:
    """With `new` wherever the very object `old` stands."""
    made: Any = node
    if node is old:
        made = new
    elif isinstance(node, tuple):
        made = tuple(rewritten(one, old, new) for one in node)
    elif names := _fields(made.__class__):
        made = replace(made, **{name: rewritten(getattr(node, name), old, new) for name in names})
    return made  # type: ignore[no-any-return]


def picks(node: object) -> bool:
    """Whether it is a player or a card that somebody, or chance, has to pick."""
    return isinstance(node, Who | Which) and node.kind in ("chosen", "random")


def says_them(node: object) -> bool:
    """Whether it means the player on whom an effect falls. Inside a `Who`, "them" is the one being tested."""
    return any(isinstance(one, Who) and one.kind == "them" for one in terms(node, lambda one: isinstance(one, Who)))


def reading_faith(node: object) -> str:
    """The word by which it reads Faith, if it does."""
    for one in terms(node):
        if isinstance(one, Condition) and one.kind in ("lead", "trail", "level"):
            return one.kind
        if isinstance(one, Count) and one.kind in ("faith", "gift"):
            return "Faith"
        if isinstance(one, Who | Which) and one.extreme in BY_FAITH:
            return one.extreme
    return ""
