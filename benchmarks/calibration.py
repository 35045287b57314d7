"""Whether the coach's chances are true: what it states, in ten bins, against the share that is really won."""

import argparse
import json
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import fsum, sqrt
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean

from timing.compiling import run_compiled

import mythtable
from mythtable.core.abilities.judge import HasCoach
from mythtable.core.build import BUILD
from mythtable.core.learning.calibration import at_the_end
from mythtable.core.luck import Luck
from mythtable.core.records.record import Record, open_record
from mythtable.core.records.replay import Replay
from mythtable.registry import GAMES
from mythtable.reports.intervals import win_rate_interval
from mythtable.tournaments.outcome import record_name
from mythtable.tournaments.tournament import Tournament
from mythtable.workers.pool import cores

BINS = 10
FEWEST_GAMES = 30  # in a bin whose gap counts
SEAT, SPECTATOR, VERDICT = "A seat's chances", "A spectator's chances", "The best move's chance"

Claim = tuple[float, float]  # the chance that was stated, and the share that was won
Claims = dict[str, list[Claim]]  # of one game, by who stated them


def claims_of(
    source: Path | int, tournament: Tournament | None, positions: int, verdicts: int, effort: float
) -> Claims:
    """From one record, or one game of the tournament."""
    if isinstance(source, Path):
        record = open_record(source, GAMES)
    else:
        assert tournament
        record = Record(json.loads(tournament.play(source).records[record_name(source)]), GAMES)
    replay, end, judge = Replay(record), record.game(), HasCoach.of(record.rules).judge()
    claims: Claims = {SEAT: [], SPECTATOR: [], VERDICT: []}
    if not end.winners or record.caveat:
        return claims
    won = at_the_end(end._state, end.players)
    luck, last = Luck.from_seed(len(replay.events), "calibration"), len(replay.moments) - 1
    # Every so many decisions, not so many a game: a game's length goes with its result, which would bias the bins.
    for moment in range(luck.below(positions), last, positions):
        game, seat = replay.game_at(moment, luck), luck.below(end.players)
        claims[SEAT].append((judge.chances(game.view(seat), luck)[seat], won[seat]))
        claims[SPECTATOR] += zip(judge.chances(game.view(None), luck), won, strict=True)
    for moment in range(luck.below(verdicts), last, verdicts) if verdicts else ():
        game = replay.game_at(moment, luck)
        assert game.to_move is not None
        claims[VERDICT].append((judge.weigh(game.view(game.to_move), luck, effort)[0].chance, won[game.to_move]))
    return claims


def margin(games: list[list[Claim]]) -> float:
    """Half the 95% interval of the mean gap. Positions of one game go together, so each game is one cluster."""
    count = sum(map(len, games))
    gap = fsum(won - stated for game in games for stated, won in game) / count
    squares = fsum(fsum(won - stated - gap for stated, won in game) ** 2 for game in games)
    clustered = 1.96 * sqrt(squares * len(games) / max(1, len(games) - 1)) / count
    share = fsum(won for game in games for _, won in game) / count
    low, high = win_rate_interval(share * len(games), len(games))
    return clustered if 0 < share < 1 else high - low  # where every game went one way, they show no spread


def report(title: str, games: list[list[Claim]]) -> Iterator[str]:
    claims = [claim for game in games for claim in game]
    if not claims:
        return
    yield f"\n{title:24}{'games':>7}{'chances':>9}{'stated':>9}{'won':>8}{'gap':>8}   95% of the gap"
    gaps, weighted = [], 0.0
    for low in range(BINS):
        binned = [kept for game in games if (kept := [c for c in game if min(int(c[0] * BINS), BINS - 1) == low])]
        if count := sum(map(len, binned)):
            stated, won = (fsum(claim[side] for game in binned for claim in game) / count for side in (0, 1))
            gap, spread = 100 * (won - stated), 100 * margin(binned)
            gaps += [abs(gap)] * (len(binned) >= FEWEST_GAMES)
            weighted += abs(gap) * count / len(claims)
            label, interval = (
                f"{low / BINS:.0%} to {(low + 1) / BINS:.0%}",
                f"{gap - spread:+.1f} to {gap + spread:+.1f}",
            )
            yield f"{label:24}{len(binned):7}{count:9}{stated:9.1%}{won:8.1%}{gap:+8.1f}   {interval}"
    largest = f"{max(gaps):.1f} points" if gaps else "unknown"
    yield f"Largest gap in a bin of {FEWEST_GAMES} games or more: {largest}. Mean gap: {weighted:.1f} points."
    base = fmean(won for _, won in claims)
    brier, blind = fmean((won - stated) ** 2 for stated, won in claims), fmean((won - base) ** 2 for _, won in claims)
    yield f"Brier score: {brier:.4f}, against {blind:.4f} for a constant."


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run bench calibration", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, help="how many to play (default 200), or the most to read")
    parser.add_argument("--bots", help="a bot for each seat (default: master at the smallest table)")
    parser.add_argument("--seed", type=int, default=Luck.from_seed(None).seed(), help="default: a fresh one")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE", help="an option of the game")
    parser.add_argument("--folder", type=Path, nargs="+", help="read the games of `arena --out FOLDER --records`")
    parser.add_argument("--every", type=int, default=12, help="ask for the chances at every so many decisions")
    parser.add_argument("--verdict-every", type=int, default=40, help="likewise for the best move; 0 for never")
    parser.add_argument("--effort", type=float, default=1.0, help="for the best move")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--plain", action="store_true", help="use plain Python, not the compiled build")
    arguments = parser.parse_args()
    if (
        min(
            arguments.every,
            arguments.jobs,
            arguments.verdict_every + 1,
            1 if arguments.games is None else arguments.games,
        )
        < 1
    ):
        parser.error("--games, --every and --jobs must be above 0, and --verdict-every at least 0")
    return arguments


def main() -> None:
    arguments = parse()
    if not arguments.plain:
        run_compiled()
    sources: list[Path] | range
    if arguments.folder:
        tournament, origin = None, ", ".join(map(str, arguments.folder))
        sources = sorted(path for folder in arguments.folder for path in folder.glob("records/*.json"))[
            : arguments.games
        ]
        if not sources or open_record(sources[0], GAMES).rules.name != arguments.game:
            sys.exit(f"There is no record of {arguments.game} in {origin}. Run the arena with --out and --records.")
    else:
        bots = arguments.bots.split(",") if arguments.bots else ["master"] * GAMES[arguments.game].player_counts[0]
        options = dict(option.partition("=")[::2] for option in arguments.option)
        tournament = Tournament.plan(arguments.game, bots, arguments.seed, options, records=True)
        sources, origin = range(1, (arguments.games or 200) + 1), f"{','.join(bots)}, seed {arguments.seed}"
    work = partial(
        claims_of,
        tournament=tournament,
        positions=arguments.every,
        verdicts=arguments.verdict_every,
        effort=arguments.effort,
    )
    found: defaultdict[str, list[list[Claim]]] = defaultdict(list)
    with ProcessPoolExecutor(arguments.jobs, get_context("spawn")) as pool:
        for done, claims in enumerate(pool.map(work, sources), 1):
            for title, stated in claims.items():
                found[title].append(stated)
            if os.isatty(2):
                print(f"{done} of {len(sources)} games", end="\r", file=sys.stderr)
    print(f"Mythtable ({BUILD}), {len(sources)} games of {arguments.game}: {origin}")
    for title, games in found.items():
        print(*report(title, games), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except mythtable.Error as refusal:
        sys.exit(str(refusal))
