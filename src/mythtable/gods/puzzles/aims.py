"""What a move does that a puzzle could turn on."""

from typing import Final

from mythtable.gods.rules import faith
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.state import BATTLE, GodsState

CONCEDE: Final = "concede"


def aims_of(s: GodsState, move: GodsMove) -> tuple[str, ...]:
    match move.kind:
        case "cast" | "equip" | "use":
            return tuple(dict.fromkeys((f"{move.kind} {move.card_name}", move.text)))
        case "place" if not s.queue:
            return ("battle", move.text)
        case "place" if len(s.moves()) <= 2:  # of more, the search tries only two
            return (f"bring {move.card_name}",)
        case "pray":
            return ("pray",)
        case "end" if trails(s):
            return (CONCEDE,)
        case _:
            return ()


def trails(s: GodsState) -> bool:
    """Whether ending the turn now would be a defeat."""
    return s.phase == BATTLE and s.victor < 0 and s.battling >> s.turn & 1 == 1 and faith.margin(s, s.turn) < 0
