"""A study as it is stored, and the ways in which one comes to be."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from mythtable.coach.study import moments, tree
from mythtable.core import formats
from mythtable.core.io.files import decode_json
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from mythtable.server.model.record_notes import read_name
from mythtable.server.refusals import Malformed, Missing


@dataclass(frozen=True)
class Contents:
    """All that a copy or a file has."""

    game: str
    name: str | None
    seat: int | None  # the one whose knowledge is real, if the other secrets are made up
    position: Data  # at the start; it never changes
    nodes: list[Data]

    def start(self) -> moments.Moment:
        return start_of(self.position, self.seat)


@dataclass(frozen=True)
class Study(Contents):
    id: str
    owner: str  # a profile; never shown
    origin: str | None  # the table that it was made from
    version: int
    changed: datetime


def start_of(position: Data, seat: int | None) -> moments.Moment:
    rules, setup, state = formats.read_position(Field(position, "position"), GAMES)
    check_seat(seat, len(setup.seat_names))
    return moments.start(rules, state, seat)


def check_seat(seat: object, players: int) -> None:
    if isinstance(seat, int) and seat >= players:
        raise Malformed(tr("There is no such seat: this study's are 0 to {last}.", last=players - 1))


def from_position(position: Data, seat: int | None, name: str | None, steps: Sequence[str] = ()) -> Contents:
    start = start_of(position, seat)
    start.follow(steps)
    rules = start.premise.rules
    nodes, _ = tree.with_line(tree.bare(), steps)
    return Contents(rules.name, name, seat, formats.write_position(rules, start.state), nodes)


def from_replay(replay: Replay, moment: int, name: str | None) -> tuple[Contents, list[str]]:
    """The game is the main line, or its part round the moment if it is very long. Also the steps to that moment."""
    if moment >= len(replay.moments):
        raise Missing(tr("There is no such moment: this replay's are 0 to {last}.", last=len(replay.moments) - 1))
    reach, at = tree.MOST_NODES // 4, replay.moments[moment].steps
    near = [number for number, one in enumerate(replay.moments) if abs(one.steps - at) <= reach]
    first, last = (replay.game_at(number, Luck.from_seed(None)) for number in (near[0], near[-1]))
    steps = [move.text for move in last._steps[len(first._steps) :]]
    nodes, _ = tree.with_line(tree.bare(), steps)
    return Contents(first.name, name, None, first.position(), nodes), steps[: at - len(first._steps)]


def from_file(raw: bytes) -> Contents:
    """A study, or a position to start one from."""
    data = decode_json(raw, tr("This file"))
    if isinstance(data, dict) and data.get("format") == formats.POSITION:
        return from_position(data, None, None)
    field = Field(data, "study")
    rules, seat, name = formats.open_envelope(field, formats.STUDY, GAMES), field.get("seat"), field.get("name")
    title = read_name(name) if name else None
    bare = from_position(field["position"].mapping(), seat.number() if seat else None, title)
    if bare.game != rules.name:
        field["position"].refuse("is of another game")
    return Contents(bare.game, bare.name, bare.seat, bare.position, tree.read_nodes(field["nodes"]))


def as_file(study: Contents) -> Data:
    parts = {"name": study.name, "seat": study.seat, "position": study.position, "nodes": study.nodes}
    return formats.envelope(formats.STUDY, GAMES[study.game]) | parts
