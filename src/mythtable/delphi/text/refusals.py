"""Why typed text is no legal move. The move list decides legality; this only finds the words."""

from typing import Final, assert_never, get_args

from mythtable.core.messages import alternatives, joined, series, tr
from mythtable.core.words import quote
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules import flow
from mythtable.delphi.rules.actions import islands
from mythtable.delphi.rules.actions.action_phase import deeds, island_deed
from mythtable.delphi.rules.actions.prices import own_colour, price, spaces_to
from mythtable.delphi.rules.board import CITY, CLOUD, MONSTER, OFFERING, SITES, TEMPLE, Island, IslandKind
from mythtable.delphi.rules.components import CARD, COLOURS, EXTRA, GODS, SOURCES, TOP_ROW
from mythtable.delphi.rules.gains import can_draw
from mythtable.delphi.rules.geography.hexes import BY_LABEL, LABELS
from mythtable.delphi.rules.kinds import ActionKind, PowerKind
from mythtable.delphi.rules.moves import NOTHING, action_at
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text import explanations
from mythtable.delphi.text.names import COLOUR_NAMES, GOD_NAMES, cargo_name, colours_in, source_name, space_count

FREE_STEP: Final = tr("A free step is for a god of a rolled colour that is on neither the bottom nor the top row.")
NO_CARD_LEFT: Final = tr("There is no Oracle card left to draw.")
STAYS_HOME: Final = tr("Your ship stays at Zeus.")
UNHURT: Final = tr("You have no injuries.")
_PLACES: Final[dict[str, tuple[tuple[IslandKind, ...], str]]] = {
    "fight": ((MONSTER,), tr("a monster island")),
    "explore": ((CLOUD,), tr("an island to explore")),
    "look": ((CLOUD,), tr("an island to look at")),
    "build": ((CLOUD,), tr("an island for shrines")),
    "load": ((OFFERING, CITY), tr("an offering island or a city")),
    "offer": ((TEMPLE,), tr("a temple")),
    "raise": ((SITES,), tr("a statue island")),
}
_ANY_COLOUR: Final = ("draw", "favor", "look")
_ACTIONS: Final[tuple[ActionKind, ...]] = get_args(ActionKind)
_VERBS: Final = (*_ACTIONS, *get_args(PowerKind), "end")


def why_not(s: DelphiState, text: str) -> str:
    verb, *words = text.split() or [""]
    if s.queue and verb == "recover" == s.queue[-1][0]:
        return tr("Name 3 of your injuries, in the wheel's order ({words}).", words=", ".join(COLOURS))
    if s.queue and verb == "step" and s.queue[-1][0] == "omen":
        return FREE_STEP
    if s.queue:
        return joined([tr("That does not answer the question."), explanations.question(s)])
    if verb not in _VERBS:
        return tr("No move starts with {word}.", word=quote(verb))
    if verb == "end":
        return tr("'end' stands alone.")
    if verb not in _ACTIONS:
        return _of_god(s, verb, words)
    payer, _, name = (words[0] if words else "").partition(">")
    if payer not in SOURCES or (name and name not in COLOURS):
        return _out_of_reach(s, verb) or _without_a_die(s, verb, words)
    source = SOURCES.index(payer)
    colour = COLOURS.index(name) if name else own_colour(source)
    if reason := of_source(s, source):
        return reason
    if verb in _ANY_COLOUR and name:
        return tr("Any colour serves for '{word}', so there is nothing to recolour.", word=verb)
    if name and source != EXTRA and colour == own_colour(source):
        return tr(
            "The {source} has that colour already, so leave out '>{word}'.", source=source_name(source), word=name
        )
    if source == EXTRA and not name and verb not in _ANY_COLOUR:
        return tr("The extra action needs a colour, as in 'extra>blue'.")
    if len(words) < 2 and (reason := _out_of_reach(s, verb)):
        return reason
    at = BY_LABEL.get(words[1].upper(), NOTHING) if len(words) == 2 else NOTHING
    if verb == "sail" or verb in _PLACES:
        if at not in s.setup.board.faces:
            example = LABELS[min(s.setup.board.sea)]
            return tr("'{word}' ends with a hex of this board, such as {hex}.", word=verb, hex=example)
    elif len(words) > 1:
        return tr("'{word}' names only the die.", word=verb)
    return of_action(s, verb, source, colour, at)


