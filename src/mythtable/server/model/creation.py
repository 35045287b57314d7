"""The ways in which a table comes to be: asked for, as a lesson, played on from a moment, uploaded, or as a rematch."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Final

from mythtable import api
from mythtable.core.abilities.ladder import LADDER
from mythtable.core.abilities.lesson import LEARNER, HasLesson
from mythtable.core.game import Game
from mythtable.core.io.files import decode_json
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import joined, tr
from mythtable.core.records.journal import Pieces
from mythtable.core.records.record import Record
from mythtable.registry import GAMES, rules_of
from mythtable.server import tokens
from mythtable.server.model import clocks, options, record_notes, seating
from mythtable.server.model.table import HUMAN, STAND_IN, Clock, Seat, Stage, Table, now
from mythtable.server.refusals import Malformed

_FIRST_RIVAL: Final = LADDER[0]


@dataclass(frozen=True)
class CreatedTable:
    """A table that is not yet stored, its game if it has one, and the secrets that its maker is handed."""

    table: Table
    pieces: Pieces | None
    handed: Data


@dataclass(frozen=True)
class Settings:
    game: str
    players: Sequence[str]
    names: Sequence[str | None] | None
    seed: int | None
    pace: float
    hints: bool | None  # None allows them unless people play each other
    clock: Clock | None = None
    name: str | None = None
    auto_start: bool = False


def from_options(settings: Settings, given: Data, levels: Collection[str]) -> CreatedTable:
    table, handed = _seated(settings, levels)
    table = options.settle(table, given)
    if any(seat.open for seat in table.seats):
        return CreatedTable(table, None, handed)
    return _started(table, deal(table), handed)


def from_lesson(settings: Settings, levels: Collection[str]) -> CreatedTable:
    """The lesson settles the seats and the options."""
    game = HasLesson.of(rules_of(settings.game)).lesson().begin(Luck.from_seed(settings.seed))
    players = [HUMAN if seat == LEARNER else _FIRST_RIVAL for seat in range(game.players)]
    table, handed = _seated(replace(settings, players=players), levels)
    table = table.with_seat(LEARNER, replace(table.seats[LEARNER], learning=True))
    # As a rematch will deal them: the built-in decks by name, not as they are today.
    return _started(options.settle(table, game.options), game, handed)


def from_moment(settings: Settings, game: Game, levels: Collection[str]) -> CreatedTable:
    table, handed = _seated(settings, levels)
    if (game.name, game.players) != (table.game, len(table.seats)):
        raise Malformed(
            tr(
                "That game is of {title} for {players}, so the new table must be too.",
                title=game._rules.title,
                players=game.players,
            )
        )
    if game.over:
        raise Malformed(tr("The game is over at that moment; choose an earlier one to play on from."))
    table = _like(table, game)
    if any(seat.open for seat in table.seats):
        return CreatedTable(table, Pieces.of(game), handed)
    return _started(table, game, handed)


def from_position(settings: Settings, position: Data, levels: Collection[str]) -> CreatedTable:
    return from_moment(settings, api.from_position(position, settings.seed), levels)


def from_upload(raw: bytes) -> CreatedTable:
    data = decode_json(raw, tr("This file"))
    if isinstance(data, dict):
        data.pop("private", None)
    game = Record(data, GAMES).game()
    record, pieces = Field(data, "record"), Pieces.of(game)
    table, handed = _blank(game.name, record_notes.read_seats(record, game.players))
    pieces = replace(pieces, opening=pieces.opening | {"times": record_notes.read_times(record)})
    return CreatedTable(replace(started(_like(table, game), game), stage=Stage.RECORD), pieces, handed)


def rematch_of(old: Table) -> CreatedTable:
    seats = [_seat_again(seat) for seat in old.seats]
    table = replace(_blank(old.game, seats)[0], host=old.host, options=old.options, pace=old.pace, hints=old.hints)
    table = replace(table, clock=old.clock, name=old.name, host_profile=old.host_profile)
    return _started(table, deal(table), {"id": table.id})


def deal(table: Table) -> Game:
    return api.new_game(table.game, len(table.seats), table.seed, **table.options)


def started(table: Table, game: Game) -> Table:
    """The table as its game begins. From here on the seed lives only in the luck that it gave."""
    seats = tuple(
        replace(seat, title=title, luck=Luck.from_seed(table.seed, f"seat {number}").to_dict())
        for number, (seat, title) in enumerate(zip(table.seats, game._setup.seat_names, strict=True))
    )
    table = in_step(replace(table, seats=seats, seed=None, shown_options=options.without_players(game.options)), game)
    return clocks.start(table, table.moved)


def in_step(table: Table, game: Game) -> Table:
    """The table with how its game stands, so that a summary needs no game."""
    table = table.but(
        stage=Stage.OVER if game.over else Stage.PLAYING,
        round=game.round,
        to_move=game.to_move,
        winners=game.winners,
        result=game.result,
        places=game._rules.places(game._state) if table.rated and game.over else None,
        moved=now(),
    )
    return _won_by_those_who_stayed(table, table.places) if table.places else table


def _won_by_those_who_stayed(table: Table, places: Sequence[int]) -> Table:
    """So that a rated table names the winners that its club does."""
    stayed = {number: places[number] for number, seat in enumerate(table.seats) if not seat.forfeited}
    if all(winner in stayed for winner in table.winners):
        return table
    winners = tuple(number for number, place in stayed.items() if place == min(stayed.values()))
    rule = tr("But in a rated game, a seat that resigned or that a bot finished comes last.")
    return replace(table, winners=winners, result=joined([table.result or "", rule]))


def _seat_again(old: Seat) -> Seat:
    if old.deserted:
        return Seat(STAND_IN)
    seat = Seat(old.player, old.name, token=old.token, profile=old.profile, order=old.order, remote_bot=old.remote_bot)
    # The count goes with the token, or a host who had taken a seat could pass it on unnoticed in the rematch.
    return replace(seat, retaken=old.retaken or None, sat_out=0 if old.last_move else old.sat_out + 1)


def _started(table: Table, game: Game, handed: Data) -> CreatedTable:
    return CreatedTable(started(table, game), Pieces.of(game), handed)


def _blank(game: str, seats: Sequence[Seat]) -> tuple[Table, Data]:
    token, digest = tokens.new_secret()
    table = Table(tokens.new_id(), game, digest, tuple(seats), {}, {}, pace=0.0, updated=now(), moved=now())
    return table, {"id": table.id, "host": token}


def _seated(settings: Settings, levels: Collection[str]) -> tuple[Table, Data]:
    rules = rules_of(settings.game)
    names = [None] * len(settings.players) if settings.names is None else settings.names
    if len(names) != len(settings.players):
        raise Malformed(tr("Give a name or null for each of the {count} seats.", count=len(settings.players)))
    made = [seating.new_seat(player, name, levels) for player, name in zip(settings.players, names, strict=True)]
    table, handed = _blank(rules.name, [seat for seat, _ in made])
    hints = sum(not seat.is_bot for seat in table.seats) < 2 if settings.hints is None else settings.hints
    table = replace(table, pace=settings.pace, hints=hints, seed=settings.seed, chosen_seed=settings.seed is not None)
    table = replace(table, clock=settings.clock, name=settings.name, auto_start=settings.auto_start)
    return table, handed | {"seats": [secret for _, secret in made]}


def _like(table: Table, game: Game) -> Table:
    asked, shown = options.without_players(game._setup.as_options()), options.without_players(game.options)
    return replace(table, options=asked, shown_options=shown, from_record=True)
