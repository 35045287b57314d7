"""What reviews say of bots whose strength is known, and how long they take. Luck should come to 0 for each."""

import argparse
import json
import sys
import time
from statistics import fmean, stdev

import mythtable
from mythtable.coach.analysis import GRADES, better_move
from mythtable.coach.review import review
from mythtable.core.io.json_fields import Data
from mythtable.core.records.record import Record
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from mythtable.tournaments.outcome import record_name
from mythtable.tournaments.tournament import Tournament

PARTS = ("start", "own_errors", "rivals_errors", "luck", "end")


def row(ledgers: list[Data]) -> str:
    """Means of a game, in points; and half the 95% interval of the luck."""
    parts = [100 * fmean(ledger[part] for ledger in ledgers) for part in PARTS]
    spread = 196 * stdev(ledger["luck"] for ledger in ledgers) / len(ledgers) ** 0.5
    grades = [fmean(ledger["grades"][grade] for ledger in ledgers) for grade, _ in GRADES]
    return "".join(f"{figure:10.1f}" for figure in (*parts, spread, *grades))


def coverage(decisions: list[Data]) -> str:
    """How choices were rated, and how many errors were explained."""
    by_margin = sum(bool(one["margin"]) for one in decisions)
    errors = [better for one in decisions if (better := better_move(one))]
    gains = [{claim["kind"] for claim in better["comparison"]["claims"] if claim["gain"]} for better in errors]
    return (
        f"Of {len(decisions)} choices, {by_margin} are rated by margin, and the others by chance. "
        f"Of {len(errors)} errors, {sum(map(bool, gains))} name a gain of the better move, "
        f"and {sum(bool(kinds - {'turns'}) for kinds in gains)} one besides the estimate of turns."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench review", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--bots", required=True, help="a bot for each seat")
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.games < 2:
        parser.error("--games must be at least 2")
    tournament = Tournament.plan(arguments.game, arguments.bots.split(","), arguments.seed, {}, records=True)
    ledgers: list[list[Data]] = [[] for _ in tournament.bots]
    seconds, decisions = [], []
    for number in range(1, arguments.games + 1):
        outcome = tournament.play(number)
        replay, start = Replay(Record(json.loads(outcome.records[record_name(number)]), GAMES)), time.process_time()
        found = review(replay, lambda *_: None)
        decisions += found["decisions"]
        for place, ledger in zip(outcome.bots, found["seats"], strict=True):
            ledgers[place].append(ledger)
        seconds.append(time.process_time() - start)
    headings = ("start", "own", "rivals", "luck", "end", "luck ±", *(f"{grade}s" for grade, _ in GRADES))
    print(" " * 12 + "".join(f"{heading:>10}" for heading in headings))
    for label, own in zip(tournament.labels, ledgers, strict=True):
        print(f"{label:12}{row(own)}")
    print(coverage(decisions))
    print(f"A review takes {fmean(seconds):.1f} s of processor time, and at most {max(seconds):.1f} s.")


if __name__ == "__main__":
    try:
        main()
    except mythtable.Error as refusal:
        sys.exit(str(refusal))
