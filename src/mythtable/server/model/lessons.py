"""A table at which somebody is learning the game."""

from dataclasses import replace

from mythtable.core.abilities.lesson import LEARNER, HasLesson, Lesson, Page
from mythtable.core.game import Game
from mythtable.core.io.json_fields import Data
from mythtable.core.messages import tr
from mythtable.server.model.table import Table, Viewer
from mythtable.server.refusals import Forbidden


def lesson_at(table: Table, game: Game) -> Lesson | None:
    """The lesson that leads this game, until its last round is over or the learner has closed it."""
    if not table.seats[LEARNER].learning:
        return None
    lesson = HasLesson.of(table.rules).lesson()
    return lesson if lesson.leads(game) else None


def rehearsed_move(table: Table, game: Game) -> str | None:
    lesson = lesson_at(table, game)
    return lesson.next_step(game) if lesson else None


def skip(table: Table, viewer: Viewer, number: int) -> Table:
    if viewer.seat != number:
        raise Forbidden(tr("Only its holder can end a seat's lesson."))
    return table.with_seat(number, replace(table.seats[number], learning=False))


def pages_for(table: Table, game: Game, seat: int | None) -> Data | None:
    """Only the learner is sent them, since they speak of the learner's hand."""
    lesson = lesson_at(table, game) if seat == LEARNER else None
    if lesson is None:
        return None
    return {"length": len(lesson.pages), "pages": [_page(page) for page in lesson.open_pages(game)]}


def _page(page: Page) -> Data:
    words = {"number": page.number, "title": page.title, "text": page.text, "task": page.task}
    return words | {"things": page.things, "move": page.move and page.move.to_dict()}
