"""Puzzles. The server keeps no try: the page sends all of its moves each time."""

import asyncio
from collections.abc import Iterable
from typing import Annotated

from fastapi import Depends, Path, Query, Request, Response
from pydantic import Field

from mythtable.core.abilities.puzzles import HasPuzzles
from mythtable.core.game import Game
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.practice import progress
from mythtable.practice.attempt import Attempt
from mythtable.practice.explanation import explanation
from mythtable.practice.progress import Result, Results
from mythtable.practice.puzzle import DIFFICULTIES, Puzzle, shipped
from mythtable.registry import GAMES
from mythtable.server import limits
from mythtable.server.http.route import access
from mythtable.server.refusals import Missing
from mythtable.server.routes.answers import Legend, Reference
from mythtable.server.routes.bodies import Body
from mythtable.server.routes.context import new_router, reply
from mythtable.server.routes.people.asking import MaybeMe
from mythtable.server.routes.practice import answers
from mythtable.server.routes.practice.exercises import TAG, exercise, practice_of, remember
from mythtable.server.tables import views

router = new_router(TAG, "/api/puzzles/{game}")


class PuzzleMoves(Body):
    moves: list[Annotated[str, Field(max_length=limits.MOVE)]] = Field(max_length=limits.PUZZLE_MOVES)
    helped: bool = False  # by a hint or an earlier try on this visit, so that solving it counts for nothing


def _game(game: Annotated[str, Path(description="The game's name.")]) -> str:
    if not isinstance(GAMES.get(game), HasPuzzles):
        raise Missing(tr("There are no puzzles for such a game. Check the link."))
    return game


GameName = Annotated[str, Depends(_game)]


def _opened(game: GameName, puzzle: Annotated[str, Path(description="The puzzle's id.")]) -> tuple[Puzzle, Game]:
    if (found := shipped(game).get(puzzle)) is None:
        raise Missing(tr("There is no such puzzle. Check the link."))
    return found, found.game(game)


def _results(request: Request, me: MaybeMe, game: GameName) -> Results:
    """Without those of puzzles that only an earlier release had."""
    results = practice_of(request).results(me.profile, game) if me else {}
    return {name: result for name, result in results.items() if name in shipped(game)}


Opened = Annotated[tuple[Puzzle, Game], Depends(_opened)]
MyResults = Annotated[Results, Depends(_results)]


@router.get("", response_model=answers.PuzzleProgress, openapi_extra=access("Anybody"))
def see_puzzles(game: GameName, results: MyResults) -> Response:
    """See a game's puzzles by theme and difficulty, and how far the browser's profile has come with them."""

    def tally(puzzles: Iterable[Puzzle]) -> Data:
        done = [results.get(puzzle.id, Result.MISSED) != Result.MISSED for puzzle in puzzles]
        return {"count": len(done), "solved": sum(done)}

    every, (streak, longest) = shipped(game).values(), progress.streaks(results.values())
    themes = [
        {"name": name, **theme._asdict(), **tally(one for one in every if name in one.themes)}
        for name, theme in HasPuzzles.of(GAMES[game]).puzzles().themes.items()
    ]
    difficulties = [
        {"level": level, "title": title, **tally(one for one in every if one.difficulty == level)}
        for level, title in DIFFICULTIES.items()
    ]
    return reply(
        {
            **tally(every),
            "missed": [*results.values()].count(Result.MISSED),
            "level": progress.level(results.values()),
            "streak": streak,
            "longest_streak": longest,
            "recent": [{"id": name, "result": result} for name, result in results.items()][-limits.RECENT_PUZZLES :],
            "themes": [theme for theme in themes if theme["count"]],
            "difficulties": [difficulty for difficulty in difficulties if difficulty["count"]],
        }
    )


@router.get("/next", response_model=answers.NextPuzzle, openapi_extra=access("Anybody"))
def pick_puzzle(
    game: GameName,
    results: MyResults,
    theme: Annotated[str | None, Query(description="Only of this theme.")] = None,
    difficulty: Annotated[int | None, Query(description="Only of this difficulty.")] = None,
    missed: Annotated[bool, Query(description="Only one that was missed.")] = False,
    after: Annotated[str | None, Query(description="Not this one.")] = None,
) -> Response:
    """Pick a puzzle that is not yet solved, near the profile's level. Its id is null if there is none."""
    choice = [
        puzzle
        for puzzle in shipped(game).values()
        if puzzle.id != after and theme in (None, *puzzle.themes) and difficulty in (None, puzzle.difficulty)
        if not missed or puzzle.id in results
    ]
    found = progress.next_puzzle(choice, results, Luck.from_seed(None))
    return reply({"id": found and found.id})


@router.get("/{puzzle}", response_model=answers.Puzzle, openapi_extra=access("Anybody", cost="puzzles"))
def see_puzzle(opened: Opened) -> Response:
    """See a puzzle as its solver does."""
    puzzle, start = opened
    return reply({"difficulty": DIFFICULTIES[puzzle.difficulty], "exercise": exercise(start, start._state.to_move)})


@router.get("/{puzzle}/legend", response_model=Legend, openapi_extra=access("Anybody", cost="puzzles"))
def see_puzzle_legend(opened: Opened) -> Response:
    """See what the page needs to draw it."""
    return reply(views.legend(opened[1]))


@router.get("/{puzzle}/reference", response_model=Reference, openapi_extra=access("Anybody", cost="puzzles"))
def see_puzzle_reference(opened: Opened) -> Response:
    """See the rules and pieces of its game."""
    return reply(views.reference(opened[1]))


@router.post("/{puzzle}/tries", response_model=answers.PuzzleTry, openapi_extra=access("Anybody", cost="puzzles"))
async def try_puzzle(request: Request, me: MaybeMe, game: GameName, opened: Opened, body: PuzzleMoves) -> Response:
    """Play these moves from the puzzle's start. If that ends the try, the profile keeps the result."""

    def play() -> tuple[str, Response]:
        attempt = Attempt(*opened)
        for move in body.moves:
            attempt.play(move)
        shown = exercise(attempt.game, attempt.seat, attempt.snapshots, attempt.status == "open")
        return attempt.status, reply({"status": attempt.status, "exercise": shown})

    status, answer = await asyncio.to_thread(play)
    if status == "open":
        return answer
    note, solved = practice_of(request).note_puzzle, status == "solved" and not body.helped
    return await remember(request, me, lambda profile: note(profile, game, opened[0].id, solved), answer)


@router.post("/{puzzle}/solution", response_model=answers.Solution, openapi_extra=access("Anybody", cost="puzzles"))
async def see_solution(request: Request, me: MaybeMe, game: GameName, opened: Opened) -> Response:
    """See the solution. A puzzle that the profile has not tried counts as missed."""
    answer, note = await asyncio.to_thread(lambda: reply(explanation(*opened))), practice_of(request).note_puzzle
    return await remember(request, me, lambda profile: note(profile, game, opened[0].id, False), answer)
