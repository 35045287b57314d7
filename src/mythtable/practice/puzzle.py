"""A puzzle, and the file that holds a game's puzzles."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Final

from mythtable.api import new_game
from mythtable.core.abilities.puzzles import HasPuzzles
from mythtable.core.errors import BadRecord
from mythtable.core.game import Game
from mythtable.core.io.files import name_of, read_json, write_json
from mythtable.core.io.json_fields import Field
from mythtable.core.messages import tr
from mythtable.registry import rules_of

FORMAT: Final = "mythtable-puzzles"
DIFFICULTIES: Final = {1: tr("Easy"), 2: tr("Medium"), 3: tr("Hard"), 4: tr("Very hard")}
_MOST: Final = 1_000_000


@dataclass(frozen=True)
class Puzzle:
    """A moment of a seeded game, which takes a tenth of the room of its position, and has a log."""

    seed: int
    players: int
    path: list[int]  # the place of each move so far among the legal ones
    digest: str  # of those moves and the luck between them, so that a change of the rules cannot go unseen
    line: list[str]  # the solution, and the rest of its plan
    aims: list[str]  # what every good way to play the turn has in common
    rivals: list[list[str]]  # the best lines that lack one of the aims, the nearest first
    themes: list[str]
    difficulty: int
    gap: float  # in chance to win, over the nearest rival in the rollouts
    margin: float  # the gap's interval reaches so far either way
    trials: int

    @property
    def id(self) -> str:
        return f"{self.seed}-{len(self.path)}"

    def game(self, name: str) -> Game:
        """With the solver to move."""
        game = new_game(name, self.players, self.seed)
        for place in self.path:
            if place < len(moves := game.moves()):
                game.play(moves[place])
        if digest_of(game) != self.digest:
            raise BadRecord(tr("Puzzle {id} no longer fits the rules.", id=self.id))
        return game


def digest_of(game: Game) -> str:
    return blake2b("\n".join(step.text for step in game._steps).encode(), digest_size=4).hexdigest()


@cache
def shipped(game: str) -> dict[str, Puzzle]:
    """By id."""
    _, puzzles = read_puzzles(HasPuzzles.of(rules_of(game)).puzzles().file, game)
    return {puzzle.id: puzzle for puzzle in puzzles}


def write_puzzles(path: Path, game: str, next_seed: int, puzzles: Sequence[Puzzle]) -> None:
    write_json(path, {"format": FORMAT, "game": game, "next_seed": next_seed, "puzzles": [*map(asdict, puzzles)]})


def read_puzzles(path: Path, game: str) -> tuple[int, list[Puzzle]]:
    """The first seed that has not been mined, and the puzzles."""
    data = read_json(path)
    if not isinstance(data, dict) or (data.get("format"), data.get("game")) != (FORMAT, game):
        raise BadRecord(tr("{name} is not a file of puzzles for {game}.", name=name_of(path), game=game))
    field = Field(data, name_of(path))
    return field["next_seed"].number(), [_read(one) for one in field["puzzles"].items(0, _MOST)]


def _read(field: Field) -> Puzzle:
    def texts(listed: Field) -> list[str]:
        return [one.text() for one in listed.items(1, _MOST)]

    def share(number: Field) -> float:
        return number.value if isinstance(number.value, float) else number.number(0, 1)

    return Puzzle(
        seed=field["seed"].number(),
        players=field["players"].number(),
        path=[place.number() for place in field["path"].items(0, _MOST)],
        digest=field["digest"].text(),
        line=texts(field["line"]),
        aims=texts(field["aims"]),
        rivals=[texts(line) for line in field["rivals"].items(1, _MOST)],
        themes=texts(field["themes"]),
        difficulty=field["difficulty"].number(min(DIFFICULTIES), max(DIFFICULTIES)),
        gap=share(field["gap"]),
        margin=share(field["margin"]),
        trials=field["trials"].number(),
    )
