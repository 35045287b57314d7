"""Each prompt and legal move in a player's words, from what that player knows."""

from typing import Literal, assert_never

from mythtable.core.move import Explanation
from mythtable.core.words import as_clause, plural, series
from mythtable.delphi.rules import turn
from mythtable.delphi.rules.actions import tasks
from mythtable.delphi.rules.actions.action_phase import action_moves, island_deed, sources
from mythtable.delphi.rules.actions.prices import price
from mythtable.delphi.rules.actions.rewards import companions_left
from mythtable.delphi.rules.board import CITY, SITES, Island
from mythtable.delphi.rules.components import (
    COLOURS,
    COMPANION_KINDS,
    EXTRA,
    FLAT_KEEL,
    GODS,
    ISLAND_LETTERS,
    OMEGA,
    PSI,
    TOP_ROW,
    TOP_SHIELD,
    TRIPLES,
    colour_names,
    count_of,
)
from mythtable.delphi.rules.gains import can_draw, favor_gained, next_row
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import (
    ActionKind,
    AnswerKind,
    AutomaticStep,
    ChanceStep,
    IslandAction,
    OutcomeKind,
    PowerKind,
    WrongKind,
)
from mythtable.delphi.rules.moves import NOTHING, DelphiMove
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text import glossary
from mythtable.delphi.text.narration import island_name, monster_name, source_name

GROUPS = (
    "Islands in reach",
    "Sail",
    "Gods on the top row",
    "Poseidon: go anywhere",
    "Artemis: explore anywhere",
    "Advance a god",
    "Look at two islands",
    "Anywhere",
)
# What can be done at the end of a voyage: the words for it, and how much it speaks for going there.
_SIGHTS = {
    "explore": ("explore {}", 1),
    "statue": ("load {} statue", 2),
    "offering": ("load {} offering", 2),
    "fight": ("fight {}", 2),
    "offer": ("offer {}", 4),
    "raise": ("raise {}", 4),
    "build": ("build {}", 4),
    "your island": ("explore your island ({})", 4),
}


def question(s: DelphiState) -> str:
    if not s.queue:
        return _action_question(s)
    kind, seat, detail = s.queue[-1]
    match kind:
        case "draft":
            return "Choose your ship tile."
        case "pardon":
            return "Your ship tile frees you of one task. Choose the Zeus tile to return."
        case "recover":
            return "You have too many injuries and lose this turn. Choose 3 to discard."
        case "uninjured":
            return "You start the turn uninjured. Take favor or a god step."
        case "omen":
            return f"{s.setup.seat_names[s.turn]}'s roll lets you advance one god of a rolled colour, free."
        case "step":
            steps = s.queue.count(("step", seat, 0))
            return "Choose a god to advance" + (f" ({steps} steps to take)." if steps > 1 else ".")
        case "persist":
            return "The roll was too low. Fight on, or give up?"
        case "peek":
            return "You look at two islands together. Choose the second."
        case "chart":
            return f"The sea chart shows you two islands. Choose the {'second' if detail else 'first'}."
        case "landfall":
            return "Choose which of the two islands to explore."
        case "cure":
            return "Choose the colour of injuries to discard."
        case "companion":
            return "Choose your companion."
        case "equip":
            giver = "The fight" if s.players[seat].monsters_slain else "Your ship tile"
            return f"{giver} gives you an equipment card. Choose one."
        case "exalt":
            return "Choose the god that goes to the top row."
        case "stow":
            return "You may load one of these now."
    raise WrongKind[AutomaticStep | ChanceStep](kind)


def _action_question(s: DelphiState) -> str:
    home = s.is_home(s.turn)
    if home and not may_tie(s):
        return "You are back at Zeus, and nobody else can be. End your turn to win."
    if len(action_moves(s)) == 1:
        return "You have nothing left to use. End your turn."
    if not home:
        return "Choose an action, or end your turn."
    return "You are back at Zeus. A tie goes to the most Oracle cards, then favor, so draw what you can."


def may_tie(s: DelphiState) -> bool:
    """Whether a rival is at Zeus or still has a turn to get there, in the last round."""
    return any(seat > s.turn or s.is_home(seat) for seat in range(len(s.players)) if seat != s.turn)


def _waste(s: DelphiState) -> str:
    """What ending the turn would throw away. Gods keep for later, except at Zeus, where cards are for keeping."""
    player = s.players[s.turn]
    unused = [plural(len(player.dice), "die", "dice")] if player.dice else []
    if player.cards and not s.card_played and not s.is_home(s.turn):
        unused.append("an Oracle card")
    if EXTRA in sources(s, player):
        unused.append("the water clock")
    if s.is_home(s.turn):
        if not may_tie(s):
            return ""
        if player.top_gods() and can_draw(s):
            unused.append(plural(count_of(player.top_gods()), "god"))
    return series(unused)