def of_action(s: DelphiState, verb: ActionKind, source: int, colour: int, at: int) -> str:
    """What speaks against an action that is well formed, with a source that the player has."""
    return _of_deed(s, verb, colour, at) or _of_price(s, verb, source, colour, at)


def at_the_top(god: int) -> str:
    return tr("{god} is already on the top row.", god=GOD_NAMES[god])


def _out_of_reach(s: DelphiState, verb: str) -> str:
    if verb in _PLACES and all(move.kind != verb for move in flow.legal_moves(s)):
        return tr("There is nothing within reach for '{word}' now.", word=verb)
    return ""


def _without_a_die(s: DelphiState, verb: str, words: list[str]) -> str:
    """Where no die would help, that says more than how a move is written."""
    if verb == "heal" and not s.players[s.turn].injuries:
        return UNHURT
    if verb == "sail" and len(words) == 1:
        at = s.setup.board.zeus if words[0] == "zeus" else BY_LABEL.get(words[0].upper(), NOTHING)
        if at in s.setup.board.faces and (reason := of_landing(s, at)):
            return reason
    return tr("After '{word}' comes the die, as in 'blue', 'blue>yellow' (recoloured) or 'card:blue'.", word=verb)


def of_source(s: DelphiState, source: int) -> str:
    player = s.players[s.turn]
    if source < CARD and not player.dice:
        return tr("You have no {source} (all your dice are used).", source=source_name(source))
    if source < CARD and source not in player.dice:
        left = series(COLOUR_NAMES[die] for die in player.dice)
        return tr("You have no {source} (left: {colours}).", source=source_name(source), colours=left)
    if CARD <= source < EXTRA and s.card_played:
        return tr("You have already played an Oracle card this turn.")
    if CARD <= source < EXTRA and source - CARD not in player.cards:
        return tr("You have no {colour} Oracle card.", colour=COLOUR_NAMES[source - CARD])
    if source == EXTRA and (s.extra_used or not player.has(box.WATER_CLOCK)):
        return tr("The extra action needs the water clock, and comes once a turn.")
    if source == EXTRA and player.favor < box.EXTRA_PRICE:
        return tr("The extra action costs 3 favor and you have {favor}.", favor=player.favor)
    return ""


def _of_deed(s: DelphiState, verb: ActionKind, colour: int, at: int) -> str:
    match verb:
        case "sail":
            return of_landing(s, at) or _of_landing_colour(s, colour, at)
        case "fight" | "explore" | "look" | "build" | "load" | "offer" | "raise":
            return _of_island(s, verb, colour, at)
        case "favor":  # the only way that it can be missing
            return tr("That would pay as much favor as it takes.")
        case "draw":
            return "" if can_draw(s) else NO_CARD_LEFT
        case _ if any(deed.action.kind == verb and deed.colours >> colour & 1 for deed in deeds(s, s.turn)):
            return ""
        case "heal":
            return tr("You have no {colour} injury.", colour=COLOUR_NAMES[colour])
        case "advance":
            return at_the_top(colour)
        case "amulet":
            return tr("You have no {colour} amulet.", colour=COLOUR_NAMES[colour])
    assert_never(verb)


def of_landing(s: DelphiState, at: int) -> str:
    player, board = s.players[s.turn], s.setup.board
    if s.is_home(s.turn):
        return STAYS_HOME
    if at == player.at:
        return tr("Your ship is there already.")
    if at == board.zeus:
        left = player.tasks_left()
        return tr("Zeus waits until your tasks are done ({count} to go).", count=left) if left else ""
    if at in board.island_at:
        return tr("{hex} is not sea; a ship acts on an island from beside it.", hex=LABELS[at])
    if at in board.shallows:
        return tr("{hex} is not sea but a shallow.", hex=LABELS[at])
    return "" if at in board.sea else tr("{hex} is not sea but off the board.", hex=LABELS[at])


def _of_landing_colour(s: DelphiState, colour: int, at: int) -> str:
    sea = s.setup.board.sea.get(at, colour)
    if sea == colour or s.players[s.turn].creatures >> colour & 1:
        return ""
    return tr("{hex} is {colour} sea, and a voyage ends on the die's colour.", hex=LABELS[at], colour=COLOUR_NAMES[sea])


