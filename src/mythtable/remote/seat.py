"""Playing one seat of one game."""

import pickle
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b

from mythtable.core.errors import BadDeck, BadOption, BadRecord, Error
from mythtable.core.events import Event, read_event
from mythtable.core.game import View
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.messages import joined, tr
from mythtable.core.records.sent_view import read_view
from mythtable.core.words import printable
from mythtable.registry import GAMES
from mythtable.remote.connection import Connection, Refused, Tell
from mythtable.user_bots.bot_process import BotProcess
from mythtable.user_bots.checked_bot import BotFault

_OVERTAKEN = ("stale_version", "out_of_turn", "wrong_stage", "conflict", "forbidden")  # the socket will tell by what


class Forfeited(Error):
    """The bot failed, and its seat has resigned."""


@dataclass
class Seat:
    connection: Connection
    table: str
    token: str
    bot: BotProcess
    tell: Tell
    _history: list[Event] = field(default_factory=list)
    _chosen: tuple[int, str] | None = None  # a version and the move for it, so that the bot is asked only once
    _stage: str = ""

    @property
    def seed(self) -> int:
        """It follows from the token, or a rival who has the bot's code could work out its luck."""
        return int.from_bytes(blake2b(f"{self.table} {self.token}".encode(), digest_size=6).digest())

    def play(self) -> Data:
        """To the end of the game. Returns the table as it then is."""
        table = self.connection.patiently(self._follow)
        self.bot.leave((self.table, table["you"]["seat"]))
        return table

    def _follow(self) -> Data:
        with self.connection.watch(self.table, self.token) as tables:
            while True:
                table = next(tables)
                seats, log = table["seats"], table["log"]
                self._history[log["from"] :] = [read_event(Field(one, "event"), len(seats)) for one in log["events"]]
                self._announce(table)
                if table["over"] or seats[table["you"]["seat"]]["resigned"]:
                    return table
                try:
                    self._act(table)
                except Refused as refusal:
                    if refusal.code not in _OVERTAKEN:
                        raise

    def _act(self, table: Data) -> None:
        number = table["you"]["seat"]
        own = table["seats"][number]
        if own["stand_in"]:  # its time ran out, as when it was not running
            self._call("PATCH", f"/seats/{number}", {"stand_in": None})
        elif not (table["rated"] or own["wants_to_end"]) and any(seat["wants_to_end"] for seat in table["seats"]):
            self._call("POST", "/end", {"agree": True})  # a bot should keep nobody at a friendly game
        elif table["moves"] and (move := self._choose(table)):
            self._call("POST", "/moves?brief=true", {"version": table["version"], "move": move})

    def _choose(self, table: Data) -> str | None:
        """None if the game has moved on."""
        version, number = table["version"], table["you"]["seat"]
        if not self._chosen or self._chosen[0] != version:
            sample = self._call("GET", "/sample")
            if sample["version"] != version:
                return None
            view = pickle.dumps(self._view(table, sample))
            try:
                self._chosen = version, self.bot.choose((self.table, number), self.seed, view).result()
            except BotFault as fault:
                raise self._resign(table, fault) from None
        return self._chosen[1]

    def _view(self, table: Data, sample: Data) -> View:
        advice = tr("The server plays by other rules than this Mythtable. Install the version that it has.")
        try:
            view = read_view(Field(sample["position"], "position"), table["you"]["seat"], self._history, GAMES)
        except (BadRecord, BadDeck, BadOption) as cause:
            raise Error(joined([advice, str(cause)])) from None
        if [move.text for move in view.moves] != [move["text"] for move in table["moves"]]:
            raise Error(advice)
        return view

    def _resign(self, table: Data, fault: BotFault) -> Forfeited:
        with suppress(Refused):  # the game has ended meanwhile
            self.connection.patiently(lambda: self._call("POST", "/resign"))
        who = f"The bot {self.bot.entrant.spec} resigns at {self._page}"
        headline = f"{who}: in seat {table['you']['seat']}, round {table['round']}, it {fault}."
        return Forfeited(f"{headline}\n{fault.trace}".strip())

    def _announce(self, table: Data) -> None:
        number = table["you"]["seat"]
        stage = "resigned" if table["seats"][number]["resigned"] and not table["over"] else table["stage"]
        if stage == self._stage:
            return
        self._stage, page = stage, self._page
        if stage == "waiting":
            self.tell(tr("The bot has seat {seat} at {page}, and waits for the game to start.", seat=number, page=page))
        elif stage == "playing":
            self.tell(tr("The bot is playing seat {seat} at {page}.", seat=number, page=page))
        elif stage == "resigned":
            self.tell(tr("The bot has resigned at {page}.", page=page))
        else:
            won = number in table["winners"]
            end = tr("The bot has won at {page}.", page=page) if won else tr("The game is over at {page}.", page=page)
            self.tell(joined([end, printable(table["result"] or "")]))

    @property
    def _page(self) -> str:
        return printable(f"{self.connection.address}/t/{self.table}")

    def _call(self, method: str, path: str, body: Data | None = None) -> Data:
        answer: Data = self.connection.call(method, f"tables/{self.table}{path}", body, self.token)
        return answer
