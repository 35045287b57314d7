"""What an ability can ask of a player or of chance: the answers that there are, and what each does to its run."""

from typing import Final

from mythtable.gods.cards.statements import INSTEAD, OF_LOSSES, WHENEVER, Effect
from mythtable.gods.cards.verbs import STEERING
from mythtable.gods.rules.abilities import acts, costs, giving, targets
from mythtable.gods.rules.events import allowances, triggers
from mythtable.gods.rules.moves import ACCEPT, DECLINE, FLIPS, NOTHING, NUMBERS, OPTIONS, ROLLS, GodsMove
from mythtable.gods.rules.reading import counts, occasions
from mythtable.gods.rules.running.run import Frame, Run, run_of
from mythtable.gods.rules.state import GodsState

_LARGEST_NAMED: Final = len(NUMBERS) - 1


def _program(s: GodsState, run: Run) -> tuple[Effect, ...]:
    return s.table[run.place].face.abilities[run.ability].program


def may_options(s: GodsState, _seat: int, frame: Frame) -> list[GodsMove]:
    run = run_of(frame)
    may = _program(s, run)[run.at]
    return [DECLINE] if may.secret and not costs.can_give(s, run, may.skip_to) else [ACCEPT, DECLINE]


def choice_options(s: GodsState, _seat: int, frame: Frame) -> list[GodsMove]:
    notation = s.setup.notation
    return [notation.aimed("choose", s.table, NOTHING, seat, place) for seat, place in _aims(s, run_of(frame))] or [
        DECLINE
    ]


def _aims(s: GodsState, run: Run) -> list[targets.Aim]:
    """Those after which the rest of the sentence can be paid, as far as all can see: a lone one is not asked."""
    choice = _program(s, run)[run.at]
    found = targets.aims(s, choice, s.table[run.place], run)
    if not choice.skip_to:
        return found
    onward = run.copy()
    onward.at += 1
    ways = [targets.after(s, onward, choice, aim) for aim in found]
    return [aim for number, aim in enumerate(found) if costs.can_give(s, ways[number], choice.skip_to, openly=True)]


def option_options(s: GodsState, _seat: int, frame: Frame) -> list[GodsMove]:
    run = run_of(frame)
    asking, found = _program(s, run)[run.at], [OPTIONS[number] for number in _open_options(s, run)]
    return found if found and run.slot(asking.slot).bit_count() < (asking.cap or 0) else [*found, DECLINE]


def _open_options(s: GodsState, run: Run) -> list[int]:
    """Those not yet taken that have their targets, and can be paid if they are a cost. They count from 1.

    A loss that the chooser cannot suffer in full is open only if nothing else is.
    """
    program, found = _program(s, run), []
    for number, start in enumerate(costs.option_starts(program, run.at), 1):
        opening, after = start + 1, run.copy()
        while program[opening].verb in ("choose", "choose-card"):
            opening += 1
        after.at = start
        if (
            not run.slot(program[run.at].slot) >> number & 1
            and targets.can_all_be_made(s, program[start + 1 : opening], s.table[run.place], run)
            and costs.can_give(s, after, program[start].skip_to)
        ):
            found.append(number)
    if program[run.at].name != OF_LOSSES:
        return found
    starts = costs.option_starts(program, run.at)
    ways_out = [
        number
        for number, start in enumerate(starts, 1)
        if number in found and program[start].name == OF_LOSSES and not giving.can_lose(s, program[start + 1], run)
    ]
    return [number for number in found if number not in ways_out] or found


def number_options(s: GodsState, _seat: int, frame: Frame) -> list[GodsMove]:
    run = run_of(frame)
    program, source = _program(s, run), s.table[run.place]
    most = min(_LARGEST_NAMED, counts.amount(s, program[run.at], source, run))
    following = program[run.at + 1] if program[run.at].up_to and run.at + 1 < len(program) else None
    if following is not None and following.verb not in STEERING and following.verb != "send":
        run.many = most
        found = acts.acts_of(s, following, source, run)
        found = [one for one in found if acts.is_possible(s, following, source.owner, *one)]
        most = min(most, max([acts.extent(s, following, source.owner, *one) for one in found], default=0))
    return list(NUMBERS[: most + 1])


def lots(s: GodsState, run: Run) -> list[int]:
    """The equally likely results of an instruction that is left to chance."""
    effect = _program(s, run)[run.at]
    match effect.verb:
        case "roll-follower-die":
            return list(s.setup.die)
        case "roll-die":
            return list(range(1, effect.amount + 1))
        case "flip-coin":
            return [0, 1]
        case "choose-option":
            return _open_options(s, run)
    return [max(seat, place) for seat, place in _aims(s, run)]


def urn(s: GodsState, _seat: int, frame: Frame) -> list[int]:
    return lots(s, run_of(frame))


def outcome(s: GodsState, frame: Frame, lot: int) -> GodsMove:
    run = run_of(frame)
    verb = _program(s, run)[run.at].verb
    if verb == "choose" or verb == "choose-card":
        seat, place = (lot, NOTHING) if verb == "choose" else (NOTHING, lot)
        return s.setup.notation.aimed("choose", s.table, NOTHING, seat, place)
    return FLIPS[lot] if verb == "flip-coin" else OPTIONS[lot] if verb == "choose-option" else ROLLS[lot]


def take_answer(s: GodsState, seat: int, run: Run, move: GodsMove) -> None:
    program, source = _program(s, run), s.table[run.place]
    effect = program[run.at]
    verb = effect.verb
    if verb == "choose" or verb == "choose-card":
        if targets.is_random(effect):
            s.note("lot", seat, source.card, move.seat, s.table[move.target].card if move.target >= 0 else NOTHING)
        targets.choose(s, run, effect, move.seat, move.target)
    elif move.kind == "decline":
        if verb == "may":
            s.note("decline", seat, source.card)
            turn_down(s, run, effect)
        else:
            run.at, run.short = effect.skip_to, run.short if run.slot(effect.slot) else 1
    elif verb == "choose-option":
        run.keep(effect.slot, run.slot(effect.slot) | 1 << move.number)
        run.at = costs.option_starts(program, run.at)[move.number - 1]
        s.long_note(
            "option", seat, (source.card, move.number, int(effect.at_random), run.ability, run.at, *source.face.path)
        )
    else:
        _take_number(s, seat, run, effect, move)
        run.at, run.short = run.at + 1, 0


def turn_down(s: GodsState, run: Run, may: Effect) -> None:
    """An offer is declined, or cannot be paid. If it is all that a trigger does, that has not been used."""
    ability = s.table[run.place].face.abilities[run.ability]
    if s.setup.eventful:
        run.short = 1
        otherwise = [step.verb for step in ability.program[may.skip_to :] if step.verb not in ("proceed", "jump")]
        if run.at == 0 and ability.when in (WHENEVER, INSTEAD) and not otherwise:
            allowances.give_back(s, run.place, run.ability)
    if may.up_to:
        run.keep(may.slot, 0)  # its loop ends
    run.at = may.skip_to


def _take_number(s: GodsState, seat: int, run: Run, effect: Effect, move: GodsMove) -> None:
    card = s.table[run.place].card
    if move.kind == "number":
        run.many = move.number
        s.note("number", seat, card, move.number)
    elif move.kind == "flip":
        run.heads = move.number
        s.note("coin", seat, card, move.number)
    elif move.kind == "roll":
        run.many = run.roll = move.card
        s.note("die", seat, card, move.card)
        if effect.verb == "roll-follower-die":
            triggers.hear(
                s, [occasions.caused(s, occasions.occasion(s, "roll", seat, amount=move.card), s.table[run.place])]
            )
