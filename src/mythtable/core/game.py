"""A game in play, and a seat's view of it. They share a module because each makes the other."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from mythtable.core import formats
from mythtable.core.errors import BadOption, BadRecord, IllegalMove
from mythtable.core.events import Event, Log
from mythtable.core.game_type import GameType, Setup
from mythtable.core.in_play.course import Course
from mythtable.core.in_play.live_state import LiveState
from mythtable.core.in_play.pickling import Packed, pack, unpack
from mythtable.core.io.files import FilePath, contents, name_of, write_json
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import alternatives, tr
from mythtable.core.move import Move, as_typed, find_typed
from mythtable.core.state import CHANCE, State
from mythtable.core.words import nearest, quote

_LONGEST_MOVE = 400


class Game:
    """A game in play. It checks each move, rolls and draws from its own seed, and keeps the log.

    Make one with `new_game`, `load` or `from_position`. Seats count from 0. A game can be pickled for another process
    of the same release; to keep it longer, `save` it. At the end of a notebook cell it draws itself, secrets and all.

    >>> game = mythtable.new_game("gods", seed=1, first=0)
    >>> bot = mythtable.new_bot("novice", seed=1)
    >>> while not game.over:
    ...     game.play(bot.choose(game.view(game.to_move)))
    >>> len(game.winners), game.to_move
    (1, None)
    """

    def __init__(
        self, rules: GameType[Any], state: State, luck: Luck, events: Sequence[Event] = (), count: int | None = None
    ) -> None:
        self._rules = rules
        self._setup: Setup = rules.setup_of(state)
        self._log = Log(partial(rules.narrate, self._setup), events, count)
        self._start = state.copy()
        self._prologue = len(self._log)
        self._course = Course(state, self._start, luck, self._log.notes, self._prologue)

    @property
    def name(self) -> str:
        """The name that `new_game` takes, such as `"delphi"`."""
        return self._rules.name

    @property
    def players(self) -> int:
        """How many seats there are."""
        return len(self._setup.seat_names)

    @property
    def options(self) -> Data:
        """The value of every option, with the defaults filled in."""
        return deepcopy(self._setup.options)

    @property
    def to_move(self) -> int | None:
        """The seat that decides now, or None when the game is over."""
        seat = self._course.state.to_move
        return seat if seat >= 0 else None

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._course.is_over()

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won. It is empty until the end, and if a round limit leaves no winner."""
        return self._state.winners

    @property
    def round(self) -> int:
        """The number of the round, from 1."""
        return self._state.round

    @property
    def result(self) -> str | None:
        """How the game ended, in a sentence, or None until it has."""
        return self._rules.result(self._state) if self.over else None

    @property
    def state(self) -> LiveState:
        """The true `State`, which follows the game. It can be read, but its `apply` raises `IllegalMove`.

        A search applies its moves to a copy, which leaves the game as it was.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> state = game.state.copy()
        >>> state.apply(state.moves()[0])
        >>> state.to_move, game.to_move
        (1, 0)
        """
        return LiveState(self._course)

    def moves(self) -> list[Move]:
        """List the legal moves, in a fixed order. There are none once the game is over.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> game.moves()
        [<Move keep>, <Move mulligan>]
        """
        return self._course.moves()

    def view(self, seat: int | None) -> View:
        """Return what a seat may know now. The seat None is a spectator.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> game.view(0).moves, game.view(1).moves
        ((<Move keep>, <Move mulligan>), ())
        """
        if seat is not None:
            if isinstance(seat, bool) or not hasattr(seat, "__index__") or not 0 <= seat < self.players:
                seats = alternatives(range(self.players))
                raise BadOption(f"A seat is {seats} (or None for a spectator), not {quote(seat)}.")
            seat = int(seat)
        state = self._course.state
        moves = tuple(self.moves()) if seat == state.to_move else ()
        return View(self._rules, state, seat, moves, self._log.seen_by(seat))

    def play(self, move: Move | str) -> None:
        """Play a move, or its text, and then roll and draw up to the next decision.

        Letter case, accents and spacing do not matter in a text. A move that is not legal raises `IllegalMove`.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> game.play("keep")
        >>> game.to_move
        1
        """
        if not self._course.play(move):
            self._course.play(self._find(move))

    def can_undo(self, seat: int | None = None) -> bool:
        """Tell whether the last move can be taken back and, if a seat is given, whether it was that seat's.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> game.play("keep")
        >>> game.can_undo(), game.can_undo(seat=1)
        (True, False)
        """
        marks = self._course.undo_marks
        if not marks or seat not in (None, self._movers[-1]):
            return False
        since = self._log.events()[marks[-1] :]
        return not any(event.kind in self._rules.reveals for event in since)

    def undo(self) -> None:
        """Take back the last move. Past a roll, a draw, a reveal or another player's decision it raises `IllegalMove`.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> game.play("keep")
        >>> game.undo()
        >>> game.to_move
        0
        """
        if not self.can_undo():
            raise IllegalMove(
                tr("There is nothing to take back: undo stops at a roll, a draw, a reveal or a rival's decision.")
            )
        self._course.undo()
        self._log = self._log.until(self._course.logged)
        self._course.notes = self._log.notes

    def copy(self, seed: int | None = None) -> Game:
        """Return a separate game with the same past and the same luck to come. With a seed, it has other luck.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> twin = game.copy()
        >>> twin.play("keep")
        >>> twin.to_move, game.to_move
        (1, 0)
        """
        twin = object.__new__(Game)
        vars(twin).update(vars(self))
        twin._log = self._log.until(len(self._log))
        luck = self._luck.copy() if seed is None else Luck.from_seed(seed, "copy")
        twin._course = self._course.copy(luck, twin._log.notes)
        return twin

    def position(self) -> Data:
        """Return the whole state as JSON data, for `from_position`. It has every secret, but no past or coming luck.

        >>> list(mythtable.new_game("gods").position())
        ['format', 'version', 'game', 'setup', 'state']
        """
        return formats.write_position(self._rules, self._state)

    def record(self, private: bool = False) -> Data:
        """Return the whole game as JSON data. Any record shows every hand, but only a private one tells coming luck.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> game.play("keep")
        >>> game.record()["steps"][-1]
        [0, 'keep']
        """
        record = {
            **formats.envelope(formats.RECORD, self._rules),
            "position": self.position(),
            "start": self._rules.write_state(self._start),
            "steps": self._written_steps(),
            "prologue": self._prologue,
            "log": [event.to_dict() for event in self._log.events()],
        }
        if private:
            record["private"] = {"luck": self._luck.to_dict()}
        return record

    def save(self, path: FilePath, private: bool = True) -> None:
        """Write the record to a file, for `load`. A private save goes on with the same luck, so share only the other.

        It raises `BadRecord` if the file cannot be written, or holds something that is not a record.

        >>> mythtable.new_game("delphi").save("to-share.json", private=False)
        """
        if (held := contents(path)) and not formats.is_record(held):
            raise BadRecord(
                tr(
                    "Cannot save {name}: it holds something other than a Mythtable record. Choose another name.",
                    name=name_of(path),
                )
            )
        write_json(path, self.record(private))

    @property
    def _state(self) -> State:
        return self._course.state

    @property
    def _luck(self) -> Luck:
        return self._course.luck

    @property
    def _steps(self) -> list[Move]:
        return self._course.steps

    @property
    def _movers(self) -> list[int]:
        return self._course.movers

    def __copy__(self) -> Game:
        """Not a shallow one, whose moves would be made in this game too."""
        return self.copy()

    def __repr__(self) -> str:
        status = "over" if self.over else f"seat {self.to_move} to move"
        return f"<Game of {self.name}, round {self.round}, {status}>"

    def _written_steps(self, start: int = 0) -> list[list[Any]]:
        """As a record has them, from this one on."""
        steps = zip(self._movers[start:], self._steps[start:], strict=True)
        return [[None if seat == CHANCE else seat, move.text] for seat, move in steps]

    def _inherit(self, start: State, prologue: int, movers: list[int], steps: list[Move]) -> Game:
        """Take on the past that led to this new game's state, so that its record is whole."""
        self._start, self._prologue = start, prologue
        self._course.movers, self._course.steps, self._course.checkpoint_step = movers, steps, len(steps)
        return self

    def _repr_svg_(self) -> str | None:
        """For notebooks. Like `position`, it shows every secret."""
        return self._rules.draw(self._state)

    def _find(self, move: Move | str) -> Move:
        legal = self.moves()
        if not isinstance(move, Move | str):
            raise IllegalMove(f"Give a move or its text, not {quote(move)}.")
        text = str(move)[:_LONGEST_MOVE]
        for candidate in legal:
            if candidate.text == text:
                return candidate
        found = find_typed(text, legal)
        if found is None:
            raise self._refusal(text)
        return found

    def _refusal(self, text: str) -> IllegalMove:
        if self.over:
            return IllegalMove(tr("Cannot play {move}: the game is over.", move=quote(text)))
        reason = self._rules.knowledge(self._state, self._state.to_move).why_not(as_typed(text))
        texts = [move.text for move in self.moves()]
        near = nearest(text, texts, cutoff=0.5) or nearest(text, texts, cutoff=0)
        hint = alternatives(f"'{suggestion}'" for suggestion in near)
        return IllegalMove(
            tr("Cannot play {move}. {reason} Try {moves}.", move=quote(text), reason=reason, moves=hint), tuple(near)
        )

    def _resolve_chance(self) -> None:
        self._course.resolve_chance()

    def _step(self, move: Move) -> None:
        self._course.step(move)


