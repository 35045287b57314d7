"""What a study's board asks when the next step cannot be made on the board, and taking that step."""

from collections.abc import Iterable

from mythtable.coach.study.moments import Moment, described, steps_of
from mythtable.core.abilities.chance import HasChanceWords, chance_step, occasion, outcome_words
from mythtable.core.errors import IllegalMove
from mythtable.core.io.json_fields import Data
from mythtable.core.luck import Luck
from mythtable.core.messages import tr
from mythtable.core.move import Move


def chance_question(moment: Moment, onlooker: int | None) -> Data:
    """The outcomes, unless they are hidden from the seat that looks on. None sees everything."""
    rules = moment.premise.rules
    asked = chance_step(rules, moment.state)
    if moment.premise.knower is not None:  # the made-up secrets would give false odds
        found = _distinct(moment)
        answers = [_answer(move.text, words, parts=_parts(moment, move)) for move, words in found]
        return _question(asked.question, "chance", answers if found[1:] or not _hidden(moment) else [])
    if onlooker is not None and asked.audience is not None and onlooker not in asked.audience:
        return _question(asked.question, "chance", [])
    answers = [_answer(one.move.text, one.words, one.odds, _parts(moment, one.move)) for one in asked.outcomes]
    return _question(asked.question, "chance", answers)


def rivals_question(moment: Moment) -> Data:
    """All that a seat whose secrets are made up might do."""
    who = moment.premise.rules.setup_of(moment.state).seat_names[moment.state.to_move]
    answers = [_answer(move.text, words) for move, words in _distinct(moment)]
    return _question(tr("What does {who} do?", who=who), "move", answers)


def take(moment: Moment, step: str | None, roll_on: bool, luck: Luck) -> Data:
    """Take the step, or leave it to luck, and then roll for what follows: all of it, or only what is hidden.

    It stops short of a step that would show a made-up secret, and asks what that really is.
    """
    if step is None and not moment.state.is_chance:
        raise IllegalMove(tr("No roll or draw comes next."))
    taken: list[Data] = []
    while True:
        text = moment.state.draw_lot(luck).text if step is None else step
        after = moment.after(text)
        if after.given_away and not roll_on:
            return {"steps": taken, "question": _secret_question(moment, after.given_away[0]), "waiting": text}
        taken.append(described(text, after))
        moment, step = after, None
        if not moment.state.is_chance or not (roll_on or (_hidden(moment) and not _distinct(moment)[1:])):
            return {"steps": taken, "question": None, "waiting": None}


def _hidden(moment: Moment) -> bool:
    knower, audience = moment.premise.knower, occasion(moment.premise.rules, moment.state).audience
    return knower is not None and audience is not None and knower not in audience


def _distinct(moment: Moment) -> list[tuple[Move, str]]:
    """Each step that might come next, with its words. Of those that look alike to the knower, only one."""
    rules, knower = moment.premise.rules, moment.premise.knower
    tried: set[str] = set()
    found: dict[object, tuple[Move, str]] = {}
    for state in moment.states():
        for move in steps_of(state):
            if move.text not in tried:
                tried.add(move.text)
                after = moment.outcome_of(state, move)
                assert after.label
                secret = after.label.audience is not None and knower not in after.label.audience
                look = tuple(event.text for event in after.events if event._seen_by(knower)) if secret else move.text
                words = outcome_words(rules, state, move) if state.is_chance else move.text
                found[look] = (found[look][0], after.label.told or tr("A secret")) if look in found else (move, words)
    return list(found.values()) if moment.state.is_chance else sorted(found.values(), key=lambda one: one[0].text)


def _secret_question(moment: Moment, topic: str) -> Data:
    found = {one.step: one for state in moment.states() for one in moment.secrets(state) if one.topic == topic}
    answers = [_answer(step, found[step].words) for step in sorted(found)]
    return _question(next(iter(found.values())).question, "supposition", answers)


def _parts(moment: Moment, outcome: Move) -> list[Data]:
    rules = moment.premise.rules
    return [vars(part) for part in rules.outcome_parts(outcome)] if isinstance(rules, HasChanceWords) else []


def _question(text: str, kind: str, answers: list[Data]) -> Data:
    return {"text": text, "kind": kind, "answers": answers}


def _answer(step: str, words: str, odds: float | None = None, parts: Iterable[Data] = ()) -> Data:
    return {"step": step, "words": words, "odds": odds, "parts": list(parts)}
