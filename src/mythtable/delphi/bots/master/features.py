"""A moment of a player's turn as the network sees it: a row of bytes, with no colour or hex in it by name."""

from typing import Final

from mythtable.delphi.bots.master.route_position import RoutePosition
from mythtable.delphi.bots.task_progress import MONSTERS, OFFERINGS, STATUES
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.actions.prices import wheel_of
from mythtable.delphi.rules.actions.tasks import strength
from mythtable.delphi.rules.components import MEMBERS, TOP_ROW, count_of
from mythtable.delphi.rules.kinds import StepKind
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.rules.turn import injury_limits

# Change this with any feature, so that weights learned on the old ones are refused.
LAYOUT: Final = "delphi 2"
# The first two features are rough sums in fifths of a die. Their difference is where training starts from.
WORK: Final = 0  # halved
MEANS: Final = 1  # trebled, and only as far as the work leaves use for them
ENDED: Final = 2

_LASTING: Final = box.HYMN  # the equipment before this one
_ROUTE_CARDS: Final[tuple[int, ...]] = (box.OARS, box.SKIFF, box.CRANE, box.GANGWAY, box.FLAT_KEEL, box.BRONZE_HULL)
ROUTE_EQUIPMENT: Final = sum([1 << card for card in _ROUTE_CARDS])
# Each kind of step that may wait within a turn, and roughly what it brings.
_PENDING: Final[dict[StepKind, int]] = {
    "step": 2,
    "oracle": 5,
    "equip": 12,
    "companion": 12,
    "exalt": 8,
    "stow": 10,
    "cure": 1,
    "uninjured": 2,
    "battle": 4,
    "persist": 2,
    "injury": 0,
    "uncover": 8,
    "chart": 10,
    "landfall": 8,
    "see": 4,
    "peek": 4,
    "recover": 0,
}
_PENDING_PLACES: Final = {kind: place for place, kind in enumerate(_PENDING)}
_READINESS: Final[tuple[int, ...]] = (10, 7, 5, 4, 3, 2, 1, 0)  # of a god, by the steps to go
_ROWS: Final = [bytes([row == other for other in range(1, TOP_ROW + 1)]) for row in range(TOP_ROW + 1)]
_FAVOR: Final = [bytes([min(favor, most) for most in (1, 2, 3, 4, 6, 8, 11, 15, 30)]) for favor in range(31)]
_CARDS: Final = [bytes([min(cards, most) for most in (1, 2, 3, 5, 12)]) for cards in range(13)]
_ACTIONS_LEFT: Final = [bytes([min(count, most) for most in (1, 2, 3, 4, 6, 9, 13, 30)]) for count in range(31)]
_NO_FIGHT: Final = bytes(4)
_NOTHING_PENDING: Final = bytes(len(_PENDING))


