"""Searching, rewriting and merging the frozen trees in which meanings are written."""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cache
from operator import is_
from typing import Any, TypeVar

from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.terms import Condition, Sort

T = TypeVar("T")


@cache
def _defaults(kind: type) -> tuple[tuple[str, Any], ...]:
    return tuple((field.name, field.default) for field in fields(kind)) if is_dataclass(kind) else ()


def said(node: object) -> dict[str, Any]:
    """The fields that are not at their defaults."""
    return {
        name: value
        for name, default in _defaults(type(node))  # type: ignore[arg-type]
        if (value := getattr(node, name)) is not default and (default is MISSING or value != default)
    }


def only(node: object, *allowed: str) -> None:
    """Refuse a phrase that says more than its reader will use, so that no word is ever ignored."""
    if not said(node).keys() <= set(allowed):
        raise Unfit


def _parts(node: object) -> list[tuple[str, Any]]:
    """The fields that may hold more of the tree."""
    return [
        (name, value)
        for name, default in _branches(type(node))  # type: ignore[arg-type]
        if (value := getattr(node, name)) is not default
    ]


@cache
def _branches(kind: type) -> tuple[tuple[str, Any], ...]:
    return tuple((name, default) for name, default in _defaults(kind) if not isinstance(default, str | int))


def found(node: object, kind: type[T]) -> list[T]:
    """Every part of that kind, outermost first."""
    parts, waiting = [], [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, kind):
            parts.append(node)
        waiting += node[::-1] if isinstance(node, tuple) else [part for _, part in reversed(_parts(node))]
    return parts


def rewritten(node: Any, kind: type[T], change: Callable[[T], object]) -> Any:
    """With every part of that kind changed, innermost first."""
    if isinstance(node, tuple):
        parts = tuple(rewritten(part, kind, change) for part in node)
        return node if all(map(is_, parts, node)) else parts
    changes = {name: new for name, old in _parts(node) if (new := rewritten(old, kind, change)) is not old}
    node = replace(node, **changes) if changes else node
    return change(node) if isinstance(node, kind) else node


def substituted(node: T, old: object, new: object) -> T:
    changed: T = rewritten(node, type(old), lambda part: new if part == old else part)
    return changed


def merged(first: T, *others: T | None) -> T:
    """One description with all that several say. They must not disagree."""
    whole: Any = first
    for other in filter(None, others):
        mine, changes = said(whole), said(other)
        for name, value in changes.items():
            if name in mine and mine[name] != value:
                if isinstance(value, Condition):
                    changes[name] = Condition("all", parts=(mine[name], value))
                elif isinstance(value, Sort):
                    changes[name] = merged(mine[name], value)
                else:
                    raise Unfit
        whole = replace(whole, **changes)
    result: T = whole
    return result


def negated(condition: Condition) -> Condition:
    return replace(condition, negated=not condition.negated)
