"""What an optional sentence gives up is its cost: the sentence is offered only if all of that can be given."""

from typing import Final

from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import ENTITY, Condition
from mythtable.gods.cards.verbs import OF_HIDDEN_CARDS, STEERING, VERBS
from mythtable.gods.rules import battlefield, faith
from mythtable.gods.rules.abilities import acts, attempts, targets, verbs
from mythtable.gods.rules.hand import less
from mythtable.gods.rules.hidden_cards import those
from mythtable.gods.rules.moves import NOTHING
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY
from mythtable.gods.rules.running.references import meant_by
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import GodsState

_DID: Final = Condition("did")
_MOST_CHOICES: Final = 64  # tried for one sentence, whose choices could otherwise multiply without end


def can_pay(s: GodsState, effect: Effect, run: Run) -> bool:
    """Whether all that this effect takes from the one who pays can be given. True if it is no cost."""
    return not attempts.is_cost(s, effect, s.table[run.place], run) or _can_be_given(s, effect, run)


def can_lose(s: GodsState, effect: Effect, run: Run) -> bool:
    """Whether the effect would take all that it names. Any Entity can lose Faith, so a face-down one tells nothing."""
    if effect.verb == "change":
        return any(s.battling >> seat & 1 for seat, _, _ in acts.acts_of(s, effect, s.table[run.place], run))
    return _can_be_given(s, effect, run)


def _can_be_given(s: GodsState, effect: Effect, run: Run) -> bool:
    source, verb = s.table[run.place], effect.verb
    if verb in STEERING:
        return True
    found, you = acts.acts_of(s, effect, source, run), source.owner
    if verb == "move" and not any(acts.is_possible(s, effect, you, seat, 0, place) for seat, _, place in found):
        return any(s.battling >> seat & 1 and s.table[place].status == IN_PLAY for seat, _, place in found)
    for seat, number, other in found:
        if not acts.is_possible(s, effect, you, seat, number, other) or not _has_it_to_give(
            s, effect, run, seat, number
        ):
            return False
        if not acts.is_in_full(effect, number, acts.extent(s, effect, you, seat, number, other)):
            return False
        if s.setup.eventful and attempts.is_prevented(
            s, attempts.events_of(s, effect, you, seat, number, other), source
        ):
            return False
    return bool(found)


def _has_it_to_give(s: GodsState, effect: Effect, run: Run, seat: int, number: int) -> bool:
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
            return bool(battlefield.placeable(s, seat))
        case "send" if not effect.up_to:
            sendable = _sendable(s, effect, run, seat)
            return sendable is None or acts.is_in_full(effect, number, len(sendable))
    return True


def _sendable(s: GodsState, effect: Effect, run: Run, seat: int) -> list[int] | None:
    """The cards that would do, as far as their holder knows. None if they have yet to be dealt."""
    hand, cards = s.hands[seat], s.setup.cards
    if effect.source in ("top", "bottom"):
        return hand.deck or list(s.discards[seat])
    if effect.source in ("those", "picked"):
        spots = those.locate(s, seat, meant_by(effect, run.cards))
        fitting = [spot.card for spot in spots if not spot.seen >> seat & 1 or cards[spot.card].fits(effect.sort)]
        return fitting if run.cards else None
    pile = hand.cards if effect.source == "hand" else hand.deck if effect.source == "deck" else s.discards[seat]
    return [card for card in pile if card == HIDDEN or cards[card].fits(effect.sort)]


def can_give(s: GodsState, run: Run, end: int) -> bool:
    """Whether some choices lead from this instruction to the sentence's end with every cost paid in full."""
    ability = s.table[run.place].face.abilities[run.ability]
    program = ability.program
    if not ability.plain and (bought := _all_that_is_bought(program, run.at, end)) >= 0:
        end = bought if program[bought].giver is None else bought + 1
        paying = run.copy()
        paying.short = 0
        return _Attempt(s, run, needs_targets=True).succeeds(on_trial(s), [(paying, end)])
    while end > run.at and program[end - 1].giver is None:
        end -= 1
    return end <= run.at or _Attempt(s, run).succeeds(on_trial(s), [(run, end)])


def _all_that_is_bought(program: tuple[Effect, ...], start: int, end: int) -> int:
    """Where the one effect is that these costs are paid for, if it needs a choice. Otherwise -1."""
    if end < len(program) and program[end].condition == _DID:
        end = program[end].skip_to
    if program[end - 1].verb == "jump" or any(step.condition for step in program[end:]):
        return -1  # to pay may avoid something else
    deeds = [at for at in range(start, end) if program[at].verb not in STEERING]
    if len(deeds) < 2 or any(program[at].giver is None for at in deeds[:-1]):
        return -1
    return deeds[-1] if any(step.verb in ("choose", "choose-card") for step in program[start : deeds[-1]]) else -1


def can_give_all(trial: GodsState, prices: list[Run]) -> bool:
    """Whether these prices can be paid, one after another. It changes the state."""
    parts = [(run, len(trial.table[run.place].face.abilities[run.ability].program)) for run in prices]
    return not parts or _Attempt(trial, prices[0]).succeeds(trial, parts)


def on_trial(s: GodsState) -> GodsState:
    """A copy in which nothing really happens, so nobody hears of it."""
    trial = s.copy()
    trial.listener = None
    return trial


