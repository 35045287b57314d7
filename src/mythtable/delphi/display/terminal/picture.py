"""A game of Delphi in a terminal: the map, and each player's board."""

from typing import Final

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from mythtable.core.words import plural
from mythtable.delphi.display.terminal.colours import INKS, SYMBOLS, Phrases, named, symbols
from mythtable.delphi.display.terminal.sea import island_index, legend, map_width, sea_map
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.actions.rewards import companions_left
from mythtable.delphi.rules.components import GODS, MEMBERS, PLAYER_COLOURS, TOP_ROW
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.kinds import ChoiceStep
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.rules.turn import injury_limits
from mythtable.delphi.text.glossary import SHIP_TEXTS
from mythtable.delphi.text.narration import equipment_name

# The prompts that can be answered without the map.
_MAPLESS: set[ChoiceStep] = {"omen", "step", "uninjured", "persist", "cure", "recover", "companion", "equip", "exalt"}
_SIDE_PANEL: Final = 56
_LOW_TERMINAL: Final = 36  # lines; below this the map has one line a row


def picture(s: DelphiState, seat: int | None, size: tuple[int, int], brief: bool, marked: int) -> RenderableType:
    if brief and seat is not None and s.queue and s.queue[-1][0] in _MAPLESS:
        return _own_board(s, seat)
    width, low = size[0], size[1] < _LOW_TERMINAL
    others = [_summary(s, other, brief) for other in range(len(s.players)) if other != seat]
    display = Text("On display: " + ", ".join(map(equipment_name, s.display)), "dim")
    supply = [display] if brief else [display, _companions_left(s)]
    boards = Group(*supply, *others, *([] if seat is None else [_own_board(s, seat)]))
    index = [island_index(s, seat)] if low else []
    for brick in (6, 5):
        if map_width(s, brick) + _SIDE_PANEL <= width:
            grid = Table.grid(padding=(0, 2))
            grid.add_column(width=map_width(s, brick))
            grid.add_column()
            grid.add_row(Group(sea_map(s, seat, brick, low, marked), *index), Group(legend(), Text(), boards))
            return grid
    sea = sea_map(s, seat, 6 if map_width(s, 6) <= width else 5, low, marked)
    # In a low terminal only the end stays in sight.
    return Group(boards, legend(), sea, *index) if low else Group(sea, legend(), boards)


def status(s: DelphiState, seat: int) -> RenderableType:
    return Phrases([Text.assemble(("at ", "dim"), _place(s, seat)), *_means(s, seat)])


def _place(s: DelphiState, seat: int) -> str:
    at = s.players[seat].at
    return "Zeus" if at == s.setup.board.zeus else LABELS[at]


def _heading(s: DelphiState, seat: int, you: bool) -> Text:
    player = s.players[seat]
    name = s.setup.seat_names[seat] + " (you)" * you
    ship = f", {box.SHIPS[player.ship]} ship" if player.ship >= 0 else ""
    todo = f"{plural(player.tasks_left(), 'task')} to go" if player.tasks_left() else "all tasks done"
    return Text.assemble((name, f"bold {INKS[PLAYER_COLOURS[seat]]}"), f" at {_place(s, seat)}{ship}: {todo}")


def _labelled(*parts: tuple[str, Text | str]) -> list[Text]:
    return [Text.assemble((f"{label} ", "dim"), value) for label, value in parts if value]


