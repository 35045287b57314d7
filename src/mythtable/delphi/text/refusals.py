"""Why typed text is no legal move. The move list decides legality; this only finds the words."""

from typing import Final, assert_never, get_args

from mythtable.core.words import plural, quote, series
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.actions import islands
from mythtable.delphi.rules.actions.action_phase import deeds, island_deed
from mythtable.delphi.rules.actions.prices import own_colour, price, spaces_to
from mythtable.delphi.rules.board import CITY, CLOUD, MONSTER, OFFERING, SITES, TEMPLE, Island, IslandKind
from mythtable.delphi.rules.components import (
    CARD,
    COLOURS,
    EXTRA,
    EXTRA_PRICE,
    GODS,
    SOURCES,
    TOP_ROW,
    WATER_CLOCK,
    colour_names,
)
from mythtable.delphi.rules.gains import can_draw
from mythtable.delphi.rules.geography.hexes import BY_LABEL, LABELS
from mythtable.delphi.rules.kinds import ActionKind, PowerKind
from mythtable.delphi.rules.moves import NOTHING, action
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text import explanations
from mythtable.delphi.text.narration import source_name

_PLACES: Final[dict[str, tuple[tuple[IslandKind, ...], str]]] = {
    "fight": ((MONSTER,), "a monster island"),
    "explore": ((CLOUD,), "an island to explore"),
    "look": ((CLOUD,), "an island to look at"),
    "build": ((CLOUD,), "an island for shrines"),
    "load": ((OFFERING, CITY), "an offering island or a city"),
    "offer": ((TEMPLE,), "a temple"),
    "raise": ((SITES,), "a statue island"),
}
_ANY_COLOUR: Final = ("draw", "favor", "look")
_ACTIONS: Final[tuple[ActionKind, ...]] = get_args(ActionKind)
_VERBS: Final = (*_ACTIONS, *get_args(PowerKind), "end")


def why_not(s: DelphiState, text: str) -> str:
    verb, *words = text.split() or [""]
    if s.queue and verb == "recover" == s.queue[-1][0]:
        return f"name 3 of your injuries, in the wheel's order ({', '.join(COLOURS)})"
    if s.queue and verb == "step" and s.queue[-1][0] == "omen":
        return "a free step is for a god of a rolled colour that is on neither the bottom nor the top row"
    if s.queue:
        asked = explanations.question(s)
        return f"that does not answer the question ({asked.rstrip('.')})"
    if verb not in _VERBS:
        return f"no move starts with {quote(verb)}"
    if verb == "end":
        return "'end' stands alone"
    if verb not in _ACTIONS:
        return _of_god(s, verb, words)
    payer, _, name = (words[0] if words else "").partition(">")
    if payer not in SOURCES or (name and name not in COLOURS):
        return _without_a_die(s, verb, words)
    source = SOURCES.index(payer)
    colour = COLOURS.index(name) if name else own_colour(source)
    if reason := _of_source(s, source):
        return reason
    if verb in _ANY_COLOUR and name:
        return f"any colour serves to {verb}, so there is nothing to recolour"
    if name and source != EXTRA and colour == own_colour(source):
        return f"the {source_name(source)} is {name} already, so leave out '>{name}'"
    if source == EXTRA and not name and verb not in _ANY_COLOUR:
        return "the extra action needs a colour, as in 'extra>blue'"
    at = NOTHING
    if verb in _PLACES and len(words) < 2 and all(move.kind != verb for move in flow.legal_moves(s)):
        return f"there is nothing within reach that you can {verb} now"
    if verb == "sail" or verb in _PLACES:
        at = BY_LABEL.get(words[1].upper(), NOTHING) if len(words) == 2 else NOTHING
        if at not in s.setup.board.faces:
            return f"'{verb}' ends with a hex of this board, such as {LABELS[min(s.setup.board.sea)]}"
    elif len(words) > 1:
        return f"'{verb}' names only the die"
    return _of_deed(s, verb, colour, at) or _of_price(s, verb, source, colour, at)


def _without_a_die(s: DelphiState, verb: str, words: list[str]) -> str:
    """Where no die would help, that says more than how a move is written."""
    if verb in _PLACES and all(move.kind != verb for move in flow.legal_moves(s)):
        return f"there is nothing within reach that you can {verb} now"
    if verb == "heal" and not s.players[s.turn].injuries:
        return "you have no injury"
    if verb == "sail" and len(words) == 1:
        at = s.setup.board.zeus if words[0] == "zeus" else BY_LABEL.get(words[0].upper(), NOTHING)
        if at in s.setup.board.faces and (reason := _of_landing(s, at)):
            return reason
    return f"after '{verb}' comes the die, as in 'blue', 'blue>yellow' (recoloured) or 'card:blue'"


def _of_source(s: DelphiState, source: int) -> str:
    player = s.players[s.turn]
    if source < CARD and source not in player.dice:
        left = series(COLOURS[die] for die in player.dice)
        return f"you have no {source_name(source)} ({f'left: {left}' if left else 'all your dice are used'})"
    if CARD <= source < EXTRA and s.card_played:
        return "you have already played an Oracle card this turn"
    if CARD <= source < EXTRA and source - CARD not in player.cards:
        return f"you have no {COLOURS[source - CARD]} Oracle card"
    if source == EXTRA and (s.extra_used or not player.has(WATER_CLOCK)):
        return "the extra action needs the water clock, and comes once a turn"
    if source == EXTRA and player.favor < EXTRA_PRICE:
        return f"the extra action costs {EXTRA_PRICE} favor and you have {player.favor}"
    return ""


