"""Each prompt and legal move in a player's words, from what that player knows."""

from functools import cache, lru_cache
from typing import Literal, assert_never

from mythtable.core.messages import alternatives, joined, series, tr, trn
from mythtable.core.move import Explanation
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules import kinds, turn
from mythtable.delphi.rules.actions import tasks
from mythtable.delphi.rules.actions.action_phase import action_moves, island_deed, sources
from mythtable.delphi.rules.actions.prices import price
from mythtable.delphi.rules.actions.rewards import companions_left
from mythtable.delphi.rules.board import CITY, SITES, Island
from mythtable.delphi.rules.components import COLOURS, GODS, TOP_ROW, count_of
from mythtable.delphi.rules.gains import can_draw, favor_gained, next_row
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import IslandAction, OutcomeKind, WrongKind
from mythtable.delphi.rules.moves import NOTHING, DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text import glossary, names
from mythtable.delphi.text.names import COLOUR_NAMES, THE_MONSTERS

GROUPS = _ISLANDS, _SAIL, _GODS, _POSEIDON, _ARTEMIS, _ADVANCE, _LOOK, _ANYWHERE = (
    *(tr("Islands in reach"), tr("Sail"), tr("Gods on the top row"), tr("Poseidon: go anywhere")),
    *(tr("Artemis: explore anywhere"), tr("Advance a god"), tr("Look at two islands"), tr("Anywhere")),
)


def question(s: DelphiState) -> str:
    if not s.queue:
        return _action_question(s)
    kind, seat, detail = s.queue[-1]
    match kind:
        case "draft":
            return tr("Choose your ship tile.")
        case "pardon":
            return tr("Your ship tile frees you of one task. Choose the Zeus tile to return.")
        case "recover":
            return tr("You have too many injuries and lose this turn. Choose 3 to discard.")
        case "uninjured":
            return tr("You start the turn uninjured. Take favor or a god step.")
        case "omen":
            rival = s.setup.seat_names[s.turn]
            return tr("{who}'s roll lets you advance one god of a rolled colour, free.", who=rival)
        case "step":
            steps = s.queue.count(("step", seat, 0))
            return trn("Choose a god to advance.", "Choose a god to advance ({count} steps to take).", steps)
        case "persist":
            return tr("The roll was too low. Fight on, or give up?")
        case "peek":
            return tr("You look at two islands together. Choose the second.")
        case "chart" if detail:
            return tr("The sea chart shows you two islands. Choose the second.")
        case "chart":
            return tr("The sea chart shows you two islands. Choose the first.")
        case "landfall":
            return tr("Choose which of the two islands to explore.")
        case "cure":
            return tr("Choose the colour of injuries to discard.")
        case "companion":
            return tr("Choose your companion.")
        case "equip" if s.players[seat].monsters_slain:
            return tr("The fight gives you an equipment card. Choose one.")
        case "equip":
            return tr("Your ship tile gives you an equipment card. Choose one.")
        case "exalt":
            return tr("Choose the god that goes to the top row.")
        case "stow":
            return tr("You may load one of these now.")
    raise WrongKind[kinds.AutomaticStep | kinds.ChanceStep](kind)


def _action_question(s: DelphiState) -> str:
    home = s.is_home(s.turn)
    if home and not may_tie(s):
        return tr("You are back at Zeus, and nobody else can be. End your turn to win.")
    if len(action_moves(s)) == 1:
        return tr("You have nothing left to use. End your turn.")
    if not home:
        return tr("Choose an action, or end your turn.")
    return tr("You are back at Zeus. A tie goes to the most Oracle cards, then favor, so draw what you can.")


def may_tie(s: DelphiState) -> bool:
    """Whether a rival is at Zeus or still has a turn to get there, in the last round."""
    return any(seat > s.turn or s.is_home(seat) for seat in range(len(s.players)) if seat != s.turn)


