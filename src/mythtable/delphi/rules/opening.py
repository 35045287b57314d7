"""From the bare map to the first turn."""

from mythtable.core.luck import Luck
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules import moves
from mythtable.delphi.rules.board import MONSTER, OFFERING, Island
from mythtable.delphi.rules.components import ALL_COLOURS, MEMBERS, count_of
from mythtable.delphi.rules.gains import draw_injury, gain_favor, gain_shield, step_god
from mythtable.delphi.rules.moves import DelphiMove, choice
from mythtable.delphi.rules.setup import DelphiSetup
from mythtable.delphi.rules.state import DelphiState, Step


def stock_islands(s: DelphiState, luck: Luck) -> None:
    count, board = len(s.players), s.setup.board
    _spread(s, dict.fromkeys(board.of_kind[OFFERING], count), luck)
    _spread(s, {island: 2 if island.marked else count - 1 for island in board.of_kind[MONSTER]}, luck)


def _spread(s: DelphiState, room: dict[Island, int], luck: Luck) -> None:
    """Deal as many of each colour as there are players, no colour twice on an island."""
    while True:
        left = [len(s.players)] * 6
        for island, count in room.items():
            bag = luck.shuffled([colour for colour in range(6) for _ in range(left[colour])])
            stock = 0
            for colour in bag:
                if not stock >> colour & 1 and count_of(stock) < count:
                    stock |= 1 << colour
                    left[colour] -= 1
            s.stock[island.number] = stock
        if not any(left):  # otherwise the deal ran into a dead end
            return


def opening_steps(setup: DelphiSetup) -> list[Step]:
    seats, fewer = range(setup.players), 12 - setup.options["tasks"]
    steps: list[Step] = [("display", 0, 0)] * box.DISPLAY_SIZE
    steps.append(("sides", 0, 0))
    removals: list[list[Step]] = [
        [("remove-statue", 0, 0)],
        [("remove-any-shrine", 0, 0)] if setup.rulebook else [("remove-shrine", seat, 0) for seat in seats],
        [("remove-monster", 0, 0)],
        [("remove-offering", 0, 0)],
    ]
    steps += [step for removal in removals[:fewer] for step in removal]
    if setup.options["ships"] == "draft":
        steps += [("offer-ship", 0, 0)] * (setup.players + 1)
        steps += [("draft", seat, 0) for seat in reversed(seats)]
    else:
        steps += [("deal-ship", seat, 0) for seat in seats]
    for seat in seats:
        steps += [("embark", seat, 0), ("first-roll", seat, 0), ("first-injury", seat, 0)]
    return [*steps, *(("fit-out", seat, 0) for seat in seats), ("first-round", 0, 0)]


def side_pairs(_s: DelphiState, _seat: int, _: int) -> range:
    return range(len(moves.MONSTER_SIDES))


def turn_sides(s: DelphiState, _seat: int, _: int, sides: DelphiMove) -> None:
    flipped = moves.MONSTER_SIDES[sides.item]
    monsters = sum(1 << colours[1] for tile, colours in enumerate(box.TWO_SIDED_TILES) if tile in flipped)
    offerings = sum(1 << colours[0] for tile, colours in enumerate(box.TWO_SIDED_TILES) if tile not in flipped)
    for player in s.players:
        player.monster_tiles |= monsters
        player.offering_tiles |= offerings
    s.note("sides", -1, offerings, monsters)


def shrine_tiles(s: DelphiState, seat: int, _: int = 0) -> list[int]:
    player = s.players[seat]
    if s.setup.rulebook:
        return [moves.ANY_SHRINE_TILE] if player.shrines_left else []
    return sorted(moves.SHRINE_TILES + box.ISLAND_LETTERS[tile] for tile in MEMBERS[player.shrine_islands])


def coloured_monster_tiles(s: DelphiState, seat: int, _: int) -> list[int]:
    return [moves.MONSTER_TILES + colour for colour in MEMBERS[s.players[seat].monster_tiles & ALL_COLOURS]]


