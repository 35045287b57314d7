"""The position editor's work. The browser keeps the sketch, so nothing here is stored."""

from typing import Final

from mythtable.api import from_position, new_bot
from mythtable.core import formats
from mythtable.core.abilities.editor import HasEditor
from mythtable.core.io.json_fields import Data, Field
from mythtable.core.luck import Luck
from mythtable.core.messages import joined, series, tr
from mythtable.core.records.record import Record
from mythtable.registry import GAMES, rules_of
from mythtable.server.refusals import Malformed

_MOST_ANSWERS: Final = 200  # between two turns


def fresh(game: str) -> Data:
    return {"game": game, "sketch": HasEditor.of(rules_of(game)).editor().fresh(), "caveat": ""}


def of_file(file: Data, seat: int | None) -> Data:
    """A position, or where a record ends."""
    game = Record(file, GAMES).game() if file.get("format") == formats.RECORD else from_position(file)
    editor, bot, answers = HasEditor.of(game._rules).editor(), new_bot("novice"), 0
    game.view(seat)  # which refuses a seat that is not there
    while game.to_move is not None and not editor.can_sketch(game._state):
        if (answers := answers + 1) > _MOST_ANSWERS:
            raise Malformed(tr("Too many questions are open in that position. Choose another moment."))
        game.play(bot.choose(game.view(game.to_move)))
    if game.over:
        raise Malformed(tr("The game is over there. Open an earlier moment of it as a study, and edit that."))
    moved = tr("A question was open, so a bot has played on to where a turn can be set up.") if answers else ""
    caveat = joined([moved, editor.left_out(game._state)])
    return {"game": game.name, "sketch": editor.sketch(game._state, seat), "caveat": caveat}


def form(game: str, sketch: Data) -> Data:
    editor, field = HasEditor.of(rules_of(game)).editor(), Field(sketch, "sketch")
    done = editor.complete(field, Luck.from_seed(0))
    unknown = tr("Left to chance: {things}.", things=series(done.unknown)) if done.unknown else ""
    shown = editor.form(field, done)
    # Not `asdict`, whose deep copy is slow on all these messages.
    return {
        "sections": [vars(one) | {"entries": [vars(entry) for entry in one.entries]} for one in shown.sections],
        "lists": {name: [vars(item) for item in items] for name, items in shown.lists.items()},
        "picture": shown.picture,
        "faults": list(dict.fromkeys(done.faults)),
        "unknown": unknown,
    }


def position(game: str, sketch: Data) -> Data:
    """With a new sample of what is unknown."""
    rules = rules_of(game)
    done = HasEditor.of(rules).editor().complete(Field(sketch, "sketch"), Luck.from_seed(None))
    if done.state is None:
        raise Malformed(joined(dict.fromkeys(done.faults)))
    return {
        "position": formats.write_position(rules, done.state),
        "seat": sketch["seat"],
        "to_move": done.state.to_move,
        "round": done.state.round,
        "titles": list(rules.setup_of(done.state).seat_names),
    }
