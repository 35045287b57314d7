"""Running an ability. While it waits, its progress is a `Frame` in the queue."""

from typing import Final

from mythtable.core.state import OVER
from mythtable.gods.cards.card import PREVENTIONS
from mythtable.gods.cards.statements import TIMINGS, WHENEVER, WHOLE_HAND, Effect
from mythtable.gods.cards.terms import Count
from mythtable.gods.cards.verbs import STEERING, WAITING, gives_a_number
from mythtable.gods.rules import faith
from mythtable.gods.rules.abilities import attempts, giving, questions, steering, targets, verbs
from mythtable.gods.rules.events import allowances
from mythtable.gods.rules.moves import GodsMove
from mythtable.gods.rules.piece import COPY, IN_PLAY, LASTING, Piece
from mythtable.gods.rules.reading import occasions
from mythtable.gods.rules.running.run import SHORT_FRAME, Frame, Run, run_of
from mythtable.gods.rules.state import GodsState

_TIMINGS: Final[dict[str, int]] = {when: number for number, when in enumerate(TIMINGS)}  # quicker than `index`


def trigger(s: GodsState, seat: int, numbers: Frame) -> None:
    """Start an ability that has waited for its moment. Only one that an event fired outlives its card or a silence."""
    place, index = numbers[0], numbers[1]
    piece = s.table[place]
    ability = piece.face.abilities[index]
    if len(numbers) >= SHORT_FRAME:
        run = run_of(numbers)
    else:
        run = Run(place, index) if piece.token is None else piece.memory.moved_to(place, index)
    if ability.when == WHENEVER:
        if allowances.left(s, place, index) <= 0 or not (
            ability.only_if is None or s.holds(ability.only_if, piece, run)
        ):
            return
        allowances.use(s, place, index)
    elif (
        not _is_there(s, piece)
        or faith.is_silent(s, piece)
        or (s.kinds & PREVENTIONS and _is_prevented(s, place, _TIMINGS[ability.when]))
    ):
        return
    if ability.when == WHENEVER:  # the log quotes it
        s.long_note("trigger", seat, (piece.card, _TIMINGS[WHENEVER], index, *piece.face.path))
    else:
        s.note("trigger", seat, piece.card, _TIMINGS[ability.when])
    go_on(s, run)


def _is_prevented(s: GodsState, place: int, timing: int) -> bool:
    stopper = faith.preventer(s, occasions.of_card(s, "trigger", place, timing))
    if stopper is not None:
        s.note("prevented", stopper.owner, stopper.card)
    return stopper is not None


def _is_there(s: GodsState, piece: Piece) -> bool:
    if piece.token is not None and piece.status == COPY:
        return piece.role != "Entity" or s.entities[piece.owner] == piece.token.origin
    return piece.status in (IN_PLAY, LASTING)


def resume(s: GodsState, _seat: int, frame: Frame) -> None:
    run = run_of(frame)
    if run.mark >= 0:
        _conclude(s, run)
    go_on(s, run)


def _conclude(s: GodsState, run: Run) -> None:
    """All the acts of an effect are over."""
    source = s.table[run.place]
    ability = source.face.abilities[run.ability]
    effect = ability.program[run.at - 1]
    is_cost = attempts.is_cost(s, effect, source, run)
    # In "whenever you gain Followers, you may discard 1 card to draw that many", the number is still the event's.
    in_passing = (
        is_cost and bool(ability.events) and effect.per is None and effect.amount != WHOLE_HAND and not effect.up_to
    )
    if gives_a_number(effect.verb) and not in_passing and not _only_reads_that_many(effect):
        run.many = run.tally - run.mark
    run.mark = -1
    if run.short and is_cost and not effect.up_to:
        _stop_unpaid(s, run, effect)


def _only_reads_that_many(effect: Effect) -> bool:
    """After "+2 Faith for each" the number stays. After "kill that many" it is how many there were to kill."""
    per = effect.per
    if per is None or not _has_that_many(per):
        return False
    return per.kind != "that-many" or abs(effect.amount) != 1 or effect.cap is not None or effect.who.kind == "each"


def _has_that_many(count: Count) -> bool:
    return count.kind == "that-many" or any(_has_that_many(part) for part in count.parts)


def _stop_unpaid(s: GodsState, run: Run, effect: Effect) -> None:
    source = s.table[run.place]
    s.note("unpaid", targets.one_of(s, effect.payer, source, run), source.card)
    run.at = effect.skip_to
    if s.setup.eventful:
        run.short = 1


def go_on(s: GodsState, run: Run) -> None:
    """Until the ability ends, or must wait for a choice, for chance, or for cards that listen to events."""
    program = s.table[run.place].face.abilities[run.ability].program
    while run.at < len(program) and s.to_move != OVER:
        effect = program[run.at]
        verb = effect.verb
        if verb in STEERING:
            if not steering.steer(s, run, effect, verb):  # type: ignore[arg-type]  # `cast` would cost a call
                return
        elif effect.giver is not None and not giving.seems_payable(s, effect, run):
            _stop_unpaid(s, run, effect)
        elif s.setup.eventful:
            run.at += 1
            attempts.schedule(s, effect, run)
            return
        else:
            run.at += 1
            waits = verb in WAITING
            if waits and run.at < len(program):
                s.queue.append(("ability", s.table[run.place].owner, run.frame()))
            verbs.resolve(s, effect, run)
            if waits:
                return


def answer(s: GodsState, seat: int, frame: Frame, move: GodsMove) -> None:
    """A player or chance has answered what an ability asked."""
    run = run_of(frame)
    questions.take_answer(s, seat, run, move)
    go_on(s, run)


def instruction(s: GodsState, frame: Frame) -> tuple[Piece, Effect]:
    piece = s.table[frame[0]]
    return piece, piece.face.abilities[frame[1]].program[frame[2]]
