"""One seat's place in the race and in the round, as the network's inputs."""

from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.gods.bots.master.hand_features import HandFeatures
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import BATTLE, INITIAL, GodsState

RACE: Final = (
    "need needs-1 needs-2 needs-3 needs-5 need-if-won wins-if-won wins-by-cards wins-if-won-with-cards "
    "won-gain won-perks lost-gain lost-perks"
)
PART: Final = "prayed praying battling undecided alone moves waits first"
DISPUTE: Final = "faith sunk ahead behind leads trails stake force actives bans safety superiority"

NOBODY: Final = -1  # a state's `turn` once everybody has prayed or placed, but before the reveal


@mypyc_attr(acyclic=True)
class Side:
    def __init__(self) -> None:
        self.need = 0.0  # Followers
        self.cards = 0
        self.faith = 0.0
        self.sunk = 0.0  # how far below 0 its Faith would be without the floor
        self.force = 0.0  # the Faith in those of its cards that it may play
        self.actives = 0.0  # and in its unused Active abilities
        self.bans = 0
        # What its cards on the table bring if it wins the round, and if it loses.
        self.won_gain = 0.0
        self.won_benefit = 0.0
        self.lost_gain = 0.0
        self.lost_benefit = 0.0
        self.inputs = b""


def unrolled(s: GodsState) -> bool:
    """Between rounds, or before the first. Any other position that is valued has nothing in its queue."""
    return bool(s.queue)


def undecided(s: GodsState) -> int:
    """The seats that have yet to pray or place."""
    return (1 << s.setup.players) - 1 & ~(s.battling | s.praying) if s.phase < BATTLE else 0


def race(side: Side, hand: HandFeatures, prize: float, unit: float) -> list[float]:
    """`prize` is below 0 for a seat that is out of the round. `unit` is the Followers that count as one."""
    need, contends = side.need, prize >= 0
    short = need - max(0.0, prize)
    unmet = unit * short - side.won_gain
    numbers = [4 * need, float(need <= 1), float(need <= 2), float(need <= 3), float(need <= 5), 4 * short]
    numbers += [float(contends and unmet < 0.01), 8 * min(1.0, hand.gain + 1 - unit * need)]
    numbers += [8 * min(1.0, hand.gain + hand.summon + 1 - unmet) if contends else 0.0]
    return [*numbers, 16 * side.won_gain, 32 + 32 * side.won_benefit, 16 * side.lost_gain, 32 + 32 * side.lost_benefit]


def part(s: GodsState, seat: int) -> list[float]:
    battling, to_decide = s.battling >> seat & 1, undecided(s)
    if s.phase == INITIAL and battling:
        order = SEATS[s.first][s.battling]
    else:
        order = SEATS[max(0, s.turn)][s.battling if s.phase == BATTLE else to_decide]
    numbers = [float(s.prayed_last >> seat & 1), float(s.praying >> seat & 1), float(battling)]
    numbers += [float(to_decide >> seat & 1), float(s.battling == 1 << seat), float(s.turn == seat and not unrolled(s))]
    return [*numbers, float(order.index(seat) if seat in order else 0), float((seat - s.first) % s.setup.players)]


def dispute(s: GodsState, sides: list[Side], seat: int, prize: float) -> list[float]:
    side, rivals = sides[seat], SEATS[0][s.battling & ~(1 << seat)]
    margin = safety = superiority = 0.0
    if s.battling >> seat & 1 and rivals:
        highest = utmost = 0.0
        for number in rivals:
            rival = sides[number]
            highest = max(highest, rival.faith)
            utmost = max(utmost, rival.faith - rival.sunk + rival.force + rival.actives)
        margin, safety = side.faith - highest, side.faith - utmost
        superiority = safety - side.sunk + side.force + side.actives
    numbers = [4 * min(side.faith, 20.0), 4 * side.sunk, 4 * min(margin, 12.0), 4 * min(-margin, 12.0)]
    numbers += [float(margin > 0), float(margin < 0), 4 * min(prize, 12.0) if margin > 0 else 0.0]
    numbers += [4 * side.force, 4 * side.actives, float(side.bans)]
    return [*numbers, 16 + 4 * max(-4.0, min(4.0, safety)), 24 + 4 * max(-6.0, min(6.0, superiority))]
