"""`mythtable replay`."""

import contextlib
from pathlib import Path
from typing import Annotated

import typer
from rich.rule import Rule
from rich.text import Text

from mythtable.cli.screen import ask, at_keyboard, complain, room, show, show_events
from mythtable.core.errors import BadOption
from mythtable.core.game import View
from mythtable.core.records.record import Record, open_record
from mythtable.core.words import quote, series
from mythtable.registry import GAMES


def replay(
    file: Annotated[Path, typer.Argument(help="A saved game or a record.", show_default=False)],
    seat: Annotated[
        int | None, typer.Option(help="See it as this seat did, from 0.", show_default="a spectator")
    ] = None,
    whole: Annotated[bool, typer.Option("--all", help="Print the whole log and the last position, unasked.")] = False,
) -> None:
    """Step through a game, turn by turn."""
    record = open_record(file, GAMES)
    game = record.game()
    if seat is not None and seat not in range(game.players):
        raise BadOption(f"A seat is {series(range(game.players), 'or')}, not {quote(seat)}.")
    last = game.view(seat)
    if record.caveat:
        complain(record.caveat)
    if whole or not at_keyboard():
        show(Rule(Text(game._rules.title, "bold")))
        show_events(last.history)
        show(last._knowledge.picture(room(), brief=False))
    else:
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            _step_through([*_turns(record, seat), last])
    show(Text(game.result or f"The game is unfinished, in round {game.round}.", "bold"))


def _turns(record: Record, seat: int | None) -> list[View]:
    """The view whenever the decision passes to another player."""
    views: list[View] = []
    for game in record.moments():
        if not game.over and (not views or (views[-1].to_move, views[-1].round) != (game.to_move, game.round)):
            views.append(game.view(seat))
    return views


def _step_through(views: list[View]) -> None:
    at = 0
    while at < len(views):
        view = views[at]
        show(Rule(Text(f"Round {view.round} of {views[-1].round}"), style="dim"))
        show(view._knowledge.picture(room(), brief=False))
        show_events(view.history[len(views[at - 1].history) if at else 0 :])
        at = _next(views, at)


def _next(views: list[View], at: int) -> int:
    while True:
        line = ask("Enter for the next turn, (b)ack, a round's number, (e)nd or (q)uit> ").lower()
        if line.isdecimal() and len(line) < 9:
            return next((n for n, view in enumerate(views) if view.round >= int(line)), len(views) - 1)
        for word, place in (("next", at + 1), ("back", max(0, at - 1)), ("end", len(views) - 1), ("quit", len(views))):
            if word.startswith(line):
                return place
        show(f"Type one of those alone, not {quote(line)}.", style="red")
