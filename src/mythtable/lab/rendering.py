"""What `render` draws, for PettingZoo and Gymnasium alike."""

import io
from collections.abc import Callable
from typing import Final

from rich.console import Console

from mythtable.core.errors import BadOption
from mythtable.core.game import Game, View
from mythtable.core.messages import alternatives
from mythtable.core.words import quote

RENDER_MODES: Final = ("ansi", "human")
_ANSI_WIDTH: Final = 100
_LINES: Final = 100  # enough for the tall map


def checked_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise BadOption(f"The option render_mode takes {alternatives(RENDER_MODES)}, not {quote(mode)}.")
    return mode


def rendered(mode: str | None, look: Callable[[], tuple[Game, View]]) -> str | None:
    """The table as a seat sees it: "ansi" returns it, and "human" prints it."""
    if mode is None:
        raise BadOption("To render, give the environment a render_mode: ansi or human.")
    text = io.StringIO()
    console = Console() if mode == "human" else Console(file=text, width=_ANSI_WIDTH, color_system=None)
    game, view = look()
    knowledge = view._knowledge
    console.print(knowledge.picture((console.width, _LINES), brief=False))
    console.print(game.result or knowledge.question(), markup=False, highlight=False, emoji=False)
    return text.getvalue() or None
