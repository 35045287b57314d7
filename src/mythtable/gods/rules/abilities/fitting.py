"""Whether the numbers of an ability in progress fit the table. `audit` refuses a position in which they do not."""

from typing import get_args

from mythtable.gods.cards.card import Ability
from mythtable.gods.cards.statements import CONSTANT, INSTEAD, TO_PLAY, WHENEVER, Effect
from mythtable.gods.cards.terms import ACCESSORY, SPELL
from mythtable.gods.cards.verbs import VERBS, Acting
from mythtable.gods.rules.abilities import questions, sending, targets
from mythtable.gods.rules.abilities.steering import MOST_REPEATS
from mythtable.gods.rules.hidden_cards import those
from mythtable.gods.rules.piece import HIDDEN
from mythtable.gods.rules.running.acts import OF_A_CARD, RULES
from mythtable.gods.rules.running.references import APART
from mythtable.gods.rules.running.run import SHORT_FRAME, Run, is_frame, run_of
from mythtable.gods.rules.state import INITIAL, GodsState, Numbers, Step

_BY_CHANCE = ("roll-follower-die", "roll-die", "flip-coin")


def _ability(s: GodsState, numbers: Numbers) -> Ability | None:
    if len(numbers) < 2 or not 0 <= numbers[0] < len(s.table):
        return None
    abilities = s.table[numbers[0]].face.abilities
    return abilities[numbers[1]] if 0 <= numbers[1] < len(abilities) else None


def remembers_what_there_is(s: GodsState, run: Run) -> bool:
    seats, cards = s.setup.players, len(s.setup.cards)
    return (
        all(-1 <= seat < seats for seat in (run.that, run.former, run.them))
        and -1 <= run.it < len(s.table)
        and (run.it < 0 or s.table[run.it].token is None or s.setup.eventful)
        and -1 <= run.card < cards
        and all(those.is_sound(s, reference) for reference in run.cards)
        and run.cards.count(APART) <= 1
        and 0 <= run.those < 1 << seats
        and -1 <= run.mark <= run.tally
        and min(run.many, run.tally, run.short, run.roll, run.heads) >= 0
    )


def is_a_waiting_trigger(s: GodsState, frame: Numbers) -> bool:
    ability = _ability(s, frame)
    fired = ability is not None and ability.when == WHENEVER and is_frame(frame) and frame[2] == 0
    return fired and remembers_what_there_is(s, run_of(frame)) and run_of(frame).mark < 0


def fits_a_card(s: GodsState, step: Step, under: list[Step]) -> bool:
    """`under` is the part of the queue that waits for this step."""
    kind, seat, numbers = step
    ability = _ability(s, numbers)
    if ability is None or ability.when == CONSTANT:
        return False
    piece, eventful = s.table[numbers[0]], s.setup.eventful
    if s.phase == INITIAL and not (piece.role == SPELL and (ability.blind or ability.when == TO_PLAY)):
        return False
    if piece.owner != seat and (not eventful or kind in ("trigger", "ability", "replacing")):
        return False
    if kind == "trigger" and ability.when in (INSTEAD, TO_PLAY):
        return False
    if kind == "trigger" and len(numbers) == 2:
        return True
    if not is_frame(numbers) or (not eventful and (kind == "trigger" or len(numbers) > SHORT_FRAME)):
        return False
    run = run_of(numbers)
    if not 0 <= run.at <= len(ability.program) or not remembers_what_there_is(s, run):
        return False
    if not eventful and run.it >= 0 and s.table[run.it].role != ACCESSORY:
        return False
    if kind in ("fetch-from-deck", "fetch-from-discards"):
        return run.at < len(ability.program) and ability.program[run.at].verb == kind
    if not _has_its_progress(s, ability, run, under) or (run.mark >= 0 and not _waits_for_acts(kind, ability, run)):
        return False
    if kind in ("trigger", "ability", "replacing"):
        return (kind != "trigger" or run.at == 0) and (kind != "replacing" or ability.when == INSTEAD)
    if run.at == len(ability.program):
        return False
    effect = ability.program[run.at]
    return _is_left_to_chance(effect) and bool(questions.lots(s, run)) if kind == "chance" else effect.verb == kind


