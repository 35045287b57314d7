"""Keeping the bots moving: one task for each table at which a bot is to move."""

import asyncio
import logging
from concurrent.futures import BrokenExecutor
from contextlib import nullcontext, suppress

from mythtable.core.bot import asks_judge
from mythtable.core.errors import BadWeights
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.server import limits
from mythtable.server.model.table import Table, now
from mythtable.server.refusals import Conflict
from mythtable.server.tables.live_table import BotTurn, LiveTable
from mythtable.server.tables.peers import Peers
from mythtable.server.tables.room import Room
from mythtable.server.work.bot_workers import BotWorkers
from mythtable.user_bots.checked_bot import BotFault

log = logging.getLogger(__name__)

_FIRST_RETRY, _LAST_RETRY = 0.25, 30.0  # seconds
_POLL_SECONDS = 0.2  # how often a waiting bot looks whether the pace has changed
_WORKERS_LOST = 5  # after which the decision itself is taken to be what kills them
_SUBSTITUTES = ("adept", "novice")  # for a bot that fails; chance comes last
_CLAIM_SECONDS = 120  # after which a decision is taken from a process that claims it, but may be frozen


def pause(pace: float, new_events: int) -> float:
    """The seconds before a bot's move: up to twice the pace when much has just happened."""
    return pace * min(2.0, 1 + max(0, new_events - 2) / 6)


class Bots:
    def __init__(self, bot_workers: BotWorkers, peers: Peers) -> None:
        self._bot_workers, self._peers = bot_workers, peers
        self._tasks: dict[Room, asyncio.Task[None]] = {}
        self._among_bots = asyncio.Lock()
        self._closed = False

    def at_work(self, room: Room) -> bool:
        return room in self._tasks

    def wake(self, room: Room) -> None:
        if self._can_move(room) and room not in self._tasks and not self._closed:
            self._tasks[room] = asyncio.create_task(self._keep_playing(room))

    async def close(self) -> None:
        self._closed = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.to_thread(self._bot_workers.close)

    def could_move(self, table: Table, watched: bool) -> bool:
        if table.round > limits.UNWATCHED_ROUNDS and all(seat.bot for seat in table.seats) and not watched:
            return False
        # A bot that is no longer offered cannot, and its table waits for the host to seat another.
        return table.bot_to_move and table.seats[table.to_move or 0].bot in self._bot_workers.levels_for(table.game)

    def _can_move(self, room: Room) -> bool:
        return not room.gone and self.could_move(room.live.table, room.watched)

    async def _keep_playing(self, room: Room) -> None:
        """If another process has the table, this one is woken again by its next move, or by the manager's sweep."""
        table = room.live.table
        try:
            if await self._peers.claim(table.id):
                await self._play_on(room)
                await self._peers.release(table.id)
            elif (now() - table.moved).total_seconds() > _CLAIM_SECONDS:
                await self._play_on(room)
            else:
                return
        finally:
            del self._tasks[room]
        self.wake(room)  # a person may have moved during the release

    async def _play_on(self, room: Room) -> None:
        retry = _FIRST_RETRY
        while self._can_move(room):
            try:
                await self._play_once(room)
                retry = _FIRST_RETRY
            except Conflict:
                continue  # another process made the move
            except Exception as cause:
                log.warning("A bot at table %s could not move, and waits %g s: %r", room.live.table.id, retry, cause)
                await asyncio.sleep(retry)
                retry = min(2 * retry, _LAST_RETRY)

    async def _play_once(self, room: Room) -> None:
        clock = asyncio.get_running_loop().time
        began = clock()
        turn = await room.run(LiveTable.bot_turn)
        if turn is None or turn.level not in self._bot_workers.levels:
            return
        try:
            move, luck, failed = await self._think(turn, room.live.table)
        except BadWeights as cause:
            log.error("%s", cause)
            await room.run(lambda live: live.mark_stuck(turn))
            await self._wait_out_trouble(room)
            return
        while (left := began + pause(room.live.table.pace, turn.new_events) - clock()) > 0:
            if room.live.table.version != turn.version:
                return
            await asyncio.sleep(min(left, _POLL_SECONDS))
        await room.run(lambda live: live.play_for_bot(turn, move, luck, failed))

    async def _wait_out_trouble(self, room: Room) -> None:
        """Until the weights may have been mended, or the host has seated another bot."""
        for _ in range(int(_LAST_RETRY / _POLL_SECONDS)):
            if room.live.trouble:
                await asyncio.sleep(_POLL_SECONDS)

    async def _think(self, turn: BotTurn, table: Table) -> tuple[str, Data, bool]:
        """The move, the bot's luck afterwards, and whether the bot failed."""
        user_bot = self._bot_workers.user_bots.get(turn.level)
        try:
            if user_bot:
                seed = Luck.read(Field(turn.luck, "luck")).seed()
                move = user_bot.choose((table.id, turn.seat), seed, turn.view)
                return await asyncio.wrap_future(move), turn.luck, False
            # However many tables of bots there are, a table of people waits for at most one of their masters.
            gives_way = asks_judge(turn.level) and all(seat.bot for seat in table.seats)
            async with self._among_bots if gives_way else nullcontext():
                return *await self._ask_a_level(turn), False
        except (OSError, BadWeights):
            raise
        except BotFault as fault:
            where = f"table {table.id} of {table.game}, seat {turn.seat}, round {table.round}"
            again = "To repeat it, play on from that round of the table's replay"
            news = f"The bot {turn.level} {fault} at {where}, so another moves for it. {again}.\n{fault.trace}"
            log.warning("%s", news.strip())
        except Exception:
            log.exception("The bot %s failed, so another moves for it.", turn.level)
        # It would fail again on the same view, and the people at the table would wait for ever.
        return await self._ask_another(turn), turn.luck, True

    async def _ask_another(self, turn: BotTurn) -> str:
        for level in _SUBSTITUTES:
            if level != turn.level:
                with suppress(Exception):
                    return (await self._bot_workers.choose(level, turn.luck, turn.view))[0]
        return Luck.from_seed(None).pick(turn.moves)

    async def _ask_a_level(self, turn: BotTurn) -> tuple[str, Data]:
        for lost in range(_WORKERS_LOST):
            try:
                return await self._bot_workers.choose(turn.level, turn.luck, turn.view)
            except BrokenExecutor:
                log.warning("A bot's worker has died, and is replaced.")
                await asyncio.sleep(_FIRST_RETRY * 2**lost)
        raise BotFault(f"lost its worker {_WORKERS_LOST} times")
