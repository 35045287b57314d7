"""What puzzles and mistakes share: the position that the page shows, and the profile that keeps the result."""

import asyncio
from collections.abc import Callable

from fastapi import Request, Response

from mythtable.core.game import Game
from mythtable.core.io.json_fields import Data
from mythtable.core.records.snapshots import Snapshots
from mythtable.server.http.cookie import Cookie
from mythtable.server.routes.context import manager_of
from mythtable.server.routes.people.asking import new_profile
from mythtable.server.storage.people.practice import Practice
from mythtable.server.storage.people.profiles import Device
from mythtable.server.tables import views

TAG = "practice (internal)"


def exercise(game: Game, seat: int, snapshots: Snapshots | None = None, playing: bool = True) -> Data:
    """`snapshots` are of the solver's last move. Before their first there is nothing to take back."""
    view = game.view(seat)
    moves = view.moves if playing else ()
    return views.scene(game, snapshots, seat) | {
        "seat": seat,
        "titles": list(game._setup.seat_names),
        "moves": [view._knowledge.explain(move).with_move(move) for move in moves],
        "question": view._knowledge.question() if moves else None,
        "can_undo": playing and snapshots is not None and game.can_undo(seat),
        "log": [event.to_dict() for event in view.history],
    }


def practice_of(request: Request) -> Practice:
    return Practice(manager_of(request).store)


async def remember(request: Request, me: Device | None, note: Callable[[str], None], answer: Response) -> Response:
    """Note something for the browser's profile, which is made if there is none."""
    cookie = Cookie(request)
    await asyncio.to_thread(note, (me or await new_profile(request, cookie)).profile)
    return cookie.set_on(answer)