def explain(s: DelphiState, move: DelphiMove, voyages: dict[int, Explanation]) -> Explanation:
    """`voyages` keeps this state's words for sailing to each hex, since several ways to pay lead to one."""
    if s.queue:
        return Explanation("", move.text, _answer(s, move), interest=int(move.kind != "peek" or _known(s, move)))
    if move.kind == "sail":
        words = voyages.get(move.at) or voyages.setdefault(move.at, _of_action_phase(s, move))
    else:
        words = _of_action_phase(s, move)
    if move.source == NOTHING:
        return words
    favor, roundabout = price(s, move), move.colour not in (NOTHING, move.source)
    return Explanation(words.group, words.aim, words.meaning, payment(move, favor), favor, words.interest, roundabout)


def payment(move: DelphiMove, favor: int) -> str:
    """How an action is paid for: "red die as blue, 3 favor"."""
    return source_name(move.source, move.colour) + f", {favor} favor" * (favor > 0)


def _of_action_phase(s: DelphiState, move: DelphiMove) -> Explanation:
    kind, colour, at, board = move.kind, move.colour, move.at, s.setup.board
    match kind:
        case "sail" | "poseidon":
            group = "Sail" if kind == "sail" else "Poseidon: go anywhere"
            sights, interest = _landing(s, at)
            return Explanation(group, f"{kind} {'Zeus' if at == board.zeus else LABELS[at]}", sights, interest=interest)
        case "fight" | "explore" | "build" | "load" | "offer" | "raise":
            several = kind in ("fight", "load", "raise")
            aim = f"{kind} {COLOURS[colour]} {LABELS[at]}" if several else f"{kind} {LABELS[at]}"
            return Explanation("Islands in reach", aim, _deed(s, kind, board.island_at[at], colour))
        case "look":
            return Explanation("Look at two islands", f"look {LABELS[at]}", interest=0)
        case "advance":
            aim = f"advance {GODS[colour].title()}"
            return Explanation("Advance a god", aim, _climb(s, colour), interest=price(s, move) == 0)
        case "heal":
            healed = plural(s.players[s.turn].injuries.count(colour), "injury", "injuries")
            return Explanation("Anywhere", f"heal {COLOURS[colour]}", f"discard {healed}")
        case "amulet":
            return Explanation("Anywhere", f"amulet {COLOURS[colour]}", amulet_gifts(s, colour))
        case "draw":
            return Explanation("Anywhere", "draw", "draw an Oracle card")
        case "favor":
            return Explanation("Anywhere", "favor", f"take {_favor(s, 2)}")
        case "end":
            caution = f"You still have {unused} to use. End your turn anyway?" if (unused := _waste(s)) else ""
            meaning = "end your last turn" if turn.is_last_round(s) else "end your turn and roll the dice for the next"
            return Explanation("Anywhere", "end", meaning, interest=-9, caution=caution)
        case "artemis":
            meaning = _deed(s, "explore", board.island_at[at], 0)
            return Explanation("Artemis: explore anywhere", move.text, meaning, interest=_known(s, move))
        case "ares":
            meaning = f"defeat {monster_name(move.item)} without rolling"
        case "hermes":
            meaning = _deed(s, "load", board.cities[move.item], move.item)
        case "trade":
            meaning = "draw an Oracle card instead of using the power"
        case "aphrodite" | "apollo":
            meaning = as_clause(glossary.POWERS[GODS.index(kind)])
        case _:
            raise WrongKind[AnswerKind | OutcomeKind](kind)
    return Explanation("Gods on the top row", move.text, meaning)


def _answer(s: DelphiState, move: DelphiMove) -> str:
    kind, seat, item, board = move.kind, s.to_move, move.item, s.setup.board
    match kind:
        case "draft":
            return as_clause(glossary.SHIP_TEXTS[item])
        case "take":
            return as_clause(glossary.equipment_text(item, s.setup.rulebook))
        case "recruit":
            return as_clause(glossary.companion_text(item))
        case "return":
            return "any colour that your other tiles do not show" if move.text.endswith("white") else ""
        case "step":
            return _climb(s, item)
        case "exalt":
            return as_clause(glossary.POWERS[item])
        case "favor":
            return f"take {_favor(s, turn.uninjured_favor(s))}"
        case "persist":
            needed = max(0, tasks.strength(s, seat) - 1)
            return f"pay 1 of your {s.players[seat].favor} favor and roll again: {_odds(needed)}"
        case "retreat":
            return "give up; the monster regains its strength"
        case "cure":
            return f"discard {plural(s.players[seat].injuries.count(item), 'injury', 'injuries')}"
        case "recover":
            kept = s.players[seat].injuries.copy()
            for colour in TRIPLES[item]:
                kept.remove(colour)
            return f"keep {series(COLOURS[colour] for colour in kept) or 'none'}"
        case "stow":
            return _deed(s, "load", board.island_at[move.at], item)
        case "peek" | "uncover":
            return _deed(s, "explore", board.island_at[move.at], 0) if _known(s, move) else ""
        case "pass":
            return "do without"
    raise WrongKind[ActionKind | PowerKind | Literal["end"] | OutcomeKind](kind)


