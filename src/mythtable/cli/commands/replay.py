"""`mythtable replay`."""

import contextlib
from typing import Annotated

import typer

from mythtable.cli.game_options import RecordFile, check_seat
from mythtable.cli.screen import ask, at_keyboard, complain, room, show, show_events, show_heading, show_title
from mythtable.core.game import View
from mythtable.core.messages import tr
from mythtable.core.records.record import Record, open_record
from mythtable.core.words import quote
from mythtable.registry import GAMES


def replay(
    file: RecordFile,
    seat: Annotated[
        int | None, typer.Option(help="See it as this seat did, from 0.", show_default="a spectator")
    ] = None,
    whole: Annotated[bool, typer.Option("--all", help="Print the whole log and the last position, unasked.")] = False,
) -> None:
    """Step through a game, turn by turn."""
    record = open_record(file, GAMES)
    game = record.game()
    check_seat(seat, game)
    last = game.view(seat)
    if record.caveat:
        complain(record.caveat)
    if whole or not at_keyboard():
        show_title(game._rules.title)
        show_events(last.history)
        show(last._knowledge.picture(room(), brief=False))
    else:
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            _step_through([*_turns(record, seat), last])
    show(game.result or tr("The game is unfinished, in round {round}.", round=game.round), style="bold")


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
        show_heading(tr("Round {round} of {last}", round=view.round, last=views[-1].round))
        show(view._knowledge.picture(room(), brief=False))
        show_events(view.history[len(views[at - 1].history) if at else 0 :])
        at = _next(views, at)


def _next(views: list[View], at: int) -> int:
    while True:
        # Translators: the letters in brackets are typed, and stay as they are.
        line = ask(tr("Enter for the next turn, (b)ack, a round's number, (e)nd or (q)uit")).lower()
        if line.isdecimal() and len(line) < 9:
            return next((n for n, view in enumerate(views) if view.round >= int(line)), len(views) - 1)
        for word, place in (("next", at + 1), ("back", max(0, at - 1)), ("end", len(views) - 1), ("quit", len(views))):
            if word.startswith(line):
                return place
        show(tr("Type one of those alone, not {typed}.", typed=quote(line)), style="red")