def _caution(s: DelphiState) -> str:
    """What ending the turn would throw away. Gods keep for later, except at Zeus, where cards are for keeping."""
    player, home = s.players[s.turn], s.is_home(s.turn)
    unused = [names.dice_count(len(player.dice))] if player.dice else []
    if player.cards and not s.card_played and not home:
        unused.append(tr("an Oracle card"))
    if box.EXTRA in sources(s, player):
        unused.append(tr("the water clock"))
    if home and player.top_gods() and can_draw(s):
        unused.append(trn("{count} god", "{count} gods", count_of(player.top_gods())))
    if not unused or (home and not may_tie(s)):
        return ""
    return tr("You still have {things} to use. End your turn anyway?", things=series(unused))


def explain(s: DelphiState, move: DelphiMove, aims: dict[object, Explanation]) -> Explanation:
    """`aims` keeps this state's words for each action, since there are several ways to pay for one."""
    if s.queue:
        return Explanation("", move.text, _answer(s, move), interest=int(move.kind != "peek" or _known(s, move)))
    if move.source == NOTHING:
        return _of_action_phase(s, move)
    aim = move.kind, move.at, NOTHING if move.kind == "sail" else move.colour
    words = aims.get(aim) or aims.setdefault(aim, _of_action_phase(s, move))
    favor, roundabout = price(s, move), move.colour not in (NOTHING, move.source)
    way = payment(move.source, move.colour, favor)
    interest = int(not favor) if move.kind == "advance" else words.interest
    return Explanation(words.group, words.aim, words.meaning, way, favor, interest, roundabout)


@cache
def payment(source: int, colour: int, favor: int) -> str:
    """How an action is paid for: "red die as blue, 3 favor"."""
    return names.listing([names.source_name(source, colour), names.favor_amount(favor) if favor else ""])


def _of_action_phase(s: DelphiState, move: DelphiMove) -> Explanation:
    """An aim can be typed, like a move's text, so it is the same in every language."""
    kind, colour, at, board = move.kind, move.colour, move.at, s.setup.board
    match kind:
        case "sail" | "poseidon":
            sights, interest = _landing(s, at)
            aim = f"{kind} {names.place_name(at, board.zeus)}"
            return Explanation(_SAIL if kind == "sail" else _POSEIDON, aim, sights, interest=interest)
        case "fight" | "explore" | "build" | "load" | "offer" | "raise":
            several = kind in ("fight", "load", "raise")
            aim = f"{kind} {COLOURS[colour]} {LABELS[at]}" if several else f"{kind} {LABELS[at]}"
            return Explanation(_ISLANDS, aim, _deed(s, kind, board.island_at[at], colour))
        case "look":
            return Explanation(_LOOK, f"look {LABELS[at]}", interest=0)
        case "advance":
            return Explanation(_ADVANCE, f"advance {GODS[colour].title()}", _climb(s, colour))
        case "heal":
            return Explanation(_ANYWHERE, f"heal {COLOURS[colour]}", _healing(s, colour))
        case "amulet":
            return Explanation(_ANYWHERE, f"amulet {COLOURS[colour]}", _taking(amulet_gifts(s, colour)))
        case "draw":
            return Explanation(_ANYWHERE, "draw", tr("Draw an Oracle card."))
        case "favor":
            return Explanation(_ANYWHERE, "favor", _taking(_favor(s, 2)))
        case "end":
            usual = tr("End your turn and roll the dice for the next.")
            meaning = tr("End your last turn.") if turn.is_last_round(s) else usual
            return Explanation(_ANYWHERE, "end", meaning, interest=-9, caution=_caution(s))
        case "artemis":
            meaning = _deed(s, "explore", board.island_at[at], 0)
            return Explanation(_ARTEMIS, move.text, meaning, interest=int(_known(s, move)))
        case "ares":
            meaning = tr("Defeat {monster} without rolling.", monster=THE_MONSTERS[move.item])
        case "hermes":
            meaning = _deed(s, "load", board.cities[move.item], move.item)
        case "trade":
            meaning = tr("Draw an Oracle card instead of using the power.")
        case "aphrodite" | "apollo":
            meaning = glossary.POWERS[GODS.index(kind)]
        case _:
            raise WrongKind[kinds.AnswerKind | OutcomeKind](kind)
    return Explanation(_GODS, move.text, meaning)


