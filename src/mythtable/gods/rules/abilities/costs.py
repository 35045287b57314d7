"""What an optional sentence gives up is its cost: the sentence is offered only if all of that can be given."""

from typing import Final, NamedTuple

from mythtable.gods.cards.statements import WHOLE_HAND, Effect
from mythtable.gods.cards.terms import Condition
from mythtable.gods.cards.verbs import OF_HIDDEN_CARDS, STEERING, VERBS
from mythtable.gods.rules import battlefield
from mythtable.gods.rules.abilities import acts, attempts, giving, targets, trial_piles, verbs
from mythtable.gods.rules.hand import Cards, common, less
from mythtable.gods.rules.moves import NOTHING
from mythtable.gods.rules.reading import counts
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import GodsState

_DID: Final = Condition("did")
_MOST_CHOICES: Final = 64  # tried for one sentence, whose choices could otherwise multiply without end

Part = tuple[Run, int]  # of what must be paid: a run, and the instruction at which it ends


class Taking(NamedTuple):
    """So many cards that an effect has yet to take from a player's pile."""

    effect: Effect
    seat: int
    number: int


def can_give(s: GodsState, run: Run, end: int, openly: bool = False) -> bool:
    """Whether some choices lead from this instruction to the sentence's end with every cost paid in full.

    `openly` goes by what all can see, and so takes any hidden card to fit.
    """
    ability = s.table[run.place].face.abilities[run.ability]
    program = ability.program
    bought = -1 if ability.plain else _all_that_is_bought(program, run.at, end)
    if bought >= 0:
        end = bought if program[bought].giver is None else bought + 1
        run = run.copy()
        run.short = 0
    else:
        while end > run.at and program[end - 1].giver is None:
            end -= 1
    parts = [(run, end)]
    return end <= run.at or _Attempt(s, parts, run.at, bought >= 0, openly).succeeds(on_trial(s), parts, ())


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


def can_go_on(trial: GodsState, parts: list[Part], first: Taking | None = None) -> bool:
    """Whether these can be paid one after another, once the `first` cards have been taken. It changes the state."""
    attempt = _Attempt(trial, parts)
    return attempt.succeeds(trial, parts, ()) if first is None else attempt.takes(trial, [first], parts, ())


def can_use(trial: GodsState, place: int, index: int, prices: list[Part]) -> bool:
    """Whether an Active ability's simple costs, these prices and its "you may" can be paid. It changes the state."""
    piece = trial.table[place]
    ability = piece.face.abilities[index]
    trial.reserves[piece.owner] -= ability.cost.sacrifice
    parts = [*prices, (piece.memory.moved_to(place, index), ability.offer)]
    return can_go_on(trial, parts, Taking(Effect("discard"), piece.owner, ability.cost.discard))


def on_trial(s: GodsState) -> GodsState:
    """A copy in which nothing really happens, so nobody hears of it."""
    trial = s.copy()
    trial.listener = None
    return trial