def features(s: DelphiState, position: RoutePosition, ended: bool) -> bytes:
    """Of the seat whose turn it is. Once that has `ended`, its dice and all that lasts a turn are gone."""
    player, route, at_hex = s.players[s.turn], position.route, position.at_hex
    actions_left, missing = route.actions_left, position.missing
    monsters, shrines, unknown = actions_left[MONSTERS], player.shrines_left, count_of(position.unknown)
    count = actions_left[STATUES] + actions_left[OFFERINGS] + monsters + shrines
    # The islands that must on average be seen before enough of the player's own are among them.
    search = 4 * missing * (unknown + 1) // (count_of(player.shrine_islands) - count_of(position.own) + 1)
    cloud_features = position.cloud_features()
    unfound = missing * cloud_features[0] // 4
    work = at_hex.length + 9 * count + 4 * monsters + unfound + 2 * missing + cloud_features[1] + search * 2 // 3
    future = min(16, work // 16)  # lasting things are worth more, the more is to do
    readiness = [_READINESS[min(7, TOP_ROW - row if row else TOP_ROW + 1 - s.setup.first_row)] for row in player.gods]
    favor, cards, injuries = min(30, player.favor), min(12, len(player.cards)), len(player.injuries)
    pending, promised = _pending(s)
    lasting = count_of(player.equipment & 4095) + count_of(player.heroes | player.demigods | player.creatures)
    means = 24 + 5 * len(player.dice) + min(favor, 5) + 2 * min(favor, 12) + 5 * min(cards, 4) + sum(readiness)
    means += promised + 12 * lasting - 2 * min(10, injuries)
    alike, in_all = injury_limits(s, player)
    slack, alike_slack = in_all - injuries, alike - player.most_alike()
    risk = 6 if min(slack, alike_slack) <= 0 else 6 - player.shield if slack == 1 else int(slack == 2)
    aboard = count_of(player.statues_aboard) + count_of(player.offerings_aboard)
    usable = 3 * means * work // (means + work + 1)
    numbers = [
        *(min(255, work // 2), min(255, usable), int(ended), int(s.card_played), int(s.apollo)),
        *(actions_left[STATUES], actions_left[OFFERINGS], monsters, shrines, missing, int(missing > 0), search),
        *(missing * unknown, unfound, count_of(position.own & s.face_up)),
        *(player.statues_left, count_of(player.offering_tiles)),
        *(count_of(player.statues_aboard), count_of(player.offerings_aboard), min(2, player.hold() - aboard)),
        *(player.offering_tiles >> box.WHITE, player.monster_tiles >> box.WHITE),
        *(min(favor, 12) * future, min(favor, 3 * monsters), min(cards, work // 24), max(0, favor - work // 8)),
        *(player.shield, player.shield * future, player.shield * monsters),
        *(min(10, injuries), int(injuries == 0), int(injuries == 0) * player.shield, min(10, injuries) * future),
        *(risk, int(slack <= 2), int(slack <= 3), int(alike_slack <= 1), int(alike_slack <= 2), player.most_alike()),
        *readiness,
        *(readiness[box.ARES] * min(2, monsters), readiness[box.HERMES] * int(player.statues_needed() > 0)),
        *(readiness[box.ARTEMIS] * min(2, shrines), readiness[box.APHRODITE] * min(6, injuries)),
        min(255, readiness[box.POSEIDON] * (at_hex.length - route.leaping[at_hex.cell]) // 2),
        sum(readiness) * future // 4,
        *(6 - player.gods.count(0) - player.gods.count(TOP_ROW), min(3, count_of(player.heroes))),
        *(len(s.players) - 2, (len(s.players) - 2) * future, int(len(s.players) == 2), int(s.setup.rulebook)),
        *(int(player.has(box.SKIFF)) * (monsters + shrines), int(player.has(box.CRANE)) * actions_left[STATUES]),
        int(player.has(box.GANGWAY)) * actions_left[OFFERINGS],
        int(player.has(box.ALTAR)) * (player.tasks_left() - shrines),
        int(player.has(box.WATER_CLOCK) and not s.extra_used and not ended and favor >= box.EXTRA_PRICE),
        *[position.new_equipment >> card & 1 for card in _ROUTE_CARDS],
    ]
    parts = [bytes(numbers), at_hex.features, _ACTIONS_LEFT[count], _FAVOR[favor], _CARDS[cards], pending]
    parts += [_fight(s, player), cloud_features, _lasting_features(player, future), _colours(s, player, position)]
    for row in player.gods:
        parts.append(_ROWS[row])
    return b"".join(parts)


def _pending(s: DelphiState) -> tuple[bytes, int]:
    if not s.queue:
        return _NOTHING_PENDING, 0
    counts, promised = [0] * len(_PENDING), 0
    for step in s.queue:
        if step[0] in _PENDING:
            counts[_PENDING_PLACES[step[0]]] += 1
            promised += _PENDING[step[0]]
    return bytes([min(6, count) for count in counts]), promised


def _fight(s: DelphiState, player: Player) -> bytes:
    """In hundredths: the chance of losing it with all the favor spent, and the favor that it takes."""
    if s.fight is None:
        return _NO_FIGHT
    needed, missed = strength(s, s.turn), s.queue[-1][0] != "battle"
    undecided, paid = 100 if missed else 10 * needed, 0
    for tries in range(1, min(player.favor, needed) + 1):
        paid += undecided
        undecided = undecided * (needed - tries) // 10
    return bytes([1, needed, undecided, paid // 2])


_LASTING_FEATURES: Final[dict[int, bytes]] = {}


def _lasting_features(player: Player, future: int) -> bytes:
    companion_counts = (count_of(player.heroes) << 3 | count_of(player.demigods)) << 3 | count_of(player.creatures)
    key = (((player.equipment & (1 << _LASTING) - 1) << 4 | player.ship) << 9 | companion_counts) << 5 | future
    found = _LASTING_FEATURES.get(key)
    if found is None:
        if len(_LASTING_FEATURES) > 4096:
            _LASTING_FEATURES.clear()
        held = [player.equipment >> card & 1 for card in range(_LASTING)]
        held += [int(player.ship == ship) for ship in range(len(box.SHIPS))]
        for companions in (player.heroes, player.demigods, player.creatures):
            held += [int(count_of(companions) > 0), int(count_of(companions) > 1)]
        amulets, laurels = count_of(player.equipment >> 5 & 7), count_of(player.equipment >> 8 & 7)
        demigod, creature = int(player.demigods > 0), int(player.creatures > 0)
        held += [amulets, laurels, amulets * demigod, creature * demigod, creature * int(player.ship == box.SWIFT)]
        held.append(demigod * int(player.ship in (box.THRIFTY, box.ROOMY)))
        held.append((amulets + laurels) * int(player.ship == box.FAVORED))
        found = _LASTING_FEATURES[key] = bytes(held + [has * future for has in held])
    return found


def _colours(s: DelphiState, player: Player, position: RoutePosition) -> bytes:
    """How well the dice and cards in hand, and a die yet to be rolled, suit what is to be done."""
    fit = position.at_hex.colour_fit(wheel_of(s, player), player.favor)
    actions, voyages, numbers = fit.actions, fit.voyages, fit.features.copy()
    wanted = player.statues_aboard | player.offerings_aboard | (player.monster_tiles | player.offering_tiles) & 63
    amulets = player.amulets()
    for hand in (player.dice, player.cards):
        colours, action, voyage, highest_god = 0, 0, 0, 0
        for held in hand:
            colours |= 1 << held
            action, voyage = max(action, actions[held]), max(voyage, voyages[held])
            highest_god = max(highest_god, player.gods[held] % TOP_ROW)
        healed = max([player.injuries.count(held) for held in MEMBERS[colours]]) if colours else 0
        numbers += [count_of(colours), action, voyage, highest_god, healed, count_of(colours & wanted)]
        numbers += [count_of(colours & player.demigods), count_of(colours & player.creatures)]
        numbers += [count_of(colours & amulets), int(action == 6)]
    dice, playable = len(player.dice), int(bool(player.cards) and not s.card_played)
    numbers += [dice, int(dice > 0), int(dice > 1), playable, playable * numbers[-9], playable * numbers[-8]]
    return bytes(numbers)
