"""A game of Delphi in a terminal: the map, and each player's board."""

from typing import Final

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from mythtable.core.language import worded
from mythtable.core.messages import tr, trc
from mythtable.delphi.display.terminal.colours import INKS, SYMBOLS, Phrases, dim, named, symbols
from mythtable.delphi.display.terminal.sea import island_index, legend, map_width, sea_map
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.actions.rewards import companions_left
from mythtable.delphi.rules.components import MEMBERS, PLAYER_COLOURS, TOP_ROW
from mythtable.delphi.rules.kinds import ChoiceStep
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.rules.turn import injury_limits
from mythtable.delphi.text import names
from mythtable.delphi.text.glossary import SHIP_TEXTS

# The prompts that can be answered without the map.
_MAPLESS: set[ChoiceStep] = {"omen", "step", "uninjured", "persist", "cure", "recover", "companion", "equip", "exalt"}
_SIDE_PANEL: Final = 56
_LOW_TERMINAL: Final = 36  # lines; below this the map has one line a row


def picture(s: DelphiState, seat: int | None, size: tuple[int, int], brief: bool, marked: int) -> RenderableType:
    if brief and seat is not None and s.queue and s.queue[-1][0] in _MAPLESS:
        return _own_board(s, seat)
    width, low = size[0], size[1] < _LOW_TERMINAL
    others = [_summary(s, other, brief) for other in range(len(s.players)) if other != seat]
    display = dim(names.on_display(s))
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
    place = names.place_name(s.players[seat].at, s.setup.board.zeus)
    return Phrases([Text(worded(tr("at {place}", place=place))), *_means(s, seat)])


def _heading(s: DelphiState, seat: int, you: bool) -> Text:
    name = (worded(names.seat_title(seat, you)), f"bold {INKS[PLAYER_COLOURS[seat]]}")
    return Text.assemble(name, ": ", worded(names.whereabouts(s, s.players[seat])))


def _labelled(*parts: tuple[str, Text | str]) -> list[Text]:
    return [Text.assemble(dim(label), " ", value) for label, value in parts if value]


def _companions_left(s: DelphiState) -> RenderableType:
    left = companions_left(s)
    stacks = ((kind, symbols(n // 3 for n in left if n % 3 == rank)) for rank, kind in enumerate(names.ROLE_NAMES))
    return Phrases([dim(tr("Companions left:")), *_labelled(*stacks)])


def _summary(s: DelphiState, seat: int, brief: bool) -> RenderableType:
    player = s.players[seat]
    gods = Text(" ").join(Text(f"{SYMBOLS[god]}{row}", INKS[god]) for god, row in enumerate(player.gods) if row)
    holdings = _labelled(
        (tr("dice"), symbols(player.dice)),
        (tr("cards"), symbols(player.cards)),
        (tr("favor"), str(player.favor)),
        (tr("shield"), str(player.shield)),
        (tr("injuries"), symbols(player.injuries)),
        (tr("gods"), gods),
        (tr("statues"), symbols(MEMBERS[player.statues_aboard])),
        (tr("offerings"), symbols(MEMBERS[player.offerings_aboard])),
        (tr("looked at"), names.looked_at(s, player)),
        (tr("with"), worded(names.gear_names(player))),
    )
    lines = [Phrases(holdings)] if brief else [_tasks(s, player), Phrases(holdings)]
    return Group(_heading(s, seat, you=False), Padding(Group(*lines), (0, 0, 0, 2)))


def _own_board(s: DelphiState, seat: int) -> RenderableType:
    player = s.players[seat]
    alike, in_all = injury_limits(s, player)
    cargo = [
        Text(SYMBOLS[colour] + worded(names.cargo_name(statue, 1 << colour)), INKS[colour])
        for statue, aboard in ((True, player.statues_aboard), (False, player.offerings_aboard))
        for colour in MEMBERS[aboard]
    ]
    cargo += [dim(tr("empty"))] * (player.hold() - len(cargo))
    gods = (
        Text(f"{SYMBOLS[god]}{worded(names.GOD_NAMES[god])} {row}", INKS[god] + " bold reverse" * (row == TOP_ROW))
        for god, row in enumerate(player.gods)
    )
    limit = dim(tr("(a turn is lost at {alike} alike or {in_all})", alike=alike, in_all=in_all))
    rows: list[tuple[str, RenderableType]] = [
        (tr("Ship"), worded(SHIP_TEXTS[player.ship]) if player.ship >= 0 else ""),
        (tr("Tasks"), _tasks(s, player)),
        (tr("Hold"), Text(", ").join(cargo)),
        (tr("With"), worded(names.gear_names(player))),
        (tr("Gods"), Phrases(gods, " ")),
        (tr("Injuries"), Text.assemble(symbols(player.injuries) or worded(trc("injuries", "none")), " ", limit)),
        (tr("Dice"), Phrases(_means(s, seat))),
    ]
    grid = Table.grid(padding=(0, 1))
    for label, value in rows:
        if value:
            grid.add_row(Text(f"  {worded(label)}", "dim", no_wrap=True), value)
    grid.columns[0].min_width = 10
    return Group(_heading(s, seat, you=True), grid)


def _means(s: DelphiState, seat: int) -> list[Text]:
    player, own_turn = s.players[seat], seat == s.turn
    cards = named(player.cards)
    if own_turn and s.card_played and cards:
        cards += " " + worded(tr("(next turn)"))
    dice = named(player.dice) or Text(worded(tr("no dice left")))
    if own_turn and s.apollo:
        dice += " " + worded(tr("(any colour: Apollo)"))
    favor = Text(str(player.favor), "bold")
    return [dice, *_labelled((tr("cards"), cards), (tr("favor"), favor), (tr("shield"), str(player.shield)))]


def _tasks(s: DelphiState, player: Player) -> RenderableType:
    if not player.tasks_left():
        return Text(worded(tr("all done: return to Zeus")), "bold")
    letters = "".join(box.GREEK_LETTERS[box.ISLAND_LETTERS[tile]] for tile in MEMBERS[player.shrine_islands])
    tasks = _labelled(
        (tr("shrines"), (str(player.shrines_left) if s.setup.rulebook else letters) if player.shrines_left else ""),
        (tr("statues"), symbols([box.WHITE] * player.statues_left)),
        (tr("offerings"), symbols(MEMBERS[player.offering_tiles])),
        (tr("monsters"), symbols(MEMBERS[player.monster_tiles])),
    )
    white = any(SYMBOLS[box.WHITE] in task for task in tasks)
    return Phrases([*tasks, dim(tr("(◇ any other colour)") if white else "")])