class _Attempt:
    """Plays sentences through on a copy of the table, and tries each way to pick cards that a cost could tell apart.

    `drawn` are the cards that it has put in hands unseen. They pay only where any card will do. What else follows from
    chance, a loop or another offer is left out, so a cost that depends on it is checked again when it is due.
    """

    def __init__(
        self, s: GodsState, parts: list[Part], offer: int = -1, needs_targets: bool = False, openly: bool = False
    ) -> None:
        self._openly = openly
        self._offer = offer  # the instruction that is taken as accepted, if it is a "may"
        self._needs_targets = needs_targets
        self._choices = 0
        self._recycles = False
        self._picky: list[Effect] = []
        for run, end in parts:
            steps = s.table[run.place].face.abilities[run.ability].program[run.at : end]
            self._picky += [one for one in steps if trial_piles.is_picky(one) and one not in self._picky]
            # Otherwise no card reaches a discard pile, where a count of its kinds would tell what the hand held.
            self._recycles |= any(one.giver is not None and trial_piles.takes_discards(one) for one in steps)

    def succeeds(self, s: GodsState, parts: list[Part], drawn: Cards) -> bool:
        if not parts:
            return True
        run, end = parts[0][0].copy(), parts[0][1]
        program = s.table[run.place].face.abilities[run.ability].program
        while run.at < end:
            effect, source = program[run.at], s.table[run.place]
            effect = trial_piles.as_all_see_it(effect) if self._openly else effect
            verb = effect.verb
            run.at += 1
            if effect.condition is not None:
                run.at = run.at if s.holds(effect.condition, source, run) else effect.skip_to
            elif verb == "choose" or verb == "choose-card":
                aims = targets.aims(s, effect, source, run) or ([] if self._needs_targets else [(NOTHING, NOTHING)])
                ways = [targets.after(s, run, effect, aim) for aim in aims]
                return self._any(s, ways, end, parts[1:], drawn)
            elif verb == "choose-option":
                ways = [run.moved_to(run.place, run.ability, at) for at in option_starts(program, run.at - 1)]
                return self._any(s, ways, end, parts[1:], drawn)
            elif verb == "jump":
                run.at = effect.skip_to if effect.skip_to >= run.at else program[effect.skip_to].skip_to
            elif verb in ("next-player", "next-time", "paid") or (verb == "may" and run.at - 1 != self._offer):
                run.at = effect.skip_to
            elif verb == "choose-number":
                ways = [run, run.copy()]  # none is not always a payment
                ways[0].many, ways[1].many = 0, min(1, counts.amount(s, effect, source, run))
                return self._any(s, ways, end, parts[1:], drawn)
            elif verb in STEERING:
                pass
            elif (
                verb != "replace"
                and attempts.is_cost(s, effect, source, run)
                and not giving.can_be_given(s, effect, run)
            ):
                return False
            elif trial_piles.takes_cards(effect):
                takings = _takings(s, effect, run)
                run.cards = ()
                return takings is not None and self.takes(s, takings, [(run, end), *parts[1:]], drawn)
            else:
                drawn += _do(s, effect, run)
        return self.succeeds(s, parts[1:], drawn)

    def takes(self, s: GodsState, takings: list[Taking], parts: list[Part], drawn: Cards) -> bool:
        """Whether these cards can be picked so that the parts then succeed."""
        if not takings:
            return self.succeeds(s, parts, drawn)
        effect, seat, _ = takings[0]
        source, destination = trial_piles.route(effect)
        ways = self._ways(s, takings[0], parts[0][0], drawn)
        for cards in ways:
            if len(ways) > 1 and not self._has_patience():
                return False
            trial, unseen = s.copy() if len(ways) > 1 else s, drawn
            trial_piles.shift(trial, seat, source, destination, cards)
            if (
                self._recycles
                and (source, destination) == ("hand", "discards")
                and not trial_piles.is_unforeseen(effect)
            ):
                trial.discards[seat] += tuple(less(list(cards), drawn))
            if destination == "hand" != source and trial_piles.is_unforeseen(effect):
                unseen += cards
            elif source == "hand" and destination not in ("hand", "those") and trial_piles.takes_any(effect):
                unseen = tuple(less(list(drawn), cards))
            if self.takes(trial, takings[1:], parts, unseen):
                return True
        return False

    def _ways(self, s: GodsState, taking: Taking, run: Run, drawn: Cards) -> list[Cards]:
        effect, seat, number = taking
        source, destination = trial_piles.route(effect)
        if source in ("those", "picked") or (effect.up_to and destination != "hand"):
            return [()]  # with "up to", the player sends as many as helps to pay
        pile = trial_piles.pile(s, seat, source)
        if source in trial_piles.ENDS:
            return [tuple(pile[:number]) if trial_piles.takes_any(effect) or destination != "hand" else ()]
        if not self._picky or not _may_pay(s, run, seat):
            return [tuple([card for card in pile if trial_piles.suits(s, effect, card)][:number])]
        unseen = common(drawn, pile) if source == "hand" else []
        known = [card for card in less(pile, tuple(unseen)) if trial_piles.suits(s, effect, card)]
        if effect.verb == "replace":
            placeable = battlefield.placeable(s, seat)
            known = [card for card in known if card in placeable]
        first = tuple(unseen[:number]) if trial_piles.takes_any(effect) else ()
        number -= len(first)
        if not trial_piles.is_picky(effect) or effect.up_to or (effect.amount == WHOLE_HAND and number > 1):
            number = min(number, len(known))
        return [first + rest for rest in trial_piles.selections(s, known, number, self._picky, destination == "hand")]

    def _any(self, s: GodsState, ways: list[Run], end: int, rest: list[Part], drawn: Cards) -> bool:
        for run in ways:
            if not self._has_patience():
                return False
            if self.succeeds(s.copy(), [(run, end), *rest], drawn):
                return True
        return False

    def _has_patience(self) -> bool:
        self._choices += 1
        return self._choices <= _MOST_CHOICES


def _may_pay(s: GodsState, run: Run, seat: int) -> bool:
    """An attempt looks at nobody else's cards."""
    return seat in (s.table[run.place].owner, run.them)


def _takings(s: GodsState, effect: Effect, run: Run) -> list[Taking] | None:
    """None if it cannot be done."""
    source = s.table[run.place]
    if effect.verb == "replace":
        seat = targets.one_of(s, effect.who, source, run)
        return [Taking(effect, seat, 1)] if seat >= 0 and _may_pay(s, run, seat) and s.battling >> seat & 1 else None
    if VERBS[effect.verb].family == "fetch":
        return [Taking(effect, source.owner, 1)]
    found = [Taking(effect, seat, number) for seat, number, _ in acts.acts_of(s, effect, source, run) if number > 0]
    if effect.amount == WHOLE_HAND and trial_piles.is_picky(effect):  # "all" needs one
        found = [Taking(effect, one.seat, 1) for one in found] + found
    return [one for one in found if effect.verb != "send" or _may_pay(s, run, one.seat)]


def _do(s: GodsState, effect: Effect, run: Run) -> Cards:
    """An effect that picks no cards. Returns those that it draws."""
    drawn: Cards = ()
    family = VERBS[effect.verb].family
    if family == "draw":
        for seat, number, _ in acts.acts_of(s, effect, s.table[run.place], run):
            drawn += trial_piles.draw(s, seat, number)
    elif family != "look" and effect.verb not in OF_HIDDEN_CARDS and effect.verb != "copy":
        verbs.resolve(s, effect, run)
    if family in ("draw", "look"):
        run.cards = ()
    return drawn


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
