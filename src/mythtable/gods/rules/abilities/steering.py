"""The instructions that settle how an ability goes on: branches, loops, questions and chance."""

from typing import Final, assert_never

from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import Condition
from mythtable.gods.cards.verbs import STEERING, Control, SteeringVerb
from mythtable.gods.rules import battlefield, faith
from mythtable.gods.rules.abilities import attempts, costs, looking, questions, targets
from mythtable.gods.rules.events import faith_changes, tokens
from mythtable.gods.rules.moves import NOTHING
from mythtable.gods.rules.piece import HIDDEN, IN_PLAY, Piece
from mythtable.gods.rules.queries import SEATS, seats_of
from mythtable.gods.rules.reading import counts
from mythtable.gods.rules.running.references import dealt_with, holder_of
from mythtable.gods.rules.running.run import SHORT_FRAME, Run, run_of
from mythtable.gods.rules.state import GodsState, StepKind

MOST_REPEATS: Final = 20


def steer(s: GodsState, run: Run, effect: Effect, verb: Control | SteeringVerb) -> bool:
    """Take the instruction, and tell whether the ability goes on at once. If not, it waits in the queue."""
    source = s.table[run.place]
    match verb:
        case "if":
            assert effect.condition is not None
            if s.setup.eventful and _skips_a_missing_card(run, effect, source):
                return True
            if not s.holds(effect.condition, source, run):
                return _skip(s, run, effect, failed=not _asks_what_was_done(effect.condition))
        case "may":
            return _offer(s, run, effect, source)
        case "choose" | "choose-card":
            seat = targets.chooser(s, effect, source, run)
            if seat != NOTHING and (not targets.is_random(effect) or questions.lots(s, run)):
                return _wait(s, "chance" if targets.is_random(effect) else verb, seat, run)
            targets.remember(s, run, effect, NOTHING, NOTHING)
        case "jump":
            return _skip(s, run, effect)
        case "for-each" | "repeat":
            times = min(MOST_REPEATS, counts.amount(s, effect, source, run))
            left = seats_of(s, effect.who, source, run) if verb == "for-each" else times
            run.keep(effect.slot, left, run.that, run.many, run.tally)
        case "next-player" | "next-time":
            return _next(s, run, effect, source)
        case "modes":
            run.keep(effect.slot, 0)
        case "choose-option":
            return _ask_for_an_option(s, run, effect, source)
        case "reveal-those":
            if not effect.name or run.card == HIDDEN:
                looking.reveal_those(s, run)
        case "option":
            pass
        case "roll-follower-die" | "roll-die" | "flip-coin" | "choose-number":
            seat = targets.one_of(s, effect.who, source, run)
            if seat != NOTHING:
                return _wait(s, "choose-number" if verb == "choose-number" else "chance", seat, run)
            run.many = 0
        case "note-result":
            _note_results(s, run, effect, source)
        case "keep-roll":
            seat = targets.one_of(s, effect.who, source, run)
            if seat != NOTHING:
                kept = counts.amount(s, effect, source, run)
                run.many, run.roll = kept, kept
                s.note("keep-roll", seat, source.card, kept)
        case "last":
            before = faith.sums(s) if s.setup.watches_faith else None
            run.short = 0 if tokens.begin(s, run, effect) else 1
            if before is not None:
                faith_changes.hear_since(s, before, source)
        case "proceed":
            attempts.proceed(s, run, effect)
            return False
        case "paid":
            _hand_over(s, run)
            return _skip(s, run, effect)
        case "unpaid":
            cancel(s, run.pending[0])
        case _:
            assert_never(verb)
    run.at += 1
    return True


def _wait(s: GodsState, kind: StepKind, seat: int, run: Run) -> bool:
    s.queue.append((kind, seat, run.frame()))
    return False


def _note_results(s: GodsState, run: Run, effect: Effect, source: Piece) -> None:
    """A player who had no card to show has no Faith to compare."""
    assert effect.per is not None
    for seat in SEATS[0][seats_of(s, effect.who, source, run)]:
        theirs = run.copy()
        theirs.cards = tuple([one for one in dealt_with(run.cards) if holder_of(one) == seat])
        if theirs.cards or effect.per.kind != "their-faith":
            run.note_result(seat, counts.count(s, effect.per, source, theirs))


def _skip(s: GodsState, run: Run, effect: Effect, failed: bool = False) -> bool:
    run.at = effect.skip_to
    if failed and s.setup.eventful:
        run.short = 1
    return True


