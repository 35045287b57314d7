"""Users' bots and decks, as files to put in a test's folder."""

import time
from importlib.resources import files

from tests.cli.command import PATIENCE

MINE = '''
import os
import random
import signal
import time
from pathlib import Path


class Seeded:
    """Plays by its own seed."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        return self.random.choice(view.moves)


class Chatty:
    def choose(self, view):
        print("thinking")
        return str(random.choice(view.moves)).upper()


class Raises:
    def choose(self, view):
        return view.moves[0] if view.round < 2 else {}["<i>plan</i>"]


class Exits:
    def choose(self, view):
        raise SystemExit(0)


class Cheats:
    def choose(self, view):
        return "win now"


class Silent:
    def choose(self, view):
        pass


class Stillborn(Silent):
    def __init__(self):
        raise ValueError("no weights")


class Dawdles:
    def choose(self, view):
        Path("dawdling").write_text(str(os.getpid()))
        while True:
            try:
                time.sleep(60)
            except Exception:
                pass


class Crashes:
    def choose(self, view):
        os._exit(7)


class Needy(Silent):
    def __init__(self, depth):
        pass


class Gated(Seeded):
    """Waits in the first decision after the sixth game of its process, while the file `gate` is there."""

    made = 0

    def __init__(self, seed):
        super().__init__(seed)
        Gated.made += 1

    def choose(self, view):
        while Gated.made > 6 and Path("gate").exists():
            Path("waiting").touch()
            time.sleep(0.01)
        return super().choose(view)
'''

# It needs a module from beside it, another that it imports late, and a data file.
MODULAR = """
import os
from pathlib import Path

import helper


class Modular:
    data_files = ["data/*.txt"]

    def choose(self, view):
        from parts import late

        assert not __file__.startswith(os.environ.get("OUT_OF_REACH", "?")), "read from the client's disk"
        step = int(Path(__file__).with_name("data").joinpath("step.txt").read_text())
        return view.moves[(helper.START + late.MORE + step * len(view.history)) % len(view.moves)]
"""


def write_modular(folder, start=1):
    texts = {"bot.py": MODULAR, "helper.py": f"START = {start}", "parts/late.py": "MORE = 2", "data/step.txt": "7"}
    for name, text in {**texts, "parts/__init__.py": "", "unrelated.py": ""}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def write_deck(path, like="greek"):
    path.write_bytes(files("mythtable").joinpath("gods", "cards", "decks", f"{like}.csv").read_bytes())
    return str(path)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found
