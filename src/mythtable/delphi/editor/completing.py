"""From a sketch to a state. What is unknown is sampled, and what is not held or discarded is in its deck."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mythtable.core.abilities.editor import Completion, seat_faults
from mythtable.core.io.json_fields import Field
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.core.options import check_options
from mythtable.delphi.editor import islands, zeus_tiles
from mythtable.delphi.editor.reading import mask, numbers
from mythtable.delphi.editor.sketching import STAGES
from mythtable.delphi.editor.tile_map import TileMap, spots_of
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules import flow, turn
from mythtable.delphi.rules.audit import audit
from mythtable.delphi.rules.components import COLOURS, MEMBERS
from mythtable.delphi.rules.moves import MONSTER_SIDES
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.position import COLOUR_SETS, FLAGS
from mythtable.delphi.rules.setup import OPTIONS, PLAYER_COUNTS, TITLE, DelphiSetup
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.names import COLOUR_NAMES, GOD_NAMES

MOST_SEATS = PLAYER_COUNTS[-1]
MOST_FAVOR = 999
MOST_ROUNDS = 999
MOST_RETURNED = 5
ORACLE_CARDS = box.ORACLE_CARDS_A_COLOUR * len(COLOURS)
INJURIES = box.INJURIES_A_COLOUR * len(COLOURS)
_WATERS = spots_of("zeus", "sea")


def complete(sketch: Field, luck: Luck) -> Completion:
    options = check_options(TITLE, OPTIONS, sketch["options"].mapping())
    count, tiles = options["players"], TileMap(sketch["tiles"])
    chosen = sketch["seat"].seat_or_none(MOST_SEATS), sketch["turn"].seat(MOST_SEATS)
    done = Completion(faults=[*tiles.faults(), *seat_faults(count, *chosen)])
    if done.faults:
        return done
    s = flow.PlayableState(DelphiSetup(options, islands.board(sketch["islands"], tiles, luck, done)))
    s.round, s.turn = sketch["round"].number(1), chosen[1]
    players = sketch["players"].items(MOST_SEATS, MOST_SEATS)[:count]
    for player, field in zip(s.players, players, strict=True):
        _read_player(player, field, tiles)
    returned = [_returned(field["returned"]) for field in players]
    islands.fill(s, sketch["islands"], tiles, luck, done)
    _deal_ships(s, returned, luck, done)
    _lay_zeus_tiles(s, sketch["monster_tiles"], returned, luck, done)
    for seat, field in enumerate(players):
        if field["dice"].value is None:
            s.players[seat].dice = sorted(luck.below(len(COLOURS)) for _ in range(3))
            done.unknown.append(tr("the dice of {who}", who=s.setup.seat_names[seat]))
    _fill_decks(s, sketch, luck, done)
    for flag in numbers(sketch["used"], FLAGS, len(FLAGS)):
        setattr(s, FLAGS[flag], True)
    starting = STAGES[sketch["stage"].index_in(STAGES)] == "start"
    done.faults += _turn_faults(s, starting)
    done.faults += (fault for seat in range(count) for fault in _player_faults(s, seat))
    done.faults = done.faults or list(audit(s))  # which would tell the same faults again, and less clearly
    if not done.faults:
        if starting:
            turn.begin_turn(s, s.turn)
        flow.settle(s)
        done.state = s
    return done


def _read_player(player: Player, field: Field, tiles: TileMap) -> None:
    player.at = tiles.hex_of(_WATERS[field["spot"].index_in(_WATERS, "a spot in the sea")])
    player.ship = -1 if field["ship"].value is None else field["ship"].index_in(box.SHIPS)
    player.favor = field["favor"].number()
    player.shield = field["shield"].number(0, box.TOP_SHIELD)
    player.dice = [] if field["dice"].value is None else numbers(field["dice"], COLOURS, 3)
    player.cards = numbers(field["cards"], COLOURS, ORACLE_CARDS)
    player.injuries = numbers(field["injuries"], COLOURS, INJURIES)
    player.gods = [field["gods"][god].number(0, box.TOP_ROW) for god in box.GODS]
    player.equipment = mask(field["equipment"], box.EQUIPMENT)
    companions = box.members(mask(field["companions"], box.COMPANIONS))
    player.heroes, player.demigods, player.creatures = (
        sum(1 << companion // 3 for companion in companions if companion % 3 == kind) for kind in range(3)
    )
    for name in COLOUR_SETS:
        setattr(player, name, mask(field[name], COLOURS))


def _returned(field: Field) -> list[str]:
    names = list(zeus_tiles.RETURNABLE)
    return [names[number] for number in numbers(field, names, MOST_RETURNED)]


def _deal_ships(s: DelphiState, returned: Sequence[list[str]], luck: Luck, done: Completion) -> None:
    """Only a ship that would explain a returned tile, a full hold or a spare card is dealt for that reason."""
    fewest = min(map(len, returned))
    for seat, player in enumerate(s.players):
        if player.ship < 0:
            done.unknown.append(tr("the ship tile of {who}", who=s.setup.seat_names[seat]))
            needs = {
                box.PARDONED: len(returned[seat]) > fewest,
                box.ROOMY: (player.statues_aboard.bit_count() + player.offerings_aboard.bit_count()) > player.hold(),
                box.OUTFITTED: player.equipment.bit_count() > player.monsters_slain.bit_count(),
            }
            taken = [other.ship for other in s.players]
            player.ship = next((ship for ship, needed in needs.items() if needed and ship not in taken), -1)
    spare = luck.shuffled([n for n in range(len(box.SHIPS)) if n not in (box.PARDONED, *(p.ship for p in s.players))])
    for player in s.players:
        if player.ship < 0:
            player.ship = spare.pop()


def _lay_zeus_tiles(s: DelphiState, field: Field, returned: Sequence[list[str]], luck: Luck, done: Completion) -> None:
    known = set(numbers(field, zeus_tiles.MONSTER_COLOURS, 2))
    if len(known) < 2:
        done.unknown.append(tr("the colours of the Zeus tiles"))

    def lay(sides: zeus_tiles.Sides) -> list[str]:
        return [fault for seat, tiles in enumerate(returned) for fault in zeus_tiles.lay(s, seat, sides, tiles)]

    def misfits(sides: zeus_tiles.Sides) -> tuple[int, int]:
        return len(lay(sides)), len(list(audit(s)))

    fitting = luck.shuffled([sides for sides in MONSTER_SIDES if known <= set(sides)])
    done.faults += lay(min(fitting, key=misfits))
    fewer = {len(tiles) - (player.ship == box.PARDONED) for player, tiles in zip(s.players, returned, strict=True)}
    if len(fewer) > 1 or not 0 <= min(fewer) <= 4:
        rule = tr("All return equally many Zeus tiles to the box, up to 4, and the pardoned ship one more.")
        done.faults.append(rule)
    else:
        s.setup.options["tasks"] = 12 - min(fewer)


def _fill_decks(s: DelphiState, sketch: Field, luck: Luck, done: Completion) -> None:
    s.oracle_discards = numbers(sketch["oracle_discards"], COLOURS, ORACLE_CARDS)
    s.injury_discards = numbers(sketch["injury_discards"], COLOURS, INJURIES)
    s.oracle_deck = _less(s.oracle_deck, s.oracle_discards, *(player.cards for player in s.players))
    s.injury_deck = _less(s.injury_deck, s.injury_discards, *(player.injuries for player in s.players))
    s.display = [card.index_in(box.EQUIPMENT) for card in sketch["display"].items(0, box.DISPLAY_SIZE)]
    deck = luck.shuffled(_less(s.equipment_deck, s.display, *(box.members(player.equipment) for player in s.players)))
    empty = box.DISPLAY_SIZE - len(s.display)
    if deck[:empty]:
        done.unknown.append(tr("equipment on display"))
    s.display, s.equipment_deck = s.display + deck[:empty], sorted(deck[empty:])


def _less(deck: list[int], *piles: list[int]) -> list[int]:
    return sorted((Counter(deck) - Counter(card for pile in piles for card in pile)).elements())


def _turn_faults(s: DelphiState, starting: bool) -> Iterator[str]:
    for seat, player in enumerate(s.players):
        if len(player.dice) < 3 and (starting or seat != s.turn):
            yield tr("{who} must have 3 dice, since only actions use them up.", who=s.setup.seat_names[seat])
    if starting and any(getattr(s, flag) for flag in FLAGS):
        yield tr("Nothing is used before the injury check.")


def _player_faults(s: DelphiState, seat: int) -> Iterator[str]:
    """What no game can lead to. The rules could play on from it, so a position file may have it."""
    player, who = s.players[seat], s.setup.seat_names[seat]
    for god, row in enumerate(player.gods):
        if 0 < row < s.setup.first_row:
            facts = {"who": who, "god": GOD_NAMES[god], "row": row, "first": s.setup.first_row}
            yield tr("{who} has {god} on row {row}, but a god's first step goes straight to row {first}.", **facts)
    if sorted(companion // 3 for companion in player.companions()) != list(MEMBERS[player.statues_raised]):
        yield tr("{who} must have one companion for each statue raised, of the same colour.", who=who)
    if player.equipment.bit_count() > player.monsters_slain.bit_count() + (player.ship == box.OUTFITTED):
        yield tr("{who} has more equipment than their monsters slain and their ship can have given.", who=who)
    for colour in MEMBERS[player.heroes]:
        if colour in player.injuries:
            yield tr("{who} has a {colour} hero, who discards such injuries.", who=who, colour=COLOUR_NAMES[colour])
