"""The position editor. `core/abilities/editor.py` explains a sketch and its form."""

from typing import Annotated, Any, Literal

from fastapi import Request, Response
from pydantic import Field

from mythtable.core.io.json_fields import Data
from mythtable.server import limits
from mythtable.server.http.route import access
from mythtable.server.model import sketches
from mythtable.server.routes.answers import Answer
from mythtable.server.routes.bodies import Body, Count, Word
from mythtable.server.routes.context import manager_of, new_router, reply

router = new_router("position editor (internal)", "/api/sketches")

Game = Annotated[Word, Field(description="`delphi` or `gods`.", examples=["delphi"])]
Sketch = Annotated[dict[str, Any], Field(description="A position as far as it is known.")]
Art = Annotated[list[str | int], Field(description="Which piece the game's page draws, if any.")]


class NewSketch(Body):
    game: Game
    file: dict[str, Any] | None = Field(None, description="A position or a record to start from, of any game.")
    seat: Count | None = Field(None, description="Keep only what this seat knows.")


class SentSketch(Body):
    game: Game
    sketch: Sketch


class Sketched(Answer):
    game: str = Field(description="The game that it is of.")
    sketch: Sketch
    caveat: str = Field(description="How it differs from what it was made of, if it does.")


class FormItem(Answer):
    value: str | bool | int = Field(description="What goes in the sketch.")
    label: str = Field(description="Its name.")
    art: Art


class FormEntry(Answer):
    path: list[str | int] = Field(description="The keys that lead to its value in the sketch.")
    label: str = Field(description="Its name.")
    kind: Literal["number", "one", "set", "pile"] = Field(description="A pile is a set that allows repeats.")
    items: str = Field(description="The name of the list to choose from.")
    least: int = Field(description="The smallest number.")
    most: int = Field(description="The largest number, or how many items fit.")
    unset: str = Field(description="What null is called, if it may be null.")
    meaning: str = Field(description="A line of explanation.")
    art: Art
    by_name: bool = Field(description="Whether the items are chosen from a list with their names.")
    rare: bool = Field(description="Whether it is folded away.")
    spot: str = Field(description="The part of the picture that it belongs to, if any.")


class FormSection(Answer):
    name: str = Field(description="Its id.")
    title: str = Field(description="Its name.")
    entries: list[FormEntry] = Field(description="Its fields.")
    meaning: str = Field(description="A line of explanation.")
    seat: int | None = Field(description="The seat that it is about.")


class SketchForm(Answer):
    sections: list[FormSection] = Field(description="The fields, in groups.")
    lists: dict[str, list[FormItem]] = Field(description="What the fields choose from.")
    picture: dict[str, Any] = Field(description="What the game's page needs to draw the sketch.")
    faults: list[str] = Field(description="Each rule that the sketch breaks.")
    unknown: str = Field(description="A sentence on what will be sampled, if anything.")


class Completed(Answer):
    position: dict[str, Any] = Field(description="A whole position that fits the sketch.")
    seat: int | None = Field(description="The seat whose knowledge the sketch is.")
    to_move: int = Field(description="The seat that decides.")
    round: int = Field(description="The round.")
    titles: list[str] = Field(description="What each seat is called.")


@router.post("", response_model=Sketched, openapi_extra=access("Anybody", cost="tables", body=limits.RECORD))
def start_sketch(body: NewSketch) -> Response:
    """Sketch a new game, a position, or the end of a record."""
    return reply(sketches.fresh(body.game) if body.file is None else sketches.of_file(body.file, body.seat))


@router.post("/form", response_model=SketchForm, openapi_extra=access("Anybody", body=limits.DECKS))
def check_sketch(request: Request, body: SentSketch) -> Response:
    """See a sketch's fields, and the rules that it breaks."""
    return reply(sketches.form(body.game, _with_whole_decks(request, body.sketch)))


@router.post("/position", response_model=Completed, openapi_extra=access("Anybody", body=limits.DECKS))
def complete_sketch(request: Request, body: SentSketch) -> Response:
    """Sample what a sketch leaves unknown. One that breaks a rule is refused."""
    return reply(sketches.position(body.game, _with_whole_decks(request, body.sketch)))


def _with_whole_decks(request: Request, sketch: Data) -> Data:
    options = sketch.get("options")
    whole = manager_of(request).deck_store.with_whole_decks
    return sketch | {"options": whole(options)} if isinstance(options, dict) else sketch