def _companions_left(s: DelphiState) -> RenderableType:
    left = companions_left(s)
    stacks = ((kind, symbols(n // 3 for n in left if n % 3 == rank)) for rank, kind in enumerate(box.COMPANION_KINDS))
    return Phrases([Text("Companions left:", "dim"), *_labelled(*stacks)])


def _summary(s: DelphiState, seat: int, brief: bool) -> RenderableType:
    player = s.players[seat]
    gods = Text(" ").join(Text(f"{SYMBOLS[god]}{row}", INKS[god]) for god, row in enumerate(player.gods) if row)
    looked = " ".join(LABELS[s.setup.board.islands[cloud].at] for cloud in MEMBERS[player.looked])
    holdings = _labelled(
        ("dice", symbols(player.dice)),
        ("cards", symbols(player.cards)),
        ("favor", str(player.favor)),
        ("shield", str(player.shield)),
        ("injuries", symbols(player.injuries)),
        ("gods", gods),
        ("statues", symbols(MEMBERS[player.statues_aboard])),
        ("offerings", symbols(MEMBERS[player.offerings_aboard])),
        ("looked at", looked),
        ("with", _gear(player)),
    )
    lines = [Phrases(holdings)] if brief else [_tasks(s, player), Phrases(holdings)]
    return Group(_heading(s, seat, you=False), Padding(Group(*lines), (0, 0, 0, 2)))


def _gear(player: Player) -> str:
    companions = [
        f"{box.COMPANIONS[n].title()} ({box.COLOURS[n // 3]} {box.COMPANION_KINDS[n % 3]})" for n in player.companions()
    ]
    return ", ".join([*map(equipment_name, box.members(player.equipment)), *companions])


def _own_board(s: DelphiState, seat: int) -> RenderableType:
    player = s.players[seat]
    alike, in_all = injury_limits(s, player)
    cargo = [named([colour]) + " statue" for colour in MEMBERS[player.statues_aboard]]
    cargo += [named([colour]) + " offering" for colour in MEMBERS[player.offerings_aboard]]
    cargo += [Text("empty", "dim")] * (player.hold() - len(cargo))
    gods = (
        Text(f"{SYMBOLS[god]}{GODS[god].title()} {row}", INKS[god] + " bold reverse" * (row == TOP_ROW))
        for god, row in enumerate(player.gods)
    )
    limit = Text(f" (a turn is lost at {alike} alike or {in_all})", "dim")
    rows: list[tuple[str, RenderableType]] = [
        ("Ship", SHIP_TEXTS[player.ship] if player.ship >= 0 else ""),
        ("Tasks", _tasks(s, player)),
        ("Hold", Text(", ").join(cargo)),
        ("With", _gear(player)),
        ("Gods", Phrases(gods, " ")),
        ("Injuries", (symbols(player.injuries) or Text("none")) + limit),
        ("Dice", Phrases(_means(s, seat))),
    ]
    grid = Table.grid(padding=(0, 1))
    for label, value in rows:
        if value:
            grid.add_row(Text(f"  {label}", "dim", no_wrap=True), value)
    grid.columns[0].width = 10
    return Group(_heading(s, seat, you=True), grid)


def _means(s: DelphiState, seat: int) -> list[Text]:
    player, own_turn = s.players[seat], seat == s.turn
    cards = named(player.cards) + " (next turn)" * (own_turn and s.card_played and bool(player.cards))
    dice = (named(player.dice) or Text("no dice left")) + " (any colour: Apollo)" * (own_turn and s.apollo)
    favor = Text(str(player.favor), "bold")
    return [dice, *_labelled(("cards", cards), ("favor", favor), ("shield", str(player.shield)))]


def _tasks(s: DelphiState, player: Player) -> RenderableType:
    if not player.tasks_left():
        return Text("all done: return to Zeus", "bold")
    letters = "".join(box.GREEK_LETTERS[box.ISLAND_LETTERS[tile]] for tile in MEMBERS[player.shrine_islands])
    tasks = _labelled(
        ("shrines", (str(player.shrines_left) if s.setup.rulebook else letters) if player.shrines_left else ""),
        ("statues", symbols([box.WHITE] * player.statues_left)),
        ("offerings", symbols(MEMBERS[player.offering_tiles])),
        ("monsters", symbols(MEMBERS[player.monster_tiles])),
    )
    white = any(SYMBOLS[box.WHITE] in task for task in tasks)
    return Phrases([*tasks, Text("(◇ any other colour)" * white, "dim")])
