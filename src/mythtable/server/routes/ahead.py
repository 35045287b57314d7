"""Answering a question before it is asked."""

from fastapi import Response
from pydantic import Field

from mythtable.core.io.json_fields import Data
from mythtable.server.http.route import access
from mythtable.server.model import orders
from mythtable.server.model.table import Stage, Viewer
from mythtable.server.routes.answers import Answer
from mythtable.server.routes.bodies import Body, Word
from mythtable.server.routes.context import TABLE, AtTable, new_router
from mythtable.server.tables.room import Room

router = new_router("seats", TABLE)


class ComingChoice(Answer):
    value: str = Field(description="What to send for it.")
    label: str = Field(description="What it does, for a person.")


class ComingQuestion(Answer):
    key: str = Field(description="Names the question and its situation. An answer lapses when that changes.")
    text: str = Field(description="The question, for a person.")
    choices: list[ComingChoice] = Field(description="What can be answered.")
    ranked: bool = Field(description="Whether it takes several choices, the most wanted first.")
    chosen: list[str] = Field(description="Your answer, which is empty if you have given none.")


class Ahead(Answer):
    questions: list[ComingQuestion] = Field(description="There are none while it is your decision.")


class AnswerAhead(Body):
    key: Word = Field(description="The question's key.")
    chosen: list[Word] = Field(max_length=100, description="The values of your choices, or none to withdraw them.")


@router.get("/ahead", response_model=Ahead, openapi_extra=access("Any seat, while playing"))
async def see_ahead(caller: AtTable) -> Response:
    """See the questions that you can answer while you wait, and your answers."""
    return await caller.ask(_ahead)


@router.post("/ahead", response_model=Ahead, openapi_extra=access("Any seat, while playing"))
async def answer_ahead(caller: AtTable, body: AnswerAhead) -> Response:
    """Answer a coming question. Nobody else can tell, and the table's `revision` stays as it is.

    The answer is played when the question comes, if it is still legal, and goes before your standing order. Your own
    next move or undo withdraws all your answers.
    """

    def job(room: Room, viewer: Viewer) -> Data:
        seat, live = _seat(room, viewer), room.live
        live.save_in_secret(orders.answer(live.table, live.game, seat, body.key, body.chosen))
        return _ahead(room, viewer)

    return await caller.ask(job)


def _seat(room: Room, viewer: Viewer) -> int:
    seat = room.live.table.player(viewer)
    room.live.table.must_be(Stage.PLAYING)
    return seat


def _ahead(room: Room, viewer: Viewer) -> Data:
    seat, questions = _seat(room, viewer), []
    for question, chosen in orders.coming(room.live.table, room.live.game, seat):
        choices = [{"value": value, "label": label} for value, label in question.choices.items()]
        questions.append(question._asdict() | {"choices": choices, "chosen": chosen})
    return {"questions": questions}