def _waits_for_acts(kind: str, ability: Ability, run: Run) -> bool:
    return kind == "ability" and run.at > 0 and ability.program[run.at - 1].verb in get_args(Acting)


def _is_left_to_chance(effect: Effect) -> bool:
    if effect.verb in ("choose", "choose-card"):
        return targets.is_random(effect)
    return effect.verb in _BY_CHANCE or (effect.verb == "choose-option" and effect.at_random)


def _has_its_progress(s: GodsState, ability: Ability, run: Run, under: list[Step]) -> bool:
    """Its loops, and what waits for it."""
    for step in ability.program:
        if step.verb in ("for-each", "repeat"):
            left, that, many, tally = (run.slot(step.slot + offset) for offset in range(4))
            most = MOST_REPEATS if step.verb == "repeat" else (1 << s.setup.players) - 1
            if not (0 <= left <= most and -1 <= that < s.setup.players and many >= 0 and 0 <= tally <= run.tally):
                return False
        elif step.verb == "modes" and run.slot(step.slot) < 0:
            return False
    if ability.when == INSTEAD:
        return len(run.pending) == 4 and fits_an_act(s, run.pending[0], run.pending[1:], under)
    if 0 <= ability.price_at <= run.at < len(ability.program):
        return len(run.pending) == 1 and 0 <= run.pending[0] < len(s.table)
    return not run.pending


def fits_an_act(s: GodsState, seat: int, numbers: Numbers, under: list[Step]) -> bool:
    if len(numbers) != 3 or not s.setup.eventful or not 0 <= seat < s.setup.players:
        return False
    origin, number, other = numbers
    frames = [frame for kind, _, frame in under if kind == "ability"]
    if origin != OF_A_CARD:
        return (
            0 <= origin < len(RULES)
            and number >= 0
            and other == -1
            and not frames
            and (origin < 4 or s.phase > INITIAL)
        )
    ability = _ability(s, frames[-1]) if frames and is_frame(frames[-1]) else None
    if ability is None or not 0 < frames[-1][2] <= len(ability.program):
        return False
    effect = ability.program[frames[-1][2] - 1]
    verb, is_card = effect.verb, 0 <= number < len(s.setup.cards)
    if verb not in get_args(Acting) or (number < 0 and verb not in ("change", "cleanse")):
        return False
    if VERBS[verb].target not in ("card", "own-or-entity") and verb not in ("copy", "gain-abilities"):
        return -1 <= other < (s.setup.players if effect.to and verb != "swap" else 0)
    if other == -1:
        return is_card and verb in ("copy", "return")
    on_the_table = 0 <= other < len(s.table) and s.table[other].card != HIDDEN
    return on_the_table and (verb not in ("copy", "gain-abilities") or number == s.table[other].card)


def fits_hidden_cards(s: GodsState, step: Step, under: list[Step], is_next: bool) -> bool:
    """A step of a verb that looks at a deck, or sends cards."""
    (kind, seat, numbers), players = step, range(s.setup.players)
    frames = [frame for kind, _, frame in under if kind == "ability"]
    ability = _ability(s, frames[-1]) if frames and is_frame(frames[-1]) else None
    if ability is None or not 0 < frames[-1][2] <= len(ability.program):
        return False
    verb = ability.program[frames[-1][2] - 1].verb
    if kind == "uncover":
        return is_next and numbers in ((0,), (1,)) and bool(s.hands[seat].middle())
    if kind == "look-at-deck":
        looks = verb in ("look-at-top", "reveal-top", "reveal-until")
        return looks and len(numbers) == 2 and numbers[0] >= 0 and numbers[1] in players
    if verb != "send" or kind == "shuffle":
        return verb == "send" and not numbers
    if len(numbers) < 3 or numbers[0] not in players or numbers[1] not in players or numbers[2] < 0:
        return False
    if not all(those.is_sound(s, reference) and reference != APART for reference in numbers[3:]):
        return False
    if kind in ("pick", "pick-at-random") and not (is_next and numbers[2] and seat == numbers[kind == "pick"]):
        return False
    return kind != "pick-at-random" or bool(sending.lots(s, seat, numbers))