class _Attempt:
    """Plays sentences through on a copy of the table, where only the number of cards in a hand is kept true.

    What follows from chance, a loop or another offer is left out, so a cost that depends on it is checked again when
    it is due.
    """

    def __init__(self, s: GodsState, run: Run, needs_targets: bool = False) -> None:
        self._needs_targets = needs_targets
        payers = (s.table[run.place].owner, run.them)
        # Who has an Entity to replace theirs with. The cards that the attempt draws are not looked at.
        self._successors = sum({1 << seat for seat in payers if seat >= 0 and battlefield.placeable(s, seat)})
        self._choices = 0

    def succeeds(self, s: GodsState, parts: list[tuple[Run, int]]) -> bool:
        """Each part is a run and the instruction at which it ends."""
        if not parts:
            return True
        run, end = parts[0][0].copy(), parts[0][1]
        program = s.table[run.place].face.abilities[run.ability].program
        while run.at < end:
            effect, source = program[run.at], s.table[run.place]
            verb = effect.verb
            run.at += 1
            if effect.condition is not None:
                run.at = run.at if s.holds(effect.condition, source, run) else effect.skip_to
            elif verb == "choose" or verb == "choose-card":
                aims = targets.aims(s, effect, source, run) or ([] if self._needs_targets else [(NOTHING, NOTHING)])
                ways = [targets.after(s, run, effect, aim) for aim in aims]
                return self._any(s, ways, end, parts[1:])
            elif verb == "choose-option":
                starts = option_starts(program, run.at - 1)
                return self._any(s, [run.moved_to(run.place, run.ability, at) for at in starts], end, parts[1:])
            elif verb == "jump":
                run.at = effect.skip_to if effect.skip_to >= run.at else program[effect.skip_to].skip_to
            elif verb in ("next-player", "next-time", "paid") or (verb == "may" and run.at - 1 > parts[0][0].at):
                run.at = effect.skip_to
            elif verb == "choose-number":
                run.many = 0
            elif verb not in STEERING and not self._does(s, effect, run):
                return False
        return self.succeeds(s, parts[1:])

    def _any(self, s: GodsState, ways: list[Run], end: int, rest: list[tuple[Run, int]]) -> bool:
        successors = self._successors
        for run in ways:
            self._choices += 1
            if self._choices > _MOST_CHOICES:
                return False
            self._successors = successors
            if self.succeeds(s.copy(), [(run, end), *rest]):
                return True
        return False

    def _does(self, s: GodsState, effect: Effect, run: Run) -> bool:
        source, verb, family = s.table[run.place], effect.verb, VERBS[effect.verb].family
        if verb == "replace":
            seat = targets.one_of(s, effect.who, source, run)
            if seat < 0 or not (self._successors & s.battling) >> seat & 1 or not s.hands[seat].cards:
                return False
            s.hands[seat].cards.pop()
        elif not can_pay(s, effect, run):
            return False
        elif family == "fetch":
            self._successors |= int(_fetch(s, source.owner, effect)) << source.owner
        elif family in ("draw", "discard"):
            for seat, number, _ in acts.acts_of(s, effect, source, run):
                _resize_hand(s, seat, number if family == "draw" else -number)
        elif verb == "send":
            for seat, number, _ in acts.acts_of(s, effect, source, run):
                if seat in (source.owner, run.them) and effect.source not in ("those", "picked"):
                    _send(s, effect, seat, (_sendable(s, effect, run, seat) or [])[:number])
        elif family != "look" and verb not in OF_HIDDEN_CARDS and verb != "copy":
            verbs.resolve(s, effect, run)
        if family in ("draw", "discard", "fetch", "look") or verb == "send":
            run.cards = ()
        return True


def option_starts(program: tuple[Effect, ...], asking: int) -> list[int]:
    """Where each option of a "choose one" begins."""
    starts = [asking + 1]
    while program[starts[-1]].skip_to < program[asking].skip_to:
        starts.append(program[starts[-1]].skip_to)
    return starts


def has_a_penalty(program: tuple[Effect, ...], may: int) -> bool:
    """Whether something happens for declining this offer, as with "unless"."""
    end = program[may].skip_to
    otherwise = program[end : program[end - 1].skip_to] if program[end - 1].verb == "jump" else ()
    return any(step.verb != "proceed" for step in otherwise)


def _fetch(s: GodsState, seat: int, effect: Effect) -> bool:
    """Whether it could bring an Entity."""
    hand, cards = s.hands[seat], s.setup.cards
    pile = hand.own_deck() if effect.verb == "fetch-from-deck" else list(s.discards[seat])
    fitting = [card for card in pile if cards[card].fits(effect.sort)]
    if fitting:
        pile.remove(fitting[0])
        hand.cards.append(fitting[0])
        if pile is not hand.deck:
            s.discards[seat] = tuple(pile)
    return any(cards[card].type == ENTITY for card in fitting)


def _send(s: GodsState, effect: Effect, seat: int, cards: list[int]) -> None:
    """With "up to", the player sends as many as helps to pay. The cards reach no pile but the hand."""
    hand, source, destination = s.hands[seat], effect.source, effect.destination
    if destination in (source, "those") or (effect.up_to and destination != "hand"):
        return
    if source == "hand":
        hand.cards = less(hand.cards, tuple(cards))
    elif source == "discards" or not hand.deck:
        s.discards[seat] = tuple(less(list(s.discards[seat]), tuple(cards)))
    else:
        hand.deck = less(hand.deck, tuple(cards))
    if destination == "hand":
        hand.cards += cards


def _resize_hand(s: GodsState, seat: int, change: int) -> None:
    """Discards do not reach the pile, where a count of their kinds would tell what the hand held."""
    hand = s.hands[seat]
    if change < 0:
        del hand.cards[change:]
    for _ in range(min(change, len(hand.deck) + len(s.discards[seat]))):
        if not hand.deck:
            hand.deck, s.discards[seat] = list(s.discards[seat]), ()
        hand.cards.append(hand.own_deck().pop())
