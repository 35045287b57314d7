"""Running an ability. While it waits, its progress is a `Frame` in the queue."""

from mythtable.core.state import OVER
from mythtable.gods.cards.card import TIMINGS, Effect
from mythtable.gods.cards.verbs import WAITING
from mythtable.gods.rules import faith
from mythtable.gods.rules.abilities import costs, targets, verbs
from mythtable.gods.rules.moves import ACCEPT, DECLINE, NOTHING, GodsMove
from mythtable.gods.rules.piece import IN_PLAY, Piece
from mythtable.gods.rules.state import Frame, GodsState


def trigger(s: GodsState, seat: int, numbers: tuple[int, ...]) -> None:
    """Start an ability that has waited for its moment, unless its card has gone or been silenced."""
    place, ability = numbers
    piece = s.table[place]
    if piece.status == IN_PLAY and not faith.is_silent(s, piece):
        s.note("trigger", seat, piece.card, TIMINGS.index(piece.face.abilities[ability].when))
        run(s, seat, (place, ability, 0, NOTHING, NOTHING))


def run(s: GodsState, seat: int, frame: Frame) -> None:
    """Go on until the ability ends, or must wait for a choice or for chance."""
    place, ability, at, that, it = frame
    program = s.table[place].face.abilities[ability].program
    while at < len(program) and s.to_move != OVER:
        effect = program[at]
        verb = effect.verb
        if effect.condition is not None:
            at = at + 1 if faith.holds(s, effect.condition, s.table[place], that) else effect.skip_to
            continue
        if (verb == "may" or effect.giver is not None) and costs.is_barred(s, (place, ability, at, that, it)):
            s.note("unpaid", seat, s.table[place].card)
            at = effect.skip_to
            continue
        if verb in ("may", "choose", "choose-card"):
            s.push(verb, seat, place, ability, at, that, it)
            return
        at += 1
        waits = verb in WAITING
        if waits and at < len(program):
            s.push("ability", seat, place, ability, at, that, it)
        verbs.resolve(s, effect, place, ability, at - 1, that, it)
        if waits:
            return


def instruction(s: GodsState, frame: Frame) -> tuple[Piece, Effect]:
    piece = s.table[frame[0]]
    return piece, piece.face.abilities[frame[1]].program[frame[2]]


def may_options(s: GodsState, _seat: int, frame: Frame) -> list[GodsMove]:
    may = instruction(s, frame)[1]
    return [DECLINE] if may.secret and not costs.can_give(s, frame, may.skip_to) else [ACCEPT, DECLINE]


def answer_may(s: GodsState, seat: int, frame: Frame, move: GodsMove) -> None:
    place, ability, at, that, it = frame
    if move.kind == "decline":
        s.note("decline", seat, s.table[place].card)
    run(s, seat, (place, ability, at + 1 if move.kind == "accept" else instruction(s, frame)[1].skip_to, that, it))


def seat_options(s: GodsState, _seat: int, frame: Frame) -> list[GodsMove]:
    source, choice = instruction(s, frame)
    place, ability, at, _, it = frame
    seats = targets.choosable_seats(s, choice, source, it)
    if choice.skip_to:
        seats = tuple([n for n in seats if costs.can_give(s, (place, ability, at + 1, n, it), choice.skip_to)])
    return [s.setup.notation.aimed("choose", s.table, NOTHING, seat, NOTHING) for seat in seats] or [DECLINE]


def choose_seat(s: GodsState, seat: int, frame: Frame, move: GodsMove) -> None:
    place, ability, at, _, it = frame
    run(s, seat, (place, ability, at + 1, move.seat, it))


def card_options(s: GodsState, _seat: int, frame: Frame) -> list[GodsMove]:
    source, choice = instruction(s, frame)
    own, ability, at, that, _ = frame
    places = targets.choosable_cards(s, choice, source, that)
    if choice.skip_to:
        places = [n for n in places if costs.can_give(s, (own, ability, at + 1, that, n), choice.skip_to)]
    return [s.setup.notation.aimed("choose", s.table, NOTHING, NOTHING, place) for place in places] or [DECLINE]


def choose_card(s: GodsState, seat: int, frame: Frame, move: GodsMove) -> None:
    place, ability, at, that, _ = frame
    run(s, seat, (place, ability, at + 1, that, move.target))
