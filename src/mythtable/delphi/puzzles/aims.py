"""What a move does that a puzzle could turn on. Sailing, favor and cards are only ever means to these."""

from mythtable.delphi.rules.board import CITY
from mythtable.delphi.rules.components import COLOURS, GODS
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.moves import DelphiMove
from mythtable.delphi.rules.state import DelphiState


def aims_of(s: DelphiState, move: DelphiMove) -> tuple[str, ...]:
    """The first word of each is what `themes` reads."""
    power = (move.kind,) if move.kind in GODS else ()
    return (*_deed(s, move), *power)


def _deed(s: DelphiState, move: DelphiMove) -> tuple[str, ...]:
    board = s.setup.board
    match move.kind:
        case "sail" | "poseidon" if move.at == board.zeus:
            return ("zeus",)
        case "load":
            return _coloured("load-statue" if board.island_at[move.at].kind == CITY else "load-offering", move.colour)
        case "hermes":
            return _coloured("load-statue", move.item)
        case "offer" | "raise" | "fight":
            return _coloured(move.kind, move.colour)
        case "ares":
            return _coloured("fight", move.item)
        case "explore" | "artemis" | "build":
            # Islands that the mover has not seen are all one, since luck may make either the right one.
            is_known = (s.face_up | s.players[s.to_move].looked) >> board.island_at[move.at].number & 1
            return ("island", f"island {LABELS[move.at] if is_known else 'unseen'}")
        case "heal" | "aphrodite":
            return ("heal",)
        case "recruit" | "take":
            return (move.text,)
        case _:
            return ()


def _coloured(deed: str, colour: int) -> tuple[str, str]:
    return deed, f"{deed} {COLOURS[colour]}"