def begin(rules: GameType[Any], state: State, luck: Luck) -> Game:
    """A game from this state, taken on to its first decision."""
    game = Game(rules, state, luck)
    game._resolve_chance()
    return game


class View:
    """What one seat knows at one moment. Get one from `Game.view`. It does not change when the game goes on.

    Bots and screens are given views, never the game. Even a pickled view's bytes depend only on what its seat knows.
    At the end of a notebook cell a view draws itself.

    >>> game = mythtable.new_game("gods", seed=1, first=0)
    >>> view = game.view(0)
    >>> game.play("keep")
    >>> view.to_move, game.to_move
    (0, 1)
    """

    def __init__(
        self, rules: GameType[Any], state: State, seat: int | None, moves: tuple[Move, ...], seen: list[Event]
    ) -> None:
        self.seat = seat
        """Whose view it is, or None for a spectator's."""
        self.to_move = state.to_move if state.to_move >= 0 else None
        """The seat that decides, or None when the game is over."""
        self.over = state.over
        """Whether the game has ended."""
        self.winners = state.winners
        """The seats that won."""
        self.round = state.round
        """The number of the round, from 1."""
        self.moves = moves
        """The legal moves if this seat decides, and otherwise none."""
        self._rules = rules
        self._knowledge = rules.knowledge(state, seat)
        self._seen = seen
        self._seen_count = len(seen)

    @property
    def history(self) -> tuple[Event, ...]:
        """Every `Event` that this seat has seen, oldest first.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> game.play("keep")
        >>> print(game.view(1).history[-1])
        Norse keeps the opening hand.
        """
        return tuple(self._seen[: self._seen_count])

    def to_dict(self) -> Data:
        """Return all that the seat knows of the table as JSON data, without its history.

        >>> game = mythtable.new_game("gods", seed=1, first=0)
        >>> rival = game.view(0).to_dict()["players"][1]
        >>> rival["name"], rival["hand"]
        ('Christian', None)
        """
        return self._as_data(with_setup=True)

    def _as_data(self, with_setup: bool, public: Data | None = None) -> Data:
        """It is quicker with `public`, what a spectator knows at the same moment."""
        return {
            "game": self._rules.name,
            "seat": self.seat,
            "to_move": self.to_move,
            "over": self.over,
            "winners": list(self.winners),
            "round": self.round,
            "moves": [move.text for move in self.moves],
            **(self._knowledge.setup.to_dict() if with_setup else {}),
            **(self._knowledge.to_dict() if public is None else self._knowledge._to_dict_beside(public)),
        }

    def sample(self, seed: int | None = None) -> Game:
        """Imagine a whole game that fits all that this seat has seen, with luck of its own, to search in.

        It honours every card and island that the seat was shown or can count out. It draws no conclusions from what
        rivals chose to do.

        >>> view = mythtable.new_game("gods", seed=1).view(0)
        >>> view.sample(seed=2).view(0).to_dict() == view.to_dict()
        True
        """
        luck = Luck.from_seed(seed, "sample")
        return Game(self._rules, self._knowledge.imagine(luck), luck, self._seen, self._seen_count)

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<View of {self._rules.name} for {who}, round {self.round}>"

    def _repr_svg_(self) -> str | None:
        return self._rules.draw(self._knowledge)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (pack(self._rules, self._knowledge), self.seat, bool(self.moves), self.history)


def _unpickled(packed: Packed, seat: int | None, decides: bool, history: tuple[Event, ...]) -> View:
    rules, state = unpack(packed)
    return View(rules, state, seat, tuple(state.moves()) if decides else (), list(history))
