"""The bots that `serve --bot` names. Each thinks in a process of its own, where it can hold up no other bot."""

from collections.abc import Collection, Sequence

from mythtable.server import limits
from mythtable.server.work.pools import LOW
from mythtable.user_bots.bot_process import BotProcess
from mythtable.user_bots.entrants import Entrant


def by_name(entrants: Sequence[Entrant], taken: Collection[str]) -> dict[str, BotProcess]:
    """Each under its class's name, with a number if that is in use."""
    workers: dict[str, BotProcess] = {}
    for entrant in {entrant.spec: entrant for entrant in entrants}.values():
        name, number = entrant.name[: limits.NAME], 1
        while name.lower() in (*taken, *map(str.lower, workers)):
            number += 1
            name = f"{entrant.name[: limits.NAME]} {number}"
        workers[name] = BotProcess(entrant, limits.BOT_SECONDS, LOW)
    return workers
