"""What is said of a card that an effect brings into play happens only if one came."""

from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language import references
from mythtable.gods.cards.language.abilities.tidying import inside
from mythtable.gods.cards.language.mistakes import Misworded, misworded
from mythtable.gods.cards.language.sentences.statements import DID
from mythtable.gods.cards.language.trees import found, negated
from mythtable.gods.cards.statements import Effect, If, May, Sentence, Statement, Statements
from mythtable.gods.cards.terms import Which, Who


def with_newcomers_awaited(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    users = [n for n, one in enumerate(sentences) if _speaks_of_one(one)]
    if not users:
        return sentences
    sources = [n for n, one in enumerate(sentences[: users[-1] + 1]) for _ in _arrivals(one)]
    if len(sources) != 1:
        raise _unclear()
    start, end = sources[0], users[-1] + 1
    joined = sentences[start:end]
    statements = _awaited(tuple(part for one in joined for part in one.statements))
    whole = Sentence(statements, " ".join(one.text for one in joined), (joined[0].span[0], joined[-1].span[1]))
    return (*sentences[:start], whole, *sentences[end:])


def _unclear() -> Misworded:
    return misworded("", tr("There may be no new card. Speak of it straight after its effect, with 'If you do'."))


def _speaks_of_one(node: object) -> bool:
    return any(one.is_new for one in found(node, Who)) or any(one.is_new for one in found(node, Which))


def _arrivals(node: object) -> list[Effect]:
    return [one for one in found(node, Effect) if one.verb == "replace" or one.destination == "play"]


def _awaited(run: Statements) -> Statements:
    at = next((n for n, one in enumerate(run) if _arrivals(one)), None)
    if at is None:
        return run
    before, source, rest = run[:at], run[at], run[at + 1 :]
    if not _speaks_of_one(rest):
        return (*before, inside(source, _awaited), *rest)
    if isinstance(source, If):
        then, otherwise = (
            _awaited(branch + rest) if _arrivals(branch) else branch + _without(rest)
            for branch in (source.then, source.otherwise)
        )
        return (*before, replace(source, then=then, otherwise=otherwise))
    last = source.then[-1] if isinstance(source, May) and not source.otherwise else source
    if not isinstance(last, Effect) or not _arrivals(last):
        raise _unclear()
    came, none = _given(rest, done=True), _without(_given(rest, done=False))
    if isinstance(rest[0], If) and rest[0].condition == negated(DID):  # "if you can't" lets it be played without one
        return (*before, source, If(negated(DID), none, came))
    return (*before, source, If(DID, came, none))


def _given(run: Statements, done: bool) -> Statements:
    """With the answer to an opening "if you do"."""
    test = run[0]
    if not isinstance(test, If) or test.condition.kind != "did":
        return run
    return (test.otherwise if test.condition.negated == done else test.then) + run[1:]


def _without(run: Statements) -> Statements:
    """What is left to do if no card came."""
    kept: list[Statement] = []
    lost: set[str] = set()  # what only the statements that were left out would have remembered
    for one in run:
        head = one.condition if isinstance(one, If) else one
        if _speaks_of_one(head) or not lost.isdisjoint(references.needed(one)):
            lost.update(memory for effect in found(one, Effect) for memory in references.left_by(effect))
            continue
        lost.difference_update(memory for effect in found(one, Effect) for memory in references.left_by(effect))
        if isinstance(one, If):
            one = replace(one, then=_without(one.then), otherwise=_without(one.otherwise))
        if not isinstance(one, If) or one.then or one.otherwise:
            kept.append(one)
    return tuple(kept)