def _of_island(s: DelphiState, verb: ActionKind, colour: int, at: int, anywhere: bool = False) -> str:
    player, board, label = s.players[s.turn], s.setup.board, LABELS[at]
    kinds, place = _PLACES[verb]
    island = board.island_at.get(at)
    if island is None or island.kind not in kinds:
        return tr("{hex} is not {island}.", hex=label, island=place)
    if verb == "look":
        if islands.unseen(s, s.turn) >> island.number & 1:
            return tr("Only two islands are left to see, and one look shows both.")
        return tr("You have already seen {hex}.", hex=label)
    if not anywhere and island not in board.nearby(player.at, player.reach()):
        return tr("Your ship at {start} is not next to {hex}.", start=LABELS[player.at], hex=label)
    deed, colours = island_deed(s, s.turn, island)
    if deed == verb:
        return "" if colours >> colour & 1 else _of_need(s, island, colour)
    if verb == "explore":
        return tr("{hex} is already face up.", hex=label)
    return tr("{hex} is still face down: explore it.", hex=label)


def _of_need(s: DelphiState, island: Island, colour: int) -> str:
    label, name, stock = LABELS[island.at], COLOUR_NAMES[colour], s.stock[island.number]
    if not stock:
        return tr("There is nothing left at {hex}.", hex=label)
    if not stock >> colour & 1:
        serves = alternatives(colours_in(stock))
        if island.kind in (MONSTER, OFFERING, CITY):
            return tr("{hex} has {colours}, not {colour}.", hex=label, colours=serves, colour=name)
        return tr("{hex} takes {colours}, not {colour}.", hex=label, colours=serves, colour=name)
    if island.kind == CLOUD:
        return tr("{hex} completes none of your shrine tiles.", hex=label)
    if island.kind == MONSTER:
        return tr("A {colour} monster completes none of your tiles.", colour=name)
    cargo = cargo_name(island.kind in (CITY, SITES), 1 << colour)
    if island.kind in (TEMPLE, SITES):
        return tr("You have no {cargo} aboard.", cargo=cargo)
    if not s.players[s.turn].has_room():
        return tr("Your hold is full.")
    return tr("A {cargo} would have no open Zeus tile of its own.", cargo=cargo)


def _of_price(s: DelphiState, verb: ActionKind, source: int, colour: int, at: int) -> str:
    player, cost = s.players[s.turn], price(s, action_at(verb, at).move(source, colour))
    facts = {"source": source_name(source, colour), "price": cost, "favor": player.favor}
    if verb != "sail":
        return tr("The {source} costs {price} favor, and you have {favor}.", **facts)
    for move in flow.legal_moves(s):
        if (move.kind, move.source, move.at) == (verb, source, at):
            return tr("'{move}' gets there as cheaply or more so, and only that way is offered.", move=move.text)
    spaces = space_count(spaces_to(s, player, at))
    return tr("The {source} over {spaces} costs {price} favor, and you have {favor}.", spaces=spaces, **facts)


def _of_god(s: DelphiState, verb: str, words: list[str]) -> str:
    player, board = s.players[s.turn], s.setup.board
    name = " ".join(words) if verb == "trade" else verb
    if name not in GODS:
        return tr("'trade' is followed by a god on the top row.")
    god, row = GOD_NAMES[GODS.index(name)], player.gods[GODS.index(name)]
    if row < TOP_ROW:
        return tr("{god} is on row {row}, and a god acts only from the top row (6).", god=god, row=row)
    at = BY_LABEL.get(words[-1].upper(), NOTHING) if words else NOTHING
    colour = COLOURS.index(words[0]) if words and words[0] in COLOURS else NOTHING
    reason = ""
    if verb == "trade" or (verb == "apollo" and not words):
        reason = NO_CARD_LEFT
    elif verb == "aphrodite" and not player.injuries:
        reason = UNHURT
    elif verb == "poseidon" and at != NOTHING:
        reason = of_landing(s, at)
    elif verb == "artemis" and at != NOTHING and len(words) == 1:
        reason = tr("{hex} is not a face-down island.", hex=LABELS[at])
    elif verb == "ares" and NOTHING not in (at, colour):
        reason = _of_island(s, "fight", colour, at)
    elif verb == "hermes" and colour != NOTHING:
        if all(island.kind != CITY for island in board.nearby(player.at, player.reach())):
            return tr("You are not next to a city.")
        reason = _of_island(s, "load", colour, board.cities[colour].at, anywhere=True)
    form = {"poseidon": " F7", "artemis": " F7", "ares": " red F7", "hermes": " red"}.get(verb, "")
    return reason or tr("This power is written like '{move}'.", move=verb + form)
