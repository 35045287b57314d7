"""How --help shows what a flag takes."""

from typing import Any

from typer.core import TyperArgument, TyperOption


def hide_python_types() -> None:
    """Typer prints `<bool>` after a switch and `<str>` after a file, and has no setting against it."""
    for kind in (TyperArgument, TyperOption):
        setattr(kind, "display_type_rich", _value_name)  # noqa: B010 (mypy refuses to assign a method)


def _value_name(parameter: Any, **_: object) -> str | None:
    if isinstance(parameter, TyperArgument) or parameter.is_flag:
        return None
    name: str = parameter.metavar or parameter.opts[0].lstrip("-").upper()
    return name
