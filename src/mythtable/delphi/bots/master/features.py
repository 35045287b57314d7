"""A moment of a player's turn as the network sees it: a row of bytes, with no colour or hex in it by name."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.delphi.bots.master.route_position import RoutePosition
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.actions.prices import wheel_of
from mythtable.delphi.rules.actions.tasks import strength
from mythtable.delphi.rules.components import TOP_ROW, count_of
from mythtable.delphi.rules.kinds import StepKind
from mythtable.delphi.rules.player import Player
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.rules.turn import injury_limits

# Change this with any feature, so that weights learned on the old ones are refused.
LAYOUT: Final = "delphi 3"
# The first two features are rough sums in fifths of a die. Their difference is where training starts from.
WORK: Final = 0  # halved
MEANS: Final = 1  # trebled, and only as far as the work leaves use for them
ENDED: Final = 2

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
_FAVOR: Final = [bytes([min(favor, most) for most in (1, 2, 3, 4, 6, 8, 11, 15, 30)]) for favor in range(31)]
_CARDS: Final = [bytes([min(cards, most) for most in (1, 2, 3, 5, 12)]) for cards in range(13)]
_SHORT: Final = [bytes([short > least for least in range(8)]) for short in range(9)]
_NO_FIGHT: Final = bytes(4)
_NOTHING_PENDING: Final = bytes(len(_PENDING))
_MOST_KEPT: Final = 4096


@mypyc_attr(acyclic=True)
class _Gods:
    def __init__(self, rows: list[int], first_row: int) -> None:
        self.readiness: Final = [_READINESS[min(7, TOP_ROW - row if row else TOP_ROW + 1 - first_row)] for row in rows]
        self.total: Final = sum(self.readiness)
        self.on_top: Final = rows.count(TOP_ROW)
        numbers = [int(row >= least) for row in rows for least in range(1, TOP_ROW + 1)]
        rising = 6 - rows.count(0) - self.on_top
        self.features: Final = bytes([*numbers, *self.readiness, rising, min(2, rising), self.on_top])


_GODS: Final[dict[int, _Gods]] = {}
_INJURIES: Final[dict[int, bytes]] = {}


def digits(small: list[int]) -> int:
    """A list of numbers below 8 as one number."""
    packed = 1
    for number in small:
        packed = packed << 3 | number
    return packed


def features(s: DelphiState, position: RoutePosition, ended: bool) -> bytes:
    """Of the seat whose turn it is. Once that has `ended`, its dice and all that lasts a turn are gone."""
    player, at_hex, work, future = s.players[s.turn], position.at_hex, position.work, position.future
    gods, monsters = _gods(player.gods, s.setup.first_row), position.monsters
    favor, cards, injuries = min(30, player.favor), min(12, len(player.cards)), len(player.injuries)
    dice, card_played, apollo = len(player.dice), s.card_played, s.apollo
    playable = int(cards > 0 and not card_played)
    extra = int(player.has(box.WATER_CLOCK) and not s.extra_used and favor >= box.EXTRA_PRICE)
    pending, promised = _pending(s)
    lasting = count_of(player.equipment & 4095) + count_of(player.heroes | player.demigods | player.creatures)
    means = 24 + 5 * dice + min(favor, 5) + 2 * min(favor, 12) + 5 * min(cards, 4) + gods.total
    means += promised + 12 * lasting - 2 * min(10, injuries)
    # The dice that are lacking to finish in this turn, or in the next if this one has ended.
    short = position.dice_needed - (3 if ended else dice) - playable - extra - int(player.gods[box.POSEIDON] == TOP_ROW)
    short -= int(player.gods[box.ARES] == TOP_ROW and monsters > 0)
    spare_favor = favor - position.itinerary.extra_spaces - monsters * (8 - player.shield) // 2
    held_dice, dice_god, dice_heal = _hand(player.dice, player)
    held_cards, card_god, card_heal = _hand(player.cards, player)
    readiness = gods.readiness
    numbers = [
        min(255, work // 2),
        min(255, 3 * means * work // (means + work + 1)),
        int(ended),
        int(card_played),
        int(apollo),
        int(apollo) * dice,
        dice,
        int(dice > 0),
        int(dice > 1),
        playable,
        extra,
        min(favor, 12) * future,
        min(favor, 3 * monsters),
        max(0, favor - work // 8),
        max(0, min(24, 12 + spare_favor)),
        max(0, min(4, spare_favor)),
        min(cards, work // 24),
        min(cards, 3) * future,
        player.shield * monsters,
        readiness[box.ARES] * min(2, monsters),
        readiness[box.HERMES] * int(player.statues_needed() > 0),
        min(255, readiness[box.HERMES] * at_hex.hermes // 2),
        readiness[box.ARTEMIS] * min(2, player.shrines_left),
        min(255, readiness[box.ARTEMIS] * at_hex.artemis // 2),
        readiness[box.APHRODITE] * min(6, injuries),
        min(255, readiness[box.POSEIDON] * at_hex.poseidon // 2),
        at_hex.poseidon * int(player.gods[box.POSEIDON] == TOP_ROW),
        gods.total * future // 4,
        dice_god,
        dice_heal,
        card_god,
        card_heal,
    ]
    fit = position.colour_fit(wheel_of(s, player), favor)
    in_cards = fit.of_hand(held_cards)
    return b"".join(
        [
            bytes(numbers),
            position.features,
            _FAVOR[favor],
            _CARDS[cards],
            _SHORT[max(0, min(8, short + 2))],
            gods.features,
            _injuries(s, player, future),
            pending,
            _fight(s, player),
            fit.features,
            fit.of_hand(held_dice),
            in_cards,
            in_cards if playable and not ended else fit.of_hand(0),
        ]
    )


def _gods(rows: list[int], first_row: int) -> _Gods:
    key = digits(rows) << 2 | first_row
    found = _GODS.get(key)
    if found is None:
        if len(_GODS) > _MOST_KEPT:
            _GODS.clear()
        found = _GODS[key] = _Gods(rows, first_row)
    return found


def _hand(hand: list[int], player: Player) -> tuple[int, int, int]:
    """Its colours, the highest god below the top that it could advance, and the most injuries that it could heal."""
    colours = god = healed = 0
    for held in hand:
        colours |= 1 << held
        god = max(god, player.gods[held] % TOP_ROW)
        if player.injuries:
            healed = max(healed, len([1 for injury in player.injuries if injury == held]))
    return colours, god, healed


def _injuries(s: DelphiState, player: Player, future: int) -> bytes:
    injuries, shield, heroes = min(10, len(player.injuries)), player.shield, count_of(player.heroes)
    alike, in_all = injury_limits(s, player)
    most = player.most_alike()
    key = (((((injuries << 3 | most) << 3 | shield) << 3 | heroes) << 3 | alike) << 4 | in_all) << 5 | future
    found = _INJURIES.get(key)
    if found is None:
        if len(_INJURIES) > _MOST_KEPT:
            _INJURIES.clear()
        slack, alike_slack = in_all - injuries, alike - most
        risk = 6 if min(slack, alike_slack) <= 0 else 6 - shield if slack == 1 else int(slack == 2)
        numbers = [shield, shield * future, injuries, int(injuries == 0), int(injuries == 0) * shield]
        numbers += [injuries * future, injuries * (6 - shield), risk, int(slack <= 2), int(slack <= 3)]
        numbers += [int(alike_slack <= 1), int(alike_slack <= 2), most, min(3, heroes), int(shield >= 4)]
        numbers += [max(0, 4 - slack) * min(future, 6), max(0, 3 - alike_slack) * min(future, 6)]
        found = _INJURIES[key] = bytes(numbers)
    return found


def _pending(s: DelphiState) -> tuple[bytes, int]:
    if not s.queue:
        return _NOTHING_PENDING, 0
    counts, promised = [0] * len(_PENDING), 0
    for step in s.queue:
        if step[0] in _PENDING:
            counts[_PENDING_PLACES[step[0]]] += 1
            promised += _PENDING[step[0]]
    return bytes(counts), promised


def _fight(s: DelphiState, player: Player) -> bytes:
    """In hundredths: the chance of losing it with all the favor spent, and the favor that it takes."""
    if s.fight is None:
        return _NO_FIGHT
    needed, missed = strength(s, s.turn), s.queue[-1][0] != "battle"
    undecided, paid = 100 if missed else 10 * needed, 0
    for tries in range(1, min(player.favor, needed) + 1):
        paid += undecided
        undecided = undecided * (needed - tries) // 10
    return bytes([1, needed, undecided, min(255, paid // 2)])