def _answer(s: DelphiState, move: DelphiMove) -> str:
    kind, item, board, player = move.kind, move.item, s.setup.board, s.players[s.to_move]
    match kind:
        case "draft":
            return glossary.SHIP_TEXTS[item]
        case "take":
            return glossary.equipment_text(item, s.setup.rulebook)
        case "recruit":
            return glossary.companion_text(item)
        case "return":
            return tr("It takes any colour that your other tiles do not show.") if move.text.endswith("white") else ""
        case "step":
            return _climb(s, item)
        case "exalt":
            return glossary.POWERS[item]
        case "favor":
            return _taking(_favor(s, turn.uninjured_favor(s)))
        case "persist":
            again = tr("Pay 1 of your {favor} and roll again.", favor=names.favor_amount(player.favor))
            return joined([again, _odds(max(0, tasks.strength(s, s.to_move) - 1))])
        case "retreat":
            return tr("Give up; the monster regains its strength.")
        case "cure":
            return _healing(s, item)
        case "recover":
            kept = player.injuries.copy()
            for colour in box.TRIPLES[item]:
                kept.remove(colour)
            return tr("Keep {colours}.", colours=series(COLOUR_NAMES[c] for c in kept)) if kept else tr("Keep none.")
        case "stow":
            return _deed(s, "load", board.island_at[move.at], item)
        case "peek" | "uncover":
            return _deed(s, "explore", board.island_at[move.at], 0) if _known(s, move) else ""
        case "pass":
            return tr("Do without.")
    raise WrongKind[kinds.ActionKind | kinds.PowerKind | Literal["end"] | OutcomeKind](kind)


