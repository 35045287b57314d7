"""What counts as solving a puzzle."""

import pytest

import mythtable
from mythtable.core.luck import Luck
from mythtable.practice.attempt import Attempt
from mythtable.practice.progress import Result, level, next_puzzle, streaks
from mythtable.practice.puzzle import Puzzle
from tests.coach.positions import at_the_brink, moments

SOLVED, MISSED, MENDED = Result


def puzzle_of(line=("end",), aims=(), seed=1, difficulty=1):
    return Puzzle(seed, 2, [], "", list(line), list(aims), [["end"]], ["faith"], difficulty, 0.2, 0.1, 12)


def status(puzzle, game, *texts):
    attempt = Attempt(puzzle, game)
    for text in texts:
        attempt.play(text)
    return attempt.status


def test_any_way_to_the_aim_is_accepted_and_ending_the_turn_is_not():
    game, right, wrong = at_the_brink("delphi")
    puzzle, zeus = puzzle_of([right], ["zeus"]), game.state.setup.board.zeus
    ways = [move.text for move in game.moves() if move.kind == "sail" and move.at == zeus]
    assert len(ways) > 1
    assert {status(puzzle, game, way) for way in ways} == {"solved"}
    detour = next(move.text for move in game.moves() if move.kind == "favor" and "card:" in move.text)
    assert status(puzzle, game, detour) == "open"
    assert status(puzzle, game, detour, right) == "solved"
    assert status(puzzle, game, wrong) == "failed"
    with pytest.raises(mythtable.IllegalMove, match="over"):
        status(puzzle, game, wrong, right)


def behind_with_a_card():
    """A battle in which the mover trails, and an Accessory that leaves them trailing."""
    aims = mythtable.new_game("gods")._rules.puzzles().aims
    for game in moments("gods"):
        for move in game.moves():
            if move.kind == "equip" and "end" in map(str, game.moves()):
                (after := game.copy()).play(move)
                if after.to_move == game.to_move and aims(after._state, after.moves()[-1]) == ("concede",):
                    return game, move
    raise AssertionError("no such battle")


def test_losing_a_fight_is_not_letting_it_go():
    game, move = behind_with_a_card()
    puzzle = puzzle_of(["end"], ["concede"])
    assert status(puzzle, game, "end") == "solved"
    assert status(puzzle, game, move.text, "end") == "failed"


def test_the_level_follows_first_tries():
    assert [level([SOLVED] * count) for count in (0, 2, 3, 6, 9, 99)] == [1, 1, 2, 3, 4, 4]
    assert level([SOLVED] * 99 + [MISSED, MENDED]) == 3
    assert level([MISSED] * 9 + [SOLVED] * 3) == 2
    assert streaks([SOLVED, SOLVED, MENDED, SOLVED]) == (1, 2)


def test_new_puzzles_come_before_missed_ones_and_solved_ones_never():
    hard, easy = choice = [puzzle_of(seed=1, difficulty=4), puzzle_of(seed=2, difficulty=2)]
    luck = Luck.from_seed(1)
    assert next_puzzle(choice, {}, luck) == easy
    assert next_puzzle(choice, {easy.id: MISSED}, luck) == hard
    assert next_puzzle(choice, {easy.id: MISSED, hard.id: SOLVED}, luck) == easy
    assert next_puzzle(choice, {easy.id: MENDED, hard.id: SOLVED}, luck) is None
