"""All that a study's board shows at one moment."""

from mythtable.coach.study import questions
from mythtable.coach.study.moments import Moment
from mythtable.coach.study.perspective import Eyes, view_for
from mythtable.core.io.json_fields import Data


def looking(moment: Moment, eyes: Eyes) -> tuple[Eyes, int]:
    """The eyes that count, since made-up secrets are never shown, and the seat whose side of the board is shown."""
    knower = moment.premise.knower
    return eyes if knower is None else knower, _seat_of(moment)


def _seat_of(moment: Moment) -> int:
    """Between decisions, it is the seat that decided last."""
    return next((one.state.to_move for one in reversed(moment.line()) if one.state.to_move >= 0), 0)


def scene(moment: Moment, eyes: Eyes) -> Data:
    """As `answers.StudyScene`."""
    game, (eyes, seat) = moment.game(), looking(moment, eyes)
    view = view_for(game, eyes, seat)
    knowledge = view._knowledge
    question = None
    if moment.state.is_chance:
        # Whoever follows each decider may set anybody's luck.
        question = questions.chance_question(moment, eyes if isinstance(eyes, int) else None)
    elif moment.premise.knower is not None and not view.moves and not game.over:
        question = questions.rivals_question(moment)
    return {
        "view": view.to_dict(),
        "aids": knowledge.aids(),
        "over": game.over,
        "to_move": game.to_move,
        "winners": game.winners,
        "round": game.round,
        "result": game.result,
        "seat": view.seat,
        "moves": [knowledge.explain(move).with_move(move) for move in view.moves],
        "prompt": knowledge.question() if view.moves else None,
        "question": question,
        "log": [event.to_dict() for event in view.history],
    }