def _deed(s: DelphiState, kind: IslandAction, island: Island, colour: int) -> str:
    board, seat = s.setup.board, s.to_move
    if kind == "fight":
        return f"{monster_name(colour)}: {_odds(tasks.strength(s, seat))}"
    if kind == "load" and island.kind == CITY:
        sites = [site for site in board.of_kind[SITES] if s.stock[site.number] >> colour & 1]
        return f"a statue, to raise at {series((LABELS[site.at] for site in sites), 'or')}"
    if kind == "load":
        return f"an offering, for the temple at {LABELS[board.temples[colour].at]}"
    if kind == "raise":
        left = (COMPANION_KINDS[companion % 3] for companion in companions_left(s) if companion // 3 == colour)
        return f"completes a task, and earns a companion: the {COLOURS[colour]} {series(left, 'or')}"
    if kind == "build" or kind == "offer":
        return f"completes a task, and earns {'a god step' if kind == 'build' else _favor(s, 3)}"
    if kind != "explore":
        assert_never(kind)
    tile = s.tiles[island.number]
    if tile < 0:
        return "your shrine if it is your island, or else a reward"
    if s.players[seat].needs_shrine_on(tile):
        return "your island: builds a shrine"
    return f"{island_name(tile)}: {island_reward(s, tile)}"


def island_reward(s: DelphiState, tile: int) -> str:
    """What the tile's letter would give the player as things stand."""
    player, letter = s.players[s.to_move], ISLAND_LETTERS[tile]
    if letter == PSI:
        return _favor(s, 4)
    if letter != OMEGA:
        return glossary.LETTER_REWARDS[letter]
    gifts = ["shield +1"] * (player.shield < TOP_SHIELD) + ["one colour healed"] * bool(player.injuries)
    return series(gifts) or "nothing, as you are unhurt and fully shielded"


def amulet_gifts(s: DelphiState, god: int) -> str:
    step = [f"a step for {GODS[god].title()}"] * (s.players[s.to_move].gods[god] < TOP_ROW)
    return series([_favor(s, 1), *["an Oracle card"] * can_draw(s), *step])


def _landing(s: DelphiState, at: int) -> tuple[str, int]:
    """What the player could do from this hex, with the colours that it takes, and how much that is."""
    board, player = s.setup.board, s.players[s.turn]
    if at == board.zeus:
        return f"return to Zeus: this round {'is' if turn.is_last_round(s) else 'becomes'} the last", 99
    if not player.tasks_left():
        spaces = board.distances(at, player.has(FLAT_KEEL))[board.zeus]
        return f"{plural(spaces, 'space')} from Zeus", max(1, 20 - spaces)
    sights: dict[str, int] = {}
    for island in board.nearby(at, player.reach()):
        deed, colours = island_deed(s, s.turn, island)
        kind: str = deed
        if kind == "load":
            kind = "statue" if island.kind == CITY else "offering"
        elif kind == "explore" and s.tiles[island.number] >= 0 and player.needs_shrine_on(s.tiles[island.number]):
            kind = "your island"
        if colours:
            sights[kind] = sights.get(kind, 0) | colours
    words = ", ".join(_SIGHTS[kind][0].format("/".join(colour_names(colours))) for kind, colours in sights.items())
    return f"then {words}" * bool(words), sum(_SIGHTS[kind][1] for kind in sights)


def _climb(s: DelphiState, god: int) -> str:
    reached = next_row(s, s.players[s.to_move].gods[god])
    place = "the top" if reached == TOP_ROW else f"row {reached}"
    return f"to {place}: {glossary.POWERS_IN_BRIEF[god]}"


def _known(s: DelphiState, move: DelphiMove) -> bool:
    return s.tiles[s.setup.board.island_at[move.at].number] >= 0


def _favor(s: DelphiState, amount: int) -> str:
    return f"{favor_gained(s.players[s.to_move], amount)} favor"


def _odds(needed: int) -> str:
    return f"{needed} or more wins ({10 * (10 - needed)}%)"
