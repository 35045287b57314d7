"""Whether a condition holds."""

from typing import assert_never

from mythtable.gods.cards.statements import FinalTiming
from mythtable.gods.cards.terms import Condition
from mythtable.gods.rules import queries
from mythtable.gods.rules.piece import HIDDEN, Piece
from mythtable.gods.rules.queries import SEATS
from mythtable.gods.rules.reading.counts import Counts, count, has_no_card
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import BATTLE, FINAL, GodsState


def margin(s: GodsState, seat: int) -> int:
    """How far the player is above the best rival. With no rival, they lead."""
    faith, best = s.faiths(), -1
    for rival in SEATS[0][s.battling & ~(1 << seat)]:
        best = max(best, faith[rival])
    return faith[seat] - best


def is_tied(s: GodsState) -> bool:
    """A round in which everybody prayed is no tie."""
    return s.phase == FINAL and s.victor < 0 and s.battling | s.defeated != 0


def is_due(s: GodsState, when: FinalTiming, host: int) -> bool:
    """Whether an ability of the Final Phase acts, on a card that lies with this player."""
    match when:
        case "Victory":
            return host == s.victor
        case "Defeat":
            return s.defeated >> host & 1 == 1
        case "At the end of the round":
            return True
        case _:
            assert_never(when)


def holds(s: GodsState, condition: Condition, source: Piece, run: Run, known: Counts | None = None) -> bool:
    """No Constant may read Faith, so adding up Faith never needs Faith."""
    return _is_true(s, condition, source, run, known) != condition.negated


def _is_true(s: GodsState, condition: Condition, source: Piece, run: Run, known: Counts | None) -> bool:
    kind = condition.kind
    match kind:
        case "at-least" | "at-most" | "more" | "equal" | "odd":
            assert condition.count is not None
            if condition.count.kind == "their-faith" and kind != "more" and has_no_card(s, run):
                return False
            found = count(s, condition.count, source, run, known)
            other = condition.bound if condition.than is None else count(s, condition.than, source, run, known)
            if kind == "at-least" or kind == "at-most":
                return found >= other if kind == "at-least" else found <= other
            return found > other if kind == "more" else found == other if kind == "equal" else found % 2 == 1
        case "all":
            return all(holds(s, part, source, run, known) for part in condition.parts)
        case "any":
            return any(holds(s, part, source, run, known) for part in condition.parts)
        case "did":
            return run.short == 0
        case "heads":
            return run.heads == 1
        case "card":
            return run.card != HIDDEN and s.setup.cards[run.card].fits(condition.sort)
        case "tied":
            return is_tied(s)
        case "tied-last":
            return s.tied_last
        case "before-reveal":
            return s.phase < BATTLE
    seats = queries.seats_of(s, condition.who, source, run)
    match kind:
        case "first":
            return seats >> s.first & 1 == 1
        case "prayed":
            return seats & s.prayed_last != 0
        case "tag":
            return any(queries.has_tag(s, seat, condition.tag, run.printed) for seat in SEATS[0][seats])
        case "lead":
            return any(margin(s, seat) > 0 for seat in SEATS[0][seats & s.battling])
        case "trail":
            return any(margin(s, seat) < 0 for seat in SEATS[0][seats & s.battling])
        case "level":
            return any(margin(s, seat) == 0 for seat in SEATS[0][seats & s.battling])
        case "turn":
            return s.phase != FINAL and s.turn >= 0 and seats >> s.turn & 1 == 1
        case "battling":
            return seats & s.battling != 0
        case "has-result":
            return seats & run.with_results() != 0
        case "wearing":
            return seats >> source.host & 1 == 1
        case "praying":
            return seats & s.praying != 0
        case "defeated":
            return seats & s.defeated != 0
        case "won":
            return s.victor >= 0 and seats >> s.victor & 1 == 1
        case "silenced" | "shielded":
            return seats & s.marked(kind) != 0
        case "won-last":
            return seats & s.won_last != 0
        case "lost-last":
            return seats & s.lost_last != 0
        case _:
            assert_never(kind)
