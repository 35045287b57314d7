"""A move as an order to the player: "Load the blue offering"."""

from mythtable.core.words import series
from mythtable.delphi.rules.board import CITY
from mythtable.delphi.rules.components import COLOURS, COMPANIONS, GODS, SHIPS, TRIPLES
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.moves import NOTHING, DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.narration import equipment_name, monster_name, zeus_tile_name

_PLAIN = {
    "end": "End the turn",
    "draw": "Draw an Oracle card",
    "favor": "Take favor",
    "persist": "Fight on",
    "retreat": "Retreat",
    "pass": "Pass",
    "aphrodite": "Call on Aphrodite",
    "apollo": "Call on Apollo",
}
_AT_A_HEX = {
    "sail": "Sail to {}",
    "poseidon": "Have Poseidon carry you to {}",
    "explore": "Explore {}",
    "uncover": "Explore {}",
    "artemis": "Have Artemis explore {}",
    "build": "Build a shrine on {}",
    "look": "Look at {}",
    "peek": "Look at {}",
}
_OF_A_COLOUR = {
    "offer": "Make the {} offering",
    "raise": "Raise the {} statue",
    "hermes": "Have Hermes load the {} statue",
    "heal": "Heal {}",
    "cure": "Heal {}",
    "amulet": "Use the {} amulet",
}
_OF_A_GOD = {"advance": "Advance {}", "step": "Advance {}", "exalt": "Exalt {}", "trade": "Trade {} for a card"}


def subject(move: DelphiMove) -> int:
    """The colour, or the god, that the move is about."""
    return move.colour if move.item == NOTHING else move.item


def cargo_name(s: DelphiState, move: DelphiMove) -> str:
    statue = move.kind == "hermes" or s.setup.board.island_at[move.at].kind == CITY
    return f"the {COLOURS[subject(move)]} {'statue' if statue else 'offering'}"


def deed(s: DelphiState, move: DelphiMove) -> str:
    kind, item = move.kind, subject(move)
    if kind in _AT_A_HEX:
        return _AT_A_HEX[kind].format("Zeus" if move.at == s.setup.board.zeus else LABELS[move.at])
    if kind in _OF_A_COLOUR:
        return _OF_A_COLOUR[kind].format(COLOURS[item])
    if kind in _OF_A_GOD:
        return _OF_A_GOD[kind].format(GODS[item].title())
    match kind:
        case "load":
            return f"Load {cargo_name(s, move)}"
        case "stow":
            return f"Load {cargo_name(s, move)} from {LABELS[move.at]}"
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
    return _PLAIN[kind]
