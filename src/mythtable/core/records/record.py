"""Opening a record. It is replayed under today's rules, and falls back on its stored position."""

from collections.abc import Iterator
from typing import Any

from mythtable.core import formats
from mythtable.core.errors import BadRecord
from mythtable.core.events import read_event
from mythtable.core.game import Game
from mythtable.core.game_type import GameType
from mythtable.core.io.files import FilePath, name_of, read_json
from mythtable.core.io.json_fields import Field
from mythtable.core.luck import Luck
from mythtable.core.messages import joined, message_of, tr
from mythtable.core.move import Move
from mythtable.core.state import CHANCE
from mythtable.core.words import quote

MOST_STEPS = 1_000_000
_OPENS_ANYWAY = tr(
    "The rules were corrected since, or the file was changed. The game opens at its stored position, with its log."
)


class _Diverged(Exception):
    """Today's rules do not lead where the record went."""


class Record:
    """A checked record. `caveat` says why its moves no longer replay, if they do not."""

    def __init__(self, data: object, games: dict[str, GameType[Any]]) -> None:
        field = Field(data, "record")
        self.rules = formats.open_envelope(field, formats.RECORD, games)
        rules, self.setup, self._latest = formats.read_position(field["position"], games)
        if rules is not self.rules:
            field["position"].refuse(tr("is of another game"))
        players = len(self.setup.seat_names)
        self._start = rules.read_state(self.setup, field["start"])
        self._steps = [_read_step(step, players) for step in field["steps"].items(0, MOST_STEPS)]
        self.events = [read_event(event, players) for event in field["log"].items(0, MOST_STEPS)]
        self._prologue = field["prologue"].number(0, len(self.events))
        self.private = field.get("private")
        self._luck = Luck.read(self.private["luck"]) if self.private else Luck.from_seed(None)
        self.caveat = ""
        try:
            *_, self._game = self._replay()
        except _Diverged as cause:
            self.caveat = joined([message_of(cause), _OPENS_ANYWAY])
            self._game = self._stored_game()

    def game(self) -> Game:
        """The game where the record ends."""
        game = self.last_step()
        game._resolve_chance()
        return game

    def last_step(self) -> Game:
        """The same, but a roll or a draw that comes next is not made."""
        return self._game.copy()

    def moments(self) -> Iterator[Game]:
        """The game at each decision and at the end. It is one object that moves on: copy it to keep it."""
        return iter([self.game()]) if self.caveat else self._replay()

    def _replay(self) -> Iterator[Game]:
        game = Game(self.rules, self._start.copy(), self._luck.copy(), self.events[: self._prologue])
        state = game._state
        for number, (seat, text) in enumerate(self._steps, 1):
            if state.to_move == CHANCE:
                options = [outcome for outcome, _ in state.chance_outcomes()]
            else:
                yield game
                options = game.moves()
            move = next((option for option in options if option.text == text), None)
            if move is None or seat != state.to_move:
                raise _Diverged(
                    tr("Step {number} of this record, {text}, is not legal.", number=number, text=quote(text))
                )
            game._step(move)
        if self.rules.write_state(state) != self.rules.write_state(self._latest):
            raise _Diverged(tr("This record's moves do not lead to its stored position."))
        yield game

    def _stored_game(self) -> Game:
        # The old moves stay, so that saving again loses nothing.
        movers, steps = [seat for seat, _ in self._steps], [Move("", text) for _, text in self._steps]
        game = Game(self.rules, self._latest, self._luck, self.events)
        return game._inherit(self._start, self._prologue, movers, steps)


def _read_step(field: Field, players: int) -> tuple[int, str]:
    seat, text = field.items(2, 2)
    return CHANCE if seat.value is None else seat.seat(players), text.text()


def open_record(path: FilePath, games: dict[str, GameType[Any]]) -> Record:
    data = read_json(path)
    try:
        return Record(data, games)
    except BadRecord as cause:
        raise BadRecord(joined([tr("Cannot open {path}.", path=name_of(path)), message_of(cause)])) from None
