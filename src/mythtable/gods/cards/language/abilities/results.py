"""A contest compares results, so each roll or card that it is about must be noted as it turns up."""

from dataclasses import replace
from typing import Final

from mythtable.core.messages import joined, tr
from mythtable.gods.cards.language.abilities.tidying import inside
from mythtable.gods.cards.language.mistakes import Misworded, misworded
from mythtable.gods.cards.language.trees import found, rewritten
from mythtable.gods.cards.statements import Effect, ForEach, If, Lasting, May, Modes, Sentence, Statement, Statements
from mythtable.gods.cards.terms import YOU, Condition, Count, Who

# By the name of a result: what is noted.
NOTED: Final = {"roll": Count("roll"), "faith": Count("their-faith"), "cards": Count("those-cards")}


def compared(node: object) -> set[str]:
    """The names of the results that it compares."""
    return {count.name for count in found(node, Count) if count.kind == "result" and count.name}


def gives_a_result(effect: Effect, name: str) -> bool:
    if name == "roll":
        return effect.verb in ("roll-die", "roll-follower-die")
    shown = effect.verb == "send" and effect.source in ("hand", "top") and effect.destination in ("hand", "discards")
    is_draw = (effect.source, effect.destination) == ("top", "hand")
    return (shown and not is_draw) or effect.verb in ("reveal-top", "discard", "discard-at-random")


def with_results(sentences: tuple[Sentence, ...]) -> tuple[Sentence, ...]:
    names = compared(sentences)
    rolls = any(gives_a_result(one, "roll") for one in found(sentences, Effect))
    unread = rolls and not any(one.kind in ("roll", "that-many") for one in found(sentences, Count))
    if (names or unread) and Who("winner") in found(sentences, Who):
        raise misworded("winner", tr("'winner' could mean the round's or this contest's. Say 'whoever rolls highest'."))
    if not names:
        return sentences
    if len(names) > 1 or any(one.verb == "note-result" for one in found(sentences, Effect)):
        raise _no_contest()
    runs = _noted([one.statements for one in sentences], names.pop())
    runs = [rewritten(run, Count, lambda one: replace(one, name="") if one.kind == "result" else one) for run in runs]
    return tuple(replace(one, statements=run) for one, run in zip(sentences, runs, strict=True))


def _no_contest() -> Misworded:
    fault = tr("An ability can compare one set of rolls or cards, straight after several players roll or reveal them.")
    return misworded("", joined([fault, tr("Try 'Each battler rolls a die. Whoever rolls highest draws a card.'")]))


def _givers(statement: Statement, name: str) -> list[Effect]:
    parts = statement.body if isinstance(statement, ForEach) else (statement,)
    if name == "cards" and isinstance(statement, ForEach):  # a player who takes another option has discarded none
        parts = tuple(found(parts, Effect))
    return [one for one in parts if isinstance(one, Effect) and gives_a_result(one, name)]


def _noted(runs: list[Statements], name: str) -> list[Statements]:
    flat = [one for run in runs for one in run]
    end = start = next(n for n, one in enumerate(flat) if compared(one))
    while start and _givers(flat[start - 1], name):
        start -= 1
    if start == end:  # the whole contest may be under a condition, an offer or a trigger
        if not isinstance(flat[end], If | May | Lasting) or compared(tuple(flat[end + 1 :])):
            raise _no_contest()
        whole = inside(flat[end], lambda run: _noted([run], name)[0] if compared(run) else run)
        return [tuple(whole if one is flat[end] else one for one in run) for run in runs]
    _check(flat[start:end], tuple(flat[end:]), name)
    places = iter(range(len(flat)))
    return [
        tuple(part for one in run for part in (_with_note(one, name) if start <= next(places) < end else (one,)))
        for run in runs
    ]


def _check(giving: list[Statement], after: Statements, name: str) -> None:
    players = [one.who for one in giving if isinstance(one, Effect | ForEach)]
    several = len(players) > 1 or players[0].kind == "each" or isinstance(giving[0], ForEach)
    twice = len(set(players)) < len(players) or any(len(_givers(one, name)) > 1 for one in giving)
    again = name == "roll" and any(gives_a_result(one, name) for one in found(after, Effect))
    yours = any(count.kind == "result" and count.who == YOU for count in found(after, Count))
    with_you = any(who == YOU or who.group in ("player", "battler") for who in players)
    if not several or twice or again or (yours and not with_you):
        raise _no_contest()
    # Only the last player's roll or cards are remembered, unless one effect has dealt with them all.
    reads = any(count in NOTED.values() or count.kind == "that-many" for count in found(after, Count))
    reads = reads or any(one.kind == "card" for one in found(after, Condition))
    moves = any(one.source in ("those", "picked") for one in found(after, Effect))
    if reads or (moves and (len(giving) > 1 or isinstance(giving[0], ForEach))):
        raise misworded("", tr("After a contest it is not clear whose roll or card this means."))


def _with_note(statement: Statement, name: str) -> Statements:
    if isinstance(statement, ForEach) or (name == "cards" and isinstance(statement, If | May | Modes)):
        return (inside(statement, lambda run: tuple(part for one in run for part in _with_note(one, name))),)
    if not isinstance(statement, Effect) or not gives_a_result(statement, name):
        return (statement,)
    who = statement.who
    if who.kind == "each" and name == "faith":
        who = Who("each", "player")  # whoever has shown a card, even if the words no longer fit them
    elif who.kind == "each" and (who.where or who.extreme):
        raise _no_contest()
    return statement, Effect("note-result", who, 1, NOTED[name])
