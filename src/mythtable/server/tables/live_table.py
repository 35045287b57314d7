"""One table in memory, with its game. Every change is stored before it counts.

Nothing here is safe for two threads: a `Room` calls it, one job at a time.
"""

import pickle
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from mythtable.core.bot import LEVELS, asks_judge
from mythtable.core.errors import IllegalMove
from mythtable.core.game import Game, View
from mythtable.core.game_type import Memo
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.core.records.journal import Journal, Pieces
from mythtable.core.records.record import Record
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from mythtable.server.json_text import written_ahead
from mythtable.server.model import clocks, creation, invitations, lessons, orders, record_notes, seating
from mythtable.server.model.table import Message, Stage, Table, Viewer, now
from mythtable.server.refusals import NO_WEIGHTS, Code, Conflict, Forbidden, Missing
from mythtable.server.storage.group_commit import GroupCommit
from mythtable.server.storage.store import Step, Store, damaged


@dataclass(frozen=True)
class BotTurn:
    """A decision that falls to a bot. `new_events` counts the events that onlookers have just had to take in."""

    version: int
    seat: int
    level: str
    luck: Data
    view: bytes  # pickled while the table stands still, since a view shares its board's caches with the game
    moves: tuple[str, ...]
    new_events: int


class LiveTable:
    def __init__(self, store: Store, table: Table) -> None:
        self.table = table
        self._memos: dict[str, Memo] = {}
        self._store = store
        self._journal: Journal | None = None
        self._replay: Replay | None = None
        self._stuck: tuple[int, str | None] | None = None  # a version, and the bot that could not move at it

    @property
    def trouble(self) -> str | None:
        """Why the bot that is to move cannot."""
        table = self.table
        return NO_WEIGHTS if self._stuck == (table.version, table.seats[table.to_move or 0].bot) else None

    def memo(self, language: str) -> Memo:
        """It keeps text, which gives the garbage collector nothing to do."""
        if language not in self._memos:
            self._memos[language] = Memo(partial(written_ahead, language=language))
        return self._memos[language]

    def mark_stuck(self, turn: BotTurn) -> None:
        self._stuck = turn.version, turn.level

    def refresh(self) -> bool:
        """Catch up with the database, which another process, or a write that seemed to fail, may have changed."""
        before = self.table
        if self._store.revision(before.id) != (before.revision, before.secret_revision):
            self.table, pieces = self._store.whole(before.id, after=before.version)
            journal, self._journal = self._journal, None
            if journal and journal.follow(pieces.entries, pieces.latest):
                self._journal = journal
        if self._journal is None and (self.table.stage != Stage.WAITING or self.table.from_record):
            self.table, pieces = self._store.whole(before.id)
            try:
                self._journal = Journal(pieces, GAMES)
            except Exception as cause:
                raise damaged(before.id, cause) from None
        return self.table.revision != before.revision

    @property
    def loaded(self) -> bool:
        return self._journal is not None

    @property
    def journal(self) -> Journal:
        """It is read with the table, before each job, so that the two always agree."""
        assert self._journal
        return self._journal

    @property
    def game(self) -> Game:
        return self.journal.game

    def save(self, table: Table) -> None:
        """Store a change to the table that leaves its game alone."""
        if table != self.table:
            self.table = self._store.update(self.table, table)

    def save_and_obey(self, table: Table) -> None:
        """Store a table with a new standing order, which answers the open question if it can."""
        if table.stage != Stage.PLAYING:
            return self.save(table)
        with self._changing_game():
            table, movers = orders.obey(table, self.game)
            return self.keep(self._step_by_order(table, movers)) if movers else self.save(table)

    def save_in_secret(self, table: Table) -> None:
        """Store a change that nobody is sent."""
        if table != self.table:
            self.table = self._store.update_in_secret(self.table, table)

    def keep(self, step: Step) -> None:
        with self._changing_game():
            (self.table,) = self._store.advance([step])

    async def keep_by(self, group_commit: GroupCommit, step: Step) -> None:
        with self._changing_game():
            self.table = await group_commit.keep(step)

    def start(self, viewer: Viewer, host_present: bool) -> None:
        table = self.table
        if table.auto_start and table.stage == Stage.PLAYING:
            viewer.must_belong()
            return  # whoever asks may not have heard yet
        table.must_be_run_by(viewer, host_present)
        table.must_be(Stage.WAITING)
        if any(seat.open for seat in table.seats):
            raise Conflict(tr("A seat is still open: wait for your friend, give it to a bot, or remove it."))
        self._begin(table)

    def save_and_start(self, table: Table) -> None:
        """Store a table that somebody has joined. If they were the last, and it starts by itself, it starts."""
        filled = any(seat.open for seat in self.table.seats) and not any(seat.open for seat in table.seats)
        return self._begin(table) if filled and table.auto_start else self.save(table)

    def play(self, viewer: Viewer, version: int, move: str) -> Step:
        seat = self.table.player(viewer)
        self._must_be_at(version)
        if self.game.to_move != seat:
            raise Forbidden(tr("It is not your decision."), Code.OUT_OF_TURN)
        return self._play(self._moved_by(seat), move)

    def missed(self, seat: int | None) -> int:
        """How many events the seat has been shown since its person last moved."""
        return 0 if seat is None else len(self.journal.news(seat, self.table.seats[seat].last_move)[1])

    def can_undo(self, seat: int | None) -> bool:
        """Never once the game is over, since by then its record has shown every secret."""
        table = self.table
        if seat is None or table.stage != Stage.PLAYING or table.seats[seat].stand_in:
            return False
        return self.game.can_undo(seat)

    def undo(self, viewer: Viewer, version: int) -> Step:
        seat = viewer.must_sit()
        self._must_be_at(version)
        if self.game.can_undo() and not self.can_undo(seat):
            raise Forbidden(tr("The last move is not yours to take back."))
        with self._changing_game():
            self.game.undo()
            return self._step(self._moved_by(seat), clocks.after_undo)

    def bot_turn(self) -> BotTurn | None:
        table, seat = self.table, self.table.to_move
        if seat is None or not table.bot_to_move:
            return None
        game, sitter = self.game, table.seats[seat]
        assert sitter.bot
        assert sitter.luck
        # The lesser levels get no history, which they do not read and which would cost more to send with every move.
        level = sitter.bot in LEVELS and not asks_judge(sitter.bot)
        view = View(game._rules, game._state, seat, tuple(game.moves()), []) if level else game.view(seat)
        _, events = self.journal.news(None, max(table.version - 1, 0))
        texts = tuple(move.text for move in view.moves)
        return BotTurn(table.version, seat, sitter.bot, sitter.luck, pickle.dumps(view), texts, len(events))

    def view_for_hint(self, viewer: Viewer) -> bytes:
        seat = self.table.player(viewer)
        self.table.must_be(Stage.PLAYING)
        if not self.table.hints:
            raise Forbidden(tr("This table plays without hints."))
        if self.game.to_move != seat:
            raise Forbidden(tr("It is not your decision."), Code.OUT_OF_TURN)
        return pickle.dumps(self.game.view(seat))

    def play_for_bot(self, turn: BotTurn, move: str, luck: Data, failed: bool) -> None:
        """Play what the bot chose, unless the table has moved on while it thought."""
        table, seat = self.table, self.table.seats[turn.seat]
        if table.stage == Stage.PLAYING and table.version == turn.version and seat.bot == turn.level:
            move = lessons.rehearsed_move(table, self.game) or move
            for_person = seat.stand_in_moves + (not seat.is_bot)
            seat = replace(seat, luck=luck, stand_in_moves=for_person, faults=seat.faults + failed)
            self.keep(self._play(table.with_seat(turn.seat, seat), move))

    def rematch(self, viewer: Viewer, shares: Sequence[Data]) -> str:
        viewer.must_belong()
        self.table.must_be(Stage.OVER)
        if self.table.rematch:
            return self.table.rematch
        new = creation.rematch_of(seating.choose_anew(self.table, viewer, shares))
        # The rematch has the tokens as they are now, so a seat that moved here later would stay behind there.
        seats = tuple(map(invitations.withdrawn, self.table.seats))
        self.table = self._store.update(self.table, replace(self.table, seats=seats, rematch=new.table.id), created=new)
        return new.table.id

    def say(self, viewer: Viewer, text: str) -> Message:
        viewer.must_belong()
        seat = None if viewer.seat is None else self.table.seats[viewer.seat]
        name, profile = (seat.name, seat.profile) if seat else (None, self.table.host_profile)
        return self._store.add_message(self.table.id, Message(0, viewer.seat, name, text, now()), profile)

    def messages(self, after: int = 0) -> list[Message]:
        return self._store.messages(self.table.id, after)

    def record(self, viewer: Viewer) -> Data:
        self.table.must_be(Stage.PLAYING, Stage.OVER, Stage.RECORD)
        if not self.table.may_download(viewer):
            viewer.must_belong()
            raise Forbidden(tr("The record would show other people's secrets, so it must wait until the game is over."))
        return self.game.record() | record_notes.write(self.table, self._store.times(self.table))

    def replay(self) -> Replay:
        self.table.must_be(Stage.OVER, Stage.RECORD)
        if self._replay is None:
            self._replay = Replay(Record(self.game.record(), GAMES))
        return self._replay

    def game_at(self, moment: int, seed: int | None = None) -> Game:
        replay = self.replay()
        if not 0 <= moment < len(replay.moments):
            raise Missing(tr("There is no such moment: this replay's are 0 to {last}.", last=len(replay.moments) - 1))
        return replay.game_at(moment, Luck.from_seed(seed))

    def _begin(self, table: Table) -> None:
        game = self.game if table.from_record else creation.deal(table)
        pieces = None if table.from_record else Pieces.of(game)
        self.table = self._store.update(self.table, creation.started(table, game), opening=pieces)
        if pieces:
            self._journal = Journal(pieces, GAMES)
        self.save_and_obey(self.table)

    def _must_be_at(self, version: int) -> None:
        self.table.must_be(Stage.PLAYING)
        if version != self.table.version:
            sentence = tr(
                "The game has moved on: it is at version {now}, not {given}.", now=self.table.version, given=version
            )
            raise Conflict(sentence, Code.STALE_VERSION)

    def _moved_by(self, seat: int) -> Table:
        """Whoever moves has seen the game anew, so their earlier answers end."""
        moved = self.table.seats[seat].but(last_move=self.table.version + 1, answers=None)
        return self.table.with_seat(seat, moved)

    def _play(self, table: Table, move: str) -> Step:
        with self._changing_game():
            if lesson := lessons.lesson_at(table, self.game):
                lesson.play(self.game, move)
            else:
                self.game.play(move)
            return self._step_by_order(*orders.obey(table, self.game))

    def _step_by_order(self, table: Table, movers: Sequence[int]) -> Step:
        """Orders answer within the version that raised the question. None runs after an undo, to fight it."""
        return self._step(table, partial(clocks.after_move, by_order=movers))

    def _step(self, table: Table, timed: Callable[[Table, Table, datetime], Table] = clocks.after_move) -> Step:
        new = creation.in_step(table, self.game).but(version=table.version + 1)
        return Step.of(self.table, timed(table, new, new.moved), self.journal.next_entry(), self.journal.latest())

    @contextmanager
    def _changing_game(self) -> Iterator[None]:
        """The game is changed in place, since a copy costs more as it grows. If that fails, it is read anew."""
        try:
            yield
        except IllegalMove:
            raise  # nothing has changed
        except BaseException:
            self._journal = None
            raise
