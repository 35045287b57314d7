"""Plays of the card game that a person would call blunders, counted by the rules alone and by no bot's opinion."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from typing import cast

from timing.compiling import run_compiled

import mythtable
from mythtable.core.luck import Luck
from mythtable.gods.rules import faith, flow
from mythtable.gods.rules.moves import END, GodsMove
from mythtable.gods.rules.phases import HAND_LIMIT
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import BATTLE, GodsState

WON, LOST, SAFE, HARMFUL, MISSED, SURRENDER = KINDS = (
    "A card spent for nothing on a dispute already won",
    "A card spent for nothing on a dispute then given up",
    "A card spent for nothing against rivals who cannot answer",
    "A card that only arms a rival or weakens its own player",
    "A win on the spot missed",
    "The game given up, though a play would have stayed in",
)
MOST_POSITIONS = 3000  # in the search for a win or for a way to stay in


def replayed(start: GodsState, steps: list[GodsMove]) -> GodsState | None:
    """None if the steps are not legal there."""
    s = start.copy()
    for step in steps:
        legal = {move.text: move for move in s.moves() or [outcome for outcome, _ in s.chance_outcomes()]}
        if step.text not in legal:
            return None
        s.apply(legal[step.text])
    return s


def left_alone(start: GodsState) -> GodsState:
    """The end of the round, if nobody plays another card."""
    s = start.copy()
    while not s.over and s.round == start.round:
        s.apply(s.outcome(s.urn()[0]) if s.is_chance else s.moves()[0] if s.queue else END)
    return s


def gains_nothing(played: GodsState, spared: GodsState, seat: int) -> bool:
    """Whether a play leaves the round's result as it was, and its player a card poorer."""
    ends = left_alone(played), left_alone(spared)
    one, other = (
        [s.reserves, s.island, s.graveyard, [len(h.cards) for h in s.hands if h is not s.hands[seat]]] for s in ends
    )
    return one == other and len(ends[0].hands[seat].cards) < min(HAND_LIMIT, len(ends[1].hands[seat].cards))


def waste(start: GodsState, steps: list[GodsMove]) -> Iterator[str]:
    """Replays the turn without each of its cards. `steps` stop short of its `end`."""
    seat, played = start.turn, replayed(start, steps)
    assert played
    for at, step in enumerate(steps):
        spared = replayed(start, steps[:at] + steps[at + 1 :]) if step.kind in ("cast", "equip") else None
        if spared is None or spared.queue or spared.over or not gains_nothing(played, spared, seat):
            continue
        if start.victor == seat:
            yield WON
        elif faith.margin(played, seat) < 0:
            yield LOST
        elif not any(can_answer(spared, rival) for rival in SEATS[0][spared.battling & ~(1 << seat)]):
            yield SAFE
        elif faith.margin(played, seat) < faith.margin(spared, seat) and played.reserves == spared.reserves:
            yield HARMFUL


def can_answer(s: GodsState, seat: int) -> bool:
    return bool(s.hands[seat].cards) or any(piece.owner == seat and piece.face.actives for piece in s.table)


def reachable(start: GodsState) -> Iterator[GodsState]:
    """Where the mover can get to before any luck, reveal of a rival or other player's decision."""
    waiting, seat = [start], start.to_move
    for s in waiting:
        yield s
        if s.to_move == seat and s.round == start.round and len(waiting) < MOST_POSITIONS:
            for move in flow.legal_moves(s):
                if move is not END or s.battling == 1 << seat or s.phase == BATTLE:
                    waiting.append(s.copy())
                    waiting[-1].apply(move)


def blunders(start: GodsState, steps: list[GodsMove], after: GodsState) -> Iterator[str]:
    """In one turn, which began at `start` and led to `after`."""
    seat = start.turn
    if start.phase == BATTLE and END in steps:
        yield from waste(start, steps[: steps.index(END)])
    goes_on = after.to_move == seat and after.round == start.round
    if goes_on or seat in left_alone(after).winners:
        return
    if start.reserves[seat] + start.island + 3 >= start.setup.goal and any(seat in s.winners for s in reachable(start)):
        yield MISSED
    elif start.phase == BATTLE and after.victor not in (-1, seat) and left_alone(after).over:
        ways = (s for s in reachable(start) if s.to_move == seat and s.battling >> seat & 1 and not s.queue)
        if any(faith.margin(s, seat) >= 0 for s in ways):
            yield SURRENDER


def turns(bot: str, seed: int) -> Iterator[tuple[GodsState, list[GodsMove], GodsState]]:
    """The bot's turns in one game against two `adept`."""
    game, seat, luck = mythtable.new_game("gods", seed=seed), seed % 3, Luck.from_seed(seed, "blunders")
    bots = [mythtable.new_bot(bot if n == seat else "adept", luck.seed()) for n in range(3)]
    s, start, first = cast("GodsState", game._state), None, 0
    while game.to_move is not None:
        if start is None and game.to_move == seat and not s.queue:
            start, first = s.copy(), len(game._steps)
        move = bots[game.to_move].choose(game.view(game.to_move))
        game.play(move)
        if start and (game.over or move is END or move.kind == "pray" or s.turn != seat or s.round != start.round):
            yield start, cast("list[GodsMove]", game._steps[first:]), s.copy()
            start = None


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench blunders", description=__doc__)
    parser.add_argument("--bot", default="master")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--list", action="store_true", help="name each blunder's game and round")
    parser.add_argument("--plain", action="store_true", help="use plain Python, not the compiled build")
    arguments = parser.parse_args()
    if not arguments.plain:
        run_compiled()
    found, count = Counter[str](), 0
    for seed in range(arguments.seed, arguments.seed + arguments.games):
        for start, steps, after in turns(arguments.bot, seed):
            count += 1
            for kind in set(blunders(start, steps, after)):
                found[kind] += 1
                if arguments.list:
                    print(f"Seed {seed}, round {start.round}. {kind}: {', '.join(map(str, steps))}")
    print(f"{arguments.bot} against two adept: {arguments.games} games, {count} turns")
    for kind in KINDS:
        print(f"{kind:60}{found[kind]:6}")


if __name__ == "__main__":
    try:
        main()
    except mythtable.Error as refusal:
        sys.exit(str(refusal))
