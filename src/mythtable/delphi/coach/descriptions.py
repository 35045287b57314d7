"""A move as an order to the player: "Load the blue offering"."""

from mythtable.core.messages import series, tr
from mythtable.delphi.rules.board import CITY
from mythtable.delphi.rules.components import GODS, TRIPLES
from mythtable.delphi.rules.kinds import OutcomeKind, WrongKind
from mythtable.delphi.rules.moves import NOTHING, DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text import names
from mythtable.delphi.text.names import COLOUR_NAMES, GOD_NAMES, THE_MONSTERS


def subject(move: DelphiMove) -> int:
    """The colour, or the god, that the move is about."""
    return move.colour if move.item == NOTHING else move.item


def cargo_of(s: DelphiState, move: DelphiMove) -> str:
    statue = move.kind == "hermes" or s.setup.board.island_at[move.at].kind == CITY
    return names.cargo_name(statue, 1 << subject(move))


def deed(s: DelphiState, move: DelphiMove) -> str:
    kind, item = move.kind, subject(move)
    place = "" if move.at == NOTHING else names.place_name(move.at, s.setup.board.zeus)
    match kind:
        case "sail":
            return tr("Sail to {place}", place=place)
        case "poseidon":
            return tr("Have Poseidon carry you to {place}", place=place)
        case "explore" | "uncover":
            return tr("Explore {hex}", hex=place)
        case "artemis":
            return tr("Have Artemis explore {hex}", hex=place)
        case "build":
            return tr("Build a shrine on {hex}", hex=place)
        case "look" | "peek":
            return tr("Look at {hex}", hex=place)
        case "offer":
            return tr("Make the {colour} offering", colour=COLOUR_NAMES[item])
        case "raise":
            return tr("Raise the {colour} statue", colour=COLOUR_NAMES[item])
        case "hermes":
            return tr("Have Hermes load the {colour} statue", colour=COLOUR_NAMES[item])
        case "heal" | "cure":
            return tr("Heal {colour}", colour=COLOUR_NAMES[item])
        case "amulet":
            return tr("Use the {colour} amulet", colour=COLOUR_NAMES[item])
        case "advance" | "step":
            return tr("Advance {god}", god=GOD_NAMES[item])
        case "exalt":
            return tr("Exalt {god}", god=GOD_NAMES[item])
        case "trade":
            return tr("Trade {god} for a card", god=GOD_NAMES[item])
        case "load":
            return tr("Load the {cargo}", cargo=cargo_of(s, move))
        case "stow":
            return tr("Load the {cargo} from {hex}", cargo=cargo_of(s, move), hex=place)
        case "fight":
            return tr("Fight {monster}", monster=THE_MONSTERS[item])
        case "ares":
            return tr("Have Ares slay {monster}", monster=THE_MONSTERS[item])
        case "recover":
            return tr("Discard {colours}", colours=series(COLOUR_NAMES[colour] for colour in TRIPLES[item]))
        case "take":
            return tr("Take the {equipment}", equipment=names.EQUIPMENT_NAMES[item])
        case "recruit":
            return tr("Recruit {companion}", companion=names.COMPANION_NAMES[item])
        case "draft":
            return tr("Take the {ship}", ship=names.SHIP_NAMES[item])
        case "return":
            return tr("Return the {tile}", tile=names.zeus_tile_name(item))
        case "aphrodite" | "apollo":
            return tr("Call on {god}", god=GOD_NAMES[GODS.index(kind)])
        case "draw":
            return tr("Draw an Oracle card")
        case "favor":
            return tr("Take favor")
        case "persist":
            return tr("Fight on")
        case "retreat" | "pass":
            return tr("Retreat") if kind == "retreat" else tr("Pass")
        case "end":
            return tr("End the turn")
    raise WrongKind[OutcomeKind](kind)
