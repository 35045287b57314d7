"""A review in the terminal: the summary, and then a page for each costly decision."""

import contextlib
from collections.abc import Sequence
from typing import Final

from rich import box
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from mythtable.cli.screen import ask, at_keyboard, room, show
from mythtable.cli.terminal.advice import advice_table
from mythtable.cli.terminal.chart import MARKS, chart
from mythtable.coach.hint import coach_luck
from mythtable.core.game import Game
from mythtable.core.io.json_fields import Data
from mythtable.core.records.replay import Replay

_COSTLIEST: Final = 3  # a seat
_SUM: Final = (
    "In points of chance to win, start + own errors + rivals' errors + luck = result. "
    "Luck is the rest: rolls, draws, what was hidden, and whatever the coach misjudged."
)
_ONE_SEAT: Final = "Errors are in points of chance to win. Luck can be told only when every seat is judged."


def show_review(review: Data, replay: Replay, game: Game, effort: float) -> None:
    names = game._setup.seat_names
    show(Rule(Text(game._rules.title, "bold")))
    show(game.result or f"The game is unfinished, in round {game.round}, so the result is the chance by then.")
    if review["effort"] < effort:
        show(f"It is a long game, so each move was studied at an effort of {review['effort']:g}.", style="dim")
    show()
    show(chart(review, names, [moment.round for moment in replay.moments], room()[0]))
    show(_ledger(review["seats"], names))
    show(_SUM if len(review["seats"]) > 1 else _ONE_SEAT, style="dim")
    listed: list[Data] = []
    for seat in (ledger["seat"] for ledger in review["seats"]):
        errors = [one for one in review["decisions"] if one["seat"] == seat and one["grade"]]
        show()
        show(Text(f"{names[seat]}'s costliest decisions" if errors else f"{names[seat]} made no clear error.", "bold"))
        for decision in sorted(errors, key=lambda one: -one["cost"])[:_COSTLIEST]:
            listed.append(decision)
            _show_decision(len(listed), decision)
    if listed and at_keyboard():
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            _browse(listed, replay)
    elif listed:
        worst = max(listed, key=lambda one: one["cost"])
        _show_board(listed.index(worst) + 1, worst, replay)


def _ledger(seats: Sequence[Data], names: Sequence[str]) -> Table:
    def signed(points: int) -> str:
        return f"{points:+}" if points else "0"

    fields = ("start", "own_errors", "rivals_errors", "end")
    sums = [[round(100 * (seat[field] or 0)) for field in fields] for seat in seats]
    whole = sums if seats[0]["luck"] is not None else []
    rows = {
        "Start": [f"{start}%" for start, *_ in sums],
        "Own errors": [signed(own) for _, own, *_ in sums],
        "Rivals' errors": [signed(rivals) for *_, rivals, _ in whole],
        "Luck": [signed(end - sum(parts)) for *parts, end in whole],  # so that it adds up after rounding
        "Result": [f"{end}%" for *_, end in sums],
        "Decisions that counted": [str(seat["decisions"]) for seat in seats],
        "Points lost a decision": [f"{100 * (seat['mean_cost'] or 0):.2f}" for seat in seats],
        **{f"{grade.title()}s": [str(seat["grades"][grade]) for seat in seats] for grade in MARKS},
    }
    table = Table("", box=box.SIMPLE, pad_edge=False)
    for seat in seats:
        table.add_column(Text(names[seat["seat"]]), justify="right")
    for label, cells in rows.items():
        if any(cells):
            table.add_row(label, *cells, end_section=label == "Result", style="bold" * (label == "Result"))
    return table


def _show_decision(number: int, decision: Data) -> None:
    grade = decision["grade"]
    cost = f", which cost {100 * decision['cost']:.1f} points"
    show(Text.assemble((f"{number}. ", "bold"), f"Round {decision['round']}: a ", (grade, MARKS[grade][1]), cost))
    rows = [
        (Text("   Played", "red"), decision["played"]),
        (Text("   Better", "green"), decision["better"]),
    ]
    show(advice_table(rows))


def _show_board(number: int, decision: Data, replay: Replay) -> None:
    game = replay.game_at(decision["moment"], coach_luck())
    view = game.view(decision["seat"])
    better = next(move for move in view.moves if move.text == decision["better"]["move"]["text"])
    show()
    show(Rule(Text(f"As {game._setup.seat_names[decision['seat']]} saw it"), style="dim"))
    show(view._knowledge.picture(room(), brief=True, marked=better))
    _show_decision(number, decision)


def _browse(listed: Sequence[Data], replay: Replay) -> None:
    shown = 0
    while True:
        onward = "Enter for the next" if shown < len(listed) else "Enter to leave"
        line = ask(f"\nSee a decision on the board: its number, {onward}, or (q)uit> ").lower()
        if line in ("q", "quit", "exit") or (not line and shown == len(listed)):
            return
        if not line or line in map(str, range(1, len(listed) + 1)):
            shown = int(line or shown + 1)
            _show_board(shown, listed[shown - 1], replay)
        else:
            show(f"The numbers run from 1 to {len(listed)}.", style="red")
