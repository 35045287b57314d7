"""A review in the terminal: the summary, and then a page for each costly decision."""

import contextlib
from collections.abc import Sequence
from typing import Final

from rich import box
from rich.table import Table
from rich.text import Text

from mythtable.cli.screen import ask, at_keyboard, room, show, show_heading, show_title
from mythtable.cli.terminal.advice import advice_table
from mythtable.cli.terminal.chart import GRADES, MARKS, chart
from mythtable.coach.analysis import better_move, gravity
from mythtable.coach.hint import coach_luck
from mythtable.core.game import Game
from mythtable.core.io.json_fields import Data
from mythtable.core.language import worded
from mythtable.core.messages import localised, tr, trc
from mythtable.core.records.replay import Replay

_COSTLIEST: Final = 3  # a seat
_SUM: Final = tr(
    "In points of chance to win, start + own errors + rivals' errors + luck = result. "
    "Luck is the rest: rolls, draws, what was hidden, and whatever the coach misjudged."
)
_ONE_SEAT: Final = tr("Errors are in points of chance to win. Luck can be told only when every seat is judged.")
_RATINGS: Final = {
    "best": tr("Best moves"),
    "good": tr("Good moves"),
    "slip": tr("Slips"),
    "mistake": tr("Mistakes"),
    "blunder": tr("Blunders"),
}


def show_review(review: Data, replay: Replay, game: Game, effort: float) -> None:
    names = game._setup.seat_names
    show_title(game._rules.title)
    unfinished = tr("The game is unfinished, in round {round}, so the result is the chance by then.", round=game.round)
    show(game.result or unfinished)
    if (used := review["effort"]) < effort:
        show(tr("It is a long game, so each move was studied at an effort of {effort:g}.", effort=used), style="dim")
    show()
    show(chart(review, names, [moment.round for moment in replay.moments], room()[0]))
    show(_ledger(review["seats"], names))
    show(_SUM if len(review["seats"]) > 1 else _ONE_SEAT, style="dim")
    listed: list[Data] = []
    for seat in (ledger["seat"] for ledger in review["seats"]):
        errors = [one for one in review["decisions"] if one["seat"] == seat and better_move(one)]
        show()
        costliest = tr("{name}'s costliest decisions", name=names[seat])
        show(costliest if errors else tr("{name} made no clear error.", name=names[seat]), style="bold")
        for decision in sorted(errors, key=gravity, reverse=True)[:_COSTLIEST]:
            listed.append(decision)
            _show_decision(len(listed), decision)
    if listed and at_keyboard():
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            _browse(listed, replay)
    elif listed:
        worst = max(listed, key=gravity)
        _show_board(listed.index(worst) + 1, worst, replay)


def _ledger(seats: Sequence[Data], names: Sequence[str]) -> Table:
    def signed(points: int) -> str:
        return f"{points:+}" if points else "0"

    fields = ("start", "own_errors", "rivals_errors", "end")
    sums = [[round(100 * (seat[field] or 0)) for field in fields] for seat in seats]
    whole = sums if seats[0]["luck"] is not None else []
    result = tr("Result")
    rows = {
        tr("Start"): [f"{start}%" for start, *_ in sums],
        tr("Own errors"): [signed(own) for _, own, *_ in sums],
        tr("Rivals' errors"): [signed(rivals) for *_, rivals, _ in whole],
        tr("Luck"): [signed(end - sum(parts)) for *parts, end in whole],  # so that it adds up after rounding
        result: [f"{end}%" for *_, end in sums],
        tr("Points lost a decision"): [localised(100 * (seat["mean_cost"] or 0), ".2f") for seat in seats],
        **{label: [str(seat["ratings"][rating]) for seat in seats] for rating, label in _RATINGS.items()},
    }
    table = Table("", box=box.SIMPLE, pad_edge=False)
    for seat in seats:
        table.add_column(Text(worded(names[seat["seat"]])), justify="right")
    for label, cells in rows.items():
        if any(cells):
            table.add_row(worded(label), *cells, end_section=label is result, style="bold" * (label is result))
    return table


def _show_decision(number: int, decision: Data) -> None:
    grade = decision["rating"]
    facts = {"round": decision["round"], "grade": GRADES[grade]}
    if margin := decision["margin"]:
        words = tr("Round {round}: {grade}, {margin} lost in a game all but decided", margin=margin["text"], **facts)
    else:
        words = tr("Round {round}: {grade}, {cost:.1f} points lost", cost=100 * decision["cost"], **facts)
    heading = Text.assemble((f"{number}. ", "bold"), worded(words))
    heading.highlight_words([worded(GRADES[grade])], MARKS[grade][1])
    show(heading)
    rows = (
        (trc("the move that was", "Played"), "red", decision["played"]),
        (tr("Better"), "green", better_move(decision)),
    )
    show(advice_table((Text(f"   {worded(label)}", style), advice) for label, style, advice in rows if advice))


def _show_board(number: int, decision: Data, replay: Replay) -> None:
    game = replay.game_at(decision["moment"], coach_luck())
    view = game.view(decision["seat"])
    advice = better_move(decision) or decision["played"]
    better = next(move for move in view.moves if move.text == advice["move"]["text"])
    show()
    show_heading(tr("As {name} saw it", name=game._setup.seat_names[decision["seat"]]))
    show(view._knowledge.picture(room(), brief=True, marked=better))
    _show_decision(number, decision)


def _browse(listed: Sequence[Data], replay: Replay) -> None:
    shown = 0
    while True:
        onward = tr("See a decision on the board: its number, Enter for the next, or (q)uit")
        last = tr("See a decision on the board: its number, Enter to leave, or (q)uit")
        show()
        line = ask(onward if shown < len(listed) else last).lower()
        if line in ("q", "quit", "exit") or (not line and shown == len(listed)):
            return
        if not line or line in map(str, range(1, len(listed) + 1)):
            shown = int(line or shown + 1)
            _show_board(shown, listed[shown - 1], replay)
        else:
            show(tr("The numbers run from 1 to {last}.", last=len(listed)), style="red")