def _deed(s: DelphiState, kind: IslandAction, island: Island, colour: int) -> str:
    board, seat = s.setup.board, s.to_move
    if kind == "fight":
        return joined([tr("Fight {monster}.", monster=THE_MONSTERS[colour]), _odds(tasks.strength(s, seat))])
    if kind == "load" and island.kind == CITY:
        sites = (LABELS[site.at] for site in board.of_kind[SITES] if s.stock[site.number] >> colour & 1)
        return tr("A statue, to raise at {hexes}.", hexes=alternatives(sites))
    if kind == "load":
        return tr("An offering, for the temple at {hex}.", hex=LABELS[board.temples[colour].at])
    if kind == "raise":
        left = alternatives(names.ROLE_NAMES[n % 3] for n in companions_left(s) if n // 3 == colour)
        roles = tr("{colour} {role}", colour=COLOUR_NAMES[colour], role=left)
        return tr("It completes a task, and earns a companion: the {role}.", role=roles)
    if kind == "build" or kind == "offer":
        reward = tr("a god step") if kind == "build" else _favor(s, 3)
        return tr("It completes a task, and earns {reward}.", reward=reward)
    if kind != "explore":
        assert_never(kind)
    tile = s.tiles[island.number]
    if tile < 0:
        return tr("Your shrine if it is your island, or else a reward.")
    if s.players[seat].needs_shrine_on(tile):
        return tr("It is your island, and builds a shrine.")
    return tr("{island}: {reward}.", island=names.ISLAND_NAMES[tile], reward=island_reward(s, tile))


def island_reward(s: DelphiState, tile: int) -> str:
    """What the tile's letter would give the player as things stand."""
    player, letter = s.players[s.to_move], box.ISLAND_LETTERS[tile]
    if letter == box.PSI:
        return _favor(s, 4)
    if letter != box.OMEGA:
        return glossary.LETTER_REWARDS[letter]
    gifts = [tr("shield +1")] * (player.shield < box.TOP_SHIELD) + [tr("one colour healed")] * bool(player.injuries)
    return series(gifts) or tr("nothing, as you are unhurt and fully shielded")


def amulet_gifts(s: DelphiState, god: int) -> str:
    step = [tr("a step for {god}", god=names.GOD_NAMES[god])] * (s.players[s.to_move].gods[god] < TOP_ROW)
    return series([_favor(s, 1), *[tr("an Oracle card")] * can_draw(s), *step])


def _landing(s: DelphiState, at: int) -> tuple[str, int]:
    """What the player could do from this hex, with the colours that it takes, and how much that is."""
    board, player = s.setup.board, s.players[s.turn]
    if at == board.zeus and turn.is_last_round(s):
        return tr("Return to Zeus: this round is the last."), 99
    if at == board.zeus:
        return tr("Return to Zeus: this round becomes the last."), 99
    if not player.tasks_left():
        spaces = board.distances(at, player.has(box.FLAT_KEEL))[board.zeus]
        return trn("{count} space from Zeus.", "{count} spaces from Zeus.", spaces), max(1, 20 - spaces)
    sights: dict[str, int] = {}
    for island in board.nearby(at, player.reach()):
        deed, colours = island_deed(s, s.turn, island)
        kind: str = deed
        if kind == "load":
            kind = "statue" if island.kind == CITY else "offering"
        elif kind == "explore" and s.tiles[island.number] >= 0 and player.needs_shrine_on(s.tiles[island.number]):
            kind = "own island"
        if colours:
            sights[kind] = sights.get(kind, 0) | colours
    return _sights(tuple(sights.items())) if sights else ("", 0)


@lru_cache(maxsize=4096)
def _sights(sights: tuple[tuple[str, int], ...]) -> tuple[str, int]:
    labels, interests = zip(*(_sight(*sight) for sight in sights), strict=True)
    return tr("Then: {actions}.", actions=names.listing(labels)), sum(interests)


@cache
def _sight(kind: str, mask: int) -> tuple[str, int]:
    """What can be done at the end of a voyage: the label for it, and how much it speaks for going there."""
    colours = joined(names.colours_in(mask), "/")
    return {
        "explore": (tr("explore {colours}", colours=colours), 1),
        "statue": (tr("load {colours} statue", colours=colours), 2),
        "offering": (tr("load {colours} offering", colours=colours), 2),
        "fight": (tr("fight {colours}", colours=colours), 2),
        "offer": (tr("offer {colours}", colours=colours), 4),
        "raise": (tr("raise {colours}", colours=colours), 4),
        "build": (tr("build {colours}", colours=colours), 4),
        "own island": (tr("explore your island ({colours})", colours=colours), 4),
    }[kind]


def _climb(s: DelphiState, god: int) -> str:
    return _arrival(god, next_row(s, s.players[s.to_move].gods[god]))


@cache
def _arrival(god: int, row: int) -> str:
    place = tr("To the top.") if row == TOP_ROW else tr("To row {row}.", row=row)
    return joined([place, glossary.POWERS_IN_BRIEF[god]])


def _healing(s: DelphiState, colour: int) -> str:
    return trn("Discard {count} injury.", "Discard {count} injuries.", s.players[s.to_move].injuries.count(colour))


def _taking(gifts: str) -> str:
    return tr("Take {gifts}.", gifts=gifts)


def _known(s: DelphiState, move: DelphiMove) -> bool:
    return s.tiles[s.setup.board.island_at[move.at].number] >= 0


def _favor(s: DelphiState, amount: int) -> str:
    return names.favor_amount(favor_gained(s.players[s.to_move], amount))


def _odds(needed: int) -> str:
    return tr("{needed} or more wins ({percent}%).", needed=needed, percent=10 * (10 - needed))
