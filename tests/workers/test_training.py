"""Training that is spread over processes, stopped and taken up again."""

import signal
from dataclasses import replace

import numpy as np
import pytest

from mythtable.core.abilities.judge import Schooling
from mythtable.core.errors import BadOption, BadRecord
from mythtable.core.learning.checkpoints import clear
from mythtable.core.learning.fitting import Fitter
from mythtable.gods.bots.master.judge import judge
from mythtable.workers.training import Trainer, generations, train
from tests.cli.command import PATIENCE, run
from tests.tournaments.bots import wait_until
from tests.tournaments.test_resuming import started

PLAYED = []


class Sums(Trainer):
    """What it plays depends on what it has learned, and what it learns on the order of the batches."""

    game, layout, games_a_batch, generations = "sums", "", 2, (3, 4, 4, 1)
    total = 1

    def self_play(self, generation):
        return Multiples(self.total)

    def remembered(self, batches):
        return 3

    def learn(self, generation, batches):
        self.total += sum(place * int(batch["games"].sum()) for place, batch in enumerate(batches, 1))

    def state(self):
        return {"total": np.array(self.total)}

    def restore(self, state):
        self.total = int(state["total"])

    def weights(self, batches):
        return repr((self.total, [batch["games"].tolist() for batch in batches])).encode()


class Multiples:
    def __init__(self, factor):
        self.factor = factor

    def __call__(self, games):
        PLAYED.extend(games)
        return {"games": np.array(games) * self.factor}


def schooling(folder=None, stop_at=None, scale=1):
    reports = []

    def report(share, _):
        reports.append(share)
        if len(reports) == stop_at:
            raise KeyboardInterrupt

    return Schooling(1, 1, scale, report, folder)


@pytest.mark.parametrize("stop_at", [1, 2, 5, 7])
def test_wherever_it_is_stopped_it_ends_alike_and_plays_no_game_twice(tmp_path, stop_at):
    whole = train(Sums(), schooling())
    PLAYED.clear()
    with pytest.raises(KeyboardInterrupt):
        train(Sums(), schooling(tmp_path, stop_at))
    assert train(Sums(), schooling(tmp_path)) == whole
    assert list(range(12)) == PLAYED
    assert len(list(tmp_path.glob("games-*"))) == 3


def test_several_processes_end_as_one_does():
    assert train(Sums(), replace(schooling(), jobs=2)) == train(Sums(), schooling())


def test_it_refuses_another_run_a_damaged_one_and_other_files(tmp_path):
    train(Sums(), schooling(tmp_path))
    with pytest.raises(BadOption, match="its seed is 1, not 2"):
        train(Sums(), replace(schooling(tmp_path), seed=2))
    (tmp_path / "games-11.npz").unlink()
    with pytest.raises(BadRecord, match="has lost games-11"):
        train(Sums(), schooling(tmp_path))
    (tmp_path / "trainer.npz").write_bytes((tmp_path / "trainer.npz").read_bytes()[:-30])
    with pytest.raises(BadRecord, match=r"trainer\.npz is damaged"):
        train(Sums(), schooling(tmp_path))
    (tmp_path / "notes.txt").write_text("mine")
    clear(tmp_path)
    with pytest.raises(BadOption, match="not a training run's"):
        train(Sums(), schooling(tmp_path))
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_generations_add_up_and_the_last_size_repeats():
    assert generations((1, 3), 9) == [1, 3, 3, 2]


def test_a_restored_fitter_goes_on_as_the_first_does():
    rows = np.arange(40, dtype=np.uint8).reshape(10, 4)

    def fitted(fitter):
        return fitter.fit(rows, lambda outputs, picked: outputs - rows[picked, :1], 8, 0.01, 0.1)(rows)

    first = Fitter((3, 1), np.full(4, 20, np.float32), np.full(4, 7, np.float32), 1)
    fitted(first)
    second = Fitter.restored({name: array.copy() for name, array in first.state().items()})
    assert (fitted(second) == fitted(first)).all()


def test_the_command_goes_on_after_ctrl_c_and_then_tidies_up(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = ["train", "gods", "--out", "new", "--scale", "0.0001", "--jobs", "1"]
    with started(*command) as process:
        wait_until((tmp_path / "new.training/training.json").exists)
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, "run the same command again" in errors) == (130, True), errors
    assert "Going on from new.training" in run(tmp_path, *command).stderr
    assert [path.name for path in tmp_path.glob("new*")] == ["new"]
    assert (tmp_path / "new").read_bytes() == judge().train(schooling(scale=0.0001))
