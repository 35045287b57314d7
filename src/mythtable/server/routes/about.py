"""What a page needs before it has a table: the games and their options, the bots, and how to share."""

from importlib.metadata import version
from typing import Any

import segno
from fastapi import Request, Response

from mythtable.core.game_type import GameType
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.core.options import Option
from mythtable.registry import GAMES
from mythtable.server.http.network import Listening
from mythtable.server.http.route import access
from mythtable.server.model.options import PLAYERS
from mythtable.server.refusals import Unavailable
from mythtable.server.routes import answers, bodies
from mythtable.server.routes.context import manager_of, new_router, reply

VERSION = version("mythtable")

router = new_router("server")


@router.get("/api/server", response_model=answers.ServerInfo, openapi_extra=access("Anybody"))
def describe_server(request: Request) -> Response:
    """See the games with their options, the bots, and how friends can reach this server."""
    listening: Listening = request.app.state.listening
    at_home = request.client is not None and listening.is_this_machine(request.client.host)
    sharing = {
        "shared": listening.shared or listening.public is not None,
        "addresses": listening.addresses() if at_home else [],
        "command": listening.command_to_share if at_home and not listening.public else None,
    }
    offered = manager_of(request).bot_workers.levels_for
    games = [_game(rules) | {"bots": offered(rules.name)} for rules in GAMES.values()]
    return reply({"version": VERSION, "games": games, "bots": dict(manager_of(request).levels), "sharing": sharing})


@router.get("/api/health", response_model=answers.Health, openapi_extra=access("Anybody"))
def check_health(request: Request) -> Response:
    """Check that this process can read its database and hears its live updates. If not, the answer is 503."""
    manager = manager_of(request)
    manager.store.revision("")
    if not manager.peers.in_touch:
        raise Unavailable(tr("The server has lost its database's live updates, and is connecting again."))
    return reply({"status": "ok"})


@router.post("/api/qr", response_model=answers.Qr, openapi_extra=access("Anybody"))
def draw_qr_code(body: bodies.QrText) -> Response:
    """Draw a QR code. The text is sent in a body, since it may hold an invitation."""
    return reply({"rows": ["".join(map(str, row)) for row in segno.make_qr(body.text, error="m").matrix]})


def _game(rules: GameType[Any]) -> Data:
    return {
        "name": rules.name,
        "title": rules.title,
        "summary": rules.summary,
        "guide": rules.guide,
        "players": list(rules.player_counts),
        "short_game": {"meaning": rules.short_game[0], "options": rules.short_game[1]},
        "orders": dict(rules.orders),
        "usual_order": rules.usual_order,
        "options": [_option(one, one.name in rules.seat_options) for one in rules.options if one.name != PLAYERS],
    }


def _option(option: Option, per_seat: bool) -> Data:
    data = {
        "name": option.name,
        "label": option.label,
        "meaning": option.meaning,
        "default": option.choices[0].value if per_seat else option.default,
        "unset": option.unset,
        "per_seat": per_seat,
        "kind": option.kind,
    }
    if option.choices:
        data["choices"] = [{"value": c.value, "label": c.label, "meaning": c.meaning} for c in option.choices]
    if option.bounds:
        data["least"], data["most"] = option.bounds
    return data
