"""Whose knowledge a study's board shows and judges by."""

from typing import Final, Literal

from mythtable.core.abilities.perspectives import HasPerspectives
from mythtable.core.game import Game, View

EVERYTHING: Final = "everything"
Eyes = int | Literal["mover", "everything"]  # a number is a seat


def view_for(game: Game, eyes: Eyes, seat: int) -> View:
    """The seat is the one that decides, or else the one whose side of the board is shown.

    The view has moves only if they give away nothing that these eyes do not know.
    """
    rules, state = HasPerspectives.of(game._rules), game._state
    view = game.view(seat)
    if eyes == EVERYTHING:
        view._knowledge, view._seen = rules.all_knowing(state, seat), game._log.events()
    elif isinstance(eyes, int) and eyes != seat:
        knowledge = rules.over_the_shoulder(state, eyes) if view.moves else None
        if knowledge is None:
            return game.view(eyes)
        view._knowledge, view._seen = knowledge, game._log.seen_by(eyes)
    view._seen_count = len(view._seen)
    return view
