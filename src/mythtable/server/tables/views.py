"""What a viewer is sent. All that comes from a game comes through that viewer's own `View` and events."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, replace
from itertools import accumulate

from mythtable.api import new_game
from mythtable.core.abilities.reference import Chapter, HasReference
from mythtable.core.game import Game
from mythtable.core.io.json_fields import Data
from mythtable.core.language import phrases_in
from mythtable.core.records.replay import Replay
from mythtable.core.records.sent_view import write_view
from mythtable.core.records.snapshots import Snapshots
from mythtable.server.json_text import written_ahead
from mythtable.server.model import clocks, ending, lessons, options
from mythtable.server.model.table import Message, Stage, Table, Viewer, now, time_text
from mythtable.server.tables.live_table import LiveTable


class Showing:
    """A table at one moment, in one language. What all may see is worked out once, from a spectator's knowledge."""

    def __init__(self, live: LiveTable, present: Collection[int], language: str) -> None:
        self._live, table = live, live.table
        own_options = table.rules.seat_options
        self._common = _standing(table, present, seated=False) | {
            "pace": table.pace,
            "auto_start": table.auto_start,
            "trouble": live.trouble,
            "options": {name: value for name, value in table.shown_options.items() if name not in own_options},
            "chosen_seed": table.chosen_seed,
            "from_record": table.from_record,
            "version": table.version,
            "revision": table.revision,
            "moved": time_text(table.moved),
        }
        self._common["seats"] = written_ahead(self._common["seats"], language)
        if table.stage != Stage.WAITING:
            self._memo = live.memo(language)
            public = live.game._rules.knowledge(live.game._state, None)
            self._view, self._aids = public.to_dict(), public.aids(self._memo)

    def table_for(self, viewer: Viewer, since: int | None, brief: bool = False) -> Data:
        live, table, seat = self._live, self._live.table, viewer.seat
        return {
            **self._common,
            "name": _name(table, seated=seat is not None),
            "you": {
                "seat": seat,
                "host": viewer.host,
                "club": None if seat is None else table.club,
                "order": None if seat is None else table.seats[seat].order,
                "can_undo": live.can_undo(seat),
                "missed": 0 if table.stage == Stage.WAITING else live.missed(seat),
                "can_download": table.may_download(viewer),
            },
            **(_NO_GAME if table.stage == Stage.WAITING else self._game_for(seat, since, brief)),
        }

    def _game_for(self, seat: int | None, since: int | None, brief: bool) -> Data:
        live = self._live
        view = live.game.view(seat)
        knowledge = view._knowledge
        kept, events = live.journal.news(seat, since)
        ended = live.table.stage == Stage.OVER  # perhaps early, which the game knows nothing of
        moves = () if ended or (seat is not None and live.table.seats[seat].resigned) else view.moves
        return {
            "over": ended or view.over,
            "view": view._as_data(not brief, self._view),
            "aids": knowledge._aids_beside(self._aids, self._memo),
            "moves": [knowledge.explain(move).with_move(move) for move in moves],
            "question": knowledge.question() if moves else None,
            "lesson": None if ended and not view.over else lessons.pages_for(live.table, live.game, seat),
            "log": {"from": kept, "events": [event.to_dict() for event in events]},
        }


def summary(table: Table, tokens: Sequence[str], present: Collection[int]) -> Data:
    viewers = map(table.recognise, tokens)
    holds = [viewer and ("host" if viewer.seat is None else viewer.seat) for viewer in viewers]
    seated = any(isinstance(held, int) for held in holds)
    return {**_standing(table, present, seated), "updated": time_text(table.updated), "holds": holds}


def message(said: Message) -> Data:
    return {**asdict(said), "time": time_text(said.time)}


def sample_for(live: LiveTable, seat: int) -> Data:
    return {"version": live.table.version, "position": write_view(live.game.view(seat))}


def legend(game: Game) -> Data:
    words = game.view(None)._knowledge.legend()
    phrases = phrases_in([words, game._setup.seat_names])
    return {"legend": words | {"phrases": phrases} if phrases else words}


def reference(game: Game) -> Data:
    return {"chapters": [asdict(chapter) for chapter in HasReference.of(game._rules).reference(game._setup)]}


def reference_before_the_deal(table: Table) -> Data:
    """The chapters of every game that may be dealt. These trials never use the table's own seed."""
    chapters: dict[Chapter, None] = {}
    for given in options.possible(table):
        trial = new_game(table.game, len(table.seats), 0, **given)
        for chapter in HasReference.of(trial._rules).reference(trial._setup):
            plain = tuple(replace(article, picture=()) for article in chapter.articles)  # pictures go by seat
            chapters[replace(chapter, articles=plain)] = None
    return {"chapters": [asdict(chapter) for chapter in chapters]}


def replay_for(replay: Replay, seat: int | None) -> Data:
    seen = list(accumulate((event._seen_by(seat) for event in replay.events), initial=0))
    return {
        "moments": [{"round": at.round, "to_move": at.to_move, "events": seen[at.events]} for at in replay.moments],
        "log": [event.to_dict() for event in replay.events if event._seen_by(seat)],
        "caveat": replay.caveat,
    }


def moment_for(live: LiveTable, moment: int, seat: int | None) -> Data:
    return scene(live.game_at(moment), live.replay().snapshots(moment), seat)


def scene(game: Game, snapshots: Snapshots | None, seat: int | None) -> Data:
    view = game.view(seat)
    return {
        "view": view.to_dict(),
        "aids": view._knowledge.aids() | snapshots_for(snapshots, seat),
        "over": game.over,
        "to_move": game.to_move,
        "winners": game.winners,
        "round": game.round,
        "result": game.result,
    }


def snapshots_for(snapshots: Snapshots | None, seat: int | None) -> Data:
    """The aid with which a page animates a move: what the seat knew after each of its events."""
    seen = snapshots.seen_by(seat) if snapshots else []
    return {"snapshots": seen} if seen else {}


_NO_GAME: Data = {
    "over": False,
    "view": None,
    "aids": {},
    "moves": [],
    "question": None,
    "lesson": None,
    "log": {"from": 0, "events": []},
}


def _name(table: Table, seated: bool) -> str | None:
    return table.name if seated or not table.club else None  # a league's name is its club's own business


def _standing(table: Table, present: Collection[int], seated: bool) -> Data:
    at, awaited = now(), ending.awaited(table, present)
    seats = [
        {
            "player": seat.player,
            "name": seat.name,
            "title": seat.title,
            "open": seat.open,
            "remote_bot": seat.remote_bot,
            "stand_in": seat.stand_in,
            "stand_in_moves": seat.stand_in_moves,
            "faults": seat.faults,
            "wants_to_end": seat.wants_to_end,
            "must_agree": number in awaited,
            "resigned": seat.resigned,
            "time_left": None if (left := clocks.time_left(table, number, at)) is None else round(left, 3),
            "timeouts": seat.timeouts,
            "claimed": seat.claim is not None,
            "retaken": seat.retaken or 0,
            "present": number in present,
            "options": {name: table.shown_options[name][number] for name in table.rules.seat_options},
        }
        for number, seat in enumerate(table.seats)
    ]
    return {
        "id": table.id,
        "game": table.game,
        "name": _name(table, seated),
        "stage": table.stage,
        "hints": table.hints,
        "clock": table.clock and asdict(table.clock),
        "seats": seats,
        "round": table.round,
        "to_move": table.to_move,
        "winners": table.winners,
        "result": table.result,
        "abandoned": table.abandoned,
        "of_club": table.club is not None,
        "rated": table.rated,
        "rematch": table.rematch,
    }