def _of_deed(s: DelphiState, verb: ActionKind, colour: int, at: int) -> str:
    match verb:
        case "sail":
            return _of_landing(s, at) or _of_landing_colour(s, colour, at)
        case "fight" | "explore" | "look" | "build" | "load" | "offer" | "raise":
            return _of_island(s, verb, colour, at)
        case "favor":  # the only way that it can be missing
            return "that would pay as much favor as it takes"
        case "draw":
            return "" if can_draw(s) else "there is no Oracle card left to draw"
        case "heal":
            reason = f"you have no {COLOURS[colour]} injury"
        case "advance":
            reason = f"{GODS[colour].title()} is already on the top row"
        case "amulet":
            reason = f"you have no {COLOURS[colour]} amulet"
        case _:
            assert_never(verb)
    return "" if any(deed.kind == verb and colours >> colour & 1 for deed, colours in deeds(s, s.turn)) else reason


def _of_landing(s: DelphiState, at: int) -> str:
    player, board = s.players[s.turn], s.setup.board
    if s.is_home(s.turn):
        return "your ship stays at Zeus"
    if at == player.at:
        return "your ship is there already"
    if at == board.zeus:
        return f"Zeus waits until your tasks are done ({player.tasks_left()} to go)" if player.tasks_left() else ""
    if at in board.island_at:
        return f"{LABELS[at]} is not sea; a ship acts on an island from beside it"
    return (
        ""
        if at in board.sea
        else f"{LABELS[at]} is not sea but {'a shallow' if at in board.shallows else 'off the board'}"
    )


def _of_landing_colour(s: DelphiState, colour: int, at: int) -> str:
    sea = s.setup.board.sea.get(at, colour)
    if sea == colour or s.players[s.turn].creatures >> colour & 1:
        return ""
    return f"{LABELS[at]} is {COLOURS[sea]} sea, and a voyage ends on the die's colour"


def _of_island(s: DelphiState, verb: ActionKind, colour: int, at: int, anywhere: bool = False) -> str:
    player, board, label = s.players[s.turn], s.setup.board, LABELS[at]
    kinds, place = _PLACES[verb]
    island = board.island_at.get(at)
    if island is None or island.kind not in kinds:
        return f"{label} is not {place}"
    if verb == "look":
        if islands.unseen(s, s.turn) >> island.number & 1:
            return "only two islands are left to see, and one look shows both"
        return f"you have already seen {label}"
    if not anywhere and island not in board.nearby(player.at, player.reach()):
        return f"your ship at {LABELS[player.at]} is not next to {label}"
    deed, colours = island_deed(s, s.turn, island)
    if deed != verb:
        return f"{label} is {'already face up' if verb == 'explore' else 'still face down: explore it'}"
    return "" if colours >> colour & 1 else _of_need(s, island, colour)


def _of_need(s: DelphiState, island: Island, colour: int) -> str:
    label, name, stock = LABELS[island.at], COLOURS[colour], s.stock[island.number]
    if not stock >> colour & 1:
        serves = series(colour_names(stock), "or")
        verb = "has" if island.kind in (MONSTER, OFFERING, CITY) else "takes"
        return f"{label} {verb} {serves}, not {name}" if stock else f"there is nothing left at {label}"
    if island.kind == CLOUD:
        return f"{label} completes none of your shrine tiles"
    if island.kind == MONSTER:
        return f"a {name} monster completes none of your tiles"
    thing = "offering" if island.kind in (OFFERING, TEMPLE) else "statue"
    if island.kind in (TEMPLE, SITES):
        return f"you have no {name} {thing} aboard"
    if not s.players[s.turn].has_room():
        return "your hold is full"
    return f"a {name} {thing} would have no open Zeus tile of its own"


def _of_price(s: DelphiState, verb: ActionKind, source: int, colour: int, at: int) -> str:
    player = s.players[s.turn]
    for move in flow.legal_moves(s):
        if verb == "sail" and (move.kind, move.source, move.at) == (verb, source, at):
            return f"'{move.text}' gets there as cheaply or more so, and only that way is offered"
    favor = price(s, action(verb, source, colour, at))
    trip = f" over {plural(spaces_to(s, player, at), 'space')}" if verb == "sail" else ""
    return f"the {source_name(source, colour)}{trip} costs {favor} favor, and you have {player.favor}"


def _of_god(s: DelphiState, verb: str, words: list[str]) -> str:
    player, board = s.players[s.turn], s.setup.board
    name = " ".join(words) if verb == "trade" else verb
    if name not in GODS:
        return "'trade' is followed by a god on the top row"
    row = player.gods[GODS.index(name)]
    if row < TOP_ROW:
        return f"{name.title()} is on row {row}, and a god acts only from the top row ({TOP_ROW})"
    at = BY_LABEL.get(words[-1].upper(), NOTHING) if words else NOTHING
    colour = COLOURS.index(words[0]) if words and words[0] in COLOURS else NOTHING
    reason = ""
    if verb == "trade" or (verb == "apollo" and not words):
        reason = "there is no Oracle card left to draw"
    elif verb == "aphrodite" and not player.injuries:
        reason = "you have no injuries"
    elif verb == "poseidon" and at != NOTHING:
        reason = _of_landing(s, at)
    elif verb == "artemis" and at != NOTHING:
        reason = f"{LABELS[at]} is not a face-down island" * (len(words) == 1)
    elif verb == "ares" and NOTHING not in (at, colour):
        reason = _of_island(s, "fight", colour, at)
    elif verb == "hermes" and colour != NOTHING:
        beside = any(island.kind == CITY for island in board.nearby(player.at, player.reach()))
        reason = (
            _of_island(s, "load", colour, board.cities[colour].at, True) if beside else "you are not next to a city"
        )
    form = {"poseidon": " F7", "artemis": " F7", "ares": " red F7", "hermes": " red"}.get(verb, "")
    return reason or f"this power is written like '{verb}{form}'"
