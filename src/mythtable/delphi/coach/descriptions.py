"""A move as an order to the player: "Load the blue offering"."""

from mythtable.core.words import series
from mythtable.delphi.rules.board import CITY
from mythtable.delphi.rules.components import COLOURS, COMPANIONS, GODS, SHIPS, TRIPLES
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import OutcomeKind, WrongKind
from mythtable.delphi.rules.moves import NOTHING, DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.narration import equipment_name, monster_name, zeus_tile_name


def subject(move: DelphiMove) -> int:
    """The colour, or the god, that the move is about."""
    return move.colour if move.item == NOTHING else move.item


def cargo_name(s: DelphiState, move: DelphiMove) -> str:
    statue = move.kind == "hermes" or s.setup.board.island_at[move.at].kind == CITY
    return f"the {COLOURS[subject(move)]} {'statue' if statue else 'offering'}"


def deed(s: DelphiState, move: DelphiMove) -> str:
    kind, item = move.kind, subject(move)
    place = "Zeus" if move.at == s.setup.board.zeus else "" if move.at == NOTHING else LABELS[move.at]
    match kind:
        case "sail":
            return f"Sail to {place}"
        case "poseidon":
            return f"Have Poseidon carry you to {place}"
        case "explore" | "uncover":
            return f"Explore {place}"
        case "artemis":
            return f"Have Artemis explore {place}"
        case "build":
            return f"Build a shrine on {place}"
        case "look" | "peek":
            return f"Look at {place}"
        case "offer":
            return f"Make the {COLOURS[item]} offering"
        case "raise":
            return f"Raise the {COLOURS[item]} statue"
        case "hermes":
            return f"Have Hermes load the {COLOURS[item]} statue"
        case "heal" | "cure":
            return f"Heal {COLOURS[item]}"
        case "amulet":
            return f"Use the {COLOURS[item]} amulet"
        case "advance" | "step":
            return f"Advance {GODS[item].title()}"
        case "exalt":
            return f"Exalt {GODS[item].title()}"
        case "trade":
            return f"Trade {GODS[item].title()} for a card"
        case "load":
            return f"Load {cargo_name(s, move)}"
        case "stow":
            return f"Load {cargo_name(s, move)} from {place}"
        case "fight":
            return f"Fight {monster_name(item)}"
        case "ares":
            return f"Have Ares slay {monster_name(item)}"
        case "recover":
            return f"Discard {series(COLOURS[colour] for colour in TRIPLES[item])}"
        case "take":
            return f"Take the {equipment_name(item)}"
        case "recruit":
            return f"Recruit {COMPANIONS[item].title()}"
        case "draft":
            return f"Take the {SHIPS[item]} ship"
        case "return":
            return f"Return the {zeus_tile_name(item)}"
        case "aphrodite" | "apollo":
            return f"Call on {kind.title()}"
        case "draw":
            return "Draw an Oracle card"
        case "favor":
            return "Take favor"
        case "persist":
            return "Fight on"
        case "retreat" | "pass":
            return kind.title()
        case "end":
            return "End the turn"
    raise WrongKind[OutcomeKind](kind)
