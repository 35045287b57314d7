"""The most memory that `deck print` takes, on the largest decks that are legal. Linux only."""

import argparse
import csv
import os
import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from mythtable.core.io.json_fields import Data
from mythtable.gods.cards.deck import MOST_CARDS
from mythtable.gods.cards.rows import LONGEST

LETTERS = "abcdefghijklmnopqrstuvwxyzéñøλжщ"


def words(rng: random.Random, length: int, shortest: int, longest: int) -> str:
    """No two alike, since Typst would set those only once."""
    made = ("".join(rng.choices(LETTERS, k=rng.randint(shortest, longest))) for _ in range(length // shortest))
    return " ".join(made)[:length].strip()


def prose(rng: random.Random) -> Data:
    text = " ".join(f"On Play: gain {rng.randint(10, 99)} Faith." for _ in range(LONGEST["text"] // 24))
    return {"text": text, "flavor": words(rng, LONGEST["flavor"], 2, 9)}


def lines(rng: random.Random) -> Data:
    text = "\n".join(f"+{rng.randint(1, 9)} Faith" for _ in range(LONGEST["text"] // 9))
    flavor = "\n".join(rng.choices(LETTERS, k=LONGEST["flavor"] // 2))
    return {
        "type": "Accessory",
        "text": text,
        "flavor": flavor,
        "tags": words(rng, LONGEST["tags"], 3, 3).replace(" ", ","),
    }


def unbroken(rng: random.Random) -> Data:
    tag = words(rng, LONGEST["tags"], 200, 200)
    text = f'On Play: destroy each "{words(rng, LONGEST["text"] - 40, 560, 560)}" Accessory.'
    return {"text": text, "flavor": words(rng, LONGEST["flavor"], 600, 600), "tags": tag}


def plain(rng: random.Random) -> Data:
    return {
        "text": f"On Play: gain {rng.randint(1, 9)} Faith.",
        "flavor": words(rng, 60, 2, 9),
        "name": words(rng, 16, 4, 9),
    }


KINDS: dict[str, Callable[[random.Random], Data]] = {kind.__name__: kind for kind in (plain, prose, lines, unbroken)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench printing", description=__doc__)
    parser.add_argument("--cards", type=int, default=MOST_CARDS)
    parser.add_argument("--kind", choices=KINDS, action="append", help="of text; all by default")
    arguments = parser.parse_args()
    for kind in arguments.kind or KINDS:
        rng = random.Random(1)
        with TemporaryDirectory() as folder:
            with Path(folder, "deck.csv").open("w", encoding="utf-8", newline="") as file:
                sheet = csv.DictWriter(file, ["name", "type", "faith", "copies", "tags", "text", "flavor"])
                sheet.writeheader()
                sheet.writerow({"name": "Every deck needs an Entity", "type": "Entity", "faith": 1})
                for _ in range(arguments.cards - 1):
                    name = words(rng, LONGEST["name"], 2, 9)
                    sheet.writerow({"name": name, "type": "Entity", "faith": 3, "copies": 1} | KINDS[kind](rng))
            command = [sys.executable, "-m", "mythtable", "deck", "print", "deck.csv"]
            with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
                _, status, used = os.wait4(process.pid, 0)
            if status:
                sys.exit(f"The {kind} deck was not printed.")
            size = Path(folder, "deck.pdf").stat().st_size
        seconds = used.ru_utime + used.ru_stime
        print(f"{kind:9}{used.ru_maxrss / 1024:6.0f} MB{seconds:7.1f} s of processor time{size / 2**20:7.1f} MB of PDF")


if __name__ == "__main__":
    main()
