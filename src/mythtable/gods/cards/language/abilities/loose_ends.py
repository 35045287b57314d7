"""Signs that a finished paragraph is not what its words meant. Each is refused, since a guess could be wrong."""

from mythtable.core.messages import tr
from mythtable.gods.cards.language.abilities.tidying import inside
from mythtable.gods.cards.language.mistakes import misworded
from mythtable.gods.cards.language.trees import found
from mythtable.gods.cards.statements import Effect, ForEach, If, May, Paragraph, Repeat, Statement, Statements
from mythtable.gods.cards.terms import Condition, Count, Which, Who
from mythtable.gods.cards.verbs import VERBS


def check(paragraph: Paragraph) -> None:
    _check_pronouns(paragraph)
    for sentence in paragraph.sentences:
        _check_did(sentence.statements)
    _check_chance(tuple(one for sentence in paragraph.sentences for one in sentence.statements))


def _check_pronouns(paragraph: Paragraph) -> None:
    """A player who is chosen for nothing, or a Faith that is compared with itself, shows that "it" went astray."""
    effects = found(paragraph.sentences, Effect)
    chosen = [one for one in effects if one.verb == "choose"]
    is_used = (
        any(one.kind in ("that", "those") or one.other for one in found(paragraph, Who))
        or any(one.kind == "it" for one in found(paragraph, Which))
        or any(one.kind == "card" for one in found(paragraph, Condition))
    )
    circular = any(one.than and one.count == one.than for one in found(paragraph, Condition)) or any(
        one.verb == "set" and one.amount == 1 and one.per == Count("faith", one.who) and one.who.kind != "chosen"
        for one in effects
    )
    if (chosen and not is_used) or circular:
        raise misworded("it", tr("It is not clear who is meant. Say 'that player', 'that Entity' or 'your Entity'."))


def _check_did(statements: Statements) -> Statements:
    """The rules remember only whether the last effect was done. All of an offer is done, or none."""
    for at, one in enumerate(statements):
        if isinstance(one, If) and one.condition.kind == "did" and at > 1:
            *earlier, last = statements[:at]
            if isinstance(last, Effect) and last.source not in ("those", "picked") and any(map(_can_fail, earlier)):
                raise misworded(
                    "if", tr("'if you do' asks about one effect. Put it straight after that, or say 'may'.")
                )
        if not isinstance(one, May):
            inside(one, _check_did)
    return statements


def _can_fail(statement: Statement) -> bool:
    if not isinstance(statement, Effect) or statement.up_to:
        return False
    gives_up = statement.source in ("hand", "reserve") and statement.destination != statement.source
    return gives_up or (VERBS[statement.verb].loss and VERBS[statement.verb].family == "discard")


def _check_chance(statements: Statements) -> Statements:
    """The rules remember only the last roll or coin of a loop."""
    several = False
    for one in statements:
        gambles = any(effect.verb.startswith(("roll", "flip")) for effect in found(one, Effect))
        reads = Count("roll") in found(one, Count) or any(part.kind == "heads" for part in found(one, Condition))
        if several and reads and not gambles:
            raise misworded("", tr("There are several rolls or coins. Say 'for each heads', or what 'they' do."))
        several = isinstance(one, ForEach | Repeat) if gambles else several
        inside(one, _check_chance)
    return statements
