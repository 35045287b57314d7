"""One seat's place in the race and in the round, as the network's inputs."""

from math import sqrt
from typing import Final

from mypy_extensions import mypyc_attr

from mythtable.gods.bots.master.card_marks import as_entity_inputs
from mythtable.gods.bots.master.hand_features import HandFeatures
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.state import BATTLE, INITIAL, GodsState

RACE: Final = (
    "need needs-1 needs-2 needs-3 needs-5 need-if-won wins-if-won wins-by-cards wins-if-won-with-cards "
    "won-gain won-perks lost-gain lost-perks won-cards lost-cards "
    "needs-4 needs-1-if-won needs-2-if-won needs-3-if-won carried-force carried-perks discards spells"
)
PART: Final = "prayed praying battling undecided alone moves waits first opens closes"
DISPUTE: Final = (
    "faith sunk ahead behind leads trails stake force actives bans safety superiority "
    "shielded accessories levels overtakes price holds outlasts hope"
)

NOBODY: Final = -1  # a state's `turn` once everybody has prayed or placed, but before the reveal
_NO_ENTITY: Final = as_entity_inputs(0)


@mypyc_attr(acyclic=True)
class Side:
    def __init__(self, hand: HandFeatures) -> None:
        self.hand: Final = hand
        self.need = 0.0  # Followers
        self.cards = 0
        self.faith = 0.0
        self.sunk = 0.0  # how far below 0 its Faith would be without the floor
        self.force = 0.0  # the Faith in those of its cards that it may play
        self.actives = 0.0  # and in its unused Active abilities
        self.bans = 0
        self.shielded = 0
        self.accessories = 0
        self.spells = 0  # that it has cast
        self.discards = 0
        self.entity = _NO_ENTITY  # the marks of the one that it has placed, if that is known
        self.utmost = 0.0  # the Faith that it could reach with all its cards, and those that they draw
        self.variance = 0.5  # of that
        self.knockout = 0.0  # the chance that it can undo a lead of any size
        self.presence = 0.0  # the chance that it is in this battle, or will be
        # What its cards on the table bring if it wins the round, and if it loses.
        self.won_gain = 0.0
        self.won_benefit = 0.0
        self.lost_gain = 0.0
        self.lost_benefit = 0.0
        self.won_cards = 0.0
        self.lost_cards = 0.0
        # What earlier cards will give it in a battle that is still to come.
        self.carried_force = 0.0
        self.carried_benefit = 0.0
        self.inputs = b""


def unrolled(s: GodsState) -> bool:
    """Between rounds, or before the first. Any other position that is valued has nothing in its queue."""
    return bool(s.queue)


def undecided(s: GodsState) -> int:
    """The seats that have yet to pray or place."""
    return (1 << s.setup.players) - 1 & ~(s.battling | s.praying) if s.phase < BATTLE else 0


def race(side: Side, prize: float, unit: float) -> list[float]:
    """`prize` is below 0 for a seat that is out of the round. `unit` is the Followers that count as one."""
    need, contends, hand = side.need, prize >= 0, side.hand
    short = need - max(0.0, prize)
    unmet = unit * short - side.won_gain
    numbers = [4 * need, float(need <= 1), float(need <= 2), float(need <= 3), float(need <= 5), 4 * short]
    numbers += [float(contends and unmet < 0.01), 8 * min(1.0, hand.gain + 1 - unit * need)]
    numbers += [8 * min(1.0, hand.gain + hand.summon + 1 - unmet) if contends else 0.0]
    numbers += [16 * side.won_gain, 32 + 32 * side.won_benefit, 16 * side.lost_gain, 32 + 32 * side.lost_benefit]
    numbers += [32 + 16 * side.won_cards, 32 + 16 * side.lost_cards]
    numbers += [float(need <= 4), float(short <= 1), float(short <= 2), float(short <= 3)]
    numbers += [32 + 4 * side.carried_force, 32 + 16 * side.carried_benefit]
    numbers += [float(min(side.discards, 12)), float(min(side.spells, 4))]
    return numbers


def part(s: GodsState, seat: int) -> list[float]:
    battling, to_decide = s.battling >> seat & 1, undecided(s)
    if s.phase == INITIAL and battling:
        order = SEATS[s.first][s.battling]
    else:
        order = SEATS[max(0, s.turn)][s.battling if s.phase == BATTLE else to_decide]
    numbers = [float(s.prayed_last >> seat & 1), float(s.praying >> seat & 1), float(battling)]
    numbers += [float(to_decide >> seat & 1), float(s.battling == 1 << seat), float(s.turn == seat and not unrolled(s))]
    place = (seat - s.first) % s.setup.players
    numbers += [float(order.index(seat) if seat in order else 0), float(place)]
    return [*numbers, float(place == 0), float(place == s.setup.players - 1)]


def dispute(s: GodsState, sides: list[Side], seat: int, prize: float) -> list[float]:
    side, rivals = sides[seat], SEATS[0][s.battling & ~(1 << seat)]
    margin = safety = superiority = levels = overtakes = price = holds = 0.0
    if s.battling >> seat & 1 and rivals:
        highest, utmost, holds = 0.0, 0.0, 1.0
        for number in rivals:
            rival = sides[number]
            highest = max(highest, rival.faith)
            utmost = max(utmost, rival.faith - rival.sunk + rival.force + rival.actives)
            holds *= 1 - _reaches(rival, side.faith)
        margin, safety = side.faith - highest, side.faith - utmost
        superiority = safety - side.sunk + side.force + side.actives
        levels, overtakes = _reaches(side, highest), _reaches(side, highest + 1)
        price = max(0.0, 1 - margin + side.sunk - side.actives) / max(1.0, side.hand.strongest)
    outlasts = float(side.presence > 0)
    if outlasts:
        for rival in sides:
            if rival.presence and rival is not side:
                outlasts *= 1 - rival.presence * _above(rival.utmost - side.utmost, rival.variance + side.variance + 2)
    numbers = [4 * min(side.faith, 20.0), 4 * side.sunk, 4 * min(margin, 12.0), 4 * min(-margin, 12.0)]
    numbers += [float(margin > 0), float(margin < 0), 4 * min(prize, 12.0) if margin > 0 else 0.0]
    numbers += [4 * side.force, 4 * side.actives, float(side.bans)]
    numbers += [16 + 4 * max(-4.0, min(4.0, safety)), 24 + 4 * max(-6.0, min(6.0, superiority))]
    numbers += [float(side.shielded), float(min(side.accessories, 6)), 32 * levels, 32 * overtakes, 8 * min(price, 5.0)]
    numbers += [32 * holds, 32 * outlasts, 16 * outlasts * min(prize, 12.0)]
    return numbers


def _reaches(side: Side, faith: float) -> float:
    """The chance that it has so much Faith, or the cards to make up for the lack."""
    if side.faith >= faith:
        return 1.0
    return 1 - (1 - side.knockout) * _above(faith - 0.5 - side.utmost, side.variance)


def _above(mean: float, variance: float) -> float:
    """Roughly the chance that a number with this mean and variance is above 0."""
    return 0.5 + 0.5 * mean / sqrt(mean * mean + 1.2 * variance)
