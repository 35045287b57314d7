"""How the card game's `master` fares with decks that training never sees: how often it wins, and if its chances hold.

Models wrote the decks in decks/designed from the rules alone. Those in decks/lopsided are far from fair on purpose.
"""

import argparse
from collections import defaultdict
from functools import cache, partial
from itertools import combinations
from pathlib import Path
from statistics import fmean

from calibration import Claim, report
from timing.compiling import run_compiled

import mythtable
from mythtable.core.io.json_fields import Data
from mythtable.core.learning.calibration import at_the_end
from mythtable.core.luck import Luck
from mythtable.gods.bots.master.judge import judge
from mythtable.gods.cards.deck import from_file
from mythtable.reports.intervals import win_rate_interval
from mythtable.workers.pool import cores, parallel_map

DESIGNED, LOPSIDED = (sorted(Path(__file__).parent.glob(f"decks/{kind}/*.csv")) for kind in ("designed", "lopsided"))
EVERY = 9  # decisions, between two questions about the chances


@cache
def deck(path: Path) -> Data:
    return from_file(path).to_dict()


def won_against_adepts(number: int, bot: str, seed: int) -> float:
    """Each deal of three designed decks is played from every seat."""
    deal, own = divmod(number, 3)
    trios = list(combinations(DESIGNED, 3))
    luck = Luck.from_seed(seed, f"unseen decks {deal}")
    game = mythtable.new_game("gods", decks=[deck(path) for path in trios[deal % len(trios)]], seed=luck.seed())
    bots = [mythtable.new_bot(bot if seat == own else "adept", luck.seed()) for seat in range(3)]
    while (seat := game.to_move) is not None:
        game.play(bots[seat].choose(game.view(seat)))
    return at_the_end(game._state, 3)[own]


def claims_of(number: int, bot: str, seed: int) -> tuple[int, str, Claim, list[Claim]]:
    """Of a game between equals: the players, any lopsided deck and its chance at the start, and seats' own chances."""
    luck, players = Luck.from_seed(seed, f"unseen chances {number}"), 3 + number % 3
    lopsided = LOPSIDED[number // 6 % len(LOPSIDED)] if number % 2 else None
    decks = [deck(lopsided), *["random"] * (players - 1)] if lopsided else map(deck, luck.shuffled(DESIGNED)[:players])
    game = mythtable.new_game("gods", decks=list(decks), seed=luck.seed())
    player, opening, stated = mythtable.new_bot(bot, luck.seed()), judge().chances(game.view(None), luck)[0], []
    while (mover := game.to_move) is not None:
        if luck.below(EVERY) == 0:
            stated += [(seat, judge().chances(game.view(seat), luck)[seat]) for seat in range(players)]
        game.play(player.choose(game.view(mover)))
    won = at_the_end(game._state, players)
    claims = [(chance, won[seat]) for seat, chance in stated]
    return players, lopsided.stem if lopsided else "", (opening, won[0]), claims


def rate(shares: list[float]) -> str:
    low, high = win_rate_interval(sum(shares), len(shares))
    return f"{sum(shares):.0f} of {len(shares)}, {fmean(shares):.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench unseen_decks", description=__doc__)
    parser.add_argument("measure", choices=("wins", "chances"))
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--bot", default="master")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--plain", action="store_true", help="use plain Python, not the compiled build")
    asked = parser.parse_args()
    if not asked.plain:
        run_compiled()
    play = won_against_adepts if asked.measure == "wins" else claims_of
    with parallel_map(asked.jobs) as spread:
        games = list(spread(partial(play, bot=asked.bot, seed=asked.seed), range(asked.games)))
    if asked.measure == "wins":
        print(f"Against two adept, {asked.bot} won {rate(games)}.")
        return
    groups, openings = defaultdict[str, list[list[Claim]]](list), defaultdict[str, list[Claim]](list)
    for players, lopsided, opening, claims in games:
        for title in ("All games", f"{players} players", "A lopsided deck" if lopsided else "Designed decks"):
            groups[title].append(claims)
        openings[lopsided] += [opening]
    for title in sorted(groups):
        print(*report(title, groups[title]), sep="\n")
    for name in sorted(openings.keys() - {""}):
        given = fmean(chance for chance, _ in openings[name])
        print(f"At the start {name} was given {given:.1%}. It won {rate([won for _, won in openings[name]])}.")


if __name__ == "__main__":
    main()
