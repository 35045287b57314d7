"""The engine's speed, beside Catanatron and OpenSpiel in the same run. docs/figures.md gives the method."""

import argparse
import platform
import statistics

from timing import operations, random_play
from timing.compiling import run_compiled

from mythtable.core.build import BUILD


def report_random_play(laps: int, seconds: float) -> None:
    engines = random_play.engines()
    for engine in engines.values():
        random_play.rate(engine, 1_000_000, seconds / 2)  # untimed: decks are parsed and moves made once a process
    # The engines take turns, so that a noisy machine slows them alike.
    rates = [
        {name: random_play.rate(engine, 10_000 * lap, seconds) for name, engine in engines.items()}
        for lap in range(laps)
    ]
    print(f"\n{f'Random play, median of {laps} laps':36}{'decisions/s':>12}{'ratio':>8}   lowest to highest")
    for name in engines:
        ratios = [lap[name] / lap[random_play.BASELINE] for lap in rates]
        speed = statistics.median(lap[name] for lap in rates)
        print(f"{name:36}{speed:12,.0f}{statistics.median(ratios):8.1f}   {min(ratios):.1f} to {max(ratios):.1f}")


def report_operations(seconds: float) -> None:
    columns = {
        f"{name}, {level}": operations.costs(name, operations.positions(name, level), seconds)
        for name in ("delphi", "gods")
        for level in ("random", "adept")
    }
    print(f"\n{'Microseconds':16}" + "".join(f"{heading:>16}" for heading in columns))
    for operation in next(iter(columns.values())):
        print(f"{operation:16}" + "".join(f"{costs[operation]:16,.2f}" for costs in columns.values()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench engine", description=__doc__)
    parser.add_argument("--plain", action="store_true", help="time plain Python, not the compiled build")
    parser.add_argument("--laps", type=int, default=7, help="how often each engine takes its turn")
    parser.add_argument("--seconds", type=float, default=1.0, help="processor time for each turn")
    arguments = parser.parse_args()
    if arguments.laps < 1 or not arguments.seconds > 0:
        parser.error("--laps and --seconds must be above 0")
    if not arguments.plain:
        run_compiled()
    print(f"Mythtable ({BUILD}) on Python {platform.python_version()}, {random_play.PLAYERS} players, processor time")
    report_random_play(arguments.laps, arguments.seconds)
    report_operations(arguments.seconds / 2)


if __name__ == "__main__":
    main()
