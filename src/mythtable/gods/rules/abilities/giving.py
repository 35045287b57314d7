"""Whether all that one effect takes can be given."""

from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.verbs import STEERING
from mythtable.gods.rules import battlefield, faith
from mythtable.gods.rules.abilities import acts, attempts, trial_piles
from mythtable.gods.rules.hidden_cards import memory, those
from mythtable.gods.rules.piece import IN_PLAY
from mythtable.gods.rules.running.references import meant_by
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import GodsState


def seems_payable(s: GodsState, effect: Effect, run: Run) -> bool:
    """For a cost that is due. To stop at it because of hidden cards would tell of them, so their holder is asked."""
    source = s.table[run.place]
    return not attempts.is_cost(s, effect, source, run) or can_be_given(s, effect, run, openly=s.setup.eventful)


def can_lose(s: GodsState, effect: Effect, run: Run) -> bool:
    """Whether the effect would take all that it names. Any Entity can lose Faith, so a face-down one tells nothing."""
    if effect.verb == "change":
        return any(s.battling >> seat & 1 for seat, _, _ in acts.acts_of(s, effect, s.table[run.place], run))
    return can_be_given(s, effect, run)


def can_be_given(s: GodsState, effect: Effect, run: Run, openly: bool = False) -> bool:
    """`openly` goes by what all can see."""
    source, verb = s.table[run.place], effect.verb
    if verb in STEERING:
        return True
    found, you = acts.acts_of(s, effect, source, run), source.owner
    if verb == "move" and not any(acts.is_possible(s, effect, you, seat, 0, place) for seat, _, place in found):
        return any(s.battling >> seat & 1 and s.table[place].status == IN_PLAY for seat, _, place in found)
    for seat, number, other in found:
        if not acts.is_possible(s, effect, you, seat, number, other) or not _has_it_to_give(
            s, effect, run, seat, number, openly
        ):
            return False
        if not acts.is_in_full(effect, number, acts.extent(s, effect, you, seat, number, other)):
            return False
        if s.setup.eventful and attempts.is_prevented(
            s, attempts.events_of(s, effect, you, seat, number, other), source
        ):
            return False
    return bool(found)


def _has_it_to_give(s: GodsState, effect: Effect, run: Run, seat: int, number: int, openly: bool) -> bool:
    battling = s.battling >> seat & 1 == 1
    match effect.verb:
        case "change":
            return faith.faiths(s)[seat] >= -number and faith.allowed(s, seat, number)[0] == number
        case "silence":
            return not faith.silenced(s) >> seat & 1
        case "expose":
            return s.shielded >> seat & 1 == 1
        case "forbid-spells":
            return battling and not faith.forbidden_spells(s) >> seat & 1
        case "forbid-accessories":
            return battling and not faith.forbidden_accessories(s) >> seat & 1
        case "replace":
            return bool(s.hands[seat].cards if openly else battlefield.placeable(s, seat))
        case "send" if not effect.up_to:
            sendable = _sendable(s, effect, run, seat, openly)
            return sendable is None or acts.is_in_full(effect, number, len(sendable))
    return True


def _sendable(s: GodsState, effect: Effect, run: Run, seat: int, openly: bool) -> list[int] | None:
    """The cards that would do, as far as their holder knows, or all do. None if they have yet to be dealt."""
    if effect.source in ("those", "picked"):
        knowers = memory.everybody(s) if openly else 1 << seat
        spots = those.locate(s, seat, meant_by(effect, run.cards))
        fitting = [one.card for one in spots if knowers & ~one.seen or trial_piles.suits(s, effect, one.card)]
        return fitting if run.cards else None
    pile = trial_piles.pile(s, seat, effect.source)
    if effect.source in trial_piles.ENDS or (openly and effect.source != "discards"):
        return pile
    return [card for card in pile if trial_piles.suits(s, effect, card)]
