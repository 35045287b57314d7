"""How often play passes from one person to another, which in a slow game is how often somebody has to be fetched.

Seeded games go through the server's own `orders.obey`, with `adept` choosing for every person. Each game is played
with no orders, with the standing order that the page suggests, and with answers ahead of time as well. A person gives
those only just after moving, and without hindsight: they imagine how the game goes on, and answer as they would there.
"""

import argparse
import statistics
from collections import Counter
from dataclasses import replace
from typing import Any

import mythtable
from mythtable import Bot, Game
from mythtable.gods.rules import faith
from mythtable.gods.rules.state import INITIAL
from mythtable.server.model import creation, orders
from mythtable.server.model.table import HUMAN, Table, Viewer

TABLES = (("delphi", 4), ("gods", 3), ("gods", 4), ("gods", 5))
WAYS = ("no orders", "standing order", "and answers ahead")
IMAGINED_MOVES = 60


def kind_of_question(game: Game) -> str:
    s: Any = game._state
    if s.queue:
        return str(s.queue[-1][0])
    if game.name == "delphi":
        return "turn"
    if s.phase == INITIAL:
        return "battle or prayer"
    if s.victor == s.turn:
        return "final turn"
    return "behind" if faith.margin(s, s.turn) < 0 else "level or ahead"


def own_moves(game: Game, seat: int, bot: Bot) -> list[str]:
    """Play the seat's moves until somebody else decides."""
    made = []
    while game.to_move == seat:
        made.append(bot.choose(game.view(seat)).text)
        game.play(made[-1])
    return made


def answered_moves(table: Table, game: Game, seat: int) -> list[str]:
    """What the server would play for the seat, in a copy of the game."""
    twin = game.copy()
    orders.obey(table, twin)
    return [text for mover, text in twin._written_steps(len(game._steps)) if mover == seat]


def answer_ahead(table: Table, game: Game, seat: int, seed: int) -> Table:
    """Give each answer that, in one imagined future, plays more of what the person would play there."""
    future, rival = game.view(seat).sample(seed), mythtable.new_bot("novice", seed=seed)
    bot = mythtable.new_bot("adept", seed=seed)
    alone = replace(table, seats=tuple(replace(one, order=None, answers=None) for one in table.seats))
    alone = alone.with_seat(seat, table.seats[seat])
    for _ in range(IMAGINED_MOVES):
        if future.to_move is None:
            break
        if future.to_move != seat:
            future.play(rival.choose(future.view(future.to_move)))
            continue
        if kind_of_question(future) == "turn":
            break
        before = future.copy()
        wanted, played = own_moves(future, seat, bot), answered_moves(alone, before, seat)
        while len(played) < len(wanted) and (better := one_more_answer(alone, game, before, seat, wanted, played)):
            alone, played = better
        if len(played) < len(wanted):
            break  # they will be asked, which ends their answers
    return table.with_seat(seat, alone.seats[seat])


def one_more_answer(
    table: Table, game: Game, future: Game, seat: int, wanted: list[str], played: list[str]
) -> tuple[Table, list[str]] | None:
    for question, chosen in orders.coming(table, game, seat):
        if chosen and not question.ranked:
            continue
        for choice in reversed([choice for choice in question.choices if choice not in chosen]):  # the narrowest first
            trial = orders.answer(table, game, seat, question.key, [*chosen, choice])
            moves = answered_moves(trial, future, seat)[: len(wanted)]
            if len(moves) > len(played) and moves == wanted[: len(moves)]:
                return trial, moves
    return None


def count(name: str, players: int, seed: int, way: str) -> tuple[Counter[str], int]:
    """One game's hand-offs, by the question that each brings, and its rounds."""
    settings = creation.Settings(name, [HUMAN] * players, None, seed, 0, False, None)
    table = creation.from_options(settings, {}, ()).table
    game, bot = mythtable.new_game(name, players, seed), mythtable.new_bot("adept", seed=seed)
    if way != WAYS[0]:
        for seat in range(players):
            table = orders.set_order(table, Viewer(seat), seat, table.rules.usual_order)
    handoffs, last = Counter[str](), game.to_move
    while (mover := game.to_move) is not None:
        if mover != last:
            handoffs[kind_of_question(game)] += 1
        game.play(bot.choose(game.view(mover)))
        table, _ = orders.obey(table.with_seat(mover, replace(table.seats[mover], answers=None)), game)
        if way == WAYS[2] and game.to_move not in (None, mover):
            table = answer_ahead(table, game, mover, seed=len(game._steps))
        last = mover
    return handoffs, game.round


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each table and way")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be at least 1")
    for name, players in TABLES:
        for way in WAYS:
            counts, rounds = zip(*(count(name, players, seed, way) for seed in range(games)), strict=True)
            totals = [one.total() for one in counts]
            kinds = ", ".join(f"{kind} {n / games:.1f}" for kind, n in sum(counts, Counter[str]()).most_common())
            spread = f"{min(totals)} to {max(totals)}, {sum(totals) / sum(rounds):.1f} a round"
            print(f"{name} for {players}, {way}: {statistics.mean(totals):.1f} ({spread})\n  {kinds}", flush=True)


if __name__ == "__main__":
    main()
