"""How soon the study board has a first figure after a move, through a real server, and how fast it rolls out.

Processor time counts the server's side of the three requests, and the worker's. The aim is 300 ms by the clock.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median

import httpx

import mythtable
from mythtable.coach.study import figures, moments, questions
from mythtable.coach.study.scene import looking, scene
from mythtable.core.luck import Luck
from mythtable.registry import GAMES
from mythtable.server.json_text import for_reader

AIM = 0.3  # seconds


@contextmanager
def served() -> Iterator[httpx.Client]:
    with tempfile.TemporaryDirectory() as folder:
        flags = ["serve", "--no-browser", "--port", "0", "--database", f"sqlite:///{folder}/tables.sqlite"]
        with subprocess.Popen([sys.executable, "-m", "mythtable", *flags], stdout=subprocess.PIPE, text=True) as server:
            try:
                found = next(
                    filter(None, (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout or ()))
                )
                with httpx.Client(base_url=f"{found[0]}/api/", trust_env=False, timeout=120) as client:
                    yield client
            finally:
                server.terminate()


def timed(clock: Callable[[], float], work: Callable[[int], object], places: list[int]) -> list[float]:
    work(places[0])  # the worker starts while a page loads its board
    seconds = []
    for place in places:
        start = clock()
        work(place)
        seconds.append(clock() - start)
    return seconds


def report(what: str, seconds: list[float]) -> None:
    print(f"{what}: median {1000 * median(seconds):.0f} ms, most {1000 * max(seconds):.0f} ms, of {len(seconds)}")


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run bench study", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--moments", type=int, default=40, help="spread over one game between adept bots")
    parser.add_argument("--trials", type=int, default=10, help="of one candidate, from the middle of that game")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, bot = mythtable.new_game(arguments.game, seed=arguments.seed), mythtable.new_bot("adept", seed=arguments.seed)
    first, decisions = game.copy(), []
    while not game.over:
        decisions.append(len(game._steps) - len(first._steps))
        game.play(bot.choose(game.view(game.to_move)))
    steps = [move.text for move in game._steps[len(first._steps) :]]
    places = [decisions[number * len(decisions) // arguments.moments] for number in range(arguments.moments)]
    start = moments.start(first._rules, first._state)
    start.follow(steps)

    def in_process(place: int) -> None:
        taken = questions.take(start.follow(steps[:place]), steps[place], True, Luck.from_seed(place))["steps"]
        moment = start.follow([*steps[:place], *(one["step"] for one in taken)])
        for_reader(scene(moment, "mover"))
        figures.analysis(figures.packed(moment.game(), *looking(moment, "mover")), 0, [])

    report("A first figure, in processor time", timed(time.process_time, in_process, places))
    middle = places[len(places) // 2]
    sent = figures.packed(start.follow(steps[:middle]).game(), *looking(start.follow(steps[:middle]), "mover"))
    trials = list(range(arguments.trials))
    played = timed(time.process_time, lambda number: figures.trial(sent, [[steps[middle]]], None, number), trials)
    report("A game rolled out, in processor time", played)

    with served() as client:
        study = client.post("studies", json={"position": first.position(), "steps": steps}).json()["id"]
        client.get(f"studies/{study}").raise_for_status()

        def ask(route: str, **body: object) -> httpx.Response:
            return client.post(f"studies/{study}/{route}", json=body).raise_for_status()

        def over_http(place: int) -> None:
            taken = ask("steps", steps=steps[:place], step=steps[place], roll_on=True).json()["steps"]
            line = [*steps[:place], *(one["step"] for one in taken)]
            ask("scene", steps=line)
            ask("analysis", steps=line, effort=0)

        report("A first figure, by the clock", seconds := timed(time.perf_counter, over_http, places))
    return 3 if max(seconds) > AIM else 0


if __name__ == "__main__":
    sys.exit(main())