def coloured_offering_tiles(s: DelphiState, seat: int, _: int) -> list[int]:
    return [moves.OFFERING_TILES + colour for colour in MEMBERS[s.players[seat].offering_tiles & ALL_COLOURS]]


def _box_tile(s: DelphiState, seat: int, tile: int) -> None:
    player = s.players[seat]
    if tile >= moves.MONSTER_TILES:
        player.monster_tiles &= ~(1 << tile - moves.MONSTER_TILES)
    elif tile >= moves.OFFERING_TILES:
        player.offering_tiles &= ~(1 << tile - moves.OFFERING_TILES)
    elif tile == moves.STATUE_TILE:
        player.statues_left -= 1
    else:
        player.shrines_left -= 1
        if tile != moves.ANY_SHRINE_TILE:
            player.shrine_islands &= ~(1 << box.ISLAND_LETTERS.index(tile - moves.SHRINE_TILES, 3 * seat))


def return_tile(s: DelphiState, seat: int, _: int, tile: DelphiMove) -> None:
    _box_tile(s, seat, tile.item)
    s.note("return", seat, tile.item)


def remove_for_all(s: DelphiState, _seat: int, _: int, tile: DelphiMove) -> None:
    for seat in range(len(s.players)):
        _box_tile(s, seat, tile.item)
    s.note("return", -1, tile.item)


def remove_statue_tiles(s: DelphiState, _seat: int, _: int) -> None:
    remove_for_all(s, 0, 0, choice("remove", moves.STATUE_TILE))


def remove_any_shrine_tiles(s: DelphiState, _seat: int, _: int) -> None:
    remove_for_all(s, 0, 0, choice("remove", moves.ANY_SHRINE_TILE))


def boxed_ships(s: DelphiState, _seat: int, _: int) -> list[int]:
    taken = [player.ship for player in s.players]
    return [ship for ship in range(len(box.SHIPS)) if ship not in taken and not s.ships_offered >> ship & 1]


def offer_ship(s: DelphiState, _seat: int, _: int, ship: DelphiMove) -> None:
    s.ships_offered |= 1 << ship.item
    s.note("offer-ship", -1, ship.item)


def draft_options(s: DelphiState, _seat: int, _: int) -> list[DelphiMove]:
    return [choice("draft", ship) for ship in MEMBERS[s.ships_offered]]


def take_ship(s: DelphiState, seat: int, _: int, ship: DelphiMove) -> None:
    s.players[seat].ship = ship.item
    s.ships_offered &= ~(1 << ship.item)
    s.note("ship", seat, ship.item)


def embark(s: DelphiState, seat: int, _: int) -> None:
    player = s.players[seat]
    s.ships_offered = 0
    gain_favor(s, seat, 3 + seat)
    if player.ship == box.ARMOURED:
        gain_shield(s, seat, 2)
    elif player.ship == box.DEVOUT:
        player.gods = [s.setup.first_row] * 6


def first_injury(s: DelphiState, seat: int, _: int, card: DelphiMove) -> None:
    draw_injury(s, seat, 0, card)
    if not s.players[seat].gods[card.item]:
        step_god(s, seat, card.item)


def fit_out(s: DelphiState, seat: int, _: int) -> None:
    ship = s.players[seat].ship
    if ship == box.PARDONED:
        s.push("pardon", seat)
    elif ship == box.OUTFITTED:
        s.schedule([("equip", seat, 0), ("oracle", seat, 0)])


def pardon_options(s: DelphiState, seat: int, _: int) -> list[DelphiMove]:
    player = s.players[seat]
    tiles = [moves.STATUE_TILE] * (player.statues_left > 0) + shrine_tiles(s, seat)
    tiles += [moves.OFFERING_TILES + colour for colour in MEMBERS[player.offering_tiles]]
    tiles += [moves.MONSTER_TILES + colour for colour in MEMBERS[player.monster_tiles]]
    return [choice("return", tile) for tile in tiles]
