"""What follows from a seat's knowledge by the rules, worked out for a page, which knows none of them."""

from mythtable.core.game_type import Memo
from mythtable.core.io.json_fields import Data
from mythtable.delphi.display import task_targets
from mythtable.delphi.rules import turn
from mythtable.delphi.rules.actions import tasks
from mythtable.delphi.rules.actions.action_phase import sources
from mythtable.delphi.rules.actions.prices import wheel_of
from mythtable.delphi.rules.components import COLOURS, FLAT_KEEL, MONSTER_STRENGTH, SOURCES
from mythtable.delphi.rules.gains import favor_gained
from mythtable.delphi.rules.state import DelphiState
from mythtable.delphi.text.obstacles import obstacles


def aids(s: DelphiState, seat: int | None, memo: Memo) -> Data:
    """`s` holds only what this seat knows, so nothing here can tell a secret."""
    return {
        "last_round": turn.is_last_round(s),
        "players": [_player(s, other) | _errands(s, seat, other, memo) for other in range(len(s.players))],
        "fight": s.fight and _odds(tasks.strength(s, s.to_move)),
        **_decision(s, seat),
    }


def aids_beside(public: Data, s: DelphiState, seat: int | None, memo: Memo, knows_more: bool) -> Data:
    """The same, from a spectator's. Only the errands depend on the islands that a seat has looked at."""
    players = public["players"]
    if knows_more:
        players = [player | _errands(s, seat, other, memo) for other, player in enumerate(players)]
    return {**public, "players": players, **_decision(s, seat)}


def _decision(s: DelphiState, seat: int | None) -> Data:
    deciding = seat == s.to_move
    return {"prices": _prices(s) if deciding and not s.queue else {}, "obstacles": obstacles(s) if deciding else []}


def _errands(s: DelphiState, observer: int | None, seat: int, memo: Memo) -> Data:
    """They are most of the work, and few moves change them."""
    grounds = task_targets.grounds(s, seat)
    return {
        "tiles": memo.part(("tiles", observer, seat), grounds, lambda: task_targets.zeus_tiles(s, seat)),
        "cargo": task_targets.cargo(s, seat),
    }


def _player(s: DelphiState, seat: int) -> Data:
    player = s.players[seat]
    alike, in_all = turn.injury_limits(s, player)
    return {
        "tasks_left": player.tasks_left(),
        "home": s.is_home(seat),
        "hold": player.hold(),
        "range": player.sailing_range(),
        "crosses_shallows": player.has(FLAT_KEEL),
        "injury_limit": {"alike": alike, "in_all": in_all},
        "must_recover": turn.must_recover(s, player),
        "favor_action": favor_gained(player, 2),
        "uninjured_favor": favor_gained(player, turn.uninjured_favor(s)),
        "fight": _odds(MONSTER_STRENGTH - player.shield),
    }


def _odds(needed: int) -> Data:
    wins = sum(roll >= needed for roll in tasks.BATTLE_DIE)
    return {"needed": needed, "percent": 100 * wins // len(tasks.BATTLE_DIE)}


def _prices(s: DelphiState) -> Data:
    """For each source that can still be spent, the favor that makes it count as each colour."""
    player = s.players[s.turn]
    table = wheel_of(s, player).prices
    return {SOURCES[source]: dict(zip(COLOURS, table[source], strict=True)) for source in sources(s, player)}