def _skips_a_missing_card(run: Run, test: Effect, source: Piece) -> bool:
    """If the deck had no card to show, neither "if it is a Spell" nor its "otherwise" applies."""
    if test.condition is None or test.condition.kind != "card" or run.card != HIDDEN or dealt_with(run.cards):
        return False
    program = source.face.abilities[run.ability].program
    if not any(step.verb in ("reveal-top", "look-at-top") for step in program[: run.at]):
        return False
    last = program[test.skip_to - 1]
    run.at, run.short = max(test.skip_to, last.skip_to if last.verb == "jump" else 0), 1
    return True


def _asks_what_was_done(condition: Condition) -> bool:
    return condition.kind == "did" or any(_asks_what_was_done(part) for part in condition.parts)


def _offer(s: GodsState, run: Run, may: Effect, source: Piece) -> bool:
    """If skipping the question would tell of a hand, its player is asked even when they cannot pay."""
    seat = targets.one_of(s, may.who, source, run)
    if seat == NOTHING:
        return _skip(s, run, may, failed=True)
    if may.who.kind != "you":
        run.them = seat
    ability = source.face.abilities[run.ability]
    needs_a_target = may.up_to or (
        not ability.plain and _is_one_aimed_effect(ability.program[run.at + 1 : may.skip_to])
    )
    if needs_a_target and not targets.aims(s, ability.program[run.at + 1], source, run):
        questions.turn_down(s, run, may)
        return True
    if may.secret or costs.can_give(s, run, may.skip_to):
        return _wait(s, "may", seat, run)
    s.note("unpaid", seat, source.card)
    questions.turn_down(s, run, may)
    return True


def _is_one_aimed_effect(steps: tuple[Effect, ...]) -> bool:
    choosing = [step for step in steps if step.verb in ("choose", "choose-card")]
    return 0 < len(choosing) == len(steps) - 1 and steps[-1].verb not in STEERING


def _next(s: GodsState, run: Run, effect: Effect, source: Piece) -> bool:
    """Each time round starts from the same "that many", and at the end that is what all came to."""
    left, that, many, tally = (run.slot(effect.slot + offset) for offset in range(4))
    by_player = effect.verb == "next-player"
    if not left:
        run.many = run.tally - tally
        if by_player:
            run.that, run.them = that, NOTHING
        return _skip(s, run, effect)
    if by_player:
        run.that = run.them = SEATS[source.owner][left][0]
    run.keep(effect.slot, left & ~(1 << run.that) if by_player else left - 1)
    run.many = many
    run.at += 1
    return True


def _ask_for_an_option(s: GodsState, run: Run, effect: Effect, source: Piece) -> bool:
    seat, taken = targets.one_of(s, effect.who, source, run), run.slot(effect.slot).bit_count()
    program = source.face.abilities[run.ability].program
    if seat == NOTHING or taken >= min(effect.amount, len(costs.option_starts(program, run.at))):
        return _skip(s, run, effect)
    if effect.who.kind != "you":
        run.them = seat
    if not effect.at_random:
        return _wait(s, "choose-option", seat, run)
    return _wait(s, "chance", seat, run) if questions.lots(s, run) else _skip(s, run, effect)


def _hand_over(s: GodsState, price: Run) -> None:
    """The abilities that a card's own price was for remember what was paid."""
    for depth, (kind, seat, numbers) in enumerate(s.queue):
        if kind in ("ability", "trigger") and numbers[0] == price.place == price.pending[0]:
            run = run_of(numbers) if len(numbers) >= SHORT_FRAME else Run(numbers[0], numbers[1])
            run.many, run.roll, run.heads, run.cards = price.many, price.roll, price.heads, price.cards
            run.card = price.card if price.card >= 0 else run.card
            run.it = price.it if run.it < 0 else run.it
            s.queue[depth] = (kind, seat, run.frame())


def cancel(s: GodsState, place: int) -> None:
    """A price was not paid in full, so what it was for does not happen. A card that was being played is spent."""
    for depth in range(len(s.queue) - 1, -1, -1):
        kind, _, numbers = s.queue[depth]
        if kind in ("ability", "trigger") and (numbers[0] == place or _pays_for(numbers, place)):
            del s.queue[depth]
    piece = s.table[place]
    if piece.token is None and piece.status == IN_PLAY and not any(used == place for used, _ in s.used):
        battlefield.remove(s, place, "spend")


def _pays_for(numbers: tuple[int, ...], place: int) -> bool:
    return len(numbers) > SHORT_FRAME and run_of(numbers).pending == (place,)
