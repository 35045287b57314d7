"""A computer player."""

from mythtable.core.errors import IllegalMove
from mythtable.core.luck import Luck
from mythtable.core.move import Move
from mythtable.core.view import View

LEVELS = {
    "random": "plays any legal move",
    "novice": "pursues the goal, but is easy to beat",
    "adept": "a sound opponent",
}


class Bot:
    """Plays either game from views alone. Its luck is all that it carries from one decision to the next."""

    def __init__(self, name: str, luck: Luck) -> None:
        self.name = name
        self.luck = luck

    def choose(self, view: View) -> Move:
        moves = view.moves
        if not moves:
            why = "the game is over" if view.over else f"seat {view.to_move} decides now"
            raise IllegalMove(f"This view has no move to choose: {why}.")
        if len(moves) == 1:
            return moves[0]
        if self.name == "random":
            return self.luck.pick(moves)
        return view.rules.strategies[self.name](view.knowledge, moves, self.luck)

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"
