"""One seed gives one game: today as when the playthroughs were stored, and in any process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.checker.playthrough import FOLDER, PLAYTHROUGHS, playthrough

SCRIPT = """
import json
from tests.checker.playthrough import play

for name, options in (("delphi", {"map": "open", "max_rounds": 8}), ("delphi", {"max_rounds": 3}), ("gods", {})):
    game = play(name, ("adept", "novice", "random"), players=3, **options)
    print(json.dumps([game.record(private=True), game.view(0).to_dict(), game.view(1).sample(1).position()], indent=1))
"""


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_the_stored_playthrough_is_still_played(name):
    stored = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert playthrough(name).splitlines() == stored.splitlines(), "if meant: python -m tests.checker.playthrough"


def test_processes_with_other_hash_seeds_play_the_same_games():
    root = Path(__file__).parents[2]
    outputs = [
        subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=root, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    ]
    assert outputs[0].splitlines().count(b"[") == 3
    assert outputs[0].splitlines() == outputs[1].splitlines()
