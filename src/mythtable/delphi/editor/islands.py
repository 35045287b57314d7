"""What a sketch puts on the islands. The pieces that it does not place go to the islands that it leaves unknown."""

from collections import Counter

from mythtable.core.abilities.editor import Completion
from mythtable.core.io.json_fields import Field
from mythtable.core.luck import Luck
from mythtable.core.messages import tr, trn
from mythtable.delphi.editor.reading import mask
from mythtable.delphi.editor.sketching import CLOUD_STATES
from mythtable.delphi.editor.tile_map import FACES, TileMap, spots_of
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.board import CITY, Board, Island
from mythtable.delphi.rules.components import COLOURS, MEMBERS
from mythtable.delphi.rules.geography.hexes import LABELS
from mythtable.delphi.rules.setup import PLAYER_COUNTS
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.names import COLOUR_NAMES, ISLAND_NAMES


def room(spot: str, players: int) -> int:
    """How many pieces the island starts with, or has sites for."""
    return {"lair": 2, "monster": players - 1, "offering": players, "sites": 3}[FACES[spot].split()[0]]


def board(sketch: Field, tiles: TileMap, luck: Luck, done: Completion) -> Board:
    faces, fields = tiles.on_grid(), {spot: sketch[spot]["colour"] for spot in spots_of("temple")}
    known = {spot: field.index_in(COLOURS) for spot, field in fields.items() if field.value is not None}
    for colour, count in Counter(known.values()).items():
        if count > 1:
            done.faults.append(tr("There is only one {colour} temple.", colour=COLOUR_NAMES[colour]))
    spare = luck.shuffled([colour for colour in range(len(COLOURS)) if colour not in known.values()])
    if (count := len(fields) - len(known)) > 1:
        done.unknown.append(trn("{count} temple", "{count} temples", count))
    for spot in fields:
        faces[tiles.hex_of(spot)] = f"temple {COLOURS[known[spot] if spot in known else spare.pop()]}"
    return Board(faces)


def fill(s: DelphiState, sketch: Field, tiles: TileMap, luck: Luck, done: Completion) -> None:
    """The players are already in the state."""
    count, island_at = len(s.players), s.setup.board.island_at

    def held(*names: str) -> list[int]:
        return [sum(getattr(p, name) >> c & 1 for p in s.players for name in names) for c in range(len(COLOURS))]

    def stock(spots: list[str], pieces: list[int]) -> int:
        """Returns how many of the islands were unknown."""
        unknown: dict[Island, int] = {}
        for spot in spots:
            island, field = island_at[tiles.hex_of(spot)], sketch[spot]["colours"]
            s.stock[island.number] = colours = 0 if field.value is None else mask(field, COLOURS)
            if field.value is None:
                unknown[island] = room(spot, count)
            elif colours.bit_count() > room(spot, count):
                facts = {"hex": LABELS[island.at], "players": count, "most": room(spot, count)}
                done.faults.append(tr("With {players} players, the island at {hex} starts with only {most}.", **facts))
            pieces = [left - (colours >> colour & 1) for colour, left in enumerate(pieces)]
        _spread(s, pieces, unknown, luck)
        return len(unknown) if max(pieces) > 0 else 0

    unknown = stock(spots_of("monster", "lair"), [count - gone for gone in held("monsters_slain")])
    unknown += stock(spots_of("offering"), [count - gone for gone in held("offerings_aboard", "offerings_made")])
    unknown += stock(spots_of("sites"), held("statues_raised"))
    if unknown:
        done.unknown.append(trn("the pieces on {count} island", "the pieces on {count} islands", unknown))
    for island in (island_at[tiles.hex_of(spot)] for spot in spots_of("sites")):
        s.stock[island.number] ^= island.colours  # from the statues to the free sites
    s.statues = [max(0, box.STATUES_A_COLOUR - gone) for gone in held("statues_aboard", "statues_raised")]
    for city in s.setup.board.of_kind[CITY]:
        s.stock[city.number] = city.colours if s.statues[MEMBERS[city.colours][0]] else 0
    _clouds(s, sketch, tiles, luck, done)


def _spread(s: DelphiState, pieces: list[int], room_left: dict[Island, int], luck: Luck) -> None:
    """Each colour goes to the islands with most room, which places every piece if any way does."""
    for colour in luck.shuffled(range(len(COLOURS))):
        fitting = [one for one, left in room_left.items() if left and (one.colours or box.ALL_COLOURS) >> colour & 1]
        for island in sorted(luck.shuffled(fitting), key=lambda one: -room_left[one])[: max(0, pieces[colour])]:
            s.stock[island.number] |= 1 << colour
            room_left[island] -= 1


def _clouds(s: DelphiState, sketch: Field, tiles: TileMap, luck: Luck, done: Completion) -> None:
    """A tile that nobody has seen stays undealt, as in any game."""
    seen = []
    for spot in spots_of("cloud"):
        field, island = sketch[spot], s.setup.board.island_at[tiles.hex_of(spot)]
        cloud, state = island.number, CLOUD_STATES[field["state"].index_in(CLOUD_STATES)]
        tile = s.tiles[cloud] = -1 if field["tile"].value is None else field["tile"].index_in(box.ISLAND_TILES)
        lookers = {seat.seat(PLAYER_COUNTS[-1]) for seat in field["looked"].items(0, PLAYER_COUNTS[-1])}
        lookers &= set(range(len(s.players)))
        for seat in lookers:
            s.players[seat].looked |= 1 << cloud
        s.face_up |= (state != "down") << cloud
        s.shrines |= (state == "shrine") << cloud
        if state == "shrine" and tile < 0:
            done.faults.append(tr("Choose the tile at {hex}, which says whose shrine it is.", hex=LABELS[island.at]))
            s.shrines &= ~(1 << cloud)
        elif state == "shrine" and tile // 3 >= len(s.players):
            done.faults.append(tr("Only its owner builds on {island}, who is not playing.", island=ISLAND_NAMES[tile]))
        if tile < 0 and (lookers or state != "down"):
            seen.append(cloud)
    spare = luck.shuffled([tile for tile in range(box.CLOUDS) if tile not in s.tiles])
    for cloud in seen:
        s.tiles[cloud] = spare.pop()
    if seen:
        done.unknown.append(trn("{count} island tile", "{count} island tiles", len(seen)))
