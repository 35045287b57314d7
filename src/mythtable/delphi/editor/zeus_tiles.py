"""A sketch says which tasks are done and which Zeus tiles were returned to the box. The open tiles follow."""

from collections.abc import Iterator
from typing import Final

from mythtable.core.messages import series, tr
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules import moves
from mythtable.delphi.rules.components import LETTERS, MEMBERS, TILE_COLOURS, WHITE
from mythtable.delphi.rules.player import needed_colours, without_tile
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.names import colours_in

# Each tile that can go back to the box, and its number among the moves.
RETURNABLE: Final = {
    "statue": moves.STATUE_TILE,
    "shrine": moves.ANY_SHRINE_TILE,
    **{f"shrine {letter}": moves.SHRINE_TILES + n for n, letter in enumerate(LETTERS)},
    **{f"offering {TILE_COLOURS[c]}": moves.OFFERING_TILES + c for c in (*(o for o, _ in box.TWO_SIDED_TILES), WHITE)},
    **{f"monster {TILE_COLOURS[c]}": moves.MONSTER_TILES + c for c in (*(m for _, m in box.TWO_SIDED_TILES), WHITE)},
}
MONSTER_COLOURS: Final = tuple(box.COLOURS[monster] for _, monster in box.TWO_SIDED_TILES)

Sides = tuple[int, ...]  # the two-sided tiles that show their monster


def _dealt(sides: Sides) -> tuple[int, int]:
    """The offering tiles and the monster tiles that everybody starts with."""
    offerings = sum(1 << pair[0] for tile, pair in enumerate(box.TWO_SIDED_TILES) if tile not in sides)
    monsters = sum(1 << box.TWO_SIDED_TILES[tile][1] for tile in sides)
    return offerings | 1 << WHITE, monsters | 1 << WHITE


def _built(s: DelphiState, seat: int) -> int:
    return sum({1 << s.tiles[cloud] for cloud in MEMBERS[s.shrines] if s.tiles[cloud] // 3 == seat})


def _left_after(tiles: int, done: int) -> tuple[int, int]:
    """The tiles that stay open, and the colours for which there was none."""
    stray = 0
    for colour in MEMBERS[done]:
        if needed_colours(tiles, 0) >> colour & 1:
            tiles = without_tile(tiles, colour)
        else:
            stray |= 1 << colour
    return tiles, stray


def lay(s: DelphiState, seat: int, sides: Sides, returned: list[str]) -> Iterator[str]:
    """Give the player their open tiles, and tell each fault."""
    player, who = s.players[seat], s.setup.seat_names[seat]
    offerings, monsters = _dealt(sides)
    islands, shrines, statues = 0b111 << 3 * seat, 3, 3
    letters = {f"shrine {LETTERS[box.ISLAND_LETTERS[tile]]}": 1 << tile for tile in MEMBERS[islands]}
    for name in returned:
        kind, _, detail = name.partition(" ")
        colour = 1 << TILE_COLOURS.index(detail) if detail in TILE_COLOURS else 0
        if kind == "statue" and statues:
            statues -= 1
        elif kind == "shrine" and s.setup.rulebook and shrines:
            shrines -= 1
        elif kind == "shrine" and not s.setup.rulebook and islands & letters.get(name, 0):
            islands, shrines = islands & ~letters[name], shrines - 1
        elif kind == "offering" and offerings & colour:
            offerings &= ~colour
        elif kind == "monster" and monsters & colour:
            monsters &= ~colour
        else:
            yield tr("{who} cannot have returned a Zeus tile that they never had.", who=who)
    built, raised = _built(s, seat), player.statues_raised.bit_count()
    if built & ~islands or built.bit_count() > shrines:
        yield tr("{who} has built a shrine that no Zeus tile asked for.", who=who)
    player.shrines_left = max(0, shrines - built.bit_count())
    player.shrine_islands = islands & ~built if player.shrines_left else 0
    if raised > statues:
        yield tr("{who} has raised more statues than their Zeus tiles ask for.", who=who)
    player.statues_left = max(0, statues - raised)
    player.offering_tiles, stray = _left_after(offerings, player.offerings_made)
    if stray:
        facts = {"who": who, "colours": series(colours_in(offerings))}
        yield tr("{who} has made an offering that no Zeus tile asked for. The tiles are {colours}.", **facts)
    player.monster_tiles, stray = _left_after(monsters, player.monsters_slain)
    if stray:
        facts = {"who": who, "colours": series(colours_in(monsters))}
        yield tr("{who} has slain a monster that no Zeus tile asked for. The tiles are {colours}.", **facts)


def returned_by(s: DelphiState, seat: int, sides: Sides) -> list[str] | None:
    """The tiles that must be in the box if the game began with these sides, or None if it cannot have."""
    player, built = s.players[seat], _built(s, seat)
    returned = ["statue"] * (3 - player.statues_left - player.statues_raised.bit_count())
    if s.setup.rulebook:
        returned += ["shrine"] * (3 - player.shrines_left - built.bit_count())
    else:
        gone = 0b111 << 3 * seat & ~(built | player.shrine_islands)
        returned += [f"shrine {LETTERS[box.ISLAND_LETTERS[tile]]}" for tile in MEMBERS[gone]]
    tasks = (
        ("offering", player.offering_tiles, player.offerings_made),
        ("monster", player.monster_tiles, player.monsters_slain),
    )
    for dealt, (kind, still_open, done) in zip(_dealt(sides), tasks, strict=True):
        left, stray = _left_after(dealt, done)
        if stray or still_open & ~left:
            return None
        returned += [f"{kind} {TILE_COLOURS[colour]}" for colour in MEMBERS[left & ~still_open]]
    return returned
