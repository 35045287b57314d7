"""Whatever the damage, the result is a refusal or a game that works. MYTHTABLE_FUZZ=20 tries 20 times as much."""

import json
import os
import random
import warnings

import pytest

import mythtable
from tests.core.fuzzing import damaged_position, damaged_record, exercise, mistyped
from tests.core.games import everything, play_on, started

SCALE = int(os.environ.get("MYTHTABLE_FUZZ", "1"))


def share_accepted(tries, open_damaged):
    accepted = 0
    for seed in range(tries * SCALE):
        rng = random.Random(seed)
        try:
            game = open_damaged(rng)
        except mythtable.BadRecord:
            continue
        exercise(game, rng, steps=12)
        accepted += 1
    return accepted / (tries * SCALE)


@pytest.mark.slow
def test_damaged_positions(name):
    assert 0.1 < share_accepted(250, lambda rng: mythtable.from_position(damaged_position(name, rng), seed=1)) < 0.9


def test_damaged_records(name, path):
    def open_damaged(rng):
        path.write_text(json.dumps(damaged_record(name, rng)))
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            return mythtable.load(path).copy(seed=1)

    assert 0.1 < share_accepted(80, open_damaged) < 0.9


def test_mistyped_moves(name):
    rng, texts, refused = random.Random(1), [], 0
    for seed in range(SCALE):
        game = started(name, 0, seed)
        while not game.over:
            before, texts = everything(game), texts[-40:] + [str(move) for move in game.moves()]
            for _ in range(4):
                twin = game.copy()
                try:
                    twin.play(mistyped(texts, rng))
                except mythtable.IllegalMove as error:
                    message, refused = str(error), refused + 1
                    assert twin.position() == before["position"]
                    assert message.isprintable()
                else:
                    assert twin.record()["steps"][len(before["steps"])][1] in map(str, game.moves())
            play_on(game, 1, rng.randrange(1000))
    assert refused > 100
