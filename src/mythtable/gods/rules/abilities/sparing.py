"""While a price is being paid, neither a player nor chance may use up what the rest of it needs."""

from collections.abc import Sequence
from typing import Final

from mythtable.gods.cards.card import Ability
from mythtable.gods.cards.statements import Effect
from mythtable.gods.rules.abilities import costs, questions, sending, targets, trial_piles
from mythtable.gods.rules.abilities.costs import Part, Taking
from mythtable.gods.rules.hand import distinct
from mythtable.gods.rules.moves import NOTHING, GodsMove
from mythtable.gods.rules.reading import frames
from mythtable.gods.rules.running.run import Run, run_of
from mythtable.gods.rules.state import GodsState, StepKind

_QUESTIONS: Final[set[StepKind]] = {"may", "choose", "choose-card", "choose-option", "choose-number"}
_PICKS: Final[set[StepKind]] = {"pick", "pick-at-random"}
_DISCARDS: Final[set[StepKind]] = {"discard", "discard-at-random"}
_OF_ONE_PILE: Final[dict[StepKind, Effect]] = {
    "discard": Effect("discard"), "discard-at-random": Effect("discard"), "replace": Effect("replace"),
    "fetch-from-deck": Effect("fetch-from-deck"), "fetch-from-discards": Effect("fetch-from-discards"),
}  # fmt: skip
_OF_CARDS: Final[set[StepKind]] = {*_PICKS, *_OF_ONE_PILE}


def moves(s: GodsState, answers: list[GodsMove]) -> list[GodsMove]:
    """The answers to the waiting step after which all that is due can be paid. If there is none, any will do."""
    kind = s.queue[-1][0]
    parts = _due(s) if len(answers) > 1 and (kind in _QUESTIONS or kind in _OF_CARDS) else []
    if not parts:
        return answers
    if kind in _QUESTIONS:
        return [move for move in answers if _can_answer(s, move, parts)] or answers
    return [move for move in answers if _can_take(s, move.card, parts)] or answers


def lots(s: GodsState, urn: Sequence[int]) -> Sequence[int]:
    """The same for a card that chance picks."""
    kind, _, numbers = s.queue[-1]
    parts = _due(s) if kind in _OF_CARDS else []
    if not parts:
        return urn
    cards = [spot.card for spot in sending.pickable(s, numbers)[1]] if kind in _PICKS else list(urn)
    spare = [card for card in distinct(sorted(cards)) if _can_take(s, card, parts)]
    return [lot for place, lot in enumerate(urn) if cards[place] in spare] or urn


def _ability(s: GodsState, run: Run) -> Ability:
    return s.table[run.place].face.abilities[run.ability]


def _due(s: GodsState) -> list[Part]:
    """The rest of the price that the waiting step is within, and the other prices of the same play.

    It is empty unless they hold a cost for the player who is asked, or whose cards are picked.
    """
    kind, seat, numbers = s.queue[-1]
    runs = [run_of(frame) for step, _, frame in reversed(s.queue) if step == "ability"]
    if kind in _QUESTIONS:
        runs.insert(0, run_of(numbers))
    parts: list[Part] = []
    for run in runs:
        ability = _ability(s, run)
        is_price = 0 <= ability.price_at <= run.at
        parts.append((run, len(ability.program) if is_price else _end_of_offer(ability, run.at)))
        if not is_price:
            break
    payer = numbers[0] if kind in _PICKS else seat
    if kind == "pick" and seat != payer and frames.resolving(s)[1].source != "hand":
        return []  # what this picker is offered must not depend on a hand that they do not see
    for run, end in parts:
        for step in _ability(s, run).program[run.at : end]:
            if step.giver is not None and targets.one_of(s, step.payer, s.table[run.place], run) == payer:
                return parts
    return []


def _end_of_offer(ability: Ability, at: int) -> int:
    """Of the outermost offer or option that was taken, and that this instruction is within."""
    ends = [step.skip_to for step in ability.program[:at] if step.verb in ("may", "option")]
    return max([at, ability.offer, *ends])


def _can_answer(s: GodsState, move: GodsMove, parts: list[Part]) -> bool:
    trial, (run, end) = costs.on_trial(s), parts[0]
    run = run.copy()
    questions.take_answer(trial, s.to_move, run, move)
    return costs.can_go_on(trial, [(run, end), *parts[1:]])


def _can_take(s: GodsState, card: int, parts: list[Part]) -> bool:
    """A pass has no card, and takes no more."""
    (kind, seat, numbers), (run, end) = s.queue[-1], parts[0]
    effect = frames.resolving(s)[1] if kind in _PICKS else _OF_ONE_PILE[kind]
    holder = numbers[0] if kind in _PICKS else seat
    left = numbers[2] if kind in _PICKS else numbers[0] if kind in _DISCARDS else 1
    source, destination = trial_piles.route(effect)
    if card != NOTHING and source in ("those", "picked"):
        source = next(sending.PILE_OF[spot.pile] for spot in sending.on_offer(s) if spot.card == card)
    trial, run = costs.on_trial(s), run.copy()
    run.short, run.cards = 0, ()
    if card != NOTHING:
        trial_piles.shift(trial, holder, source, destination, (card,))
        if (source, destination) == ("hand", "discards"):
            trial.discards[holder] += (card,)
    rest = Taking(effect, holder, left - 1) if card != NOTHING else None
    return costs.can_go_on(trial, [(run, end), *parts[1:]], rest)
