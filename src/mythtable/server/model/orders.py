"""Moving for a person who has said what to do: by a standing order, or by an answer given ahead of time.

The game says which questions are coming, and what an answer makes of them. Answers are secrets of their seat, and last
at most until its person next moves.
"""

from collections.abc import Sequence
from dataclasses import replace

from mythtable.core.game import Game
from mythtable.core.messages import alternatives, series, tr
from mythtable.core.move import Answers, ComingQuestion
from mythtable.core.words import quote
from mythtable.server.model import lessons
from mythtable.server.model.table import Stage, Table, Viewer
from mythtable.server.refusals import Conflict, Forbidden, Malformed


def set_order(table: Table, viewer: Viewer, number: int, order: str | None) -> Table:
    if viewer.seat != number:
        raise Forbidden(tr("Only its holder can give a seat a standing order."))
    table.player(viewer)
    orders = table.rules.orders
    if order is not None and order not in orders:
        known = series(orders) or tr("none")
        raise Malformed(
            tr(
                "There is no standing order {order}: {title} has {known}.",
                order=quote(order),
                title=table.rules.title,
                known=known,
            )
        )
    return table.with_seat(number, replace(table.seats[number], order=order))


def coming(table: Table, game: Game, number: int) -> list[tuple[ComingQuestion, list[str]]]:
    """What the seat can answer ahead, each with those of its choices that still hold."""
    if game.to_move == number or lessons.lesson_at(table, game):
        return []
    answers = table.seats[number].answers or {}
    questions = game.view(number)._knowledge.coming_questions(answers)
    return [(one, [choice for choice in answers.get(one.key, ()) if choice in one.choices]) for one in questions]


def answer(table: Table, game: Game, number: int, key: str, choices: Sequence[str]) -> Table:
    """With no choices, the answer is withdrawn."""
    if game.to_move == number:
        raise Conflict(tr("It is your decision now, so there is nothing to answer ahead."))
    question = next((one for one, _ in coming(table, game, number) if one.key == key), None)
    if question is None:
        raise Conflict(tr("The question {key} is not coming; the game may have moved on.", key=quote(key)))
    for choice in choices:
        if choice not in question.choices:
            known = alternatives(map(quote, question.choices))
            raise Malformed(tr("That question takes {choices}, not {choice}.", choices=known, choice=quote(choice)))
    if len(set(choices)) < len(choices):
        raise Malformed(tr("Give each choice only once."))
    if choices[1:] and not question.ranked:
        raise Malformed(tr("That question takes only one choice."))
    table = _with_answers(table, number, {**(table.seats[number].answers or {}), key: choices})
    # Nothing stays that its player can no longer see, and so could not withdraw.
    return _with_answers(table, number, {one.key: chosen for one, chosen in coming(table, game, number)})


def obey(table: Table, game: Game) -> tuple[Table, list[int]]:
    """Move until somebody has to be asked. Returns the table with the answers that are left, and each move's seat."""
    movers: list[int] = []
    if table.stage != Stage.PLAYING or lessons.lesson_at(table, game):
        return table, movers
    while (number := game.to_move) is not None:
        seat = table.seats[number]
        if not (seat.order or seat.answers or (game._rules.asks_in_vain and not seat.bot)):
            break
        view = game.view(number)
        if seat.answers and not seat.resigned and (answered := view._knowledge.by_answer(seat.answers, view.moves)):
            move, table = answered.move, _with_answers(table, number, answered.left)
        else:
            move = view._knowledge.by_order(seat.order, view.moves)
        if move is None:
            break
        game.play(move)
        movers.append(number)
    return table, movers


def _with_answers(table: Table, number: int, answers: Answers) -> Table:
    kept = {key: list(choices) for key, choices in answers.items() if choices}
    return table.with_seat(number, replace(table.seats[number], answers=kept or None))
